import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  composeComplaint,
  runCompose
} from "./chunk-IG7VKFFP.js";
import {
  evidenceSchema,
  findingSchema,
  placeSchema,
  problemSchema
} from "./chunk-XF2T46H2.js";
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
} from "./chunk-AYKR5ZX7.js";
import {
  suggest
} from "./chunk-5N2BISAP.js";
import {
  readText,
  shownPath
} from "./chunk-XC3KETO2.js";
import {
  LIMITS
} from "./chunk-DQUNAMZ3.js";
import {
  InputError,
  messageOf
} from "./chunk-EPB2B6OW.js";
import {
  escapeRegExp,
  isMap,
  mapStrings,
  mapValues,
  toJson
} from "./chunk-4S7OTZR7.js";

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
  name: string().describe("The suite file's path in its repository."),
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

// src/support/redactor.ts
import { stripVTControlCharacters } from "node:util";
var MASK = "***", SECRET_NAME = /pass(word|wd|phrase)|(^|[^a-z]|db|pg)pass($|[^a-z])|_pwd$|(secret|token|credential|cookie)s?($|[^a-z])|([_-]|api|secret)key$|^authorization$/i, NOT_A_SECRET = /(file|path|ur[il]|type|name|env|ttl|header|alg(orithm)?|expir\w*|lifetime|length|limit|count|minutes|seconds|_id|_at)$/i, PLACEHOLDER = /^(true|false|null|none|pass|password|secret|token|test|admin|root|user|example|wrong|invalid|local)$/i, URL_PASSWORD = /(\b[a-z][a-z\d+.-]{0,30}:\/\/[^\s:/@]{0,200}:)([^\s/]{1,500})(?=@)/gi, PAIR_PASSWORD = /(\b(?:password|pwd)=)([^\s;&'"]+)/gi, JWT = /\beyJ[\w-]{6,}\.[\w-]{2,}\.[\w-]*/g, BEARER = /(\bBearer )(?=[\w.~+/-]{0,500}\d)[\w.~+/-]{16,}=*/g, WORD_LENGTH = 10, MIN_LENGTH = 4;
function isSecretName(name) {
  let spaced = name.replace(/([a-z])([A-Z])/g, "$1_$2");
  return SECRET_NAME.test(spaced) && !NOT_A_SECRET.test(spaced);
}
var Redactor = class {
  #secrets = /* @__PURE__ */ new Set();
  #public = /* @__PURE__ */ new Set();
  #onSecret;
  #pattern;
  constructor(onSecret) {
    this.#onSecret = onSecret;
  }
  get secrets() {
    return [...this.#secrets];
  }
  /**
   * Names that every output needs, such as those of services. A password that equals one (`postgres`) is hidden only
   * where it stands as a password: hiding the word everywhere would give it away.
   */
  allow(names) {
    for (let name of names)
      this.#public.add(name), this.#secrets.delete(name);
    this.#pattern = void 0;
  }
  add(secret) {
    for (let line of secret.split(/\r?\n/).map((part) => part.trim()))
      line.length < MIN_LENGTH || this.#public.has(line) || this.#secrets.has(line) || PLACEHOLDER.test(line) || line.replace(JWT, "") === "" || (this.#secrets.add(line), this.#pattern = void 0, this.#onSecret?.(line));
  }
  /** Learns from variables, inputs or a reply: values under a secret's name, and passwords in connection strings. */
  learn(value) {
    mapStrings(value, (text, path) => {
      if (text.includes("${{")) return;
      let name = path.findLast((key) => typeof key == "string") ?? "";
      /cookie/i.test(name) ? this.add(/^[^=]*=([^;]{8,})/.exec(text)?.[1] ?? "") : isSecretName(name) && this.add(text.replace(/^(Bearer|Basic) /, ""));
      for (let [, , password = ""] of [...text.matchAll(URL_PASSWORD), ...text.matchAll(PAIR_PASSWORD)])
        this.add(password), this.add(new URLSearchParams(`p=${password.replaceAll("+", "%2B")}`).get("p") ?? "");
    });
  }
  text(text) {
    return this.#pattern ??= this.#compile(), stripVTControlCharacters(text).replace(this.#pattern, MASK).replace(JWT, MASK).replace(BEARER, `$1${MASK}`).replace(URL_PASSWORD, `$1${MASK}`).replace(PAIR_PASSWORD, `$1${MASK}`);
  }
  /** Hides secrets before cutting, so that no cut leaves part of one behind. */
  clip(text, length) {
    let safe = this.text(text);
    return safe.length > length ? `${safe.slice(0, length)}\u2026` : safe;
  }
  /** A copy with every string redacted, except under the keys that `keep` names. */
  deep(value, keep = []) {
    return mapStrings(
      value,
      (text, path) => keep.includes(path.findLast((key) => typeof key == "string") ?? "") ? text : this.text(text)
    );
  }
  #compile() {
    let forms = [...this.#secrets].flatMap((secret) => [
      secret,
      encodeURIComponent(Buffer.from(secret).toString()),
      JSON.stringify(secret).slice(1, -1),
      secret.replaceAll("'", "''"),
      Buffer.from(secret).toString("base64").replace(/=+$/, ""),
      Buffer.from(secret).toString("base64url")
    ]), alternatives = [...new Set(forms)].sort((a, b) => b.length - a.length).map(
      (form) => form.length < WORD_LENGTH ? `(?<![A-Za-z\\d])${escapeRegExp(form)}(?![A-Za-z\\d])` : escapeRegExp(form)
    );
    return new RegExp(alternatives.join("|") || "(?!)", "g");
  }
};

// src/compose/model.ts
function environmentOf({ environment = {} }) {
  return Object.fromEntries(
    Object.entries(environment).filter((entry) => entry[1] !== null)
  );
}
function hostNames(model, name) {
  let { container_name, hostname, networks = {} } = model.services[name] ?? {}, linked = Object.values(model.services).flatMap(({ links = [] }) => links.map((link) => link.split(":"))).flatMap(([target, alias]) => target === name ? [alias] : []), aliases = Object.values(networks).flatMap((network) => network?.aliases ?? []), names = [name, `${model.name}-${name}-1`, container_name, hostname, ...aliases, ...linked];
  return [...new Set(names.filter((alias) => alias !== void 0))];
}
function settingsOf(service) {
  let { command, entrypoint, extra_hosts = [] } = service;
  return [...Object.values(environmentOf(service)), ...command ?? [], ...entrypoint ?? [], ...extra_hosts];
}
function mentions(text, host) {
  return text.split(/[^\w.-]+/).includes(host);
}

// src/compose/files.ts
import { posix } from "node:path";
function mountedText(model, service, path) {
  let { secrets = [], configs = [], volumes = [] } = service, secret = secrets.find(({ source, target }) => posix.resolve("/run/secrets", target ?? source) === path), config2 = configs.find(({ source, target }) => posix.resolve("/", target ?? source) === path), mount = volumes.find(({ type, target }) => type === "bind" && !posix.relative(target, path).startsWith("..")), { content, file } = (secret && model.secrets?.[secret.source]) ?? (config2 && model.configs?.[config2.source]) ?? {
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
      ([name, path]) => name.endsWith("_FILE") && isSecretName(name.slice(0, -5)) ? path : []
    )
  ].flatMap((path) => mountedText(model, service, path) ?? []);
}

