import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  asTheyAre,
  isServing,
  linksOf,
  networksOf,
  pickedPort,
  restartTogether,
  sidecarOf,
  startSidecar,
  tolerate
} from "./chunk-Y6OFIRGO.js";
import {
  readText
} from "./chunk-FP5ATSQZ.js";
import {
  familyOf,
  findTable,
  listTables
} from "./chunk-AVBG6VZG.js";
import {
  suggest
} from "./chunk-5N2BISAP.js";
import {
  destroyDatabase
} from "./chunk-Q7XVINRH.js";
import {
  isSecretName
} from "./chunk-46FHVNH6.js";
import {
  duration,
  name,
  poll,
  serviceOf,
  settleAll,
  stackOf,
  withDeadline
} from "./chunk-QDDW4Y75.js";
import {
  exchange
} from "./chunk-6M3WXHLF.js";
import {
  _enum,
  int,
  string
} from "./chunk-V72FA5QP.js";
import {
  stopwatch
} from "./chunk-CTSP6TYU.js";
import {
  escapeRegExp,
  isMap,
  mapStrings,
  mapValues,
  plural,
  toText,
  valueAt
} from "./chunk-4S7OTZR7.js";
import {
  HIDDEN,
  SIDE_CHANNEL,
  identifier,
  literal
} from "./chunk-LYUQJYXJ.js";
import {
  LIMITS
} from "./chunk-DQUNAMZ3.js";
import {
  Failure,
  InputError,
  UnavailableError,
  messageOf
} from "./chunk-EPB2B6OW.js";

// src/support/lookups.ts
var SEGMENT = /\.([\p{L}\p{N}_-]+)|\[(\d+)\]|\['([^']*)'\]|\["([^"]*)"\]/uy;
function hasLookup(value) {
  return typeof value == "string" && value.includes("${{");
}
function parseLookup(inside) {
  let text = inside.trim(), source = `.${text}`, path = [];
  for (SEGMENT.lastIndex = 0; SEGMENT.lastIndex < source.length; ) {
    let [, ...forms] = SEGMENT.exec(source) ?? [], segment = forms.find((form) => form !== void 0);
    if (segment === void 0)
      throw new InputError(`"${text}" is not a look-up`, {
        hint: "A look-up is a path, such as ${{ steps.login.json.items[0].id }}. It has no operators or functions."
      });
    path.push(segment);
  }
  return { text, path };
}
function parseTemplate(text) {
  let parts = [], from = 0;
  for (let open = text.indexOf("${{"); open >= 0; open = text.indexOf("${{", from)) {
    if (text[open - 1] === "$") {
      parts.push(`${text.slice(from, open)}{{`), from = open + 3;
      continue;
    }
    let close = text.indexOf("}}", open);
    if (close < 0)
      throw new InputError("This look-up has no closing }}", { hint: "For the characters themselves, write $${{." });
    parts.push(text.slice(from, open), parseLookup(text.slice(open + 3, close))), from = close + 2;
  }
  return [...parts, text.slice(from)].filter((part) => part !== "");
}
function mapTemplates(value, visit) {
  return mapStrings(value, (text, path) => {
    try {
      return hasLookup(text) ? visit(parseTemplate(text), path) : text;
    } catch (error) {
      throw (error instanceof InputError || error instanceof Failure) && (error.details.at = path), error;
    }
  });
}
function forEachLookup(value, visit) {
  mapTemplates(value, (parts) => {
    for (let part of parts) typeof part != "string" && visit(part);
  });
}
function follow({ text, path }, values) {
  let value = valueAt(values, path);
  if (value !== void 0) return value;
  let depth = path.findIndex((_, index) => valueAt(values, path.slice(0, index + 1)) === void 0), [holder, key = ""] = [valueAt(values, path.slice(0, depth)), path[depth]], where = depth === 0 ? "there is" : `${path.slice(0, depth).join(".")} has`;
  throw new (path[0] === "steps" && depth > 1 ? Failure : InputError)(
    `\${{ ${text} }} finds nothing: ${where} no "${key}"`,
    {
      hint: isMap(holder) && path[0] !== "env" ? suggest(key, Object.keys(holder)) : void 0
    }
  );
}
function joined(parts, insert) {
  return parts.reduce((text, part) => text + (typeof part == "string" ? part : insert(part.value, text)), "");
}
var asText = (parts) => joined(parts, toText);
function resolveLookups(value, values, embedAt) {
  return mapTemplates(value, (template, path) => {
    let parts = template.map((part) => typeof part == "string" ? part : { value: follow(part, values) }), [only] = parts;
    return parts.length === 1 && typeof only == "object" ? only.value : (embedAt?.(path) ?? asText)(parts);
  });
}

// src/faults/containers.ts
var onService = { on: "service", takes: { service: "optional" } }, startAgain = async (fault, system, signal) => {
  let service = serviceOf(system, fault.service);
  await service.resume(signal), await stackOf(system).ready(service, signal);
}, stop = {
  ...onService,
  effect: "The service gets its stop signal and its grace period, and stays down.",
  apply: (fault, system, signal) => serviceOf(system, fault.service).stop(signal),
  heal: startAgain,
  leftToReset: !0
}, kill = {
  ...onService,
  effect: "The service is killed with no warning, and stays down.",
  apply: (fault, system) => serviceOf(system, fault.service).kill(),
  heal: startAgain,
  leftToReset: !0
}, pause = {
  ...onService,
  effect: "The service is frozen: its connections stay open and nothing answers.",
  async apply(fault, system) {
    let service = serviceOf(system, fault.service);
    await settleAll(
      service.containers.map(async (container) => {
        let { Running, Paused } = (await container.inspect()).State;
        if (!Running) throw new Failure(`Service "${service.name}" is not running, so it cannot be paused`);
        Paused || await container.pause();
      })
    );
  },
  async heal(fault, system, signal) {
    let service = serviceOf(system, fault.service);
    await service.thaw() && await stackOf(system).ready(service, signal);
  }
};

