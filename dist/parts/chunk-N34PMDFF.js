import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  NEVER,
  array,
  record,
  string,
  union,
  unknown
} from "./chunk-U3VHYKZN.js";
import {
  runDocker
} from "./chunk-7BIO3KVE.js";
import {
  Capture,
  lastLines
} from "./chunk-5IF7F2MH.js";
import {
  DURATION,
  parseDuration
} from "./chunk-CTSP6TYU.js";
import {
  require_undici
} from "./chunk-D4C364DV.js";
import {
  Failure,
  InputError,
  UnavailableError,
  codeOf,
  messageOf
} from "./chunk-EPB2B6OW.js";
import {
  escapeRegExp,
  mapStrings
} from "./chunk-4S7OTZR7.js";
import {
  __toESM
} from "./chunk-ELOKEA2P.js";

// src/support/poll.ts
import { setTimeout as sleep } from "node:timers/promises";
async function pause(ms, signal) {
  await sleep(ms, void 0, { signal }).catch(() => signal?.throwIfAborted());
}
async function poll(attempt, signal, { minGap = 5, maxGap = 250 } = {}) {
  let start = performance.now();
  for (; ; ) {
    signal.throwIfAborted();
    let result = await attempt();
    if (result) return result;
    await pause(Math.min(maxGap, minGap + (performance.now() - start) / 40), signal);
  }
}
function untilAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    let abort = () => reject(signal?.reason);
    signal?.aborted && abort(), signal?.addEventListener("abort", abort), promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
async function withDeadline(ms, reason, parent, work) {
  parent?.throwIfAborted();
  let controller = new AbortController(), relay = () => controller.abort(parent?.reason), timer = setTimeout(() => controller.abort(reason()), ms);
  parent?.addEventListener("abort", relay);
  try {
    return await work(controller.signal);
  } catch (error) {
    throw error instanceof Failure || controller.signal.throwIfAborted(), error;
  } finally {
    clearTimeout(timer), parent?.removeEventListener("abort", relay), controller.abort();
  }
}
async function settleAll(promises) {
  let started = [...promises], all = Promise.all(started);
  return await Promise.allSettled([all, ...started]), all;
}

// src/system/system.ts
function noStack() {
  return new InputError("This step needs a stack, and the suite has none", {
    hint: "Add `stack: {}` to start the compose file beside the suite, or use absolute URLs."
  });
}
function stackOf({ stack }) {
  if (!stack) throw noStack();
  return stack;
}
function serviceOf(system, name2) {
  return stackOf(system).service(name2);
}

// src/docker/engine.ts
var import_undici = __toESM(require_undici(), 1);
import { Readable } from "node:stream";

// src/docker/endpoint.ts
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
var LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
async function findEndpoint() {
  let { DOCKER_HOST, DOCKER_TLS_VERIFY, DOCKER_CERT_PATH } = process.env;
  if (DOCKER_HOST)
    return endpointOf(DOCKER_HOST, DOCKER_TLS_VERIFY ? DOCKER_CERT_PATH ?? join(homedir(), ".docker") : void 0);
  let format = `{{.Endpoints.docker.Host}}
{{.Storage.TLSPath}}`, { exitCode, stdout, stderr } = await runDocker(["context", "inspect", "--format", format]);
  if (exitCode !== 0) throw new UnavailableError(`The Docker context cannot be read: ${stderr.trim()}`);
  let [host = "", tlsPath = ""] = stdout.trim().split(`
`), certificates = join(tlsPath, "docker");
  return endpointOf(host, existsSync(join(certificates, "ca.pem")) ? certificates : void 0);
}
function endpointOf(host, certificates) {
  let socketPath = /^(?:unix|npipe):\/\/(.+)$/.exec(host)?.[1];
  if (socketPath) return { host, origin: "http://docker", connect: { socketPath } };
  let url = URL.canParse(host) ? new URL(host) : void 0;
  if (url?.protocol !== "tcp:" || !LOOPBACK.test(url.hostname))
    throw new UnavailableError(`The Docker engine at ${host} is not on this machine`, {
      hint: "The stack's ports are published on the engine's own 127.0.0.1, so run acceptance where the engine runs."
    });
  if (!certificates) return { host, origin: `http://${url.host}`, connect: {} };
  let read = (name2) => readFileSync(join(certificates, `${name2}.pem`));
  return { host, origin: `https://${url.host}`, connect: { ca: read("ca"), cert: read("cert"), key: read("key") } };
}

