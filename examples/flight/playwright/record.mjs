import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';

const byKey = ([a], [b]) => (a < b ? -1 : 1);
const sorted = (_, it) => (it?.constructor === Object ? Object.fromEntries(Object.entries(it).sort(byKey)) : it);
const digest = (inputs) => createHash('sha256').update(JSON.stringify(inputs, sorted)).digest('hex');
const buildSha = execSync('git rev-parse HEAD').toString().trim();

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const reports = [];
for (const { expectedOutcome, expectedTerminalState, ...scenario } of JSON.parse(readFileSync('scenarios.json'))) {
  const inputDigest = digest({ scenario, files: {} });
  for (const repetition of [1, 2]) {
    const page = await browser.newPage();
    await page.goto(process.env.APP_URL);
    await page.waitForFunction(() => window.flight);
    await page.evaluate((config) => window.flight.launch(config), scenario);
    await page.getByRole('button', { name: scenario.selectedAction }).click();
    await page.waitForFunction(() => window.flight.isSettled());
    const trace = await page.evaluate(() => window.flight.trace());
    reports.push({ scenarioId: scenario.scenarioId, browser: 'chromium', buildSha, inputDigest, repetition, ...trace });
    await page.close();
  }
}
await browser.close();
mkdirSync('results', { recursive: true });
writeFileSync('results/chromium.json', JSON.stringify({ version: 1, reports }));