// src/faults/drops.ts
var parkedName = ({ key }) => `acceptance_${key}`, DOOMED = `
with recursive doomed(oid) as (
  select $1::oid
  union
  select follower from doomed join (
    select inhparent as leader, inhrelid as follower from pg_inherits
    union all
    select refobjid, ev_class from pg_depend join pg_rewrite r on r.oid = objid
    where classid = 'pg_rewrite'::regclass and refclassid = 'pg_class'::regclass and rulename = '_RETURN'
  ) links on leader = oid
),
relations as (
  select c.oid, nspname, relname, 'dropped_' || c.oid as parked,
    case relkind when 'v' then 'view' when 'm' then 'materialized view' when 'f' then 'foreign table' else 'table' end as kind
  from doomed join pg_class c using (oid) join pg_namespace n on n.oid = relnamespace
),
keys as (
  select format('alter table only %I.%I %%s trigger %I', nspname, relname, tgname) as statement
  from pg_trigger join pg_constraint k on k.oid = tgconstraint join pg_class c on c.oid = tgrelid
  join pg_namespace n on n.oid = relnamespace
  where contype = 'f' and tgenabled = 'O' and tgrelid not in (select oid from doomed)
    and (conrelid in (select oid from doomed) or confrelid in (select oid from doomed))
)
select
  array(select replace(statement, '%s trigger', 'disable trigger') from keys)
    || array(select format('alter %1$s %2$I.%3$I rename to %4$I; alter %1$s %2$I.%4$I set schema %5$I', kind, nspname, relname, parked, $2::text) from relations)
    as apply,
  array(select format('drop %s if exists %I.%I cascade', kind, nspname, relname) from relations)
    || array(select format('alter %1$s %5$I.%4$I set schema %2$I; alter %1$s %2$I.%4$I rename to %3$I', kind, nspname, relname, parked, $2::text) from relations)
    || array(select replace(statement, '%s trigger', 'enable trigger') from keys)
    as heal`, dropTable = {
  effect: "The table is gone, with its views and the keys that point at it. Healing brings it back with its rows.",
  on: "database",
  takes: { table: "required", database: "optional" },
  async plan(fault, { databases }, signal) {
    let database = databases.own(fault.database), { oid } = await findTable(database, fault.table ?? "", signal);
    return (await database.query(DOOMED, [oid, parkedName(fault)], signal))[0] ?? {};
  },
  apply(fault, { databases }, signal) {
    let script = [`create schema ${parkedName(fault)}`, ...fault.memo.apply ?? []];
    return databases.own(fault.database).forcibly(script.join(`;
`), signal);
  },
  async heal(fault, { databases }, signal) {
    let database = databases.own(fault.database), parked = await database.query("select from pg_namespace where nspname = $1", [parkedName(fault)], signal), script = [...fault.memo.heal ?? [], `drop schema ${parkedName(fault)}`];
    parked.length && await database.forcibly(script.join(`;
`), signal);
  }
}, dropDatabase = {
  effect: "Its connections are ended and the database is gone. Healing brings it back with its rows.",
  on: "database",
  takes: { database: "optional" },
  async apply(fault, { databases }, signal) {
    let database = databases.own(fault.database), beside = databases.beside(database), name2 = identifier(database.name);
    await database.disconnect(), await beside.query(`alter database ${name2} allow_connections false`, void 0, signal), database.noteSevered();
    let end = "select pg_terminate_backend(pid) from pg_stat_activity where datname = $1";
    await poll(async () => (await beside.query(end, [database.name], signal)).length === 0, signal), await beside.query(`alter database ${name2} rename to ${parkedName(fault)}`, void 0, signal);
  },
  async heal(fault, { databases }, signal) {
    let database = databases.own(fault.database), beside = databases.beside(database), name2 = identifier(database.name);
    (await beside.query("select from pg_database where datname = $1", [parkedName(fault)], signal)).length && (await destroyDatabase(database, beside, signal), await beside.query(`alter database ${parkedName(fault)} rename to ${name2}`, void 0, signal)), await beside.query(`alter database ${name2} allow_connections true`, void 0, signal);
  }
};

// src/database/write-trap.ts
var STATEMENTS = ["insert", "update", "delete", "truncate"], objectOf = (key, part) => `${HIDDEN}.acceptance_${key}_${part}`;
async function setTrap(database, trap, signal) {
  let { key, tables, statements, nth, action } = trap, [seen, caught, armed, spring] = ["seen", "caught", "armed", "spring"].map((part) => objectOf(key, part)), isArmed = `(select last_value = 1 from ${armed})`, effect = action === "hold" ? `while ${isArmed} loop perform pg_sleep(0.002); end loop;` : `raise exception using errcode = ${literal(action.sqlstate)},
           message = format(${literal(action.message)}, tg_op, tg_table_name);`, body = `
    declare
      statement text := statement_timestamp() || ' ' || tg_relid;
      number bigint;
    begin
      if current_setting('application_name') = '${SIDE_CHANNEL}' or not ${isArmed} then return null; end if;
      -- An upsert or a merge fires once for each thing that it may do, and is one write.
      if tg_op <> 'INSERT' and current_setting('acceptance.${key}_last', true) = statement
        and current_query() ~* 'on\\s+conflict|merge\\s+into' then return null; end if;
      perform set_config('acceptance.${key}_last', statement, true);
      number := nextval('${seen}');
      if ${nth ? `number <> ${nth}` : "false"} then return null; end if;
      perform nextval('${caught}');
      ${effect}
      return null;
    end`, triggers = tables.map(
    (table) => `create trigger acceptance_${key} before ${statements.join(" or ")} on ${table} for each statement execute function ${spring}()`
  ), script = [
    ...[seen, caught, armed].map((sequence) => `create sequence ${sequence}`),
    `create function ${spring}() returns trigger language plpgsql security definer as ${literal(body)}`,
    ...triggers
  ];
  await database.forcibly(script.join(`;
`), signal);
}
async function trapCounts(database, key, signal) {
  let count = (part) => `(select last_value - (not is_called)::int from ${objectOf(key, part)}) as ${part}`, text = `select ${count("caught")}, ${count("seen")}`, [counts] = await database.query(text, void 0, signal);
  return counts ?? { caught: 0, seen: 0 };
}
async function disarmTrap(database, key, signal) {
  await database.query("select setval(to_regclass($1), 2)", [objectOf(key, "armed")], signal);
}
async function removeTrap(database, key, signal) {
  let sequences = ["seen", "caught", "armed"].map((part) => objectOf(key, part)), text = `drop function if exists ${objectOf(key, "spring")} cascade; drop sequence if exists ${sequences.join(", ")}`;
  await database.forcibly(text, signal);
}

