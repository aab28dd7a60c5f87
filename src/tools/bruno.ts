import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findUp } from './project.ts';
import { ensureInstalled } from './store.ts';
import { keyOf, runInstaller, type Tool } from './tool.ts';

const SCRIPT = 'node_modules/@usebruno/cli/bin/bru.js';

/** The Bruno CLI of the project around `folder`, or else the pinned one. It runs on our Node, so none need be on PATH. */
export async function findBruno(folder: string, signal: AbortSignal): Promise<Tool> {
  return { file: process.execPath, args: [findUp(folder, SCRIPT) ?? join(await pinned(signal), SCRIPT)] };
}

async function pinned(signal: AbortSignal): Promise<string> {
  // The lock file fixes the version and the checksum of everything that Bruno depends on.
  const { default: lock } = await import('./bruno/package-lock.json', { with: { type: 'json' } });
  const manifest = lock.packages[''];
  const version = manifest.dependencies['@usebruno/cli'];
  const title = `Bruno ${version}`;
  const install = async (cwd: string) => {
    await writeFile(join(cwd, 'package.json'), JSON.stringify(manifest));
    await writeFile(join(cwd, 'package-lock.json'), JSON.stringify(lock));
    await runInstaller(title, ['npm', 'ci', '--prefix', cwd, '--ignore-scripts', '--no-audit', '--no-fund'], {
      cwd,
      signal,
      hint: "Bruno is installed with npm, which must reach its registry. Or add @usebruno/cli to the project's own packages.",
    });
  };
  return ensureInstalled({ title, key: keyOf(`bruno-${version}`, lock), install }, signal);
}
