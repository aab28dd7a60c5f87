import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readlinkSync } from 'node:fs';
import { homedir, hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf } from '../support/errors.ts';

export const LABELS = {
  run: 'dev.acceptance.run',
  stack: 'dev.acceptance.stack',
  owner: 'dev.acceptance.owner',
  folder: 'dev.acceptance.folder',
} as const;

/** The owner of a stack that outlives its process, which only `down` removes. */
export const KEPT = 'kept';

/** One invocation. Everything that it creates carries its labels, and nothing else is ever removed. */
export interface Run {
  id: string;
  owner: string;
  /** Its private files. */
  folder: string;
}

/** Where a process id means the same process: this host, and on Linux this PID namespace. */
function processScope(): string {
  const namespace = existsSync('/proc/self/ns/pid') ? readlinkSync('/proc/self/ns/pid').replace(/\D/g, '') : '0';
  return `${hostname().replace(/[^\w-]/g, '-')}.${namespace}`;
}

/** Containers mount files from there, and on macOS the engine may see nothing but the home folder. */
export function runsRoot(): string {
  return process.env.RUNNER_TEMP || (process.platform === 'darwin' ? join(homedir(), 'Library/Caches') : tmpdir());
}

/** Only names things. The folder's name holds its owner, so that no moment leaves one that cannot be swept. */
export function newRun(keep: boolean): Run {
  const id = `acceptance-${randomBytes(4).toString('hex')}`;
  const owner = keep ? KEPT : `${processScope()}.${process.pid}`;
  return { id, owner, folder: join(runsRoot(), `${id}.${owner}`) };
}

export function runOfFolder(folder: string): Run | undefined {
  const [, id, owner] = /[\\/](acceptance-[\da-f]{8})\.(kept|[\w-]+\.\d+\.\d+)$/.exec(folder) ?? [];
  return id && owner ? { id, owner, folder } : undefined;
}

/** A folder for files that only this user may read. */
export function privateFolder(run: Run, ...names: string[]): string {
  const folder = join(run.folder, ...names);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

export function labelsOf(run: Run, project?: string): Record<string, string> {
  const labels = { [LABELS.run]: run.id, [LABELS.owner]: run.owner, [LABELS.folder]: run.folder };
  return project ? { ...labels, [LABELS.stack]: project } : labels;
}

/** True only when the owner is known to be gone. A run that we cannot see counts as alive. */
export function isDead({ owner }: Run): boolean {
  const scope = `${processScope()}.`;
  if (!owner.startsWith(scope)) return false;
  const pid = Number(owner.slice(scope.length));
  try {
    process.kill(pid, 0);
    // A killed process that nothing has waited for still has its id.
    return existsSync(`/proc/${pid}`) && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}
