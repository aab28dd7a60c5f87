import { existsSync, lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Whether anything has this name, a link to nothing included. */
export function isTaken(path: string): boolean {
  return existsSync(join(dirname(path), '/')) && lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}
