import { existsSync } from 'node:fs';
import { mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf, UnavailableError } from '../support/errors.ts';
import { withLock } from './lock.ts';

/** Somewhere to keep an installed tool between machines, such as GitHub's cache. */
export interface ToolCache {
  /** Fills `folder` and returns true, or returns false when nothing is kept under `key`. */
  restore(key: string, folder: string): Promise<boolean>;
  save(key: string, folder: string): Promise<void>;
}

/** What a front end adds to the store: a cache, and a way to tell the user what is going on. */
export interface ToolHost {
  cache?: ToolCache;
  info(message: string): void;
  warn(message: string): void;
}

export interface Package {
  /** Such as `Bruno 4.3.0`. */
  title: string;
  /** Differs whenever the installed files would. */
  key: string;
  /** Fills an empty folder, which is moved afterwards. */
  install(folder: string, signal: AbortSignal): Promise<void>;
}

const toStderr = (message: string) => void process.stderr.write(`${message}\n`);
let host: ToolHost = { info: toStderr, warn: toStderr };

/** An installer may retry for minutes, which each step that needs the tool should not wait through again. */
const failures = new Map<string, UnavailableError>();

/** Called by a front end before anything runs. */
export function setToolHost(next: ToolHost): void {
  host = next;
}

function storeFolder(): string {
  const { ACCEPTANCE_TOOLS, XDG_CACHE_HOME } = process.env;
  return resolve(ACCEPTANCE_TOOLS || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'acceptance', 'tools'));
}

/** The folder that holds `tool`. Of several runs that lack it, one gets it and the others wait. */
export async function ensureInstalled(tool: Package, signal: AbortSignal): Promise<string> {
  const folder = join(storeFolder(), tool.key);
  // Beside the folder and not in it, or a half-restored archive could bring it along.
  const marker = `${folder}.ready`;
  const isReady = () => existsSync(marker) && existsSync(folder);
  if (isReady()) return folder;

  await withLock(`${folder}.lock`, signal, async () => {
    if (isReady()) return;
    if (failures.has(folder)) throw failures.get(folder);
    await remove(marker);
    const restored = await restore(tool, folder);
    if (!restored) await install(tool, folder, signal);
    await writeFile(marker, '');
    if (!restored) await tolerate(`save ${tool.title} to`, host.cache?.save(tool.key, folder));
  });
  return folder;
}

async function restore(tool: Package, folder: string): Promise<boolean> {
  await remove(folder);
  const restored = await tolerate(`restore ${tool.title} from`, host.cache?.restore(tool.key, folder));
  if (!restored || !existsSync(folder)) return false;
  host.info(`Restored ${tool.title} from the cache`);
  return true;
}

async function install(tool: Package, folder: string, signal: AbortSignal): Promise<void> {
  host.info(`Installing ${tool.title}`);
  // A folder of its own, as the installer of a run that was killed may still be writing.
  const fresh = await mkdtemp(`${folder}.new-`);
  try {
    await tool.install(fresh, signal);
    await remove(folder);
    await rename(fresh, folder);
  } catch (error) {
    if (error instanceof UnavailableError) failures.set(folder, error);
    throw error;
  } finally {
    await remove(fresh);
  }
}

async function tolerate<T>(action: string, work: Promise<T> | undefined): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    host.warn(`Could not ${action} the cache: ${messageOf(error)}`);
    return undefined;
  }
}

function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 3 });
}
