import { basename, dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { InputError } from '../../src/support/errors.ts';
import { examples } from '../setup/examples.ts';
import { runNode, say } from '../setup/machine.ts';
import { prepared } from '../setup/prepared.ts';

/** `npm run demo [-- NAME] [OPTIONS OF acceptance run]` */
export function main(args: string[]): Promise<number> {
  const [name = 'missions', ...options] = args[0]?.startsWith('-') ? [undefined, ...args] : args;
  const needs = examples.get(name);
  if (!needs) throw new InputError(`There is no example "${name}". Choose from: ${[...examples.keys()].join(', ')}.`);
  const suites = globSync(`examples/${name}/**/acceptance.yml`, { ignore: ['**/node_modules'] }).sort();
  if (suites.length === 0) throw new InputError(`examples/${name} has no acceptance.yml`);

  return prepared(needs, async () => {
    let worst = 0;
    for (const suite of suites) {
      const out = suites.length > 1 ? join('.acceptance', basename(dirname(suite))) : '.acceptance';
      const command = ['run', suite, '--out', out, ...options.map(String)];
      say(`$ acceptance ${command.join(' ')}`);
      worst = Math.max(worst, await runNode(['dist/cli.js', ...command]));
      if (worst > 1) break;
    }
    return worst;
  });
}
