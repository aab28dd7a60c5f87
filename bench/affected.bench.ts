// `affected` at scale, as a whole process and with no engine: `npm run bench -- affected [SUITES] [CHANGED FILES]`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { consumerRepo } from '../test/support/act/repo.ts';
import { project, ROOT } from '../test/support/cli.ts';
import { repeat, row, show, under } from './support/measure.ts';
import { cli } from './support/processes.ts';

const [suites = 200, changed = 10_000] = process.argv.slice(2).map(Number);

const app = (file) => readFileSync(join(ROOT, 'examples/monorepo/apps/notes', file), 'utf8');
const files = Array.from({ length: suites }, (_, index) =>
  ['acceptance.yml', 'compose.yaml', 'openapi.json', 'bruno/bruno.json'].map((file) => [
    `apps/app-${index}/${file}`,
    app(file),
  ]),
);
const repo = consumerRepo({ ...Object.fromEntries(files.flat()), 'requirements.txt': '', 'libs/common.py': '' });
repo.git('config', 'gc.auto', '0');

// Unless a suite's own folder decides, its compose file has to be read as well.
const CHANGES = {
  'in half of the apps': [
    (index) => `apps/app-${index % Math.ceil(suites / 2)}/src/${index}.py`,
    Math.ceil(suites / 2),
  ],
  'in the shared library': [(index) => `libs/part-${index % 100}/${index}.py`, suites],
  'in the docs': [(index) => `docs/part-${index % 100}/${index}.md`, 0],
};

for (const [name, [pathOf, expected]] of Object.entries(CHANGES)) {
  await row(`affected, ${suites} suites, ${changed} changed files ${name}`, async () => {
    const before = repo.git('rev-parse', 'HEAD');
    const after = repo.commit(
      Object.fromEntries(Array.from({ length: changed }, (_, index) => [pathOf(index), 'changed'])),
    );
    const env = {
      DOCKER_HOST: `unix://${repo.path}/no-engine.sock`,
      GITHUB_EVENT_NAME: 'push',
      GITHUB_EVENT_PATH: join(project({ 'event.json': JSON.stringify({ before, after }) }), 'event.json'),
    };
    const { ms } = await repeat(async () => {
      const result = await cli(['affected', '--outputs'], { cwd: repo.path, env });
      assert.equal(JSON.parse(result.stdout).suites.length, expected, result.stderr);
      return result;
    });
    show(`${expected} affected`, ms, 'ms', under(1000));
  });
}
