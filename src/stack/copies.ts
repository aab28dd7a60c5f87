import { accessSync, constants, lstatSync } from 'node:fs';
import { dirname, posix } from 'node:path';
import { Readable } from 'node:stream';
import type { Headers, PackOptions } from 'tar-fs';
import { Container } from '../docker/container.ts';
import type { Engine } from '../docker/engine.ts';
import { hostOf } from '../docker/host.ts';
import { InputError } from '../support/errors.ts';
import { shownPath } from '../support/files.ts';
import { formatBytes, LIMITS } from '../support/limits.ts';
import type { FolderCopy } from './mounts.ts';

interface Target {
  engine: Engine;
  volume: string;
  /** Any image at hand: the container that takes the files is never started. */
  image: string;
  labels: Record<string, string>;
  signal: AbortSignal;
}

const INSIDE = '/acceptance/copy';

/** A file's owner and mode as a container sees them through a bind mount. */
export function asMounted(header: Headers, isRootless: boolean, platform = process.platform): Headers {
  const { mode = 0, type, uid } = header;
  // What a virtual machine shares belongs to whoever asks.
  if (platform !== 'linux') return { ...header, mode: mode | (type === 'directory' || mode & 0o100 ? 0o777 : 0o666) };
  return isRootless && uid === process.getuid?.() ? { ...header, uid: 0, gid: 0 } : header;
}

/**
 * Fills a volume with a folder's files, keeping their owners and modes. A volume, unlike a copy on the host, can be
 * removed whoever wrote to it. Returns the paths that this user cannot read, which are left out.
 */
export async function copyFolder({ source, omit }: FolderCopy, target: Target): Promise<string[]> {
  const { engine, volume, image, labels, signal } = target;
  const { pack } = (await import('tar-fs')).default;
  const unreadable: string[] = [];
  const ignore = (path: string) => {
    if (omit.includes(dirname(path))) return true;
    try {
      const stats = lstatSync(path);
      if (!stats.isSymbolicLink()) accessSync(path, constants.R_OK | (stats.isDirectory() ? constants.X_OK : 0));
      return false;
    } catch {
      unreadable.push(path);
      return true;
    }
  };
  if (ignore(source) && unreadable.length) return unreadable;

  const { Id } = await engine.json<{ Id: string }>('POST', '/containers/create', {
    body: {
      Image: image,
      Entrypoint: ['none'],
      Labels: labels,
      HostConfig: { NetworkMode: 'none', Mounts: [{ Type: 'volume', Source: volume, Target: INSIDE }] },
    },
  });
  const { isRootless } = await hostOf(engine);
  const tooLarge = new AbortController();
  let bytes = 0;
  const options: PackOptions & { umask: number } = {
    ignore,
    strict: false,
    umask: 0,
    map: (header) => {
      bytes += header.size ?? 0;
      if (bytes > LIMITS.copiedBytes) {
        const limit = formatBytes(LIMITS.copiedBytes);
        tooLarge.abort(
          new InputError(`The writable bind mount ${shownPath(source)} is too large to copy (over ${limit})`, {
            hint: 'Mount it with `:ro`, or list it under `stack.share` if the run may write to it.',
          }),
        );
      }
      return { ...asMounted(header, isRootless), name: posix.join(INSIDE.slice(1), header.name) };
    },
  };
  await engine.json('PUT', `/containers/${Id}/archive`, {
    // The engine refuses a link that leads out of the folder that it unpacks into, which none can from the root.
    query: { path: '/' },
    body: Readable.from(pack(source, options)),
    signal: AbortSignal.any([signal, tooLarge.signal]),
    patient: true,
  });
  await new Container(engine, Id).remove();
  return unreadable;
}
