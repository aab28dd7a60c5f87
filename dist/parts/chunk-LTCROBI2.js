import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Invocation,
  begin,
  saveLogs,
  windDown
<<<<<<< HEAD:dist/parts/chunk-IBNOF3CW.js
<<<<<<< HEAD:dist/parts/chunk-WK57WNK3.js
<<<<<<<< HEAD:dist/parts/chunk-CAUTN2ZJ.js
} from "./chunk-MWOS6HBU.js";
========
} from "./chunk-IQ4XLPFY.js";
>>>>>>>> f14c4f7 (Close gaps in isolation, crash detection, negation and the reset):dist/parts/chunk-WK57WNK3.js
=======
} from "./chunk-7NQV7KUQ.js";
>>>>>>> b44fe25 (Load less at start-up, and overlap the reset's look for crashes):dist/parts/chunk-IBNOF3CW.js
=======
} from "./chunk-7Z2J7RES.js";
>>>>>>> 83ed2ea (Start Bruno only once its sandbox has loaded):dist/parts/chunk-LTCROBI2.js
import {
  Session,
  findKept,
  openWorker,
  readKept,
  removeRun,
  sweep
<<<<<<< HEAD:dist/parts/chunk-IBNOF3CW.js
<<<<<<< HEAD:dist/parts/chunk-WK57WNK3.js
<<<<<<<< HEAD:dist/parts/chunk-CAUTN2ZJ.js
} from "./chunk-D6WUPGOB.js";
========
} from "./chunk-TL4YHJU2.js";
>>>>>>>> f14c4f7 (Close gaps in isolation, crash detection, negation and the reset):dist/parts/chunk-WK57WNK3.js
=======
} from "./chunk-74732ENX.js";
>>>>>>> b44fe25 (Load less at start-up, and overlap the reset's look for crashes):dist/parts/chunk-IBNOF3CW.js
=======
} from "./chunk-VBLVKEJS.js";
>>>>>>> 83ed2ea (Start Bruno only once its sandbox has loaded):dist/parts/chunk-LTCROBI2.js
import {
  commitOf,
  newResults,
  preflight
<<<<<<< HEAD:dist/parts/chunk-IBNOF3CW.js
<<<<<<< HEAD:dist/parts/chunk-WK57WNK3.js
<<<<<<<< HEAD:dist/parts/chunk-CAUTN2ZJ.js
} from "./chunk-TGYLNNWI.js";
import {
  prepareOut,
  publish
} from "./chunk-LDQQ364U.js";
========
} from "./chunk-YKCF6KXT.js";
import {
  prepareOut,
  publish
} from "./chunk-WVSNIUR7.js";
>>>>>>>> f14c4f7 (Close gaps in isolation, crash detection, negation and the reset):dist/parts/chunk-WK57WNK3.js
=======
} from "./chunk-6T2M2LL7.js";
import {
  prepareOut,
  publish
} from "./chunk-XCAIVRHQ.js";
>>>>>>> b44fe25 (Load less at start-up, and overlap the reset's look for crashes):dist/parts/chunk-IBNOF3CW.js
=======
} from "./chunk-2GTSBIJO.js";
import {
  prepareOut,
  publish
} from "./chunk-P7KZLSOU.js";
>>>>>>> 83ed2ea (Start Bruno only once its sandbox has loaded):dist/parts/chunk-LTCROBI2.js
import {
  KINDS,
  describeFault,
  unfiredMessage
} from "./chunk-VZM536UJ.js";
import {
  Engine
} from "./chunk-Y6OFIRGO.js";
import {
  untilAborted
} from "./chunk-QDDW4Y75.js";
import {
  exitCodeOf,
  messageOf,
  problemOf
} from "./chunk-EPB2B6OW.js";

