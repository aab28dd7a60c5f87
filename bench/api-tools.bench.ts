// What a check adds to its tool's own time, on the notes example.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { SignJWT } from 'jose';
import { LAUNCHER } from '../src/api/bruno/launcher.ts';
import { findBruno } from '../src/tools/bruno.ts';
import { findSchemathesis } from '../src/tools/schemathesis.ts';
import { example } from '../test/api/support.ts';
import { scratch } from '../test/support/act/scratch.ts';
import { acceptance } from '../test/support/cli.ts';
import { beyond, interleave, row, show, timed, under } from './support/measure.ts';
import { program } from './support/processes.ts';

const { signal } = new AbortController();
const cwd = join(
  example([['apps/notes/notes/router.py', 'order by id limit', 'order by id desc limit']]),
  'apps/notes',
);
const options = { cwd, temp: scratch('temp') };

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

  for (const [name, { tool, folder, lead = [], alone, ours }] of Object.entries(TOOLS)) {
    await row(`What ${name} adds to its tool`, async () => {
      const { bare, command } = await interleave({
        bare() {
          // As on a fresh checkout, Schemathesis remembers nothing of earlier runs.
          for (const memory of ['.hypothesis', '.schemathesis'])
            rmSync(join(cwd, memory), { recursive: true, force: true });
          return program(tool.file, [...lead, ...tool.args, ...alone], { cwd: folder, env: tool.env });
        },
        async command() {
          const { code, output, report, ms } = await timed(() => acceptance([name, ...ours, '--prefix=/v1'], options));
          assert.equal(code, 0, output);
          return { ms, step: report.scenarios.at(-1).steps[0].ms };
        },
      });
      show('the tool alone', bare.ms, 'ms');
      show('added as a step', beyond(command.step, bare.ms), 'ms', under(500));
      show('added as a command', beyond(command.ms, bare.ms), 'ms');
    });
  }
} finally {
  await acceptance(['down'], options);
}
