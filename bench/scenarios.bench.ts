// The eight scenarios of examples/missions against Testcontainers, from the build to the end of teardown.
import { compare, row, show } from './support/measure.ts';
import { LANGUAGES, withMissions } from './support/missions.ts';
import { runSuite } from './support/processes.ts';
import { testcontainers } from './support/testcontainers.ts';

const TARGETS = [
  { healthSeconds: 5, timesFaster: 3 },
  { healthSeconds: 1, timesFaster: 2.3 },
];

for (const language of LANGUAGES) {
  for (const { healthSeconds, timesFaster } of TARGETS) {
    await row(`Eight scenarios, ${language} stack, ${healthSeconds} s health interval`, async () => {
      const { title, run } = await testcontainers();
      await withMissions(language, healthSeconds, async (cwd) => {
        const { ours, peer } = await compare(
          () => runSuite(cwd, 8),
          title,
          () => run(cwd),
          timesFaster,
        );
        show('peak memory, acceptance', ours.mb, 'mb');
        show('peak memory, Testcontainers', peer.mb, 'mb');
      });
    });
  }
}
