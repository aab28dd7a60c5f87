import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Failure,
  LIMITS,
  UnavailableError,
  codeOf,
  formatBytes
} from "./chunk-EQ5J434B.js";

// src/database/sql.ts
var SIDE_CHANNEL = "acceptance", HIDDEN = "information_schema";
function identifier(name) {
  return `"${name.replaceAll('"', '""')}"`;
}
function literal(text) {
  let quoted = `'${text.replaceAll("'", "''")}'`;
  return text.includes("\\") ? ` E${quoted.replaceAll("\\", "\\\\")}` : quoted;
}
var APP_SCHEMA = `n.nspname !~ '^pg_' and n.nspname <> '${HIDDEN}'`;
function notOfExtension(catalog, oid) {
  return `not exists (select from pg_depend e where e.classid = '${catalog}'::regclass and e.objid = ${oid} and e.deptype = 'e')`;
}

// src/support/process.ts
import { spawn } from "node:child_process";
import { Readable } from "node:stream";

// src/support/streams.ts
var Capture = class {
  #chunks = [];
  #size = 0;
  get overflowed() {
    return this.#size > LIMITS.replyBytes;
  }
  add(chunk) {
    this.#size += chunk.length, this.overflowed || this.#chunks.push(chunk);
  }
  /** Refuses to return part of the text: an assertion on it could pass falsely. */
  text(source) {
    if (this.overflowed) throw new Failure(`${source} gave more than the limit of ${formatBytes(LIMITS.replyBytes)}`);
    return new TextDecoder().decode(Buffer.concat(this.#chunks));
  }
};
function lastLines(text, count = 20) {
  return text.trim() ? text.trimEnd().split(/\r?\n/).slice(-count) : [];
}

// src/support/process.ts
function runCommand(file, args, options = {}) {
  let { cwd, env, stdin, signal, install } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    let child = spawn(file, args, { cwd, env, detached: !0 }), stdout = new Capture(), stderr = new Capture(), killGroup = () => {
      try {
        child.pid && process.kill(-child.pid, "SIGKILL");
      } catch {
      }
    };
    signal?.addEventListener("abort", killGroup), child.stdout.on("data", (chunk) => stdout.add(chunk)), child.stderr.on("data", (chunk) => stderr.add(chunk)), child.stdin.on("error", () => {
    }), stdin instanceof Readable ? stdin.on("error", reject).pipe(child.stdin) : child.stdin.end(stdin), child.on("error", (error) => {
      let why = codeOf(error) === "ENOENT" ? "is not installed" : `could not be started (${error.message})`;
      reject(new UnavailableError(`${file} ${why}`, { hint: install }));
    }), child.on("exit", killGroup), child.on("close", (code) => {
      if (signal?.removeEventListener("abort", killGroup), signal?.aborted) return reject(signal.reason);
      try {
        resolve({ exitCode: code ?? 128, stdout: stdout.text(file), stderr: stderr.text(file) });
      } catch (error) {
        reject(error);
      }
    });
  });
}

// src/docker/cli.ts
var INSTALL_DOCKER = "Install Docker with its Compose plugin: https://docs.docker.com/get-started/get-docker/";
function runDocker(args, options = {}) {
  return runCommand("docker", args, { ...options, install: INSTALL_DOCKER });
}

export {
  SIDE_CHANNEL,
  HIDDEN,
  identifier,
  literal,
  APP_SCHEMA,
  notOfExtension,
  Capture,
  lastLines,
  runCommand,
  INSTALL_DOCKER,
  runDocker
};
