import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { testScenarios } from '../support/cli.ts';
import { compose, documentText, suite } from './support.ts';

const document = JSON.parse(documentText);
const stale = { ...document, paths: { '/health': document.paths['/health'] } };
const files = { 'compose.yaml': compose, 'same.yaml': document, 'stale.yaml': stale, 'updated.yaml': stale };

testScenarios(
  { files, suite },
  {
    'served, printed here and printed in the service': {
      steps: [
        { 'openapi-drift': 'same.yaml' },
        { 'openapi-drift': 'same.yaml', command: 'cat same.yaml' },
        { 'openapi-drift': 'same.yaml', command: 'cat /repo/test/api/fixtures/openapi.json', service: 'app' },
      ],
    },
    'a stale document': { steps: [{ 'openapi-drift': 'stale.yaml' }], codes: ['OPENAPI_OPERATION_ADDED'] },
    'an update mends a file, or makes one': {
      steps: ['updated.yaml', 'new.json'].map((file) => ({ 'openapi-drift': file, update: true })),
      check(_, { cwd }) {
        for (const file of ['updated.yaml', 'new.json'])
          assert.deepEqual(parse(readFileSync(join(cwd, file), 'utf8')), document);
      },
    },
    'no update empties the file': {
      steps: [
        { 'openapi-drift': 'same.yaml', update: true, prefix: '/v9' },
        { 'openapi-drift': 'same.yaml', update: true, command: 'echo "openapi: 3.0.3"' },
      ],
      fails: /no operation below \/v9/,
      check(scenario, { cwd }) {
        assert.equal(scenario.steps[1].status, 'failed');
        assert.match(readFileSync(join(cwd, 'same.yaml'), 'utf8'), /\/items/);
      },
    },
    'a path that serves no document': {
      steps: [{ 'openapi-drift': 'same.yaml', from: '/spec' }],
      fails: /answered 404/,
    },
    'a command that fails': {
      steps: [{ 'openapi-drift': 'same.yaml', command: 'cat same.yaml; exit 3' }],
      fails: /code 3/,
    },
    'a command that prints something else': {
      steps: [{ 'openapi-drift': 'same.yaml', command: 'echo Starting' }],
      fails: /output is not an OpenAPI document/,
    },
  },
);