// src/compose/resolve.ts
import { dirname } from "node:path";
async function resolveModel(source, signal) {
  let args = [...source.files.flatMap((file) => ["-f", file]), ...source.profiles.flatMap((p) => ["--profile", p])], model = await config(source, args, signal);
  if (Object.keys(model.services ?? {}).length === 0)
    throw new InputError("The compose file has no service to start", {
      hint: "If its services are behind profiles, list them under `stack.profiles`."
    });
  return await inlineVariables(model, source, signal), model;
}
function modelText(model) {
  return JSON.stringify(mapStrings(model, (text) => text.replaceAll("$", "$$$$")));
}
async function config(source, args, signal, stdin) {
  let options = { cwd: source.dir, env: { ...process.env, ...source.env }, stdin, signal }, result = await runCompose([...args, "config", "--format", "json"], options);
  if (result.exitCode !== 0) {
    let complaint = composeComplaint(result);
    throw complaint.includes("no configuration file provided") ? new InputError(`There is no compose file in ${shownPath(source.dir)}`, {
      hint: "Name it with `stack.compose`, relative to the suite file."
    }) : new InputError(`Compose cannot read the stack: ${complaint}`);
  }
  return JSON.parse(result.stdout.replaceAll("$$", "$"));
}
async function inlineVariables(model, source, signal) {
  let files = [...Object.values(model.secrets ?? {}), ...Object.values(model.configs ?? {})], names = files.flatMap(({ environment }) => environment ?? []);
  if (names.length === 0) return;
  let probe = JSON.stringify({ services: { probe: { image: "none", environment: [...new Set(names)] } } }), folder = source.files[0] ? dirname(source.files[0]) : source.dir, answer = await config(source, ["-f", "-", "-p", "probe", "--project-directory", folder], signal, probe);
  for (let file of files) {
    let value = file.environment && answer.services.probe?.environment?.[file.environment];
    typeof value == "string" && (file.content = value);
  }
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
var HOUR = 36e5;
function noJwt() {
  return new InputError("There is no secret to sign a token with", {
    hint: "Name the app's variable in the suite: `jwt: { secret-env: JWT_SECRET }`."
  });
}
async function readSecret(service, variable) {
  let env = await service.environment(), path = variable.endsWith("_FILE") ? env[variable] : env[variable] ? void 0 : env[`${variable}_FILE`], secret = path ? (await service.container.readFile(path))?.replace(/\r?\n$/, "") : env[variable];
  if (secret) return secret;
  throw path ? new InputError(`The secret file ${path} of service "${service.name}" is missing or empty`) : new InputError(`Service "${service.name}" has no value for the variable ${variable}`, {
    hint: suggest(
      variable,
      Object.keys(env).filter((name) => isSecretName(name.replace(/_FILE$/, "")))
    )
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
  async mint({ claims, ttl = HOUR, secret } = {}) {
    let { algorithm = "HS256", encoding = "utf8" } = this.settings ?? {}, key = secret ?? await this.secret();
    this.#redactor.add(key);
    let exp = Math.floor((Date.now() + ttl) / 1e3), iat = Math.min(Math.floor(Date.now() / 1e3), exp) - 1, given = Object.entries({ iat, exp, ...this.settings?.claims, ...claims }), payload = Object.fromEntries(given.filter(([, value]) => value !== null)), { CompactSign } = await import("./sign-6WWDUCMP.js");
    return new CompactSign(Buffer.from(toJson(payload))).setProtectedHeader({ alg: algorithm, typ: "JWT" }).sign(Buffer.from(key, encoding));
  }
  async secret() {
    if (!this.settings) throw noJwt();
    let variable = this.settings["secret-env"];
    if (!this.#stack) {
      let secret2 = process.env[variable];
      if (!secret2) throw new InputError(`The variable ${variable}, which \`jwt.secret-env\` names, is not set`);
      return secret2;
    }
    let service = this.#stack.service(this.settings.service), secret = this.#secrets.get(service.container.id) ?? await readSecret(service, variable);
    return this.#secrets.set(service.container.id, secret), secret;
  }
};

// src/compose/postgres.ts
import { posix as posix2 } from "node:path";
var SERVER_IMAGE = /postgres(?!t)|postgis|timescaledb|pgvector|pgvecto|paradedb|citus|pgautoupgrade|pgmq/, COMPANION_IMAGE = /exporter|backup|bouncer|pool|admin|meta|operator|client|mcp|proxy/, STARTS_SERVER = /^$|^-|(^|[;&\n]|\bexec|sh -c) *(\S*\/)?postgres(\s|$)|docker-entrypoint\.sh|postgresql\/run\.sh/, DATA_FOLDER = /^\/(var\/lib\/postgresql(\/\d+)?(\/(data|docker|pgdata))?|bitnami(\/postgresql(\/data)?)?)\/?$/;
function isPostgres(service) {
  let { image = "", build, command, entrypoint, volumes = [] } = service;
  if (!STARTS_SERVER.test([...entrypoint ?? [], ...command ?? []].join(" "))) return !1;
  let repository = image.replace(/@.*|:[^/]*$/g, "");
  if (SERVER_IMAGE.test(repository)) return !COMPANION_IMAGE.test(posix2.basename(repository));
  if (COMPANION_IMAGE.test(repository)) return !1;
  let env = environmentOf(service), configured = Object.keys(env).some((name) => /^POSTGRES(QL)?_(PASSWORD|HOST_AUTH_METHOD)/.test(name)), storesData = volumes.some(({ target }) => isDataFolder(service, target));
  return configured && (storesData || build !== void 0 && buildsOnPostgres(build.context, build.dockerfile));
}
function buildsOnPostgres(context, dockerfile = "Dockerfile") {
  try {
    let bases = readText(posix2.resolve(context, dockerfile), LIMITS.suiteBytes).match(/^ *FROM .*$/gim);
    return SERVER_IMAGE.test(bases?.at(-1) ?? "");
  } catch {
    return !1;
  }
}
function isDataFolder(service, target) {
  let { PGDATA } = environmentOf(service);
  return DATA_FOLDER.test(target) || PGDATA !== void 0 && !posix2.relative(target, PGDATA).startsWith("..");
}
function loginOf(model, name) {
  let service = model.services[name] ?? {}, env = environmentOf(service), read = (...variables) => {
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

// src/compose/connections.ts
var HOST_VARIABLE = /(^|_)(PG_?HOST(ADDR)?|(POSTGRES(QL)?|DB|DATABASE)_{1,2}(HOST(NAME)?|SERVER|ADDR(ESS)?))$/i, NAME_VARIABLE = /(^|_)(PG_?DATABASE|POSTGRES(QL)?_(DB|DATABASE)|(POSTGRES|DB|DATABASE)_{1,2}(NAME|DATABASE))$/i, URL_FORM = /\b(?:postgres(?:ql)?(?:\+\w+)?|postgis|ecto):\/\/(?:\S*@)?(\[[^\]]+\]|[^\s:/?,'"]*)[^\s/]*(?:\/([\w.-]+))?/gi, pairOf = (text, keys) => new RegExp(`(?:^|[;\\s?&])(?:${keys}) ?= ?(?:tcp:)?([^\\s;:,&]+)`, "i").exec(text)?.[1];
function connectionsOf(service) {
  let variables = Object.entries(environmentOf(service)), named = variables.find(([name]) => NAME_VARIABLE.test(name))?.[1], command = [...service.entrypoint ?? [], ...service.command ?? []].join(" ");
  return [...variables, ["its command", command]].flatMap(([where, value]) => {
    let urls = [...value.matchAll(URL_FORM)], paired = pairOf(value, "host|server");
    if (urls.length) return urls.map(([, host = "", database2]) => ({ where, host: host || (paired ?? ""), database: database2 }));
    let database = pairOf(value, "database|dbname");
    return paired && database ? [{ where, host: paired, database }] : HOST_VARIABLE.test(where) ? [{ where, host: value.replace(/:\d+$/, ""), database: named }] : [];
  });
}

// src/compose/roles.ts
function jobsOf(model) {
  let awaited = Object.values(model.services).flatMap(({ depends_on = {} }) => Object.entries(depends_on)).flatMap(([name, { condition }]) => condition === "service_completed_successfully" ? [name] : []);
  return [...new Set(awaited)];
}
function servicesUsedBy(model, name) {
  let service = model.services[name] ?? {}, text = settingsOf(service).join(" ");
  return Object.keys(model.services).filter(
    (other) => other !== name && (service.depends_on?.[other] || hostNames(model, other).some((host) => mentions(text, host)))
  );
}
function inferApp(model, databases) {
  let jobs = jobsOf(model), tests = [
    (name) => model.services[name]?.ports?.length || model.services[name]?.expose?.length,
    (name) => model.services[name]?.build,
    (name) => servicesUsedBy(model, name).some((used) => databases.includes(used))
  ];
  return narrow(
    Object.keys(model.services).filter((name) => !databases.includes(name) && !jobs.includes(name)),
    tests
  );
}
function mainDatabase(model, app, databases) {
  let hosts = connectionsOf(model.services[app ?? ""] ?? {}).map(({ host }) => host), direct = app ? servicesUsedBy(model, app) : [], indirect = direct.flatMap((name) => servicesUsedBy(model, name));
  return narrow(databases, [
    (name) => hostNames(model, name).some((host) => hosts.includes(host)),
    (name) => direct.includes(name),
    (name) => indirect.includes(name)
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
function refuseWhatCannotBeIsolated(model, allowedHost) {
  let inside = Object.keys(model.services).flatMap((name) => hostNames(model, name)), pinned = Object.values(model.services).flatMap(({ networks = {} }) => Object.values(networks)).flatMap((network) => [network?.ipv4_address ?? [], network?.ipv6_address ?? []].flat());
  for (let [name, service] of Object.entries(model.services)) {
    let refuse = (what, hint) => {
      throw new InputError(`Service "${name}" cannot be isolated: ${what}`, { hint });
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
      ({ host }) => !LOCAL.test(host) && host !== allowedHost && (!inside.includes(host) || redirected(host))
    );
    outside && refuse(
      `${outside.where} points at the database host "${outside.host}", which is not part of the stack`,
      "The run would change real data. Point it at a service of the stack, through `stack.env` or a second compose file. To use that database on purpose, name it in `database.url`: it is then never reset."
    );
  }
}

// src/stack/blueprint.ts
function unknownService(name, known, at) {
  return new InputError(`The stack has no service "${name}"`, { hint: suggest(name, known), at });
}
function drawBlueprint(model, stack, database) {
  let names = Object.keys(model.services), check = (name, ...at) => {
    if (name !== void 0 && !names.includes(name)) throw unknownService(name, names, at);
  };
  check(stack.app, "stack", "app"), check(database.service, "database", "service");
  for (let name of Object.keys(stack.ports ?? {})) check(name, "stack", "ports", name);
  for (let name of typeof stack.ready == "object" ? Object.keys(stack.ready) : [])
    check(name, "stack", "ready", name);
  refuseWhatCannotBeIsolated(
    model,
    database.url && URL.canParse(database.url) ? new URL(database.url).hostname : void 0
  );
  let jobs = jobsOf(model), databases = names.filter(
    (name) => name === database.service || !jobs.includes(name) && isPostgres(model.services[name] ?? {})
  ), app = stack.app ?? inferApp(model, databases);
  if (typeof stack.ready == "string" && !app) throw noApp(names, ["stack", "ready"]);
  let ready = typeof stack.ready == "string" ? { [app ?? ""]: stack.ready } : stack.ready ?? {}, main = database.service ?? mainDatabase(model, app, databases), services = mapValues(model.services, (service, name) => {
    let postgres = databases.includes(name) ? loginOf(model, name) : void 0;
    if (postgres && name === main) {
      let {
        user = postgres.user,
        password = postgres.password,
        name: databaseName = databaseUsedBy(model, app, name) ?? postgres.name
      } = database;
      Object.assign(postgres, { user, password, name: databaseName });
    }
    let chosen = postgres?.port ?? stack.ports?.[name], ports = [
      ...chosen ? [`${chosen}/tcp`] : [],
      ...(service.ports ?? []).map(({ target, protocol = "tcp" }) => `${target}/${protocol}`),
      ...(service.expose ?? []).flatMap(
        (port) => /^\d+(\/tcp)?$/.test(port) ? `${Number.parseInt(port, 10)}/tcp` : []
      )
    ], mainPort = ports.find((port) => port.endsWith("/tcp")), readyPath = ready[name] === "exit" ? void 0 : ready[name];
    if (readyPath && !mainPort) throw noPort(name, ["stack", "ready"]);
    let dependencies = Object.entries(service.depends_on ?? {}).filter(([other]) => names.includes(other)), uses = servicesUsedBy(model, name);
    return {
      name,
      hostNames: hostNames(model, name),
      ports: [...new Set(ports)],
      mainPort,
      networkOf: /^service:(.+)/.exec(service.network_mode ?? "")?.[1],
      dependsOn: Object.fromEntries(dependencies.map(([other, { condition }]) => [other, condition])),
      // An app may find its database in a file that we cannot see.
      uses: name === app ? [.../* @__PURE__ */ new Set([...uses, ...databases])].filter((other) => other !== name) : uses,
      job: jobs.includes(name) || ready[name] === "exit",
      readyPath,
      mustReply: name === app && mainPort !== void 0,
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
function noPort(name, at) {
  return new InputError(`Service "${name}" neither publishes nor exposes a TCP port`, {
    hint: `Name the port that it listens on: \`stack.ports: { ${name}: 8080 }\`.`,
    at
  });
}

export {
  Redactor,
  environmentOf,
  secretFilesOf,
  resolveModel,
  modelText,
  noDatabase,
  notOurDatabase,
  noJwt,
  Tokens,
  isDataFolder,
  unknownService,
  drawBlueprint,
  noApp,
  noPort,
  hasPassed,
  REPORT_BYTES,
  readReport
};
