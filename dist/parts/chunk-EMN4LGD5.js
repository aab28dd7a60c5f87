import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  poll,
  settleAll
} from "./chunk-QDDW4Y75.js";

// src/checks/replay/trouble.ts
var TROUBLES = {
  CRASHED: "A service exited during a replay.",
  NO_REPLY: "A replay was never answered, or its connection was dropped.",
  OPEN_TRANSACTION: "The app answered and left its transaction open, so the next user of that connection inherits it."
}, EXIT_LAG = 2e3, IDLE_TRANSACTION = 3e3;
function unfinished(writes) {
  let list = (values) => `'{${[...new Set(values)].join()}}'`, [pids, ids] = [writes.map(({ pid }) => pid), writes.map(({ transaction }) => transaction % 4294967296)];
  return `pid = any(${list(pids)}) and (backend_xid::text = any(${list(ids)}) or state like '%(aborted)')`;
}
async function transactionsEnd(database, writes, signal) {
  let text = `select state = 'active' and pg_blocking_pids(pid) = '{}' as busy from pg_stat_activity where ${unfinished(writes)}`, busyAt = performance.now();
  return await poll(async () => {
    let open = await database.query(text, void 0, signal);
    return open.some(({ busy }) => busy) && (busyAt = performance.now()), open.length === 0 ? "ended" : performance.now() - busyAt > IDLE_TRANSACTION && "left";
  }, signal) === "ended";
}
var Medic = class {
  #stack;
  #database;
  #running;
  constructor(stack, database) {
    this.#stack = stack, this.#database = database, this.#running = stack.services.filter(({ state }) => !state.down && !state.job);
  }
  async examine(calls, leftOpen, since, signal) {
    let silent = calls.find(({ answer }) => answer?.silence), until = performance.now() + (silent && !silent.abandoned ? EXIT_LAG : 0), crashed = () => this.#running.find(({ state }) => state.down);
    await poll(
      async () => (await this.#stack.noticeExits(), crashed() || performance.now() >= until),
      signal,
      { minGap: 30 }
    );
    let service = crashed() ?? (silent ?? calls[0])?.service, found = async (code, text) => ({
      code,
      text,
      evidence: await service?.logTail(since) ?? []
    });
    return crashed() ? found("CRASHED", `service "${service?.name}" exits`) : silent ? found("NO_REPLY", silent.answer?.silence ?? "") : leftOpen ? found("OPEN_TRANSACTION", "the app leaves its transaction open") : void 0;
  }
  /** Ends whatever the given calls left running, and starts the services that are down, with the settings they had. */
  async revive(calls, writes, signal) {
    await settleAll([...new Set(calls.map(({ service }) => service))].map((service) => service.kill())), await this.#database.endSessions(unfinished(writes), signal);
    let down = this.#running.filter(({ state }) => state.down);
    await settleAll(down.map((service) => service.resume(signal))), await settleAll(down.map((service) => this.#stack.ready(service, signal)));
  }
};

export {
  TROUBLES,
  transactionsEnd,
  Medic
};
