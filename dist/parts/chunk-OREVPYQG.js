import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  commitOf,
  openSuite,
  preflight,
  repositoryPath,
  runSuite
} from "./chunk-UNIIX5G5.js";
import {
  REPORT_BYTES,
  hasPassed,
  prepareOut,
  readReport,
  redactScenario
} from "./chunk-SZDSAJ3T.js";
import {
  STEPS,
  commonStepKeys,
  findSuite,
  parseSuite,
  readSuiteSource,
  scenarioSchema,
  stackSchema,
  suiteSchema,
  validate,
  verifyInput,
  verifyReports,
  verify_step_default
} from "./chunk-TNPXQHPU.js";
import {
  ICONS,
  MARKS,
  cellLabel,
  drawMarkdown,
  drawProblem,
  drawScenario,
  drawStepDetail,
  drawSummary,
  hasManySuites,
  inline,
  isFailure,
  listOf,
  moveScreenshots,
  reasonOf,
  requirementsOf,
  runLabel,
  suiteLabel,
  tableHead,
  tableRow,
  worstFirst,
  writeAtomically,
  writeReport
} from "./chunk-CBFZNBZG.js";
import {
  clip,
  indent,
  oneLine,
  paint,
  paragraphs,
  printable
} from "./chunk-SPVYTWIJ.js";
import {
  groupBy
} from "./chunk-IAKYUCIK.js";
import {
  parseYaml,
  plainSource
} from "./chunk-F27WM3JU.js";
import {
  readText,
  shownPath
} from "./chunk-FP5ATSQZ.js";
import {
  Redactor
} from "./chunk-46FHVNH6.js";
import {
  name,
  oneOrMany
} from "./chunk-QDDW4Y75.js";
import {
  array,
  boolean,
  int,
  number,
  object,
  record,
  strictObject,
  string,
  toJSONSchema,
  unknown
} from "./chunk-V72FA5QP.js";
import {
  stopwatch
} from "./chunk-CTSP6TYU.js";
import {
  isMap,
  mapValues,
  plural
} from "./chunk-4S7OTZR7.js";
import {
  LIMITS
} from "./chunk-DQUNAMZ3.js";
import {
  InputError,
  KnownError,
  messageOf,
  problemOf
} from "./chunk-EPB2B6OW.js";

// src/commands/of-step.ts
import { resolve } from "node:path";

// src/commands/definition.ts
var outField = name.default(".acceptance").describe("The folder for the report and the logs."), projectField = name.optional().describe("The `project` of a stack that is up. Default: the newest one started from this folder."), passedOutput = boolean().describe("Whether it passed.");

// src/commands/of-step.ts
function commandOfStep(definition) {
  let { verb, summary, main, standalone, input, result } = definition, { id, name: name2, expect, timeout } = commonStepKeys.shape;
  return {
    name: verb,
    summary,
    icon: standalone?.icon,
    main,
    input: strictObject({
      ...input.shape,
      id,
      name: name2,
      expect,
      timeout,
      covers: scenarioSchema.shape.covers,
      project: projectField,
      ...input.shape.url || input.shape.command ? { out: outField.describe("The folder for the report, when no stack is up.") } : {}
    }),
    outputs: object({ passed: passedOutput, ...result.shape }),
    async run(parsed, host, given) {
      let { [main]: value = parsed[main], covers: _covers, project: _project, out: _out, ...rest } = given, {
        covers,
        project,
        out: folder = ".acceptance"
      } = parsed, { runAlone } = await import("./lone-step-XZVCPIXY.js"), ran = await runAlone({ raw: { [verb]: value, ...rest }, covers, project, out: resolve(folder) }, host), { exitCode, scenario, report, out } = ran, { progress, redactor } = host;
      progress.finished(scenario);
      let detail = scenario.status === "passed" && scenario.steps[0] ? drawStepDetail(scenario.steps[0], progress) : "";
      detail && progress.print(detail);
      let outputs = { ...redactor.deep(isMap(ran.result) ? ran.result : {}), passed: scenario.status === "passed" };
      return { exitCode, outputs, reports: [{ report, out }] };
    }
  };
}

// src/commands/affected.command.ts
var MATRIX_JOBS = 256, affected_command_default = {
  name: "affected",
  summary: "Lists the suites that a change affects, each with the reason. It needs no engine.",
  icon: "filter",
  main: "suites",
  input: strictObject({
    suites: oneOrMany.optional().describe("Globs of the suite files. Default: every `acceptance.yml` and `*.acceptance.yml` below this folder."),
    base: name.optional().describe(
      "The branch or commit to compare with. Default: the base of the workflow's pull request, push or merge group."
    ),
    common: oneOrMany.optional().describe("Globs of files that affect every suite, such as the workflow itself.")
  }),
  outputs: object({
    matrix: object({ include: array(object({ suite: string(), name: string(), reason: string() })) }).describe("A job matrix. Each entry has a suite's file as `suite`, its `name` and the `reason`."),
    suites: array(string()).describe("The affected suites' files."),
    any: boolean().describe("Whether any suite is affected. GitHub refuses an empty matrix, so make the job depend on this.")
  }),
  async run(input, { progress, signal, redactor }) {
    let { findAffected } = await import("./affected-BPBCB3DH.js"), { suites, total, history } = await findAffected({ ...input, cwd: process.cwd(), env: process.env, signal }), include = suites.map((entry2) => ({ ...entry2, reason: oneLine(redactor.text(entry2.reason)) })), width = Math.max(0, ...include.map((entry2) => entry2.name.length)), lines = "why" in history ? [
      `Every suite is affected, as ${oneLine(history.why)}.`,
      ...include.map((entry2) => `  ${oneLine(entry2.name)}`)
    ] : [
      `${include.length} of ${plural(total, "suite")} affected by ${plural(history.changed.length, "changed file")} since ${history.base.slice(0, 7)}.`,
      ...include.map((entry2) => `  ${oneLine(entry2.name).padEnd(width)}  ${entry2.reason}`)
    ];
    return include.length > MATRIX_JOBS && lines.push(`GitHub runs at most ${MATRIX_JOBS} jobs from one matrix: split the suites with "suites".`), progress.print(lines.join(`
`)), {
      exitCode: 0,
      outputs: { matrix: { include }, suites: include.map(({ suite }) => suite), any: include.length > 0 }
    };
  }
};

