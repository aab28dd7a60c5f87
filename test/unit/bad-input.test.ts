import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { drawProblem } from '../../src/report/terminal.ts';
import { loadSuite } from '../../src/suite/load.ts';
import { problemOf } from '../../src/support/errors.ts';
import { acceptance, project } from '../support/cli.ts';

const load = (text) => loadSuite(`${project({ 'acceptance.yml': text })}/acceptance.yml`);
const steps = (...lines) => `scenarios:\n  - id: a\n    steps:\n${lines.map((line) => `      ${line}\n`).join('')}`;

function refusal(text) {
  try {
    load(text);
  } catch (error) {
    assert.equal(error.exitCode, 2, error.stack);
    return problemOf(error);
  }
  assert.fail('it was accepted');
}

const bomb = [
  'x-0: &a0 [x, x, x, x, x, x, x, x]',
  ...Array.from({ length: 12 }, (_, n) => `x-${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(8)}]`),
];

describe('a suite is refused with the place and the cause', () => {
  /** The suite, what is said, and the text that is marked. */
  const cases = [
    ['', /The suite is empty/],
    ['- a', /must be a map/],
    ['scenarios: []', /"scenarios" must not be empty/, 'scenarios: []'],
    ['stak: {}\nscenarios: []', /Unknown key "stak".*Did you mean "stack"/, 'stak: {}'],
    [`stack: { redy: / }\n${steps('- http: /')}`, /Unknown key "redy".*Did you mean "ready"/, 'redy: /'],
    [`stack: { ready: health }\n${steps('- http: /')}`, /"ready" is neither a path/, 'ready: health'],
    [steps('- htp: GET /'), /Unknown step "htp".*Did you mean "http"/, 'htp: GET /'],
    [steps('- GET /'), /A step must be a map/, 'GET /'],
    [steps('- http: /', '  sql: select 1'), /two verbs/, 'sql: select 1'],
    [steps('- http: /a', '  http: /b'), /"http" is given twice/, 'http'],
    [steps('- http: FETCH /'), /"http" is not a request/, 'http: FETCH /'],
    [steps('- http:'), /"http" must be text, and is empty/],
    [steps('- http: /', '  expct: {}'), /Unknown key "expct".*Did you mean "expect"/, 'expct: {}'],
    [steps('- http: /', '  expect: {}'), /asserts nothing/, 'expect: {}'],
    [steps('- http: /', '  expect: { staus: 200 }'), /has no "staus".*Did you mean "status"/, 'staus: 200'],
    [steps('- http: /', '  expect: { status: { $gre: 1 } }'), /Unknown operator "\$gre"/, '$gre: 1'],
    [steps('- http: /', '  expect: { status: { $in: 1 } }'), /\$in takes a list/, '$in: 1'],
    [
      steps('- race: POST /', '  expect: { codes: { $not: { $contains: RACE_IN_ROW } } }'),
      /no code "RACE_IN_ROW".*Did you mean "RACE_IN_ROWS"/,
      '$contains: RACE_IN_ROW',
    ],
    [steps('- race: POST /', '  expect: { findings: [{ code: { $in: [NO_WRITE] } }] }'), /Did you mean "NO_WRITES"/],
    [steps('- http: /', '  timeout: 10'), /"timeout" is not a duration.*unit/, 'timeout: 10'],
    [steps('- http: /', '  json: 1', '  body: x'), /cannot be sent together/, 'body: x'],
    [steps('- logs: app', '  match: "("'), /not a regular expression/, 'match: "("'],
    [steps('- fault: drop-tabel'), /Did you mean "drop-table"/, 'fault: drop-tabel'],
    [steps('- fault: drop-table'), /"fault" needs "table"/, 'fault: drop-table'],
    [steps('- fault: stop', '  table: t'), /"table" is of no use to the stop fault/, 'table: t'],
    [steps('- heal: nothing'), /No earlier step has the id "nothing"/, 'heal: nothing'],
    [steps('- { id: a, http: / }', '- heal: a'), /is not a fault/],
    [steps('- { id: a, http: / }', '- { id: a, http: / }'), /The id "a" is taken/, 'id: a'],
    [
      steps('- { id: login, http: / }', '- sql: ${{ steps.logn.text }}'),
      /Did you mean "login"/,
      'sql: ${{ steps.logn.text }}',
    ],
    [steps('- { id: a, http: / }', '- sql: ${{ steps.a.body }}'), /The result of "a" has no "body"/],
    [steps('- { id: a, http: /, background: true }', '- sql: ${{ steps.a.text }}'), /still running in the background/],
    [steps('- sql: ${{ matrix.x }}'), /matrix has no "x"/],
    [steps('- sql: ${{ secrets.X }}'), /there is no "secrets".*Choose from/],
    [steps('- sql: ${{ env.A || 1 }}'), /is not a look-up/],
    [steps('- sql: ${{ env.A'), /no closing/],
    [steps('- http: /', '  json: { a: ${{ env.A }} }'), /put (a look-up|it) in quotes/],
    [`${steps('- http: /')}  - { id: a, steps: [http: /] }`, /Another scenario has the id "a"/, 'id: a'],
    ['scenarios:\n\t- id: a', /Indent with spaces/],
    ['scenarios:\n  - id:\u00a0a\n    name: b', /no-break space/],
    ['```yml\na: 1\n```', /Markdown fence/],
    ['a: 1\n---\nb: 1', /more than one document/],
    ['a: *nowhere', /No finished anchor/, '*nowhere'],
    ['a: &a [*a]', /No finished anchor/],
    [bomb.join('\n'), /Aliases expand past the limit/],
    [`a: ${'['.repeat(100)}${']'.repeat(100)}`, /nested deeper than the limit/],
    [`a: ${'['.repeat(50_000)}`, /nested deeper than the limit/],
    [`# ${'x'.repeat(9 << 20)}`, /larger than the limit of 8 MiB/],
    [Buffer.from('\ufeffscenarios: []', 'utf16le'), /is not UTF-8/],
    [Buffer.from('# é', 'latin1'), /is not UTF-8/],
  ];
  for (const [text, said, marked] of cases) {
    test(String(said), () => {
      const { message, hint, place } = refusal(text);
      assert.match(`${message} ${hint}`, said);
      if (marked) assert.equal(place.source.at(-1).substr(place.column - 1, place.length), marked);
    });
  }
});

