import { test } from 'node:test';
import { assertCached } from '../api/cached.ts';

// Installing Bruno afresh takes three times as long, so the run with both tools is in test/soak.
test('a second run restores a tool from the cache and installs nothing', () => assertCached('Schemathesis'));
