// Reports at scale: `npm run bench -- report [SCENARIOS]`. Every scenario fails and has 20 log lines, the worst case.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { judge } from '../src/gate/judge.ts';
import { collect } from '../src/report/collect.ts';
import { combineReports } from '../src/report/combine.ts';
import { REPORT_FILES, writeAtomically, writeReport } from '../src/report/write.ts';
import { launchChromium } from '../test/fixtures/report/chromium.ts';
import { cascade, report, SHA, suite } from '../test/fixtures/report/samples.ts';
import { scratch } from '../test/support/act/scratch.ts';
import { repeat, row, show, timed } from './support/measure.ts';

const SHARDS = 20;
const count = Number(process.argv[2] ?? 5000);
const folder = scratch('reports');
const [parts, out] = [join(folder, 'parts'), join(folder, 'out')];

const scenarios = Array.from({ length: count }, (_, index) => {
  const scenario = cascade(`S-${index}`);
  const lines = Array.from({ length: 18 }, (_, at) => ({
    at,
    kind: 'log',
    service: 'app',
    text: `GET /${index}/${at} 200`,
  }));
  return { ...scenario, covers: [`R-${index % 500}`], timeline: [...lines, ...scenario.timeline] };
});
const declared = scenarios.map(({ id }) => id);
const time = async (label, work) => show(label, (await repeat(() => timed(work))).ms, 'ms');

await row(`Reports of ${count} failed scenarios`, async () => {
  for (let index = 1; index <= SHARDS; index++) {
    const own = scenarios.filter((_, at) => at % SHARDS === index - 1);
    const part = report(own, { suites: [suite({ declared, shard: { index, total: SHARDS } })] });
    await writeAtomically(join(parts, `${index}/report.json`), JSON.stringify(part));
  }
  await time('write all four files', () => writeReport(report(scenarios), out));
  await time(`merge ${SHARDS} shards and write`, () => combineReports({ reports: [parts] }, out));
  await time(`gate on ${SHARDS} shards`, async () => judge(await collect({ reports: [parts] }), { sha: SHA }));

  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const painted = () => page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
    const address = String(pathToFileURL(join(out, 'report.html')));
    await time('open report.html in Chromium', () => page.goto(address).then(painted));
    let searches = 0;
    await time('filter it', () => page.getByRole('searchbox').fill(`s-${++searches}`).then(painted));
  } finally {
    await browser.close();
  }
  for (const file of REPORT_FILES) show(file, [statSync(join(out, file)).size / 1e6], 'mb');
});
