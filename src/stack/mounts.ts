import { chmodSync, copyFileSync, existsSync, readdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix, relative } from 'node:path';
import type { ComposeModel, ComposeMount, ComposeService } from '../compose/model.ts';
import { isDataFolder } from '../compose/postgres.ts';
import { codeOf, InputError, messageOf } from '../support/errors.ts';
import { isWithin, shownPath } from '../support/files.ts';

/** A host folder that containers may write to, and the private volume that stands in for it. */
export interface FolderCopy {
  source: string;
  volume: string;
  /** Folders below it that the copy goes without. */
  omit: string[];
  /** Mounts of a folder inside it. They can be pointed at the volume only once the engine has placed that. */
  nested: { mount: ComposeMount; path: string }[];
}

interface Bind {
  name: string;
  service: ComposeService;
  mount: ComposeMount;
  source: string;
  kind: 'folder' | 'file' | 'missing' | 'special';
}

/** Also of a path that does not exist yet, which may lie behind a link. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

function kindOf(path: string): Bind['kind'] {
  try {
    const stats = statSync(path);
    return stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : 'special';
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'EACCES') return 'missing';
    throw error;
  }
}

function copyFile(source: string, target: string): void {
  try {
    copyFileSync(source, target);
  } catch (error) {
    throw new InputError(
      `No private copy of the writable mount ${shownPath(source)} can be made: ${messageOf(error)}`,
      {
        hint: 'Mount it with `:ro`, which needs no copy.',
      },
    );
  }
  // The copy has another owner, and lies in a folder that only we can enter.
  const { mode, uid } = statSync(source);
  chmodSync(target, uid === process.getuid?.() ? mode : mode | 0o666);
}

function socketIn(folder: string): string | undefined {
  try {
    const socket = readdirSync(folder, { withFileTypes: true }).find((entry) => entry.isSocket());
    return socket && join(folder, socket.name);
  } catch {
    return undefined;
  }
}

/** A named volume may be a bind mount in disguise. */
function unmaskVolumes(model: ComposeModel): void {
  for (const mount of Object.values(model.services).flatMap(({ volumes = [] }) => volumes)) {
    const options = mount.type === 'volume' && mount.source ? model.volumes?.[mount.source]?.driver_opts : undefined;
    if (options?.device && /\br?bind\b/.test(options.o ?? '')) {
      Object.assign(mount, { type: 'bind', source: options.device, volume: undefined });
    }
  }
}

/**
 * Changes the model so that no container can write to the user's files: a database's folder becomes empty storage,
 * and other writable folders and files become copies. Returns the folders that have to be copied.
 */
