// What an action adds to Node's own start-up: `npm run bench -- action`. It fails above the budget.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { cascade, report, SHA } from '../test/fixtures/report/samples.ts';
import { consumerRepo } from '../test/support/act/repo.ts';
import { scratch } from '../test/support/act/scratch.ts';
import { project, ROOT } from '../test/support/cli.ts';

const BUDGET = 200;
const ROUNDS = 15;
const node = process.env.ACCEPTANCE_TEST_NODE24 ?? process.execPath;

const repo = consumerRepo({
  'api/acceptance.yml': 'scenarios: [{ id: one, steps: [{ run: "true" }] }]\n',
  'in/report.json': JSON.stringify(report([cascade()])),
});
repo.commit({ 'README.md': 'Words' });

function median(args, inputs = {}, expected = 0) {
  const times = Array.from({ length: ROUNDS }, () => {
    const file = join(project({ file: '' }), 'file');
    const files = { GITHUB_OUTPUT: file, GITHUB_STATE: file, GITHUB_STEP_SUMMARY: file };
    const env = { ...process.env, ...files, RUNNER_TEMP: scratch('temp'), ...inputs };
    const start = performance.now();
    const { status, stdout } = spawnSync(node, args, { cwd: repo.path, env, encoding: 'utf8' });
    if (status !== expected) throw new Error(`${args} exited with ${status}\n${stdout}`);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[ROUNDS >> 1];
}

const main = (name) => [join(ROOT, `actions/${name}/main.mjs`)];
const bare = median(['--eval', '']);
const added = {
  'prepare, with nothing to do': median(main('prepare')),
  'fault, refusing a wrong input': median(main('fault'), { INPUT_KIND: 'none' }, 2),
  'gate, on one report': median(main('gate'), { INPUT_REPORTS: 'in', INPUT_SHA: SHA }, 1),
  'plan, when nothing is affected': median(main('plan'), { INPUT_BASE: repo.firstSha }),
  'a post step with nothing left': median([join(ROOT, 'dist/post.js')]),
};

console.log(
  `${cpus().length} x ${cpus()[0]?.model}, the median of ${ROUNDS}. Node alone takes ${Math.round(bare)} ms.`,
);
for (const [name, ms] of Object.entries(added)) console.log(`${name.padEnd(36)}+${Math.round(ms - bare)} ms`);
// The other cases also do their work, which is not start-up.
process.exitCode = Number(added['prepare, with nothing to do'] - bare > BUDGET);
