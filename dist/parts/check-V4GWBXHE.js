import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ServerBaseline
} from "./chunk-N4I2FE6T.js";
import {
  exitFailure,
  waitUntilReady
} from "./chunk-NPNKA47N.js";
import {
  copyOf,
  linesWhere,
  runnerOf,
  startReplicas,
  withLoan
} from "./chunk-XBQ7VX6D.js";
import {
  Snapshot,
  catalogStamp,
  readSchema
} from "./chunk-YV3WCRBZ.js";
import "./chunk-JBRBIKN3.js";
import {
  OTHER_SESSIONS
} from "./chunk-QTCT3LW5.js";
import "./chunk-FFQYPNNB.js";
import {
  runScript
} from "./chunk-AS7W5T7U.js";
import {
  Ignored,
  isBookkeeping
} from "./chunk-TFCOBIM2.js";
import {
  listTables
} from "./chunk-LKI4KXU5.js";
import {
  cloneContainer,
  isSecretName,
  poll,
  settleAll,
  stackOf,
  withDeadline
} from "./chunk-N34PMDFF.js";
import "./chunk-U3VHYKZN.js";
import {
  APP_SCHEMA,
  HIDDEN,
  SIDE_CHANNEL,
  identifier,
  literal,
  notOfExtension
} from "./chunk-LYUQJYXJ.js";
import "./chunk-7BIO3KVE.js";
import "./chunk-GT5TNMYU.js";
import "./chunk-ISDGXX6R.js";
import "./chunk-LZBE2QPJ.js";
import "./chunk-5IF7F2MH.js";
import {
  formatDuration,
  now
} from "./chunk-CTSP6TYU.js";
import "./chunk-D4C364DV.js";
import {
  suggest
} from "./chunk-5N2BISAP.js";
import {
  readText
} from "./chunk-FP5ATSQZ.js";
import {
  LIMITS
} from "./chunk-DQUNAMZ3.js";
import {
  Failure,
  InputError
} from "./chunk-EPB2B6OW.js";
import {
  escapeRegExp,
  isMap,
  mapValues,
  parseJson,
  plural,
  toJson,
  toText
} from "./chunk-4S7OTZR7.js";
import "./chunk-ELOKEA2P.js";

// src/checks/migrator/check.ts
import { resolve } from "node:path";

// src/checks/rows/times.ts
var TIMESTAMP = String.raw`(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(?:Z|([+-]\d\d):?(\d\d)?)?`, TIMESTAMPS = new RegExp(TIMESTAMP, "g"), WHOLE_TIMESTAMP = new RegExp(`^${TIMESTAMP}$`);
function isTouchName(name) {
  return /^(last_?|date_?|time_?)?(updated?|modified|changed|touched)(_?(at|on|date|time|ts))?(_?utc)?$/i.test(name);
}
function isNow(text, { from, to }) {
  let [, date, time, hours = "+00", minutes = "00"] = WHOLE_TIMESTAMP.exec(text) ?? [], epoch = /^\d{10}(\.\d+)?$/.test(text) ? Number(text) * 1e3 : /^\d{13}$/.test(text) ? Number(text) : Number.NaN, at = date ? Date.parse(`${date}T${time}${hours}:${minutes}`) : epoch;
  return at >= from - 2e3 && at <= to + 2e3;
}

// src/checks/rows/changes.ts
function verbOf({ before: before2, after }) {
  return before2 && after ? "changed" : after ? "added" : "removed";
}
function pairUp(changes, period) {
  let groups = /* @__PURE__ */ new Map();
  for (let change of changes) {
    let { table, before: before2, after, many } = change, key = table.columns.filter((column) => column.key).map(({ name }) => (before2 ?? after)?.[name]), id = key.length && !many ? JSON.stringify([table.name, key]) : change;
    groups.set(id, [...groups.get(id) ?? [], change]);
  }
  return [...groups.values()].flatMap((group) => {
    let { before: before2, table } = group.find((change) => change.before) ?? {}, { after } = group.find((change) => change.after) ?? {};
    if (group.length !== 2 || !table || !before2 || !after) return group;
    let touched = (name) => isNow(after[name] ?? "", period) && (before2[name] !== null || isTouchName(name)), kept = table.columns.filter(({ name, key }) => key || before2[name] !== after[name] && !touched(name)), pick = (row) => Object.fromEntries(kept.map(({ name }) => [name, row[name] ?? null]));
    return kept.every(({ key }) => key) ? [] : [{ table, before: pick(before2), after: pick(after) }];
  });
}

// src/checks/rows/shapes.ts
var GENERATORS = String.raw`nextval\(|random|uuid|now\(\)|_timestamp|current_(time|date)|localtime|txid_|xact_id`, SHAPES = `
with tables as materialized (
  select c.oid, format('%I.%I', n.nspname, c.relname) as sql, coalesce(pg_partition_root(c.oid)::oid, c.oid) as root,
    array[c.relname::text, n.nspname || '.' || c.relname] as names,
    case n.nspname when 'public' then c.relname::text else n.nspname || '.' || c.relname end as name
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.relkind in ('r', 'p', 'm') and c.relispopulated and ${APP_SCHEMA} and ${notOfExtension("pg_class", "c.oid")})
select t.oid, t.sql, root.name, t.names || root.names as names, (
  select coalesce(json_agg(json_build_object(
    'name', attname, 'type', atttypid::regtype::text,
    'key', exists (select from pg_index where indrelid = attrelid and indisprimary and attnum = any(indkey)),
    'generated', attidentity <> '' or coalesce(pg_get_expr(adbin, adrelid) ~* $1, false),
    'references', (
      select min(case nspname when 'public' then relname::text else nspname || '.' || relname end)
      from pg_constraint join pg_class p on p.oid = coalesce(pg_partition_root(confrelid)::oid, confrelid)
      join pg_namespace n on n.oid = p.relnamespace where conrelid = attrelid and contype = 'f' and attnum = any(conkey))
  ) order by attnum), '[]')
  from pg_attribute left join pg_attrdef on adrelid = attrelid and adnum = attnum
  where attrelid = root.oid and attnum > 0 and not attisdropped and attgenerated = '') as columns
from tables t join tables root on root.oid = t.root order by 3, 2`;
async function readShapes(database, ignore, signal) {
  return (await database.query(SHAPES, [GENERATORS], signal)).map(({ names, columns, ...table }) => ({
    ...table,
    ignored: ignore.table(names),
    columns: columns.filter(
      ({ name, type, key }) => !ignore.column(names, name) && (key || !(type.startsWith("timestamp") && isTouchName(name)))
    )
  }));
}

