import { dirname, join } from 'node:path';
import { UnavailableError } from '../../src/support/errors.ts';
import { settleAll } from '../../src/support/poll.ts';
import { daemonPid, privateHost, startDaemon, stopDaemon } from './daemon.ts';
import { home, isDebianRoot, onPath, prependToPath, say, succeeds } from './machine.ts';
import { need } from './need.ts';
import { condaProgram, debianPrograms, link } from './packages.ts';

export const engineIsPrivate = () => process.env.DOCKER_HOST === privateHost;

/** A Docker engine that answers, with Compose: the machine's own, or else a private one. */
export const engine = need(async () => {
  if (!engineIsPrivate()) {
    const [answers, hasCompose] = await Promise.all([
      succeeds('docker', ['version']),
      succeeds('docker', ['compose', 'version']),
    ]);
    if (answers && hasCompose) return;
    const problem = answers ? 'Docker has no Compose plugin' : 'No Docker engine answers';
    if (!isDebianRoot() || !onPath('micromamba')) {
      throw new UnavailableError(
        `${problem}. Install and start Docker Engine or Docker Desktop, with Compose 2.38 or later.\n` +
          '(As root on Debian, with micromamba on PATH, set-up makes a private engine by itself.)',
      );
    }
    if (!daemonPid()) announce(problem);
  }
  await usePrivateEngine();
});

function announce(problem: string): void {
  say(`${problem}, so set-up is about to start a private engine in ${home}.`);
  say("The first time it installs Debian's docker.io, takes the Docker CLI and Compose from conda-forge and builds");
  say('stand-ins for the images, which takes a few minutes. It changes no firewall rule.');
  if (!process.env.CI) say('The engine stays up for the next run; `node scripts/launch.js stop` stops it.');
}

let startedHere = false;

async function usePrivateEngine(): Promise<void> {
  const config = join(home, 'docker-config');
  // Debian keeps dockerd in sbin, which `su` and cron leave off the PATH.
  if (!onPath('dockerd')) process.env.PATH += ':/usr/sbin:/sbin';
  await settleAll([
    debianPrograms({ dockerd: 'docker.io', iptables: 'iptables', ip: 'iproute2', mmdebstrap: 'mmdebstrap' }),
    condaProgram('docker-cli', 'docker').then((cli) => prependToPath(dirname(cli))),
    condaProgram('docker-compose', 'docker-compose').then((plugin) =>
      link(plugin, join(config, 'cli-plugins'), 'docker-compose'),
    ),
  ]);
  Object.assign(process.env, { DOCKER_HOST: privateHost, DOCKER_CONFIG: config });
  for (const name of ['DOCKER_CONTEXT', 'DOCKER_TLS_VERIFY', 'DOCKER_CERT_PATH']) delete process.env[name];
  if (daemonPid()) return;
  startedHere = true;
  await startDaemon();
}

/** CI leaves nothing running that it did not find running. */
export async function releaseEngine(): Promise<void> {
  if (startedHere && process.env.CI) await stopDaemon();
}
