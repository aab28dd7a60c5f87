import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { jwtVerify } from 'jose';
import { leftovers, testScenarios } from '../support/cli.ts';
import { probeStack } from '../support/stacks.ts';

const SECRET = 'a-signing-secret-of-32-characters';
const HOSTILE = `it's "$(touch pwned)"; \`id\` \\ -- é/?&`;
const hostile = { id: 'v', sql: 'select $1::text', params: [HOSTILE] };

const run = testScenarios(
  {
    files: {
      'compose.yaml': probeStack({ JWT_SECRET: SECRET, COLOUR: 'red' }),
      'séed files/rows.sql': "\ufeffinsert into notes values (1, 'é');\r\ninsert into notes values (2, 'b');\r\n",
      'dump.sql': '\\set x 1\nCOPY public.notes (id, text) FROM stdin;\n1\ta\n2\tb\n\\.\n',
      'bad-dump.sql': '\\set x 1\nselect * from nowhere;\n',
      'verify.mjs': 'console.log(JSON.stringify({ dots: process.env.T.split(".").length }))',
    },
    suite: {
      stack: {
        ready: '/health',
        setup: [{ sql: 'create table notes (id int, text text)' }, { id: 'seed', sql: 'select 42' }],
      },
      jwt: { 'secret-env': 'JWT_SECRET', claims: { role: 'reader', sub: 'ann' } },
    },
    env: { GREETING: 'hello', HTTP_PROXY: 'http://127.0.0.1:1', http_proxy: 'http://127.0.0.1:1' },
  },
  {
    'http sends JSON, forms, text and headers': {
      steps: [
        {
          http: 'post /echo',
          json: { a: [1] },
          expect: { json: { method: 'POST', body: '{"a":[1]}', headers: { 'content-type': 'application/json' } } },
        },
        { http: 'PUT /echo', form: { a: 'b c', n: 1 }, expect: { json: { body: 'a=b+c&n=1' } } },
        {
          http: 'PATCH /echo',
          body: 'é',
          headers: { 'X-N': 5 },
          expect: { json: { body: 'é', headers: { 'x-n': '5' } } },
        },
        { http: '/echo', expect: { headers: { 'Content-Type': 'application/json' }, ms: { $gte: 0 } } },
      ],
    },
    'http fails on 400 and up': { steps: [{ http: 'GET /echo?status=404' }], fails: /answered 404/ },
    'an expectation that does not name the status does not accept an error': {
      steps: [{ http: 'GET /echo?status=500', expect: { ms: { $gte: 0 } } }],
      fails: /answered 500/,
    },
    'a mismatch is placed on its expectation, and later steps are skipped': {
      steps: [
        { http: 'GET /log?text=a-clue' },
        { http: 'GET /echo', expect: { json: { method: 'POST' } } },
        { sql: 'select 1' },
      ],
      fails: /^expected "POST", got "GET"$/,
      check({ failure: { place, evidence }, steps, rerun }) {
        assert.equal(place.source.at(-1).substr(place.column - 1, place.length), 'method: POST');
        assert.deepEqual(evidence.at(-1), { kind: 'log', title: 'app', lines: ['a-clue'] });
        assert.deepEqual(
          steps.map(({ status }) => status),
          ['passed', 'failed', 'skipped'],
        );
        assert.match(rerun, /^acceptance run --only 'a mismatch .*' --keep$/);
      },
    },
    'requests carry a token unless told otherwise': {
      steps: [
        { http: 'GET /echo', expect: { json: { headers: { authorization: { $matches: '^Bearer eyJ' } } } } },
        {
          http: 'GET ${{ services.app.url }}/echo',
          expect: { json: { headers: { authorization: { $exists: true } } } },
        },
        { http: 'GET /echo', auth: false, expect: { json: { headers: { authorization: { $exists: false } } } } },
        {
          http: 'GET /echo',
          auth: 'my-own-token',
          expect: { json: { headers: { authorization: 'Bearer my-own-token' } } },
        },
      ],
    },
    'mint signs with the secret of the app': {
      steps: [
        { id: 't', mint: { role: 'writer', sub: null }, ttl: '10m' },
        { run: 'printf %s ${{ steps.t.token }} > token' },
        { run: 'node verify.mjs', env: { T: '${{ steps.t.token }}' }, expect: { json: { dots: 3 } } },
      ],
      async check(_, { cwd }) {
        const { payload } = await jwtVerify(readFileSync(join(cwd, 'token'), 'utf8'), Buffer.from(SECRET));
        assert.deepEqual([payload.role, payload.sub], ['writer', undefined]);
        assert.ok(Math.abs(payload.exp - payload.iat - 600) <= 2);
      },
    },
    'sql gives values, rows and counts': {
      steps: [
        { 'sql-file': 'séed files/rows.sql', expect: { count: 1 } },
        { sql: 'select * from notes order by id', expect: { value: 1, count: 2, rows: [{ text: 'é' }, { id: 2 }] } },
        { sql: 'update notes set text = $1', params: ['x'], expect: { count: 2 } },
        { sql: 'select 1 where false', expect: { value: { $exists: false }, rows: [] } },
        { sql: `select '2027-01-02 03:04:05.678901'::timestamp`, expect: { value: '2027-01-02 03:04:05.678901' } },
        {
          sql: `select $1::jsonb, array[1.5, null] as list`,
          params: [{ a: 1 }],
          expect: { value: { a: 1 }, rows: [{ list: [1.5, null] }] },
        },
        { sql: 'select * from nowhere', expect: { sqlstate: '42P01', error: { $contains: 'nowhere' } } },
        { sql: 'select 1 / 0', expect: { sqlstate: 22012 } },
      ],
    },
    'sql tells apart bigints that are the same double': {
      steps: [
        { sql: 'select 9007199254740993::bigint', expect: { value: 9007199254740993n } },
        { sql: 'select 9007199254740993::bigint', expect: { value: 9007199254740992n } },
      ],
      fails: /^expected 9007199254740992, got 9007199254740993$/,
    },
    'sql keeps every digit of a numeric': {
      steps: [{ sql: 'select 1.00000000000000000001::numeric', expect: { value: 1 } }],
      fails: /^expected 1, got 1\.00000000000000000001$/,
    },
    'sql fails on an error that was not expected': {
      steps: [{ sql: 'select count(*) from nowhere', expect: { value: 0 } }],
      fails: /relation "nowhere" does not exist \(42P01\)/,
    },
    'sql leaves no transaction open': { steps: [{ sql: 'begin; select 1' }], fails: /leaves a transaction open/ },
    'sql keeps no settings': {
      steps: [{ sql: `set search_path = ''` }, { sql: 'select count(*) from notes', expect: { value: 0 } }],
    },
    'sql refuses a flood of rows': {
      steps: [{ sql: 'select generate_series(1, 200000)' }],
      fails: /limit of 100,000 rows/,
    },
    'sql-file runs a dump': {
      steps: [{ 'sql-file': 'dump.sql' }, { sql: 'select count(*) from notes', expect: { value: 2 } }],
    },
    'sql-file names the line of a dump that fails': {
      steps: [{ 'sql-file': 'bad-dump.sql' }],
      fails: /^line 2: relation "nowhere"/,
    },
    'a slow statement is ended with its step': {
      steps: [{ sql: 'select pg_sleep(600)', timeout: '200ms' }],
      fails: /did not finish within 0.2s/,
    },
    'that statement is gone': {
      steps: [
        {
          sql: `select count(*) from pg_stat_activity where wait_event = 'PgSleep'`,
          within: '30s',
          expect: { value: 0 },
        },
      ],
    },
    'logs sees a line that was logged just before the reply, and only since its cursor': {
      steps: [
        { http: 'GET /log?text=one' },
        { id: 'second', http: 'GET /log?text=%1B[31mTwo%1B[0m' },
        { logs: 'app', expect: { lines: ['one', 'Two'] } },
        { logs: 'app', match: '(?i)^two$', since: 'second', expect: { count: 1 } },
        { logs: 'app', match: 'one|listening', since: 'second', expect: { count: 0 } },
      ],
    },
    'lines that the engine has yet to store count as earlier than the next step, and the next scenario': {
      repeat: 3,
      steps: [
        { http: 'GET /log?text=a&times=20000' },
        { id: 'next', http: 'GET /health' },
        { logs: 'app', match: '^a$', since: 'next', expect: { count: 0 } },
        { logs: 'app', match: '^b$', expect: { count: 0 } },
        { http: 'GET /log?text=b&times=20000' },
      ],
    },
    'logs does not miss a line that should not be there, even behind many others': {
      steps: [
        { http: 'GET /log?text=a&times=20000' },
        { http: 'GET /log?text=oops' },
        { logs: 'app', match: 'oops', expect: { count: 0 } },
      ],
      fails: /expected 0, got 1/,
    },
    'a line that holds the text is found by $contains': {
      steps: [
        { http: 'GET /log?text=an-ERROR-here' },
        { logs: 'app', expect: { lines: { $not: { $contains: 'ERROR' } } } },
      ],
      fails: /anything but/,
    },
    'a script may not point Compose at the real stack': {
      steps: [{ run: 'docker compose --profile a -f compose.yaml config' }],
      fails: /at your real volumes/,
    },
    'a crash that no step saw fails a scenario that broke nothing': {
      steps: [
        {
          run: 'node -e "fetch(process.argv[1]).catch(() => {})" ${{ services.app.url }}/exit?code=9; docker wait $(docker compose ps -aq app)',
        },
      ],
      fails: /Service "app" exited with code 9/,
    },
    'logs fails when no line matches': { steps: [{ logs: 'app', match: 'oops' }], fails: /no such line/ },
    'restart changes the environment and keeps the URL': {
      steps: [
        { restart: 'app', env: { COLOUR: 'a$b "c"\nd', JWT_SECRET: 'another-signing-secret' } },
        { http: 'GET /env', expect: { json: { COLOUR: 'a$b "c"\nd' } } },
        { logs: 'app', match: '^(stopping|listening)', expect: { count: 2 } },
        { stop: 'app', expect: { 'exit-code': 0 } },
        { start: 'app' },
        { http: 'GET /env', expect: { json: { COLOUR: 'red' } } },
      ],
    },
    'start touches no other service, and sees an exit': {
      steps: [
        { stop: 'app' },
        { stop: 'db' },
        { start: 'app', env: { ON_START: 'select 1' }, until: 'exit', expect: { 'exit-code': 1 } },
        { sql: 'select 1', expect: { error: { $exists: true } } },
      ],
    },
    'start fails at once when the service crashes': {
      steps: [{ restart: 'app', env: { ON_START: 'select * from nowhere' } }],
      fails: /Service "app" exited with code 1/,
      check: ({ failure }) => assert.match(failure.evidence[0].lines.join('\n'), /nowhere/),
    },
    'a request to a crashed service says so, and is not repeated': {
      steps: [{ http: 'GET /exit?code=7', within: '10m' }],
      fails: /got no reply/,
      check: ({ timeline }) => assert.ok(timeline.some(({ text }) => text === 'exited with code 7')),
    },
    'run works here and inside a service': {
      steps: [
        {
          run: 'echo "$A"; echo no >&2; basename "$PWD"',
          env: { A: 1 },
          'working-directory': 'séed files',
          expect: { stdout: '1\nséed files', stderr: 'no' },
        },
        { run: 'echo $COLOUR; exit 3', service: 'app', expect: { stdout: 'red', 'exit-code': 3 } },
        { run: 'docker compose exec -T app printenv COLOUR', expect: { stdout: 'red' } },
      ],
    },
    'run stops at the first command that fails': { steps: [{ run: 'false\necho fine' }], fails: /exited with code 1/ },
    'within repeats until the expectation holds': {
      steps: [
        { id: 'first', http: 'GET /count' },
        { http: 'GET /count', within: '1m', expect: { json: { calls: { $gte: 4 } } } },
      ],
    },
    'within reports the last mismatch': {
      steps: [{ sql: 'select 1', within: '1s', expect: { value: 2 } }],
      fails: /^expected 2, got 1 \(still, after 1s\)$/,
    },
    'a scenario has a time limit': {
      timeout: '300ms',
      steps: [{ run: 'sleep 600' }],
      fails: /the scenario's 0.3s ran out/,
    },
    'wait judges a background step': {
      steps: [
        { id: 'slow', http: 'GET /sleep?ms=50&status=409', background: true },
        { wait: 'slow', expect: { status: 409 } },
        { sql: 'select ${{ steps.slow.status }}', expect: { value: 409 } },
      ],
    },
    'a background step that nothing waits for still counts': {
      steps: [{ http: 'GET /sleep?ms=50&status=500', background: true }],
      fails: /answered 500/,
    },
    'look-ups keep their type': {
      steps: [
        {
          http: 'POST /echo',
          json: { n: '${{ steps.seed.value }}', s: '${{ env.GREETING }} $${{ x }}' },
          expect: { json: { body: '{"n":42,"s":"hello $${{ x }}"}' } },
        },
        { run: 'test -n ${{ database.url }}' },
      ],
    },
    'a look-up that finds nothing fails': {
      steps: [{ id: 'a', http: 'GET /health' }, { sql: 'select ${{ steps.a.json.bot }}' }],
      fails: /steps.a.json has no "bot"/,
    },
    'looked-up text stays text in SQL, a shell, a URL and a pattern': {
      steps: [
        hostile,
        {
          sql: "select ${{ steps.v.value }} as a, '${{ steps.v.value }}' as b, E'${{ steps.v.value }}' as c",
          expect: { rows: [{ a: HOSTILE, b: HOSTILE, c: HOSTILE }] },
        },
        {
          run: `printf '%s\\n' \${{ steps.v.value }} "\${{ steps.v.value }}" '\${{ steps.v.value }}'; test ! -e pwned`,
          expect: { stdout: [HOSTILE, HOSTILE, HOSTILE].join('\n') },
        },
        { http: 'GET /log?text=${{ steps.v.value }}' },
        { logs: 'app', match: '^${{ steps.v.value }}$', expect: { lines: [HOSTILE] } },
      ],
    },
    'secrets are hidden in failures': {
      steps: [{ http: 'GET /log?text=the-db-password' }, { http: 'GET /env', expect: { json: { JWT_SECRET: 'x' } } }],
      fails: /got "\*\*\*"/,
    },
    'a matrix and repeats make several runs': {
      matrix: { n: [1, 2] },
      repeat: 2,
      steps: [
        { sql: 'insert into notes values (${{ matrix.n }})' },
        { sql: 'select sum(id) from notes', expect: { value: '${{ matrix.n }}' } },
      ],
      check: ({ runs }) =>
        assert.deepEqual(
          runs.map(({ matrix, repetition }) => matrix.n + repetition),
          ['11', '12', '21', '22'],
        ),
    },
  },
);

test('no output holds a secret, and nothing is left behind', async () => {
  const { output, cwd, temp, code } = await run();
  const files = ['report.json', 'junit.xml', 'summary.md', 'report.html', 'logs/app.log', 'logs/db.log'];
  for (const text of [output, ...files.map((file) => readFileSync(join(cwd, '.acceptance', file), 'utf8'))]) {
    assert.doesNotMatch(text, /the-db-password|signing-secret|eyJ\w+\./);
  }
  assert.match(readFileSync(join(cwd, '.acceptance/logs/app.log'), 'utf8'), /Z a-clue\n/);
  assert.notEqual(code, 0);
  assert.deepEqual(leftovers(temp), []);
});