// src/links/rate.ts
var RATE = /^(\d+(?:\.\d+)?) ?([kKMG])(B\/s|bit\/s|bps)$/, KILOS = { k: 1, K: 1, M: 1e3, G: 1e6 }, MAX = 100 * 1e6, rate = string().regex(RATE, `is not a rate
Write it with its unit, such as 64kB/s, 1MB/s or 2Mbit/s.`).transform((text) => {
  let [, amount, prefix = "", unit] = RATE.exec(text) ?? [];
  return Number(amount) * (KILOS[prefix] ?? 0) / (unit === "B/s" ? 1 : 8);
}).refine((kilobytes) => kilobytes >= 1 && kilobytes <= MAX, "must be between 1kB/s and 100GB/s").transform(Math.round);

// src/faults/input.ts
var FAULT_KINDS = [
  "stop",
  "kill",
  "pause",
  "partition",
  "latency",
  "reset",
  "blackhole",
  "bandwidth",
  "drop-table",
  "drop-database",
  "fail-write",
  "hold-write",
  "lock-table",
  "kill-connections",
  "read-only"
], faultFields = {
  kind: _enum(FAULT_KINDS).describe("The kind of fault."),
  service: name.optional().describe("The service that suffers. Default: the app."),
  to: name.optional().describe("The service at the other end of the link that suffers."),
  delay: duration.optional().describe("What `latency` adds to each round trip."),
  rate: rate.optional().describe("What `bandwidth` lets through, such as `64kB/s` or `2Mbit/s`."),
  table: name.optional().describe("The table, with its schema if the name alone is not clear."),
  statement: _enum(STATEMENTS).optional().describe("Only writes of this kind. Default: all."),
  nth: int().min(1).optional().describe("Only this one of the matching writes, counted from 1. Default: each."),
  sqlstate: string().regex(/^(?!00000)[\dA-Z]{5}$/, `is not a SQLSTATE
It has five digits or capitals, such as 40001.`).optional().describe("The code of the error that the write raises. Default: 58030, an I/O error."),
  database: name.optional().describe("A PostgreSQL service, a database, or `service/database`. Default: the app's.")
};

// src/compose/model.ts
function environmentOf({ environment = {} }) {
  return Object.fromEntries(
    Object.entries(environment).filter((entry) => entry[1] !== null)
  );
}
function hostNames(model, name2) {
  let { container_name, hostname, networks = {} } = model.services[name2] ?? {}, linked = Object.values(model.services).flatMap(({ links = [] }) => links.map((link) => link.split(":"))).flatMap(([target, alias]) => target === name2 ? [alias] : []), aliases = Object.values(networks).flatMap((network) => network?.aliases ?? []), names = [name2, `${model.name}-${name2}-1`, container_name, hostname, ...aliases, ...linked];
  return [...new Set(names.flatMap((alias) => alias?.toLowerCase() ?? []))];
}
function settingsOf(service) {
  let { command, entrypoint, extra_hosts = [] } = service;
  return [...Object.values(environmentOf(service)), ...command ?? [], ...entrypoint ?? [], ...extra_hosts];
}
function mentions(text, host) {
  return text.toLowerCase().split(/[^\w.-]+/).includes(host);
}

// src/compose/postgres.ts
import { posix as posix2 } from "node:path";

// src/compose/files.ts
import { posix } from "node:path";
function mountedText(model, service, path) {
  let { secrets = [], configs = [], volumes = [] } = service, secret = secrets.find(({ source, target }) => posix.resolve("/run/secrets", target ?? source) === path), config = configs.find(({ source, target }) => posix.resolve("/", target ?? source) === path), mount = volumes.find(({ type, target }) => type === "bind" && !posix.relative(target, path).startsWith("..")), { content, file } = (secret && model.secrets?.[secret.source]) ?? (config && model.configs?.[config.source]) ?? {
    file: mount?.source && posix.join(mount.source, posix.relative(mount.target, path))
  };
  try {
    return content ?? (file && readText(file, LIMITS.suiteBytes));
  } catch (error) {
    if (error instanceof InputError) return;
    throw error;
  }
}
function secretFilesOf(model, service) {
  return [
    ...(service.secrets ?? []).map(({ source, target }) => posix.resolve("/run/secrets", target ?? source)),
    ...Object.entries(environmentOf(service)).flatMap(
      ([name2, path]) => name2.endsWith("_FILE") && isSecretName(name2.slice(0, -5)) ? path : []
    )
  ].flatMap((path) => mountedText(model, service, path) ?? []);
}

// src/compose/postgres.ts
var SERVER_IMAGE = /^(postgres(ql)?|postgis|timescaledb|pgvector|pgvecto-rs|paradedb|citus|pgautoupgrade|pg\d+-pgmq)(-(ha|repmgr|alpine|ssl|\d.*))*$/, COMPANION_IMAGE = /exporter|backup|bouncer|pool|admin|meta|operator|client|mcp|proxy/, STARTS_SERVER = /^$|^-|(^|[;&\n]|\bexec|sh -c) *(\S*\/)?postgres(\s|$)|docker-entrypoint\.sh|postgresql\/run\.sh/, DATA_FOLDER = /^\/(var\/lib\/postgresql(\/\d+)?(\/(data|docker|pgdata))?|bitnami(\/postgresql(\/data)?)?)\/?$/;
function isPostgres(service) {
  let { image = "", build, command, entrypoint, volumes = [] } = service;
  if (!STARTS_SERVER.test([...entrypoint ?? [], ...command ?? []].join(" "))) return !1;
  let name2 = nameOf(image);
  if (COMPANION_IMAGE.test(name2)) return !1;
  if (!build && SERVER_IMAGE.test(name2)) return !0;
  let env = environmentOf(service), configured = Object.keys(env).some((name3) => /^POSTGRES(QL)?_(PASSWORD|HOST_AUTH_METHOD)/.test(name3)), storesData = volumes.some(({ target }) => isDataFolder(service, target));
  return configured && (storesData || build !== void 0 && buildsOnPostgres(build.context, build.dockerfile));
}
function nameOf(image) {
  return posix2.basename(image.replace(/@.*|:[^/]*$/g, ""));
}
function buildsOnPostgres(context, dockerfile = "Dockerfile") {
  try {
    let bases = readText(posix2.resolve(context, dockerfile), LIMITS.suiteBytes).match(/^ *FROM .*$/gim);
    return SERVER_IMAGE.test(nameOf(/FROM +(?:--\S+ +)*(\S+)/i.exec(bases?.at(-1) ?? "")?.[1] ?? ""));
  } catch {
    return !1;
  }
}
function isDataFolder(service, target) {
  let { PGDATA } = environmentOf(service);
  return DATA_FOLDER.test(target) || PGDATA !== void 0 && !posix2.relative(target, PGDATA).startsWith("..");
}
function loginOf(model, name2) {
  let service = model.services[name2] ?? {}, env = environmentOf(service), read = (...variables) => {
    for (let variable of variables.flatMap((end) => [`POSTGRES_${end}`, `POSTGRESQL_${end}`])) {
      let path = env[`${variable}_FILE`], value = env[variable] || path && mountedText(model, service, path)?.replace(/\n+$/, "");
      if (value) return value;
    }
  }, adminPassword = read("POSTGRES_PASSWORD"), user = read("USER", "USERNAME") ?? "postgres", flag = /(?:-p ?|port=)(\d+)/.exec((service.command ?? []).join(" "))?.[1];
  return {
    port: Number(flag ?? env.PGPORT ?? read("PORT_NUMBER") ?? 5432),
    user: adminPassword ? "postgres" : user,
    password: adminPassword ?? read("PASSWORD") ?? "",
    name: read("DB", "DATABASE") ?? user
  };
}
function skipDiskWaits(service) {
  let { image = "", build, entrypoint, command, environment = {} } = service, flags = command?.[0] === "postgres" ? command.slice(1) : command ?? [];
  !/^(docker\.io\/)?((.*library\/)?postgres|postgis\/postgis|pgvector\/pgvector)([:@][^/]*)?$/.test(image) || build || entrypoint || flags[0] && !flags[0].startsWith("-") || (service.command = ["postgres", "-c", "fsync=off", ...flags], service.environment = { ...environment, POSTGRES_INITDB_ARGS: `${environment.POSTGRES_INITDB_ARGS ?? ""} --no-sync` });
}

