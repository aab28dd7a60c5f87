import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  dump,
  psql
} from "./chunk-ODWWSS73.js";
import {
  Scope,
  Session,
  describeSession,
  explain,
  materialiseFiles,
  openWorker,
  removeRun,
  runSequence,
  saveProject,
  sweep
} from "./chunk-Q7SPIGWW.js";
import {
  OTHER_SESSIONS,
  rowsOf
} from "./chunk-YPR4P32I.js";
import {
  countWorkers,
  estimate,
  redactScenario
} from "./chunk-JWGNH5LP.js";
import {
  composeComplaint
} from "./chunk-IG7VKFFP.js";
import {
  CODES,
  findSuite,
  groupBy,
  idleRules,
  judge,
  stepsOf
} from "./chunk-YUF5XCSZ.js";
import {
  writeError
} from "./chunk-OJB2ZBV6.js";
import {
  destroyDatabase,
  listTables
} from "./chunk-VCR63XBC.js";
import {
  APP_SCHEMA,
  HIDDEN,
  identifier,
  literal,
  notOfExtension
} from "./chunk-LYUQJYXJ.js";
import {
  Engine,
  poll,
  settleAll,
  tolerate,
  untilAborted,
  withDeadline
} from "./chunk-BRM2SJM2.js";
import {
  lastLines
} from "./chunk-7TD3UXO3.js";
import {
  formatDuration,
  now
} from "./chunk-CTSP6TYU.js";
import {
  labelsOf,
  newRun,
  privateFolder
} from "./chunk-ISDGXX6R.js";
import {
  LIMITS
} from "./chunk-DQUNAMZ3.js";
import {
  Cancelled,
  Disturbed,
  Failure,
  InputError,
  UnavailableError,
  codeOf,
  exitCodeOf,
  messageOf,
  problemOf
} from "./chunk-EPB2B6OW.js";
import {
  mapValues,
  toText
} from "./chunk-4S7OTZR7.js";

// src/runner/execute.ts
import { relative } from "node:path";