// src/checks/rows/reader.ts
var MOST_ROWS = 2e3, LONGEST_VALUE = 8e3, RowReader = class _RowReader {
  #database;
  #ignore;
  #from;
  #shapes = [];
  constructor(database, ignore, from) {
    this.#database = database, this.#ignore = ignore, this.#from = from;
  }
  /** Timestamps from now on count as readings of the clock. */
  static async open(database, ignore, signal) {
    let reader = new _RowReader(database, ignore, await clock(database, signal));
    return await reader.refresh(signal), reader;
  }
  /** The tables that are compared, partitions and their parents included. */
  get shapes() {
    return this.#shapes.filter(({ ignored }) => !ignored);
  }
  /** Reads the catalog again, after the schema has changed. */
  async refresh(signal) {
    this.#shapes = await readShapes(this.#database, this.#ignore, signal);
  }
  /** What differs from a snapshot. `tables` must still have the columns that they had; default: all that were written. */
  async since(snapshot, signal, tables) {
    let written = new Map((tables ?? await snapshot.changed(signal)).map((table) => [table.sql, table])), sources = this.shapes.flatMap((shape) => {
      let table = written.get(shape.sql);
      return table ? [[shape, differingRows(snapshot, table)]] : [];
    });
    return this.#read(sources, signal);
  }
  /** Every row there is, as added. It reads the catalog again, and so compares states whose schemas were made apart. */
  async all(signal) {
    return await this.refresh(signal), this.#read(
      this.shapes.map((shape) => [shape, `select row(t.*)::${shape.sql} as r, 1 as n from only ${shape.sql} t`]),
      signal
    );
  }
  async #read(sources, signal) {
    let deltas = sources.map(([table, source]) => ({ table, sql: withoutIgnored(table, source) })), text = deltas.map(
      ({ sql }, index) => `(select ${index} as index, cells, n from (${sql}) d order by cells limit ${MOST_ROWS + 1})`
    ).join(" union all "), found = text ? await this.#database.query(text, void 0, signal) : [], rows = [];
    for (let [index, { table, sql }] of deltas.entries()) {
      let own = found.filter((delta) => delta.index === index);
      if (own.reduce((sum, { n }) => sum + Math.abs(n), 0) > MOST_ROWS) {
        let sums = await this.#database.query(digests(table, sql), void 0, signal);
        rows.push(...sums.map((delta) => ({ ...changeOf(table, delta), many: Math.abs(delta.n) })));
      } else
        rows.push(...own.flatMap((delta) => Array.from({ length: Math.abs(delta.n) }, () => changeOf(table, delta))));
    }
    let period = { from: this.#from, to: await clock(this.#database, signal) };
    return { rows: pairUp(rows, period), period };
  }
};
async function clock(database, signal) {
  return (await database.query("select extract(epoch from clock_timestamp())::float8 * 1000 as ms", void 0, signal))[0]?.ms ?? 0;
}
function differingRows(snapshot, table) {
  return `
    with saved as not materialized (${snapshot.savedRows(table)}),
    old as materialized (
      select (select count(*) from saved) <> (select count(*) from only ${table.sql} t where not ${snapshot.written}) as lost)
    select data::${table.sql} as r, sum(n) as n from (
      select data collate "C" as data, -1 as n from saved where (select lost from old)
      union all
      select row(t.*)::text collate "C", 1 from only ${table.sql} t where (select lost from old) or ${snapshot.written}
    ) sides group by data having sum(n) <> 0`;
}
function withoutIgnored({ columns }, source) {
  return `select array[${columns.map(({ name }) => {
    let text = `(r).${identifier(name)}::text collate "C"`;
    return `case when length(${text}) > ${LONGEST_VALUE} then 'md5:' || md5(${text}) else ${text} end`;
  }).join(", ")}]::text[] as cells, sum(n)::float8 as n
    from (${source} offset 0) source group by 1 having sum(n) <> 0`;
}
function digests({ columns }, deltas) {
  return `select array[${columns.map((_, index) => `sum(hashtextextended(cells[${index + 1}], 0)::numeric * n::bigint)::text`).join(", ")}]::text[] as cells, sum(n) as n from (${deltas}) d group by n > 0 order by n > 0`;
}
function changeOf(table, { cells, n }) {
  let row = Object.fromEntries(table.columns.map(({ name }, index) => [name, cells[index] ?? null]));
  return n > 0 ? { table, after: row } : { table, before: row };
}