// src/compose/connections.ts
var STORE = "(MONGO|MARIA)?DB|DATABASE|PG|POSTGRES[A-Z]*|[A-Z]*SQL|RDS|TYPEORM|MONGO|REDIS", HOST_VARIABLE = new RegExp(
  String.raw`(^|_)(${STORE})(_\w*)?(?<!ROOT_)(HOST(NAME|ADDR)?|_SERVER|_ADDR(ESS)?)(_(READ|WRITE|R[OW]|PRIMARY|REPLICA|\d+))?$`,
  "i"
), NAME_VARIABLE = /(^|_)(PG_?DATABASE|POSTGRES(QL)?_(DB|DATABASE)|(POSTGRES|DB|DATABASE)_{1,2}(NAME|DATABASE))$/i, URL_FORM = /\b(?:postgres(?:ql)?|postgis|pg?sql|ecto|mysql2?|mariadb|sqlserver|mongodb|rediss?)(?:\+\w+)?:\/\/(?:\S*@)?(\[[^\]]+\]|[^\s:;/?,'"]*)[^\s/]*(?:\/([\w.-]+))?/gi, pairOf = (text, keys) => new RegExp(`(?:^|[:;\\s?&])(?:${keys}) ?= ?(?:tcp:)?([^\\s;:,&]+)`, "i").exec(text)?.[1];
function connectionsOf(service) {
  let variables = Object.entries(environmentOf(service)), named = variables.find(([name2]) => NAME_VARIABLE.test(name2))?.[1], command = [...service.entrypoint ?? [], ...service.command ?? []].join(" ");
  return [...variables, ["its command", command]].flatMap(([where, value]) => {
    let urls = [...value.matchAll(URL_FORM)], paired = pairOf(value, "host|server");
    if (urls.length) return urls.map(([, host2 = "", database2]) => ({ where, host: host2 || (paired ?? ""), database: database2 }));
    let database = pairOf(value, "database|dbname");
    if (paired && database) return [{ where, host: paired, database }];
    let host = HOST_VARIABLE.test(where) ? /^(?:\w+:\/\/)?([\w.-]+)(?:[:,]|$)/.exec(value)?.[1] : void 0;
    return host && !/^(\d+|true|false)$/i.test(host) ? [{ where, host, database: named }] : [];
  }).map((connection) => ({ ...connection, host: connection.host.toLowerCase() }));
}

// src/compose/roles.ts
var JOB_NAME = /(^|[_-])(migrat(e|ions?|or)|seed(s|er)?|init|setup|bootstrap|alembic|flyway|liquibase|dbmate|goose|sqitch)$|^(migrate|seed|init|setup)[_-]/i;
function jobsOf(model) {
  let awaited = Object.values(model.services).flatMap(({ depends_on = {} }) => Object.entries(depends_on)).flatMap(([name2, { condition }]) => condition === "service_completed_successfully" ? [name2] : []), named = Object.entries(model.services).flatMap(
    ([name2, { ports, expose, healthcheck, restart = "no" }]) => JOB_NAME.test(name2) && !ports?.length && !expose?.length && !healthcheck && /^(no|on-failure)/.test(restart) ? [name2] : []
  );
  return [.../* @__PURE__ */ new Set([...awaited, ...named])];
}
function servicesUsedBy(model, name2) {
  let service = model.services[name2] ?? {}, text = settingsOf(service).join(" ");
  return Object.keys(model.services).filter(
    (other) => other !== name2 && (service.depends_on?.[other] || hostNames(model, other).some((host) => mentions(text, host)))
  );
}
function inferApp(model, databases) {
  let jobs = jobsOf(model), tests = [
    (name2) => model.services[name2]?.ports?.length || model.services[name2]?.expose?.length,
    (name2) => model.services[name2]?.build,
    (name2) => servicesUsedBy(model, name2).some((used) => databases.includes(used))
  ];
  return narrow(
    Object.keys(model.services).filter((name2) => !databases.includes(name2) && !jobs.includes(name2)),
    tests
  );
}
function mainDatabase(model, app, databases) {
  let hosts = connectionsOf(model.services[app ?? ""] ?? {}).map(({ host }) => host), direct = app ? servicesUsedBy(model, app) : [], indirect = direct.flatMap((name2) => servicesUsedBy(model, name2));
  return narrow(databases, [
    (name2) => hostNames(model, name2).some((host) => hosts.includes(host)),
    (name2) => direct.includes(name2),
    (name2) => indirect.includes(name2)
  ]);
}
function databaseUsedBy(model, app, server) {
  let onServer = connectionsOf(model.services[app ?? ""] ?? {}).filter(
    ({ host }) => hostNames(model, server).includes(host)
  ), names = [...new Set(onServer.flatMap(({ database }) => database ?? []))];
  return names.length === 1 ? names[0] : void 0;
}
function narrow(all, tests) {
  let left = tests.reduce((candidates, test) => candidates.some(test) ? candidates.filter(test) : candidates, all);
  return left.length === 1 ? left[0] : void 0;
}

// src/stack/refusals.ts
var LOCAL = /^(localhost|127(\.\d+){3}|\[?::1\]?|0\.0\.0\.0|)$|^\/|^%2F|\$/i;
function refuseWhatCannotBeIsolated(model, allowed) {
  let inside = Object.keys(model.services).flatMap((name2) => hostNames(model, name2)), pinned = Object.values(model.services).flatMap(({ networks = {} }) => Object.values(networks)).flatMap((network) => [network?.ipv4_address ?? [], network?.ipv6_address ?? []].flat());
  for (let [name2, service] of Object.entries(model.services)) {
    let refuse = (what, hint) => {
      throw new InputError(`Service "${name2}" cannot be isolated: ${what}`, { hint });
    }, override = "Change that in a second compose file, and list both under `stack.compose`.";
    service.network_mode === "host" && refuse("`network_mode: host` puts it on this machine's own ports", override);
    let foreign = [service.network_mode, service.ipc, service.pid, ...service.volumes_from ?? []].find((value) => value?.startsWith("container:"));
    foreign && refuse(`it joins \`${foreign}\`, which is outside the stack`, override), service.use_api_socket && refuse("`use_api_socket` gives it every container of this machine", override), service.provider && refuse("a `provider` runs it outside Docker", override);
    let address = pinned.find((ip) => settingsOf(service).some((text) => mentions(text, ip)));
    address && refuse(
      `it dials the fixed address ${address}, which a second copy cannot have`,
      `Use the service's name. ${override}`
    );
    let redirected = (host) => service.extra_hosts?.some((entry) => entry.split(/[=:]/)[0] === host), outside = connectionsOf(service).find(
      ({ host }) => !LOCAL.test(host) && !allowed.includes(host) && (!inside.includes(host) || redirected(host))
    );
    outside && refuse(
      `${outside.where} points at the database host "${outside.host}", which is not part of the stack`,
      "The run would change real data. Point it at a service of the stack, through `stack.env` or a second compose file. To use that database on purpose, list its host under `stack.outside`."
    );
  }
}

// src/stack/blueprint.ts
function unknownService(name2, known, at) {
  return new InputError(`The stack has no service "${name2}"`, { hint: suggest(name2, known), at });
}
function drawBlueprint(model, stack, database) {
  let names = Object.keys(model.services), check = (name2, ...at) => {
    if (name2 !== void 0 && !names.includes(name2)) throw unknownService(name2, names, at);
  };
  check(stack.app, "stack", "app"), check(database.service, "database", "service");
  for (let name2 of Object.keys(stack.ports ?? {})) check(name2, "stack", "ports", name2);
  for (let name2 of typeof stack.ready == "object" ? Object.keys(stack.ready) : [])
    check(name2, "stack", "ready", name2);
  let named = database.url && URL.canParse(database.url) ? [new URL(database.url).hostname] : [];
  refuseWhatCannotBeIsolated(
    model,
    [...named, ...stack.outside ?? []].map((host) => host.toLowerCase())
  );
  let marked = (mark) => names.filter((name2) => typeof stack.ready == "object" && stack.ready[name2] === mark), jobs = [...jobsOf(model), ...marked("exit")].filter(
    (name2) => name2 !== stack.app && !marked("started").includes(name2)
  ), databases = names.filter(
    (name2) => name2 === database.service || name2 !== stack.app && !jobs.includes(name2) && isPostgres(model.services[name2] ?? {})
  ), app = stack.app ?? inferApp(model, [...databases, ...marked("exit")]);
  if (typeof stack.ready == "string" && !app) throw noApp(names, ["stack", "ready"]);
  let ready = typeof stack.ready == "string" ? { [app ?? ""]: stack.ready } : stack.ready ?? {}, main = database.service ?? mainDatabase(model, app, databases), services = mapValues(model.services, (service, name2) => {
    let postgres = databases.includes(name2) ? loginOf(model, name2) : void 0;
    if (postgres && name2 === main) {
      let {
        user = postgres.user,
        password = postgres.password,
        name: databaseName = databaseUsedBy(model, app, name2) ?? postgres.name
      } = database;
      Object.assign(postgres, { user, password, name: databaseName });
    }
    let chosen = postgres?.port ?? stack.ports?.[name2], ports = [
      ...chosen ? [`${chosen}/tcp`] : [],
      ...(service.ports ?? []).map(({ target, protocol = "tcp" }) => `${target}/${protocol}`),
      ...(service.expose ?? []).flatMap(
        (port) => /^\d+(\/tcp)?$/.test(port) ? `${Number.parseInt(port, 10)}/tcp` : []
      )
    ], mainPort = ports.find((port) => port.endsWith("/tcp")), readyPath = ready[name2]?.startsWith("/") ? ready[name2] : void 0;
    if (readyPath && !mainPort) throw noPort(name2, ["stack", "ready"]);
    let dependencies = Object.entries(service.depends_on ?? {}).filter(([other]) => names.includes(other)), uses = servicesUsedBy(model, name2);
    return {
      name: name2,
      hostNames: hostNames(model, name2),
      ports: [...new Set(ports)],
      mainPort,
      networkOf: /^service:(.+)/.exec(service.network_mode ?? "")?.[1],
      dependsOn: Object.fromEntries(dependencies.map(([other, { condition }]) => [other, condition])),
      // An app may find its database in a file that we cannot see.
      uses: name2 === app ? [.../* @__PURE__ */ new Set([...uses, ...databases])].filter((other) => other !== name2) : uses,
      job: jobs.includes(name2) || ready[name2] === "exit",
      readyPath,
      mustReply: name2 === app && mainPort !== void 0 && ready[name2] !== "started",
      replicas: service.deploy?.replicas ?? service.scale ?? 1,
      postgres,
      postStart: service.post_start ?? [],
      preStop: service.pre_stop ?? []
    };
  });
  return { app, database: main, readyTimeout: stack.timeout, services };
}
function noApp(names, at) {
  return new InputError("It is not clear which service is the app", {
    hint: `Set \`stack.app\` to one of: ${names.join(", ")}.`,
    at
  });
}
function noPort(name2, at) {
  return new InputError(`Service "${name2}" neither publishes nor exposes a TCP port`, {
    hint: `Name the port that it listens on: \`stack.ports: { ${name2}: 8080 }\`.`,
    at
  });
}

// src/links/ports.ts
var SCHEME_PORTS = { http: 80, ws: 80, https: 443, wss: 443 }, LISTENING = /^\s*\d+: ([\dA-F]+):([\dA-F]{4}) \S+ 0A /gm, LOOPBACK = /^(?:[\dA-F]{6}7F|0{24}01000000)$/;
function listeningPorts(table) {
  return [...table.matchAll(LISTENING)].flatMap(
    ([, address = "", port = ""]) => LOOPBACK.test(address) ? [] : Number.parseInt(port, 16)
  );
}
function mentionedPorts(text, hostNames2) {
  let hosts = hostNames2.map(escapeRegExp).join("|"), address = new RegExp(`(?:(\\w{1,10})://|(?<![\\w.-]))(?:${hosts})(?![\\w.-])(?::(\\d+))?`, "g");
  return [...text.matchAll(address)].map(([, scheme = "", port]) => Number(port ?? SCHEME_PORTS[scheme])).filter((port) => port > 0 && port < 65536);
}
async function portsOfLink(from, to, signal) {
  let [client, server, sockets] = await Promise.all([
    from.container.inspect(),
    to.container.inspect(),
    // An image may have no `cat`, and the service may be down.
    to.container.exec(["cat", "/proc/net/tcp", "/proc/net/tcp6"], { signal }).catch(tolerate(400, 409, 500))
  ]), { Env, Cmd, Entrypoint } = client.Config, { ExposedPorts = {} } = server.Config, declared = [...to.state.ports, ...Object.keys(ExposedPorts)].filter((port) => port.endsWith("/tcp"));
  return [
    .../* @__PURE__ */ new Set([
      ...declared.map((port) => Number.parseInt(port, 10)),
      ...listeningPorts(sockets?.stdout ?? ""),
      ...mentionedPorts([Env, Cmd, Entrypoint].flat().join(" "), to.state.hostNames)
    ])
  ];
}

// src/stack/ports.ts
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";
var HOST = "127.0.0.1", PortReservations = class {
  #held = /* @__PURE__ */ new Map();
  async reserve(protocol) {
    let socket = protocol === "udp" ? createSocket("udp4").bind(0, HOST) : createServer((connection) => connection.destroy()).listen(0, HOST);
    await once(socket.unref(), "listening");
    let { port } = socket.address();
    return this.#held.has(port) ? this.reserve(protocol).finally(() => socket.close()) : (this.#held.set(port, socket), port);
  }
  async release(ports = this.#held.keys()) {
    for (let port of [...ports]) {
      let socket = this.#held.get(port);
      this.#held.delete(port), socket && await new Promise((done) => socket.close(done));
    }
  }
};

// src/links/toxiproxy.ts
var TOXIPROXY_IMAGE = "ghcr.io/shopify/toxiproxy:2.12.0", API_PORT = 8474, TIMEOUT = 6e4, Toxiproxy = class _Toxiproxy {
  #url;
  constructor(port) {
    this.#url = `http://${HOST}:${port}`;
  }
  static async at(sidecar) {
    let port = await pickedPort(sidecar, `${API_PORT}/tcp`);
    if (!port) throw new UnavailableError(`The proxy ${sidecar.id} of a link fault is no longer running`);
    return new _Toxiproxy(port);
  }
  /** Passes each port on to the same port of `host`, which is looked up anew for each connection. */
  async forward(host, ports, outer) {
    let late = () => new UnavailableError(`The proxy for the link to "${host}" did not start`), answers = (signal) => this.#call("GET", "/version", signal).catch(() => {
    });
    await withDeadline(TIMEOUT, late, outer, (signal) => poll(() => answers(signal), signal));
    let proxies = ports.map((port) => ({ name: `${port}`, listen: `:${port}`, upstream: `${host}:${port}` }));
    await this.#call("POST", "/populate", outer, proxies);
  }
  /** Once this returns, open connections are affected too. */
  add(toxics, signal) {
    return this.#each(signal, async (path) => {
      for (let toxic of toxics) await this.#call("POST", `${path}/toxics`, signal, toxic);
    });
  }
  remove(names, signal) {
    return this.#each(signal, async (path, { toxics }) => {
      for (let { name: name2 } of toxics.filter(({ name: name3 }) => names.includes(name3)))
        await this.#call("DELETE", `${path}/toxics/${name2}`, signal);
    });
  }
  /** A proxy that is not to be open closes its connections and stops listening. */
  openIf(open, signal) {
    return this.#each(signal, (path, { toxics }) => this.#call("PATCH", path, signal, { enabled: open(toxics) }));
  }
  async #each(signal, work) {
    let proxies = JSON.parse(await this.#call("GET", "/proxies", signal));
    await settleAll(Object.values(proxies).map((proxy) => work(`/proxies/${proxy.name}`, proxy)));
  }
  async #call(method, path, signal, json) {
    signal.throwIfAborted();
    let request = { method, url: this.#url + path, headers: {}, body: json && JSON.stringify(json) }, { status, text } = await exchange({ ...request, signal: AbortSignal.timeout(TIMEOUT) }).catch(
      (error) => {
        throw new UnavailableError(`The proxy of a link fault does not answer: ${messageOf(error)}`);
      }
    );
    if (status >= 400)
      throw new UnavailableError(`The proxy of a link fault refused ${method} ${path}: ${text.trim()}`);
    return text;
  }
};

