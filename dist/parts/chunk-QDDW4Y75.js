import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  NEVER,
  array,
  record,
  string,
  union,
  unknown
} from "./chunk-V72FA5QP.js";
import {
  DURATION,
  parseDuration
} from "./chunk-CTSP6TYU.js";
import {
  Failure,
  InputError,
  messageOf
} from "./chunk-EPB2B6OW.js";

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

// src/support/fields.ts
var DAY = 864e5, NOT_A_DURATION = `is not a duration
Write it with its unit, such as 500ms, 10s or 1m30s.`, signedDuration = string().regex(DURATION, NOT_A_DURATION).transform((text) => parseDuration(text) ?? 0), duration = signedDuration.refine((ms) => ms > 0 && ms <= DAY, "must be more than 0 and at most 24h"), name = string().min(1), textMap = record(string(), string()), anyMap = record(string(), unknown()), oneOrMany = union([name, array(name)]).transform((value) => [value].flat());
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

export {
  signedDuration,
  duration,
  name,
  textMap,
  anyMap,
  oneOrMany,
  toRegExp,
  pattern,
  noStack,
  stackOf,
  serviceOf,
  pause,
  poll,
  untilAborted,
  withDeadline,
  settleAll
};
