import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { foldersUp } from '../tools/project.ts';

export interface Scratch {
  /** Empty, and in the place of the user's folder: `../fixtures` leads to the same files from both. */
  standIn: string;
  /** Where to put a file that the stand-in should not hold. */
  aside(name: string): string;
}

/** Gives `work` a private place to run a tool in, as both tools write into the folder that they run in. */
export async function withScratch<T>(temp: string, folder: string, work: (scratch: Scratch) => Promise<T>): Promise<T> {
  const base = realpathSync(mkdtempSync(join(temp, 'scratch-')));
  try {
    const all = foldersUp(folder);
    const chain = existsSync(join(all.at(-1) ?? folder, '.git')) ? all : all.slice(0, 2);
    const standInOf = (path: string) => join(base, 'tree', relative(chain.at(-1) ?? folder, path));
    mkdirSync(standInOf(folder), { recursive: true });
    for (const child of chain.slice(0, -1)) {
      linkEntries(dirname(child), standInOf(dirname(child)), [relative(dirname(child), child)]);
    }
    return await work({ standIn: standInOf(folder), aside: (name) => join(base, name) });
  } finally {
    rmSync(base, { recursive: true, force: true, maxRetries: 3 });
  }
}

export function linkEntries(from: string, to: string, except: readonly string[]): void {
  for (const name of readdirSync(from)) {
    if (!except.includes(name)) symlinkSync(join(from, name), join(to, name));
  }
}
