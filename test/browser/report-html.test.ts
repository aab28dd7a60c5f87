import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { writeReport } from '../../src/report/write.ts';
import { launchChromium } from '../fixtures/report/chromium.ts';
import { folderWith } from '../fixtures/report/files.ts';
import { cascade, everyStatus, HOSTILE, PNG, report, reportOf, scenario, step } from '../fixtures/report/samples.ts';

let browser: Browser;
before(async () => {
  browser = await launchChromium();
});
after(() => browser?.close());

/** Opens a report with nothing beside it. Any error on the page, or any request that it makes, fails the test. */
async function open(t, run, { hash = '', ...options } = {}) {
  const folder = folderWith(t, { 'screenshots/page.png': PNG });
  await writeReport(run, folder);
  rmSync(join(folder, 'screenshots'), { recursive: true });
  const page = await browser.newPage(options);
  const trouble = [];
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('console', (message) => trouble.push(message.text()));
  page.on('request', (request) => /^data:|report\.html/.test(request.url()) || trouble.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(pathToFileURL(join(folder, 'report.html')) + hash);
  return page;
}

const texts = (page, selector) => page.locator(selector).allTextContents();
const ids = (page) => texts(page, '.title > b');
const focused = (page) => page.evaluate(() => document.activeElement.textContent.slice(0, 80));
const fitsWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

test('failures come first and open, with their place and every kind of evidence', async (t) => {
  const page = await open(t, everyStatus());
  assert.deepEqual(await texts(page, 'h1'), ['3 of 5 scenarios failed']);
  assert.deepEqual(await ids(page), ['RES-01', 'ATOM-1', 'WEB-1', 'RES-09', 'RES-03']);
  assert.deepEqual(await texts(page, '.message'), [
    'db exited with code 1',
    'expected 0, got 3',
    'atomicity found 1 flaw',
    '1 of 15 runs failed',
  ]);
  assert.deepEqual(await texts(page, 'mark'), ['value: 0']);
  assert.deepEqual(await texts(page, '.removed, .added'), ['- name=Zoë', '+ name=任務']);
  assert.deepEqual(await texts(page, '.flagged td:last-child'), ['partly changed']);
  assert.equal(await page.getByAltText('The page').evaluate((image) => image.naturalWidth), 1);
  assert.equal(await page.locator('.grid .icon').count(), 15);
  assert.match(await page.locator('.grid .failed').getAttribute('aria-label'), /^browser=firefox, run 3: failed/);
});

test('the timeline puts log lines under the step that they fell in, and a fault across its steps', async (t) => {
  const page = await open(t, report([cascade()]));
  const labels = (await texts(page, '.row .label')).map((text) => text.split(' ')[0]);
  assert.deepEqual(labels, ['sql-file', 'fault', 'fault', 'http', 'missions', 'missions', 'sql', 'healed', 'logs']);
  const selectors = ['.fault .bar', '.step:has-text("DELETE") .bar', '.log:has-text("Unhandled") .tick'];
  const [fault, request, line] = await Promise.all(selectors.map((selector) => page.locator(selector).boundingBox()));
  const holds = (outer, inner) => outer.x < inner.x && inner.x + inner.width < outer.x + outer.width;
  assert.deepEqual([holds(fault, request), holds(request, line)], [true, true]);
});

test('a long stretch of log lines is folded, and none is lost', async (t) => {
  const timeline = Array.from({ length: 50 }, (_, at) => ({ at, kind: 'log', service: 'app', text: `line ${at}` }));
  const page = await open(t, report([scenario('A', { timeline, steps: [step('restart', 'app', 0, 60)] })]));
  await page.getByRole('button', { name: 'Show 44 earlier lines' }).click();
  assert.deepEqual(
    await texts(page, '.log .label'),
    timeline.map(({ text }) => `app ${text}`),
  );
});

test('a keyboard alone filters, opens a scenario and goes from a requirement to its scenario', async (t) => {
  const page = await open(t, everyStatus());
  await page.keyboard.press('/');
  await page.keyboard.type('second START');
  assert.deepEqual(await ids(page), ['RES-03']);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.getByText('covers AC-2').waitFor();

  await page.getByRole('link', { name: 'Requirements' }).press('Enter');
  await page.locator('.requirements').waitFor();
  assert.deepEqual(await texts(page, '.requirements tbody tr'), ['AC-3.3RES-01ATOM-1', 'AC-10RES-01', 'AC-2RES-03']);
  await page.getByRole('link', { name: 'ATOM-1' }).press('Enter');
  await page.getByText('PARTIAL_WRITE').waitFor();
  assert.match(await focused(page), /^ATOM-1/);
  await page.keyboard.press('j');
  assert.match(await focused(page), /^WEB-1/);
  await page.getByRole('button', { name: '1 flaky' }).press('Space');
  assert.deepEqual(await ids(page), ['WEB-1']);
});

test('it follows the dark setting, can be switched, and fits a phone', async (t) => {
  const page = await open(t, everyStatus(), { colorScheme: 'dark', viewport: { width: 320, height: 640 } });
  const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  assert.ok((await red()) < 40);
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  assert.ok((await red()) > 220);
  assert.equal(await fitsWidth(page), true);
});

test('hostile text stays text in every view', async (t) => {
  const page = await open(t, reportOf(HOSTILE + 'x'.repeat(300)), { viewport: { width: 390, height: 800 } });
  for (const name of ['Scenarios', 'Requirements', 'Suites']) {
    await page.locator('nav').getByText(name).click();
    await page.locator('[aria-current="true"]', { hasText: name }).waitFor();
    assert.match(await page.locator('nav + div').innerText(), /<script>globalThis.hacked=1<\/script>/);
    assert.deepEqual(await page.evaluate(() => [globalThis.hacked, document.scripts.length, document.images.length]), [
      undefined,
      2,
      0,
    ]);
    assert.ok(await fitsWidth(page), name);
  }
});

test('of 5,000 scenarios only a page is drawn, and any of them can be reached', async (t) => {
  const run = report(Array.from({ length: 5000 }, (_, index) => cascade(`S-${index}`)));
  const page = await open(t, run, { hash: '#scenario-4321' });
  assert.match(await focused(page), /^S-4321/);
  assert.ok((await page.locator('*').count()) < 2000);
  await page.getByRole('button', { name: 'Show more (4,900 left)' }).click();
  assert.equal((await ids(page)).length, 200);
  await page.getByRole('searchbox').fill('s-4999');
  assert.deepEqual(await ids(page), ['S-4999']);
});