// src/checks/rows/draw.ts
var MOST_LINES = 20, LONGEST_VALUE2 = 60, SIGNS = { added: "+", changed: "~", removed: "-" }, SECRET_COLUMN = /(^|_)(hash|salt|digest|otp|pin|pwd|ssn|cvv)$/i, isSecret = (name) => isSecretName(name) || SECRET_COLUMN.test(name);
function summarize(rows) {
  let tables = /* @__PURE__ */ new Map();
  for (let row of rows) {
    let counts = tables.get(row.table.name) ?? /* @__PURE__ */ new Map(), sign = SIGNS[verbOf(row)];
    tables.set(row.table.name, counts.set(sign, (counts.get(sign) ?? 0) + (row.many ?? 1)));
  }
  return [...tables].map(([name, counts]) => [name, ...[...counts].map((count) => count.join(""))].join(" ")).join(", ");
}
function drawChanges(title, rows, redactor) {
  let lines = rows.slice(0, MOST_LINES).flatMap((row) => {
    let line = (sign, values) => values ? `${sign} ${row.table.name}  ${row.many ? plural(row.many, "row") : drawRow(values, redactor)}` : [];
    return [line("-", row.before), line("+", row.after)].flat();
  }), rest = rows.slice(MOST_LINES);
  return rest.length && lines.push(`  \u2026 and ${summarize(rest)}`), lines.length ? [{ kind: "diff", title, lines }] : [];
}
function drawDifference(title, wanted, got, noise, redactor) {
  let [missing, extra] = [noise.onlyIn(wanted, got), noise.onlyIn(got, wanted)], keyOf = ({ table, before: before2 }) => before2 && toJson([table.name, table.columns.map(({ name, key }) => key ? before2[name] : null)]), side = (own, other) => {
    let touched = new Set(own.map(keyOf)), untouched = other.filter((row) => row.before && !touched.has(keyOf(row)));
    return [...own.map((row) => ({ row, values: row.after })), ...untouched.map((row) => ({ row, values: row.before }))].filter(({ values }) => values).map(({ row: { table, many }, values }) => ({ table, many, values }));
  }, rows = [
    ...side(missing, extra).map(({ values, ...rest }) => ({ ...rest, before: values })),
    ...side(extra, missing).map(({ values, ...rest }) => ({ ...rest, after: values }))
  ];
  return drawChanges(
    title,
    rows.sort((a, b) => a.table.name.localeCompare(b.table.name)),
    redactor
  );
}
function drawRow(row, redactor) {
  let namesSecret = ["key", "name"].some((name) => isSecret(row[name] ?? "")), draw = (name, value) => {
    if (value === null) return "null";
    if (isSecret(name) || namesSecret && name === "value") return "***";
    let json = /^[[{]/.test(value) ? parseJson(value) : void 0, text = redactor.clip(json === void 0 ? value : toJson(withoutSecrets(json)), LONGEST_VALUE2);
    return json !== void 0 || /^[\w.:+@/-]+$/.test(text) ? text : JSON.stringify(text);
  };
  return Object.entries(row).map(([name, value]) => `${name}=${draw(name, value)}`).join(" ");
}
function withoutSecrets(value) {
  return Array.isArray(value) ? value.map(withoutSecrets) : isMap(value) ? mapValues(value, (item, key) => isSecret(key) ? "***" : withoutSecrets(item)) : value;
}

// src/checks/migrator/activity.ts
var QUIET = { afterWork: 200, otherwise: 2e3 }, RESTLESS = 3e3, FIRST_CONTACT = 3e4, SMALL_TALK = String.raw`^\s*(select\s+(1|now\(|version\(|pg_catalog\.|current_)|set\s|show\s|--\s*ping|;?\s*$)`, SAMPLE = `
select (select to_jsonb(d) ->> 'sessions' from pg_stat_database d where datname = current_database()) as sessions,
  now()::text as at,
  max(state_change)::text as latest,
  coalesce(bool_or(state = 'active' or backend_xid is not null), false) as busy,
  coalesce(bool_or(state_change > $1), false) as seen,
  coalesce(bool_or(state_change > $1 and query !~* '${SMALL_TALK}'), false) as worked
from ${OTHER_SESSIONS}`, Activity = class _Activity {
  #database;
  #first;
  #last;
  #movedAt = performance.now();
  #seen = !1;
  #worked = !1;
  constructor(database, first) {
    this.#database = database, this.#first = first, this.#last = first;
  }
  static async from(database, signal) {
    return new _Activity(database, (await database.query(SAMPLE, ["infinity"], signal))[0]);
  }
  /** Whether anything may have connected. A session can be too short to be seen, and is then only counted. */
  get touched() {
    return this.#seen || this.#last?.sessions !== this.#first?.sessions || this.#first?.sessions === null;
  }
  /** Looks on until `event` has happened. */
  async during(event, signal) {
    let over = !1, watched = poll(async () => over || void await this.#look(signal), signal, { maxGap: 25 }).catch(() => {
    });
    await event.finally(() => (over = !0, watched));
  }
  /** After a job has exited: the server counts a session, and rolls back its work, only as it ends. */
  async ended(signal) {
    let since = performance.now();
    await poll(async () => {
      let { busy } = await this.#look(signal);
      return this.touched && !busy || performance.now() - since > QUIET.otherwise;
    }, signal);
  }
  /** After a service is ready: waits until it has connected, and then left the database alone for `settle`. */
  async quiet(settle, signal) {
    let readyAt = performance.now(), quiet = settle ?? (this.#worked ? QUIET.afterWork : QUIET.otherwise);
    this.touched || await poll(async () => (await this.#look(signal)).seen || performance.now() - readyAt > FIRST_CONTACT, signal, { maxGap: 25 });
    let schema = { stamp: await catalogStamp(this.#database, signal), at: performance.now() };
    await poll(async () => {
      if ((await this.#look(signal)).busy) return !1;
      let time = performance.now();
      if (time - Math.max(this.#movedAt, this.#worked && !settle ? 0 : readyAt) >= quiet) return !0;
      if (time - schema.at < Math.max(RESTLESS, quiet)) return !1;
      let earlier = schema.stamp;
      return schema = { stamp: await catalogStamp(this.#database, signal), at: time }, schema.stamp === earlier;
    }, signal);
  }
  async #look(signal) {
    let [sample2] = await this.#database.query(SAMPLE, [this.#first?.at], signal).catch(() => []);
    return sample2 ? ((sample2.busy || sample2.latest !== this.#last?.latest) && (this.#movedAt = performance.now()), this.#last = sample2, this.#seen ||= sample2.seen, this.#worked ||= sample2.worked, sample2) : { busy: !0, seen: !1 };
  }
};

// src/checks/migrator/start.ts
async function start(trial, service, signal = trial.signal) {
  let activity = await Activity.from(trial.database, signal);
  return finish(trial, service, activity, signal, () => service.resume(signal));
}
async function finish({ input, loan }, service, activity, signal, launch) {
  let timeout = input.deadline ?? loan.stack.state.readyTimeout, late = () => new Failure(`Service "${service.name}" was still migrating after ${formatDuration(timeout)}`), comeUp = async () => {
    await launch?.(), service.state.tainted = !0, await waitUntilReady(service, { signal, timeout });
  };
  try {
    await activity.during(comeUp(), signal);
    let code = await withDeadline(timeout, late, signal, async (inner) => {
      let exit = service.exited(inner);
      return service.state.down ? exit : Promise.race([exit, activity.quiet(input.settle, inner)]);
    });
    if (code !== void 0) {
      let { job, readyPath, mustReply } = service.state;
      if (code !== 0 || !job && (readyPath || mustReply)) throw await exitFailure(service, code);
      await activity.ended(signal);
    }
    return service.state.tainted = !1, { touched: activity.touched };
  } catch (error) {
    if (!(error instanceof Failure) || signal.aborted) throw error;
    let evidence = error.details.evidence ?? await service.logTail();
    return {
      failure: { message: error.message.replace(/^\w/, (first) => first.toLowerCase()), evidence },
      touched: !0
    };
  }
}
async function judgedSchema(trial) {
  return (await readSchema(trial.database, trial.signal)).filter((object) => !trial.ignored.object(object));
}

// src/checks/migrator/edits.ts
var MOST_ROWS2 = 100, EDITS = {
  text: (column) => `coalesce(${column}, '') || '*'`,
  "character varying": (column) => `coalesce(${column}, '') || '*'`,
  boolean: (column) => `not coalesce(${column}, false)`,
  jsonb: (column) => `coalesce(${column}, '{}') || '{"edited": true}'`,
  ...Object.fromEntries(
    ["smallint", "integer", "bigint", "numeric", "real", "double precision"].map((type) => [
      type,
      (column) => `coalesce(${column}, 0) + 1`
    ])
  )
}, UNIQUE = `select indrelid as oid, attname::text as name from pg_index
  join pg_attribute on attrelid = indrelid and attnum = any(indkey) where indisunique`;
async function judgeRewrites(trial, runner, reader, since, tables) {
  let { database, signal } = trial, unique = await database.query(UNIQUE, void 0, signal), updates = tables.flatMap(({ oid, sql }) => {
    let rows = `select ctid from only ${sql} t where ${since.written} limit ${MOST_ROWS2}`;
    return (reader.shapes.find((shape) => shape.oid === oid)?.columns ?? []).flatMap(({ name, type, references }) => {
      let edit = EDITS[type]?.(identifier(name));
      return !edit || references || unique.some((column) => column.oid === oid && column.name === name) ? [] : `begin update only ${sql} set ${identifier(name)} = ${edit} where ctid = any(array(${rows}));
        exception when others then null; end;`;
    });
  });
  if (updates.length === 0) return;
  await runner.stop(signal), await database.query(updates.map((update) => `do ${literal(`begin ${update} end`)}`).join(`;
`), void 0, signal);
  let edited = await Snapshot.take(database, signal);
  try {
    await start(trial, runner), runner.state.tainted = !0;
    let lost = (await reader.since(edited, signal, tables)).rows.filter(({ before: before2 }) => before2), names = [...new Set(lost.map(({ table }) => table.name))];
    if (names.length) {
      let message = `A start of ${trial.name} overwrites what users have changed in ${names.join(", ")}`;
      trial.find(
        "MIGRATOR_OVERWRITES_ROWS",
        message,
        ...drawChanges("as edited, and after a start", lost, trial.redactor)
      );
    }
  } finally {
    await edited.discard();
  }
}

// src/checks/migrator/erasures.ts
var [LOG, NOTE] = ["log", "note"].map((part) => `${HIDDEN}.acceptance_erasure_${part}`), REMOVE = `drop function if exists ${NOTE} cascade; drop table if exists ${LOG}`, INSTALL = `${REMOVE};
create table ${LOG} (rel oid, operation text, query text);
create function ${NOTE}() returns trigger language plpgsql security definer as $$
declare context text;
begin
  get diagnostics context = pg_context;
  if current_setting('application_name') <> '${SIDE_CHANNEL}' then
    insert into ${LOG} values (tg_relid, tg_op, concat_ws(E';\\n', context, current_query()));
  end if;
  return null;
end $$`;
async function watchErasures(database, tables, signal) {
  let triggers = tables.map(
    ({ sql }) => `create trigger acceptance_erasure before delete or truncate on ${sql} for each statement execute function ${NOTE}()`
  );
  await database.forcibly([INSTALL, ...triggers].join(`;
`), signal);
}
function stopWatchingErasures(database, signal) {
  return database.forcibly(REMOVE, signal);
}
async function erasures(database, tables, signal) {
  let noted = await database.query(`select distinct * from ${LOG} limit 1000`, void 0, signal);
  return tables.flatMap(({ oid, name }) => {
    let statement = noted.filter(({ rel }) => rel === oid).map(({ operation, query }) => operation === "TRUNCATE" ? `truncate ${name}` : deleteOfAll(query, name)).find(Boolean);
    return statement ? [{ table: name, statement }] : [];
  });
}
function deleteOfAll(query, table) {
  let name = escapeRegExp(table.replace(/^.*\./, "")), alias = String.raw`(\s+(as\s+)?(?!where\b|using\b)\w+)?`, always = String.raw`(\s+where\s+\(?(1\s*=\s*1|true)\)?)?`, statement = String.raw`\bdelete\s+from\s+(only\s+)?(\w+\.)?${name}${alias}${always}(?=\s*(;|\)|$|returning\b|PL/pgSQL))`, code = query.replace(/--[^\n]*|\/\*.*?\*\//gs, " ").replaceAll('"', "");
  return new RegExp(statement, "i").exec(code)?.[0].replace(/\s+/g, " ");
}

// src/checks/migrator/errors.ts
var REPEATED = /\b(relation|table|column|constraint|type|index|trigger|function|schema|sequence|policy|role|extension|label) \\?".*already exists(?!, skipping)|duplicate key value violates/i, NO_TROUBLE = [
  /\b(0|no|zero|without|ignor\w+) (new )?(errors?|exceptions?|failures?|failed)\b(?!=)/gi,
  /\b(err|errors?|exceptions?|failures?|failed)["']?\s*[:=]\s*(0(?![\d.:x])|null|<?nil>?|none|false|undefined|""|''|\[\]|\{\})/gi
], TROUBLE = /(?<![\w/.-])(err|errors?|fatal|panic|exception|traceback|severe|critical|fail|failed|failure)(?![\w/-]|\.\w)|[a-z](Error|Exception)\b/i, CALM = /\b(NOTICE|INFO|DEBUG|TRACE|LOG)\b|\blevel="?(info|debug|trace)|^(notice|info|dbug|debug):|\[(notice|info|debug)\]/, LEVEL_KEY = /^(level|level_?name|log[._]?level|lvl|severity|@l)$/i, ERROR_KEY = /^(err|error|exception|exc_info|@x)$/i, ERROR_LEVEL = /^(err|fatal|crit|panic|emerg|alert|severe|[56]0$)/i;
function isErrorLine(line) {
  if (REPEATED.test(line)) return !0;
  let record = line.trimStart().startsWith("{") ? parseJson(line) : void 0;
  if (!isMap(record)) return isErrorText(line);
  let under = (key) => Object.entries(record).flatMap(([name, value]) => key.test(name) ? [value] : []);
  if (under(ERROR_KEY).some((value) => value && !/^(\{\}|\[\]|<nil>)$/.test(toText(value)))) return !0;
  let levels = under(LEVEL_KEY).map(toText);
  return levels.length ? levels.some((level) => ERROR_LEVEL.test(level)) : Object.values(record).some((value) => typeof value == "string" && isErrorText(value));
}
function isErrorText(line) {
  let text = NO_TROUBLE.reduce((rest, phrase) => rest.replace(phrase, ""), line), [trouble, calm] = [text.search(TROUBLE), text.search(CALM)];
  return trouble >= 0 && (calm < 0 || trouble < calm);
}
function isServerError(line) {
  return /\bERROR: {2}/.test(line) && !/database ".*" already exists|autovacuum task/.test(line);
}
function newErrors(lines, firstStart) {
  let gist = (line) => line.replace(/[\da-f-]*\d[\da-f-]*/gi, "#").replace(/\s+/g, " "), seen = new Set(firstStart.filter((line) => !REPEATED.test(line)).map(gist));
  return lines.filter((line) => !seen.has(gist(line)) && seen.add(gist(line)));
}

// src/checks/migrator/logged.ts
var SHOWN_LINES = 10;
async function judgeLogs(trial, runner, firstStarts) {
  let { signal, ignored, database } = trial, since = runner.state.startedAt;
  async function fresh(service, test) {
    let lines = await linesWhere(service, { since, signal }, (line) => test(line) && !ignored.line(line));
    if (lines.length === 0) return [];
    let own = firstStarts.filter((stretch) => stretch.service.name === service.name), known = await Promise.all(
      own.map(({ service: one, ...window }) => linesWhere(one, { ...window, signal }, test))
    ), errors = newErrors(lines, known.flat());
    return errors.length > SHOWN_LINES && errors.splice(SHOWN_LINES, 1 / 0, `\u2026 and ${plural(errors.length - SHOWN_LINES, "more error")}`), errors.length ? [{ kind: "log", title: service.name, lines: errors }] : [];
  }
  let [logged, refused] = await Promise.all([fresh(runner, isErrorLine), fresh(database.service, isServerError)]);
  if (logged.length)
    trial.find("MIGRATOR_LOGGED_ERROR", `A second start of ${trial.name} logged an error`, ...logged, ...refused);
  else if (refused.length) {
    let message = `A statement failed in a second start of ${trial.name}, and it logged no error`;
    trial.find("MIGRATOR_SWALLOWED_ERROR", message, ...refused);
  }
}

// src/checks/migrator/rows.ts
async function judgeRows(trial, { reader, snapshot, tables, changes }) {
  let { database, signal, name } = trial, outline = ({ oid, sql, columns }) => [oid, sql, ...columns].join(), now2 = new Set((await listTables(database, signal)).map(outline)), retyped = changes.filter(({ kind }) => kind === "column").map((change) => change.name.replaceAll('"', "")), intact = (table) => now2.has(outline(table)) && !retyped.some((column) => column.startsWith(`${table.name}.`)), compared = tables.filter(intact);
  if (compared.length === 0) return [];
  let whole = snapshot.tables.every(intact), written = whole ? (await snapshot.changed(signal)).filter((table) => compared.includes(table)) : compared;
  whole || await reader.refresh(signal);
  let { rows } = await reader.since(snapshot, signal, written), erased = await erasures(database, compared, signal), isErased = ({ table }) => erased.some((erasure) => erasure.table === table.name), draw = (some) => drawChanges("before and after the second start", some, trial.redactor);
  if (erased.length) {
    let message = `A second start of ${name} deletes every row of ${erased.map(({ table }) => table).join(", ")}`, ran = { kind: "text", title: "it ran", lines: erased.map(({ statement }) => statement) };
    trial.find("MIGRATOR_ERASES_ROWS", message, ran, ...draw(rows.filter(isErased)));
  }
  let others = rows.filter((row) => !isErased(row));
  if (others.length) {
    let message = `A second start of ${name} changed rows: ${summarize(others)}`;
    trial.find("MIGRATOR_ROWS_CHANGED", message, ...draw(others));
  }
  return written;
}

// src/checks/migrator/schema-diff.ts
var SHOWN_CHANGES = 50, NAMED = 3, HOLDS_DATA = ["table", "column", "sequence"], labelOf = ({ kind, name }) => `${kind} ${name}`, byLabel = (schema) => new Map(schema.map((object) => [labelOf(object), object]));
function diffSchemas(before2, after) {
  let [old, now2] = [byLabel(before2), byLabel(after)], changes = [...new Map([...old, ...now2])].map(([label, { kind, name }]) => ({
    kind,
    name,
    before: old.get(label)?.definition,
    after: now2.get(label)?.definition
  })), rank = ({ kind }) => +(kind !== "table");
  return changes.filter((change) => change.before !== change.after).sort((a, b) => rank(a) - rank(b));
}
function recreated(before2, after) {
  let old = byLabel(before2), found = after.filter((object) => {
    let earlier = old.get(labelOf(object));
    return HOLDS_DATA.includes(object.kind) && earlier !== void 0 && earlier.oid !== object.oid;
  }), tables = found.filter(({ kind }) => kind === "table"), isPartOf = ({ kind, name }, table) => kind !== "table" && name.startsWith(table.name + (kind === "column" ? "." : "_"));
  return found.filter((object) => !tables.some((table) => isPartOf(object, table)));
}
function invalidIndexes(schema) {
  return schema.filter(({ kind, definition }) => kind === "index" && definition.endsWith(" INVALID"));
}
function objectsNamed(schema, written) {
  let plain = (name) => name.replaceAll('"', "").replace(/^public\./, ""), wanted = [plain(written), plain(written).toLowerCase()];
  return schema.filter(
    ({ name }) => wanted.includes(plain(name)) || wanted.includes(plain(name).replace(/( on |\().*/, ""))
  );
}
function listObjects(objects) {
  let named = objects.slice(0, NAMED).map(labelOf).join(", ");
  return objects.length > NAMED ? `${named} and ${objects.length - NAMED} more` : named;
}
function schemaEvidence(title, changes) {
  let lines = changes.slice(0, SHOWN_CHANGES).flatMap((change) => [
    ...change.before === void 0 ? [] : [`- ${labelOf(change)}: ${change.before}`],
    ...change.after === void 0 ? [] : [`+ ${labelOf(change)}: ${change.after}`]
  ]);
  return changes.length > SHOWN_CHANGES && lines.push(`  and ${plural(changes.length - SHOWN_CHANGES, "more change")}`), { kind: "diff", title, lines };
}

// src/checks/migrator/sequences.ts
var COUNTERS = `
select seqrelid::regclass::text as name, refobjid::regclass::text as table, quote_ident(attname) as column,
  coalesce(pg_sequence_last_value(seqrelid), 0)::float8 as value
from pg_sequence join pg_class c on c.oid = seqrelid join pg_namespace n on n.oid = relnamespace
join pg_depend on classid = 'pg_class'::regclass and objid = seqrelid and refclassid = classid and deptype in ('a', 'i')
join pg_attribute on attrelid = refobjid and attnum = refobjsubid and atttypid in (20, 21, 23)
where ${APP_SCHEMA} and seqincrement > 0`;
function readCounters(database, signal) {
  return database.query(COUNTERS, void 0, signal);
}
async function setBack(database, before2, signal) {
  let earlier = new Map(before2.map(({ name, value }) => [name, value])), found = [];
  for (let counter of await readCounters(database, signal)) {
    let { name, table, column, value } = counter;
    if (value >= (earlier.get(name) ?? 0)) continue;
    let next = `select last_value + is_called::int from ${name}`;
    (await database.query(`select from ${table} where ${column} >= (${next}) limit 1`, void 0, signal)).length && found.push(counter);
  }
  return found;
}

// src/checks/migrator/again.ts
async function startAgain(trial, runner, before2, firstStarts) {
  let { database, signal, ignored, name } = trial, tables = before2.snapshot.tables.filter((table) => table.kind === "r" && !ignored.rowsOf(table.name)), usersTables = tables.filter((table) => !isBookkeeping(table.name)), reader = await RowReader.open(database, ignored.names, signal), counters = (await readCounters(database, signal)).filter(({ table }) => !ignored.rowsOf(table)), known = trial.findings.length;
  trial.loan.defer((inner) => stopWatchingErasures(database, inner)), await watchErasures(database, usersTables, signal);
  let { failure, touched } = await start(trial, runner);
  if (failure)
    return void trial.find("MIGRATOR_START_FAILED", `At a second start, ${failure.message}`, ...failure.evidence);
  if (!touched) {
    let message = `${name} started without connecting to the database "${database.name}", so it is not its migrator`;
    return void trial.inconclusive("MIGRATOR_NOT_EXERCISED", message, ...await runner.logTail());
  }
  let [schema] = await Promise.all([judgedSchema(trial), judgeLogs(trial, runner, firstStarts)]), old = before2.schema.filter((object) => !ignored.object(object)), [changes, remade] = [diffSchemas(old, schema), recreated(old, schema)];
  if (changes.length) {
    let message = `A second start of ${name} changed the schema: ${listObjects(changes)}`;
    trial.find("MIGRATOR_SCHEMA_CHANGED", message, schemaEvidence("before and after the second start", changes));
  }
  if (remade.length) {
    let message = `A second start of ${name} dropped and recreated ${listObjects(remade)}, and so lost what was in it`;
    trial.find("MIGRATOR_RECREATED", message);
  }
  let written = await judgeRows(trial, { reader, snapshot: before2.snapshot, tables, changes }), reset = (await setBack(database, counters, signal)).filter(
    (one) => !remade.some((other) => other.name === one.name)
  );
  if (reset.length) {
    let message = `A second start of ${name} set ${reset.map((one) => one.name).join(", ")} back to values that are taken`;
    trial.find("MIGRATOR_SEQUENCE_RESET", message);
  }
  let clean = () => trial.findings.length === known, rewritten = written.filter((table) => usersTables.includes(table));
  clean() && rewritten.length && await judgeRewrites(trial, runner, reader, before2.snapshot, rewritten);
  let line = `${plural(schema.length, "schema object")} and the rows of ${plural(tables.length, "table")} are as they were`;
  return clean() && trial.evidence.push({ kind: "text", title: `A second start of ${name}`, lines: [line] }), schema;
}

// src/checks/migrator/cast.ts
function migratorOf(stack, server, name) {
  if (name !== void 0) return stack.service(name);
  let jobs = stack.usersOf([server]).filter(
    ({ state: { job, uses, dependsOn } }) => job && (uses.includes(server.name) || !dependsOn[stack.state.app ?? ""])
  );
  if (jobs[0] && jobs.length === 1) return jobs[0];
  if (stack.state.app !== void 0) return stack.service();
  throw new InputError("It is not clear which service migrates the database", {
    hint: `Name one of: ${stack.usersOf([server]).map((service) => service.name).join(", ")}.`
  });
}
function before(stack, service) {
  return Object.keys(service.state.dependsOn).flatMap((name) => {
    let other = stack.service(name);
    return [other, ...before(stack, other)];
  });
}
function prerequisites({ stack, subject, database }) {
  let earlier = before(stack, subject);
  return stack.usersOf([database.service]).filter((service) => service.state.job && earlier.includes(service));
}
function neededBy({ stack, subject }) {
  let named = subject.state.uses.filter((name) => name !== stack.state.app).map((name) => stack.service(name));
  return [...before(stack, subject), ...named.filter((service) => !before(stack, service).includes(subject))];
}
function bystanders(loan) {
  let { stack, subject, database } = loan, spared = [subject, ...neededBy(loan)];
  return stack.services.filter(
    (service) => service.state.uses.includes(database.service.name) && !(service.state.down || service.state.postgres || spared.includes(service))
  );
}
async function freezeBystanders(loan) {
  let others = bystanders(loan);
  others.length !== 0 && (loan.defer(() => settleAll(others.map((service) => service.thaw()))), await settleAll(others.flatMap(({ containers }) => containers.map((container) => container.pause()))), await loan.database.endSessions("xact_start is not null", loan.context.signal));
}

// src/checks/migrator/cold.ts
import { randomBytes } from "node:crypto";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
var DATA = "/tmp/acceptance-cold", IDENTITY = "select system_identifier::text as id from pg_control_system()", OWNER = `
select pg_get_userbyid(relowner)::text as role from pg_class join pg_namespace n on n.oid = relnamespace
where relkind = 'r' and ${APP_SCHEMA} group by 1 order by count(*) desc limit 1`;
async function goCold(loan, from) {
  let { database, stack, subject, context } = loan, { signal, system } = context, server = database.service, beside = system.databases.beside(database), [before2] = await beside.query(IDENTITY, void 0, signal), [owner] = await database.query(OWNER, void 0, signal), { POSTGRES_INITDB_ARGS = "" } = await server.environment(), env = {
    PGDATA: DATA,
    POSTGRESQL_DATA_DIR: DATA,
    POSTGRES_INITDB_WALDIR: "",
    POSTGRES_INITDB_ARGS: `${POSTGRES_INITDB_ARGS} --no-sync`
  }, standIn = await cloneContainer(server.container, "stand-in", { env });
  loan.defer(() => standIn.remove()), await settleAll([subject, ...bystanders(loan)].map((service) => service.kill())), await system.databases.disconnect(), await server.stop();
  let { active } = server.state;
  server.state.active = [standIn.id], loan.defer(async (inner) => {
    await system.databases.disconnect(), await server.kill().finally(() => Object.assign(server.state, { active })), await server.resume(inner), await stack.ready(server, inner);
  }), await server.resume(signal), await stack.ready(server, signal);
  let [after] = await beside.query(IDENTITY, void 0, signal);
  if (after?.id === before2?.id)
    throw new InputError(`Service "${server.name}" cannot be started on empty storage, as it does not heed PGDATA`, {
      hint: "`from`, `replicas` and `interrupt` need that. Remove `-D` or `data_directory` from its command."
    });
  await stack.start(prerequisites(loan), signal), (await beside.query("select from pg_database where datname = $1", [database.name], signal)).length === 0 && await beside.query(`create database ${identifier(database.name)}`, void 0, signal), from !== void 0 && await load(database, from, owner?.role, signal);
}
async function load(database, text, role, signal) {
  let known = await database.query("select from pg_roles where rolname = $1", [role], signal), asApp = role && known.length && !/\bowner to\b/i.test(text) ? `set role ${identifier(role)}; ` : "", { error } = await runScript(database, asApp + text, signal);
  if (error)
    throw new InputError(`The file in "from" cannot be loaded: ${error}`, {
      hint: "It runs as the app's role on a new database, which holds only what the init scripts make.",
      at: ["from"]
    });
}
async function saveCold(loan) {
  let { database, stack, context } = loan, folder = join(stack.folder, `cold-${randomBytes(4).toString("hex")}`);
  await mkdir(folder, { mode: 448 }), loan.defer(() => rm(folder, { recursive: !0, force: !0 }));
  let baseline = await ServerBaseline.take(context.system.databases, database.service, folder, context.signal);
  return () => baseline.restore(async () => {
  }, context.signal);
}

// src/checks/rows/noise.ts
import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";

// src/checks/rows/cells.ts
var UUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
function cellsOf(change) {
  let { table, after, many } = change;
  return table.columns.flatMap((column) => {
    let value = after?.[column.name];
    if (value === void 0 || column.key && verbOf(change) === "changed") return [];
    let json = !many && value && /^\s*[[{]/.test(value) ? parseJson(value) : void 0;
    return leaves(json ?? value, column.name).map(([path, leaf]) => ({
      column,
      path,
      place: `${table.name}.${path.replace(/\[\d+\]/g, "[]").replace(UUIDS, "*")}`,
      value: leaf
    }));
  });
}
function leaves(value, path) {
  if (value === null || typeof value == "string") return [[path, value]];
  let inner = Array.isArray(value) ? value.flatMap((item, index) => leaves(item, `${path}[${index}]`)) : Object.entries(isMap(value) ? value : {}).flatMap(([key, item]) => leaves(item, `${path}.${key}`));
  return inner.length ? inner : [[path, toJson(value)]];
}

// src/checks/rows/masks.ts
var UNMISTAKABLE = 16, TOKENS = new RegExp(`${UUIDS.source}|\\w{${UNMISTAKABLE},}`, "gi"), NewRows = class {
  #rows = /* @__PURE__ */ new Map();
  add(row, id) {
    this.#rows.set(`${row.table.name} ${id}`, row), id.length >= UNMISTAKABLE && this.#rows.set(id, row);
  }
  find(id, table) {
    return this.#rows.get(`${table} ${id}`) ?? (id.length >= UNMISTAKABLE ? this.#rows.get(id) : void 0);
  }
};
function masked({ value, column }, mask, { period, added, refer }) {
  if (value === null) return null;
  let target = added.find(value, mask.startsWith("id of ") ? mask.slice(6) : column.references);
  if (mask === "all") return "\u2039any\u203A";
  if (target) return refer(target);
  if (isNow(value, period)) return "\u2039now\u203A";
  let loose = mask === "stamps" || mask === "digits", rest = value.replace(TIMESTAMPS, (time) => loose || isNow(time, period) ? "\u2039time\u203A" : time), links = [], linked = rest.replace(TOKENS, (token) => {
    let row = added.find(token);
    return row && links.push(refer(row)), row ? "\u2039id\u203A" : token;
  }), plain = loose ? linked.replace(UUIDS, "\u2039id\u203A") : linked;
  return (mask === "digits" ? plain.replace(/\d+/g, "#") : plain) + links.join("");
}

// src/checks/rows/noise.ts
var REACH = 3, digest = (value) => createHash("sha1").update(JSON.stringify(value)).digest("base64"), Noise = class {
  /** Tables that are left out altogether, such as one that a background job writes. */
  skipped = /* @__PURE__ */ new Set();
  #twins = [];
  #masks = /* @__PURE__ */ new Map();
  /** The places whose values were found to vary, and are not compared in full. */
  get varying() {
    return [...this.#masks].flatMap(([place, mask]) => mask === "all" || mask === "digits" ? place : []).sort();
  }
  rowsOf({ rows }) {
    return rows.filter(({ table }) => !this.skipped.has(table.name));
  }
  /** Whether two runs added, changed and removed as many rows in each table, whatever their values. */
  alike(a, b) {
    let outline = (changes) => this.rowsOf(changes).map((row) => `${verbOf(row)} ${row.many ?? 1} ${row.table.name}`).sort();
    return isDeepStrictEqual(outline(a), outline(b));
  }
  /** Learns from two runs that did the same. If more than their values differ, it learns nothing and returns false. */
  learn(a, b) {
    if (!this.alike(a, b)) return !1;
    let known = this.#masks;
    this.#twins.push([a, b]);
    for (let pass = 0; pass < 2; pass++) this.#masks = this.#leastMasks();
    return this.same(a, b) ? !0 : (this.#twins.pop(), this.#masks = known, !1);
  }
  same(a, b) {
    return this.alike(a, b) && isDeepStrictEqual([...this.#prints(a).values()].sort(), [...this.#prints(b).values()].sort());
  }
  /** The changes of `a` that `b` has no equal for. */
  onlyIn(a, b) {
    for (let reach = 0; ; reach++) {
      let spare = /* @__PURE__ */ new Map();
      for (let print of this.#prints(b, reach).values()) spare.set(print, (spare.get(print) ?? 0) + 1);
      let only = [...this.#prints(a, reach)].flatMap(([row, print]) => {
        let left = spare.get(print) ?? 0;
        return spare.set(print, left - 1), left > 0 ? [] : row;
      });
      if (only.length || reach === REACH || !this.alike(a, b)) return only;
    }
  }
  /** For each place, the least mask under which all twins agree. */
  #leastMasks() {
    let twins = this.#twins.map((pair) => pair.map((changes) => this.#byPlace(changes))), places = new Set(twins.flat().flatMap(({ cells }) => [...cells.keys()])), masks = ["none", ...[...new Set(this.#twins.flat().flatMap(({ rows }) => rows.map(({ table }) => table.name)))].map((name) => `id of ${name}`), "stamps", "digits"], agree = (place, mask) => twins.every((pair) => {
      let [a, b] = pair.map(
        ({ cells, around }) => cells.get(place)?.map((cell) => masked(cell, mask, around)).sort()
      );
      return isDeepStrictEqual(a, b);
    });
    return new Map([...places].map((place) => [place, masks.find((mask) => agree(place, mask)) ?? "all"]));
  }
  #byPlace(changes) {
    let cells = /* @__PURE__ */ new Map();
    for (let cell of this.rowsOf(changes).flatMap((row) => this.#cells(row, !1)))
      cells.get(cell.place)?.push(cell) || cells.set(cell.place, [cell]);
    return {
      cells,
      around: { period: changes.period, added: this.#newRows(changes), refer: ({ table }) => table.name }
    };
  }
  /** Of a new row, what the database made up counts only as being there, and so does an id that the app made up. */
  #cells(row, hideIds = !0) {
    return verbOf(row) !== "added" ? cellsOf(row) : cellsOf(row).map((cell) => {
      let { column, value } = cell;
      return (column.generated && !column.references || hideIds && this.#isId(row, column)) && value !== null ? { ...cell, value: "\u2039new\u203A" } : cell;
    });
  }
  #isId({ table }, { name, key, generated, references }) {
    return key && !references && (generated || (this.#masks.get(`${table.name}.${name}`) ?? "none") !== "none");
  }
  #newRows(changes) {
    let added = new NewRows();
    for (let row of changes.rows.filter((change) => verbOf(change) === "added" && !change.many))
      for (let column of row.table.columns) {
        let id = row.after?.[column.name];
        id && !column.type.startsWith("timestamp") && this.#isId(row, column) && added.add(row, id);
      }
    return added;
  }
  /** A digest of each change, in which a new row is known by its content and its links instead of its id. */
  #prints(changes, reach = REACH) {
    let added = this.#newRows(changes), rows = this.rowsOf(changes).map((row) => ({ row, cells: this.#cells(row) })), prints = /* @__PURE__ */ new Map();
    for (let round = 0; round <= reach; round++) {
      let known = prints, referrers = /* @__PURE__ */ new Map(), contents = rows.map(({ row, cells }) => {
        let refer = (target) => (referrers.get(target)?.push(known.get(row) ?? "") || referrers.set(target, [known.get(row) ?? ""]), known.get(target) ?? target.table.name), around = { period: changes.period, added, refer }, values = cells.map((cell) => [
          cell.path.replace(UUIDS, "*"),
          masked(cell, this.#masks.get(cell.place) ?? "none", around)
        ]);
        return [row.table.name, row.many, row.before, values.sort()];
      });
      prints = new Map(
        rows.map(({ row }, index) => [row, digest([contents[index], round ? referrers.get(row)?.sort() : null])])
      );
    }
    return prints;
  }
};

// src/checks/migrator/gate.ts
var [COUNT, HOLD, LOG2, PARK] = ["count", "hold", "log", "park"].map((part) => `${HIDDEN}.acceptance_ddl_${part}`), NEVER = 2 ** 31, PARKED = "acceptance-parked", install = (holdFrom) => `
drop function if exists ${PARK} cascade; drop sequence if exists ${COUNT}, ${HOLD}; drop table if exists ${LOG2};
create sequence ${COUNT};
create sequence ${HOLD} start ${holdFrom};
create table ${LOG2} (number int, transaction text, text text);
create function ${PARK}() returns event_trigger language plpgsql security definer as $$
declare
  client text := current_setting('application_name');
  object text := (select object_identity from pg_event_trigger_ddl_commands() limit 1);
  number int;
begin
  if client = '${SIDE_CHANNEL}' or (select bool_and(in_extension) from pg_event_trigger_ddl_commands()) then return; end if;
  number := nextval('${COUNT}');
  insert into ${LOG2} values (number, txid_current(), concat_ws(' ', tg_tag, object));
  if number < (select last_value from ${HOLD}) then return; end if;
  perform set_config('application_name', '${PARKED}', true);
  while number >= (select last_value from ${HOLD}) loop perform pg_sleep(0.002); end loop;
  perform set_config('application_name', client, true);
end $$;
create event trigger acceptance_ddl on ddl_command_end execute function ${PARK}()`, CLIENTS = `
select pid, host(client_addr) as address, state = 'active' as active, case
  when application_name = '${PARKED}' then 'parked'
  when wait_event = 'advisory' then 'queued'
  when wait_event_type = 'Lock' then 'blocked'
  when query ~* 'lock' then 'polling'
  else 'other' end as state
from ${OTHER_SESSIONS} and query <> ''`, Gate = class {
  #database;
  #signal;
  constructor(database, signal) {
    this.#database = database, this.#signal = signal;
  }
  /** Counts from 1 again, and holds the statements from this one on. */
  async set(holdFrom = NEVER) {
    await this.#query(install(holdFrom));
  }
  /** Lets the statements that are held go on, and holds the next. */
  async step() {
    await this.#query(`select setval('${HOLD}', last_value + 1) from ${COUNT}`);
  }
  async open() {
    await this.#query(`select setval('${HOLD}', ${NEVER})`);
  }
  /** Those that were committed. */
  statements() {
    return this.#query(`select * from ${LOG2} order by number`);
  }
  async committed({ number }) {
    return (await this.#query(`select from ${LOG2} where number = ${number}`)).length > 0;
  }
  clients() {
    return this.#query(CLIENTS);
  }
  #query(text) {
    return this.#database.query(text, void 0, this.#signal);
  }
};

// src/checks/migrator/control.ts
var SPARE_RUNS = 2, POOLED = 1e3, Control = class _Control {
  gate;
  statements = [];
  #trial;
  #reset;
  #reader;
  #noise = new Noise();
  #copies = [];
  #wanted;
  #spareRuns = SPARE_RUNS;
  constructor(trial, reset, reader) {
    this.#trial = trial, this.#reset = reset, this.#reader = reader, this.gate = new Gate(trial.database, trial.signal);
  }
  /** Without a result, the trial has a finding that says why. */
  static async run(trial, reset) {
    let control = new _Control(trial, reset, await RowReader.open(trial.database, trial.ignored.names, trial.signal)), { failure } = await control.#runUndisturbed();
    if (failure)
      return void trial.find("MIGRATOR_START_FAILED", `On a new database, ${failure.message}`, ...failure.evidence);
    if (control.statements = await control.gate.statements().catch(() => []), control.statements.length === 0) {
      let where = trial.input.from ? "the older database" : "a new database";
      return void trial.inconclusive("MIGRATOR_NOT_EXERCISED", `${trial.name} ran no DDL statement on ${where}`);
    }
    return control.#wanted = await control.#endState(), control;
  }
  /** Removes the copies so far, and brings back the cold database with a gate that holds from this statement on. */
  async reset(holdFrom) {
    await Promise.all(this.#copies.splice(0).map(({ container }) => container.remove())), await this.#reset(), await this.gate.set(holdFrom);
  }
  /** A new container each time: an entrypoint may keep a file that says that it has migrated. */
  async copy(role) {
    let copy = await copyOf(this.#trial.loan, this.#trial.input.env, role);
    return this.#copies.push(copy), copy;
  }
  /** Waits until the server has finished with the sessions of a migrator that was killed. */
  async sessionsEnded() {
    let activeAt = performance.now();
    await poll(async () => {
      let clients = await this.gate.clients();
      return clients.some(({ active }) => active) && (activeAt = performance.now()), clients.length === 0 || performance.now() - activeAt > POOLED;
    }, this.#trial.signal);
  }
  /** Compares the database as it is now. It may then be in any state. */
  async difference() {
    let wanted = this.#wanted ?? await this.#endState(), got = await this.#endState(), changes = diffSchemas(wanted.schema, got.schema), title = "after an undisturbed start, and after this";
    if (changes.length) {
      let invalid = invalidIndexes(got.schema).filter(({ name }) => changes.some((change) => change.name === name)), text2 = invalid.length ? `left ${listObjects(invalid)} invalid` : `left another schema: ${listObjects(changes)}`;
      return { invalidIndex: invalid.length > 0, text: text2, evidence: [schemaEvidence(title, changes)] };
    }
    let noise = this.#noise;
    for (; !noise.same(wanted.rows, got.rows) && noise.alike(wanted.rows, got.rows) && this.#spareRuns-- > 0; )
      (await this.#runUndisturbed()).failure || noise.learn(wanted.rows, (await this.#endState()).rows);
    if (noise.same(wanted.rows, got.rows)) return;
    let differing = [...noise.onlyIn(wanted.rows, got.rows), ...noise.onlyIn(got.rows, wanted.rows)];
    return {
      invalidIndex: !1,
      text: `left other rows in ${[...new Set(differing.map(({ table }) => table.name))].join(", ")}`,
      evidence: drawDifference(title, wanted.rows, got.rows, noise, this.#trial.redactor)
    };
  }
  async #runUndisturbed() {
    return await this.reset(), start(this.#trial, await this.copy());
  }
  async #endState() {
    let { ignored, signal } = this.#trial, { rows, period } = await this.#reader.all(signal), judged = rows.filter(({ table }) => !ignored.rowsOf(table.name));
    return { schema: await judgedSchema(this.#trial), rows: { rows: judged, period } };
  }
};

// src/checks/migrator/sample.ts
function endsTransaction(statement, all) {
  return all.findLast(({ transaction }) => transaction === statement.transaction) === statement;
}
function sample(all, most) {
  let last = new Set(new Map(all.map((statement) => [statement.transaction, statement])).values()), ends = spread(
    all.filter((statement) => last.has(statement)),
    most
  ), others = spread(
    all.filter((statement) => !last.has(statement)),
    most - ends.length
  );
  return [...ends, ...others].sort((a, b) => a.number - b.number);
}
function spread(items, count) {
  if (items.length <= count) return [...items];
  let gap = (items.length - 1) / Math.max(1, count - 1), chosen = new Set(Array.from({ length: count }, (_, index) => items.length - 1 - Math.round(index * gap)));
  return items.filter((_, index) => chosen.has(index));
}

// src/checks/migrator/interrupt.ts
var MOST_KILLS = 20;
async function interrupt(trial, control) {
  let { statements } = control, most = trial.input.interrupt, chosen = sample(statements, typeof most == "number" ? most : MOST_KILLS), rows = [], known = trial.findings.length, going = () => trial.findings.length === known;
  async function attempt(statement, fate) {
    let row = [String(statement.number), statement.text], where = `statement ${statement.number} (${statement.text})`, committed = await killAt(trial, control, statement, fate);
    if (committed === void 0)
      return trial.inconclusive("MIGRATOR_NOT_EXERCISED", `${trial.name} did not reach ${where} again, so it was not killed`), !1;
    let { failure } = await start(trial, await control.copy()), difference = failure ? void 0 : await control.difference(), lead = `After a kill at ${where},`;
    if (failure && trial.find("MIGRATOR_STUCK_AFTER_KILL", `${lead} ${failure.message}`, ...failure.evidence), difference) {
      let code = difference.invalidIndex ? "MIGRATOR_INVALID_INDEX" : "MIGRATOR_DIFFERS_AFTER_KILL";
      trial.find(code, `${lead} the next start of ${trial.name} ${difference.text}`, ...difference.evidence);
    }
    return rows.push([
      ...row,
      committed ? "committed" : "rolled back",
      failure ? "failed" : difference?.text ?? "same end state"
    ]), committed;
  }
  for (let statement of chosen)
    going() && await attempt(statement, "finishes") && going() && endsTransaction(statement, statements) && await attempt(statement, "is lost");
  let all = plural(statements.length, "DDL statement"), title = `Kills of ${trial.name} at ${chosen.length < statements.length ? `a sample of ${chosen.length} of its ${all}` : `its ${all}`}`, columns = ["#", "killed at", "which was", "next start"];
  trial.evidence.push({ kind: "table", title, columns, rows, flagged: going() ? [] : [rows.length - 1] });
}
async function killAt(trial, control, statement, fate) {
  let { gate } = control;
  await control.reset(statement.number);
  let victim = await control.copy(), settled = new AbortController(), signal = AbortSignal.any([trial.signal, settled.signal]), parked = poll(async () => (await gate.clients()).find(({ state }) => state === "parked"), signal, {
    maxGap: 25
  }), ended = start(trial, victim, signal).then(() => {
  }), client = await Promise.race([parked, ended]).finally(async () => {
    settled.abort(), await Promise.allSettled([parked, ended]);
  });
  if (client)
    return await victim.kill(), fate === "is lost" && (await trial.database.endSessions(`pid = ${client.pid}`, trial.signal), await poll(async () => !(await gate.clients()).some(({ pid }) => pid === client.pid), trial.signal)), await gate.open(), await control.sessionsEnded(), gate.committed(statement);
}

// src/checks/migrator/replicas.ts
var PATIENCE = { parked: 0, blocked: 0, queued: 0, polling: 500, other: 3e3 }, ABSENT = 3e4, DOING = {
  parked: "was in a DDL statement",
  blocked: "waited for a lock on what the other was changing",
  queued: "waited for an advisory lock",
  polling: "kept asking for a lock",
  other: "was connected, and ran no DDL",
  done: "had finished",
  absent: "had not connected"
};
async function raceReplicas(trial, control, count) {
  let { database, signal, name } = trial;
  await control.reset(1);
  let replicas = await settleAll(Array.from({ length: count }, () => control.copy("replica"))), activities = [];
  for (let _ of replicas) activities.push(await Activity.from(database, signal));
  await startReplicas(replicas, signal);
  let results = /* @__PURE__ */ new Map(), finishing = activities.map(async (activity, index) => {
    let replica = replicas[index];
    results.set(replica, await finish(trial, replica, activity, signal));
  }), stepping = keepInStep(trial, control, replicas, results).finally(() => control.gate.open());
  await settleAll([stepping, ...finishing]);
  let overlap = await stepping, outcomes = replicas.map((replica) => results.get(replica)), rows = overlap.map((position, index) => [
    String(index + 1),
    DOING[position],
    outcomes[index]?.failure ? "failed" : "came up"
  ]), flagged = outcomes.flatMap((outcome, index) => outcome?.failure ? index : []), columns = ["replica", "while the first DDL statement was held, it", "then it"];
  trial.evidence.push({ kind: "table", title: `${count} copies of ${name} started together`, columns, rows, flagged });
  let lead = `When ${count} copies of ${name} started together,`, failure = outcomes.find((outcome) => outcome?.failure)?.failure;
  if (failure) return trial.find("MIGRATOR_REPLICA_FAILED", `${lead} ${failure.message}`, ...failure.evidence);
  let difference = await control.difference();
  if (difference) {
    let code = difference.invalidIndex ? "MIGRATOR_INVALID_INDEX" : "MIGRATOR_REPLICAS_DIFFER";
    return trial.find(code, `${lead} they ${difference.text}`, ...difference.evidence);
  }
  (!overlap.includes("parked") || overlap.includes("absent")) && trial.inconclusive("MIGRATOR_NOT_EXERCISED", `${lead} they could not be made to overlap in the database`);
}
async function keepInStep(trial, { gate }, replicas, results) {
  let addresses = await settleAll(
    replicas.map(
      async ({ container }) => Object.values((await container.inspect()).NetworkSettings.Networks).map(({ IPAddress }) => IPAddress)
    )
  ), first;
  for (; ; ) {
    let last = { key: "", since: 0 }, positions = await poll(
      async () => {
        let found = positionsOf(
          await gate.clients(),
          addresses,
          replicas.map((replica) => results.has(replica))
        );
        `${found}` !== last.key && (last = { key: `${found}`, since: performance.now() });
        let waited = performance.now() - last.since, rests = (at) => at === "done" || waited >= (at === "absent" ? ABSENT : PATIENCE[at]);
        return (found.includes("parked") || found.every((at) => at === "done")) && found.every(rests) && found;
      },
      trial.signal,
      { maxGap: 25 }
    );
    if (first ??= positions, positions.filter((at) => at === "parked" || at === "blocked").length < 2) return first;
    await gate.step();
  }
}
function positionsOf(clients, addresses, done) {
  let order = Object.keys(PATIENCE), sorted = clients.toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state)), pooled = sorted.filter(({ address, state }) => state !== "other" && !addresses.flat().includes(address ?? ""));
  return addresses.map((own, index) => done[index] ? "done" : (sorted.find(({ address }) => own.includes(address ?? "")) ?? pooled.shift())?.state ?? "absent");
}

// src/checks/migrator/trial.ts
var Trial = class {
  loan;
  input;
  ignored;
  findings = [];
  evidence = [];
  constructor(loan, input, ignored) {
    this.loan = loan, this.input = input, this.ignored = ignored;
  }
  get database() {
    return this.loan.database;
  }
  get signal() {
    return this.loan.context.signal;
  }
  get redactor() {
    return this.loan.context.system.redactor;
  }
  /** The migrator's name, as messages give it. */
  get name() {
    return `"${this.loan.subject.name}"`;
  }
  find(code, message, ...evidence) {
    this.findings.push({ code, message, evidence });
  }
  inconclusive(code, message, ...evidence) {
    this.findings.push({ code, message, evidence, inconclusive: !0 });
  }
};

// src/checks/migrator/upgrade.ts
async function upgrade(trial, runner) {
  let { database, signal, input, name } = trial, { drops = [] } = input, before2 = await readSchema(database, signal), names = before2.filter(({ kind }) => kind === "table").map((table) => table.name);
  for (let drop of drops.filter((one) => objectsNamed(before2, one).length === 0)) {
    let hint = input.from ? suggest(drop, names) : "Create it in `from`.";
    trial.inconclusive("MIGRATOR_NOT_EXERCISED", `"${drop}" is not there to be dropped. ${hint}`.trim());
  }
  let filled = await tablesWithRows(trial), { failure } = await start(trial, runner);
  if (failure)
    return trial.find("MIGRATOR_START_FAILED", `On the older database, ${failure.message}`, ...failure.evidence), !1;
  await runner.stop(signal);
  let after = await readSchema(database, signal);
  judgeDrops(trial, after, drops, `The first start of ${name} did not drop`);
  let left = await tablesWithRows(trial), doomed = drops.flatMap((drop) => objectsNamed(before2, drop)).map(({ oid }) => oid), lost = filled.filter(
    ({ oid, sql }) => !doomed.includes(oid) && !left.some((one) => one.oid === oid || one.sql === sql)
  ), evidence = schemaEvidence(
    `The first start of ${name} on the older database`,
    diffSchemas(before2, after).filter((change) => change.before !== void 0)
  );
  if (lost.length) {
    let message = `The first start of ${name} lost every row of ${lost.map((table) => table.name).join(", ")}, which \`drops\` does not name`;
    trial.find("MIGRATOR_DATA_LOST", message, ...evidence.lines.length ? [evidence] : []);
  }
  return !0;
}
function judgeDrops(trial, schema, drops, lead) {
  let present = drops.filter((drop) => objectsNamed(schema, drop).length > 0);
  present.length && trial.find("MIGRATOR_NOT_DROPPED", `${lead} ${present.join(", ")}`);
}
async function tablesWithRows({ database, signal, ignored }) {
  let tables = (await listTables(database, signal)).filter(
    ({ kind, name }) => kind !== "m" && !isBookkeeping(name) && !ignored.rowsOf(name)
  );
  if (tables.length === 0) return [];
  let text = tables.map(({ oid, sql }) => `(select ${oid}::oid as oid from ${sql} limit 1)`).join(" union all "), found = await database.query(text, void 0, signal);
  return tables.filter(({ oid }) => found.some((row) => row.oid === oid));
}

// src/checks/migrator/check.ts
function checkMigrator(input, context) {
  let { system, run } = context, database = system.databases.own(input.database), subject = migratorOf(stackOf(system), database.service, input.service ?? void 0), from = input.from === void 0 ? void 0 : readText(resolve(run.dir, input.from), LIMITS.sqlFileBytes);
  return withLoan(context, database, subject, async (loan) => {
    let trial = new Trial(loan, input, new Ignored(input.ignore));
    return await runTrial(trial, from), { findings: trial.findings, evidence: trial.evidence };
  });
}
async function runTrial(trial, from) {
  let { loan, input } = trial, replicas = input.replicas > 1, disturbs = replicas || !!input.interrupt;
  await freezeBystanders(loan);
  let saved = await loan.save(), until = loan.subject.state.firstEndedAt ?? now(), firstStarts = [loan.subject, trial.database.service].map((service) => ({ service, since: 0, until }));
  if (from === void 0 && await judgeStarts(trial, saved, firstStarts), trial.findings.length || from === void 0 && !disturbs) return;
  await goCold(loan, from);
  let reset = disturbs ? await saveCold(loan) : void 0;
  from !== void 0 && await judgeStarts(trial, void 0, firstStarts);
  let control = reset && trial.findings.length === 0 && await Control.run(trial, reset);
  control && replicas && await raceReplicas(trial, control, input.replicas), control && input.interrupt && await interrupt(trial, control);
}
async function judgeStarts(trial, saved, firstStarts) {
  let { loan, input, database, signal, name } = trial, runner = await (saved ? runnerOf(loan, input.env) : copyOf(loan, input.env)), before2 = saved;
  if (!before2 || input.drops) {
    let since = now();
    if (!await upgrade(trial, runner)) return;
    firstStarts.push(...[runner, database.service].map((service) => ({ service, since, until: now() })));
    let snapshot2 = await Snapshot.take(database, signal);
    loan.defer(() => snapshot2.discard().catch(() => {
    })), before2 = { snapshot: snapshot2, schema: await readSchema(database, signal) };
  }
  let { schema, snapshot } = before2;
  if (snapshot.tables.every((table) => isBookkeeping(table.name))) {
    let message = `The database "${database.name}" has no table, so ${name} has migrated nothing that could be checked`;
    return trial.inconclusive("MIGRATOR_NOT_EXERCISED", message);
  }
  let after = await startAgain(trial, runner, before2, firstStarts) ?? [], gone = input.drops?.filter((drop) => objectsNamed(schema, drop).length === 0) ?? [];
  judgeDrops(trial, after, gone, `A second start of ${name} brought back`);
  let invalid = invalidIndexes(after);
  invalid.length && trial.find("MIGRATOR_INVALID_INDEX", `After a second start of ${name}, ${listObjects(invalid)} is invalid`), runner !== loan.subject && await runner.kill();
}
export {
  checkMigrator
};
