import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { acceptance, leftovers, project, testScenarios } from '../support/cli.ts';
import { appRuns, postgres, probe } from '../support/stacks.ts';

const POOLER = `require('net').createServer((client) => {
  const server = require('net').connect(6000, 'db');
  for (const [from, to] of [[client, server], [server, client]]) from.on('error', () => to.destroy()).pipe(to);
}).listen(6432, () => require('fs').writeFileSync('/tmp/up', ''))`;

const COMPOSE = `\ufeffinclude: [data/compose.yaml]
x-settings: &settings
  FROM_ANCHOR: anchor
services:
  app:
    extends: { file: base.yaml, service: base }
    env_file: app settings.env
    environment:
      <<: *settings
      FROM_DOTENV: \${FROM_DOTENV}
      DATABASE_URL: postgres://plain:plain-password@pooler:6432/shop
      JWT_SECRET_FILE: /run/secrets/jwt
    secrets: [jwt]
    configs: [{ source: motd, target: /motd }]
    networks: [front, back]
    depends_on: { pooler: { condition: service_healthy } }
    links: ["worker:helper"]
    post_start: [{ command: [touch, /tmp/hooked] }]
  sidecar:
    image: node:24-slim
    command: [node, -e, "require('http').createServer((_, reply) => reply.end('beside')).listen(81)"]
    network_mode: service:worker
    expose: ["81"]
  worker:
    image: node:24-slim
    command: [sh, -c, "echo working on $$(hostname); exec sleep infinity"]
    deploy: { replicas: 2 }
    networks: [back]
    tty: true
    logging: { driver: none }
  unused: { image: not-pulled, profiles: [other] }
networks: { front: {}, back: { internal: true } }
secrets: { jwt: { environment: JWT } }
configs: { motd: { content: "costs $$5" } }
`.replaceAll('\n', '\r\n');

const files = {
  'compose.yaml': COMPOSE,
  'compose.override.yaml': {
    services: { app: { ports: ['8081:8080', '7000-7002:7000-7002'], environment: { FROM_OVERRIDE: 'override' } } },
  },
  'base.yaml': { services: { base: probe() } },
  '.env': 'FROM_DOTENV=dotenv\r\nJWT=a-secret-from-a-variable\r\n',
  'app settings.env': 'FROM_FILE="é file"\n',
  'data/password.txt': 'a-password-from-a-file\n',
  'data/init.sql': `create role plain login password 'plain-password'; create database shop owner plain;`,
  'data/compose.yaml': {
    services: {
      db: {
        image: 'postgres:17',
        environment: { POSTGRES_PASSWORD_FILE: '/run/secrets/db', PGPORT: 6000 },
        secrets: ['db'],
        volumes: ['./init.sql:/docker-entrypoint-initdb.d/init.sql'],
        networks: ['back'],
      },
      audit: postgres({ networks: ['back'] }),
      pooler: {
        image: 'node:24-slim',
        command: ['node', '-e', POOLER],
        depends_on: ['db'],
        healthcheck: { test: 'test -e /tmp/up' },
        networks: ['back'],
      },
    },
    secrets: { db: { file: './password.txt' } },
  },
};

