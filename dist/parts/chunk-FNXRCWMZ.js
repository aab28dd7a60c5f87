import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  hasPassed
} from "./chunk-EVSZWFF4.js";
import {
  stepsOf
} from "./chunk-GBGPRYJU.js";
import {
  REPORT_FILES,
  writeError,
  writeReport
} from "./chunk-OJB2ZBV6.js";
import {
  suggest
} from "./chunk-5N2BISAP.js";
import {
  InputError
} from "./chunk-EPB2B6OW.js";
import {
  plural
} from "./chunk-4S7OTZR7.js";

// src/runner/results.ts
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

// src/support/redact-problem.ts
function redactPlace(place, redactor) {
  for (let [, name = "", value] of place.source.join(`
`).matchAll(/([\w-]{1,100}): +["']?([^\s"',{}[\]&*|>]+)/g))
    redactor.learn({ [name]: value });
  let line = place.source.at(-1) ?? "", lengthTo = (end) => redactor.text(line.slice(0, end)).length, start = lengthTo(place.column - 1), length = Math.max(1, lengthTo(place.column - 1 + place.length) - start);
  return { ...place, column: start + 1, length, source: redactor.deep(place.source) };
}
function redactProblem({ place, ...rest }, redactor) {
  let redacted = place && redactPlace(place, redactor);
  return { ...redactor.deep(rest, ["kind", "path"]), place: redacted };
}

// src/runner/results.ts
var MARK = `# Made by acceptance, which empties this folder for each run.
*
`, STRUCTURE = ["status", "kind", "verb", "id", "suite", "code", "codes", "covers", "path", "file"];
async function prepareOut(out) {
  let mark = join(out, ".gitignore");
  try {
    await mkdir(out, { recursive: !0 }), (await readdir(out)).length === 0 && await writeFile(mark, MARK);
    let ours = await readFile(mark, "utf8").catch(() => "") === MARK, stale = [...REPORT_FILES, ...ours ? ["scenario-report.json", "logs", "attachments"] : []];
    await Promise.all(stale.map((name) => rm(join(out, name), { recursive: ours, force: !0 })));
  } catch (error) {
    throw writeError(out, error);
  }
}
function redactScenario({ place, failure, ...rest }, redactor) {
  let problem = failure && redactProblem(failure, redactor);
  return { ...redactor.deep(rest, STRUCTURE), place: place && redactPlace(place, redactor), failure: problem };
}
async function publish({ sha, startedAt, suite, scenarios }, out, redactor) {
  let errors = suite.errors.map((problem) => redactProblem(problem, redactor)), body = { suites: [{ ...suite, errors, notes: redactor.deep([...new Set(suite.notes)]) }], scenarios: scenarios.map((scenario) => redactScenario(scenario, redactor)) }, report = {
    version: 1,
    sha,
    passed: hasPassed(body),
    startedAt,
    ms: Date.now() - Date.parse(startedAt),
    ...body
  };
  return await writeReport(report, out), report;
}

// src/runner/schedule.ts
import { availableParallelism, totalmem } from "node:os";
var RESTART_MS = 700, STEP_MS = 10, MS_PER_WORKER = 3500, BYTES_PER_WORKER = 2 * 1024 ** 3, MOST_WORKERS = 4;
function estimate({ steps }) {
  return steps.reduce(
    (ms, { definition, written }) => ms + STEP_MS + RESTART_MS * (definition.restarts?.(written) ?? 0),
    0
  );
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
  if (!settings.stack || settings.stack.share?.length || settings.database.url || onHost) return 1;
  let ms = runs.reduce((sum, scenario) => sum + estimate(scenario), 0), worthIt = Math.ceil(ms / (MS_PER_WORKER + estimate({ steps: suite.setup }))), fits = Math.min(availableParallelism(), Math.floor(totalmem() / BYTES_PER_WORKER), MOST_WORKERS);
  return Math.max(1, Math.min(worthIt, fits, runs.length));
}

export {
  estimate,
  select,
  countWorkers,
  redactProblem,
  prepareOut,
  redactScenario,
  publish
};
