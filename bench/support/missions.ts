// The stacks that the peers are compared on. Both have the compose file, schema and suite of examples/missions.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { missionsCopy } from '../../test/examples/missions-copy.ts';
import { ROOT } from '../../test/support/cli.ts';
import { program } from './processes.ts';

export const LANGUAGES = ['Node', 'Python'];

/** What a user lays over the compose file to run it beside their own copy. */
const FREE_PORTS = join(ROOT, 'bench/peers/compose.test.yaml');

/** Gives `work` a new project name and its `docker compose`, then removes whatever the project still has. */
export async function withComposeProject(cwd: string, work) {
  const name = `bench-${randomUUID().slice(0, 8)}`;
  const files = ['compose.yaml', FREE_PORTS];
  const base = ['compose', '--project-name', name, ...files.flatMap((file) => ['--file', file])];
  const remove = () =>
    execFileSync('docker', [...base, 'down', '--volumes', '--timeout', '0', '--rmi', 'local'], { cwd, stdio: 'pipe' });
  // It goes first, while the folder is still there.
  process.prependListener('exit', remove);
  try {
    return await work({ name, files, compose: (...args) => program('docker', [...base, ...args], { cwd }) });
  } finally {
    process.off('exit', remove);
    remove();
  }
}

/** Gives `work` the folder of a stack. An image of it is kept meanwhile, so the build cache is warm for everyone. */
export function withMissions(language: string, healthSeconds: number, work: (cwd: string) => Promise<unknown>) {
  const cwd = missionsCopy(
    healthSeconds === 5 ? [] : [['compose.yaml', 'interval: 5s', `interval: ${healthSeconds}s`]],
  );
  if (language === 'Python') {
    rmSync(join(cwd, 'node_modules'), { recursive: true });
    cpSync(join(ROOT, 'bench/stacks/missions-python'), cwd, { recursive: true });
    cpSync(join(ROOT, 'examples/monorepo/packages'), join(cwd, 'packages'), { recursive: true });
  }
  return withComposeProject(cwd, async ({ compose }) => {
    await compose('build');
    await work(cwd);
  });
}

/** The files of a project that runs other scenarios on the example's stack. */
export function missionsSuite(setup: object[], scenarios: object[]) {
  const stack = { compose: join(ROOT, 'examples/missions/compose.yaml'), app: 'missions', ready: '/health', setup };
  return { 'acceptance.yml': { stack, jwt: { 'secret-env': 'JWT_SECRET', claims: { permissions: 'FL' } }, scenarios } };
}
