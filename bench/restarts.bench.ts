// What the checks that restart a service add to those restarts, on examples/missions: `npm run bench -- restarts [ROUNDS]`.
import assert from 'node:assert/strict';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { acceptance, project, ROOT } from '../test/support/cli.ts';

const LIMIT = 2;
const rounds = Number(process.argv[2] ?? 7);
/** Each step, and how many times it has to restart the app. */
const STEPS = {
  restart: [{ restart: 'missions' }, 1],
  migrator: [{ migrator: 'missions' }, 1],
  'jwt-rotation': [{ 'jwt-rotation': 'GET /vehicles' }, 2],
};

// They take turns, so that a change in the machine's load falls on all alike.
const scenarios = Array.from({ length: rounds }, (_, round) =>
  Object.entries(STEPS).map(([name, [step]]) => ({ id: `${name} ${round}`, steps: [step] })),
).flat();
const suite = {
  stack: { compose: join(ROOT, 'examples/missions/compose.yaml'), app: 'missions', ready: '/health' },
  jwt: { 'secret-env': 'JWT_SECRET', claims: { permissions: 'FL' } },
  scenarios,
};
const { code, output, report } = await acceptance(['run', '--workers', '1'], {
  cwd: project({ 'acceptance.yml': suite }),
});
assert.equal(code, 0, output);

function median(name) {
  const times = report.scenarios.filter(({ id }) => id.startsWith(`${name} `)).map(({ steps }) => steps[0].ms);
  return times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
}

console.log(`Median of ${rounds}, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const [name, [, restarts]] of Object.entries(STEPS)) {
  const ratio = median(name) / (restarts * median('restart'));
  const against = `${ratio.toFixed(2)} × ${restarts} bare restart${restarts > 1 ? 's' : ''}`;
  console.log(
    `${name.padEnd(16)}${`${median(name)} ms`.padStart(10)}   ${against}${ratio < LIMIT ? '' : `, over ${LIMIT} ×`}`,
  );
  if (ratio >= LIMIT) process.exitCode = 1;
}