// src/links/link.ts
var nameOf2 = ({ stack: { services }, from, to }) => `link-${services.indexOf(from)}-${services.indexOf(to)}`;
async function findProxy(link) {
  let sidecar = sidecarOf(link.stack, nameOf2(link));
  return Object.values((await link.from.container.inspect()).NetworkSettings.Networks).some((endpoint) => linksOf(endpoint)[link.to.name] === sidecar.id) ? Toxiproxy.at(sidecar) : void 0;
}
var turns = /* @__PURE__ */ new WeakMap();
function proxyOf(link, signal) {
  let turn = Promise.allSettled([turns.get(link.stack)]).then(
    async () => await findProxy(link) ?? interpose(link, signal)
  );
  return turns.set(link.stack, turn), turn;
}
async function interpose(link, signal) {
  let { stack, from, to } = link;
  refuseWhatCannotBeProxied(link);
  let [near, far, ports, { Name }] = await Promise.all([
    networksOf(stack, from),
    networksOf(stack, to),
    portsOfLink(from, to, signal),
    to.container.inspect()
  ]), network = near.find((candidate) => far.includes(candidate));
  if (!network) throw refusal(link, "they share no network");
  if (ports.length === 0) throw noPort(to.name, ["to"]);
  if (ports.includes(API_PORT)) throw refusal(link, `"${to.name}" uses port ${API_PORT}, which the proxy needs itself`);
  let sidecar = await startSidecar(
    stack,
    {
      name: nameOf2(link),
      image: TOXIPROXY_IMAGE,
      command: ["-host=0.0.0.0", `-port=${API_PORT}`],
      env: { LOG_LEVEL: "error" },
      networks: [network],
      publish: `${API_PORT}/tcp`
    },
    signal
  ), proxy = await Toxiproxy.at(sidecar);
  await proxy.forward(to.name, ports, signal);
  let restarted = await asTheyAre(isServing(from) ? [from, ...stack.usersOf([from]).filter(isServing)] : []), names = [...to.state.hostNames, Name.slice(1)].flatMap((name2) => [name2, name2.toLowerCase()]);
  return await from.stop(signal), await from.amend({ links: Object.fromEntries(names.map((name2) => [name2, sidecar.id])) }), from.state.uses.includes(to.name) || (from.state.uses = [...from.state.uses, to.name]), await restartTogether(stack, restarted, signal), proxy;
}
function refusal({ from, to }, why) {
  return new InputError(`The link from "${from.name}" to "${to.name}" cannot be broken: ${why}`, { at: ["to"] });
}
function refuseWhatCannotBeProxied(link) {
  let { stack, from, to } = link;
  if (from === to) throw refusal(link, "it needs two services, and `service` defaults to the app");
  let guest = [from, to].find(({ state }) => state.networkOf) ?? stack.services.find(isGuestOf(from));
  if (guest) throw refusal(link, `"${guest.name}" lives in the network of "${guest.state.networkOf}"`);
  let udp = to.state.ports.find((port) => !port.endsWith("/tcp"));
  if (udp) throw refusal(link, `the proxy carries only TCP, and "${to.name}" has the port ${udp}`);
}
var isGuestOf = (host) => (service) => service.state.networkOf === host.name;