export function privatiseMounts(model: ComposeModel, share: readonly string[], files: string): FolderCopy[] {
  unmaskVolumes(model);
  const binds = Object.entries(model.services).flatMap(([name, service]) =>
    (service.volumes ?? []).flatMap((mount): Bind[] => {
      if (mount.type !== 'bind' || !mount.source) return [];
      return [{ name, service, mount, source: realPath(mount.source), kind: kindOf(mount.source) }];
    }),
  );
  const data = binds
    .filter(
      ({ service, mount, source }) => isDataFolder(service, mount.target) || existsSync(join(source, 'PG_VERSION')),
    )
    .map(({ source }) => source);
  const shared = share.map(realPath);
  checkShared(shared, data, binds);

  const isShared = ({ source }: Bind) => shared.some((path) => isWithin(path, source));
  const own = binds.filter((bind) => !isShared(bind));
  const writable = own.filter(
    ({ mount, kind, source }) => kind === 'folder' && !mount.read_only && !data.includes(source),
  );
  const roots = [...new Set(writable.map(({ source }) => source))].filter(
    (source, _, all) => !all.some((other) => other !== source && isWithin(other, source)),
  );
  const standIns = new Map<string, string>();
  const volumeFor = (source: string) => {
    const volume = standIns.get(source) ?? `acceptance-private-${standIns.size + 1}`;
    standIns.set(source, volume);
    model.volumes = { ...model.volumes, [volume]: {} };
    return volume;
  };
  const copies = roots.map(
    (source): FolderCopy => ({
      source,
      volume: volumeFor(source),
      omit: [...data, ...hidden(source, own)],
      nested: [],
    }),
  );

  for (const bind of own) {
    const { name, service, mount, source, kind } = bind;
    const copy = copies.find((candidate) => isWithin(candidate.source, source));
    // A copy leaves sockets out, but a read-only folder is not copied and its sockets still answer.
    const socket = kind === 'special' ? mount.source : kind === 'folder' && !copy && socketIn(source);
    if (socket && !isWithin('/dev', source)) {
      throw new InputError(`Service "${name}" cannot be isolated: it mounts the socket ${socket}`, {
        hint: `Whatever answers there is outside the stack. If the run may use it, list ${mount.source} under \`stack.share\`.`,
      });
    }
    if (kind === 'file' && own.some((other) => other.source === source && !other.mount.read_only)) {
      mount.source = join(files, `file-${binds.findIndex((other) => other.source === source)}`);
      if (!existsSync(mount.source)) copyFile(source, mount.source);
    } else if (copy && copy.source !== source && kind !== 'file' && !data.includes(source)) {
      copy.nested.push({ mount, path: relative(copy.source, source) });
    } else if (copy?.source === source || data.includes(source) || kind === 'missing') {
      const volume = { nocopy: !data.includes(source) };
      Object.assign(mount, { type: 'volume', source: volumeFor(source), volume, bind: undefined });
    }
    for (const path of copy ? shared.filter((inner) => isWithin(source, inner)) : []) {
      const target = posix.join(mount.target, relative(source, path));
      if (service.volumes?.some((other) => other.target === target)) continue;
      service.volumes?.push({ type: 'bind', source: path, target, bind: { create_host_path: true } });
    }
  }
  return copies;
}

/** Folders under `root` that every container covers with another mount, as people do with `node_modules`. */
function hidden(root: string, binds: readonly Bind[]): string[] {
  const users = binds.filter(({ source }) => source === root);
  const covered = ({ service, mount }: Bind) =>
    (service.volumes ?? [])
      .filter((other) => other.type !== 'bind' && other !== mount && isWithin(mount.target, other.target))
      .map((other) => join(root, relative(mount.target, other.target)));
  return users
    .flatMap(covered)
    .filter((path) => users.every((user) => covered(user).includes(path)))
    .filter((path) => !binds.some(({ source }) => isWithin(path, source)));
}

function checkShared(shared: readonly string[], data: readonly string[], binds: readonly Bind[]): void {
  for (const [index, path] of shared.entries()) {
    const at = ['stack', 'share', index];
    const overlaps = (other: string) => isWithin(path, other) || isWithin(other, path);
    if (data.some(overlaps)) {
      throw new InputError(`${shownPath(path)} holds a database's files, which a run never shares`, { at });
    }
    if (!binds.some(({ source }) => overlaps(source))) {
      throw new InputError(`No service mounts ${shownPath(path)}`, {
        hint: 'Paths are relative to the suite file.',
        at,
      });
    }
  }
}

/** Secrets and configs that are not files become files, so that a copy of a container has them too. */
export function materialiseFiles(model: ComposeModel, folder: string): void {
  for (const kind of ['secrets', 'configs'] as const) {
    for (const [index, [name, { content, environment }]] of Object.entries(model[kind] ?? {}).entries()) {
      if (content === undefined && environment === undefined) continue;
      const used = Object.values(model.services).some((service) =>
        service[kind]?.some(({ source }) => source === name),
      );
      if (content === undefined && used) {
        throw new InputError(
          `The compose file takes ${kind}.${name} from the variable ${environment}, which is not set`,
        );
      }
      const file = join(folder, `${kind}-${index}`);
      writeFileSync(file, content ?? '');
      chmodSync(file, 0o555);
      model[kind] = { ...model[kind], [name]: { file } };
    }
  }
}