// src/runner/repeatability.ts
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
var SUMMARIES = {
  [CODES.outcome]: "it did not end as expected",
  [CODES.order]: "its transitions break an order rule",
  [CODES.repeatable]: "its trace differs from the others"
};
function blame(outcome, finding, place) {
  return finding ? { ...outcome, status: "failed", failure: { message: SUMMARIES[finding.code] ?? finding.message, place } } : outcome;
}
var TraceBook = class {
  #run;
  #reports = /* @__PURE__ */ new Map();
  /** The cases of one entry share their rules. These are the runs of each that has passed so far. */
  #passed = /* @__PURE__ */ new Map();
  constructor(run) {
    this.#run = run;
  }
  judge(scenario, outcomes) {
    let verdict = { findings: [], blamed: /* @__PURE__ */ new Map() }, contracts = [...new Set(scenario.variants.flatMap(({ judged }) => judged?.contract ?? []))], [first] = contracts;
    if (!first) return verdict;
    let made = groupBy(outcomes, ({ variant }) => variant.judged?.contract), runs = contracts.flatMap(
      (contract) => this.#judge({ ...contract, repeat: scenario.repeat ?? 1 }, made.get(contract) ?? [], verdict)
    );
    if (this.#reports.set(first.scenarioId, runs), verdict.findings.length > 0) return verdict;
    let passed = this.#passed.get(first.order) ?? [];
    return this.#passed.set(first.order, passed), passed.push(runs) === (scenario.siblings ?? 1) && verdict.findings.push(...idleRules(first.order, passed.flat())), verdict;
  }
  #judge(contract, outcomes, verdict) {
    let { scenarioId, inputDigest, browsers } = contract, browserOf = ({ variant }) => variant.judged?.browser ?? null, complete = outcomes.filter(({ status, handOver }) => status === "passed" && handOver.trace).sort((a, b) => browsers.indexOf(browserOf(a)) - browsers.indexOf(browserOf(b)) || a.repetition - b.repetition), sources = new Map(
      complete.map((outcome) => {
        let { repetition, handOver } = outcome;
        return [{ ...{ scenarioId, browser: browserOf(outcome), buildSha: this.#run.sha, inputDigest, repetition }, ...handOver.trace, violations: [], passed: !0 }, outcome];
      })
    ), runs = [...sources.keys()];
    for (let { finding, runs: guilty } of judge(contract, runs)) {
      verdict.findings.push(finding);
      for (let run of guilty) {
        Object.assign(run, { violations: [...run.violations ?? [], finding.code], passed: !1 });
        let outcome = sources.get(run);
        outcome && !verdict.blamed.has(outcome) && verdict.blamed.set(outcome, finding);
      }
    }
    return runs;
  }
  async write() {
    if (this.#reports.size === 0) return;
    let { out, redactor } = this.#run, reports = [...this.#reports.keys()].sort().flatMap((id) => this.#reports.get(id) ?? []);
    function* lines() {
      yield '{"version":1,"reports":[';
      for (let [index, report] of reports.entries()) {
        let { scenarioId, browser, buildSha, inputDigest, violations } = report, safe = { ...redactor.deep(report), scenarioId, browser, buildSha, inputDigest, violations };
        yield `${index > 0 ? "," : ""}
${JSON.stringify(safe)}`;
      }
      yield `
]}
`;
    }
    await writeFile(join(out, "scenario-report.json"), lines()).catch((error) => {
      throw writeError(out, error);
    });
  }
};

// src/runner/aggregate.ts
var Aggregator = class {
  #suite;
  #traces;
  constructor(suite, run) {
    this.#suite = suite, this.#traces = new TraceBook(run);
  }
  /** `ran` lacks the runs that were never made. */
  async judge(scenario, ran) {
    let { id, name, covers, place, variants, repeat = 1, quorum = repeat } = scenario, { findings, blamed } = this.#traces.judge(scenario, ran), outcomes = ran.map((outcome) => blame(outcome, blamed.get(outcome), place)), made = new Map(variants.map((variant) => [variant, []]));
    for (let outcome of outcomes) (made.get(outcome.variant) ?? [])[outcome.repetition - 1] = outcome;
    let cells = variants.map((variant) => Array.from({ length: repeat }, (_, index) => made.get(variant)?.[index])), verdicts = cells.map((runs2) => verdictOf(runs2, quorum)), ofRuns = ["failed", "flaky", "skipped"].find((worst) => verdicts.includes(worst)) ?? "passed", status = ofRuns === "passed" && findings.length > 0 ? "failed" : ofRuns, found = status === "skipped" ? [] : findings, failed = cells.flatMap((runs2, index) => verdicts[index] === "passed" ? [] : runs2).filter((run) => run?.status === "failed").sort((a, b) => (b?.exitCode ?? 0) - (a?.exitCode ?? 0)), shown = failed[0] ?? outcomes.find((outcome) => outcome.status === "passed") ?? outcomes[0], runs = cells.flatMap(
      (cell, at) => cell.map(
        (outcome, index) => ({
          matrix: mapValues(variants[at]?.matrix ?? {}, toText),
          repetition: index + 1,
          status: outcome?.status ?? "skipped",
          ms: outcome?.ms ?? 0,
          message: outcome?.failure?.message
        })
      )
    );
    return {
      id,
      name,
      suite: this.#suite,
      status,
      codes: [.../* @__PURE__ */ new Set([...failed.flatMap((run) => run?.codes ?? []), ...found.map(({ code }) => code)])],
      ms: runs.reduce((sum, { ms }) => sum + ms, 0),
      covers,
      place,
      steps: (shown?.steps ?? []).map(
        (step) => step.verb === "trace" && found.length > 0 ? { ...step, status: "failed", findings: found } : step
      ),
      timeline: shown?.window.timeline ?? [],
      runs: runs.length > 1 || Object.keys(runs[0]?.matrix ?? {}).length ? runs : void 0,
      failure: failed[0]?.failure ?? (found[0] && { message: "its evidence is not complete", place })
    };
  }
  /** Called once, after the last scenario and before the report is written. */
  finish() {
    return this.#traces.write();
  }
};
function verdictOf(runs, quorum) {
  let count = (status) => runs.filter((run) => (run?.status ?? "skipped") === status).length;
  return runs.some((run) => run && run.exitCode > 1) ? "failed" : count("failed") > runs.length - quorum ? count("passed") ? "flaky" : "failed" : count("skipped") ? "skipped" : "passed";
}

// src/runner/invocation.ts
import { rm } from "node:fs/promises";

// src/stack/images.ts
import { join as join2 } from "node:path";
var withTag = (image) => /[:@][^/]*$/.test(image) ? image : `${image}:latest`;
function provideImages(engine, run, source, signal) {
  let model = structuredClone(source), services = Object.entries(model.services), builders = services.filter(([, { build: build2 }]) => build2), privateName = (service) => `${run.id}-${service.toLowerCase().replace(/[^a-z\d]+/g, "-")}-${Object.keys(model.services).indexOf(service)}`, builderOf = mapValues(
    model.services,
    ({ build: build2, image = "" }, name) => build2 ? name : builders.find(([, builder]) => builder.image && withTag(builder.image) === withTag(image))?.[0]
  ), names = mapValues(
    builderOf,
    (builder, name) => builder ? privateName(builder) : source.services[name]?.image ?? ""
  );
  for (let [name, service] of builders)
    service.image = names[name], service.build && (service.build = { ...service.build, tags: void 0, labels: { ...service.build.labels, ...labelsOf(run) } });
  for (let [, service] of services) delete service.profiles;
  let folder = privateFolder(run, "images");
  materialiseFiles(model, folder);
  let compose = saveProject({ ...model, name: run.id }, join2(folder, "compose.json")), inspect = (image) => engine.json("GET", `/images/${image}/json`, { signal });
  async function pull() {
    let wanted = [];
    for (let [name, { pull_policy }] of services.filter(([service]) => !builderOf[service])) {
      let present = await inspect(names[name]).catch(tolerate(400, 404));
      if (!present && pull_policy === "never")
        throw new InputError(`The image ${names[name]} of service "${name}" is not here, and its pull_policy is never`);
      (!present || pull_policy === "always") && wanted.push(name);
    }
    if (wanted.length === 0) return;
    let result = await compose(["pull", "--quiet", ...wanted], signal);
    if (result.exitCode !== 0)
      throw new UnavailableError(
        `Could not pull ${wanted.map((name) => names[name]).join(", ")}: ${composeComplaint(result)}`
      );
  }
  async function build() {
    if (builders.length === 0) return;
    let result = await compose(["build", ...builders.map(([name]) => name)], signal);
    if (result.exitCode !== 0)
      throw new Failure(`The build of ${builders.map(([name]) => name).join(", ")} failed`, {
        evidence: [{ kind: "log", title: "build", lines: lastLines(`${result.stdout}
${result.stderr}`, 30) }]
      });
  }
  let [pulled, built] = [pull(), build()];
  return Promise.allSettled([pulled, built]), {
    names,
    builtServices: Object.keys(builderOf).filter((name) => builderOf[name]),
    pulled,
    built,
    async describe() {
      let described = services.map(async ([name]) => {
        let { Id, RepoDigests } = await inspect(names[name]), shown = source.services[name]?.image ?? `${source.name}-${name}`;
        return [name, { name: shown, id: Id, digests: RepoDigests ?? [] }];
      });
      return Object.fromEntries(await Promise.all(described));
    }
  };
}

// src/runner/invocation.ts
var HURRIED = 1500, UNHURRIED = 6e4, Invocation = class {
  run;
  context;
  stacks = [];
  /** Work that steps began ahead of their turn. None of it rejects. */
  preloads = [];
  #signal;
  #ending = new AbortController();
  #engine;
  #images;
  constructor(run, context, signal, engine) {
    this.run = run, this.context = { ...context, scope: new Scope(), tempFolder: (name) => privateFolder(run, name) }, this.#signal = signal, this.#engine = engine && Promise.resolve(engine);
  }
  /** Fires when the command is cancelled, and when it ends. */
  get signal() {
    return AbortSignal.any([this.#signal, this.#ending.signal]);
  }
  /** The engine and the run's images. The first call sweeps up after killed runs, and starts to pull and build. */
  async docker(model) {
    this.#engine ??= Engine.connect(this.#signal);
    let engine = await this.#engine;
    return this.#images ??= sweep(engine).then(() => provideImages(engine, this.run, model, this.signal)), { engine, images: await this.#images };
  }
  /**
   * Ends the command. `last` gets a bounded time with the stacks, and then they are removed unless they are to be kept.
   * Returns what could not be done, which must not hide the result.
   */
  async close({
    keep,
    last
  } = {}) {
    this.#ending.abort();
    let troubles = [], attempt = (what, work) => work?.catch((error) => {
      troubles.push(`${what}: ${messageOf(error)}`);
    }), bounded = (work) => withDeadline(
      UNHURRIED,
      () => new Error("it took too long"),
      void 0,
      (limit) => {
        let signal = this.#hurrying(limit);
        return untilAborted(work(signal), signal);
      }
    ), engine = await this.#engine?.catch(() => {
    }), images = await this.#images?.catch(() => {
    }), closing = async () => {
      for (let error of await this.context.scope.close())
        troubles.push(`Something could not be closed: ${messageOf(error)}`);
    };
    if (await Promise.all([
      Promise.allSettled([images?.pulled, images?.built, ...this.preloads]),
      attempt("Something could not be closed", bounded(closing)),
      attempt("The logs could not all be saved", last && bounded(last))
    ]), !keep) {
      let removal = engine ? removeRun(engine, this.run) : rm(this.run.folder, { recursive: !0, force: !0 });
      await attempt("The stack could not be removed, so the next run or `acceptance down` will remove it", removal);
    }
    return await engine?.close(), troubles;
  }
  /** Once the command is cancelled, there is only a moment left. */
  #hurrying(signal) {
    let hurry = new AbortController(), start = () => setTimeout(() => hurry.abort(new Error("the run was cancelled")), HURRIED).unref();
    return this.#signal.aborted ? start() : this.#signal.addEventListener("abort", start, { signal }), AbortSignal.any([signal, hurry.signal]);
  }
};

// src/database/server-baseline.ts
import { join as join3 } from "node:path";

// src/database/baseline.ts
import { isDeepStrictEqual } from "node:util";

// src/database/schema.ts
var words = (...parts) => `concat_ws(' ', ${parts.join(", ")})`, when = (condition, text) => `case when ${condition} then ${text} end`, sortedAcl = (acl) => `(select string_agg(item::text, ', ' order by item::text) from unnest(${acl}) item)`, PARTS = [
  [
    "'schema'",
    "quote_ident(nspname)",
    "'owner ' || pg_get_userbyid(nspowner)",
    "null",
    `pg_namespace n where ${APP_SCHEMA}`
  ],
  ["'extension'", "extname", "extversion", "null", "pg_extension"],
  [
    "'table'",
    "name",
    words(
      "'owner ' || pg_get_userbyid(relowner)",
      when("relpersistence = 'u'", "'unlogged'"),
      when("relkind = 'p'", "'partition by ' || pg_get_partkeydef(oid)"),
      "(select 'of ' || string_agg(inhparent::regclass::text, ', ' order by inhseqno) from pg_inherits where inhrelid = oid)",
      "pg_get_expr(relpartbound, oid)",
      when("relrowsecurity", "'row security'"),
      when("relforcerowsecurity", "'forced'"),
      when("relreplident not in ('d', 'n')", "'replica identity ' || relreplident::text"),
      "'with ' || reloptions::text"
    ),
    "oid",
    "rel where relkind in ('r', 'p', 'f')"
  ],
  [
    "'column'",
    "name || '.' || quote_ident(attname)",
    words(
      "format_type(atttypid, atttypmod)",
      "(select 'collate ' || collname from pg_collation where oid = attcollation and collname <> 'default')",
      when("attnotnull", "'not null'"),
      "case attgenerated when '' then 'default ' else 'generated as ' end || pg_get_expr(adbin, adrelid)",
      "case attidentity when 'a' then 'always as identity' when 'd' then 'by default as identity' end",
      `'grants ' || ${sortedAcl("attacl")}`
    ),
    "null",
    `rel join pg_attribute on attrelid = rel.oid left join pg_attrdef on adrelid = attrelid and adnum = attnum
     where relkind in ('r', 'p', 'f', 'c') and attnum > 0 and not attisdropped`
  ],
  [
    "'constraint'",
    "quote_ident(conname) || ' on ' || name",
    "pg_get_constraintdef(c.oid)",
    "null",
    "rel join pg_constraint c on conrelid = rel.oid where contype not in ('n', 't')"
  ],
  [
    "'index'",
    "name",
    words("pg_get_indexdef(oid)", when("not indisvalid", "'INVALID'")),
    "null",
    "rel join pg_index on indexrelid = oid"
  ],
  [
    "'trigger'",
    "quote_ident(tgname) || ' on ' || name",
    words("pg_get_triggerdef(t.oid)", when("tgenabled <> 'O'", "'enabled ' || tgenabled::text")),
    "null",
    "rel join pg_trigger t on tgrelid = rel.oid where not tgisinternal and tgfoid not in (select oid from ours)"
  ],
  [
    "'disabled keys'",
    "name",
    "'not enforced'",
    "null",
    "rel where oid in (select tgrelid from pg_trigger where tgisinternal and tgenabled = 'D')"
  ],
  [
    "case relkind when 'v' then 'view' else 'materialized view' end",
    "name",
    words("pg_get_viewdef(oid)", "'with ' || reloptions::text", when("not relispopulated", "'with no data'")),
    "null",
    "rel where relkind in ('v', 'm')"
  ],
  [
    "'sequence'",
    "name",
    "format('%s start %s increment %s min %s max %s cache %s cycle %s', seqtypid::regtype, seqstart, seqincrement, seqmin, seqmax, seqcache, seqcycle)",
    "null",
    "rel join pg_sequence on seqrelid = oid"
  ],
  ["'function'", "name", "case prokind when 'a' then 'aggregate' else pg_get_functiondef(oid) end", "null", "routine"],
  [
    "'type'",
    "name",
    words(
      "case typtype when 'e' then 'enum' when 'd' then 'domain over ' || format_type(typbasetype, typtypmod) when 'c' then 'composite' when 'r' then 'range' end",
      "(select '(' || string_agg(quote_literal(enumlabel), ', ' order by enumsortorder) || ')' from pg_enum where enumtypid = type.oid)",
      when("typnotnull", "'not null'"),
      "'default ' || typdefault",
      "(select string_agg(conname || ' ' || pg_get_constraintdef(oid), ', ' order by conname) from pg_constraint where contypid = type.oid)"
    ),
    "oid",
    "type"
  ],
  [
    "'policy'",
    "quote_ident(polname) || ' on ' || name",
    words(
      "'for ' || polcmd::text",
      when("not polpermissive", "'restrictive'"),
      "'to ' || polroles::regrole[]::text",
      "'using ' || pg_get_expr(polqual, polrelid)",
      "'check ' || pg_get_expr(polwithcheck, polrelid)"
    ),
    "null",
    "rel join pg_policy on polrelid = rel.oid"
  ],
  [
    "'rule'",
    "quote_ident(rulename) || ' on ' || name",
    "pg_get_ruledef(r.oid)",
    "null",
    "rel join pg_rewrite r on ev_class = rel.oid where rulename <> '_RETURN'"
  ],
  [
    "'grants'",
    "name",
    sortedAcl("relacl"),
    "null",
    `rel where relacl <> acldefault(case relkind when 'S' then 's' else 'r' end::"char", relowner)`
  ],
  ["'grants'", "name", sortedAcl("proacl"), "null", "routine where proacl <> acldefault('f', proowner)"],
  [
    "'grants'",
    "'schema ' || quote_ident(nspname)",
    sortedAcl("nspacl"),
    "null",
    `pg_namespace n where ${APP_SCHEMA} and nspacl <> acldefault('n', nspowner)`
  ],
  [
    "'grants'",
    "'the database'",
    sortedAcl("datacl"),
    "null",
    "pg_database where datname = current_database() and datacl is not null"
  ],
  [
    "'default grants'",
    "format('%s in %s on %s', defaclrole::regrole, defaclnamespace::regnamespace, defaclobjtype)",
    sortedAcl("defaclacl"),
    "null",
    "pg_default_acl"
  ],
  [
    "'comment'",
    "name || coalesce('.' || attname, '')",
    "description",
    "null",
    "rel join pg_description on classoid = 'pg_class'::regclass and objoid = oid left join pg_attribute on attrelid = oid and attnum = objsubid"
  ],
  [
    "'settings'",
    "case setrole when 0 then 'the database' else setrole::regrole::text end",
    "setconfig::text",
    "null",
    "pg_db_role_setting join pg_database d on d.oid = setdatabase where datname = current_database()"
  ],
  [
    "'event trigger'",
    "evtname",
    "format('on %s execute %s %s', evtevent, evtfoid::regproc, evtenabled)",
    "null",
    "pg_event_trigger where evtfoid not in (select oid from ours)"
  ],
  [
    "'publication'",
    "pubname",
    "array(select prrelid::regclass::text from pg_publication_rel where prpubid = p.oid order by 1)::text",
    "null",
    "pg_publication p"
  ],
  ["'large object'", "loid", "md5(string_agg(md5(data), '' order by pageno))", "null", "pg_largeobject group by loid"]
], inApp = (catalog, namespace) => `${catalog} x join pg_namespace n on n.oid = ${namespace} where ${APP_SCHEMA} and ${notOfExtension(catalog, "x.oid")}`, SCHEMA = `
set local search_path = public;
with rel as materialized (select x.*, x.oid::regclass::text as name from ${inApp("pg_class", "relnamespace")}),
routine as materialized (select x.*, x.oid::regprocedure::text as name from ${inApp("pg_proc", "pronamespace")}),
type as (
  select x.*, x.oid::regtype::text as name from ${inApp("pg_type", "typnamespace")}
  and (typtype in ('e', 'd', 'r') or typrelid in (select oid from rel where relkind = 'c'))),
ours as materialized (select oid from pg_proc where pronamespace = '${HIDDEN}'::regnamespace)
${PARTS.map(
  ([kind, name, definition, oid, from]) => `select ${kind} as kind, (${name})::text collate "C" as name, (${definition})::text collate "C" as definition, ${oid}::oid as oid from ${from}`
).join(`
union all `)}
order by 1, 2`;
function readSchema(database, signal) {
  return database.query(SCHEMA, void 0, signal);
}
var CATALOGS = `pg_class pg_attribute pg_attrdef pg_constraint pg_index pg_trigger pg_proc pg_type pg_enum pg_namespace
  pg_rewrite pg_policy pg_description pg_extension pg_sequence pg_inherits pg_default_acl pg_db_role_setting pg_database
  pg_event_trigger pg_publication pg_publication_rel pg_largeobject`.split(/\s+/);
async function catalogStamp(database, signal) {
  let parts = CATALOGS.map((name) => `(select count(*) || ':' || coalesce(sum(xmin::text::bigint), 0) from ${name})`), [row] = await database.query(
    `select concat_ws(' ', ${parts.join(", ")}) as stamp`,
    void 0,
    signal
  );
  return row?.stamp ?? "";
}

// src/database/snapshot.ts
import { randomInt } from "node:crypto";
var STORE = `${HIDDEN}.acceptance_rows`, CREATE_STORE = `
create table if not exists ${STORE} (snapshot int, rel oid, position bigint, data text);
create index if not exists acceptance_rows_index on ${STORE} (snapshot, rel);
alter table ${STORE} replica identity full, set (autovacuum_enabled = false)`, HORIZON = "select txid_snapshot_xmin(txid_current_snapshot()) % 4294967296 as xid", SEQUENCES = `
select format('%I.%I', nspname, relname) as name from pg_sequence join pg_class c on c.oid = seqrelid
join pg_namespace n on n.oid = relnamespace where ${APP_SCHEMA} and seqcache = 1 and abs(seqincrement) = 1`, LARGE_TABLE = 5e3, NotRestorable = class extends Error {
}, Snapshot = class _Snapshot {
  database;
  /** The tables that hold rows themselves: partitions, but not their parents. */
  tables;
  #id = randomInt(2 ** 31);
  #counts = /* @__PURE__ */ new Map();
  #sequences = [];
  #horizon = 0;
  /** Our own last restore, whose rows are no change. */
  #restoredBy = 0;
  constructor(database, tables) {
    this.database = database, this.tables = tables.filter(({ kind }) => kind !== "p");
  }
  static async take(database, signal) {
    await database.query(CREATE_STORE, void 0, signal);
    let snapshot = new _Snapshot(database, await listTables(database, signal));
    return await snapshot.#transaction((session) => snapshot.#save(session), signal), snapshot;
  }
  /** A query for the saved rows of a table: `data` is a row as text, which casts back to the table's type. */
  savedRows({ oid }) {
    return `select position, data from ${STORE} where snapshot = ${this.#id} and rel = ${oid}`;
  }
  /** A condition on a row of the table `t`: it has been written since. Other rows are certainly as they were saved. */
  get written() {
    return `(age(t.xmin) <= age('${this.#horizon}'::xid) and not t.xmin = '${this.#restoredBy}'::xid)`;
  }
  /** The tables that have been written since. Their rows may have ended up the same. */
  changed(signal) {
    return this.database.session((session) => this.#changed(session), signal);
  }
  /** Puts rows and sequences back in place. The app's connections are not disturbed and its triggers do not fire. */
  async restore(signal) {
    let next = await this.#transaction(async (session) => {
      let [horizon] = await rowsOf(session, HORIZON), changed = await this.#changed(session);
      if (await this.#restoreSequences(session), changed.length === 0) return;
      if ((await rowsOf(session, "select from pg_trigger where tgrelid = any($1) and tgenabled in ('A', 'R')", [changed.map(({ oid }) => oid)])).length || changed.some(({ kind }) => kind === "m")) throw new NotRestorable();
      let statements = [
        ...changed.flatMap((table) => this.#rewrite(table)),
        "select txid_current() % 4294967296 as xid"
      ], [own] = await rowsOf(session, statements.join(`;
`));
      return { horizon: horizon?.xid ?? 0, restoredBy: own?.xid ?? 0 };
    }, signal);
    next && ([this.#horizon, this.#restoredBy] = [next.horizon, next.restoredBy]);
  }
  /** Puts back the sequences alone, which move without any transaction. */
  restoreSequences(signal) {
    return this.database.session((session) => this.#restoreSequences(session), signal);
  }
  async discard() {
    await this.database.query(`delete from ${STORE} where snapshot = ${this.#id}`);
  }
  #transaction(work, signal) {
    return this.database.session(async (session) => {
      await session.query("begin isolation level repeatable read; set local lock_timeout = '2s'");
      let result = await work(session);
      return await session.query("commit"), result;
    }, signal);
  }
  async #save(session) {
    this.#horizon = (await rowsOf(session, HORIZON))[0]?.xid ?? 0;
    let sized = "select oid from unnest($1::oid[]) oid where pg_relation_size(oid) > 0", used = new Set(
      (await rowsOf(session, sized, [this.tables.map(({ oid }) => oid)])).map(({ oid }) => oid)
    ), tables = this.tables.filter(({ oid }) => used.has(oid)), copies = tables.map(
      ({ oid, sql }) => `insert into ${STORE} select ${this.#id}, ${oid}, row_number() over (), row(t.*)::text from only ${sql} t`
    ), results = [await session.query(copies.join(`;
`))].flat();
    for (let [index, { oid }] of tables.entries()) this.#counts.set(oid, results[index]?.rowCount ?? 0);
    let names = (await rowsOf(session, SEQUENCES)).map(({ name }) => name);
    this.#sequences = await this.#readSequences(session, names);
  }
  async #changed(session) {
    if (this.tables.length === 0) return [];
    let written = "age(t.xmin) <= age($1::xid) and not t.xmin = $2::xid", text = this.tables.map(
      ({ oid, sql }) => `select ${oid}::oid as oid from only ${sql} t having count(*) <> ${this.#counts.get(oid) ?? 0} or bool_or(${written})`
    ).join(" union all ");
    await session.query("set plan_cache_mode = force_generic_plan");
    let values = [this.#horizon, this.#restoredBy], { rows } = await session.query({ name: `changed-${this.#id}`, text, values });
    return this.tables.filter(({ oid }) => rows.some((row) => row.oid === oid));
  }
  #rewrite(table) {
    let { sql, columns, key, oid } = table, byRow = key.length > 0 && (this.#counts.get(oid) ?? 0) > LARGE_TABLE, same = key.map((column) => `t.${column} = (saved.r).${column}`).join(" and ");
    return [
      `delete from only ${sql} t ${byRow ? `where ${this.written}` : ""}`,
      `insert into ${sql} ${columns.length ? `(${columns.join(", ")})` : ""} overriding system value
       select ${columns.map((column) => `(saved.r).${column}`).join(", ")}
       from (select data::${sql} as r from (${this.savedRows(table)}) stored ${byRow ? "" : "order by position"} offset 0) saved
       ${byRow ? `where not exists (select from only ${sql} t where ${same})` : ""}`
    ];
  }
  async #readSequences(session, names) {
    if (names.length === 0) return [];
    let text = names.map((name) => `select ${literal(name)} as name, last_value::text as value, is_called as called from ${name}`).join(" union all ");
    return (await session.query({ name: `sequences-${this.#id}`, text })).rows;
  }
  async #restoreSequences(session) {
    let current = await this.#readSequences(
      session,
      this.#sequences.map(({ name }) => name)
    ), state = ({ name, value, called }) => `select setval(${literal(name)}, ${value}, ${called})`, unmoved = new Set(current.map(state)), moved = this.#sequences.map(state).filter((statement) => !unmoved.has(statement));
    moved.length && await session.query(moved.join(`;
`));
  }
};

