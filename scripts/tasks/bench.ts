import { basename } from 'node:path';
import { globSync } from 'tinyglobby';
import { InputError } from '../../src/support/errors.ts';
import { runNode, say } from '../setup/machine.ts';
import { everything } from '../setup/plan.ts';
import { prepared } from '../setup/prepared.ts';

/** `npm run bench [-- NAME [ITS ARGUMENTS]]` */
export function main([only, ...args]: string[]): Promise<number> {
  const all = globSync('bench/*.bench.ts').map((file) => basename(file, '.bench.ts'));
  const names = all.filter((name) => !only || name === only).sort();
  if (names.length === 0) throw new InputError(`There is no such benchmark. Choose from: ${all.join(', ')}.`);

  return prepared(everything, async () => {
    const failed: string[] = [];
    for (const name of names) {
      say(`\n${name}`);
      if (await runNode(['--import', 'tsx', `bench/${name}.bench.ts`, ...args])) failed.push(name);
    }
    if (failed.length > 0) say(`\nFailed: ${failed.join(', ')}`);
    return failed.length > 0 ? 1 : 0;
  });
}
