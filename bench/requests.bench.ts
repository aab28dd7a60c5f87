// Requests with the same three assertions each, from a suite and from a Bruno collection, to one running server.
import assert from 'node:assert/strict';
import { LAUNCHER } from '../src/api/bruno/launcher.ts';
import { findBruno } from '../src/tools/bruno.ts';
import { project } from '../test/support/cli.ts';
import { compare, row, show, under } from './support/measure.ts';
import { node, runSuite } from './support/processes.ts';
import { startServer } from './support/server.ts';
import { assertedRequest, times } from './support/workloads.ts';

const REQUESTS = 200;

const bru = (url, id) => `meta {
  name: Item ${id}
  type: http
  seq: ${id + 1}
}

get {
  url: ${url}/items/${id}
}

assert {
  res.status: eq 200
  res.body.id: eq ${id}
  res.body.name: eq "Item ${id}"
}
`;

await row(`${REQUESTS} asserted requests`, async () => {
  const { url, take } = await startServer();
  const suite = project({
    'acceptance.yml': { scenarios: [{ id: 'items', steps: times(REQUESTS, (id) => assertedRequest(url, id)) }] },
  });
  const collection = project({
    'bruno.json': JSON.stringify({ version: '1', name: 'items', type: 'collection' }),
    ...Object.fromEntries(times(REQUESTS, (id) => [`item-${id}.bru`, bru(url, id)])),
  });
  const { args } = await findBruno(collection, new AbortController().signal);
  const bruno = async () => {
    const result = await node([...LAUNCHER, ...args, 'run'], { cwd: collection });
    assert.match(result.stdout, new RegExp(`Assertions\\D+${3 * REQUESTS}/${3 * REQUESTS}`));
    return result;
  };
  const counted = (contender) => async () => {
    const result = await contender();
    assert.equal(take().length, REQUESTS);
    return result;
  };

  const { ours, peer } = await compare(
    counted(() => runSuite(suite, 1)),
    'Bruno CLI',
    counted(bruno),
    8,
  );
  show('peak memory, acceptance', ours.mb, 'mb', under(150));
  show('peak memory, Bruno CLI', peer.mb, 'mb');
});