// src/database/baseline.ts
var WRITERS_PATIENCE = 2e3, CONTENTION = ["40001", "40P01", "55P03"], NO_SUCH_DATABASE = "3D000", DatabaseBaseline = class _DatabaseBaseline {
  database;
  #beside;
  #file;
  #saved;
  constructor(database, beside, file, saved) {
    this.database = database, this.#beside = beside, this.#file = file, this.#saved = saved;
  }
  static async take(databases, database, file, signal) {
    let views = (await listTables(database, signal)).filter(({ kind }) => kind === "m").sort((a, b) => a.oid - b.oid);
    for (let { sql } of views) await database.query(`refresh materialized view ${sql}`, void 0, signal);
    let saving = save(database, signal);
    return await settleAll([saving, dump(database, file, signal)]), new _DatabaseBaseline(database, databases.beside(database), file, await saving);
  }
  /** The quick way: rows and sequences, in place. Returns false if only `rebuild` can bring the database back. */
  async restoreRows(signal) {
    let { database } = this, saved = this.#saved;
    try {
      let counter = await settle(database, signal);
      if (counter && counter === saved.cleanAt)
        return await saved.snapshot.restoreSequences(signal), !0;
      let stamp = await catalogStamp(database, signal);
      return stamp !== saved.stamp && !isDeepStrictEqual(await readSchema(database, signal), saved.schema) ? !1 : (saved.stamp = stamp, await restoreSnapshot(saved.snapshot, signal), saved.cleanAt = counter, !0);
    } catch (error) {
      let code = codeOf(error) ?? "";
      if (error instanceof NotRestorable || code === NO_SUCH_DATABASE || /^2[23]/.test(code)) return !1;
      throw error;
    }
  }
  /** The full way: drops the database and creates it again. Its clients must be stopped first. */
  async rebuild(signal) {
    let { database } = this;
    await destroyDatabase(database, this.#beside, signal);
    let { exitCode, stderr } = await psql(this.#beside, { file: this.#file }, signal);
    if (exitCode !== 0)
      throw new UnavailableError(`The database "${database.name}" could not be restored: ${stderr.trim()}`);
    await this.adopt(signal);
  }
  /** Takes the database as it is now for the one to keep: its objects have new identities. */
  async adopt(signal) {
    this.#saved = await save(this.database, signal);
  }
};
async function restoreSnapshot(snapshot, signal) {
  for (let attempt = 1; ; attempt++)
    try {
      return await snapshot.restore(signal);
    } catch (error) {
      if (!CONTENTION.includes(codeOf(error) ?? "")) throw error;
      if (attempt === 10) throw new NotRestorable();
      codeOf(error) === "55P03" && await snapshot.database.endSessions("xact_start is not null", signal);
    }
}
async function save(database, signal) {
  return { snapshot: await Snapshot.take(database, signal), stamp: await catalogStamp(database, signal), schema: await readSchema(database, signal) };
}
async function settle(database, signal) {
  let text = `select pg_postmaster_start_time() || ' ' || txid_current_snapshot() as counter,
    array(select backend_xid::text from ${OTHER_SESSIONS} and backend_xid is not null) as writers`, look = async () => (await database.query(text, void 0, signal))[0], seen = await look(), first = seen?.writers ?? [], deadline = performance.now() + WRITERS_PATIENCE;
  return await poll(async () => seen?.writers.some((xid) => first.includes(xid)) ? (performance.now() > deadline && await database.endSessions(`backend_xid::text = any('{${first.join(",")}}')`, signal), seen = await look(), !1) : !0, signal), seen?.counter;
}

// src/database/server-baseline.ts
var INVENTORY = `select array(select datname from pg_database where datallowconn and not datistemplate) as databases,
  array(select rolname from pg_roles) as roles`, ServerBaseline = class _ServerBaseline {
  service;
  #databases;
  #inventory;
  #baselines;
  constructor(service, databases, inventory, baselines) {
    this.service = service, this.#databases = databases, this.#inventory = inventory, this.#baselines = baselines;
  }
  static async take(databases, service, folder, signal) {
    let inventory = await inventoryOf(databases.on(service, "postgres"), signal).catch((error) => {
      throw codeOf(error) !== "42501" ? error : new InputError(
        `The user "${service.state.postgres?.user}" of service "${service.name}" is not a superuser`,
        {
          hint: "Resets and faults need one. Give it in `database.user` and `database.password`; the app keeps its own role."
        }
      );
    }), taken = inventory.databases.map(async (name, index) => {
      let database = databases.on(service, name);
      return name === "postgres" && name !== service.state.postgres?.name && (await listTables(database, signal)).length === 0 ? [] : [await DatabaseBaseline.take(databases, database, join3(folder, `${service.name}-${index}.sql`), signal)];
    });
    return new _ServerBaseline(service, databases, inventory, (await settleAll(taken)).flat());
  }
  /** `stopClients` is called before anything that the app's connections would not survive. */
  async restore(stopClients, signal) {
    let main = this.#databases.on(this.service, "postgres"), { databases, roles } = await inventoryOf(main, signal);
    for (let name of databases.filter((found) => !this.#inventory.databases.includes(found)))
      await stopClients(), await destroyDatabase(this.#databases.on(this.service, name), main, signal);
    for (let baseline of this.#baselines)
      await baseline.restoreRows(signal) || (await stopClients(), await baseline.rebuild(signal));
    for (let role of roles.filter((found) => !this.#inventory.roles.includes(found)).map(identifier))
      await main.query(`drop owned by ${role}; drop role ${role}`, void 0, signal);
  }
  /** Undoes what the app wrote as it started. A schema that every start changes has to be taken as it comes. */
  async restoreAfterStart(signal) {
    for (let baseline of this.#baselines)
      await baseline.restoreRows(signal) || await baseline.adopt(signal);
  }
};
async function inventoryOf(database, signal) {
  let [inventory] = await database.query(INVENTORY, void 0, signal);
  return inventory ?? { databases: [], roles: [] };
}

// src/system/baseline.ts
var Baseline = class _Baseline {
  #stack;
  #running;
  #servers;
  constructor(stack, running, servers) {
    this.#stack = stack, this.#running = running, this.#servers = servers;
  }
  static async take(stack, { databases }, signal) {
    await stack.noticeExits();
    for (let { state } of stack.services) Object.assign(state, { own: state.active, severedAt: 0 });
    let running = stack.services.filter(({ state }) => !state.down && !state.job), servers = databases.servers.filter((server) => running.includes(server)), saved = await settleAll(
      servers.map((server) => ServerBaseline.take(databases, server, stack.folder, signal))
    );
    return new _Baseline(stack, running, saved);
  }
  /** Brings it all back, and touches only what has changed. Faults must be healed first. */
  async restore(signal) {
    let stack = this.#stack;
    await stack.noticeExits();
    let strays = stack.services.filter((service) => !service.state.down && !this.#running.includes(service));
    await settleAll([...strays, ...this.#stale()].map((service) => service.kill()));
    let servers = this.#servers.map(({ service }) => service);
    await stack.start(
      servers.filter(({ state }) => state.down),
      signal
    ), await settleAll(
      this.#servers.map((server) => {
        let stopClients = async () => {
          await settleAll(stack.usersOf([server.service]).map((user) => user.kill()));
        };
        return server.restore(stopClients, signal);
      })
    );
    let stale = this.#stale();
    stale.length !== 0 && (await settleAll(stale.map((service) => service.kill())), await stack.start(stale, signal), await settleAll(this.#servers.map((server) => server.restoreAfterStart(signal))));
  }
  /** Services that are down or changed, or may hold dead connections, and all that would when those restart. */
  #stale() {
    let stack = this.#stack, cutOff = ({ state }) => !state.postgres && state.uses.some((name) => {
      let used = stack.service(name);
      return this.#running.includes(used) && used.state.severedAt > state.startedAt;
    }), spoiled = this.#running.filter(
      (service) => service.state.down || service.state.tainted || service.isChanged || cutOff(service)
    );
    return [...spoiled, ...stack.usersOf(spoiled)].filter((service) => this.#running.includes(service));
  }
};

// src/runner/scenario.ts
async function runScenario(scenario, variant, repetition, worker, run, signal) {
  let { system } = worker, result = await runSequence({ ...scenario, ...variant, repetition }, worker, run, signal), { context, steps, errors, ms, lastResult } = result, cancelled = errors[0]?.error instanceof Cancelled, failure = cancelled ? void 0 : await explain(result, system);
  if (errors.length === 0)
    for (let { name, state } of await system.stack?.noticeExits().catch(() => []) ?? [])
      state.job || run.note(`Service "${name}" exited during ${scenario.id}, and no step saw it.`);
  let from = context.startedAt, timeline = system.timeline.take(from).map((event) => ({ ...event, at: Math.round(event.at - from) })), findings = steps.filter(({ status }) => status === "failed").flatMap((step) => step.findings ?? []);
  return {
    variant,
    repetition,
    status: cancelled ? "skipped" : failure ? "failed" : "passed",
    exitCode: errors[0] ? exitCodeOf(errors[0].error) : 0,
    disturbed: errors.some(({ error }) => error instanceof Disturbed),
    ms,
    steps,
    codes: [...new Set(findings.map(({ code }) => code))],
    failure,
    window: { from, to: now(), timeline },
    handOver: context.handOver,
    lastResult
  };
}

// src/runner/pool.ts
var RESET_TIMEOUT = 6e5, DISTURBED_RETRIES = 5;
async function runPool(plan, scenarios, asked, invocation, events) {
  let jobs = scenarios.flatMap(
    (scenario) => Array.from(
      { length: scenario.repeat ?? 1 },
      (_, index) => scenario.variants.map((variant) => ({ scenario, variant, repetition: index + 1 }))
    ).flat()
  ), count = countWorkers(
    plan,
    jobs.map(({ scenario }) => scenario),
    asked
  );
  if (count > 1) {
    let weights = new Map(scenarios.map((scenario) => [scenario, estimate(scenario)]));
    jobs.sort((a, b) => (weights.get(b.scenario) ?? 0) - (weights.get(a.scenario) ?? 0));
  }
  let { signal } = invocation, drained = new AbortController(), preparing = AbortSignal.any([signal, drained.signal]), errors = [], next = 0;
  async function work(number) {
    let worker = await openWorker(plan, invocation, number, preparing), { stack } = worker.system, [baseline] = await Promise.all([
      stack && Baseline.take(stack, worker.system, preparing),
      events.opened(worker)
    ]), reset = async (after, outer) => {
      await withDeadline(RESET_TIMEOUT, () => new Failure(`it took more than ${formatDuration(RESET_TIMEOUT)}`), outer, async (inner) => {
        await worker.faults.forget(worker.faults.faults, inner), await baseline?.restore(inner);
      }).catch((error) => {
        throw error instanceof Error && !outer.aborted && (error.message = `The reset after ${after.id} failed: ${error.message}`), error;
      });
    };
    for (let job = take(); job; job = take()) {
      let { scenario, variant, repetition } = job;
      events.started(scenario);
      let once = () => runScenario(scenario, variant, repetition, worker, invocation.context, signal), outcome = await once();
      for (let retry = 0; outcome.disturbed && retry < DISTURBED_RETRIES; retry++)
        await reset(scenario, signal), outcome = await once();
      await events.finished(scenario, outcome, worker), preparing.aborted || await reset(scenario, preparing);
    }
  }
  function take() {
    if (!preparing.aborted)
      return next === jobs.length - 1 && drained.abort(), jobs[next++];
  }
  let workers = Array.from(
    { length: count },
    (_, index) => work(index + 1).catch((error) => {
      drained.signal.aborted || errors.push(error), drained.abort();
    })
  );
  if (await Promise.all(workers), signal.throwIfAborted(), errors.length) throw errors[0];
}

// src/runner/service-logs.ts
import { mkdir, open } from "node:fs/promises";
import { join as join4 } from "node:path";
var TIMELINE_LINES = 20, LINE_LENGTH = 500;
function windowAt(windows, at) {
  let [low, high] = [0, windows.length];
  for (; low < high; ) {
    let middle = low + high >> 1;
    (windows[middle]?.to ?? 0) < at ? low = middle + 1 : high = middle;
  }
  let window = windows[low];
  return window && window.from <= at ? window : void 0;
}
async function saveLogs(stack, windows, out, redactor, signal) {
  let folder = join4(out, "logs");
  await mkdir(folder, { recursive: !0 });
  let suffix = stack.state.project.slice(stack.state.run.id.length).replace("-", "."), saved = stack.services.map(async (service) => {
    let last = /* @__PURE__ */ new Map(), file = await open(join4(folder, `${service.name}${suffix}.log`), "w");
    try {
      for await (let lines of service.log({ tail: LIMITS.savedLogLines, signal })) {
        await file.writeFile(
          redactor.text(lines.map(({ at, text }) => `${new Date(at).toISOString()} ${text}
`).join(""))
        );
        for (let line of lines) {
          let window = windowAt(windows, line.at);
          if (!window) continue;
          let kept = last.get(window) ?? [];
          kept.push(line) > TIMELINE_LINES && kept.shift(), last.set(window, kept);
        }
      }
    } finally {
      await file.close();
    }
    for (let [{ from, timeline }, lines] of last)
      for (let { at, text } of lines)
        timeline.push({
          at: Math.round(at - from),
          kind: "log",
          service: service.name,
          text: redactor.clip(text, LINE_LENGTH)
        });
  });
  await settleAll(saved);
  for (let { timeline } of windows) timeline.sort((a, b) => a.at - b.at);
}
async function windDown(stack, windows, out, redactor, signal) {
  stack.state.sharesFiles && await Promise.allSettled(
    stack.services.filter(({ state }) => !state.postgres).map((service) => service.stop(signal))
  ), await saveLogs(stack, windows, out, redactor, signal);
}

// src/runner/execute.ts
function begin({ suite }, keep, out, results, host) {
  let run = newRun(keep);
  host.onRun?.(run), keep && Session.reserve(run);
  let note = (text) => {
    results.suite.notes.push(text);
  }, invocation = new Invocation(
    run,
    { dir: suite.dir, out, sha: results.sha, redactor: host.redactor, note },
    host.signal
  );
  for (let { definition, written } of stepsOf(suite)) {
    let loading = definition.preload?.(written, invocation.context, invocation.signal).catch(() => {
    });
    loading && invocation.preloads.push(loading);
  }
  return invocation;
}
async function execute(plan, options, results, host) {
  let { progress, redactor } = host, { scenarios, file } = plan.suite, keep = !!(options.keep && plan.stack), invocation = begin(plan, keep, options.out, results, host), aggregator = new Aggregator(results.suite.name, invocation.context), outcomes = /* @__PURE__ */ new Map(), reports = /* @__PURE__ */ new Map(), windows = /* @__PURE__ */ new Map(), kept, exitCode = 0, fail = (error) => {
    results.suite.errors.push(problemOf(error)), exitCode = Math.max(exitCode, exitCodeOf(error));
  };
  async function conclude(scenario) {
    let report = await aggregator.judge(scenario, outcomes.get(scenario) ?? []);
    return (report.status === "failed" || report.status === "flaky") && (report.rerun = rerunCommand(file, scenario, plan.stack !== void 0)), reports.set(scenario, report), outcomes.delete(scenario), report;
  }
  plan.stack && progress.status("Starting the stack"), await runPool(plan, scenarios, keep ? 1 : options.workers, invocation, {
    async opened(worker) {
      await Promise.all(invocation.preloads), keep && (kept = worker), windows.set(worker.system.stack, []), plan.stack && (results.suite.images = await (await invocation.docker(plan.stack.model)).images.describe());
    },
    started(scenario) {
      outcomes.has(scenario) || (outcomes.set(scenario, []), progress.started(scenario.id, scenario.name && redactor.text(scenario.name)));
    },
    async finished(scenario, outcome, { system }) {
      exitCode = Math.max(exitCode, outcome.exitCode), windows.get(system.stack)?.push(outcome.window), outcomes.get(scenario)?.push({ ...outcome, lastResult: void 0 }) === scenario.variants.length * (scenario.repeat ?? 1) && progress.finished(redactScenario(await conclude(scenario), redactor));
    }
  }).catch(fail);
  for (let scenario of scenarios) results.scenarios.push(reports.get(scenario) ?? await conclude(scenario));
  await aggregator.finish().catch(fail);
  let session = kept && !host.signal.aborted ? Session.keep(kept, plan, invocation.context, { ...results, scenarios: [] }) : void 0;
  session && results.suite.notes.push(describeSession(session));
  let leave = session ? saveLogs : windDown, troubles = await invocation.close({
    keep: session !== void 0,
    last: async (signal) => {
      await Promise.all(
        invocation.stacks.map((stack) => leave(stack, windows.get(stack) ?? [], options.out, redactor, signal))
      );
    }
  });
  return results.suite.notes.push(...troubles), exitCode;
}
function rerunCommand(file, { id }, hasStack) {
  let quote = (word) => /^[\w./@:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return ["acceptance", "run", ...file === findSuite() ? [] : [relative(process.cwd(), file)], "--only", id, ...hasStack ? ["--keep"] : []].map(quote).join(" ");
}

export {
  Aggregator,
  Invocation,
  runScenario,
  saveLogs,
  windDown,
  begin,
  execute
};