// src/commands/down.command.ts
var down_command_default = {
  name: "down",
  summary: "Heals, saves the logs of and removes a stack that is up, and whatever killed runs have left.",
  icon: "trash-2",
  main: "project",
  input: strictObject({
    project: name.optional().describe("The `project` of a stack that is up. Default: all that were started from this folder.")
  }),
  outputs: object({ removed: array(string()).describe("The projects that were removed.") }),
  async run({ project }, host) {
    let { progress } = host, { down } = await import("./kept-FCAOZIKG.js"), removed = await down(project, host), reports = removed.flatMap(({ final }) => final ?? []);
    for (let { report, out } of reports) progress.print(drawSummary(report, out, progress));
    for (let one of removed) progress.print(host.redactor.text(one.troubles.join(`
`) || `Removed ${one.project}`));
    removed.length === 0 && progress.print("No stack is up in this folder");
    let unfired = removed.some((one) => one.unfired.length > 0);
    return { exitCode: removed.some(({ troubles }) => troubles.length > 0) ? 3 : Number(unfired), outputs: { removed: removed.map((one) => one.project) }, reports };
  }
};

// src/gate/draw.ts
var MOST_PER_CODE = 20;
function title({ passed, expected }) {
  return `The gate ${passed ? "passed" : "failed"} for commit ${expected.sha.slice(0, 12)}`;
}
function grounds({ expected, report }) {
  let { needs = {}, matrix = {}, repeat = 1, requirements = [], images = [] } = expected, suites = [...new Set(report.suites.map(({ name: name2 }) => name2))], jobs = Object.keys(needs);
  return [
    `${plural(report.scenarios.length, "scenario")} passed, in ${listOf(suites)}`,
    ...jobs.length > 0 ? [`${plural(jobs.length, "job")} succeeded: ${listOf(jobs)}`] : [],
    ...Object.entries(matrix).map(([key, values]) => `${key}: ${listOf(values)}`),
    ...repeat > 1 ? [`every scenario ran at least ${repeat} times`] : [],
    ...requirements.length > 0 ? [`${plural(requirements.length, "requirement")} covered: ${listOf(requirements)}`] : [],
    ...images.map(({ service = "a service", digest }) => `${service} ran ${digest}`)
  ];
}
function groups({ reasons }) {
  return [...groupBy(reasons, ({ code }) => code)].map(([code, group]) => {
    let others = group.length - MOST_PER_CODE, messages = group.slice(0, MOST_PER_CODE).map(({ message }) => clip(oneLine(message), 400));
    return others > 0 && messages.push(`\u2026 and ${others.toLocaleString("en")} more`), { code, messages, hint: group.find(({ hint }) => hint)?.hint };
  });
}
function notesOf({ report }) {
  return [...new Set(report.suites.flatMap(({ notes }) => notes))].slice(0, MOST_PER_CODE);
}
function drawVerdict(verdict, look) {
  let blocks = verdict.passed ? [grounds(verdict).map((ground) => `${paint(look, "green", MARKS.passed)} ${oneLine(ground)}`)] : groups(verdict).map(({ code, messages, hint }) => [
    paint(look, "red", `${MARKS.failed} ${code}`),
    ...indent([...messages, ...hint ? [paint(look, "dim", oneLine(hint))] : []])
  ]), notes = notesOf(verdict).map((note) => paint(look, "dim", `Note: ${oneLine(note)}`));
  return paragraphs([...blocks, notes, [paint(look, verdict.passed ? "green" : "red", title(verdict))]]).join(`
`);
}
function drawVerdictMarkdown(verdict) {
  let rows = groups(verdict).map(
    ({ code, messages, hint }) => tableRow([`\`${code}\``, [...messages, ...hint ? [hint] : []].map((text) => inline(text, 400)).join("<br>")])
  ), body = verdict.passed ? grounds(verdict).map((ground) => `- ${inline(ground, 400)}`) : [tableHead(["Reason", "What is wrong"]), ...rows], notes = notesOf(verdict).map((note) => `Note: ${inline(note, 400)}`);
  return `${[`## ${ICONS[verdict.passed ? "passed" : "failed"]} ${title(verdict)}`, body.join(`
`), ...notes].join(`

`)}
`;
}

// src/gate/images.ts
var REFERENCE = /^(?:(?<service>[\w.-]+)\s*=\s*)?(?:\S+@)?(?<digest>sha256:[0-9a-f]{64})$/i;
function parseImage(text) {
  let { service, digest } = REFERENCE.exec(text.trim())?.groups ?? {};
  if (digest) return { service, digest: digest.toLowerCase() };
  throw new InputError(`"${text}" does not name an image by its digest`, {
    hint: "Write SERVICE=sha256:\u2026 or SERVICE=NAME@sha256:\u2026, with all 64 digits. A tag can move, so it proves nothing."
  });
}
function digestsOf({ id, digests }) {
  return [...digests.map((digest) => digest.slice(digest.lastIndexOf("@") + 1)), id];
}
function otherImages({ suites }, expected) {
  let uses = suites.flatMap((suite) => Object.entries(suite.images).map(([name2, image]) => ({ suite, name: name2, image }))), listed = expected.map(({ service, digest }) => {
    let ran = uses.filter(({ name: name2, image }) => name2 === (service ?? name2) && digestsOf(image).includes(digest)), meant = uses.filter(
      ({ suite, name: name2 }) => service ? name2 === service : ran.some((use) => use.name === name2 && use.suite.name === suite.name)
    );
    return { service, digest, ran, meant };
  }), strays = uses.filter(
    (use) => listed.some(({ meant }) => meant.includes(use)) && !listed.some(({ ran }) => ran.includes(use))
  ), others = strays.map((use) => {
    let digests = new Set(listed.filter(({ meant }) => meant.includes(use)).map(({ digest }) => digest));
    return {
      message: `${suiteLabel(use.suite)} tested ${use.name} as ${digestsOf(use.image)[0]}, not ${[...digests].join(" or ")}`,
      hint: "Build the image once, and run the suite on that image by its digest."
    };
  }), known = [...new Set(uses.map(({ name: name2 }) => name2))], unused = listed.filter(({ ran, meant }) => ran.length === 0 && !meant.some((use) => strays.includes(use))).map(({ service, digest, meant }) => meant.length > 0 ? { message: `no suite tested ${service} as ${digest}` } : { message: service ? `no report has a service named ${service}` : `no service ran ${digest}`, hint: known.length > 0 ? `The services were ${listOf(known)}.` : void 0 });
  return [...others, ...unused].map((reason) => ({ code: "OTHER_IMAGE", ...reason }));
}

