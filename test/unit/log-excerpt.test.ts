import assert from 'node:assert/strict';
import { test } from 'node:test';
import { excerpt, logExcerpt } from '../../src/api/excerpt.ts';

const frames = Array.from({ length: 80 }, (_, index) => `  frame ${index}`);
const folded = ['  frame 0', '  frame 1', '  …', '  frame 78', '  frame 79'];

test('a log excerpt holds an error with its cause, and the next error only if it is another', () => {
  const between = ['KeyError', 'During handling, another occurred:', 'Traceback'];
  const first = ['Traceback', ...frames, ...between, ...frames, '   ^^^^', '', 'ValueError'];
  const shown = ['Traceback', ...folded, ...between, ...folded, 'ValueError', 'GET /b 500'];
  const next = (error) => ['GET /b 500', 'ERROR', 'Traceback', ...frames, error];
  assert.deepEqual(logExcerpt([...first, ...next('ValueError'), ...next('ValueError')], 'first'), shown);
  assert.deepEqual(logExcerpt([...first, ...next('OtherError'), ...next('ThirdError')], 'first'), [
    ...shown,
    ...['ERROR', 'Traceback', ...folded, 'OtherError', 'GET /b 500'],
  ]);
});

test('the last lines of a long log hold its last error', () => {
  const lines = logExcerpt([...Array(500).fill('GET /a 200'), 'Traceback', ...frames, 'ValueError'], 'last');
  assert.deepEqual(lines.slice(-7), ['Traceback', ...folded, 'ValueError']);
});

test('a long line is not cut inside a word, which may be a secret', () => {
  assert.deepEqual(excerpt(`${'a '.repeat(245)}the-signing-secret`), [`${'a '.repeat(245)}…`]);
});
