import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isTaken
} from "./chunk-HN4OVZAQ.js";
import {
  select
} from "./chunk-WHEM2ZBE.js";
import {
  addressOf,
  composeSourceOf,
  noDatabase,
  noJwt,
  notOurDatabase,
  prepareOut,
  publish,
  servicesInSettings,
  settingsOf
} from "./chunk-SZDSAJ3T.js";
import {
  resolveModel
} from "./chunk-DWRCO4NQ.js";
import {
  filesOf,
  findSuite,
  locating,
  lookupsIn,
  namesIn,
  parseSuite,
  placed,
  readSuiteSource,
  stepsOf
} from "./chunk-TNPXQHPU.js";
import {
  drawBlueprint,
  environmentOf,
  follow,
  noApp,
  noPort,
  secretFilesOf,
  unknownService
} from "./chunk-ZQX6VDI3.js";
import {
  shownPath
} from "./chunk-FP5ATSQZ.js";
import {
  runCommand
} from "./chunk-GT5TNMYU.js";
import {
  noStack
} from "./chunk-QDDW4Y75.js";
import {
  InputError,
  exitCodeOf,
  problemOf
} from "./chunk-EPB2B6OW.js";

// src/suite/preflight.ts
import { existsSync } from "node:fs";
async function preflight(suite, redactor, signal) {
  let settings = settingsOf(suite);
  redactor.learn([settings.stack?.env, settings.database.url]);
  for (let steps of [suite.setup, ...suite.scenarios.map((scenario) => [...suite.setup, ...scenario.steps])])
    checkFiles(steps, suite.dir);
  let plan = { suite, settings };
  if (settings.stack) {
    let { stack, database, jwt } = settings, model = await resolveModel(composeSourceOf(suite, settings), signal), blueprint = locating(suite.source, [], () => {
      let drawn = drawBlueprint(model, stack, database), names = Object.keys(drawn.services);
      for (let name of servicesInSettings(suite)) checkAddress(drawn, name, ["stack", "env"]);
      if (jwt?.service && !names.includes(jwt.service)) throw unknownService(jwt.service, names, ["jwt", "service"]);
      if (jwt && !jwt.service && !drawn.app) throw noApp(names, ["jwt"]);
      return drawn;
    });
    plan.stack = { model, blueprint };
  }
  learnSecrets(plan, redactor);
  for (let step of stepsOf(suite)) checkStep(step, settings, plan.stack?.blueprint);
  return plan;
}
function checkFiles(steps, dir) {
  let script = steps.findIndex(({ definition, written }) => definition.verb === "run" && !written.service);
  for (let step of script < 0 ? steps : steps.slice(0, script)) {
    let missing = filesOf(step, dir).find(({ path }) => !existsSync(path));
    if (missing) {
      let details = { hint: "Paths are relative to the suite file.", place: step.placeOf([missing.input]) };
      throw new InputError(`${shownPath(missing.path)} does not exist`, details);
    }
  }
}
function checkAddress({ services }, name, at) {
  if (!Object.hasOwn(services, name)) throw unknownService(name, Object.keys(services), at);
  if (!services[name]?.mainPort) throw noPort(name, at);
}
function checkStep(step, settings, blueprint) {
  let names = Object.keys(blueprint?.services ?? {}), require2 = ({ stack, app, database, jwt }) => {
    if (stack && !blueprint) throw noStack();
    if (app && !blueprint?.app) throw noApp(names);
    if (jwt && !settings.jwt) throw noJwt();
    if (database === "own" && settings.database.url) throw notOurDatabase();
    if (database && !settings.database.url && !blueprint?.database)
      throw noDatabase(names.filter((name) => blueprint?.services[name]?.postgres));
  };
  try {
    require2(step.definition.needs?.(step.written) ?? {});
    for (let [input, name] of namesIn(step, "service"))
      if (require2({ stack: !0 }), !names.includes(name)) throw unknownService(name, names, [input]);
    lookupsIn(step, (lookup) => {
      let [root, name = ""] = lookup.path;
      root === "env" && follow(lookup, { env: { ...process.env } }), root === "database" && (require2({ database: "any" }), follow(lookup, { database: { url: "" } })), root === "services" && (require2({ stack: !0 }), blueprint && checkAddress(blueprint, name), follow(lookup, { services: { [name]: addressOf(1) } }));
    });
  } catch (error) {
    throw placed(error, step);
  }
}
function learnSecrets({ suite, settings, stack }, redactor) {
  let logins = Object.values(stack?.blueprint.services ?? {}).flatMap(({ postgres }) => postgres ?? []), services = Object.entries(stack?.model.services ?? {});
  redactor.allow([...services.map(([name]) => name), ...logins.flatMap(({ user, name }) => [user, name]), "postgres"]), redactor.learn([logins, settings.database, stepsOf(suite).map(({ written }) => written)]);
  let variable = settings.jwt?.["secret-env"] ?? "";
  redactor.add(process.env[variable] ?? "");
  for (let [, service] of services) {
    let env = environmentOf(service);
    if (redactor.learn([env, service.command, service.build?.args]), redactor.add(env[variable] ?? ""), stack) for (let secret of secretFilesOf(stack.model, service)) redactor.add(secret);
  }
}