// src/gate/judge.ts
import { posix } from "node:path";

// src/report/attempts.ts
function replaces(later, earlier) {
  let done = new Set(later.suites.map(suiteLabel));
  return (later.job?.attempt ?? 0) > (earlier.job?.attempt ?? 0) && later.sha === earlier.sha && // An attempt that stopped before it had read its suite may not know which shard it was.
  earlier.suites.every((suite) => done.has(suiteLabel(suite)) || suite.declared.length === 0);
}
function noteOn({ job, scenarios }) {
  let ids = scenarios.filter(isFailure).map(({ id }) => id), which = ids.length > 0 ? ` (${listOf(ids)})` : "";
  return `Attempt ${job?.attempt} of ${job?.name} did not pass${which}, and a later attempt replaced it.`;
}
function latestAttempts(sources) {
  let jobs = groupBy(sources, ({ report }) => report.job?.name ?? ""), isReplaced = ({ report }) => report.job && jobs.get(report.job.name)?.some((other) => other.report.job && replaces(other.report, report));
  return {
    kept: sources.filter((source) => !isReplaced(source)),
    notes: sources.filter((source) => isReplaced(source) && !source.report.passed).map(({ report }) => noteOn(report))
  };
}

// src/report/gaps.ts
function missingShards(suites) {
  let shards = suites.flatMap(({ name: name2, shard: shard2 }) => shard2 ? { name: name2, ...shard2 } : []);
  return [...groupBy(shards, ({ name: name2, total }) => `${total} ${name2}`).values()].flatMap((group) => {
    let { name: name2 = "", total = 0 } = group[0] ?? {}, present = new Set(group.map(({ index }) => index)), absent = [];
    for (let index = 1; index <= total && absent.length < 1e3; index++)
      present.has(index) || absent.push(`${index}/${total}`);
    if (absent.length === 0) return [];
    let message = `${name2} has no report for shard ${listOf(absent)}`;
    return [
      { code: "MISSING_SHARD", about: name2, message, hint: "Its job may have been cancelled, or never started." }
    ];
  });
}
function otherCommits(sources, sha) {
  let short = (commit) => commit ? `commit ${commit.slice(0, 12)}` : "no commit";
  return sources.filter(({ report }) => report.sha !== sha && !(sha && report.sha?.startsWith(sha))).map(({ file, report }) => ({
    code: "OTHER_COMMIT",
    about: file,
    message: `${file} is for ${short(report.sha)}, not ${short(sha)}`
  }));
}
function gapsIn({ sources, unreadable }, sha) {
  let contradictions = sources.filter(({ report }) => !report.passed && hasPassed(report)).map(({ file }) => ({ file, problem: { message: `${file} says that it did not pass, and not why` } }));
  return [
    ...[...unreadable, ...contradictions].map(
      ({ file, problem }) => ({ code: "UNREADABLE_REPORT", about: file, ...problem })
    ),
    ...otherCommits(sources, sha),
    ...missingShards(sources.flatMap(({ report }) => report.suites))
  ];
}

// src/report/merge.ts
function union(lists) {
  let seen = /* @__PURE__ */ new Set();
  return lists.flatMap((list) => {
    let fresh = list.map((item) => ({ item, key: lists.length > 1 ? JSON.stringify(item) : "" })).filter(({ key }) => !seen.has(key));
    for (let { key } of fresh) seen.add(key);
    return fresh.map(({ item }) => item);
  });
}
function busyTime(reports) {
  let spans = reports.map(({ startedAt, ms }) => ({ start: Date.parse(startedAt) || 0, ms })), busy = 0, until = Number.NEGATIVE_INFINITY;
  for (let { start, ms } of spans.sort((a, b) => a.start - b.start))
    busy += Math.max(0, ms - Math.max(0, until - start)), until = Math.max(until, start + ms);
  return busy;
}
function inDeclaredOrder(scenarios, suites) {
  let ranks = /* @__PURE__ */ new Map(), next = 0;
  for (let { name: name2, declared } of suites) {
    let ids = ranks.get(name2) ?? /* @__PURE__ */ new Map();
    for (let id of declared) ids.has(id) || ids.set(id, next++);
    ranks.set(name2, ids);
  }
  let rankOf = ({ suite, id }) => ranks.get(suite)?.get(id) ?? next;
  return scenarios.toSorted((a, b) => rankOf(a) - rankOf(b));
}
function entry(name2, more) {
  return { name: name2, declared: [], images: {}, errors: [], notes: [], ...more };
}
function mergeReports(collected, commit) {
  let { imports, unreadable } = collected, { kept: sources, notes } = latestAttempts(collected.sources), reports = sources.map(({ report: report2 }) => report2), sha = commit ?? reports[0]?.sha ?? null, gaps = gapsIn({ sources, unreadable }, sha), fresh = new Set(imports.map(({ suite }) => suite.name)), scenarios = [
    ...union(reports.map((report2) => report2.scenarios.filter(({ suite }) => !fresh.has(suite)))),
    ...imports.map(({ scenario }) => scenario)
  ], suites = union([
    ...reports.map((report2) => report2.suites.filter(({ name: name2 }) => !fresh.has(name2))),
    imports.map(({ suite }) => suite),
    gaps.map(({ code: _code, about, ...problem }) => entry(about, { errors: [problem] }))
  ]), [first] = suites;
  return first && notes.length > 0 && (suites[0] = { ...first, notes: [.../* @__PURE__ */ new Set([...first.notes, ...notes])] }), { report: {
    version: 1,
    sha,
    passed: hasPassed({ suites, scenarios }),
    startedAt: reports.map(({ startedAt }) => startedAt).sort()[0] ?? (/* @__PURE__ */ new Date()).toISOString(),
    ms: reports.length > 0 ? busyTime(reports) : scenarios.reduce((sum, { ms }) => sum + ms, 0),
    ...reports.length === 1 && reports[0]?.job && { job: reports[0].job },
    suites,
    scenarios: inDeclaredOrder(scenarios, suites)
  }, gaps };
}

