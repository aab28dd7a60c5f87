import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, parse, relative } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { readText, shownPath } from '../../support/files.ts';
import { LIMITS } from '../../support/limits.ts';
import { suggest } from '../../support/suggest.ts';
import { isMap, valueAt } from '../../support/values.ts';
import { findUp } from '../../tools/project.ts';
import { COLLECTION_FILES } from '../files.ts';
import { parseData } from '../openapi/document.ts';
import type { Fence } from './fence.ts';

const [YAML_ROOT, BRU_ROOT] = COLLECTION_FILES;

export interface Collection {
  root: string;
  /** The folder or request to run, relative to the root. */
  selection: string;
  extension: '.yml' | '.bru';
}

/** The collection that `path` is, or is a part of. */
export function findCollection(path: string): Collection {
  if (!existsSync(path)) throw new InputError(`${shownPath(path)} does not exist`, { at: ['collection'] });
  const marker = findUp(path, YAML_ROOT, BRU_ROOT);
  if (!marker) {
    throw new InputError(`${shownPath(path)} is not in a Bruno collection`, {
      at: ['collection'],
      hint: `Name the folder that holds ${BRU_ROOT} or ${YAML_ROOT}, or one below it.`,
    });
  }
  const root = dirname(marker);
  return {
    root,
    selection: path === marker ? '' : relative(root, path),
    extension: marker.endsWith(YAML_ROOT) ? '.yml' : '.bru',
  };
}

export function checkEnvironment({ root, extension }: Collection, name: string): void {
  const folder = join(root, 'environments');
  const files = existsSync(folder) ? readdirSync(folder).map((file) => parse(file)) : [];
  const known = files.filter(({ ext }) => ext === extension).map((file) => file.name);
  if (known.includes(name)) return;
  throw new InputError(`The collection has no environment "${name}"`, {
    at: ['environment'],
    hint: suggest(name, known),
  });
}

/** Copies the collection, behind the fence. Where it sets no auth of its own, `bearer` is what its requests inherit. */
export function copyCollection(collection: Collection, copy: string, fence: Fence, bearer: string | undefined): void {
  const { root, extension } = collection;
  copyFolder(root, copy, extension, [dirname(copy), realpathSync(root)]);
  const proxy = {
    inherit: false,
    config: {
      protocol: 'http',
      hostname: '127.0.0.1',
      port: fence.port,
      auth: { disabled: true },
      bypassProxy: fence.bypass,
    },
  };
  const name = extension === '.yml' ? YAML_ROOT : BRU_ROOT;
  const settings = parseData(readText(join(root, name), LIMITS.replyBytes), shownPath(join(root, name)));
  if (!isMap(settings)) throw new InputError(`${shownPath(join(root, name))} does not hold a collection's settings`);
  if (extension === '.yml') {
    const extend = (key: string, more: object) => Object.assign({}, settings[key], more);
    settings.config = extend('config', { proxy });
    if (bearer && !isMap(valueAt(settings, ['request', 'auth']))) {
      settings.request = extend('request', { auth: { type: 'bearer', token: bearer } });
    }
  } else {
    settings.proxy = proxy;
    if (bearer) inheritBearer(join(copy, 'collection.bru'), bearer);
  }
  // JSON is also YAML.
  writeFileSync(join(copy, name), JSON.stringify(settings));
}

function inheritBearer(file: string, token: string): void {
  const text = existsSync(file) ? readText(file, LIMITS.replyBytes) : '';
  const rest = text.replace(/^auth\s*\{\s*mode:\s*none\s*\}/m, '');
  if (/^auth\s*\{/m.test(rest)) return;
  writeFileSync(
    file,
    `${rest.trim()}\n\nauth {\n  mode: bearer\n}\n\nauth:bearer {\n  token: ${token}\n}\n`.trimStart(),
  );
}

/** Links are followed, so that nothing Bruno writes can reach the original. `above` breaks their cycles. */
function copyFolder(from: string, to: string, extension: string, above: string[]): void {
  for (const name of readdirSync(from)) {
    const [source, target] = [join(from, name), join(to, name)];
    const stats = statSync(source, { throwIfNoEntry: false });
    if (name === 'node_modules') {
      symlinkSync(source, target);
    } else if (stats?.isDirectory()) {
      const real = realpathSync(source);
      if (name === '.git' || above.includes(real)) continue;
      mkdirSync(target);
      copyFolder(source, target, extension, [...above, real]);
    } else if (name.endsWith(extension)) {
      // Reading drops a byte order mark, at which Bruno's parser would give up.
      writeFileSync(target, readText(source, LIMITS.replyBytes));
    } else if (stats?.isFile()) {
      copyFileSync(source, target);
    }
  }
}
