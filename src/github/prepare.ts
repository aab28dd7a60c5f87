import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import * as core from '@actions/core';
import { exec } from '@actions/exec';
import * as z from 'zod';
import { Failure, InputError } from '../support/errors.ts';
import { name } from '../support/fields.ts';
import { defineAction } from './definition.ts';
import { changeJob } from './job.ts';
import { variablesOf } from './variables.ts';

export default defineAction({
  name: 'prepare',
  summary: "Sets variables for the rest of the job and runs a command. It is how a reusable workflow's caller does so.",
  icon: 'package',
  input: z.strictObject({
    env: name.optional().describe('Variables, as the lines of a `.env` file.'),
    secrets: name.optional().describe('The same, with every value hidden in logs and reports.'),
    run: name.optional().describe('A Bash script, such as one that builds what a Dockerfile copies.'),
    beside: name.optional().describe('A suite or a compose file, in whose folder the script runs. Default: the root.'),
  }),
  outputs: z.object({}),
  async run({ env, secrets, run, beside = '.' }, { redactor }) {
    const hidden = variablesOf(secrets, 'secrets');
    const values = hidden.map(([, value]) => value).filter(Boolean);
    for (const value of values) redactor.add(value);
    // All that the redactor hides, which leaves out only very short values and placeholders, such as `true`.
    const lines = values.flatMap((value) => value.split('\n')).map((line) => line.trim());
    const parts = redactor.secrets.filter((secret) => values.some((value) => value.includes(secret)));
    for (const secret of new Set([...lines, ...parts])) if (redactor.text(secret) !== secret) core.setSecret(secret);
    changeJob((job) => ({ secrets: [...job.secrets, ...values] }));
    for (const [key, value] of [...variablesOf(env, 'env'), ...hidden]) core.exportVariable(key, value);

    if (run) {
      const [path = '.'] = beside.split('\n');
      if (!existsSync(path)) throw new InputError(`${path} does not exist`);
      const cwd = statSync(path).isDirectory() ? path : dirname(path);
      const code = await exec('bash', ['-eo', 'pipefail', '-c', run], { cwd, ignoreReturnCode: true });
      if (code !== 0) throw new Failure(`The script exited with ${code}`);
    }
    return { exitCode: 0, outputs: {} };
  },
});