// src/gate/model.ts
var CODES = [
  "JOB_NOT_SUCCESSFUL",
  "NO_REPORTS",
  "UNREADABLE_REPORT",
  "OTHER_COMMIT",
  "MISSING_SUITE",
  "MISSING_SHARD",
  "SUITE_ERROR",
  "FAILED_SCENARIO",
  "FLAKY_SCENARIO",
  "SKIPPED_SCENARIO",
  "MISSING_SCENARIO",
  "MISSING_RUN",
  "UNCOVERED_REQUIREMENT",
  "OTHER_IMAGE"
];

// src/gate/scenarios.ts
var CODE_OF = { failed: "FAILED_SCENARIO", flaky: "FLAKY_SCENARIO", skipped: "SKIPPED_SCENARIO" };
function namer(report) {
  let many = hasManySuites(report);
  return ({ id, suite }) => many && suite !== id ? `${id} of ${suite}` : id;
}
function unpassedScenarios(report) {
  let nameOf = namer(report);
  return report.scenarios.flatMap((scenario) => {
    let { status, runs } = scenario;
    if (status !== "passed") return [{ code: CODE_OF[status], message: `${nameOf(scenario)}: ${reasonOf(scenario)}` }];
    let run = runs?.find((each) => each.status === "skipped");
    return run ? [{ code: "MISSING_RUN", message: `${nameOf(scenario)}: ${runLabel(run)} skipped` }] : [];
  });
}
function missingScenarios({ suites, scenarios }) {
  let ran = groupBy(scenarios, ({ suite }) => suite);
  return [...groupBy(suites, ({ name: name2 }) => name2)].flatMap(([name2, parts]) => {
    let present = new Set(ran.get(name2)?.map(({ id }) => id)), absent = [...new Set(parts.flatMap(({ declared }) => declared))].filter((id) => !present.has(id));
    return absent.length > 0 ? [{ code: "MISSING_SCENARIO", message: `${name2} has no result for ${listOf(absent)}` }] : [];
  });
}
function runsOf({ runs }) {
  return runs ?? [{ matrix: {}, repetition: 1 }];
}
function cellsMissing(runs, matrix = {}) {
  let used = Object.entries(matrix).filter(([key]) => runs.some((run) => Object.hasOwn(run.matrix, key)));
  return used.reduce(
    (partial, [key, values]) => partial.flatMap((cell) => values.map((value) => ({ ...cell, [key]: value }))),
    [{}]
  ).filter((cell) => !runs.some((run) => Object.entries(cell).every(([key, value]) => run.matrix[key] === value))).map((cell) => `did not run${used.length > 0 ? ` with ${cellLabel(cell)}` : ""}`);
}
function cellsShort(runs, repeat) {
  return [...groupBy(runs, ({ matrix }) => cellLabel(matrix))].flatMap(([cell, group]) => {
    let times = new Set(group.map(({ repetition }) => repetition)).size;
    return times < repeat ? `ran ${plural(times, "time")}${cell && ` with ${cell}`}, not ${repeat}` : [];
  });
}
function missingRuns(report, { matrix = {}, repeat = 1 }) {
  let nameOf = namer(report), imported = new Set(report.suites.filter((suite) => suite.imported).map(({ name: name2 }) => name2)), own = report.scenarios.filter(({ suite }) => !imported.has(suite)), unused = Object.keys(matrix).filter((key) => !own.some(({ runs }) => runs?.some((run) => Object.hasOwn(run.matrix, key)))).map((key) => `no scenario has "${key}" in its matrix`), short = [...groupBy(own, nameOf)].filter(([, parts]) => parts.every(({ status }) => status === "passed")).flatMap(([name2, parts]) => {
    let runs = parts.flatMap(runsOf);
    return [...cellsMissing(runs, matrix), ...cellsShort(runs, repeat)].map((lack) => `${name2} ${lack}`);
  });
  return [...unused, ...short].map((message) => ({ code: "MISSING_RUN", message }));
}

// src/gate/judge.ts
var ENDINGS = /* @__PURE__ */ new Map([
  ["failure", "failed"],
  ["cancelled", "was cancelled"],
  ["skipped", "was skipped"]
]);
function unsuccessfulJobs({ needs = {} }) {
  return Object.entries(needs).filter(([, { result }]) => result !== "success").map(([job, { result }]) => ({
    code: "JOB_NOT_SUCCESSFUL",
    message: `the job ${job} ${ENDINGS.get(result) ?? `ended as "${result}"`}`
  }));
}
function noReports({ suites, scenarios }) {
  let imported = new Set(suites.filter((suite) => suite.imported).map(({ name: name2 }) => name2));
  return scenarios.some(({ suite }) => !imported.has(suite)) ? [] : [{ code: "NO_REPORTS", message: "there is no report of any scenario" }];
}
function missingSuites({ suites }, expected) {
  let present = [...new Set(suites.filter(({ declared }) => declared.length > 0).map(({ name: name2 }) => name2))], hint = present.length > 0 ? `There are reports for ${listOf(present)}.` : void 0;
  return (expected.suites ?? []).filter((name2) => !present.includes(posix.normalize(name2))).map((name2) => ({ code: "MISSING_SUITE", message: `${name2} has no results`, hint }));
}
function suiteErrors({ suites }, gaps) {
  let told = new Set(gaps.map(({ message }) => message));
  return suites.flatMap(
    (suite) => suite.errors.filter(({ message }) => !told.has(message)).map(({ message }) => ({ code: "SUITE_ERROR", message: `${suiteLabel(suite)}: ${message}` }))
  );
}
function uncoveredRequirements({ scenarios }, { requirements = [] }) {
  let covered = new Map(requirementsOf(scenarios).map((requirement) => [requirement.id, requirement]));
  return [...new Set(requirements)].flatMap((id) => {
    let requirement = covered.get(id);
    if (requirement?.status === "passed") return [];
    let unpassed = requirement?.scenarios.filter(({ status }) => status !== "passed").map((scenario) => scenario.id);
    return [{ code: "UNCOVERED_REQUIREMENT", message: unpassed ? `${id} rests on ${listOf(unpassed)}, which did not pass` : `no scenario covers ${id}` }];
  });
}
function judge(collected, expected) {
  if (!/^[0-9a-f]{7,64}$/i.test(expected.sha))
    throw new InputError(`"${expected.sha}" is not a commit's SHA`, { hint: "Give at least its first 7 digits." });
  let { report, gaps } = mergeReports(collected, expected.sha.toLowerCase()), reasons = [
    ...unsuccessfulJobs(expected),
    ...noReports(report),
    ...gaps.map(({ code, message, hint }) => ({ code, message, hint })),
    ...missingSuites(report, expected),
    ...suiteErrors(report, gaps),
    ...unpassedScenarios(report),
    ...missingScenarios(report),
    ...missingRuns(report, expected),
    ...uncoveredRequirements(report, expected),
    ...otherImages(report, expected.images ?? [])
  ];
  return reasons.sort((a, b) => CODES.indexOf(a.code) - CODES.indexOf(b.code)), { passed: reasons.length === 0, reasons, expected, report };
}

