// The correct builds pass each check ten times running.
import { claims, keySetFiles, secretFiles } from '../fixtures/gatekeeper/stacks.ts';
import { relayOnPostgres } from '../fixtures/relay/stacks.ts';
import { testScenarios } from '../support/cli.ts';

const tenTimes = (step) => ({ repeat: 10, steps: [step] });
const recovery = (kind, more) => tenTimes({ recovery: kind, request: 'GET /pool/ok', ...more });

testScenarios(
  {
    files: secretFiles,
    suite: {
      stack: { app: 'app', ready: { app: '/health', backend: '/health' } },
      jwt: { 'secret-env': 'JWT_SECRET', claims },
    },
  },
  { 'jwt-rotation of a secret': tenTimes({ 'jwt-rotation': 'GET /ok-with-backend' }) },
);

testScenarios(
  { files: keySetFiles, suite: { stack: { ready: '/health' }, jwt: { jwks: 'JWKS_URL', algorithm: 'ES256', claims } } },
  { 'jwt-rotation of a key set': tenTimes({ 'jwt-rotation': 'GET /ok' }) },
);

testScenarios(relayOnPostgres, {
  'recovery from a partition': recovery('partition', { to: 'db' }),
  'recovery from resets': recovery('reset', { to: 'db' }),
  'recovery from a stopped database': recovery('stop', { service: 'db' }),
  'recovery from ended connections': recovery('kill-connections'),
});