// src/runner/kept.ts
var ASK_TIMEOUT = 2e4;
async function up(suite, name, out, host) {
  let { redactor } = host, results = newResults(suite.file, await commitOf(suite.dir));
  results.suite.name = name ?? `${results.suite.name} (up)`, await prepareOut(out);
  let plan = await preflight({ ...suite, scenarios: [] }, redactor, host.signal), invocation = begin(plan, !0, out, results, host), session, exitCode = 0;
  try {
    host.progress.status("Starting the stack");
    let worker = await openWorker(plan, invocation, 1, invocation.signal);
    await Promise.all(invocation.preloads), plan.stack && (results.suite.images = await (await invocation.docker(plan.stack.model)).images.describe()), session = Session.keep(worker, plan, invocation.context, results);
  } catch (error) {
    results.suite.errors.push(problemOf(error)), exitCode = exitCodeOf(error);
  }
  let last = async (signal) => {
    await Promise.all(invocation.stacks.map((stack) => windDown(stack, [], out, redactor, signal)));
  };
  return results.suite.notes.push(...await invocation.close(session ? { keep: !0 } : { last })), { session, exitCode, report: await publish(results, out, redactor) };
}
function invocationOn(session, engine, { redactor, signal }) {
  let { run, out, results } = session, note = (text) => {
    results.suite.notes.push(text);
  };
  return new Invocation(run, { dir: process.cwd(), out, sha: results.sha, redactor, note }, signal, engine);
}
async function idleFaults({ worker: { faults, system } }, outer) {
  let signal = AbortSignal.any([outer, AbortSignal.timeout(ASK_TIMEOUT)]), messages = [];
  for (let fault of faults.faults.filter(({ healed }) => !healed)) {
    let asking = KINDS[fault.kind].whyUnfired?.(fault, system, signal);
    try {
      let unfired = asking && await untilAborted(asking, signal);
      unfired && messages.push(unfiredMessage({ ...fault, unfired }));
    } catch (error) {
      messages.push(`Whether ${describeFault(fault)} fired cannot be told until it is healed: ${messageOf(error)}`);
    }
  }
  return messages;
}
async function refreshKept(run, { signal, redactor }) {
  let engine = await Engine.connect(signal), session = await Session.resume(readKept(run), engine, redactor);
  if (session) {
    let { results, stack, out, worker } = session;
    results.suite.errors.push(...(await idleFaults(session, signal)).map((message) => ({ message }))), await saveLogs(stack, [], out, redactor, signal).catch(() => {
    }), await publish(results, out, redactor), await worker.system.databases.disconnect();
  }
  await engine.close();
}
async function removeKept(kept, host) {
  let engine = await Engine.connect(), session = await Session.resume(kept, engine, host.redactor);
  if (!session)
    return await removeRun(engine, kept.run).finally(() => engine.close()), { project: kept.run.id, troubles: [], unfired: [] };
  let { worker, results, out, stack } = session, open = worker.faults.faults.filter(({ healed }) => !healed), troubles = await invocationOn(session, engine, host).close({
    async last(signal) {
      await worker.faults.release(signal).catch((error) => results.suite.notes.push(`Not every fault could be healed: ${messageOf(error)}`)), await worker.system.databases.disconnect(), await windDown(stack, [], out, host.redactor, signal);
    }
  }), unfired = open.filter(({ kind, healed, unfired: unfired2 }) => KINDS[kind].whyUnfired && (unfired2 || !healed)).map((fault) => unfiredMessage({ ...fault, unfired: fault.unfired ?? "it could not be asked" }));
  results.suite.errors.push(...unfired.map((message) => ({ message }))), results.suite.notes.push(...troubles);
  let untouched = results.scenarios.length + results.suite.errors.length === 0;
  return {
    project: kept.run.id,
    troubles,
    unfired,
    final: untouched ? void 0 : { report: await publish(results, out, host.redactor), out }
  };
}
async function down(project, host) {
  let engine = await Engine.connect(), [kept, swept] = await Promise.all([findKept(engine, project), sweep(engine)]);
  return await engine.close(), [...await Promise.all(kept.map((one) => removeKept(one, host))), ...swept.map(({ id }) => ({ project: id, troubles: [], unfired: [] }))];
}

export {
  up,
  invocationOn,
  refreshKept,
  removeKept,
  down
};