// src/report/collect.ts
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve as resolve2 } from "node:path";

// src/report/junit-import.ts
var LONGEST_MESSAGE = 4e3;
async function parseXml(xml, name2) {
  let { XMLParser, XMLValidator } = await import("./fxp-SUI6PX7I.js");
  if (!xml.trim()) throw new InputError(`${name2} is empty`);
  let valid = XMLValidator.validate(xml.trimStart());
  if (valid !== !0) throw new InputError(`${name2} is not XML, or was cut short: ${valid.err.msg}`);
  try {
    return new XMLParser({
      ignoreAttributes: !1,
      attributeNamePrefix: "",
      attributesGroupName: "attributes",
      textNodeName: "text",
      alwaysCreateTextNode: !0,
      parseTagValue: !1,
      htmlEntities: !0,
      removeNSPrefix: !0,
      updateTag: (tag) => !tag.startsWith("system-"),
      isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute
    }).parse(xml);
  } catch (error) {
    throw new InputError(`${name2} cannot be read as XML: ${messageOf(error)}`);
  }
}
function msOf({ attributes }) {
  let time = attributes?.time ?? "", ms = Math.round(Number(time.replaceAll(",", time.includes(".") ? "" : ".")) * 1e3);
  return Number.isFinite(ms) && ms > 0 ? ms : 0;
}
function textOf(nodes) {
  let parts = nodes.flatMap(({ attributes, text = "" }) => {
    let message = attributes?.message ?? "";
    return text.includes(message) ? [text] : [message, text];
  });
  return clip(printable(parts.join(`
`)).trim(), LONGEST_MESSAGE) || void 0;
}
function failuresIn({ failure = [], error = [] }) {
  return [...failure, ...error];
}
function caseOf(node, suite) {
  let { name: name2 = "unnamed", classname = "", status = "" } = node.attributes ?? {}, prefix = classname && classname !== suite && classname !== name2 ? `${classname} \u203A ` : "", test = { name: printable(prefix + name2), ms: msOf(node) }, failures = failuresIn(node);
  if (failures.length > 0 || /^(fail|error)/i.test(status))
    return { ...test, status: "failed", message: textOf(failures) };
  let retried = [...node.flakyFailure ?? [], ...node.flakyError ?? []];
  if (retried.length > 0)
    return { ...test, status: "failed", flaky: !0, message: `passed only when retried: ${textOf(retried) ?? ""}` };
  if (node.skipped || /^(skip|notrun|disabled)/i.test(status))
    return { ...test, status: "skipped", message: textOf(node.skipped ?? []) };
  let covers = (node.properties ?? []).flatMap(({ property = [] }) => property).flatMap(({ attributes }) => attributes?.name === "covers" && attributes.value || []);
  return { ...test, status: "passed", covers };
}
function groupsOf(node, path) {
  let { name: name2 = "", failures = "0", errors = "0" } = node.attributes ?? {}, titles = name2 && name2 !== path.at(-1) ? [...path, name2] : path, below = (node.testsuite ?? []).flatMap((child) => groupsOf(child, titles)), cases = (node.testcase ?? []).map((child) => caseOf(child, name2)), own = failuresIn(node), counted = Number(failures) > 0 || Number(errors) > 0, explained = cases.some(isFailure) || below.some((group) => group.cases.some(isFailure));
  if (own.length > 0 || counted && !explained) {
    let message = textOf(own) ?? "it counts a failure or an error that is in none of its tests";
    cases.push({ name: printable(name2) || "the suite", status: "failed", ms: 0, message });
  }
  return cases.length > 0 ? [{ title: printable(titles.join(" \u203A ")) || "tests", cases }, ...below] : below;
}
function statusOf(cases) {
  return cases.some(isFailure) ? "failed" : cases.some(({ status }) => status === "passed") ? "passed" : "skipped";
}
async function importJunit(xml, name2, redactor = new Redactor()) {
  let document = redactor.deep(await parseXml(xml, name2), ["status", "time", "failures", "errors"]), roots = [...document.testsuites ?? [], ...document.testsuite ?? []];
  if (roots.length === 0) throw new InputError(`${name2} is not a JUnit file: it has no <testsuites> or <testsuite>`);
  let groups2 = roots.flatMap((root) => groupsOf(root, [])), all = groups2.flatMap(({ cases }) => cases);
  if (all.length === 0) throw new InputError(`${name2} holds no test`);
  let elapsed = 0, steps = groups2.map(({ title: title2, cases }) => {
    let at = elapsed;
    for (let { ms } of cases) elapsed += ms;
    let kept = cases.map(({ flaky: _flaky, covers: _covers, ...test }) => test);
    return { verb: "junit", title: title2, status: statusOf(cases), at, ms: elapsed - at, cases: kept };
  }), failed = all.filter(isFailure), skipped = all.filter(({ status }) => status === "skipped").length, notes = skipped > 0 ? [`${name2}: ${skipped} of ${plural(all.length, "test")} skipped`] : [];
  return {
    suite: { name: name2, imported: !0, declared: [name2], images: {}, errors: [], notes },
    scenario: {
      id: name2,
      name: plural(all.length, "test"),
      suite: name2,
      status: failed.length > 0 && failed.every(({ flaky }) => flaky) ? "flaky" : statusOf(all),
      codes: [],
      ms: elapsed,
      covers: [...new Set(all.flatMap(({ covers = [] }) => covers))],
      steps,
      timeline: [],
      failure: failed.length > 0 ? { message: `${failed.length} of ${plural(all.length, "test")} failed` } : void 0
    }
  };
}