// src/docker/engine.ts
var REPLY_TIMEOUT = 12e4, EngineError = class extends UnavailableError {
  status;
  constructor(status, message) {
    super(`Docker refused: ${message}`), this.status = status;
  }
};
function tolerate(...statuses) {
  return (error) => {
    if (!(error instanceof EngineError && statuses.includes(error.status))) throw error;
  };
}
var Engine = class _Engine {
  #pool;
  #host;
  #prefix = "";
  constructor({ host, origin, connect }) {
    this.#host = host, this.#pool = new import_undici.Pool(origin, { connect });
  }
  static async connect(signal) {
    let engine = new _Engine(await findEndpoint()), { headers, body } = await engine.#send("GET", "/_ping", { signal }, 15e3);
    return await body.dump(), engine.#prefix = `/v${headers["api-version"]}`, engine;
  }
  async json(method, path, call = {}) {
    let { body } = await this.#send(method, path, call), text2 = await body.text().catch((error) => this.#lost(error, call.signal));
    return text2 ? JSON.parse(text2) : void 0;
  }
  async *stream(method, path, call = {}) {
    let { body } = await this.#send(method, path, call);
    try {
      yield* body;
    } catch (error) {
      this.#lost(error, call.signal);
    }
  }
  close() {
    return this.#pool.destroy();
  }
  async #send(method, path, call, limit = REPLY_TIMEOUT) {
    let { query = {}, body, signal, patient } = call, search = new URLSearchParams();
    for (let [name2, value] of Object.entries(query))
      value !== void 0 && search.set(name2, typeof value == "object" ? JSON.stringify(value) : String(value));
    let reply = await this.#pool.request({
      method,
      path: `${this.#prefix}${path}?${search}`,
      headers: body && { "content-type": body instanceof Readable ? "application/x-tar" : "application/json" },
      body: body instanceof Readable ? body : body && JSON.stringify(body),
      headersTimeout: patient ? 0 : limit,
      bodyTimeout: patient ? 0 : limit,
      // Otherwise requests queue behind a long wait on the same connection.
      blocking: !0,
      signal
    }).catch((error) => this.#lost(error, signal));
    if (reply.statusCode < 400) return reply;
    let text2 = await reply.body.text();
    throw new EngineError(reply.statusCode, text2.startsWith("{") ? JSON.parse(text2).message : text2.trim());
  }
  #lost(error, signal) {
    throw signal?.throwIfAborted(), this.#prefix ? new UnavailableError(`The Docker engine at ${this.#host} stopped answering (${messageOf(error)})`) : new UnavailableError(`No Docker engine answers at ${this.#host} (${codeOf(error) ?? messageOf(error)})`, {
      hint: codeOf(error) === "EACCES" ? "This user may not use its socket. Add the user to the `docker` group." : "Start Docker, or point DOCKER_HOST or `docker context use` at an engine that runs."
    });
  }
};

// src/stack/restart.ts
function isServing({ state }) {
  return !state.down && !state.job;
}
async function restartTogether(stack, services, signal) {
  await settleAll([...services.keys()].map((service) => service.stop(signal)));
  let awaits = ({ state }, other) => Object.keys(state.dependsOn).some((name2) => name2 === other.name || awaits(stack.service(name2), other));
  for (let left = [...services.keys()]; left.length; ) {
    let free = left.filter((service) => !left.some((other) => awaits(service, other)));
    left = left.filter((service) => !free.includes(service)), await settleAll(
      free.map(async (service) => {
        await service.start(services.get(service), signal), await stack.ready(service, signal);
      })
    );
  }
}
async function changesInForce(service) {
  if (!service.isChanged) return;
  let { engine } = service.container, own = await engine.json(
    "GET",
    `/containers/${service.state.own[0]}/json`
  ), current = Object.entries(await service.environment());
  return { env: Object.fromEntries(current.filter(([name2, value]) => !own.Config.Env?.includes(`${name2}=${value}`))) };
}
async function asTheyAre(services) {
  return new Map(await Promise.all(services.map(async (service) => [service, await changesInForce(service)])));
}

// src/support/fields.ts
var DAY = 864e5, NOT_A_DURATION = `is not a duration
Write it with its unit, such as 500ms, 10s or 1m30s.`, signedDuration = string().regex(DURATION, NOT_A_DURATION).transform((text2) => parseDuration(text2) ?? 0), duration = signedDuration.refine((ms) => ms > 0 && ms <= DAY, "must be more than 0 and at most 24h"), name = string().min(1), textMap = record(string(), string()), anyMap = record(string(), unknown()), oneOrMany = union([name, array(name)]).transform((value) => [value].flat());
function toRegExp(source) {
  return source.startsWith("(?i)") ? new RegExp(source.slice(4), "i") : new RegExp(source);
}
var pattern = name.transform((source, context) => {
  try {
    return toRegExp(source);
  } catch (error) {
    let why = messageOf(error).replace(/^.*: /s, "");
    return context.addIssue(`is not a regular expression: ${why}
Put a backslash before a character that stands for itself.`), NEVER;
  }
});