// src/faults/links.ts
function between({ service, to }, system) {
  let stack = stackOf(system);
  return { stack, from: stack.service(service), to: stack.service(to) };
}
function linkOf(ends, system, signal) {
  return proxyOf(between(ends, system), signal);
}
var PARTITION = "noop", isOpen = (toxics) => toxics.every(({ type }) => type !== PARTITION);
function linkFault(kind) {
  let { effect, takes: takes2, type, streams = ["upstream", "downstream"], attributes, severs } = kind, toxicsOf = (fault) => streams.map((stream) => ({ name: `${fault.key}_${stream}`, type, stream, attributes: attributes?.(fault) })), noteSevered = (fault, system) => {
    severs && (between(fault, system).from.state.tainted = !0);
  };
  return {
    effect,
    on: "service",
    takes: { service: "optional", to: "required", ...takes2 },
    async apply(fault, system, signal) {
      let proxy = await linkOf(fault, system, signal);
      noteSevered(fault, system), await proxy.add(toxicsOf(fault), signal), type === PARTITION && await proxy.openIf(isOpen, signal);
    },
    async heal(fault, system, signal) {
      let proxy = await findProxy(between(fault, system));
      if (!proxy) return;
      noteSevered(fault, system);
      let names = toxicsOf(fault).map(({ name: name2 }) => name2);
      await proxy.remove(names, signal), type === PARTITION && await proxy.openIf(isOpen, signal);
    }
  };
}
var partition = linkFault({
  effect: "Open connections from `service` to `to` are closed, and new ones are refused.",
  type: PARTITION,
  streams: ["upstream"],
  severs: !0
}), latency = linkFault({
  effect: "All that `to` sends to `service` arrives `delay` late.",
  takes: { delay: "required" },
  type: "latency",
  streams: ["downstream"],
  attributes: ({ delay }) => ({ latency: delay })
}), reset = linkFault({
  effect: "Each connection from `service` to `to` is cut as soon as it carries data.",
  type: "reset_peer",
  severs: !0
}), blackhole = linkFault({
  effect: "Connections from `service` to `to` stay open, and all that they carry is lost. Healing closes them.",
  type: "timeout",
  severs: !0
}), bandwidth = linkFault({
  effect: "Each connection from `service` to `to` carries at most `rate`, each way.",
  takes: { rate: "required" },
  type: "bandwidth",
  attributes: ({ rate: rate2 }) => ({ rate: rate2 })
});