// src/report/collect.ts
async function expand(pattern, inside) {
  let { glob } = await import("./dist-2TUCFA4M.js"), options = {
    caseSensitiveMatch: !1,
    absolute: !0,
    dot: !0,
    expandDirectories: !1,
    ignore: ["**/{node_modules,.git}/**"]
  }, matches = existsSync(pattern) ? [resolve2(pattern)] : await glob(pattern, { ...options, onlyFiles: !1 });
  return (await Promise.all(
    matches.map(
      (path) => statSync(path, { throwIfNoEntry: !1 })?.isDirectory() ? glob(`**/${inside}`, { ...options, cwd: path }) : path
    )
  )).flat().sort(new Intl.Collator("en", { numeric: !0 }).compare);
}
function isOurs(path) {
  return basename(path) === "junit.xml" && existsSync(path) && existsSync(join(dirname(path), "report.json")) && readFileSync(path).subarray(0, 100).includes('<testsuites name="acceptance" ');
}
async function find(patterns, inside, wanted = () => !0) {
  let found = await Promise.all(patterns.map(async (pattern) => (await expand(pattern, inside)).filter(wanted)));
  return { paths: [...new Map(found.flat().map((path) => [existsSync(path) ? realpathSync(path) : path, path])).values()], unmatched: patterns.filter((_, index) => found[index]?.length === 0) };
}
async function collect({ reports, junit = [] }, redactor = new Redactor()) {
  let unreadable = [];
  async function readAll(noun, { paths, unmatched }, read) {
    for (let file of unmatched)
      unreadable.push({ file, problem: { message: `${file} ${existsSync(file) ? "holds" : "matches"} no ${noun}` } });
    let results = [];
    for (let path of paths)
      try {
        results.push(await read(path, shownPath(path)));
      } catch (error) {
        if (!(error instanceof KnownError)) throw error;
        unreadable.push({ file: shownPath(path), problem: redactor.deep(problemOf(error)) });
      }
    return results;
  }
  let sources = await readAll("report.json", await find(reports, "report.json"), (path, file) => ({
    file,
    report: readReport(path)
  })), imports = await readAll(
    "JUnit file",
    await find(junit, "*.xml", (path) => !isOurs(path)),
    (path, file) => importJunit(readText(path, REPORT_BYTES), file, redactor)
  );
  return { sources, imports, unreadable };
}

// src/commands/report.command.ts
import { existsSync as existsSync2 } from "node:fs";
import { resolve as resolve4 } from "node:path";

// src/report/combine.ts
import { dirname as dirname2, join as join2, resolve as resolve3 } from "node:path";
async function combineReports(patterns, outDir, { redactor, prepare } = {}) {
  let collected = await collect(patterns, redactor);
  if (collected.sources.length + collected.imports.length === 0) {
    let reasons = collected.unreadable.map(({ problem }) => problem.message);
    throw new InputError(reasons.join(`
`) || "There is no report to merge", {
      hint: "Name a report.json, or a folder that holds some at any depth."
    });
  }
  let clash = shownPath(resolve3(outDir, "junit.xml"));
  if (collected.imports.some(({ suite }) => suite.name === clash))
    throw new InputError(`${clash} is another tool's file, and the report would replace it`, {
      hint: "Rename it, or choose another folder with --out."
    });
  await prepare?.();
  let save = (path, bytes) => writeAtomically(join2(outDir, path), bytes);
  for (let source of collected.sources)
    source.report = await moveScreenshots(source.report, dirname2(source.file), save);
  let { report } = mergeReports(collected);
  return await writeReport(report, outDir), report;
}

// src/commands/report.command.ts
var DRAWN_IN_FULL = 10, sourceFields = {
  reports: oneOrMany.prefault(".acceptance").describe("Files, globs, or folders that hold a `report.json` at any depth."),
  junit: oneOrMany.optional().describe("Other tools' JUnit files: files, globs, or folders of `*.xml`.")
}, report_command_default = {
  name: "report",
  summary: "Merges the reports of shards and suites, and other tools' JUnit files, into one.",
  icon: "file-text",
  main: "reports",
  input: strictObject({
    ...sourceFields,
    out: name.default(".acceptance").describe("The folder for the merged report.")
  }),
  outputs: object({ passed: passedOutput, out: string().describe("The merged report's folder.") }),
  async run(input, { progress, redactor }) {
    let out = resolve4(input.out), report = await combineReports(input, out, { redactor, prepare: () => existsSync2(out) || prepareOut(out) });
    for (let scenario of worstFirst(report.scenarios.filter(isFailure)).slice(0, DRAWN_IN_FULL))
      progress.print(drawScenario(scenario, progress));
    return progress.print(drawSummary(report, out, progress)), { exitCode: report.passed ? 0 : 1, outputs: { passed: report.passed, out }, reports: [{ report, out }] };
  }
};

// src/commands/gate.command.ts
var words = oneOrMany.transform((items) => items.flatMap((item) => item.split(",").map((word) => word.trim())).filter(Boolean)).refine((items) => items.length > 0, "must not be empty"), gate_command_default = {
  name: "gate",
  summary: "Passes only on complete, passing evidence for one commit.",
  icon: "shield",
  main: "reports",
  input: strictObject({
    ...sourceFields,
    sha: name.optional().describe("The commit that every report must be for. Default: the one that is checked out."),
    needs: record(string(), object({ result: string() })).optional().describe("GitHub's `needs` context as JSON. Every job in it must have succeeded."),
    suites: oneOrMany.optional().describe("The suite files that must have results, by their path in the repository."),
    browsers: words.optional().describe("The browsers that every scenario with `browser` in its matrix must have run in."),
    matrix: record(string(), words).optional().describe("The same for other keys of a matrix, as a map of lists."),
    repeat: int().min(1).optional().describe("How many times every scenario must have run in each cell of its matrix."),
    requirements: words.optional().describe("The requirement ids that passing scenarios must cover."),
    images: words.optional().describe("The images that must be the ones tested, each as `SERVICE=sha256:\u2026`.")
  }),
  outputs: object({
    passed: passedOutput,
    codes: array(string()).describe("The codes of the reasons why it failed."),
    summary: string().describe("The verdict as Markdown.")
  }),
  async run({ browsers, matrix = {}, images = [], ...input }, { progress, redactor }) {
    let sha = input.sha ?? await commitOf(process.cwd());
    if (!sha)
      throw new InputError("There is no commit to judge outside a repository", { hint: "Name one with `sha`." });
    let verdict = judge(await collect(input, redactor), {
      ...input,
      sha,
      matrix: browsers ? { ...matrix, browser: [.../* @__PURE__ */ new Set([...browsers, ...matrix.browser ?? []])] } : matrix,
      images: images.map(parseImage)
    });
    progress.print(drawVerdict(verdict, progress));
    let { passed, reasons } = verdict, codes = [...new Set(reasons.map(({ code }) => code))];
    return { exitCode: passed ? 0 : 1, outputs: { passed, codes, summary: drawVerdictMarkdown(verdict) } };
  }
};

