import { readFileSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { codeOf, InputError, messageOf } from './errors.ts';
import { formatBytes } from './limits.ts';

/** A path as the user would type it from where they stand. */
export function shownPath(path: string): string {
  const near = relative(process.cwd(), path) || '.';
  return near.startsWith(`..${sep}..${sep}..`) ? path : near;
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  const rest = relative(folder, path);
  return rest !== '..' && !rest.startsWith(`..${sep}`) && !isAbsolute(rest);
}

/** Reads a file that a user wrote: UTF-8, with or without a byte order mark. */
export function readText(path: string, maxBytes: number): string {
  const name = shownPath(path);
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError(`${name} is not a file`);
    if (stats.size > maxBytes) throw new InputError(`${name} is larger than the limit of ${formatBytes(maxBytes)}`);
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (codeOf(error) === 'ENOENT') throw new InputError(`${name} does not exist`);
    if (codeOf(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
      throw new InputError(`${name} is not UTF-8 text`, { hint: 'Save it again with the UTF-8 encoding.' });
    }
    throw new InputError(`${name} cannot be read: ${messageOf(error)}`);
  }
}
