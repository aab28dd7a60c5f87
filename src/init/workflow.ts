import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand } from '../support/process.ts';
import { topOf } from './project.ts';

/** The package's root lies two folders above both this file and its part of the bundle. */
const TEMPLATE = new URL('../../workflows/acceptance.yml', import.meta.url);

/** What Git prints, or nothing if it says no, or if there is no Git or no repository. */
async function askGit(dir: string, ...args: string[]): Promise<string | undefined> {
  const result = await runCommand('git', args, { cwd: dir }).catch(() => undefined);
  return result?.exitCode === 0 ? result.stdout.trim() : undefined;
}

/** The one workflow of the repository that holds `dir`. It finds every suite by itself. */
export async function workflowFor(dir: string): Promise<{ path: string; text: string }> {
  const [remote, master] = await Promise.all([
    askGit(dir, 'symbolic-ref', '--short', 'refs/remotes/origin/HEAD'),
    askGit(dir, 'branch', '--list', '--format=%(refname:short)', 'main', 'master'),
  ]);
  const branch = remote?.replace(/^origin\//, '') ?? (master === 'master' ? master : 'main');
  const name = /^[a-z]+$/.test(branch) ? branch : JSON.stringify(branch);
  const text = readFileSync(TEMPLATE, 'utf8').replace('branches: [main]', () => `branches: [${name}]`);
  return { path: join(topOf(dir), '.github', 'workflows', 'acceptance.yml'), text };
}

/** Whether Compose reads a `.env` here that a checkout will not have. */
export async function lacksEnvInCheckout(dir: string): Promise<boolean> {
  return existsSync(join(dir, '.env')) && (await askGit(dir, 'check-ignore', '.env')) !== undefined;
}
