import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  stepsOf
} from "./chunk-TNPXQHPU.js";
import {
  suggest
} from "./chunk-5N2BISAP.js";
import {
  plural
} from "./chunk-4S7OTZR7.js";
import {
  InputError
} from "./chunk-EPB2B6OW.js";

// src/runner/schedule.ts
import { availableParallelism, totalmem } from "node:os";
var RESTART_MS = 700, STEP_MS = 10, MS_PER_WORKER = 3500, BYTES_PER_WORKER = 2 * 1024 ** 3, MOST_WORKERS = 4;
function estimate({ steps }) {
  return steps.reduce(
    (ms, { definition, written }) => ms + STEP_MS + RESTART_MS * (definition.restarts?.(written) ?? 0),
    0
  );
}
function inParallelOrder(scenarios) {
  let isGentle = (scenario) => estimate(scenario) === STEP_MS * scenario.steps.length;
  return scenarios.toSorted((a, b) => Number(isGentle(b)) - Number(isGentle(a)) || estimate(b) - estimate(a));
}
function deal(items, total, weigh) {
  let shards = Array.from({ length: total }, () => ({ load: 0, items: /* @__PURE__ */ new Set() }));
  for (let item of items.toSorted((a, b) => weigh(b) - weigh(a))) {
    let lightest = shards.reduce((best, shard) => shard.load < best.load ? shard : best);
    lightest.load += Math.max(1, weigh(item)), lightest.items.add(item);
  }
  return shards.map((shard) => items.filter((item) => shard.items.has(item)));
}
function select({ scenarios }, { only = [], shard, timings }) {
  let ids = scenarios.map(({ id }) => id), unknown = only.find((id) => !ids.includes(id));
  if (unknown !== void 0)
    throw new InputError(`The suite has no scenario "${unknown}"`, { hint: suggest(unknown, ids) });
  let chosen = only.length ? [...new Set(only)].flatMap((id) => scenarios[ids.indexOf(id)] ?? []) : scenarios;
  if (!shard) return chosen;
  if (shard.index > chosen.length)
    throw new InputError(
      `Shard ${shard.index} of ${shard.total} is empty, as there ${chosen.length === 1 ? "is" : "are"} only ${plural(chosen.length, "scenario")}`,
      {
        hint: "Running no scenario is never a pass. Use fewer shards."
      }
    );
  let weigh = (scenario) => timings?.get(scenario.id) ?? estimate(scenario) * scenario.variants.length * (scenario.repeat ?? 1);
  return deal(chosen, Math.min(shard.total, chosen.length), weigh)[shard.index - 1] ?? [];
}
function countWorkers({ suite, settings }, runs, asked) {
  if (asked) return Math.min(asked, runs.length);
  let onHost = stepsOf(suite).some(({ definition, written }) => definition.verb === "run" && !written.service);
  if (!settings.stack || settings.stack.share?.length || settings.stack.outside || settings.database.url || onHost)
    return 1;
  let ms = runs.reduce((sum, scenario) => sum + estimate(scenario), 0), worthIt = Math.ceil(ms / (MS_PER_WORKER + estimate({ steps: suite.setup }))), fits = Math.min(availableParallelism(), Math.floor(totalmem() / BYTES_PER_WORKER), MOST_WORKERS);
  return Math.max(1, Math.min(worthIt, fits, runs.length));
}

export {
  inParallelOrder,
  select,
  countWorkers
};
