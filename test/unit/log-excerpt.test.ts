import assert from 'node:assert/strict';
import { test } from 'node:test';
import { excerpt, logExcerpt } from '../../src/api/excerpt.ts';

const frames = Array.from({ length: 80 }, (_, index) => `  frame ${index}`);
const folded = ['  frame 0', '  frame 1', '  …', '  frame 78', '  frame 79'];

test("a log excerpt holds an error with its cause, and not the next request's error", () => {
  const between = ['KeyError', 'During handling, another occurred:', 'Traceback'];
  const next = ['GET /b 500', 'ERROR', 'Traceback', ...frames, 'OtherError'];
  assert.deepEqual(logExcerpt(['Traceback', ...frames, ...between, ...frames, '   ^^^^', '', 'ValueError', ...next]), [
    ...['Traceback', ...folded, ...between, ...folded],
    ...['ValueError', 'GET /b 500'],
  ]);
});

test('a long line is not cut inside a word, which may be a secret', () => {
  assert.deepEqual(excerpt(`${'a '.repeat(245)}the-signing-secret`), [`${'a '.repeat(245)}…`]);
});
