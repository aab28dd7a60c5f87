import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  evidenceSchema,
  findingSchema,
  headSchema,
  locating,
  parseWith,
  placeSchema,
  problemSchema
} from "./chunk-TNPXQHPU.js";
import {
  keyOfSecret,
  ownKeyPair,
  payloadOf,
  readSecret,
  sign
} from "./chunk-YCFKMBWB.js";
import {
  REPORT_FILES,
  writeError,
  writeReport
} from "./chunk-CBFZNBZG.js";
import {
  HOST,
  forEachLookup,
  resolveLookups
} from "./chunk-ZQX6VDI3.js";
import {
  readText,
  shownPath
} from "./chunk-FP5ATSQZ.js";
import {
  _enum,
  array,
  boolean,
  core_exports,
  literal,
  number,
  object,
  record,
  string
} from "./chunk-V72FA5QP.js";
import {
  isMap,
  valueAt
} from "./chunk-4S7OTZR7.js";
import {
  InputError,
  messageOf
} from "./chunk-EPB2B6OW.js";

// src/system/addresses.ts
function addressOf(port) {
  return { url: `http://${HOST}:${port}`, host: HOST, port };
}
function addressesOf({ stack, databases }) {
  let reachable = stack?.services.filter(({ state }) => state.mainPort) ?? [];
  return {
    services: Object.fromEntries(reachable.map(({ name, port }) => [name, addressOf(port)])),
    database: { url: databases.url }
  };
}

// src/runner/results.ts
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

// src/report/model.ts
var caseSchema = object({
  name: string(),
  status: _enum(["passed", "failed", "skipped"]),
  ms: number(),
  message: string().optional()
}), stepSchema = object({
  verb: string(),
  title: string(),
  id: string().optional(),
  status: _enum(["passed", "failed", "skipped"]),
  at: number().describe("Milliseconds from the start of the scenario."),
  ms: number(),
  findings: array(findingSchema).optional().describe("What a check found, pinned flaws included."),
  evidence: array(evidenceSchema).optional().describe("What a check did, whether or not it found anything."),
  cases: array(caseSchema).optional().describe("Another tool's own test cases.")
}), eventSchema = object({
  at: number().describe("Milliseconds from the start of the scenario."),
  kind: _enum(["fault", "heal", "start", "ready", "stop", "exit", "log"]),
  service: string().optional(),
  text: string()
}), runSchema = object({
  matrix: record(string(), string()),
  repetition: number().describe("Counted from 1."),
  status: _enum(["passed", "failed", "skipped"]),
  ms: number(),
  message: string().optional()
}), scenarioSchema = object({
  id: string(),
  name: string().optional(),
  suite: string().describe("The `name` of the scenario's entry in `suites`."),
  status: _enum(["passed", "failed", "flaky", "skipped"]),
  codes: array(string()).describe("The codes of the findings that failed the scenario."),
  ms: number(),
  covers: array(string()),
  place: placeSchema.optional(),
  steps: array(stepSchema).describe("Of the first run that failed, or else of the first run."),
  timeline: array(eventSchema).describe("Faults, restarts and the last log lines of that same run."),
  runs: array(runSchema).optional().describe("Every run, when the scenario has a matrix or is repeated."),
  failure: problemSchema.optional(),
  rerun: string().optional().describe("The command that runs this scenario alone.")
}), suiteSchema = object({
  name: string().describe("The suite file's path in its repository. What ran without its scenarios has another name."),
  shard: object({ index: number(), total: number() }).optional(),
  declared: array(string()).describe("The id of every scenario in the file, whether or not it was selected."),
  images: record(string(), object({ name: string(), id: string(), digests: array(string()) })).describe("The image that each service ran."),
  errors: array(problemSchema).describe("What stopped the run, such as a stack that never got ready."),
  notes: array(string()).describe("What is worth knowing and does not change the result."),
  imported: boolean().optional().describe("Read from another tool's JUnit file, which `name` is the path of.")
}), reportSchema = object({
  version: literal(1),
  sha: string().nullable().describe("The commit that was tested, or null outside a repository."),
  passed: boolean(),
  startedAt: string().describe("ISO 8601."),
  ms: number(),
  job: object({
    name: string().describe("The same in every attempt, and different for each leg of a matrix."),
    attempt: number().describe("Counted from 1.")
  }).optional().describe("The CI job that wrote the report. When reports are merged, its latest attempt replaces the others."),
  suites: array(suiteSchema),
  scenarios: array(scenarioSchema)
});
function hasPassed({ suites, scenarios }) {
  return scenarios.length > 0 && scenarios.every(({ status }) => status === "passed") && suites.every(({ errors }) => errors.length === 0);
}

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

