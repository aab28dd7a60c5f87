import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { example, findingsOf, linesOf } from '../api/support.ts';
import { acceptance } from '../support/cli.ts';

const repeated = (times) => ['apps/notes/acceptance.yml', '    steps:', `    repeat: ${times}\n    steps:`];
const run = (edits) => acceptance(['run', '--workers', '1'], { cwd: join(example(edits), 'apps/notes') });

test('the correct service passes with five random seeds', async () => {
  const { code, output } = await run([
    repeated(5),
    ['apps/notes/acceptance.yml', 'examples:', 'seed: random\n        examples:'],
  ]);
  assert.equal(code, 0, output);
});

test('the bigint overflow is found three times running when the document states no bound', async () => {
  const { scenario, output } = await run([
    repeated(3),
    ['libs/servicekit/types.py', 'Query(ge=0, lt=PAST_BIGINT)', 'Query(ge=0)'],
    ['apps/notes/openapi.json', '"exclusiveMaximum": 9223372036854775808,', ''],
  ]);
  assert.deepEqual(
    scenario('NOTES-API').runs.map(({ status }) => status),
    ['failed', 'failed', 'failed'],
    output,
  );
  assert.match(linesOf(findingsOf(scenario('NOTES-API'))[0]), /bigint out of range/);
});
