import { engine } from '../setup/engine.ts';
import { say } from '../setup/machine.ts';
import { provide, reasons } from '../setup/need.ts';
import { needsOfTest } from '../setup/plan.ts';
import { testFilesIn } from '../setup/test-files.ts';

/** `eval "$(node scripts/launch.js env [TEST...])"` gives a shell the engine, and the tools of those tests. */
export async function main(paths: string[]): Promise<number> {
  const before = { ...process.env };
  const unmet = await provide([engine, ...paths.flatMap(testFilesIn).flatMap(needsOfTest)]);
  for (const name of new Set([...Object.keys(before), ...Object.keys(process.env)])) {
    const value = process.env[name];
    if (value === before[name]) continue;
    console.log(value === undefined ? `unset ${name}` : `export ${name}='${value.replaceAll("'", "'\\''")}'`);
  }
  if (unmet.size === 0) return 0;
  say(reasons(unmet));
  return 3;
}
