import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { promisify } from 'node:util';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { acceptance, leftovers, ROOT } from '../support/cli.ts';
import { edit, flightCopy, readJson } from './flight.ts';
import { BROWSERS } from './site.ts';

const fitsSchema = new Ajv({ allowUnionTypes: true }).compile(readJson(ROOT, 'schemas/scenario-report.json'));

async function verify(cwd, ...args) {
  const { code, stdout, output } = await acceptance(['verify', ...args, '--outputs'], { cwd });
  return { code, output, ...JSON.parse(stdout) };
}

/** `--repeat` cannot lower the example's count. */
function runRepeated(cwd, times, ...args) {
  edit(cwd, 'acceptance.yml', 'repeat: 5', `repeat: ${times}`);
  return acceptance(['run', ...args], { cwd }).finally(() =>
    edit(cwd, 'acceptance.yml', `repeat: ${times}`, 'repeat: 5'),
  );
}

describe('the flight example', () => {
  const cwd = flightCopy();
  let running;
  async function evidence() {
    running ??= runRepeated(cwd, 1);
    const run = await running;
    assert.equal(run.code, 0, run.output);
    return readJson(cwd, '.acceptance/scenario-report.json');
  }

  test('passes its eight scenarios in three browsers', async () => {
    const file = await evidence();
    const { report, temp } = await running;
    assert.ok(fitsSchema(file), JSON.stringify(fitsSchema.errors));
    const ids = readJson(cwd, 'scenarios.json').map(({ scenarioId }) => scenarioId);
    assert.deepEqual(
      file.reports.map((it) => [it.scenarioId, it.browser, it.buildSha, it.passed]),
      ids.sort().flatMap((id) => BROWSERS.map((browser) => [id, browser, report.sha, true])),
    );
    assert.equal(new Set(file.reports.map(({ inputDigest }) => inputDigest)).size, 8);
    assert.deepEqual(leftovers(temp), []);
  });

  test('has evidence that verify accepts, but not for five repetitions', async () => {
    await evidence();
    const { code, counted } = await verify(cwd, '.acceptance', '--repeat', '1');
    assert.deepEqual([code, counted], [0, 24]);
    assert.deepEqual((await verify(cwd, '.acceptance')).codes, ['INVALID_SCENARIO_INCOMPLETE']);
  });

  const outcomeAt = ({ transitions }) => transitions.findIndex(({ type }) => type === 'outcome');
  const mutations = {
    'a changed expected outcome': [
      'INVALID_OUTCOME_MISMATCH',
      (_, dir) => edit(dir, 'scenarios.json', '"reason": "terrain"', '"reason": "obstacle"'),
    ],
    'reordered transitions': [
      'INVALID_TRANSITION_ORDER',
      ([run]) => run.transitions.splice(outcomeAt(run) + 1, 0, ...run.transitions.splice(outcomeAt(run), 1)),
    ],
    'one physics tick after the end': [
      'INVALID_TRANSITION_ORDER',
      ([run]) => run.transitions.splice(outcomeAt(run) + 1, 0, run.transitions[1]),
    ],
    'one altered repetition': [
      'INVALID_SCENARIO_NOT_REPEATABLE',
      ([run]) => {
        run.transitions[9].state.altitude += 0.001;
      },
    ],
    'one missing browser report': ['INVALID_SCENARIO_INCOMPLETE', (reports) => reports.pop()],
    'a changed seed': [
      'INVALID_SCENARIO_INCOMPLETE',
      (_, dir) => edit(dir, 'scenarios.json', '"seed": 11', '"seed": 9'),
    ],
    'a changed world': ['INVALID_SCENARIO_INCOMPLETE', (_, dir) => edit(dir, 'web/public/world.json', '900', '901')],
  };
  for (const [name, [code, mutate]] of Object.entries(mutations)) {
    test(`${name} gives ${code}`, async () => {
      const file = await evidence();
      const dir = flightCopy();
      mutate(file.reports, dir);
      writeFileSync(join(dir, 'mutated.json'), JSON.stringify(file));
      const verdict = await verify(dir, 'mutated.json', '--repeat', '1', '--sha', file.reports[0].buildSha);
      assert.deepEqual([verdict.code, verdict.codes], [1, [code]], verdict.output);
    });
  }
});

test('bugs in the page each give exactly their code', async () => {
  const cwd = flightCopy();
  const bug = (from, to) => edit(cwd, 'web/public/session.js', from, to);
  bug("this.#record('outcome', outcome);", "$& if (outcome.reason === 'terrain') this.#fly(LEVEL);");
  bug('...(this.#canFly(this.start) ?', '...(true ?');
  bug('noise: seed }', 'noise: seed === 13 ? Math.random() * 2 ** 32 : seed }');
  edit(cwd, 'acceptance.yml', BROWSERS.join(', '), 'chromium');
  const expected = {
    'terrain-crash': ['INVALID_TRANSITION_ORDER'],
    'non-finite-state': ['INVALID_OUTCOME_MISMATCH'],
    'obstacle-crash': ['INVALID_SCENARIO_NOT_REPEATABLE'],
    'altitude-limit': [],
  };
  const only = Object.keys(expected).flatMap((id) => ['--only', id]);
  const run = await runRepeated(cwd, 2, ...only);

  assert.equal(run.code, 1, run.output);
  assert.deepEqual(Object.fromEntries(run.report.scenarios.map(({ id, codes }) => [id, codes])), expected);
  assert.match(run.output, /"physics" follows "outcome" \(chromium #1-2\)/);
  for (const { scenarioId, violations, passed } of readJson(cwd, '.acceptance/scenario-report.json').reports) {
    assert.deepEqual([violations, passed], [expected[scenarioId], scenarioId === 'altitude-limit']);
  }
});

test('the Playwright example in the docs writes reports that verify accepts', async () => {
  const cwd = flightCopy();
  const docs = readFileSync(join(ROOT, 'docs/checks/verify.md'), 'utf8');
  assert.ok(docs.includes(readFileSync(join(cwd, 'playwright/record.mjs'), 'utf8')));
  writeFileSync(join(cwd, 'scenarios.json'), JSON.stringify(readJson(cwd, 'scenarios.json').slice(1, 3)));
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
  const CHROMIUM = execFileSync('sh', ['-c', 'command -v google-chrome || command -v chromium'], { encoding: 'utf8' });
  const up = await acceptance(['up', '--outputs'], { cwd });
  try {
    const env = { ...process.env, CHROMIUM: CHROMIUM.trim(), APP_URL: JSON.parse(up.stdout).url };
    const record = () => promisify(execFile)(process.execPath, ['playwright/record.mjs'], { cwd, env });
    // Chromium drops requests when another test's network comes or goes, and Playwright does not make up for it.
    const giveUp = Date.now() + 180_000;
    const again = (error) => (Date.now() < giveUp ? record().catch(again) : Promise.reject(error));
    await record().catch(again);
  } finally {
    await acceptance(['down'], { cwd, temp: up.temp });
  }
  assert.ok(fitsSchema(readJson(cwd, 'results/chromium.json')));
  const { with: inputs } = parse(/```yaml\n(- uses: [^`]*cases:[^`]*)```/.exec(docs)[1])[0];
  const { reports, ...options } = inputs;
  const verdict = await verify(cwd, reports, ...Object.entries(options).map(([key, value]) => `--${key}=${value}`));
  assert.deepEqual([verdict.code, verdict.counted], [0, 4], verdict.output);
});