// src/faults/sessions.ts
var LOCK_PATIENCE = 1e3, markOf = ({ key }) => `/* acceptance ${key} */`, HOLDER = `pg_stat_activity where application_name = '${SIDE_CHANNEL}' and starts_with(query, $1)`, lockTable = {
  effect: "Another session holds an exclusive lock on the table, so reads and writes of it wait.",
  on: "database",
  takes: { table: "required", database: "optional" },
  async plan({ database, table = "" }, { databases }, signal) {
    return { tables: [(await findTable(databases.own(database), table, signal)).sql] };
  },
  async apply(fault, { databases }, signal) {
    let database = databases.own(fault.database), hold = `${markOf(fault)} select set_config(name, '0', false) from pg_settings where name = 'client_connection_check_interval';
      lock table ${fault.memo.tables?.[0]} in access exclusive mode; select pg_sleep(86400)`, held = `select from ${HOLDER} and wait_event = 'PgSleep'`, elapsed = stopwatch(), isHeld = async () => {
      if ((await database.query(held, [markOf(fault)], signal)).length > 0) return !0;
      let inTheWay = `pid in (select unnest(pg_blocking_pids(pid)) from pg_stat_activity where application_name = '${SIDE_CHANNEL}')`;
      return elapsed() > LOCK_PATIENCE && await database.endSessions(inTheWay, signal), !1;
    };
    await database.abandon(hold, () => poll(isHeld, signal));
  },
  async heal(fault, { databases }, signal) {
    let database = databases.own(fault.database), end = `select pg_terminate_backend(pid) from ${HOLDER}`;
    await poll(async () => (await database.query(end, [markOf(fault)], signal)).length === 0, signal);
  }
}, killConnections = {
  effect: "The app's open connections are ended, once. New ones work.",
  on: "database",
  takes: { database: "optional" },
  async apply(fault, { databases }, signal) {
    let database = databases.own(fault.database), ended = await database.endSessions("true", signal);
    if (ended.length === 0)
      throw new Failure("The app has no open connection to end", {
        hint: "Send it a request that uses the database first."
      });
    let left = "select from pg_stat_activity where pid = any($1)";
    await poll(async () => (await database.query(left, [ended], signal)).length === 0, signal);
  },
  heal: async () => {
  }
};