// src/docker/container.ts
import { Readable as Readable2 } from "node:stream";
import { text } from "node:stream/consumers";

// src/docker/frames.ts
async function* readFrames(chunks) {
  let rest = Buffer.alloc(0);
  for await (let chunk of chunks) {
    rest = rest.length ? Buffer.concat([rest, chunk]) : chunk;
    let frames = [], offset = 0;
    for (; offset + 8 <= rest.length; ) {
      let end = offset + 8 + rest.readUInt32BE(offset + 4);
      if (end > rest.length) break;
      frames.push({ stream: rest[offset] === 2 ? "stderr" : "stdout", data: rest.subarray(offset + 8, end) }), offset = end;
    }
    rest = rest.subarray(offset), frames.length && (yield frames);
  }
}

// src/docker/container.ts
function envList(env) {
  return Object.entries(env).map(([name2, value]) => `${name2}=${value}`);
}
var Container = class {
  engine;
  id;
  constructor(engine, id) {
    this.engine = engine, this.id = id;
  }
  inspect() {
    return this.engine.json("GET", `/containers/${this.id}/json`);
  }
  start() {
    return this.#post("start");
  }
  /** Sends the container's stop signal, and kills it after its grace period. */
  stop(signal) {
    return this.engine.json("POST", `/containers/${this.id}/stop`, { signal, patient: !0 });
  }
  async kill() {
    await this.#post("kill").catch(async (error) => {
      if ((await this.inspect()).State.Running) throw error;
    }), await this.exited();
  }
  pause() {
    return this.#post("pause");
  }
  unpause() {
    return this.#post("unpause");
  }
  async remove() {
    await this.engine.json("DELETE", `/containers/${this.id}`, { query: { force: !0, v: !0 } }).catch(tolerate(404));
  }
  /** Resolves with the exit code once the container is not running. */
  async exited(signal) {
    let path = `/containers/${this.id}/wait`;
    return (await this.engine.json("POST", path, { signal, patient: !0 })).StatusCode;
  }
  async exec(command, options = {}) {
    let { env = {}, cwd, user, signal, onStdout } = options, { Id } = await this.engine.json("POST", `/containers/${this.id}/exec`, {
      body: { Cmd: command, Env: envList(env), WorkingDir: cwd, User: user, AttachStdout: !0, AttachStderr: !0 },
      signal
    }), output = { stdout: new Capture(), stderr: new Capture() }, chunks = this.engine.stream("POST", `/exec/${Id}/start`, { body: {}, signal, patient: !0 });
    for await (let frames of readFrames(chunks)) {
      for (let { stream, data } of frames)
        stream === "stdout" && onStdout ? await onStdout(data) : output[stream].add(data);
      if (output.stdout.overflowed || output.stderr.overflowed) break;
    }
    let [stdout, stderr] = [output.stdout.text("The command"), output.stderr.text("The command")];
    for (; ; ) {
      let { ExitCode } = await this.engine.json("GET", `/exec/${Id}/json`, { signal });
      if (ExitCode !== null) return { exitCode: ExitCode, stdout, stderr };
    }
  }
  /** Reads a text file, also from a stopped container or an image that has no shell. */
  async readFile(path) {
    let { extract } = (await import("./tar-stream-3RUS3M5P.js")).default, entries = extract(), archive = Readable2.from(this.engine.stream("GET", `/containers/${this.id}/archive`, { query: { path } }));
    archive.on("error", (error) => entries.destroy(error)).pipe(entries);
    try {
      for await (let entry of entries) return entry.header.type === "file" ? await text(entry) : void 0;
    } catch (error) {
      tolerate(404)(error);
    } finally {
      archive.destroy();
    }
  }
  #post(action) {
    return this.engine.json("POST", `/containers/${this.id}/${action}`);
  }
};

