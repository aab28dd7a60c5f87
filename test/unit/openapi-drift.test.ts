import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { parseDocument, readDocument, withoutPrefix } from '../../src/api/openapi/document.ts';
import { findDrift } from '../../src/api/openapi/drift.ts';
import { updateDocument } from '../../src/api/openapi/update.ts';
import { scratch, writeFiles } from '../support/act/scratch.ts';

// Without its 64-bit bounds, which a plain object cannot hold. Those have a test of their own.
const notes = () =>
  JSON.parse(readFileSync('examples/monorepo/apps/notes/openapi.json', 'utf8'), (key, value) =>
    key === 'exclusiveMaximum' ? undefined : value,
  );

function driftAfter(change, ignore?) {
  const actual = notes();
  change(actual);
  return findDrift(notes(), actual, ignore).findings.map(({ code, message, evidence }) => [
    code,
    message,
    ...(evidence[0]?.lines ?? []),
  ]);
}

function reversed(value, key = '') {
  if (Array.isArray(value)) {
    const items = value.map((item) => reversed(item));
    return ['required', 'parameters', 'enum'].includes(key) ? items.reverse() : items;
  }
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([name, item]) => [name, reversed(item, name)]),
  );
}

test('key order, the order of sets, YAML and line ends make no difference', () => {
  const verdict = findDrift(parseDocument(stringify(reversed(notes())).replaceAll('\n', '\r\n'), 'a'), notes());
  assert.deepEqual(verdict.findings, []);
  assert.deepEqual(
    verdict.cases.map(({ status }) => status),
    ['passed', 'passed', 'passed'],
  );
});

test('a changed parameter is shown under its operation, by name', () => {
  assert.deepEqual(
    driftAfter((api) => {
      api.paths['/notes'].get.parameters[0].schema.minimum = 1;
    }),
    [
      [
        'OPENAPI_OPERATION_CHANGED',
        'GET /notes differs from the document',
        '- parameters.offset (query).schema.minimum: 0',
        '+ parameters.offset (query).schema.minimum: 1',
      ],
    ],
  );
});

test('a changed schema is shown under each operation that reaches it, through cycles too', () => {
  const found = driftAfter(({ components: { schemas } }) => {
    schemas.Draft.properties.parent = { $ref: '#/components/schemas/Draft' };
  });
  assert.deepEqual(found, [
    [
      'OPENAPI_OPERATION_CHANGED',
      'POST /notes differs from the document',
      '+ components.schemas.Draft.properties.parent: {"$ref":"#/components/schemas/Draft"}',
    ],
  ]);
  assert.equal(driftAfter((api) => api.components.schemas.ValidationError.required.pop()).length, 3);
});

test('added and removed operations, and changes outside any', () => {
  const found = driftAfter((api) => {
    api.paths['/notes'].put = api.paths['/notes'].post;
    delete api.paths['/notes'].post;
    api.info.version = '2';
  });
  assert.deepEqual(
    found.map(([code]) => code),
    ['OPENAPI_OPERATION_REMOVED', 'OPENAPI_OPERATION_ADDED', 'OPENAPI_DOCUMENT_CHANGED'],
  );
});

test('ignore takes dotted paths with stars, and hides nothing else', () => {
  const change = (api) => {
    api.info.version = '2';
    api.info.versions = 2;
    api.paths['/notes'].get.summary = 'Other';
    api.paths['/debug'] = { get: {} };
  };
  assert.deepEqual(driftAfter(change, ['info.version', '*.summary', 'paths./debug']), [
    ['OPENAPI_DOCUMENT_CHANGED', 'The document differs outside its operations', '+ info.versions: 2'],
  ]);
});

