import { InputError } from '../../support/errors.ts';
import { readText, shownPath } from '../../support/files.ts';
import { LIMITS } from '../../support/limits.ts';
import { isMap, parseJson, valueAt } from '../../support/values.ts';
import { parseYaml } from '../../support/yaml.ts';

export type Document = Record<string, unknown>;

export const METHODS = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query'];

/** JSON or YAML, with every digit of its numbers. */
export function parseData(text: string, name: string): unknown {
  return parseJson(text) ?? parseYaml(text, name).value;
}

export function parseDocument(text: string, name: string): Document {
  const document = parseData(text, name);
  if (isMap(document) && (document.openapi ?? document.swagger)) return document;
  throw new InputError(`${name} is not an OpenAPI document`, {
    hint: 'It has no "openapi" or "swagger" key at its top.',
  });
}

export function readDocument(path: string): Document {
  return parseDocument(readText(path, LIMITS.replyBytes), shownPath(path));
}

export interface Operation {
  /** Such as `GET /notes`. */
  label: string;
  path: string;
  method: string;
  definition: Record<string, unknown>;
  /** What the path says of all its operations. */
  shared: Record<string, unknown>;
}

export function operationsOf({ paths }: Document): Operation[] {
  return Object.entries(isMap(paths) ? paths : {}).flatMap(([path, item]) => {
    const entries = Object.entries(isMap(item) ? item : {});
    const shared = Object.fromEntries(entries.filter(([key]) => !METHODS.includes(key)));
    return entries.flatMap(([method, definition]) =>
      METHODS.includes(method) && isMap(definition)
        ? [{ label: `${method.toUpperCase()} ${path}`, path, method, definition, shared }]
        : [],
    );
  });
}

/** The operations that cannot be called without credentials. An empty requirement makes them optional. */
export function securedOperations(document: Document): Set<string> {
  const secured = operationsOf(document).filter(({ definition }) => {
    const choices = definition.security ?? document.security;
    return (
      Array.isArray(choices) &&
      choices.length > 0 &&
      choices.every((choice) => isMap(choice) && Object.keys(choice).length > 0)
    );
  });
  return new Set(secured.map(({ label }) => label));
}

/** The paths below `prefix`, without it, as the router that is mounted there would describe them. */
export function withoutPrefix(document: Document, prefix: string): Document {
  if (!prefix || !isMap(document.paths)) return document;
  const below = Object.entries(document.paths).filter(([path]) => `${path}/`.startsWith(`${prefix}/`));
  return {
    ...document,
    paths: Object.fromEntries(below.map(([path, item]) => [path.slice(prefix.length) || '/', item])),
  };
}

/** The path that the document says its operations lie below. Its host is not the private stack's, so that is dropped. */
export function basePathOf(document: Document): string {
  const server = valueAt(document, ['servers', 0]);
  const written = valueAt(server, ['url']) ?? document.basePath;
  if (typeof written !== 'string') return '';
  const url = written.replace(/\{([^}]+)\}/g, (_, name) => String(valueAt(server, ['variables', name, 'default'])));
  return url.replace(/^([a-z]+:)?\/\/[^/]*|^\.(?=\/|$)/i, '');
}