// src/docker/clone.ts
import { randomBytes } from "node:crypto";
var CLONE_LABEL = "dev.acceptance.clone";
function loopbackBinding(port) {
  return { [port]: [{ HostIp: "127.0.0.1", HostPort: "" }] };
}
async function pickedPort(container, port) {
  let settings = (await container.inspect()).NetworkSettings;
  return Number(settings.Ports?.[port]?.[0]?.HostPort) || void 0;
}
function linksOf(endpoint) {
  let { Links } = endpoint;
  return Object.fromEntries((Links ?? []).map((link) => link.split(":").reverse()));
}
async function cloneContainer(original, role, { env = {}, files = {}, links = {}, publish } = {}) {
  let { engine } = original, { Id, Name, Image, Config, HostConfig, NetworkSettings } = await original.inspect(), shortId = Id.slice(0, 12), endpoints = Object.entries(NetworkSettings.Networks).filter(([network]) => network !== "none").map(([network, endpoint]) => ({
    network,
    config: {
      Aliases: endpoint.Aliases?.filter((name2) => name2 !== shortId),
      Links: Object.entries({ ...linksOf(endpoint), ...links }).map(([name2, target]) => `${target}:${name2}`)
    }
  })), first = endpoints.find(({ network }) => network === HostConfig.NetworkMode), replaced = (target) => target !== void 0 && Object.hasOwn(files, target), standIn = role === "stand-in", created = await engine.json("POST", "/containers/create", {
    query: { name: `${Name.slice(1).replace(/_[\da-f]{6}$/, "")}_${randomBytes(3).toString("hex")}` },
    body: {
      ...Config,
      Image,
      Hostname: Config.Hostname === shortId || HostConfig.NetworkMode.startsWith("container:") ? "" : Config.Hostname,
      Env: [...(Config.Env ?? []).filter((entry) => !Object.hasOwn(env, entry.split("=")[0] ?? "")), ...envList(env)],
      Labels: { ...Config.Labels, [CLONE_LABEL]: role },
      HostConfig: {
        ...HostConfig,
        ...standIn ? { VolumesFrom: [Id] } : { PortBindings: publish ? loopbackBinding(publish) : {} },
        Binds: HostConfig.Binds?.filter((bind) => !replaced(bind.split(":")[1])),
        Mounts: [
          ...(HostConfig.Mounts ?? []).filter(
            ({ Type, Source, Target }) => !replaced(Target) && !(standIn && Type === "volume" && !Source)
          ),
          ...Object.entries(files).map(([Target, Source]) => ({ Type: "bind", Source, Target, ReadOnly: !0 }))
        ]
      },
      NetworkingConfig: first && { EndpointsConfig: { [first.network]: first.config } }
    }
  });
  for (let { network, config: config2 } of endpoints.filter((endpoint) => endpoint !== first))
    await engine.json("POST", `/networks/${network}/connect`, {
      body: { Container: created.Id, EndpointConfig: config2 }
    });
  return new Container(engine, created.Id);
}

