import { existsSync, mkdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UnavailableError } from '../../src/support/errors.ts';
import { home, isDebianRoot, onPath, prependToPath, run, say } from './machine.ts';
import { need } from './need.ts';

/** A package manager does one thing at a time. */
function queue(): (work: () => Promise<unknown>) => Promise<unknown> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    last = last.then(work, work);
    return last;
  };
}

const aptTurn = queue();
const condaTurn = queue();
const apt = (...args: string[]) =>
  run('apt-get', ['-qy', '-o', 'DPkg::Lock::Timeout=600', ...args], { DEBIAN_FRONTEND: 'noninteractive' });
const aptIndex = need(() => apt('update'));

export async function installDebian(packages: string[]): Promise<void> {
  if (packages.length === 0) return;
  if (!isDebianRoot()) throw new UnavailableError(`Install ${packages.join(', ')} (as Debian names them).`);
  say(`Installing with apt-get: ${packages.join(' ')}`);
  await aptIndex();
  await aptTurn(() => apt('install', '--no-install-recommends', ...packages));
}

/** Installs the packages whose programs are missing; the table maps a program to its package. */
export function debianPrograms(table: Record<string, string>): Promise<void> {
  return installDebian(Object.entries(table).flatMap(([program, name]) => (onPath(program) ? [] : [name])));
}

export async function installConda(prefix: string, spec: string, flags: string[] = []): Promise<void> {
  if (!onPath('micromamba')) throw new UnavailableError(`Install ${spec}, or micromamba so that set-up can fetch it.`);
  say(`Installing from conda-forge: ${spec}`);
  const args = ['create', '-qy', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...flags, spec];
  await condaTurn(() => run('micromamba', args));
}

/** The path of one program of a conda-forge package, which gets a folder of its own. */
export async function condaProgram(spec: string, program: string): Promise<string> {
  const prefix = join(home, 'packages', spec.replace('=', '-'));
  const complete = join(prefix, '.complete');
  if (!existsSync(complete)) {
    rmSync(prefix, { recursive: true, force: true });
    await installConda(prefix, spec);
    writeFileSync(complete, '');
  }
  return join(prefix, 'bin', program);
}

/** Makes `folder/name` lead to `target`. */
export function link(target: string, folder: string, name: string): void {
  const path = join(folder, name);
  if (existsSync(path) && realpathSync(path) === realpathSync(target)) return;
  mkdirSync(folder, { recursive: true });
  rmSync(path, { force: true });
  symlinkSync(target, path);
}

/** Puts a missing program on PATH, without whatever else its package brings. */
export async function condaOnPath(spec: string, program: string): Promise<void> {
  const bin = join(home, 'bin');
  prependToPath(bin);
  if (!onPath(program)) link(await condaProgram(spec, program), bin, program);
}
