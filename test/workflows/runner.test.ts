// What act does not do as GitHub does, tried on the built actions with the variables that the runner sets.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { cascade, report, SHA } from '../fixtures/report/samples.ts';
import { consumerRepo, scratch } from '../support/act.ts';
import { leftovers, project, ROOT } from '../support/cli.ts';
import { probe } from '../support/stacks.ts';
import { until } from '../support/wait.ts';
import { pullRequest } from './support.ts';

const prefixed = (prefix, values, rename = String) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + rename(name), value]));

function job(files, env = {}) {
  const [cwd, temp] = [project(files), scratch('temp')];
  const inherited = Object.entries(process.env).filter(([name]) => !/^(GITHUB|RUNNER|ACTIONS)_|_proxy$/i.test(name));
  function start(script, variables) {
    const folder = project({ STATE: '', OUTPUT: '', STEP_SUMMARY: '' });
    const paths = Object.fromEntries(['STATE', 'OUTPUT', 'STEP_SUMMARY'].map((name) => [name, join(folder, name)]));
    const read = (name) => readFileSync(paths[name], 'utf8');
    const pairs = (name) =>
      Object.fromEntries([...read(name).matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(([, key, , value]) => [key, value]));
    const own = { NO_COLOR: '1', RUNNER_TEMP: temp, GITHUB_JOB: 'test', ...prefixed('GITHUB_', paths) };
    const child = spawn(process.env.ACCEPTANCE_TEST_NODE24, [join(ROOT, script)], {
      cwd,
      env: { ...Object.fromEntries(inherited), ...own, ...env, ...variables },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const done = Promise.all([once(child, 'close'), text(child.stdout)]).then(([[code], log]) => {
      return { code, log, outputs: pairs('OUTPUT'), state: pairs('STATE'), summary: read('STEP_SUMMARY') };
    });
    return { child, done };
  }
  const inputsOf = (inputs) => prefixed('INPUT_', inputs, (name) => name.toUpperCase());
  return {
    cwd,
    temp,
    use: (action, inputs = {}) => start(`actions/${action}/main.mjs`, inputsOf(inputs)),
    post: (state, more = {}) => start('dist/post.js', { ...prefixed('STATE_', state), ...more }).done,
  };
}

describe('a cancelled job', () => {
  const files = {
    'compose.yaml': { services: { app: probe() } },
    'acceptance.yml': {
      stack: {},
      scenarios: [{ id: 'long', steps: [{ run: 'touch begun' }, { http: 'GET /sleep?ms=600000', timeout: '10m' }] }],
    },
  };
  async function stopWith(signal) {
    const runner = job(files);
    const { child, done } = runner.use('run');
    while (!existsSync(join(runner.cwd, 'begun')) && child.exitCode === null) await sleep(50);
    child.kill(signal);
    return { ...runner, ...(await done) };
  }

  test('removes its stack on SIGINT, and its report does not pass', async () => {
    const { code, log, temp, use } = await stopWith('SIGINT');
    assert.equal(code, 130, log);
    assert.deepEqual(leftovers(temp), []);
    const reported = await use('report').done;
    assert.equal(reported.outputs.passed, 'false');
    assert.match(reported.log, /::warning::The report could not be uploaded/);
    assert.match(reported.summary, /cancelled/);
  });

  test('leaves it to the post step when it is killed, which only warns if it cannot', async () => {
    const { state, temp, post, use } = await stopWith('SIGKILL');
    assert.notDeepEqual(leftovers(temp), []);
    const blind = await post(state, { DOCKER_HOST: `unix://${scratch('no-engine')}/docker.sock` });
    assert.equal(blind.code, 0);
    assert.match(blind.log, /::warning::acceptance-\w+ could not be removed/);
    assert.equal((await post(state, { INPUT_PROJECT: "another step's" })).code, 0);
    assert.deepEqual(leftovers(temp), []);
    assert.equal((await use('report').done).outputs.passed, 'false');
  });

  const processesNaming = (path) =>
    spawnSync('sh', ['-c', 'cat /proc/[0-9]*/cmdline'], { maxBuffer: 2 ** 28 }).stdout.includes(path);
  const firsts = {
    file: (temp) => readdirSync(temp).some((name) => name.startsWith('acceptance-')),
    'Docker object': (temp) => leftovers(temp).some((left) => left.includes(' of ')),
  };
  for (const [first, exists] of Object.entries(firsts)) {
    test(`has told the post step of its run by the time of its first ${first}`, async () => {
      const { use, post, temp } = job(files);
      const { child, done } = use('run');
      await until(() => exists(temp) || child.exitCode !== null);
      child.kill('SIGKILL');
      const { code, log, state } = await done;
      assert.deepEqual([code, Object.keys(state)], [null, ['run']], log);
      // What a Compose that outlives the kill creates after the post step is left to the next run.
      await until(() => !processesNaming(temp));
      assert.match((await post(state)).log, /^Removed acceptance-/m);
      assert.deepEqual(leftovers(temp), []);
    });
  }
});

test('the gate fails when a job was cancelled and left no report, and on a misspelt demand', async () => {
  const { use } = job({});
  const { code, outputs, summary } = await use('gate', { sha: SHA, needs: 'run: { result: cancelled }' }).done;
  assert.equal(code, 1);
  assert.deepEqual(JSON.parse(outputs.codes).slice(0, 2), ['JOB_NOT_SUCCESSFUL', 'NO_REPORTS']);
  assert.match(summary, /was cancelled/);
  const typo = await use('gate', { sha: SHA, requirement: 'AC-1' }).done;
  assert.deepEqual([typo.code, typo.outputs.passed], [2, 'false']);
  assert.match(typo.log, /Did you mean "requirements"/);
});

test('on pull_request_target, run and up refuse the base, but not the change', async () => {
  const suite = JSON.stringify({ scenarios: [{ id: 'a', steps: [{ run: 'true' }] }] });
  const { path, firstSha: base, commit } = consumerRepo({ 'acceptance.yml': suite });
  function use(action, pull_request = {}) {
    const event = { NAME: 'pull_request_target', PATH: join(project({ e: JSON.stringify({ pull_request }) }), 'e') };
    return job({}, { GITHUB_SHA: base, ...prefixed('GITHUB_EVENT_', event) }).use(action, { suite: path }).done;
  }
  for (const action of ['run', 'up']) {
    const { code, log, outputs } = await use(action);
    assert.deepEqual([code, /would pass untested/.test(log)], [2, true], log);
    // The root action reports, and so replaces its comment, only if there is a folder.
    if (action === 'run')
      assert.equal(JSON.parse(readFileSync(join(outputs.out, 'report.json'), 'utf8')).passed, false);
  }
  assert.equal((await use('run', { merged: true })).code, 0);
  const head = commit({ 'change.txt': '' });
  assert.equal((await use('run')).code, 0);
  assert.equal((await use('run', { base: { sha: head } })).code, 2);
});

test('prepare masks every secret but a placeholder', async () => {
  const { code, log } = await job({}).use('prepare', { secrets: 'A=eyJhbGciOiJub25lIn0.e30.c2ln\nB=ab#cd\nC=true' })
    .done;
  assert.equal(code, 0, log);
  assert.deepEqual(log.match(/(?<=^::add-mask::).*/gm), ['eyJhbGciOiJub25lIn0.e30.c2ln', 'ab#cd']);
});

test('5,000 failures fit the summary, the annotations and one comment, which forks do without', async (t) => {
  const comments = Array.from({ length: 130 }, (_, id) => ({ id, body: 'Looks fine' }));
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://mock');
    if (request.headers.authorization !== 'Bearer may-write') return response.writeHead(403).end('{}');
    const [, id] = /^\/repos\/org\/consumer\/issues\/(?:7\/comments|comments\/(\d+))$/.exec(pathname);
    const from = (Number(searchParams.get('page')) - 1) * 100;
    if (request.method === 'GET') return response.end(JSON.stringify(comments.slice(from, from + 100)));
    const at = Number(id ?? comments.length);
    comments[at] = { id: at, ...(await json(request)) };
    response.end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());

  async function reportOn(count, token, from?, more = {}) {
    const scenarios = Array.from({ length: count }, (_, index) => cascade(`S-${index}`));
    const event = join(scratch('event'), 'event.json');
    writeFileSync(event, JSON.stringify(pullRequest('a', 'b', from).payload));
    const env = {
      GITHUB_API_URL: `http://127.0.0.1:${server.address().port}`,
      GITHUB_REPOSITORY: 'org/consumer',
      GITHUB_EVENT_NAME: 'pull_request',
      GITHUB_EVENT_PATH: event,
    };
    const { use } = job({ 'in/report.json': JSON.stringify(report(scenarios)) }, env);
    return use('report', { reports: 'in', upload: 'false', comment: 'true', token, ...more }).done;
  }

  const idle = () => reportOn(1, 'may-write', undefined, { idle: 'true' });
  assert.deepEqual([(await idle()).code, comments.length], [0, 130]);

  const many = await reportOn(5000, 'may-write');
  assert.equal(many.code, 1, many.log);
  assert.ok(Buffer.byteLength(many.summary) < 1024 * 1024);
  assert.equal(many.log.match(/^::error /gm).length, 10);
  assert.equal(comments.length, 131);
  assert.ok(comments[130].body.length < 65_536 && comments[130].body.includes('S-0'));

  await reportOn(2, 'may-write');
  assert.equal(comments.length, 131);
  assert.match(comments[130].body, /2 of 2 scenarios failed/);

  const fork = await reportOn(3, 'may-write', 'else/consumer');
  assert.match(fork.log, /from a fork/);
  assert.match(fork.summary, /3 of 3/);
  assert.match((await reportOn(3, 'read-only')).log, /::warning::.*403.*pull-requests: write/);
  assert.match(comments[130].body, /2 of 2/);

  assert.equal((await reportOn(1, 'may-write', undefined, { reports: 'absent' })).code, 2);
  assert.match(comments[130].body, /No results.*absent matches no/s);
  await idle();
  assert.match(comments[130].body, /affects no suite/);
});
