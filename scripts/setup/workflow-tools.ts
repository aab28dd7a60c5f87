import { settleAll } from '../../src/support/poll.ts';
import { need } from './need.ts';
import { condaOnPath, debianPrograms } from './packages.ts';

/** What runs and lints workflows away from GitHub. */
export const workflowTools = need(() =>
  settleAll([
    condaOnPath('act=0.2.87', 'act'),
    condaOnPath('actionlint=1.7.12', 'actionlint'),
    condaOnPath('zizmor=1.23', 'zizmor'),
    debianPrograms({ git: 'git', unzip: 'unzip' }),
  ]),
);
