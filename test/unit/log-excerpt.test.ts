import assert from 'node:assert/strict';
import { test } from 'node:test';
import { excerpt, logExcerpt } from '../../src/api/excerpt.ts';

const frames = Array.from({ length: 80 }, (_, index) => `  frame ${index}`);
const folded = ['  frame 0', '  frame 1', '  …', '  frame 78', '  frame 79'];

test("a log excerpt holds an error with its cause, and not the next request's error", () => {
  const between = ['KeyError', 'During handling, another occurred:', 'Traceback'];
  const next = ['GET /b 500', 'ERROR', 'Traceback', ...frames, 'OtherError'];
  assert.deepEqual(
    logExcerpt(['Traceback', ...frames, ...between, ...frames, '   ^^^^', '', 'ValueError', ...next], 'first'),
    [...['Traceback', ...folded, ...between, ...folded], ...['ValueError', 'GET /b 500']],
  );
});

test('the last lines of a long log hold its last error', () => {
  const lines = logExcerpt([...Array(500).fill('GET /a 200'), 'Traceback', ...frames, 'ValueError'], 'last');
  assert.deepEqual(lines.slice(-7), ['Traceback', ...folded, 'ValueError']);
});

test('a long line is not cut inside a word, which may be a secret', () => {
  assert.deepEqual(excerpt(`${'a '.repeat(245)}the-signing-secret`), [`${'a '.repeat(245)}…`]);
});
