import { existsSync, readFileSync, statSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { now } from '../../support/duration.ts';
import { InputError } from '../../support/errors.ts';
import { shownPath } from '../../support/files.ts';
import { runCommand } from '../../support/process.ts';
import type { Tool } from '../../tools/tool.ts';
import type { BrunoCode } from '../codes.ts';
import { excerpt, textEvidence } from '../excerpt.ts';
import { withScratch } from '../scratch.ts';
import { flag, type Target, type Verdict } from '../target.ts';
import { type Collection, copyCollection } from './collection.ts';
import { fenceEnv, hostOf, withFence } from './fence.ts';
import { LAUNCHER } from './launcher.ts';
import { judge, readResults } from './report.ts';

export interface BrunoOptions {
  collection: Collection;
  environment?: string;
  variables: Record<string, string>;
  urlVariable: string;
  tokenVariable: string;
  tags?: string[];
  excludeTags?: string[];
  sandbox?: string;
  /** What the collection may call besides the target. */
  hosts: string[];
}

export async function runBruno(tool: Tool, target: Target, options: BrunoOptions): Promise<Verdict<BrunoCode>> {
  const { collection, urlVariable, tokenVariable } = options;
  const { baseUrl, token, signal } = target;
  const variables = Object.entries({
    [urlVariable]: baseUrl,
    ...(token && { [tokenVariable]: token }),
    ...options.variables,
  });
  const allowed = [hostOf(baseUrl), ...options.hosts];

  return withFence(allowed, (fence) =>
    withScratch(target.temp, collection.root, async ({ standIn, aside }) => {
      copyCollection(collection, standIn, fence, token && `{{${tokenVariable}}}`);
      const report = aside('report.json');
      const args = [
        ...['run', `./${collection.selection}`, '-r', `--reporter-json=${report}`],
        // Values travel in the environment, as every user of the machine can read a process's arguments.
        ...variables.map(([name], index) => `--env-var=${name}={{process.env.ACCEPTANCE_BRUNO_${index}}}`),
        ...flag('env', options.environment),
        ...flag('tags', options.tags),
        ...flag('exclude-tags', options.excludeTags),
        ...flag('sandbox', options.sandbox),
      ];
      const values = Object.fromEntries(variables.map(([, value], index) => [`ACCEPTANCE_BRUNO_${index}`, value]));
      const env = { ...process.env, ...tool.env, ...fenceEnv(fence), ...values };
      const started = now();
      const { exitCode, stderr } = await runCommand(tool.file, [...LAUNCHER, ...tool.args, ...args], {
        cwd: standIn,
        env,
        signal,
      });
      const output = stripVTControlCharacters(stderr).replaceAll(standIn, shownPath(collection.root));
      const said = textEvidence("Bruno's output", excerpt(output.replace(/^\s+at .*\n/gm, ''), 20));
      if (!existsSync(report)) {
        throw new InputError(`Bruno could not run ${shownPath(collection.root)} (exit code ${exitCode})`, {
          evidence: said,
        });
      }
      const results = readResults(readFileSync(report, 'utf8'));
      return judge(
        { results, exitCode, said, stopped: fence.stopped, started, ended: statSync(report).mtimeMs },
        target,
      );
    }),
  );
}
