import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

const chains = new Map<string, readonly string[]>();

/** `folder` and those above it, up to the root of its repository or, outside one, of the file system. */
export function foldersUp(folder: string): readonly string[] {
  let chain = chains.get(folder);
  if (!chain) {
    const isTop = dirname(folder) === folder || existsSync(join(folder, '.git'));
    chain = isTop ? [folder] : [folder, ...foldersUp(dirname(folder))];
    chains.set(folder, chain);
  }
  return chain;
}

/** The nearest of `names` in `folder` or above it. */
export function findUp(folder: string, ...names: string[]): string | undefined {
  for (const above of foldersUp(folder)) {
    const found = names.map((name) => join(above, name)).find((path) => existsSync(path));
    if (found) return found;
  }
  return undefined;
}