// src/faults/writes.ts
function trapping(actionOf) {
  return {
    on: "database",
    async plan({ database, table }, { databases }, signal) {
      let own = databases.own(database);
      return table ? { tables: await familyOf(own, await findTable(own, table, signal), signal) } : { tables: (await listTables(own, signal)).flatMap(({ kind, sql }) => kind === "m" ? [] : sql) };
    },
    apply(fault, { databases }, signal) {
      let { key, memo, statement, nth } = fault, trap = { key, tables: memo.tables ?? [], statements: statement ? [statement] : STATEMENTS, nth };
      return setTrap(databases.own(fault.database), { ...trap, action: actionOf(fault) }, signal);
    },
    heal: ({ database, key }, { databases }, signal) => disarmTrap(databases.own(database), key, signal),
    tidy: ({ database, key }, { databases }, signal) => removeTrap(databases.own(database), key, signal)
  };
}
var whyUnfired = async (fault, { databases }, signal) => {
  let { caught, seen } = await trapCounts(databases.own(fault.database), fault.key, signal);
  if (caught > 0) return;
  let made = `the app made ${seen ? "only " : ""}${plural(seen, fault.statement ?? "write")}`;
  return fault.table ? `${made} on ${fault.table}` : made;
}, takes = { table: "optional", statement: "optional", nth: "optional", database: "optional" }, failWrite = {
  ...trapping(({ sqlstate = "58030" }) => ({ sqlstate, message: 'acceptance made this %s on "%s" fail' })),
  effect: "The write raises an error. Without `table`, writes to any table match.",
  takes: { ...takes, sqlstate: "optional" },
  whyUnfired
}, holdWrite = {
  ...trapping(() => "hold"),
  effect: "The write waits until the fault is healed. `wait` on the fault returns once a write is caught.",
  takes,
  whyUnfired
}, refusal2 = trapping(() => ({ sqlstate: "25006", message: "cannot execute %s in a read-only transaction" }));
function switchServer(setting) {
  return async ({ database, table }, { databases }, signal) => {
    if (table) return;
    let own = databases.own(database), loadedAt = async () => (await own.query("select pg_conf_load_time() as at", void 0, signal))[0]?.at;
    await own.query(
      `alter system ${setting} default_transaction_read_only${setting === "set" ? " = on" : ""}`,
      void 0,
      signal
    );
    let before = await loadedAt();
    await own.query("select pg_reload_conf()", void 0, signal), await poll(async () => await loadedAt() !== before, signal);
  };
}
var readOnly = {
  ...refusal2,
  effect: "Reads work and writes fail with 25006, as after a failover. With `table`, only that table is read-only.",
  takes: { table: "optional", database: "optional" },
  async apply(...args) {
    await refusal2.apply(...args), await switchServer("set")(...args);
  },
  async heal(...args) {
    await switchServer("reset")(...args), await refusal2.heal(...args);
  }
};

// src/faults/kinds.ts
var KINDS = {
  stop,
  kill,
  pause,
  partition,
  latency,
  reset,
  blackhole,
  bandwidth,
  "drop-table": dropTable,
  "drop-database": dropDatabase,
  "fail-write": failWrite,
  "hold-write": holdWrite,
  "lock-table": lockTable,
  "kill-connections": killConnections,
  "read-only": readOnly
};
function checkFaultInputs(input, context) {
  let { takes: takes2 } = KINDS[input.kind];
  for (let key of Object.keys(faultFields).filter((field) => field !== "kind"))
    if (input[key] === void 0 && takes2[key] === "required")
      context.addIssue({ code: "custom", path: ["kind"], message: `needs "${key}" beside it` });
    else if (input[key] !== void 0 && !takes2[key]) {
      let message = `is of no use to the ${input.kind} fault
It takes: ${Object.keys(takes2).join(", ")}.`;
      context.addIssue({ code: "custom", path: [key], message });
    }
}
function faultNeeds({ kind, service, database }) {
  let { on } = Object.entries(KINDS).find(([name2]) => name2 === kind)?.[1] ?? {};
  return on === "database" ? database ? { stack: !0 } : { database: "own" } : { stack: !0, app: on === "service" && !service };
}
function faultRestarts({ kind }) {
  return ["stop", "kill", "partition", "reset", "blackhole", "drop-database", "kill-connections"].includes(String(kind)) ? 1 : 0;
}
async function prepareFault({ service, to }, system, signal) {
  let known = (name2) => typeof name2 == "string" && !hasLookup(name2);
  known(to) && (service === void 0 || known(service)) && await linkOf({ service, to }, system, signal);
}
function describeFault({ kind, service, to, table, statement, nth, database }) {
  return [kind, service ?? table ?? database, to && `\u2192 ${to}`, statement, nth && `#${nth}`].filter(Boolean).join(" ");
}
function unfiredMessage(fault) {
  return `The fault "${describeFault(fault)}" never fired: ${fault.unfired}`;
}

export {
  hasLookup,
  forEachLookup,
  follow,
  joined,
  resolveLookups,
  HOST,
  PortReservations,
  faultFields,
  environmentOf,
  secretFilesOf,
  isPostgres,
  isDataFolder,
  skipDiskWaits,
  servicesUsedBy,
  inferApp,
  unknownService,
  drawBlueprint,
  noApp,
  noPort,
  KINDS,
  checkFaultInputs,
  faultNeeds,
  faultRestarts,
  prepareFault,
  describeFault,
  unfiredMessage
};