// src/commands/init.command.ts
import { resolve as resolve5 } from "node:path";
var init_command_default = {
  name: "init",
  summary: "Writes a first suite and its workflow from the compose file. It overwrites nothing and needs no engine.",
  main: "folder",
  input: strictObject({
    folder: name.default(".").describe("Where the suite goes."),
    compose: oneOrMany.optional().describe("The compose file, or a list of them. Default: what Compose would pick.")
  }),
  outputs: object({ written: array(string()).describe("The files that it wrote.") }),
  async run({ folder, compose = [] }, { progress, signal }) {
    let { init } = await import("./init-NIFR75OG.js"), files = compose.map((file) => resolve5(file));
    return { exitCode: 0, outputs: { written: await init(resolve5(folder), files, progress, signal) } };
  }
};

// src/commands/run.command.ts
import { resolve as resolve6 } from "node:path";
var shard = string().regex(/^[1-9]\d{0,3}\/[1-9]\d{0,3}$/, `is not a shard
Write it as I/N, such as 2/3.`).transform((text) => ({ index: Number(text.split("/")[0]), total: Number(text.split("/")[1]) })).refine(({ index, total }) => index <= total, "is past the last shard");
function timingsOf(file, suite) {
  let suiteName = repositoryPath(findSuite(suite)), ran = readReport(resolve6(file)).scenarios.filter(
    (scenario) => scenario.suite === suiteName && scenario.status !== "skipped"
  );
  return new Map(ran.map(({ id, ms }) => [id, ms]));
}
var run_command_default = {
  name: "run",
  summary: "Runs a suite on a private copy of its stack, reports, and removes everything.",
  icon: "play",
  main: "suite",
  input: strictObject({
    suite: name.optional().describe(
      "The suite file, or its folder. Default: `acceptance.yml`, or without one the checks that need no input."
    ),
    out: outField,
    only: oneOrMany.optional().describe("The ids of the scenarios to run."),
    workers: int().min(1).max(32).optional().describe("How many stacks run at once. Default: sized to the machine and the suite."),
    shard: shard.optional().describe("Runs one part of the scenarios, such as `2/3`."),
    timings: name.optional().describe("An earlier `report.json` to balance shards by. Give every shard the same one."),
    repeat: int().min(1).max(LIMITS.runsPerScenario).optional().describe("Runs every scenario at least this many times."),
    keep: boolean().optional().describe("Leaves the stack running, as the last scenario left it.")
  }),
  outputs: object({ passed: passedOutput, out: string().describe("The report's folder.") }),
  async run(input, host) {
    let out = resolve6(input.out), timings = input.timings === void 0 ? void 0 : timingsOf(input.timings, input.suite), { report, exitCode } = await runSuite({ ...input, out, timings }, host);
    return host.progress.close(), host.progress.print(drawSummary(report, out, host.progress)), { exitCode, outputs: { passed: report.passed, out }, reports: [{ report, out }] };
  }
};

// src/commands/up.command.ts
import { existsSync as existsSync3 } from "node:fs";
import { resolve as resolve7 } from "node:path";
var up_command_default = {
  name: "up",
  summary: "Starts a private copy of the stack and leaves it running for later commands and your own tools.",
  icon: "upload-cloud",
  main: "suite",
  input: strictObject({
    suite: name.optional().describe(
      "A suite to take the settings from. Default: `acceptance.yml` if it is there and `compose` is not given."
    ),
    ...stackSchema.shape,
    database: suiteSchema.shape.database.unwrap().optional().describe("The suite's `database`."),
    jwt: suiteSchema.shape.jwt.describe("The suite's `jwt`."),
    name: name.optional().describe("The stack's name in reports. Default: the suite's path, or the compose file's."),
    out: outField.describe("The folder for the report and the logs. While one stack has it, the next adds `-2`.")
  }),
  outputs: object({
    url: string().optional().describe("The app's URL."),
    "database-url": string().optional().describe("The database's URL, with its password."),
    "database-service": string().optional().describe("The PostgreSQL service."),
    project: string().describe("The Compose project, which later commands take as `project`."),
    services: record(string(), unknown()).describe("Each service's `url`, `host` and `port`.")
  }),
  async run(input, host, { suite: _suite, name: _name, out: givenOut, database, jwt, ...stack }) {
    let { progress, redactor } = host, file = findSuite(input.suite), hasFile = input.suite !== void 0 || !input.compose && existsSync3(file), source = hasFile ? readSuiteSource(file) : plainSource({});
    redactor.learn(source.value);
    let written = isMap(source.value) ? source.value : {}, paths = Object.entries({ compose: input.compose, share: input.share }).flatMap(
      ([key, list]) => list ? [[key, list.map((path) => resolve7(path))]] : []
    ), value = {
      stack: { ...isMap(written.stack) ? written.stack : {}, ...stack, ...Object.fromEntries(paths) },
      database: database ?? written.database,
      ...jwt ?? written.jwt ? { jwt: jwt ?? written.jwt } : {}
    }, suite = parseSuite({ ...source, value }, file, { scenariosNeeded: !1 }), [{ up }, { describeSession, freeOut, outsInUse }] = await Promise.all([
      import("./kept-FCAOZIKG.js"),
      import("./session-5JLWDUXG.js")
    ]), out = freeOut(resolve7(input.out)), holder = outsInUse().get(resolve7(input.out));
    if (holder && givenOut !== void 0)
      throw new InputError(`The stack ${holder} reports to ${shownPath(resolve7(input.out))}`, {
        hint: "Choose another `out`."
      });
    let label = input.name ?? (hasFile ? void 0 : input.compose?.[0] ?? "compose.yaml"), { session, exitCode, report } = await up(suite, label, out, host);
    progress.close();
    for (let { errors, notes } of report.suites)
      for (let text of [...errors.map((problem) => drawProblem(problem, progress)), ...notes]) progress.print(text);
    return session && progress.print(describeSession(session)), { exitCode, outputs: session?.outputs ?? {}, reports: [{ report, out }] };
  }
};

