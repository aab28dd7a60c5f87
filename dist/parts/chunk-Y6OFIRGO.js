import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  runDocker
} from "./chunk-7BIO3KVE.js";
import {
  settleAll
} from "./chunk-QDDW4Y75.js";
import {
  Capture,
  lastLines
} from "./chunk-5IF7F2MH.js";
import {
  UnavailableError,
  codeOf,
  messageOf
} from "./chunk-EPB2B6OW.js";

// src/docker/engine.ts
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
  let read = (name) => readFileSync(join(certificates, `${name}.pem`));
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
  constructor(host, pool) {
    this.#host = host, this.#pool = pool;
  }
  static async connect(signal) {
    let [{ host, origin, connect }, { Pool }] = await Promise.all([
      findEndpoint(),
      import("./dispatchers-RTIMK74V.js")
    ]), engine = new _Engine(host, new Pool(origin, { connect })), { headers, body } = await engine.#send("GET", "/_ping", { signal }, 15e3);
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
    for (let [name, value] of Object.entries(query))
      value !== void 0 && search.set(name, typeof value == "object" ? JSON.stringify(value) : String(value));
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
  let awaits = ({ state }, other) => Object.keys(state.dependsOn).some((name) => name === other.name || awaits(stack.service(name), other));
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
  return { env: Object.fromEntries(current.filter(([name, value]) => !own.Config.Env?.includes(`${name}=${value}`))) };
}
async function asTheyAre(services) {
  return new Map(await Promise.all(services.map(async (service) => [service, await changesInForce(service)])));
}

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
  return Object.entries(env).map(([name, value]) => `${name}=${value}`);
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
      Aliases: endpoint.Aliases?.filter((name) => name !== shortId),
      Links: Object.entries({ ...linksOf(endpoint), ...links }).map(([name, target]) => `${target}:${name}`)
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
  for (let { network, config } of endpoints.filter((endpoint) => endpoint !== first))
    await engine.json("POST", `/networks/${network}/connect`, {
      body: { Container: created.Id, EndpointConfig: config }
    });
  return new Container(engine, created.Id);
}

// src/stack/sidecar.ts
function sidecarOf({ engine, state }, name) {
  return new Container(engine, `${state.project}_${name}`);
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
  EngineError,
  tolerate,
  Engine,
  readFrames,
  Container,
  CLONE_LABEL,
  pickedPort,
  linksOf,
  cloneContainer,
  isServing,
  restartTogether,
  asTheyAre,
  sidecarOf,
  networksOf,
  startSidecar
};