test('a keyword that is ignored hides no field of the same name', () => {
  const api = (it) => {
    const field = { type: it, description: it };
    const properties = { description: field, 'a.title': field, createdAt: field, properties: { title: it } };
    const Item = { title: it, 'x-note': it, properties, default: { title: it } };
    const responses = { 'x-note': it, 200: { description: it, headers: { 'x-limit': field } } };
    return { paths: { '/': { get: { responses } } }, components: { schemas: { Item } } };
  };
  const changed = (...ignore) =>
    findDrift(api('a'), api('b'), ignore).findings.flatMap(({ evidence }) =>
      evidence[0].lines.flatMap((line) => /^\+ (?:components.schemas.Item.)?(.*):/.exec(line)?.[1] ?? []),
    );
  const usual = ['*.description', '*title', '*.x-*', '*.createdAt'];
  const others = ['properties.a.title.type', 'default.title'];
  assert.deepEqual(changed(...usual), ['responses.200.headers.x-limit.type', 'properties.description.type', ...others]);
  assert.deepEqual(changed(...usual, '*.properties.description', '*.x-limit'), others);
});

test('numbers compare exactly across JSON and YAML', () => {
  const json = parseDocument('{"openapi":"3.1.0","paths":{"/":{"get":{"x":9223372036854775807,"y":1.0}}}}', 'a');
  const yaml = (digits) => parseDocument(`openapi: 3.1.0\npaths: {/: {get: {x: ${digits}, y: 1}}}`, 'b');
  assert.equal(findDrift(json, yaml('9223372036854775807')).findings.length, 0);
  assert.equal(findDrift(json, yaml('9223372036854775806')).findings.length, 1);
});

test('documents without operations do not pass, and other files are refused by name', () => {
  assert.equal(findDrift({ openapi: '3.1.0' }, { openapi: '3.1.0' }).findings[0].code, 'OPENAPI_NOTHING_COMPARED');
  assert.throws(() => parseDocument('<html></html>', 'page'), /page is not an OpenAPI document/);
  assert.throws(
    () => parseDocument('{"openapi": [', 'cut'),
    (error) => error.details.place.file === 'cut',
  );
  assert.throws(() => parseDocument('openapi: 3.1.0\nx: &a [*a]', 'loop'), { exitCode: 2 });
});

test('a prefix is whole path segments', () => {
  const { paths } = withoutPrefix({ paths: { '/v1': 1, '/v1/a': 2, '/v10/a': 3, '/health': 4 } }, '/v1');
  assert.deepEqual(paths, { '/': 1, '/a': 2 });
});

test('no change to any value goes unseen', () => {
  const places = (value, path = []) =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, item]) => [[...path, key], ...places(item, [...path, key])])
      : [];
  const property = fc.property(fc.constantFrom(...places(notes())), fc.boolean(), (path, remove) => {
    const found = driftAfter((api) => {
      const [parent, key] = [path.slice(0, -1).reduce((value, step) => value[step], api), path.at(-1)];
      if (!remove) parent[key] = 'changed';
      else if (Array.isArray(parent)) parent.splice(Number(key), 1);
      else delete parent[key];
    });
    return found.length > 0;
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test("an update keeps the file's format, and the comments of YAML", async () => {
  const folder = scratch('update');
  writeFiles(folder, {
    'a.json': '{\r\n\t"openapi": "3.0.0"\r\n}\r\n',
    'a.yaml':
      '# Ours\nopenapi: 3.0.0\npaths:\n  /a:\n    get: # Slow\n      responses:\n        200: {description: Old}\n  /gone: {}\n',
    'anchors.yaml': 'openapi: 3.0.0\nx: &shared {description: Old}\npaths: {/a: {get: {responses: {200: *shared}}}}\n',
  });
  const actual = parseDocument(
    '{"openapi":"3.1.0","x":{"description":"Old"},"paths":{"/a":{"get":{"responses":{"200":{"description":"New"}},"n":9223372036854775807}}}}',
    'b',
  );
  for (const name of ['a.json', 'a.yaml', 'anchors.yaml', 'new/b.yml']) {
    await updateDocument(join(folder, name), actual);
    assert.deepEqual(findDrift(readDocument(join(folder, name)), actual).findings, [], name);
  }
  assert.match(readFileSync(join(folder, 'a.json'), 'utf8'), /^\{\r\n\t"openapi": "3.1.0",\r\n.*\}\r\n$/s);
  assert.match(readFileSync(join(folder, 'a.yaml'), 'utf8'), /^# Ours\n.*# Slow/s);
});
