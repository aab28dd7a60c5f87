// The private Docker engine: its own socket, data and bridge, no firewall rules, and no way out for containers.
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { UnavailableError } from '../../src/support/errors.ts';
import { poll, withDeadline } from '../../src/support/poll.ts';
import { home, run, succeeds } from './machine.ts';

const folder = join(home, 'engine');
const pidFile = join(folder, 'dockerd.pid');
const logFile = join(folder, 'dockerd.log');
const BRIDGE = 'acceptance0';

export const privateHost = `unix://${join(folder, 'docker.sock')}`;

/** A killed process leaves its pid file behind, and the number may since have gone to a stranger. */
function livePid(file: string): number | undefined {
  try {
    const pid = Number(readFileSync(file, 'utf8'));
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(folder) ? pid : undefined;
  } catch {
    return undefined;
  }
}

export const daemonPid = () => livePid(pidFile);

function waitUntil(what: string, condition: () => Promise<boolean>): Promise<boolean> {
  return withDeadline(
    120_000,
    () => failure(`did not ${what} in time`),
    undefined,
    (signal) => poll(condition, signal, { minGap: 50 }),
  );
}

function failure(what: string): Error {
  const tail = readFileSync(logFile, 'utf8').trim().split('\n').slice(-10);
  return new UnavailableError([`The private Docker engine ${what}. The end of ${logFile}:`, ...tail].join('\n  '));
}

export async function startDaemon(): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const file of [pidFile, join(folder, 'run/containerd/containerd.pid')]) {
    if (!livePid(file)) rmSync(file, { force: true });
  }
  if (!existsSync(`/sys/class/net/${BRIDGE}`)) await run('ip', ['link', 'add', BRIDGE, 'type', 'bridge']);
  const log = openSync(logFile, 'w');
  const flags = [
    `--host=${privateHost}`,
    `--pidfile=${pidFile}`,
    `--data-root=${join(folder, 'data')}`,
    `--exec-root=${join(folder, 'run')}`,
    `--bridge=${BRIDGE}`,
    '--iptables=false',
    '--ip-forward=false',
    '--ip-masq=false',
    // Nothing upstream can be reached, so a look-up of a stopped service's name should give up quickly.
    '--dns=127.0.0.1',
    '--dns-opt=timeout:1',
    '--dns-opt=attempts:1',
  ];
  const daemon = spawn('dockerd', flags, { detached: true, stdio: ['ignore', log, log] });
  daemon.unref();
  await waitUntil('start', async () => {
    if (daemon.exitCode !== null) throw failure('could not start');
    return succeeds('docker', ['version']);
  });
}

export async function stopDaemon(): Promise<void> {
  const pid = daemonPid();
  if (!pid) return;
  process.kill(pid);
  await waitUntil('stop', async () => !daemonPid());
  await succeeds('ip', ['link', 'delete', BRIDGE]);
}