// src/support/redactor.ts
import { stripVTControlCharacters } from "node:util";
var MASK = "***", SECRET_NAME = /pass(word|wd|phrase)|(^|[^a-z]|db|pg)pass($|[^a-z])|_pwd$|(secret|token|credential|cookie)s?($|[^a-z])|([_-]|api|secret)key$|^authorization$/i, NOT_A_SECRET = /(file|path|ur[il]|type|name|env|ttl|header|alg(orithm)?|expir\w*|lifetime|length|limit|count|minutes|seconds|_id|_at)$/i, PLACEHOLDER = /^(true|false|null|none|pass|password|secret|token|test|admin|root|user|example|wrong|invalid|local)$/i, URL_PASSWORD = /(\b[a-z][a-z\d+.-]{0,30}:\/\/[^\s:/@]{0,200}:)([^\s/]{1,500})(?=@)/gi, PAIR_PASSWORD = /(\b(?:password|pwd)=)([^\s;&'"]+)/gi, JWT = /\beyJ[\w-]{6,}\.[\w-]{2,}\.[\w-]*/g, BEARER = /(\bBearer )(?=[\w.~+/-]{0,500}\d)[\w.~+/-]{16,}=*/g, WORD_LENGTH = 10, MIN_LENGTH = 4;
function isSecretName(name2) {
  let spaced = name2.replace(/([a-z])([A-Z])/g, "$1_$2");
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
    for (let name2 of names)
      this.#public.add(name2), this.#secrets.delete(name2);
    this.#pattern = void 0;
  }
  add(secret) {
    for (let line of secret.split(/\r?\n/).map((part) => part.trim()))
      line.length < MIN_LENGTH || this.#public.has(line) || this.#secrets.has(line) || PLACEHOLDER.test(line) || line.replace(JWT, "") === "" || (this.#secrets.add(line), this.#pattern = void 0, this.#onSecret?.(line));
  }
  /** Learns from variables, inputs or a reply: values under a secret's name, and passwords in connection strings. */
  learn(value) {
    mapStrings(value, (text2, path) => {
      if (text2.includes("${{")) return;
      let name2 = path.findLast((key) => typeof key == "string") ?? "";
      /cookie/i.test(name2) ? this.add(/^[^=]*=([^;]{8,})/.exec(text2)?.[1] ?? "") : isSecretName(name2) && this.add(text2.replace(/^(Bearer|Basic) /, ""));
      for (let [, , password = ""] of [...text2.matchAll(URL_PASSWORD), ...text2.matchAll(PAIR_PASSWORD)])
        this.add(password), this.add(new URLSearchParams(`p=${password.replaceAll("+", "%2B")}`).get("p") ?? "");
    });
  }
  text(text2) {
    return this.#pattern ??= this.#compile(), stripVTControlCharacters(text2).replace(this.#pattern, MASK).replace(JWT, MASK).replace(BEARER, `$1${MASK}`).replace(URL_PASSWORD, `$1${MASK}`).replace(PAIR_PASSWORD, `$1${MASK}`);
  }
  /** Hides secrets before cutting, so that no cut leaves part of one behind. */
  clip(text2, length) {
    let safe = this.text(text2);
    return safe.length > length ? `${safe.slice(0, length)}\u2026` : safe;
  }
  /** A copy with every string redacted, except under the keys that `keep` names. */
  deep(value, keep = []) {
    return mapStrings(
      value,
      (text2, path) => keep.includes(path.findLast((key) => typeof key == "string") ?? "") ? text2 : this.text(text2)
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

// src/stack/sidecar.ts
function sidecarOf({ engine, state }, name2) {
  return new Container(engine, `${state.project}_${name2}`);
}
async function networksOf(stack, service) {
  let { NetworkSettings } = await stack.service(service.state.networkOf ?? service.name).container.inspect();
  return Object.keys(NetworkSettings.Networks).filter((network) => network !== "none");
}
async function startSidecar(stack, sidecar, signal) {
  let { engine, labels } = stack, { image, command, env = {}, alias, publish } = sidecar, container = sidecarOf(stack, sidecar.name);
  await Promise.all([pull(stack, image, signal), container.remove()]);
  let [first = "none", ...others] = [...sidecar.networks, ...publish ? await wayOut(stack, sidecar.networks) : []], endpoint = { Aliases: alias ? [alias] : [] };
  signal.throwIfAborted(), await engine.json("POST", "/containers/create", {
    query: { name: container.id },
    body: {
      Image: image,
      Cmd: command,
      Env: envList(env),
      Labels: labels,
      ExposedPorts: publish && { [publish]: {} },
      HostConfig: {
        NetworkMode: first,
        PortBindings: publish && loopbackBinding(publish),
        CapDrop: ["ALL"],
        CapAdd: ["NET_BIND_SERVICE"],
        // The name of a service that is down is passed on to the host's resolver. It must find nothing there, and quickly.
        DnsSearch: ["."],
        DnsOptions: ["ndots:0", "timeout:1", "attempts:1"]
      },
      NetworkingConfig: { EndpointsConfig: { [first]: endpoint } }
    }
  });
  for (let network of others) {
    let body = { Container: container.id, EndpointConfig: endpoint };
    await engine.json("POST", `/networks/${network}/connect`, { body });
  }
  return await container.start(), container;
}
async function pull({ engine }, image, signal) {
  if (await engine.json("GET", `/images/${image}/json`, { signal }).catch(tolerate(404))) return;
  let { exitCode, stderr } = await runDocker(["pull", "--quiet", image], { signal });
  if (exitCode !== 0)
    throw new UnavailableError(`Could not pull ${image}: ${lastLines(stderr, 1).join("")}`, {
      hint: "Behind a mirror, pull it from there and give it this tag before the run."
    });
}
async function wayOut(stack, networks) {
  let { engine, labels, state } = stack, look = (network) => engine.json("GET", `/networks/${network}`);
  if ((await Promise.all(networks.map(look))).some(({ Internal }) => !Internal)) return [];
  let Name = `${state.project}_acceptance.sidecars`;
  return await look(Name).catch(tolerate(404)) || await engine.json("POST", "/networks/create", { body: { Name, Labels: labels } }), [Name];
}

export {
  signedDuration,
  duration,
  name,
  textMap,
  anyMap,
  oneOrMany,
  toRegExp,
  pattern,
  pause,
  poll,
  untilAborted,
  withDeadline,
  settleAll,
  noStack,
  stackOf,
  serviceOf,
  EngineError,
  tolerate,
  Engine,
  readFrames,
  Container,
  CLONE_LABEL,
  pickedPort,
  linksOf,
  cloneContainer,
  isSecretName,
  Redactor,
  isServing,
  restartTogether,
  asTheyAre,
  sidecarOf,
  networksOf,
  startSidecar
};
