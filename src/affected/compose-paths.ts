import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { parseAllDocuments } from 'yaml';
import type { ComposeSource } from '../compose/resolve.ts';
import { InputError } from '../support/errors.ts';
import { readText, shownPath } from '../support/files.ts';
import { LIMITS } from '../support/limits.ts';
import { isMap, valueAt } from '../support/values.ts';

const DEFAULT_FILES = ['compose', 'docker-compose'].flatMap((name) => [`${name}.yaml`, `${name}.yml`]);
const OVERRIDE_FILES = DEFAULT_FILES.map((name) => name.replace('.', '.override.'));
const REMOTE = /^([a-z][\w+.-]+:|git@)/i;

export interface StackPath {
  path: string;
  /** Completes "PATH is …" or, for a folder, "PATH is in …". */
  role: string;
}

export interface StackPaths {
  paths: StackPath[];
  /** The folder whose `.env` Compose reads. */
  projectDir: string;
  /** Texts with a variable in them that `known` lacks. The paths that they stand for are missing. */
  pending: Set<string>;
}

/**
 * Every path that a stack may read, in any profile and whatever overrides it. Compose's own model will not do: it
 * forgets the files that it was made from, and takes a process for each stack.
 */
export function stackPaths(source: ComposeSource, known: ReadonlyMap<string, string>): StackPaths {
  const found: StackPaths = { paths: [], projectDir: source.dir, pending: new Set() };
  const visited = new Set<string>();

  const add = (role: string, base: string, name: string): string => {
    const path = resolve(base, name.replace(/^~(?=\/|$)/, homedir()));
    found.paths.push({ path, role });
    return path;
  };
  /** The texts of a value that is one text or a list of them, or of maps that have one under `key`. */
  const texts = (value: unknown, hasOwnEnv: boolean, key = ''): string[] =>
    [value].flat().flatMap((item) => {
      const text = isMap(item) ? item[key] : item;
      if (typeof text !== 'string' && typeof text !== 'number') return [];
      if (!String(text).includes('$')) return String(text);
      if (hasOwnEnv) throw new InputError(`"${text}" depends on the variables of an included project`);
      if (!known.has(String(text))) found.pending.add(String(text));
      return known.get(String(text)) ?? [];
    });

  const readFile = (file: string, base: string, hasOwnEnv: boolean): void => {
    if (visited.has(`${file}\0${base}`)) return;
    visited.add(`${file}\0${base}`);
    const local = (value: unknown, key?: string) => texts(value, hasOwnEnv, key).filter((text) => !REMOTE.test(text));
    const addAll = (role: string, value: unknown, key?: string, from = base) =>
      local(value, key).map((name) => add(role, from, name));

    for (const model of readModels(file)) {
      for (const service of valuesOf(model.services).filter(isMap)) {
        const { build, volumes } = service;
        const context = isMap(build) ? (build.context ?? '.') : build;
        for (const folder of addAll('a build context', context)) {
          addAll('a Dockerfile', valueAt(build, ['dockerfile']), '', folder);
        }
        const named = valueAt(build, ['additional_contexts']);
        addAll(
          'a build context',
          valuesOf(named).map((text) => (Array.isArray(named) ? String(text).replace(/^[^=]*=/, '') : text)),
        );
        addAll('an env file', service.env_file, 'path');
        addAll('a label file', service.label_file);
        for (const mount of valuesOf(volumes)) {
          if (isMap(mount) && mount.type !== 'volume') addAll('a bind mount', mount.source);
          if (isMap(mount)) continue;
          for (const text of texts(mount, hasOwnEnv)) {
            const [, name] = /^([./~][^:]*):/.exec(text) ?? [];
            if (name) add('a bind mount', base, name);
          }
        }
        for (const other of addAll('a compose file', valueAt(service, ['extends', 'file'])))
          readFile(other, dirname(other), hasOwnEnv);
      }
      addAll('a secret or config', [...valuesOf(model.secrets), ...valuesOf(model.configs)], 'file');
      addAll(
        'a bind mount',
        valuesOf(model.volumes).map((volume) => valueAt(volume, ['driver_opts'])),
        'device',
      );
      for (const entry of valuesOf(model.include)) {
        const files = addAll('a compose file', isMap(entry) ? entry.path : entry);
        const [named] = local(valueAt(entry, ['project_directory']));
        const home = named ? resolve(base, named) : dirname(files[0] ?? file);
        const envFiles = [add('an env file', home, '.env'), ...addAll('an env file', valueAt(entry, ['env_file']))];
        for (const other of files) readFile(other, home, hasOwnEnv || envFiles.some((path) => existsSync(path)));
      }
    }
  };

  let files = source.files;
  if (files.length === 0 && namesComposeFile(source)) {
    files = texts('${COMPOSE_FILE}', false).flatMap((list) =>
      list.split(delimiter).map((name) => resolve(source.dir, name)),
    );
  } else if (files.length === 0) {
    // Files that are not there count too: the change may be that one was removed.
    const candidates = defaultFolders(source.dir).flatMap((dir) =>
      [...DEFAULT_FILES, ...OVERRIDE_FILES].map((name) => add('a compose file', dir, name)),
    );
    files = candidates.slice(-DEFAULT_FILES.length * 2).filter((path) => existsSync(path));
  }
  found.projectDir = files[0] ? dirname(files[0]) : source.dir;
  add('an env file', found.projectDir, '.env');
  for (const file of files) readFile(add('a compose file', source.dir, file), found.projectDir, false);
  return found;
}

function namesComposeFile({ dir, env }: ComposeSource): boolean {
  const dotEnv = join(dir, '.env');
  if (env.COMPOSE_FILE ?? process.env.COMPOSE_FILE) return true;
  return existsSync(dotEnv) && /^\s*(export\s+)?COMPOSE_FILE\b/m.test(readText(dotEnv, LIMITS.suiteBytes));
}

/** Compose looks upwards until a folder has a compose file. */
function defaultFolders(dir: string): string[] {
  const isLast = dirname(dir) === dir || DEFAULT_FILES.some((name) => existsSync(join(dir, name)));
  return isLast ? [dir] : [dir, ...defaultFolders(dirname(dir))];
}

function readModels(file: string): Record<string, unknown>[] {
  return parseAllDocuments(readText(file, LIMITS.suiteBytes), { merge: true, uniqueKeys: false })
    .map((document) => {
      if (document.errors.length > 0) throw new InputError(`${shownPath(file)} is not valid YAML`);
      return document.toJS({ maxAliasCount: 10_000 });
    })
    .filter(isMap);
}

function valuesOf(value: unknown): unknown[] {
  return isMap(value) || Array.isArray(value) ? Object.values(value) : [];
}
