import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { annotationsOf } from '../../src/report/annotations.ts';
import { drawJunit } from '../../src/report/junit.ts';
import { fenced, inline } from '../../src/report/markdown.ts';
import { readReport } from '../../src/report/read.ts';
import { drawMarkdown } from '../../src/report/summary.ts';
import { writeError, writeReport } from '../../src/report/write.ts';
import { assertGolden, folderWith } from '../fixtures/report/files.ts';
import { cascade, everyStatus, HOSTILE, report, reportOf, scenario, step } from '../fixtures/report/samples.ts';

const NOT_IN_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;

function parsed(xml) {
  assert.equal(XMLValidator.validate(xml), true);
  assert.doesNotMatch(xml, NOT_IN_XML);
  return new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' }).parse(xml).testsuites;
}

function failures(count, name = 'A failed cascade') {
  return report(
    Array.from({ length: count }, (_, index) => ({ ...cascade(`S-${index}`), name, covers: [`R-${index}`] })),
  );
}

test('junit.xml and summary.md are drawn as pinned', () => {
  assertGolden('junit.xml', drawJunit(everyStatus()));
  assertGolden('summary.md.txt', drawMarkdown(everyStatus()));
  assertGolden('summary-passed.md.txt', drawMarkdown(report([scenario('A', { name: 'It works', covers: ['AC-1'] })])));
});

test('junit.xml is well-formed whatever the strings hold', () => {
  const unit = fc.oneof(
    fc.constantFrom(...HOSTILE),
    fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code)),
  );
  const holds = (text) => assert.equal(parsed(drawJunit(reportOf(text))).tests, '4');
  fc.assert(fc.property(fc.string({ unit }), holds), { seed: 1, numRuns: 60, examples: [[HOSTILE]] });
});

test("JUnit's readers come to our verdict on a pinned flaw, an empty run and a skipped one", () => {
  const cases = [{ name: 'GET /a', status: 'failed', ms: 1, message: '500' }];
  const counts = (scenarios) => {
    const { tests, failures, errors } = parsed(drawJunit(report(scenarios)));
    return [tests, failures, errors].join();
  };
  assert.equal(counts([scenario('A', { steps: [step('bruno', 'api', 0, 1, { cases })] })]), '2,0,0');
  assert.equal(
    counts([scenario('A', { status: 'failed', steps: [step('bruno', 'api', 0, 1, { cases, status: 'failed' })] })]),
    '2,2,0',
  );
  assert.equal(counts([]), '1,0,1');
  assert.equal(counts([scenario('A', { status: 'skipped' })]), '2,0,1');
});

test('text in Markdown makes no markup, link, mention or table cell', () => {
  assert.equal(inline('a|b *c* [d](e) <f> `g` \\'), 'a\\|b \\*c\\* \\[d\\](e) &lt;f&gt; \\`g\\` \\\\');
  assert.equal(inline('- item'), '\\- item');
  assert.equal(inline('1. item'), '1\\. item');
  assert.equal(fenced('a\n`````\nb'), '``````text\na\n`````\nb\n``````');
  const page = drawMarkdown(reportOf(HOSTILE));
  const prose = page.replace(/^(`{3,})text\n[\s\S]*?\n\1$/gm, '').replace(/<\/?(details|summary)( open)?>/g, '');
  assert.match(prose, /octocat/);
  assert.doesNotMatch(prose, /<|(?<!\\)[[`*~$]|@\w|(?<!&)#\d|:\/\/|www\.|:smile:|^# /m);
  for (const table of prose.match(/(^\|.*\n)+/gm)) {
    const widths = table
      .trim()
      .split('\n')
      .map((row) => row.split(/(?<!\\)\|/).length);
    assert.deepEqual([...new Set(widths)], [5]);
  }
});

test('a summary of 5,000 failures fits in 1 MiB and accounts for every one', () => {
  for (const name of ['A failed cascade', '任務<>'.repeat(100)]) {
    const page = drawMarkdown(failures(5000, name));
    assert.ok(Buffer.byteLength(page) < 1024 * 1024);
    assert.match(page, /^## ❌ 5,000 of 5,000 scenarios failed/);
    const shown = page.match(/^(### ❌|\| ❌ \|) S-\d+/gm).length;
    const leftOut = Number(/Left out to fit this page: ([\d,]+) failures/.exec(page)?.[1].replace(',', '') ?? 0);
    assert.ok(shown > 400);
    assert.equal(shown + leftOut, 5000);
  }
});

test('a summary keeps to any limit and still draws the first failure', () => {
  const runs = [failures(300), reportOf(HOSTILE.repeat(200))];
  const holds = (maxBytes, run) => {
    const page = drawMarkdown(run, { maxBytes });
    assert.ok(Buffer.byteLength(page) <= maxBytes);
    assert.ok(maxBytes < 60_000 || page.includes('```text'));
  };
  fc.assert(fc.property(fc.integer({ min: 4000, max: 90_000 }), fc.constantFrom(...runs), holds), {
    seed: 1,
    numRuns: 20,
  });
});

test('annotations point at the failing line, and the last one counts what does not fit', () => {
  const annotations = annotationsOf(failures(25));
  assert.deepEqual(annotations[0], {
    title: 'S-0 A failed cascade',
    message: 'expected 0, got 3',
    place: cascade().failure.place,
  });
  assert.deepEqual([annotations.length, annotations.at(-1).title], [10, '16 more failures']);
  assert.equal(annotationsOf(failures(10)).at(-1).title, 'S-9 A failed cascade');
});

test('a written report reads back the same, with nothing else left in its folder', async (t) => {
  const out = join(folderWith(t), 'new');
  await writeReport(everyStatus(), out);
  assert.deepEqual(readdirSync(out).sort(), ['junit.xml', 'report.html', 'report.json', 'summary.md']);
  assert.deepEqual(readReport(join(out, 'report.json')), everyStatus());
});

test("when a file cannot be written, the cause is named and no earlier run's verdict remains", async (t) => {
  const out = folderWith(t, { file: '', 'summary.md': 'passed' });
  await assert.rejects(writeReport(everyStatus(), join(out, 'file')), /a file is where its folder should be/);
  mkdirSync(join(out, 'junit.xml'));
  await assert.rejects(writeReport(everyStatus(), out), /junit\.xml cannot be written/);
  assert.deepEqual(readdirSync(out).sort(), ['file', 'junit.xml', 'report.json']);
  const full = writeError('report.json', Object.assign(new Error('write'), { code: 'ENOSPC' }));
  assert.deepEqual([full.message, full.exitCode], ['report.json cannot be written: the disk is full', 3]);
});

test('a report that cannot be read is refused with the cause', (t) => {
  const path = join(folderWith(t), 'report.json');
  const text = JSON.stringify(everyStatus(), null, 2);
  assert.throws(() => readReport(path), /does not exist/);
  const cases = [
    ['', /is empty/],
    [text.slice(0, 200), /is not JSON, or was cut short/],
    ['[]', /is not a report of acceptance/],
    [text.replace('"version": 1', '"version": 2'), /is a version 2 report/],
    [text.replace('"status": "passed"', '"status": "ok"'), /scenarios\[0\]\.status/],
    [Buffer.from(`\ufeff${text}`, 'utf16le'), /is not UTF-8/],
  ];
  for (const [content, message] of cases) {
    writeFileSync(path, content);
    assert.throws(() => readReport(path), { message, exitCode: 2 });
  }
  writeFileSync(path, `\ufeff${text.replaceAll('\n', '\r\n')}`);
  assert.deepEqual(readReport(path), everyStatus());
});
