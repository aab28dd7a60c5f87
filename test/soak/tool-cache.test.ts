import { test } from 'node:test';
import { assertCached } from '../api/cached.ts';

test('a second run restores both tools from the cache and installs nothing', () =>
  assertCached('Bruno', 'Schemathesis'));
