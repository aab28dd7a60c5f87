import * as core from '@actions/core';
import { setToolHost, type ToolCache } from '../tools/store.ts';

const PREFIX = 'acceptance-';

const cache: ToolCache = {
  async restore(key, folder) {
    const { isFeatureAvailable, restoreCache } = await import('@actions/cache');
    return isFeatureAvailable() && (await restoreCache([folder], PREFIX + key)) !== undefined;
  },
  async save(key, folder) {
    const { isFeatureAvailable, saveCache } = await import('@actions/cache');
    if (isFeatureAvailable()) await saveCache([folder], PREFIX + key);
  },
};

/** Keeps the tools that a job installs for the jobs after it. A job that needs none loads nothing. */
export function useToolCache(): void {
  setToolHost({ cache, info: core.info, warn: core.warning });
}
