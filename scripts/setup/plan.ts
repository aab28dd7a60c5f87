// What each part of the repository needs before it can run.
import { browsers } from './browsers.ts';
import { examples } from './examples.ts';
import { busyboxImage, nodeImage, postgresImage, pythonImage, toxiproxyImage } from './images.ts';
import type { Need } from './need.ts';
import { python } from './python.ts';
import { compose2, node24 } from './versions.ts';
import { workflowTools } from './workflow-tools.ts';

const example = (name: string) => examples.get(name) ?? [];
const stacks = [nodeImage, postgresImage, pythonImage, toxiproxyImage, busyboxImage, ...example('missions')];

const FOLDERS: Record<string, Need[]> = {
  unit: [],
  stack: [...stacks, compose2],
  steps: stacks,
  faults: stacks,
  runner: stacks,
  checks: [...stacks, python],
  examples: stacks,
  robustness: [...stacks, node24, compose2],
  api: [...stacks, python, ...example('monorepo')],
  browser: [...stacks, ...browsers, ...example('flight')],
  workflows: [...stacks, python, ...workflowTools, node24],
};

export const everything = [...new Set([...Object.values(FOLDERS), ...examples.values()].flat())];

/** A test has the needs of its folder, or all if the folder is not listed, and those of the example it is named for. */
export function needsOfTest(file: string): Need[] {
  const [, folder = '', name = ''] = file.match(/^test\/([^/]+)\/([a-z]*)/) ?? [];
  return folder === 'unit' ? [] : [...(FOLDERS[folder] ?? everything), ...example(name)];
}
