import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** `folder` and those above it, up to the root of its repository or, outside one, of the file system. */
export function foldersUp(folder: string): string[] {
  const isTop = dirname(folder) === folder || existsSync(join(folder, '.git'));
  return isTop ? [folder] : [folder, ...foldersUp(dirname(folder))];
}

/** The nearest of `names` in `folder` or above it. */
export function findUp(folder: string, ...names: string[]): string | undefined {
  return foldersUp(folder)
    .flatMap((above) => names.map((name) => join(above, name)))
    .find((path) => existsSync(path));
}
