import { availableParallelism } from 'node:os';
import { runTestFiles, testFilesIn } from '../setup/test-files.ts';

/** `npm test [-- FILE_OR_FOLDER...]` */
export function main(paths: string[]): Promise<number> {
  const all = () => testFilesIn('test').filter((file) => !file.startsWith('test/soak/'));
  // One more than the cores, because these tests spend much of their time waiting. Docker runs out of subnets at 31.
  const concurrency = Math.min(availableParallelism() + 1, 6);
  return runTestFiles(paths.length > 0 ? paths.flatMap(testFilesIn) : all(), concurrency);
}
