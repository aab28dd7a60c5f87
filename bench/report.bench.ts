// Reports at scale: `npm run bench -- report [SCENARIOS]`. Every scenario fails and has 20 log lines, the worst case.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { judge } from '../src/gate/judge.ts';
import { collect } from '../src/report/collect.ts';
import { combineReports } from '../src/report/combine.ts';
import { REPORT_FILES, writeAtomically, writeReport } from '../src/report/write.ts';
import { launchChromium } from '../test/fixtures/report/chromium.ts';
import { cascade, report, SHA, suite } from '../test/fixtures/report/samples.ts';

const SHARDS = 20;
const count = Number(process.argv[2] ?? 5000);
const folder = mkdtempSync(join(tmpdir(), 'acceptance-bench-'));
const [parts, out] = [join(folder, 'parts'), join(folder, 'out')];

function show(name, value) {
  console.log(`${name.padEnd(36)}${value.padStart(10)}`);
}

async function time(name, work) {
  const times = [];
  for (let round = 0; round < 5; round++) {
    const start = performance.now();
    await work(round);
    times.push(performance.now() - start);
  }
  show(name, `${Math.round(times.sort((a, b) => a - b)[2])} ms`);
}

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
const browser = await launchChromium();
try {
  for (let index = 1; index <= SHARDS; index++) {
    const own = scenarios.filter((_, at) => at % SHARDS === index - 1);
    const part = report(own, { suites: [suite({ declared, shard: { index, total: SHARDS } })] });
    await writeAtomically(join(parts, `${index}/report.json`), JSON.stringify(part));
  }
  console.log(`${count} scenarios, median of 5, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  await time('write all four files', () => writeReport(report(scenarios), out));
  await time(`merge ${SHARDS} shards and write`, () => combineReports({ reports: [parts] }, out));
  await time(`gate on ${SHARDS} shards`, async () => judge(await collect({ reports: [parts] }), { sha: SHA }));

  const page = await browser.newPage();
  const painted = () => page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
  await time('open report.html in Chromium', () =>
    page.goto(String(pathToFileURL(join(out, 'report.html')))).then(painted),
  );
  await time('filter it', (round) =>
    page
      .getByRole('searchbox')
      .fill(`s-${round + 1}`)
      .then(painted),
  );
  for (const file of REPORT_FILES) show(file, `${(statSync(join(out, file)).size / 2 ** 20).toFixed(2)} MiB`);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
