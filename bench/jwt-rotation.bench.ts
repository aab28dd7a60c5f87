// `jwt-rotation` on examples/missions, against the two bare restarts that it cannot do without.
import { join } from 'node:path';
import { acceptance, project, ROOT } from '../test/support/cli.ts';

const repeat = Number(process.argv[2] ?? 7);
const restart = { restart: 'missions' };
const suite = {
  stack: { compose: join(ROOT, 'examples/missions/compose.yaml'), ready: '/health' },
  jwt: { 'secret-env': 'JWT_SECRET', claims: { permissions: 'FL' } },
  scenarios: [
    { id: 'two restarts', repeat, steps: [restart, restart] },
    { id: 'jwt-rotation', repeat, steps: [{ 'jwt-rotation': 'GET /vehicles' }] },
  ],
};

const { code, output, report } = await acceptance(['run', '--workers', '1'], {
  cwd: project({ 'acceptance.yml': suite }),
});
if (code !== 0) throw new Error(output);
const [bare, check] = report.scenarios.map(({ id, ms: single, runs = [{ ms: single }] }) => {
  const median = runs.map(({ ms }) => ms).sort((a, b) => a - b)[runs.length >> 1];
  console.log(`${id.padEnd(16)}${String(median).padStart(6)} ms (median of ${runs.length})`);
  return median;
});
console.log(`${'ratio'.padEnd(16)}${(check / bare).toFixed(2).padStart(6)}    (must be under 2)`);
process.exitCode = check < 2 * bare ? 0 : 1;