// src/report/read.ts
var REPORT_BYTES = 256 * 1024 * 1024;
function parse(text, name) {
  if (!text.trim()) throw new InputError(`${name} is empty`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${name} is not JSON, or was cut short: ${messageOf(error)}`);
  }
}
function readReport(path) {
  let name = shownPath(path), data = parse(readText(path, REPORT_BYTES), name);
  if (isMap(data) && typeof data.version == "number" && data.version > 1 && "scenarios" in data)
    throw new InputError(`${name} is a version ${data.version} report, and this release reads version 1`, {
      hint: "Use the same release of acceptance that wrote it."
    });
  let result = reportSchema.safeParse(data);
  if (result.success) return result.data;
  let [issue] = result.error.issues, where = issue?.path.length ? `${core_exports.toDotPath(issue.path)}: ` : "";
  throw new InputError(`${name} is not a report of acceptance (${where}${issue?.message})`);
}

// src/database/absent.ts
function noDatabase(servers) {
  return servers.length ? new InputError("It is not clear which database is the app's", {
    hint: `Set \`database.service\` to one of: ${servers.join(", ")}.`
  }) : new InputError("This step needs PostgreSQL, and the suite has none", {
    hint: "Name the service that runs it in `database.service`, or give `database.url`."
  });
}
function notOurDatabase() {
  return new InputError(
    "This step breaks or restores the database, and `database.url` is not one that the run started",
    {
      hint: "Put PostgreSQL in the compose file and remove `database.url`."
    }
  );
}

// src/jwt/tokens.ts
function noJwt() {
  return new InputError("There is no secret to sign a token with", {
    hint: "Name the app's variable in the suite: `jwt: { secret-env: JWT_SECRET }`."
  });
}
var Tokens = class {
  settings;
  #stack;
  #redactor;
  /** By container: a service with another secret is another container. */
  #secrets = /* @__PURE__ */ new Map();
  constructor(settings, stack, redactor) {
    this.settings = settings, this.#stack = stack, this.#redactor = redactor;
  }
  async mint({ claims, ttl, secret } = {}) {
    return sign(await this.#key(secret), payloadOf({ ...this.settings?.claims, ...claims }, ttl));
  }
  async #key(given) {
    if (given === void 0 && this.settings?.jwks) {
      if (this.#stack) return ownKeyPair(this.#stack);
      throw new InputError("`jwt.jwks` needs a stack to serve the key set to, and the suite has none");
    }
    let secret = given ?? await this.#secret();
    return this.#redactor.add(secret), keyOfSecret(secret, this.settings ?? {});
  }
  async #secret() {
    let variable = this.settings?.["secret-env"];
    if (!variable) throw noJwt();
    if (!this.#stack) {
      let secret2 = process.env[variable];
      if (!secret2) throw new InputError(`The variable ${variable}, which \`jwt.secret-env\` names, is not set`);
      return secret2;
    }
    let service = this.#stack.service(this.settings?.service), secret = this.#secrets.get(service.container.id) ?? await readSecret(service, variable);
    return this.#secrets.set(service.container.id, secret), secret;
  }
};

// src/suite/settings.ts
import { existsSync } from "node:fs";
import { resolve } from "node:path";
function servicesInSettings(suite) {
  let names = [];
  return locating(
    suite.source,
    ["stack", "env"],
    () => forEachLookup(valueAt(suite.written, ["stack", "env"]), ({ path: [root, name] }) => {
      root === "services" && name && names.push(name);
    })
  ), names;
}
function settingsOf(suite, services) {
  let { written, source } = suite, values = {
    env: { ...process.env },
    services: services ?? Object.fromEntries(servicesInSettings(suite).map((name) => [name, addressOf(1)]))
  }, head = isMap(written.stack) ? { ...written, stack: { ...written.stack, setup: void 0 } } : written;
  return locating(source, [], () => parseWith(headSchema, resolveLookups(head, values)));
}
function composeSourceOf(suite, { stack }) {
  let files = (stack?.compose ?? []).map((name, index) => {
    let file = resolve(suite.dir, name);
    if (existsSync(file)) return file;
    throw new InputError(`${shownPath(file)} does not exist`, {
      place: suite.source.placeOf(["stack", "compose", index])
    });
  });
  return { dir: suite.dir, files, profiles: stack?.profiles ?? [], env: stack?.env ?? {} };
}

export {
  noDatabase,
  notOurDatabase,
  noJwt,
  Tokens,
  addressOf,
  addressesOf,
  servicesInSettings,
  settingsOf,
  composeSourceOf,
  hasPassed,
  redactProblem,
  prepareOut,
  redactScenario,
  publish,
  REPORT_BYTES,
  readReport
};