test('a refusal is drawn under its line', () => {
  const problem = refusal(steps('- http: GET /', '  expect: { staus: 200 }'));
  const drawn = drawProblem({ ...problem, place: { ...problem.place, file: 'acceptance.yml' } }, { color: false });
  assert.match(
    drawn,
    /acceptance.yml:5:19\n.*4 │ +- http: GET \/\n.*5 │ +expect: \{ staus: 200 \}\n.*│ {19}\^{10} This step's result has no "staus"/,
  );
});

test('a BOM, CRLF, anchors and merge keys read like a clean file', () => {
  const clean = steps('- http: GET /é', '  headers: { a: "1.10", b: "true" }', '  expect: { status: 200 }');
  const worn = `\ufeffx-ok: &ok { expect: { status: 200 }, headers: {} }\n${steps('- http: GET /é  # note', '  headers: { a: 1.10, b: true }', '  <<: *ok')}`;
  const read = (text) => load(text).scenarios[0].steps.map(({ written, expect }) => ({ written, expect }));
  for (const end of ['\r\n', '\r']) assert.deepEqual(read(worn.replaceAll('\n', end)), read(clean));
});

describe('the command line', () => {
  const cases = [
    [['run'], {}, /acceptance.yml does not exist|no compose file/],
    [['run', '--only', 'b'], { 'acceptance.yml': steps('- run: "true"') }, /no scenario "b"/],
    [['run', '--shard', '2/2'], { 'acceptance.yml': steps('- run: "true"') }, /Running no scenario is never a pass/],
    [['run', '--workers', 'many'], {}, /"workers" must be a number/],
    [['run', '--wokers', '1'], {}, /Did you mean --workers/],
    [['rnu'], {}, /Did you mean run/],
    [
      ['validate'],
      { 'acceptance.yml': steps('- sql-file: seed.sql') },
      /acceptance.yml:4:9[\s\S]*seed.sql does not exist/,
    ],
    [['validate'], { 'acceptance.yml': steps('- http: /') }, /needs a stack/],
    [['validate'], { 'acceptance.yml': steps('- run: echo ${{ env.NOT_SET }}') }, /env has no "NOT_SET"/],
    [
      ['validate'],
      { 'acceptance.yml': `stack: { compose: c.yml }\n${steps('- http: /')}` },
      /acceptance.yml:1:10[\s\S]*c.yml does not exist/,
    ],
    [['run'], { 'acceptance.yml': 'database: { password: hunter2hunter2, : ] }' }, /password: \*\*\*,/],
  ];
  for (const [args, files, said] of cases) {
    test(`${args.join(' ')}: ${said}`, async () => {
      const { code, output, report } = await acceptance(args, { cwd: project(files) });
      assert.equal(code, 2, output);
      assert.match(output, said);
      assert.doesNotMatch(output, /\n +at /);
      assert.notEqual(report?.passed, true);
    });
  }
});
