// The package as users get it: installed outside the checkout, where none of our development packages can be found.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { globSync } from 'tinyglobby';
import { consumerRepo } from '../support/act/repo.ts';
import { scratch } from '../support/act/scratch.ts';
import { project, ROOT } from '../support/cli.ts';
import { postgres, probe } from '../support/stacks.ts';

const NODES = [...new Set([process.execPath, process.env.ACCEPTANCE_TEST_NODE24])];
const { files } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

async function run(command, args, cwd, env = {}) {
  const outside = Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_)/i.test(name));
  const options = { cwd, env: { ...Object.fromEntries(outside), NO_COLOR: '1', ...env } };
  return (await promisify(execFile)(command, args, options).catch((error) => assert.fail(error.stdout + error))).stdout;
}

/** Offline and with an empty cache, so it also shows that an install fetches and builds nothing. */
const npm = (args, cwd) => run('npm', [...args, '--offline', '--no-audit', '--cache', scratch('cache')], cwd);

const SOURCES = {
  async 'a tarball'() {
    const folder = scratch('packed');
    await npm(['pack', '--pack-destination', folder], ROOT);
    return join(folder, readdirSync(folder)[0]);
  },
  async 'a git URL'() {
    const from = scratch('tagged');
    for (const name of [...files, 'package.json', 'package-lock.json', '.gitignore', '.gitattributes', '.npmrc']) {
      cpSync(join(ROOT, name), join(from, name), { recursive: true });
    }
    const { path, git } = consumerRepo({}, { from });
    git('tag', 'v1');
    return `git+${pathToFileURL(path)}#v1`;
  },
};

// It loads the parts that come late: the engine's client, PostgreSQL's, the signer and the report's page.
const suite = {
  stack: {},
  jwt: { 'secret-env': 'JWT_SECRET' },
  scenarios: [{ id: 'installed', steps: [{ mint: {} }, { sql: 'select 6 * 7', expect: { value: 42 } }] }],
};
const compose = { services: { app: probe({ environment: { JWT_SECRET: 'a-secret-for-the-test' } }), db: postgres() } };

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it writes a suite and runs one on each Node`, async () => {
    const home = project({ 'package.json': '{ "private": true }' });
    await npm(['install', '--save-dev', await source()], home);
    assert.deepEqual(globSync('*', { cwd: join(home, 'node_modules'), onlyDirectories: true }), ['acceptance/']);
    const bin = join(home, 'node_modules/.bin/acceptance');

    const attempts = NODES.map(async (node) => {
      const env = { PATH: dirname(node) + delimiter + process.env.PATH };
      const cwd = project({ 'compose.yaml': compose, 'mine.yml': suite });
      await run(bin, ['init'], cwd, env);
      assert.ok(existsSync(join(cwd, '.github/workflows/acceptance.yml')));
      assert.match(await run(bin, ['run', 'mine.yml'], cwd, env), /1 scenario passed/);
      assert.ok(existsSync(join(cwd, '.acceptance/report.html')));
    });
    await Promise.all(attempts);
  });
}

test('no doc fetches the package by its bare name, since it is not on npm', () => {
  const texts = globSync(['*.md', 'docs/**/*.md', 'examples/*/*.md', 'workflows/*', 'src/**/*.ts'], { cwd: ROOT });
  const bare = /\b(npx|bunx|dlx|(npm|pnpm|yarn|bun) (i|install|add|exec))( +-\S+)* +acceptance\b/;
  assert.deepEqual(
    texts.filter((name) => bare.test(readFileSync(join(ROOT, name), 'utf8'))),
    [],
  );
});
