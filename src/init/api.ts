import { basename, dirname, join, parse } from 'node:path';
import { COLLECTION_FILES } from '../api/files.ts';
import { type Document, readDocument } from '../api/openapi/document.ts';
import { isMap, valueAt } from '../support/values.ts';
import { ifReadable, pathFrom, textOf } from './project.ts';

const DOCUMENT_NAME = /(openapi|swagger|^api([._-](spec|docs?))?\.)[^/]*(json|ya?ml)$/i;
/** A schema may refer to itself, and a sample is to fit on a line. */
const MOST_PARTS = 40;
const FORMATS: Record<string, string> = {
  email: 'user@example.com',
  date: '2030-01-01',
  'date-time': '2030-01-01T00:00:00Z',
  uuid: '00000000-0000-4000-8000-000000000001',
  uri: 'https://example.com/',
};

export interface Api {
  openapi?: { path: string; document: Document };
  bruno?: { path: string; environment?: string };
  /** Where the collection says that the API is mounted. */
  prefix?: string;
}

export function findApi(files: readonly string[], dir: string): Api {
  const api: Api = {};
  for (const file of files.filter((each) => DOCUMENT_NAME.test(basename(each)))) {
    const document = ifReadable(() => readDocument(file));
    if (!document) continue;
    api.openapi = { path: pathFrom(dir, file), document };
    break;
  }
  const marker = files.find((file) => COLLECTION_FILES.some((name) => name === basename(file)));
  if (!marker) return api;
  const environments = files.filter((file) => dirname(file) === join(dirname(marker), 'environments'));
  const local = environments.find((file) => /^(local|dev|test|ci)/i.test(basename(file)));
  api.bruno = { path: pathFrom(dir, dirname(marker)), environment: local && parse(local).name };
  api.prefix = local && /baseUrl(?::|\s+value:) *["']?https?:\/\/[^/\s]+(\/[\w/.-]*\w)/.exec(textOf(local))?.[1];
  return api;
}

/** A small value that a schema is likely to accept: its required fields, filled in. */
export function sampleOf(schema: unknown, document: Document, budget = { left: MOST_PARTS }): unknown {
  if (!isMap(schema) || budget.left-- <= 0) return undefined;
  const inner = (part: unknown) => sampleOf(part, document, budget);
  if (typeof schema.$ref === 'string') return inner(valueAt(document, schema.$ref.split('/').slice(1)));
  const first = (key: string) => valueAt(schema, [key, 0]);
  const given = schema.const ?? first('enum') ?? schema.default;
  if (given !== undefined && typeof given !== 'object') return given;
  const choice = first('allOf') ?? first('oneOf') ?? first('anyOf');
  if (choice && !schema.properties) return inner(choice);
  const [type] = [schema.type].flat();
  if (type === 'string') return new Map(Object.entries(FORMATS)).get(String(schema.format)) ?? 'example';
  if (type === 'integer' || type === 'number') return typeof schema.minimum === 'number' ? schema.minimum : 1;
  if (type === 'boolean') return true;
  if (type === 'array') return [];
  const required = Array.isArray(schema.required) ? schema.required.slice(0, MOST_PARTS).map(String) : [];
  const fields = required.map((name) => [name, inner(valueAt(schema, ['properties', name]))]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
