// `affected` at scale, as a whole process and with no engine: `npm run bench -- affected [SUITES] [CHANGED FILES]`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { consumerRepo } from '../test/support/act/repo.ts';
import { acceptance, project, ROOT } from '../test/support/cli.ts';

const [suites = 200, changed = 10_000] = process.argv.slice(2).map(Number);
const TARGET_MS = 1000;
const ROUNDS = 7;

const app = (file) => readFileSync(join(ROOT, 'examples/monorepo/apps/notes', file), 'utf8');
const files = Array.from({ length: suites }, (_, index) =>
  ['acceptance.yml', 'compose.yaml', 'openapi.json', 'bruno/bruno.json'].map((file) => [
    `apps/app-${index}/${file}`,
    app(file),
  ]),
);
const repo = consumerRepo(Object.fromEntries(files.flat()));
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

console.log(
  `${suites} suites, ${changed} changed files, median of ${ROUNDS}, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`,
);
for (const [name, [pathOf, expected]] of Object.entries(CHANGES)) {
  const before = repo.git('rev-parse', 'HEAD');
  const after = repo.commit(
    Object.fromEntries(Array.from({ length: changed }, (_, index) => [pathOf(index), 'changed'])),
  );
  const env = {
    DOCKER_HOST: `unix://${repo.path}/no-engine.sock`,
    GITHUB_EVENT_NAME: 'push',
    GITHUB_EVENT_PATH: join(project({ 'event.json': JSON.stringify({ before, after }) }), 'event.json'),
  };
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    const { stdout, stderr } = await acceptance(['affected', '--outputs'], { cwd: repo.path, env });
    times.push(performance.now() - start);
    assert.equal(JSON.parse(stdout).suites.length, expected, stderr);
  }
  const median = Math.round(times.sort((a, b) => a - b)[ROUNDS >> 1]);
  console.log(
    `${name.padEnd(24)}${`${median} ms`.padStart(9)}  ${expected} affected${median < TARGET_MS ? '' : `, over the target of ${TARGET_MS} ms`}`,
  );
}
