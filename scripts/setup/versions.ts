// The other ends of the supported ranges. They stay off PATH; a test that wants one reads its variable.
import { need } from './need.ts';
import { condaProgram } from './packages.ts';

export const node24 = need(async () => {
  const isRunning = process.versions.node.startsWith('24.');
  process.env.ACCEPTANCE_TEST_NODE24 ||= isRunning ? process.execPath : await condaProgram('nodejs=24', 'node');
});

export const compose2 = need(async () => {
  process.env.ACCEPTANCE_TEST_COMPOSE2 ||= await condaProgram('docker-compose=2.38', 'docker-compose');
});
