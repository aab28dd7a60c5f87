import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Capture
} from "./chunk-5IF7F2MH.js";
import {
  UnavailableError,
  codeOf
} from "./chunk-EPB2B6OW.js";

// src/support/process.ts
import { spawn } from "node:child_process";
import { Readable } from "node:stream";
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

export {
  runCommand
};
