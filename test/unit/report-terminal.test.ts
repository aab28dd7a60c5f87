import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { widthOf } from '../../src/report/layout.ts';
import { createProgress, inert, wantsColor } from '../../src/report/progress.ts';
import { drawProblem, drawScenario, drawSummary } from '../../src/report/terminal.ts';
import { assertGolden } from '../fixtures/report/files.ts';
import { cascade, everyStatus, HOSTILE, report, reportOf, scenario } from '../fixtures/report/samples.ts';

const PLAIN = { color: false };

function whole(run, look) {
  return `${[...run.scenarios.map((each) => drawScenario(each, look)), drawSummary(run, '.acceptance', look)].join('\n')}\n`;
}

function at(line, marked, message = 'here') {
  const place = { file: 'a.yml', line: 10, column: line.indexOf(marked) + 1, length: marked.length };
  return { message, place: { ...place, source: ['steps:', line] } };
}

/** The lines that GitHub's runner would take for commands. Its comparison skips invisible characters. */
function commandsIn(text) {
  return text
    .split(/\r\n?|\n/)
    .map((line) => line.replaceAll('\u200b', '').replaceAll('\0', '').replaceAll('\u0085', ' '))
    .filter((line) => line.trimStart().startsWith('::') || line.includes('##['));
}

function fakeStream(more = {}) {
  const stream = { text: '', write: (text) => (stream.text += text), ...more };
  return stream;
}

