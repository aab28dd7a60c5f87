import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { poll } from '../../src/support/poll.ts';
import { scratch } from '../support/act/scratch.ts';
import { acceptance, project, start } from '../support/cli.ts';
import { BROWSERS, serve } from './site.ts';

let arrived = 0;
const site = await serve({ '/': '<h1>Here</h1>', '/wait': () => `<h1>${++arrived}</h1>` });
const eventually = (condition) => poll(async () => condition(), AbortSignal.timeout(180_000), { minGap: 50 });

function orNothing(read) {
  try {
    return read();
  } catch {
    return '';
  }
}

/** Browsers fall back to /tmp when the temporary folder has a long path. */
function shortTemp() {
  const temp = mkdtempSync('/tmp/browsers-');
  after(() => rmSync(temp, { recursive: true, force: true }));
  return temp;
}

/** Every process of a run works in its folder, or was given a home or a profile in its temporary one. */
function processesOf(temp, cwd) {
  const told = (pid) => ['environ', 'cmdline'].map((part) => orNothing(() => readFileSync(`/proc/${pid}/${part}`)));
  return readdirSync('/proc').filter(
    (pid) =>
      /^\d+$/.test(pid) &&
      (told(pid).join().includes(temp) || orNothing(() => readlinkSync(`/proc/${pid}/cwd`)) === cwd),
  );
}

/** The addresses on which these processes listen, as the kernel writes them. */
function listenersOf(pids) {
  const sockets = pids.flatMap((pid) =>
    [...orNothing(() => readdirSync(`/proc/${pid}/fd`))].map((fd) =>
      orNothing(() => readlinkSync(`/proc/${pid}/fd/${fd}`)),
    ),
  );
  return ['tcp', 'tcp6']
    .flatMap((table) => orNothing(() => readFileSync(`/proc/net/${table}`, 'utf8')).split('\n'))
    .map((line) => line.trim().split(/\s+/))
    .filter((fields) => fields[3] === '0A' && sockets.includes(`socket:[${fields[9]}]`))
    .map((fields) => fields[1].split(':')[0]);
}

for (const signal of ['SIGINT', 'SIGKILL']) {
  test(`browsers listen on loopback only, and nothing of them outlives ${signal}`, async () => {
    const steps = [{ browser: `${site}/wait`, do: [{ wait: '#never' }], patience: '4m' }];
    const cwd = project({ 'acceptance.yml': { scenarios: [{ id: 'waits', matrix: { browser: BROWSERS }, steps }] } });
    arrived = 0;
    const { child, temp, done } = start(['run', '--workers', '3'], { cwd, temp: shortTemp() });
    try {
      await eventually(() => arrived >= 3);
      const addresses = listenersOf(processesOf(temp, cwd));
      assert.ok(addresses.length >= 3);
      for (const address of addresses) assert.match(address, /^(0100007F|0{24}01000000)$/);
    } finally {
      child.kill(signal);
    }
    await done;
    await eventually(() => processesOf(temp, cwd).length === 0);
    assert.deepEqual(readdirSync(temp), []);
  });
}

test('a driver that will not start is named with what it said', async () => {
  const bin = scratch('bin');
  writeFileSync(join(bin, 'chromedriver'), '#!/bin/sh\necho wrong version; exit 1', { mode: 0o755 });
  const cwd = project({ 'acceptance.yml': { scenarios: [{ id: 'one', steps: [{ browser: `${site}/` }] }] } });
  const run = await acceptance(['run'], { cwd, env: { PATH: `${bin}:${process.env.PATH}` }, temp: shortTemp() });
  assert.equal(run.code, 3, run.output);
  assert.match(run.output, /chromium did not start[\s\S]*wrong version/);
  assert.deepEqual(readdirSync(run.temp), []);
});

test('a missing browser is named, the others still report, and the evidence is incomplete', async () => {
  const bin = scratch('bin');
  for (const program of ['WebKitWebDriver', 'Xvfb', 'git']) {
    symlinkSync(execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim(), join(bin, program));
  }
  const trace = { transitions: [{ tick: 0, type: 'read', id: null, state: '${{ steps.page.text }}' }] };
  const steps = [{ id: 'page', browser: `${site}/` }, { trace }];
  const cwd = project({
    'acceptance.yml': { scenarios: [{ id: 'both', matrix: { browser: ['webkit', 'firefox'] }, steps }] },
  });
  const run = await acceptance(['run'], { cwd, env: { PATH: bin }, temp: shortTemp() });

  assert.equal(run.code, 3, run.output);
  assert.match(run.output, /firefox is not installed[\s\S]*apt-get install firefox-esr/);
  assert.deepEqual(run.scenario('both').codes, ['INVALID_SCENARIO_INCOMPLETE']);
  const { reports } = JSON.parse(readFileSync(join(cwd, '.acceptance/scenario-report.json'), 'utf8'));
  assert.deepEqual(
    reports.map(({ browser, transitions }) => [browser, transitions[0].state]),
    [['webkit', 'Here']],
  );
  assert.deepEqual(readdirSync(run.temp), []);
  await eventually(() => processesOf(run.temp, cwd).length === 0);
});