describe('a compose file with a bit of everything', () => {
  const count = (value, database) => ({ sql: 'select count(*) from orders', database, expect: { value } });
  const run = testScenarios(
    {
      files,
      suite: {
        stack: {
          app: 'app',
          ready: { app: '/health', sidecar: '/' },
          setup: [appRuns('create table orders (id serial)'), { sql: 'create table orders ()', database: 'audit' }],
        },
        database: { name: 'shop' },
        jwt: { 'secret-env': 'JWT_SECRET' },
      },
    },
    {
      'every source of settings arrives, also in a restarted container': {
        steps: [
          { restart: 'app', env: { MORE: 'more' } },
          {
            http: '/env',
            expect: {
              json: { FROM_ANCHOR: 'anchor', FROM_DOTENV: 'dotenv', FROM_FILE: 'é file', FROM_OVERRIDE: 'override' },
            },
          },
          {
            run: 'cat /motd /tmp/hooked; getent hosts helper > /dev/null',
            service: 'app',
            expect: { stdout: 'costs $5' },
          },
          { id: 'token', mint: {} },
          { http: 'GET /', service: 'sidecar', expect: { text: 'beside' } },
          appRuns('select 1'),
        ],
      },
      'no fixed host port is left, even from an override file': {
        steps: [{ run: 'docker inspect $(docker compose ps -aq) > containers.json' }],
        check(_, { cwd }) {
          const containers = JSON.parse(readFileSync(join(cwd, 'containers.json'), 'utf8'));
          const bindings = containers.flatMap(({ HostConfig }) => Object.values(HostConfig.PortBindings ?? {}).flat());
          assert.ok(bindings.length > 0);
          assert.deepEqual(
            bindings.filter(({ HostPort }) => /\b(808[01]|700[0-2])\b/.test(HostPort)),
            [],
          );
        },
      },
      'replicas start together, and their logs are read whatever the driver': {
        steps: [
          { fault: 'kill', service: 'worker' },
          { heal: 'all' },
          { logs: 'worker', match: 'working on', expect: { count: 2 } },
        ],
      },
      'faults reach an ordinary role behind a pooler': {
        steps: [
          { fault: 'fail-write', table: 'orders', nth: 2 },
          appRuns('insert into orders default values'),
          appRuns('insert into orders default values', { expect: { status: 500, json: { code: '58030' } } }),
          { sql: 'insert into orders default values', database: 'audit' },
          count(1),
          count(1, 'audit'),
        ],
      },
      'every server is reset': { steps: [count(0), count(0, 'audit'), appRuns('alter table orders add more int')] },
      'a full restore keeps owners, and restarts what is in between': {
        steps: [appRuns('insert into orders default values returning *', { expect: { json: [{ $eq: { id: 1 } }] } })],
      },
      'secrets from files and variables are hidden': {
        steps: [
          { run: 'cat /run/secrets/jwt; echo " a-password-from-a-file"', service: 'app', expect: { stdout: '' } },
        ],
        fails: /got "\*\*\* \*\*\*"/,
      },
    },
  );
  test('leaves nothing behind', async () => assert.deepEqual(leftovers((await run()).temp), []));
});

describe('a mistake about the stack is named before anything starts', () => {
  const services = { app: probe() };
  const cases = {
    'a compose error': [{ app: { image: 'x', prots: [] } }, { http: '/' }, /Compose cannot read the stack.*prots/s],
    'a variable that must be set': [{ app: { image: '${IMAGE:?name the image}' } }, { http: '/' }, /name the image/],
    'an env file that cannot be read, which is not quoted': [
      { app: { image: 'x', env_file: 'bad.env' } },
      { http: '/' },
      /unterminated quoted value$/m,
    ],
    'a value with a stray dollar sign, which is not quoted': [
      { app: { image: 'x', environment: { PASSWORD: 'not-closed${!' } } },
      { http: '/' },
      /services.app.environment.PASSWORD/,
    ],
    'the same in an env file': [{ app: { image: 'x', env_file: 'dollar.env' } }, { http: '/' }, /Invalid template$/m],
    'an unknown service': [
      services,
      { logs: 'ap' },
      /acceptance.yml:\d+:\d+[\s\S]*no service "ap"[\s\S]*Did you mean "app"/,
    ],
    'an unknown service in a look-up': [services, { http: '${{ services.ap.url }}/' }, /no service "ap"/],
    'a step that needs PostgreSQL': [services, { fault: 'read-only' }, /needs PostgreSQL, and the suite has none/],
    'a token with no secret': [services, { mint: {} }, /no secret to sign a token with/],
  };
  for (const [name, [given, step, said]] of Object.entries(cases)) {
    test(name, async () => {
      const cwd = project({
        'compose.yaml': { services: given },
        'bad.env': 'API_TOKEN="not-closed\nMORE=1\n',
        'dollar.env': 'API_TOKEN=not-closed${x-9\n',
        'acceptance.yml': { stack: null, scenarios: [{ id: 'a', steps: [step] }] },
      });
      // No engine answers at this socket, so none can have been asked.
      const { code, output } = await acceptance(['run'], { cwd, env: { DOCKER_HOST: `unix://${cwd}/none.sock` } });
      assert.equal(code, 2, output);
      assert.match(output, said);
      assert.doesNotMatch(output, /not-closed/);
    });
  }
});
