// What a replay costs on examples/missions, with and without a table of a million rows: `npm run bench -- replay`.
import { join } from 'node:path';
import { acceptance, project, ROOT } from '../test/support/cli.ts';

const example = join(ROOT, 'examples/missions');
const PEAK = `--import=data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;
const MILLION = `insert into vehicles (name) select 'vehicle ' || n from generate_series(1, 1000000) n`;
const checks = [
  { atomicity: 'DELETE /missions/1', expect: { codes: ['PARTIAL_WRITE'] } },
  { race: 'POST /vehicles', json: { name: 'Rover', isDefault: true }, expect: { codes: ['RACE_IN_ROWS'] } },
];

for (const [title, seeds] of Object.entries({ 'a few rows': [], 'a million rows': [{ sql: MILLION }] })) {
  const setup = [{ 'sql-file': join(example, 'fixtures/cascade.sql') }, ...seeds];
  const suite = {
    stack: { compose: join(example, 'compose.yaml'), app: 'missions', ready: '/health', setup },
    jwt: { 'secret-env': 'JWT_SECRET', claims: { permissions: 'FL' } },
    scenarios: checks.map((step) => ({ id: Object.keys(step)[0], steps: [step] })),
  };
  const { code, output, report } = await acceptance(['run', '--workers', '1'], {
    cwd: project({ 'acceptance.yml': suite }),
    env: { NODE_OPTIONS: PEAK },
  });
  if (code !== 0) throw new Error(output);
  console.log(`${title}: peak memory ${Math.round(Number(/peak (\d+)/.exec(output)?.[1]) / 1024)} MB`);
  for (const { id, steps } of report.scenarios) {
    const [{ ms, evidence }] = steps;
    const replays = evidence[0].rows.length;
    console.log(`  ${id}: ${ms} ms, ${replays} replays, ${Math.round(ms / replays)} ms each with set-up and controls`);
  }
}
