// Runs scripts/tasks/NAME.ts. This file is plain JavaScript without dependencies, because it is what installs them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const [task, ...args] = process.argv.slice(2);
process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function refuse(message, exitCode) {
  console.error(message);
  process.exit(exitCode);
}

function dependenciesAreInstalled() {
  const packagesOf = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {});
  const installed = packagesOf('node_modules/.package-lock.json');
  return Object.entries(packagesOf('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

if (!existsSync(`scripts/tasks/${task}.ts`)) refuse('Usage: node scripts/launch.js demo|test|soak|bench|env|stop', 2);

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 20)) refuse(`Node 20.20 or later is needed; this is ${process.version}.`, 3);

if (!dependenciesAreInstalled()) {
  console.error('Installing the npm dependencies (npm ci)');
  const install = spawnSync('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'], { stdio: ['ignore', 2, 2] });
  if (install.status !== 0) refuse('npm ci failed.', 3);
}

const { register } = await import('tsx/esm/api');
register();
const { KnownError } = await import('../src/support/errors.ts');
try {
  const { main } = await import(`./tasks/${task}.ts`);
  process.exitCode = await main(args);
} catch (error) {
  if (!(error instanceof KnownError)) throw error;
  refuse([error.message, error.details.hint].filter(Boolean).join('\n'), error.exitCode);
}
