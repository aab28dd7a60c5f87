import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { promisify } from 'node:util';
import { testScenarios } from '../support/cli.ts';
import { BROWSERS, serve } from './site.ts';

const FORM = `
  <form action="/done">
    <input id="name" name="name" value="old">
    <select id="size" name="size"><option value="s">Small<option value="l">Large</select>
    <button hidden>Unlock</button>
    <button id="unlock" type="button" disabled onclick="if (confirm('Sure?')) lock.remove()"><b>Unlock</b></button>
    <p id="lock">Locked</p>
  </form>
  <div id="cover" style="position: fixed; inset: 0"></div>
  <script>setTimeout(() => { unlock.disabled = false; setTimeout(() => cover.remove(), 100); }, 100)</script>`;

/** Lists what an earlier visit has left, then leaves all of it again. */
const STORE = `(async () => {
  const found = Object.entries({
    cookie: (await (await fetch('/deep/cookie')).text()) !== 'none',
    localStorage: localStorage.length,
    sessionStorage: sessionStorage.length,
    indexedDB: (await indexedDB.databases()).length,
    caches: (await caches.keys()).length,
    serviceWorker: (await navigator.serviceWorker.getRegistrations()).length,
    httpCache: (await (await fetch('/cached')).text()) !== document.body.innerText,
    name: window.name,
  }).flatMap(([kind, left]) => (left ? kind : []));
  localStorage.a = sessionStorage.a = window.name = 'left';
  await new Promise((done) => { indexedDB.open('left').onsuccess = done; });
  await caches.open('left');
  await navigator.serviceWorker.register('/worker.js');
  await navigator.serviceWorker.ready;
  return found;
})()`;
const STORED = [
  'cookie',
  'localStorage',
  'sessionStorage',
  'indexedDB',
  'caches',
  'serviceWorker',
  'httpCache',
  'name',
];
// An automated WebKit caches no fetched reply to begin with.
const WITHOUT_CACHE = STORED.filter((kind) => kind !== 'httpCache');

let visit = 0;
const crowdedVisits = { '/crowded?a': 0, '/crowded?b': 0 };
const churning = {};

/** Adds and removes a network of this test's own, until the page has been opened again. */
async function churn(page) {
  const network = `acceptance-test-${randomUUID()}`;
  for (let round = 0; crowdedVisits[page] === 1 && round < 20; round++) {
    await promisify(execFile)('docker', ['network', 'create', network]);
    await promisify(execFile)('docker', ['network', 'rm', network]);
  }
}
after(() => Promise.all(Object.values(churning)));

const routes = {
  '/form': FORM,
  '/done': (request) => `<h1 id="done">${new URL(request.url, 'http://site').searchParams.get('name').length}</h1>`,
  '/store': () => String(++visit),
  '/deep/cookie': (request, response) => {
    response.setHeader('set-cookie', 'left=1; HttpOnly; Path=/deep; Max-Age=999');
    return request.headers.cookie ?? 'none';
  },
  '/cached': (_, response) => void response.setHeader('cache-control', 'max-age=999').end(String(visit)),
  '/worker.js': (_, response) => void response.setHeader('content-type', 'text/javascript').end(''),
  '/plain': '<h1>Plain</h1>',
  '/hang-up': (request) => void request.socket.destroy(),
  // On the first visit the requests get no reply, so only a dropped one can end the wait.
  '/crowded': ({ url }) =>
    `<script>window.loaded = Promise.all([...Array(${crowdedVisits[url]++ ? 0 : 12}).keys()].map((n) => fetch('/held?' + n)))</script>`,
  '/held': ({ headers }) => {
    const page = headers.referer.slice(site.length);
    churning[page] ??= churn(page);
  },
};
const [site, other] = [await serve(routes), await serve(routes)];
const matrix = { browser: BROWSERS };
const plain = `${site}/plain`;

function failsEverywhereWithPicture(pattern) {
  return (scenario, { cwd }) => {
    for (const { message } of scenario.runs ?? [scenario.failure]) assert.match(message, pattern);
    const { path } = scenario.failure.evidence.find(({ kind }) => kind === 'image');
    assert.equal(readFileSync(join(cwd, '.acceptance', path), 'latin1').slice(1, 4), 'PNG');
    assert.ok(readdirSync(join(cwd, '.acceptance/attachments')).length >= (scenario.runs?.length ?? 1));
  };
}

