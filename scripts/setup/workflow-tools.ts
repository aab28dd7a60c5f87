import { need } from './need.ts';
import { condaOnPath, debianPrograms } from './packages.ts';

/** What runs and lints workflows away from GitHub, and reads their artifacts back. */
export const workflowTools = [
  need(() => condaOnPath('act=0.2.87', 'act')),
  need(() => condaOnPath('actionlint=1.7.12', 'actionlint')),
  need(() => condaOnPath('zizmor=1.23', 'zizmor')),
  need(() => debianPrograms({ git: 'git', unzip: 'unzip' })),
];
