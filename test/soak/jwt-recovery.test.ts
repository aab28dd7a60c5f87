import { claims, gatekeeper, keySetFiles, SECRET, secretFiles } from '../fixtures/gatekeeper/stacks.ts';
import { relayOnPostgres } from '../fixtures/relay/stacks.ts';
import { testScenarios } from '../support/cli.ts';

// The correct builds pass each check ten times running.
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

const health = (more) => ({ http: 'GET /health', service: 'gateway', ...more });
const services = {
  first: gatekeeper({ JWT_SECRET: 'unrelated' }),
  app: gatekeeper({ JWT_SECRET: SECRET }, { depends_on: ['first'] }),
  gateway: gatekeeper({ JWT_SECRET: 'unrelated' }, { depends_on: ['app'] }),
};
const rotation = { 'jwt-rotation': 'GET /ok', 'secret-env': 'JWT_SECRET', claims };
const before = '${{ steps.before.json.boot }}';

testScenarios(
  { files: { 'compose.yaml': { services } }, suite: { stack: { app: 'app', ready: { gateway: '/health' } } } },
  {
    'a client of the holder is restarted only if the holder has moved': {
      steps: [
        health({ id: 'before' }),
        rotation,
        health({ expect: { json: { boot: before } } }),
        // That frees the lowest address, which the app gets at its next start.
        { stop: 'first' },
        rotation,
        health({ expect: { json: { boot: { $ne: before } } } }),
      ],
    },
  },
);