testScenarios(
  {},
  {
    'fills in a form and follows it to the next page': {
      matrix,
      steps: [
        {
          browser: `${site}/form`,
          do: [
            { click: 'text=Unlock' },
            { gone: '#lock' },
            { select: 'Large', in: '#size' },
            { type: `Zoë "<b>'`, into: 'xpath=//input' },
          ],
          read: '#name',
          expect: { text: `Zoë "<b>'` },
        },
        {
          browser: 'current',
          do: [{ click: '#name' }, { press: 'Enter' }, { wait: '#done' }],
          expect: { text: '9', url: { $matches: '/done\\?name=Zo%C3%AB.*&size=l$' } },
        },
      ],
    },
    'runs in the engine that is named, at one size, and keeps odd values': {
      matrix,
      steps: [
        {
          browser: plain,
          args: { text: `');throw 1//` },
          do: [{ evaluate: 'setTimeout(() => { window.late = { ready: 1 }; }, 50);' }, { until: 'window.late.ready' }],
          evaluate: `Promise.resolve([
            /Chrome/.test(navigator.userAgent) ? 'chromium' : /Firefox/.test(navigator.userAgent) ? 'firefox' : 'webkit',
            innerWidth, innerHeight, 0 / 0, -1 / 0, args.text])`,
          expect: { value: ['${{ matrix.browser }}', 1280, 720, 'NaN', '-Infinity', `');throw 1//`] },
        },
      ],
    },
    'starts each run with nothing stored, for any origin': {
      matrix,
      repeat: 2,
      steps: [
        { browser: `${site}/store`, evaluate: STORE, expect: { value: [] } },
        { browser: `${site}/store`, evaluate: STORE, expect: { value: { $in: [STORED, WITHOUT_CACHE] } } },
        { browser: `${other}/store`, evaluate: STORE, expect: { value: { $not: { $contains: 'localStorage' } } } },
      ],
    },
    'says what it waited for': {
      matrix,
      steps: [{ browser: plain }, { browser: 'current', do: [{ click: '#absent' }], patience: '200ms' }],
      fails: /waited/,
      check: failsEverywhereWithPicture(/^waited 0.2s for #absent to be clickable/),
    },
    'attaches a screenshot when an expectation fails': {
      matrix,
      steps: [{ browser: plain, read: 'h1', expect: { text: 'Fancy' } }],
      fails: /Fancy/,
      check: failsEverywhereWithPicture(/expected "Fancy", got "Plain"/),
    },
    'fails when the page does not load': {
      matrix,
      steps: [{ browser: `${site}/hang-up` }],
      fails: /did not load/,
      check: ({ runs }) => runs.map(({ message }) => assert.match(message, /did not load/)),
    },
    'fails when the expression throws': {
      matrix,
      steps: [{ browser: plain, evaluate: 'Promise.reject(new RangeError("too far"))' }],
      fails: /too far/,
      check: failsEverywhereWithPicture(/^the page threw RangeError: too far$/),
    },
    'fails on a status of 400 or more': { steps: [{ browser: `${site}/nowhere` }], fails: /nowhere answered 404/ },
    'accepts a status that is expected': { steps: [{ browser: `${site}/nowhere`, expect: { status: 404 } }] },
    'names a selector that is not one': { steps: [{ browser: plain, read: 'h1[' }], fails: /not a valid selector/ },
    'needs a page before `current`': { steps: [{ browser: 'current' }], fails: /No page is open yet/ },
    'gives up on a page that hangs': {
      steps: [{ browser: plain }, { browser: 'current', evaluate: 'new Promise(() => {})', patience: '200ms' }],
      fails: /waited 0.2s for the expression to finish/,
    },
    'has a working browser after that': { steps: [{ browser: plain, expect: { text: 'Plain' } }] },
    'makes a run again when a network change has cost Chromium its requests': {
      steps: [{ browser: `${site}/crowded?a`, evaluate: 'window.loaded', patience: '2m' }],
      check: () => assert.ok(crowdedVisits['/crowded?a'] > 1),
    },
    'does so without using up its patience first': {
      steps: [{ browser: `${site}/crowded?b`, do: [{ until: 'window.loaded' }], patience: '1h', timeout: '2m' }],
      check: () => assert.ok(crowdedVisits['/crowded?b'] > 1),
    },
  },
);
