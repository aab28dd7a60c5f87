import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { acceptance, docker, leftovers, project } from '../support/cli.ts';
import { appRuns, postgres, probe } from '../support/stacks.ts';

const id = `user-${randomUUID().slice(0, 8)}`;
const PASSWORD = `p$a@s/s"w'ord`;
const subnet = `10.${100 + (process.pid % 100)}.${process.pid % 251}`;

/** Every habit that could lead a second copy to the first one's containers, data or ports. */
const compose = {
  name: id,
  services: {
    app: probe({
      image: `${id}-app`,
      build: { context: '.', labels: { 'org.opencontainers.image.title': id } },
      container_name: `${id}-app`,
      restart: 'always',
      ports: ['127.0.0.1::8080', '127.0.0.1::9000-9001/udp'],
      environment: {
        PGPASSWORD: '${PASSWORD}',
        DATABASE_URL: `postgres://app@${id}-db/app`,
        PUBLIC_URL: '${PUBLIC_URL:-none}',
        ODD: 'a$$b "c"\nd',
      },
      depends_on: ['db'],
      networks: ['outside', 'pinned'],
      volumes: [
        './site:/site',
        './settings.txt:/settings.txt',
        './coverage:/coverage',
        './absent:/absent',
        'disguised:/disguised',
        'named:/named',
        '/anonymous',
      ],
    }),
    reader: {
      image: `${id}-app`,
      pull_policy: 'never',
      command: ['sleep', 'infinity'],
      init: true,
      depends_on: ['app'],
      network_mode: 'none',
      volumes: ['./site/pages:/pages:ro'],
    },
    db: postgres({
      container_name: `${id}-db`,
      environment: { POSTGRES_PASSWORD: '${PASSWORD}' },
      networks: { pinned: { ipv4_address: `${subnet}.5` } },
      volumes: ['./site/data:/var/lib/postgresql/data'],
    }),
    extra: { image: 'node:24-slim', command: ['sleep', 'infinity'], profiles: ['tools'], network_mode: 'none' },
  },
  networks: {
    outside: { external: true, name: id },
    pinned: { internal: true, ipam: { config: [{ subnet: `${subnet}.0/28` }] } },
  },
  volumes: { named: { name: id }, disguised: { driver_opts: { type: 'none', o: 'bind', device: '${PWD}/disguised' } } },
};

const WRITE_EVERYWHERE =
  'for f in /site/pages/index /settings.txt /coverage/lcov /absent/x /disguised/file /named/file /anonymous/file; do echo ours > $f; done';
const suite = {
  stack: { ready: '/health', profiles: 'tools', share: 'coverage', env: { PUBLIC_URL: '${{ services.app.url }}' } },
  scenarios: [
    {
      id: 'private',
      steps: [
        appRuns('select * from precious', { expect: { status: 500, json: { code: '42P01' } } }),
        appRuns('create table precious (n int); drop table precious'),
        {
          run: 'cat /site/pages/index /settings.txt /disguised/file /version; find /site/data /named -type f',
          service: 'app',
          expect: { stdout: 'theirs\ntheirs\ntheirs\nnew' },
        },
        { run: WRITE_EVERYWHERE, service: 'app' },
        { run: 'cat /pages/index /version', service: 'reader', expect: { stdout: 'ours\nnew' } },
        {
          http: 'GET /env',
          expect: { json: { PUBLIC_URL: '${{ services.app.url }}', ODD: 'a$b "c"\nd', PGPASSWORD: PASSWORD } },
        },
        { restart: 'app', env: { A: 'b' } },
        { run: 'cat /anonymous/file /site/pages/index', service: 'app', expect: { stdout: 'ours\nours' } },
        appRuns('select 1'),
        { run: 'docker inspect $(docker compose ps -aq) > containers.json' },
      ],
    },
  ],
};

