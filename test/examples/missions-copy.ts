import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { project, ROOT } from '../support/cli.ts';

export const SCENARIOS = ['RES-01', 'RES-02', 'RES-03', 'RES-04', 'RES-05', 'RES-06', 'RES-07', 'RES-08'];

/** A copy of examples/missions with each patch `[file, old, new]` applied. A patch that changes nothing is an error. */
export function missionsCopy(patches = []) {
  const folder = project({}, 'missions');
  cpSync(join(ROOT, 'examples/missions'), folder, { recursive: true, filter: (path) => !path.endsWith('.acceptance') });
  for (const [file, old, replacement] of patches) {
    const text = readFileSync(join(folder, file), 'utf8');
    const patched = text.replace(old, replacement);
    assert.notEqual(patched, text, `${file} no longer has ${old}`);
    writeFileSync(join(folder, file), patched);
  }
  return folder;
}

export function assertPassed(run, ids = SCENARIOS) {
  assert.equal(run.code, 0, run.output);
  assert.deepEqual(
    run.report.scenarios.map(({ id, status }) => [id, status]),
    ids.map((id) => [id, 'passed']),
  );
}
