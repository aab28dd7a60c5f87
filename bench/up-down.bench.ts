// `up` then `down` against the Compose commands. Only the commands are timed.
import assert from 'node:assert/strict';
import { poll } from '../src/support/poll.ts';
import { compare, row } from './support/measure.ts';
import { LANGUAGES, withComposeProject, withMissions } from './support/missions.ts';
import { cli } from './support/processes.ts';

const isHealthy = (url) =>
  fetch(`${url}/health`).then(
    ({ ok }) => ok,
    () => false,
  );

async function ours(cwd) {
  const up = await cli(['up', '--outputs'], { cwd });
  const healthy = await isHealthy(JSON.parse(up.stdout).url);
  const down = await cli(['down', '--outputs'], { cwd });
  assert.ok(healthy, 'The app did not answer after `up`');
  assert.equal(JSON.parse(down.stdout).removed.length, 1);
  return { ms: up.ms + down.ms };
}

function plain(cwd) {
  return withComposeProject(cwd, async ({ compose }) => {
    const up = await compose('up', '--build', '--wait');
    const port = await compose('port', 'missions', '8080');
    // The app has no health check, so Compose returns before it answers. That wait is not held against Compose.
    await poll(() => isHealthy(`http://${port.stdout.trim()}`), AbortSignal.timeout(120_000));
    const down = await compose('down', '--volumes');
    return { ms: up.ms + port.ms + down.ms };
  });
}

for (const language of LANGUAGES) {
  await row(`up then down, ${language} stack, 5 s health interval`, () =>
    withMissions(language, 5, (cwd) =>
      compare(
        () => ours(cwd),
        'docker compose up, port, down',
        () => plain(cwd),
        2,
      ),
    ),
  );
}
