// What a check adds to its tool's own time, on the notes example: `npm run bench -- api-tools [ROUNDS]`.
import assert from 'node:assert/strict';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { SignJWT } from 'jose';
import { LAUNCHER } from '../src/api/bruno/launcher.ts';
import { runCommand } from '../src/support/process.ts';
import { findBruno } from '../src/tools/bruno.ts';
import { findSchemathesis } from '../src/tools/schemathesis.ts';
import { example } from '../test/api/support.ts';
import { scratch } from '../test/support/act/scratch.ts';
import { acceptance } from '../test/support/cli.ts';

const rounds = Number(process.argv[2] ?? 7);
const TARGET_MS = 500;
const { signal } = new AbortController();
const cwd = join(
  example([['apps/notes/notes/router.py', 'order by id limit', 'order by id desc limit']]),
  'apps/notes',
);
const options = { cwd, temp: scratch('temp') };
const median = (times) => Math.round(times.toSorted((a, b) => a - b)[times.length >> 1]);

async function timed(work) {
  const start = performance.now();
  return { ...(await work()), ms: performance.now() - start };
}

const up = await acceptance(['up', '--outputs'], options);
try {
  assert.equal(up.code, 0, up.output);
  const baseUrl = `${JSON.parse(up.stdout).url}/v1`;
  const secret = Buffer.from('a-development-secret-for-the-notes-service');
  const token = await new SignJWT({ sub: 'member-1' }).setProtectedHeader({ alg: 'HS256' }).sign(secret);
  const TOOLS = {
    bruno: {
      tool: await findBruno(cwd, signal),
      folder: join(cwd, 'bruno'),
      lead: LAUNCHER,
      alone: ['run', `--env-var=baseUrl=${baseUrl}`, `--env-var=token=${token}`],
      ours: ['bruno'],
    },
    schemathesis: {
      tool: await findSchemathesis(cwd, signal),
      folder: cwd,
      alone: [
        'run',
        'openapi.json',
        `--url=${baseUrl}`,
        `--header=Authorization: Bearer ${token}`,
        '--seed=1',
        '--max-examples=20',
      ],
      ours: ['openapi.json', '--examples=20'],
    },
  };

  console.log(`median of ${rounds}, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.log(
    `${''.padEnd(14)}${['tool alone', 'step adds', 'command adds'].map((title) => title.padStart(14)).join('')}`,
  );
  for (const [name, { tool, folder, lead = [], alone, ours }] of Object.entries(TOOLS)) {
    const times = { alone: [], step: [], command: [] };
    for (let round = 0; round < rounds; round++) {
      // As on a fresh checkout, Schemathesis remembers nothing of earlier runs.
      await runCommand('rm', ['-rf', '.hypothesis', '.schemathesis'], { cwd });
      const own = await timed(() =>
        runCommand(tool.file, [...lead, ...tool.args, ...alone], { cwd: folder, env: { ...process.env, ...tool.env } }),
      );
      assert.equal(own.exitCode, 0, own.stdout + own.stderr);
      const run = await timed(() => acceptance([name, ...ours, '--prefix=/v1'], options));
      assert.equal(run.code, 0, run.output);
      times.alone.push(own.ms);
      times.step.push(run.report.scenarios.at(-1).steps[0].ms - own.ms);
      times.command.push(run.ms - own.ms);
    }
    const cells = Object.values(times).map((values) => `${median(values)} ms`.padStart(14));
    console.log(
      `${name.padEnd(14)}${cells.join('')}${median(times.step) < TARGET_MS ? '' : `  over the target of ${TARGET_MS} ms`}`,
    );
  }
} finally {
  await acceptance(['down'], options);
}
