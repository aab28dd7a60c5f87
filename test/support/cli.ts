import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import { mapValues } from '../../src/support/values.ts';
import { scratch, writeFiles } from './act/scratch.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');

/** A new folder with these files. A value that is not text is written as YAML. */
export function project(files = {}, name = 'project') {
  const dir = scratch(name);
  writeFiles(
    dir,
    mapValues(files, (content) =>
      typeof content === 'string' || Buffer.isBuffer(content)
        ? content
        : stringify(content, { aliasDuplicateObjects: false }),
    ),
  );
  return dir;
}

/**
 * Starts the built CLI. `done` gives its exit code, its output and the report in `.acceptance/`. Its temporary files
 * go to a folder of its own, `temp`, which also tells its Docker objects from those of other tests.
 */
export function start(args, { cwd, env = {}, temp = scratch('temp'), node = process.execPath }) {
  const variables = { ...process.env, NO_COLOR: '1', TMPDIR: temp, RUNNER_TEMP: undefined, ...env };
  const child = spawn(node, [CLI, ...args], { cwd, env: variables, stdio: ['ignore', 'pipe', 'pipe'] });
  const done = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
    ([[code], stdout, stderr]) => {
      const file = join(cwd, '.acceptance/report.json');
      const report = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
      const scenario = (id) => report?.scenarios.find((candidate) => candidate.id === id);
      return { code, stdout, stderr, output: stdout + stderr, report, scenario, cwd, temp };
    },
  );
  return { child, temp, done };
}

export function acceptance(args, options) {
  return start(args, options).done;
}

export function docker(...args) {
  return execFileSync('docker', args, { encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** What runs that used this temporary folder have left: containers, networks, volumes and files. */
export function leftovers(temp) {
  const format = ['--filter', 'label=dev.acceptance.folder', '--format', '{{.Label "dev.acceptance.folder"}}'];
  const lists = [
    ['container', 'ls', '--all'],
    ['network', 'ls'],
    ['volume', 'ls'],
  ];
  const objects = lists.flatMap((list) =>
    docker(...list, ...format)
      .split('\n')
      .filter((folder) => folder.startsWith(`${temp}/`))
      .map((folder) => `${list[0]} of ${folder}`),
  );
  return [...objects, ...readdirSync(temp).filter((name) => name.startsWith('acceptance-'))];
}

/**
 * Runs many scenarios in one suite on one stack, with a test for each. A scenario must pass, unless it has `fails`:
 * a pattern for its failure's message. `codes` are the codes that it must fail with, and `check(scenario, run)` looks
 * further. Returns a function that gives the run.
 */
export function testScenarios({ files = {}, suite, args = ['--workers', '1'], env = {} }, cases) {
  const scenarios = Object.entries(cases).map(([id, { fails: _fails, codes: _codes, check: _check, ...rest }]) => ({
    id,
    ...rest,
  }));
  let running;
  const run = () => {
    running ??= acceptance(['run', ...args], {
      cwd: project({ ...files, 'acceptance.yml': { ...suite, scenarios } }),
      env,
    });
    return running;
  };
  for (const [id, { fails, codes, check }] of Object.entries(cases)) {
    test(id, async () => {
      const result = await run();
      const scenario = result.scenario(id);
      assert.ok(scenario && scenario.status !== 'skipped', result.output);
      assert.equal(scenario.status, fails || codes ? 'failed' : 'passed', JSON.stringify(scenario.failure, null, 1));
      if (fails) assert.match(scenario.failure.message, fails);
      if (codes) assert.deepEqual(scenario.codes.toSorted(), codes.toSorted());
      await check?.(scenario, result);
    });
  }
  return run;
}