/** What is left on a terminal that obeys "up N lines and erase below". */
function screenOf(text) {
  let lines = [];
  for (const [index, part] of text
    .replaceAll('\x1b', '␛')
    .split(/␛\[(\d+)F␛\[J/)
    .entries()) {
    lines = index % 2 ? lines.slice(0, -Number(part)) : [...lines, ...part.split('\n').slice(0, -1)];
  }
  return lines;
}

test('a run with every status and every kind of evidence is drawn as pinned', () => {
  assertGolden('run.txt', whole(everyStatus(), PLAIN));
});

test('carets stay under the span after tabs, accents and wide characters, and on long lines', () => {
  const problems = [
    at('\t- http:\tGET /x', 'GET'),
    at('  name: cafe\u0301 Zoë typo', 'typo'),
    at('  名前: 任務 👩‍🚀 地図 end\r', '地図'),
    at(`  sql: ${'a'.repeat(5000)} typo ${'b'.repeat(5000)}`, 'typo'),
    at('  expect: 1', '1', 'first line\nsecond line'),
    { message: 'unexpected end', place: { file: 'a.yml', line: 1, column: 4, length: 0, source: ['a: '] } },
    { message: 'no source', hint: 'A hint.', place: { file: 'a.yml', line: 1, column: 1, length: 1, source: [] } },
  ];
  assertGolden('spans.txt', `${problems.map((problem) => drawProblem(problem, PLAIN)).join('\n\n')}\n`);
});

test('colour adds escapes and changes nothing else', () => {
  const colored = whole(everyStatus(), { color: true });
  const trimmed = (text) => text.replace(/ +$/gm, '');
  assert.ok(colored.includes('\x1b[31m'));
  assert.equal(trimmed(stripVTControlCharacters(colored)), trimmed(whole(everyStatus(), PLAIN)));
});

test('a long table keeps the rows that show the problem', () => {
  const rows = Array.from({ length: 500 }, (_, index) => [`row ${index}`]);
  const evidence = [{ kind: 'table', title: 'Writes', columns: ['Write'], rows, flagged: [499] }];
  assert.match(drawProblem({ message: 'x', evidence }, PLAIN), /✗ row 499\n {2}… 440 more rows$/);
});

test('widths are those of a terminal', () => {
  const texts = ['任務', '👩‍🚀', '🇩🇪', '❤️', 'e\u0301', 'ｱｲ', '\u200b', 'किताब'];
  assert.deepEqual(texts.map(widthOf), [4, 2, 2, 2, 1, 2, 0, 5]);
});

test('a long run names its failures again at the end', () => {
  const scenarios = [cascade(), ...Array.from({ length: 30 }, (_, index) => scenario(`S-${index}`))];
  assert.match(drawSummary(report(scenarios), '.', PLAIN), /^✗ RES-01 .*\n\n1 of 31 scenarios failed in/);
});

test('a run of nothing does not read as a pass', () => {
  assert.match(drawSummary(report([]), '.', PLAIN), /^No scenario ran/);
});

test('no string of a report reaches a terminal as a control character or a runner as a command', () => {
  const stream = fakeStream();
  const progress = createProgress(stream, { CI: 'true' });
  const hostile = reportOf(HOSTILE);
  progress.status(HOSTILE);
  for (const each of hostile.scenarios) progress.finished(each);
  progress.print(drawSummary(hostile, HOSTILE, PLAIN));
  assert.match(stream.text, /: :error::x ## \[error\]y/);
  assert.deepEqual(commandsIn(stream.text), []);
  assert.doesNotMatch(stream.text, /[^\P{Cc}\n]|\u202e/u);
});

test('inert leaves no command in any text, and only adds spaces', () => {
  const pieces = fc.constantFrom(
    ':',
    '::',
    '#',
    '##',
    '[',
    ' ',
    '\t',
    '\r',
    '\n',
    '\u00a0',
    '\u0085',
    '\u200b',
    '\0',
    'a',
  );
  const holds = (parts) => {
    const text = parts.join('');
    assert.deepEqual(commandsIn(inert(text)), []);
    assert.equal(inert(text).replaceAll(' ', ''), text.replaceAll(' ', ''));
  };
  fc.assert(fc.property(fc.array(pieces), holds), { seed: 1, numRuns: 5000 });
  assert.equal(inert('select 1::int # [a]'), 'select 1::int # [a]');
});

test('on a terminal, running scenarios are redrawn within its size and leave nothing behind', () => {
  const stream = fakeStream({ isTTY: true, columns: 40, rows: 4 });
  const progress = createProgress(stream, { NO_COLOR: '1' });
  progress.status('Starting the stack');
  assert.match(screenOf(stream.text).join('\n'), /^. Starting the stack \S+$/);
  for (const id of ['A', 'B', 'C']) progress.started(id, 'a long name '.repeat(20));
  assert.deepEqual(
    screenOf(stream.text).map((line) => [line[2], line.length < 40]),
    [
      ['A', true],
      ['B', true],
    ],
  );
  progress.finished(scenario('A'));
  progress.print('said');
  progress.close();
  assert.deepEqual(screenOf(stream.text), [drawScenario(scenario('A'), PLAIN), 'said']);
});

test('in CI, lines are only added, even on a terminal', () => {
  const stream = fakeStream({ isTTY: true });
  const progress = createProgress(stream, { CI: 'true', NO_COLOR: '1' });
  progress.status('Starting the stack');
  progress.status('Starting the stack');
  progress.started('RES-01');
  progress.finished(cascade());
  progress.close();
  assert.equal(stream.text, `Starting the stack\n${drawScenario(cascade(), PLAIN)}\n`);
});

test('NO_COLOR and FORCE_COLOR are honoured', () => {
  const cases = [
    [true, {}, true],
    [false, {}, false],
    [true, { NO_COLOR: '1' }, false],
    [true, { NO_COLOR: '' }, true],
    [true, { TERM: 'dumb' }, false],
    [false, { FORCE_COLOR: '1' }, true],
    [true, { FORCE_COLOR: '0' }, false],
  ];
  for (const [isTTY, env, color] of cases)
    assert.equal(wantsColor(fakeStream({ isTTY }), env), color, JSON.stringify(env));
});

test('a long log line is cut', () => {
  const evidence = [{ kind: 'log', title: 'app', lines: ['x'.repeat(5000)] }];
  assert.match(drawProblem({ message: 'down', evidence }, PLAIN), /app │ x{299}…$/m);
});