// src/runner/repository.ts
import { existsSync as existsSync2, realpathSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
async function commitOf(dir) {
  let result = await runCommand("git", ["rev-parse", "HEAD"], { cwd: dir }).catch(() => {
  });
  return result?.exitCode === 0 ? result.stdout.trim() : process.env.GITHUB_SHA ?? null;
}
function repositoryPath(file) {
  let real = existsSync2(dirname(file)) ? join(realpathSync(dirname(file)), basename(file)) : file, root = dirname(real);
  for (; !existsSync2(join(root, ".git")) && root !== dirname(root); ) root = dirname(root);
  return relative(existsSync2(join(root, ".git")) ? root : process.cwd(), real).replaceAll(sep, "/");
}

// src/runner/run.ts
import { dirname as dirname2, posix } from "node:path";
function newResults(file, sha) {
  let suite = { name: repositoryPath(file), declared: [], images: {}, errors: [], notes: [] };
  return { sha, startedAt: (/* @__PURE__ */ new Date()).toISOString(), suite, scenarios: [] };
}
async function openSuite(named, host) {
  let file = findSuite(named);
  if (named === void 0 && !isTaken(file))
    return (await import("./built-in-WC4K42RH.js")).builtInSuite(file, host.signal);
  let source = readSuiteSource(file);
  return host.redactor.learn(source.value), { suite: parseSuite(source, file) };
}
async function runSuite(options, host) {
  let file = findSuite(options.suite), results = newResults(file, null);
  results.suite.shard = options.shard;
  let sha = commitOf(dirname2(file));
  await prepareOut(options.out);
  let exitCode = 0;
  try {
    let { suite: whole, note } = await openSuite(options.suite, host);
    note && (results.suite.notes.push(note), results.suite.name = posix.join(posix.dirname(results.suite.name), "built-in checks")), results.suite.declared = whole.scenarios.map(({ id }) => id);
    let scenarios = select(whole, options).map((scenario) => repeated(scenario, options.repeat)), [plan, { execute }] = await Promise.all([
      preflight({ ...whole, scenarios }, host.redactor, host.signal),
      import("./execute-HAPCEBP3.js")
    ]);
    results.sha = await sha, exitCode = await execute(plan, options, results, host);
  } catch (error) {
    results.suite.errors.push(problemOf(error)), exitCode = exitCodeOf(error);
  }
  results.sha = await sha;
  let report = await publish(results, options.out, host.redactor);
  return { report, exitCode: report.passed ? 0 : Math.max(1, exitCode) };
}
function repeated(scenario, repeat) {
  let { repeat: own = 1, quorum } = scenario;
  return repeat === void 0 || repeat <= own ? scenario : { ...scenario, repeat, quorum: quorum && Math.ceil(quorum * repeat / own) };
}

export {
  preflight,
  checkStep,
  commitOf,
  repositoryPath,
  newResults,
  openSuite,
  runSuite
};
