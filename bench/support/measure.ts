// How every benchmark measures and prints. BENCH_ROUNDS sets the rounds, and BENCH_ONLY is a pattern for rows' titles.
import assert from 'node:assert/strict';
import { availableParallelism, cpus, loadavg, release, totalmem, type } from 'node:os';
import { mapValues } from '../../src/support/values.ts';

export const ROUNDS = Number(process.env.BENCH_ROUNDS || 3);
const ONLY = new RegExp(process.env.BENCH_ONLY ?? '', 'i');
assert.ok(Number.isInteger(ROUNDS) && ROUNDS > 0, 'BENCH_ROUNDS must be a whole number above 0');

// Clean-up hangs on the exit event, which a signal would skip.
process.once('SIGINT', () => process.exit(130)).once('SIGTERM', () => process.exit(143));

let introduced = false;

function machine() {
  return [
    `${availableParallelism()} × ${cpus()[0]?.model}`,
    `${(totalmem() / 2 ** 30).toFixed(0)} GiB`,
    `${type()} ${release()}`,
    `Node ${process.version}`,
    `load ${loadavg()[0].toFixed(1)}`,
  ].join(', ');
}

/** Runs `measure` if the row is picked. A row that fails shows why, and the rest still run. */
export async function row(title: string, measure: () => Promise<void>) {
  if (!ONLY.test(title)) return;
  if (!introduced) console.log(`${machine()}\nMedian (min to max) of ${ROUNDS} ${ROUNDS === 1 ? 'round' : 'rounds'}`);
  introduced = true;
  console.log(`\n${title}`);
  await measure().catch((error) => {
    console.error(error);
    process.exitCode = 1;
  });
}

/**
 * Runs every contender once a round, each round starting with the next. A contender returns its measurements, such as
 * `{ ms, mb }`, and throws unless it succeeded. Gives each contender's measurements as lists, in the order of rounds.
 */
export async function interleave(contenders: Record<string, () => Promise<object>>) {
  const names = Object.keys(contenders);
  const results = mapValues(contenders, () => ({}));
  for (let round = 0; round < ROUNDS; round++) {
    for (const turn of names.keys()) {
      const name = names[(round + turn) % names.length];
      for (const [key, value] of Object.entries(await contenders[name]())) {
        if (typeof value === 'number') results[name][key] = [...(results[name][key] ?? []), value];
      }
    }
  }
  return results;
}

/** The rounds of something that has no rival. */
export async function repeat(contender: () => Promise<object>) {
  return (await interleave({ contender })).contender;
}

/** What `work` returns, with the `ms` that it took. */
export async function timed(work: () => unknown) {
  const start = performance.now();
  const result = await work();
  return { ...result, ms: performance.now() - start };
}

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Round by round, so that both sides of a ratio met the same machine. */
export function ratios(above: number[], below: number[]) {
  return above.map((value, round) => value / below[round]);
}

/** Round by round, what one side takes more than the other. */
export function beyond(more: number[], less: number[]) {
  return more.map((value, round) => value - less[round]);
}

const UNITS = {
  ms: (ms) => (Math.abs(ms) < 1000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(2)} s`),
  mb: (mb) => `${mb.toFixed(mb < 10 ? 2 : 0)} MB`,
  times: (ratio) => `${ratio.toFixed(2)}x`,
};

const bound = (words, holds) => (limit: number) => ({ words, limit, holds: (value) => holds(value, limit) });
export const atLeast = bound('at least', (value, limit) => value >= limit);
export const atMost = bound('at most', (value, limit) => value <= limit);
export const under = bound('under', (value, limit) => value < limit);

/** Prints one figure. A median that misses its target fails the benchmark. */
export function show(label: string, values: number[], unit: keyof typeof UNITS, target?: ReturnType<typeof under>) {
  const format = UNITS[unit];
  const middle = median(values);
  const spread = `(${format(Math.min(...values))} to ${format(Math.max(...values))})`;
  const met = target?.holds(middle);
  const verdict = target ? `${target.words} ${format(target.limit)}: ${met ? 'met' : 'MISSED'}` : '';
  console.log(`  ${label.padEnd(34)}${format(middle).padStart(9)}  ${spread.padEnd(24)}${verdict}`.trimEnd());
  if (target && !met) process.exitCode = 1;
}

/** Times our contender against a peer, and returns the measurements of both. */
export async function compare(ours, peerName: string, peer, timesFaster: number) {
  const results = await interleave({ ours, peer });
  show('acceptance', results.ours.ms, 'ms');
  show(peerName, results.peer.ms, 'ms');
  show('times faster', ratios(results.peer.ms, results.ours.ms), 'times', atLeast(timesFaster));
  return results;
}
