import { existsSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { InputError } from '../../src/support/errors.ts';
import { runNode, say } from './machine.ts';
import { provide, reasons } from './need.ts';
import { needsOfTest } from './plan.ts';
import { prepared } from './prepared.ts';

export function testFilesIn(path: string): string[] {
  if (!existsSync(path)) throw new InputError(`${path} does not exist`);
  const ignore = ['**/node_modules', '**/fixtures'];
  const files = statSync(path).isFile()
    ? [resolve(path)]
    : globSync('**/*.test.ts', { cwd: path, ignore, absolute: true });
  return files.map((file) => relative('.', file));
}

/** Outside CI, the files whose needs this machine cannot meet are left out and listed. */
export async function runTestFiles(files: string[], concurrency: number): Promise<number> {
  if (files.length === 0) throw new InputError('There are no test files to run');
  const unmet = process.env.CI ? new Map() : await provide(files.flatMap(needsOfTest));
  const leftOut = files.filter((file) => needsOfTest(file).some((each) => unmet.has(each)));
  const runnable = files.filter((file) => !leftOut.includes(file)).sort(slowestFirst);

  const runner = ['--import', 'tsx', 'scripts/setup/test-runner.ts', String(concurrency), ...runnable];
  const exitCode = runnable.length > 0 ? await prepared(runnable.flatMap(needsOfTest), () => runNode(runner)) : 3;
  if (leftOut.length > 0) {
    say(`\nLeft out ${leftOut.length} of ${files.length} test files:\n  ${leftOut.sort().join('\n  ')}`);
    say(`\n${reasons(unmet)}`);
  }
  return exitCode;
}

/** A guess that keeps a long file from starting last: the more it needs and the longer it is, the longer it takes. */
function slowestFirst(a: string, b: string): number {
  const weight = (file: string) => needsOfTest(file).length * statSync(file).size;
  return weight(b) - weight(a);
}
