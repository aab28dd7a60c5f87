import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readText } from '../support/files.ts';
import { LIMITS } from '../support/limits.ts';
import { findUp, foldersUp } from '../tools/project.ts';
import { isUrl } from './target.ts';

export const CONFIG_FILE = 'schemathesis.toml';
export const COLLECTION_FILES = ['opencollection.yml', 'bruno.json'] as const;

// What the tools read besides the files that a step names. A path too many is harmless, so text is searched, not parsed.
const REFERENCE = /\$ref["']?\s*:\s*(?:"([^"#]+)|'([^'#]+)|([^\s"'#,}]+))/g;
const CONFIG_PATH = /^\s*(?:hooks|baseline|path|from-file)\s*=\s*["']([^"']+)/gm;

/** Whether a document is named as a file, and not as a URL or a path on the service. */
export function isFile(name: string): boolean {
  return !isUrl(name) && (!name.startsWith('/') || existsSync(name));
}

/** What a step of one of the API checks reads, whether or not it is there now. */
export function impliedFiles(
  verb: string,
  { collection, document, config }: Record<string, unknown>,
  dir: string,
): string[] {
  const pathOf = (name: unknown) => resolve(dir, String(name));
  if (verb === 'bruno') {
    const marker = findUp(pathOf(collection), ...COLLECTION_FILES);
    return [marker ? dirname(marker) : dirname(pathOf(collection))];
  }
  if (verb === 'openapi-drift') return [pathOf(document)];
  if (verb !== 'schemathesis') return [];
  const documents = isFile(String(document)) ? documentFiles(pathOf(document)) : [];
  return [...documents, ...configFiles(dir, config ? pathOf(config) : undefined)];
}

/** A document, and the files that it refers to, directly or not. */
function documentFiles(path: string): string[] {
  const files = new Set([path]);
  for (const file of files) {
    for (const [, ...names] of textOf(file).matchAll(REFERENCE)) {
      const name = names.join('');
      if (!name.includes('://')) files.add(resolve(dirname(file), name));
    }
  }
  return [...files];
}

/** Schemathesis's settings and what they name. Each place to look counts, as the change may have removed the file. */
function configFiles(folder: string, named: string | undefined): string[] {
  const places = named ? [named] : foldersUp(folder).map((above) => join(above, CONFIG_FILE));
  const config = named ?? findUp(folder, CONFIG_FILE);
  if (!config) return places;
  const used = [...textOf(config).matchAll(CONFIG_PATH)].flatMap(([, name = '']) => {
    const module = name.replaceAll('.', '/');
    return [name, module, `${module}.py`].map((path) => resolve(dirname(config), path));
  });
  return [...places.slice(0, places.indexOf(config) + 1), ...used];
}

function textOf(path: string): string {
  try {
    return readText(path, LIMITS.replyBytes);
  } catch {
    // The step reports it when it runs.
    return '';
  }
}