describe("a run beside the user's own running copy", () => {
  const cwd = project(
    {
      'compose.yaml': compose,
      '.env': `PASSWORD="${PASSWORD.replace('$', '$$$$').replace('"', '\\"')}"\n`,
      Dockerfile: 'FROM node:24-slim\nCOPY version /version\n',
      '.dockerignore': 'site\n',
      version: 'old\n',
      'site/pages/index': 'theirs\n',
      'settings.txt': 'theirs\n',
      'disguised/file': 'theirs\n',
      'coverage/.keep': '',
      'acceptance.yml': suite,
    },
    'my prójéct',
  );
  const env = { PWD: cwd };
  const theirs = (...args) =>
    execFileSync('docker', ['compose', ...args], {
      cwd,
      env: { ...process.env, ...env },
      stdio: 'pipe',
      encoding: 'utf8',
    });
  const sql = (text) =>
    docker(
      'exec',
      `${id}-db`,
      'sh',
      '-c',
      'until pg_isready -qh 127.0.0.1; do sleep 0.1; done; psql -U app -Atc "$0"',
      text,
    );
  const state = () => [
    docker('inspect', '-f', '{{.Id}} {{.State.StartedAt}}', `${id}-app`, `${id}-db`),
    docker('images', '-q', `${id}-app`),
  ];
  let earlier;
  let run;

  before(async () => {
    docker('network', 'create', id);
    theirs('up', '--detach', '--build', 'app');
    sql('create table precious as select 1 as n');
    docker('exec', `${id}-app`, 'sh', '-c', 'echo theirs > /named/file');
    execFileSync('sh', ['-c', 'echo new > version'], { cwd });
    earlier = state();
    run = await acceptance(['run'], { cwd, env });
  });
  after(() => {
    docker('exec', `${id}-app`, 'chmod', '-R', 'a+rwX', '/site/data', '/absent');
    theirs('down', '--volumes', '--timeout', '0', '--rmi', 'local');
    docker('network', 'rm', id);
    docker('rmi', '--force', `${id}-app`);
  });

  test('passes on its own database, files and image', () => assert.equal(run.code, 0, run.output));

  test('leaves their containers, image, rows and files alone', () => {
    assert.deepEqual(state(), earlier);
    assert.equal(sql('select n from precious'), '1');
    assert.equal(docker('exec', `${id}-app`, 'cat', '/named/file'), 'theirs');
    for (const file of ['site/pages/index', 'settings.txt', 'disguised/file'])
      assert.equal(readFileSync(join(cwd, file), 'utf8'), 'theirs\n');
    assert.deepEqual(readdirSync(join(cwd, 'absent')), []);
  });

  test('writes to what is shared', () => assert.equal(readFileSync(join(cwd, 'coverage/lcov'), 'utf8'), 'ours\n'));

  test('joins no network but its own', () => {
    const containers = JSON.parse(readFileSync(join(cwd, 'containers.json'), 'utf8'));
    const runId = containers[0].Config.Labels['dev.acceptance.run'];
    const networks = containers.flatMap(({ NetworkSettings }) => Object.keys(NetworkSettings.Networks));
    assert.deepEqual([...new Set(networks.filter((name) => !name.startsWith(runId)))], ['none']);
    assert.ok(networks.some((name) => name.startsWith(runId)));
    const app = containers.find(({ Name }) => Name.endsWith('-app-1'));
    assert.deepEqual(app.HostConfig.DnsSearch, ['.']);
  });

  test('publishes on 127.0.0.1 only, restarts nothing, and leaves nothing behind', () => {
    const containers = JSON.parse(readFileSync(join(cwd, 'containers.json'), 'utf8'));
    const bindings = containers.flatMap(({ HostConfig }) => Object.values(HostConfig.PortBindings ?? {}).flat());
    assert.deepEqual([...new Set(bindings.map(({ HostIp }) => HostIp))], ['127.0.0.1']);
    assert.ok(containers.every(({ HostConfig }) => HostConfig.RestartPolicy.Name === 'no'));
    assert.ok(containers.some(({ Name }) => Name.includes('extra')));
    assert.deepEqual(leftovers(run.temp), []);
    const volumes = containers.flatMap(({ Mounts }) => Mounts.flatMap(({ Name }) => Name ?? []));
    assert.deepEqual(
      docker('volume', 'ls', '-q')
        .split('\n')
        .filter((name) => volumes.includes(name)),
      [],
    );
    assert.equal(
      docker(
        'images',
        '-q',
        '--filter',
        `label=dev.acceptance.run=${containers[0].Config.Labels['dev.acceptance.run']}`,
      ),
      '',
    );
  });
});

