// What an action adds to Node's own start-up.
import { join } from 'node:path';
import { cascade, report, SHA } from '../test/fixtures/report/samples.ts';
import { consumerRepo } from '../test/support/act/repo.ts';
import { scratch } from '../test/support/act/scratch.ts';
import { project, ROOT } from '../test/support/cli.ts';
import { beyond, interleave, row, show, under } from './support/measure.ts';
import { program } from './support/processes.ts';

const node = process.env.ACCEPTANCE_TEST_NODE24 ?? process.execPath;

const repo = consumerRepo({
  'api/acceptance.yml': 'scenarios: [{ id: one, steps: [{ run: "true" }] }]\n',
  'in/report.json': JSON.stringify(report([cascade()])),
});
repo.commit({ 'README.md': 'Words' });

const start =
  (args, inputs = {}, exitCode = 0) =>
  () => {
    const file = join(project({ file: '' }), 'file');
    const files = { GITHUB_OUTPUT: file, GITHUB_STATE: file, GITHUB_STEP_SUMMARY: file };
    return program(node, args, {
      cwd: repo.path,
      env: { ...files, RUNNER_TEMP: scratch('temp'), ...inputs },
      exitCode,
    });
  };
const main = (name) => [join(ROOT, `actions/${name}/main.mjs`)];
const IDLE = 'prepare, with nothing to do';

await row("What an action adds to Node's start", async () => {
  const { bare, ...actions } = await interleave({
    bare: start(['--eval', '']),
    [IDLE]: start(main('prepare')),
    'fault, refusing a wrong input': start(main('fault'), { INPUT_KIND: 'none' }, 2),
    'gate, on one report': start(main('gate'), { INPUT_REPORTS: 'in', INPUT_SHA: SHA }, 1),
    'plan, when nothing is affected': start(main('plan'), { INPUT_BASE: repo.firstSha }),
    'a post step with nothing left': start([join(ROOT, 'dist/post.js')]),
  });
  show('Node doing nothing', bare.ms, 'ms');
  // The other cases also do their work, which is not start-up.
  for (const [name, { ms }] of Object.entries(actions))
    show(name, beyond(ms, bare.ms), 'ms', name === IDLE ? under(200) : undefined);
});
