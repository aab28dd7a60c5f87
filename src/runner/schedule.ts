import { availableParallelism, totalmem } from 'node:os';
import type { Scenario, Suite } from '../suite/load.ts';
import { stepsOf } from '../suite/load.ts';
import type { Plan } from '../suite/preflight.ts';
import { InputError } from '../support/errors.ts';
import { suggest } from '../support/suggest.ts';
import { plural } from '../support/values.ts';

export interface Shard {
  index: number;
  total: number;
}

export interface Selection {
  only?: readonly string[];
  shard?: Shard;
  /** Milliseconds by scenario id, from an earlier run. Every shard must be given the same. */
  timings?: ReadonlyMap<string, number>;
}

const RESTART_MS = 700;
const STEP_MS = 10;
/** A further stack has to save more than it costs to start. */
const MS_PER_WORKER = 3500;
const BYTES_PER_WORKER = 2 * 1024 ** 3;
const MOST_WORKERS = 4;

/** A guess at one run's milliseconds, from its steps alone. */
export function estimate({ steps }: Pick<Scenario, 'steps'>): number {
  return steps.reduce(
    (ms, { definition, written }) => ms + STEP_MS + RESTART_MS * (definition.restarts?.(written) ?? 0),
    0,
  );
}

/** A guess at how many services the reset after it has to restart. */
function spoiledBy({ steps }: Scenario): number {
  const left = Object.assign({}, ...steps.map(({ definition, written }) => definition.spoils?.(written)));
  return Object.values(left).filter(Boolean).length;
}

/**
 * The longest first, so that workers end together. But a worker's last scenario needs no reset, so those that spoil
 * the most go last, and those that restart nothing go before all.
 */
export function inParallelOrder(scenarios: readonly Scenario[], workers: number): Scenario[] {
  const longestFirst = scenarios.toSorted((a, b) => estimate(b) - estimate(a));
  const last = longestFirst
    .filter(spoiledBy)
    .sort((a, b) => spoiledBy(b) - spoiledBy(a) || estimate(a) - estimate(b))
    .slice(0, workers);
  const isGentle = (scenario: Scenario) => estimate(scenario) === STEP_MS * scenario.steps.length;
  const stage = (scenario: Scenario) => (last.includes(scenario) ? 2 : isGentle(scenario) ? 0 : 1);
  return longestFirst.sort((a, b) => stage(a) - stage(b));
}

/** Deals items out, the longest first, each to the shard with the least so far. The same input gives the same shards. */
export function deal<Item>(items: readonly Item[], total: number, weigh: (item: Item) => number): Item[][] {
  const shards = Array.from({ length: total }, () => ({ load: 0, items: new Set<Item>() }));
  for (const item of items.toSorted((a, b) => weigh(b) - weigh(a))) {
    const lightest = shards.reduce((best, shard) => (shard.load < best.load ? shard : best));
    lightest.load += Math.max(1, weigh(item));
    lightest.items.add(item);
  }
  return shards.map((shard) => items.filter((item) => shard.items.has(item)));
}

export function select({ scenarios }: Suite, { only = [], shard, timings }: Selection): Scenario[] {
  const ids = scenarios.map(({ id }) => id);
  const unknown = only.find((id) => !ids.includes(id));
  if (unknown !== undefined)
    throw new InputError(`The suite has no scenario "${unknown}"`, { hint: suggest(unknown, ids) });
  const chosen = only.length ? [...new Set(only)].flatMap((id) => scenarios[ids.indexOf(id)] ?? []) : scenarios;
  if (!shard) return chosen;
  if (shard.index > chosen.length) {
    throw new InputError(
      `Shard ${shard.index} of ${shard.total} is empty, as there ${chosen.length === 1 ? 'is' : 'are'} only ${plural(chosen.length, 'scenario')}`,
      {
        hint: 'Running no scenario is never a pass. Use fewer shards.',
      },
    );
  }
  const weigh = (scenario: Scenario) =>
    timings?.get(scenario.id) ?? estimate(scenario) * scenario.variants.length * (scenario.repeat ?? 1);
  return deal(chosen, Math.min(shard.total, chosen.length), weigh)[shard.index - 1] ?? [];
}

/** How many stacks to run at once. It is one whenever scenarios could meet outside their stacks. */
export function countWorkers({ suite, settings }: Plan, runs: readonly Scenario[], asked: number | undefined): number {
  if (asked) return Math.min(asked, runs.length);
  const onHost = stepsOf(suite).some(({ definition, written }) => definition.verb === 'run' && !written.service);
  if (!settings.stack || settings.stack.share?.length || settings.stack.outside || settings.database.url || onHost)
    return 1;
  const ms = runs.reduce((sum, scenario) => sum + estimate(scenario), 0);
  const worthIt = Math.ceil(ms / (MS_PER_WORKER + estimate({ steps: suite.setup })));
  const fits = Math.min(availableParallelism(), Math.floor(totalmem() / BYTES_PER_WORKER), MOST_WORKERS);
  return Math.max(1, Math.min(worthIt, fits, runs.length));
}