// src/commands/validate.command.ts
var validate_command_default = {
  name: "validate",
  summary: "Checks a suite and its compose file, and starts nothing. It needs no engine.",
  main: "suite",
  input: strictObject({
    suite: name.optional().describe("The suite file, or its folder. Default: `acceptance.yml`.")
  }),
  outputs: object({ scenarios: array(string()).describe("The scenarios' ids.") }),
  async run(input, host) {
    let { suite, note } = await openSuite(input.suite, host);
    return await preflight(suite, host.redactor, host.signal), host.progress.print(note ?? `${shownPath(suite.file)} is valid: ${plural(suite.scenarios.length, "scenario")}`), { exitCode: 0, outputs: { scenarios: suite.scenarios.map(({ id }) => id) } };
  }
};

// src/commands/verify.command.ts
import { resolve as resolve8 } from "node:path";
var verify_command_default = {
  name: verify_step_default.verb,
  summary: verify_step_default.summary,
  icon: verify_step_default.standalone?.icon,
  main: "reports",
  input: verifyInput.safeExtend({
    covers: scenarioSchema.shape.covers,
    out: name.optional().describe("A folder for a report of the verdict, which `report` and `gate` can take.")
  }),
  outputs: object({
    passed: passedOutput,
    codes: array(string()).describe("The distinct codes of the findings, sorted."),
    counted: number().describe("How many reports counted."),
    summary: string().describe("The verdict as Markdown.")
  }),
  async run({ covers, out, ...given }, { progress, redactor }) {
    let startedAt = (/* @__PURE__ */ new Date()).toISOString(), elapsed = stopwatch(), sha = given.sha ?? await commitOf(process.cwd()), { findings, evidence, counted } = verifyReports(given, process.cwd(), sha), { verb } = verify_step_default, ms = elapsed(), codes = [...new Set(findings.map(({ code }) => code))].sort(), status = findings.length > 0 ? "failed" : "passed", judged = {
      id: verb,
      name: given.cases ?? given.suite,
      suite: verb,
      codes,
      ms,
      covers,
      status,
      steps: [{ verb, title: `${verb}: ${given.reports.join(" ")}`, status, at: 0, ms, findings, evidence }],
      timeline: [],
      failure: findings[0] && { message: `The evidence does not hold: ${plural(findings.length, "finding")}` }
    }, scenario = redactScenario(judged, redactor), body = {
      suites: [{ name: verb, declared: [verb], images: {}, errors: [], notes: [] }],
      scenarios: [scenario]
    }, report = { version: 1, sha, passed: hasPassed(body), startedAt, ms, ...body };
    if (progress.finished(scenario), report.passed) for (let detail of scenario.steps) progress.print(drawStepDetail(detail, progress));
    return out && await writeReport(report, resolve8(out)), {
      exitCode: report.passed ? 0 : 1,
      outputs: { passed: report.passed, codes, counted, summary: drawMarkdown(report) },
      reports: out ? [{ report, out: resolve8(out) }] : void 0
    };
  }
};

// src/commands/registry.ts
var OWN_COMMANDS = [
  affected_command_default,
  down_command_default,
  gate_command_default,
  init_command_default,
  report_command_default,
  run_command_default,
  up_command_default,
  validate_command_default,
  verify_command_default
];

// src/commands/all.ts
var FIRST = ["run", "validate", "init", "up", "down"], rank = ({ name: name2 }) => FIRST.includes(name2) ? FIRST.indexOf(name2) : FIRST.length, COMMANDS = [
  ...OWN_COMMANDS.toSorted((a, b) => rank(a) - rank(b)),
  ...STEPS.filter(({ verb, standalone }) => standalone && !OWN_COMMANDS.some(({ name: name2 }) => name2 === verb)).map(
    commandOfStep
  )
];

// src/commands/inputs.ts
function describeFields(schema, io = "input") {
  let { properties = {}, required = [] } = toJSONSchema(schema, { io, unrepresentable: "any" });
  return Object.entries(properties).flatMap(([name2, field]) => {
    if (typeof field == "boolean") return [];
    let forms = field.anyOf ?? [field];
    return {
      name: name2,
      description: field.description ?? "",
      required: required.includes(name2),
      default: field.default,
      types: [...new Set(forms.flatMap(({ type }) => type ?? []))],
      choices: forms.flatMap((form) => form.enum ?? []).map(String)
    };
  });
}
function fromText(text, { name: name2, types }) {
  let takes = (type) => types.includes(type);
  if (!takes("string") || takes("array") && /^\s*(\[|- )/.test(text) || takes("object") && /^\s*\{|^[^\n]*:(\s|$)/.test(text) || takes("boolean") && /^(true|false)$/.test(text) || (takes("integer") || takes("number")) && /^-?[\d.]+$/.test(text)) return parseYaml(text, name2);
  if (!takes("array")) return plainSource(text);
  let lines = text.split(`
`).map((line) => line.trim()).filter(Boolean);
  return plainSource(lines.length > 1 ? lines : text.trim());
}
function joined(sources) {
  let items = sources.flatMap(
    ({ value, textOf: textOf2 }) => (Array.isArray(value) ? value : [value]).map((item, index) => ({
      item,
      textOf: (path) => textOf2(Array.isArray(value) ? [index, ...path] : path)
    }))
  );
  return {
    ...plainSource(items.map(({ item }) => item)),
    textOf: ([index, ...path]) => items[Number(index)]?.textOf(path)
  };
}
async function runFromText(command, texts, host) {
  let sources = {};
  for (let field of describeFields(command.input)) {
    let [first, ...more] = [texts[field.name] ?? []].flat().map((text) => fromText(text, field));
    if (more.length > 0 && !field.types.includes("array"))
      throw new InputError(`"${field.name}" is given more than once`);
    first && (sources[field.name] = more.length > 0 ? joined([first, ...more]) : first);
  }
  let given = mapValues(sources, ({ value: value2 }) => value2);
  host.redactor.learn(given);
  let textOf2 = ([name2, ...path]) => sources[String(name2)]?.textOf(path), { value, data = {} } = validate(command.input, given, { textOf: textOf2 });
  return host.redactor.learn(value), command.run(data, host, isMap(value) ? value : {});
}

export {
  outField,
  affected_command_default,
  down_command_default,
  gapsIn,
  report_command_default,
  gate_command_default,
  run_command_default,
  up_command_default,
  COMMANDS,
  describeFields,
  runFromText
};
