import { runTestFiles, testFilesIn } from '../setup/test-files.ts';

/** `npm run soak [-- FILE...]` */
export function main(paths: string[]): Promise<number> {
  return runTestFiles((paths.length > 0 ? paths : ['test/soak']).flatMap(testFilesIn), 1);
}
