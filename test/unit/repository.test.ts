import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { test } from 'node:test';
import { globSync } from 'tinyglobby';
import { ROOT } from '../support/cli.ts';

const files = (...patterns) =>
  globSync(patterns, { cwd: ROOT, absolute: true, ignore: '**/node_modules/**' }).map((path) => [
    path,
    readFileSync(path, 'utf8'),
  ]);

/** A folder of src/ may import the code of those after it. Types may come from anywhere. */
const LAYERS =
  `cli github commands gate affected runner init suite steps checks api tools browser evidence report faults
  links system jwt database stack http compose docker expect support`.split(/\s+/);
/** Requests are sent to a system, whose stack is probed with plain requests. */
const EXCEPTIONS = ['http -> system'];

test('imports point one way', () => {
  const layerOf = (path) => relative(join(ROOT, 'src'), path).split('/')[0];
  const wrong = files('src/**/*.ts').flatMap(([path, text]) => {
    assert.ok(LAYERS.includes(layerOf(path)), `${layerOf(path)} has no place among the layers`);
    return [...text.matchAll(/^(?:import|export) (?!type )[^;]*?from '(\.[^']+\.ts)'|import\('(\.[^']+)'\)/gm)]
      .map(([, fixed, lazy]) => layerOf(resolve(dirname(path), fixed ?? lazy)))
      .filter((target) => LAYERS.indexOf(target) < LAYERS.indexOf(layerOf(path)))
      .filter((target) => !EXCEPTIONS.includes(`${layerOf(path)} -> ${target}`))
      .map((target) => `${relative(ROOT, path)} imports ${target}`);
  });
  assert.deepEqual(wrong, []);
});

test("only the GitHub front end imports GitHub's packages", () => {
  const users = files('src/**/*.ts').filter(
    ([path, text]) => text.includes("'@actions/") && !path.includes('/src/github/'),
  );
  assert.deepEqual(
    users.map(([path]) => path),
    [],
  );
});

test('every link in the docs leads to a page and a heading', () => {
  const anchorsOf = (path) =>
    [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = files('README.md', 'docs/**/*.md', 'examples/*/README.md').flatMap(([path, text]) =>
    [...text.matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? resolve(dirname(path), file) : path;
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))
        ? []
        : `${relative(ROOT, path)}: ${link}`;
    }),
  );
  assert.deepEqual(broken, []);
});