test('links may lead out of a copied folder, and a new folder behind one is private too', async () => {
  const real = project();
  const cwd = project({
    'compose.yaml': { services: { app: probe({ volumes: ['./site:/site', './site/storage/new:/new'] }) } },
    'acceptance.yml': {
      stack: {},
      scenarios: [{ id: 'a', steps: [{ run: 'touch /new/file && test -L /site/pg', service: 'app' }] }],
    },
    'site/index': '',
  });
  symlinkSync(real, join(cwd, 'site/storage'));
  symlinkSync('../../../../../node_modules/.pnpm/pg', join(cwd, 'site/pg'));
  const { code, output } = await acceptance(['run'], { cwd });
  assert.equal(code, 0, output);
  assert.deepEqual(readdirSync(real), []);
});

test('an image for several platforms is built for this one, and exports no cache', async () => {
  const build = { context: '.', platforms: ['linux/amd64', 'linux/arm64'], cache_to: ['type=local,dest=cache'] };
  const cwd = project({
    'compose.yaml': { services: { app: probe({ image: undefined, build }) } },
    Dockerfile: 'FROM node:24-slim\n',
    'acceptance.yml': { stack: {}, scenarios: [{ id: 'a', steps: [{ http: '/' }] }] },
  });
  const { code, output } = await acceptance(['run'], { cwd });
  assert.equal(code, 0, output);
  assert.ok(!existsSync(join(cwd, 'cache')));
});

describe('what cannot be isolated is refused by name', () => {
  const refusal = async (app, more = {}) => {
    const cwd = project({
      'compose.yaml': { services: { app: probe(app), db: postgres({ volumes: ['./data:/var/lib/postgresql/data'] }) } },
      'acceptance.yml': { stack: {}, scenarios: [{ id: 'a', steps: [{ http: '/' }] }], ...more },
    });
    const { code, output, temp } = await acceptance(['run'], { cwd });
    assert.equal(code, 2, output);
    assert.deepEqual(leftovers(temp), []);
    assert.ok(!existsSync(join(cwd, 'data')));
    return output;
  };
  const cases = {
    'the network of the host': [{ network_mode: 'host', ports: [] }, /"app" cannot be isolated: `network_mode: host`/],
    'another container': [{ volumes_from: ['container:theirs'] }, /joins `container:theirs`/],
    'a database URL outside': [
      { environment: { DATABASE_URL: 'postgresql+asyncpg://u:p@w@db.example.invalid/x' } },
      /DATABASE_URL points at the database host "db.example.invalid"/,
    ],
    'a connection string outside': [{ environment: { C: 'Host=prod.invalid;Database=x' } }, /"prod.invalid"/],
    'a host variable outside': [{ environment: { DB_HOST: 'prod.invalid' } }, /"prod.invalid"/],
    'a service name that leads outside': [
      { environment: { PGHOST: 'db' }, extra_hosts: ['db:127.0.0.2'] },
      /host "db"/,
    ],
  };
  for (const [name, [app, message]] of Object.entries(cases))
    test(name, async () => assert.match(await refusal(app), message));

  test("the folder of a server's socket", async (t) => {
    const folder = project();
    const server = createServer().listen(join(folder, 'my.sock'));
    t.after(() => server.close());
    await once(server, 'listening');
    assert.match(await refusal({ volumes: [`${folder}:/run/mysqld:ro`] }), /it mounts the socket .*my\.sock/);
  });

  test("sharing a database's folder", async () =>
    assert.match(await refusal({}, { stack: { share: '.' } }), /holds a database's files/));

  test('a fault on a database that the run did not start', async () => {
    const more = {
      database: { url: 'postgres://127.0.0.1:1/x' },
      scenarios: [{ id: 'a', steps: [{ fault: 'drop-database' }] }],
    };
    assert.match(await refusal({}, more), /is not one that the run started/);
  });
});
