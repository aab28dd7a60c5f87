import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  SITUATIONS
} from "./chunk-XLZRGIM6.js";
import {
  globSync
} from "./chunk-DNVUJQ3V.js";
import {
  jwtSettings,
  oneWayToSign,
  signingFields
} from "./chunk-MDDQ46VI.js";
import {
  patternOf
} from "./chunk-5FKIXU2L.js";
import {
  changesBetween,
  groupBy
} from "./chunk-IAKYUCIK.js";
import {
  PortReservations,
  checkFaultInputs,
  faultFields,
  faultNeeds,
  faultRestarts,
  follow,
  forEachLookup,
  hasLookup,
  joined,
  prepareFault,
  unfiredMessage
} from "./chunk-ZQX6VDI3.js";
import {
  excerpt,
  logExcerpt,
  textEvidence
} from "./chunk-SPR6UDGS.js";
import {
  CONFIG_FILE,
  cleanPrefix,
  findUp,
  isFile,
  isUrl
} from "./chunk-XUORY5N5.js";
import {
  METHODS,
  basePathOf,
  operationsOf,
  parseDocument2 as parseDocument,
  parseYaml,
  readDocument,
  withoutPrefix
} from "./chunk-F27WM3JU.js";
import {
  readText,
  shownPath
} from "./chunk-FP5ATSQZ.js";
import {
  TROUBLES
} from "./chunk-EMN4LGD5.js";
import {
  suggest
} from "./chunk-5N2BISAP.js";
import {
  runCommand
} from "./chunk-GT5TNMYU.js";
import {
  INCONCLUSIVE,
  concludeAnyway
} from "./chunk-RP37TJJL.js";
import {
  oneBodyOnly,
  replyEvidence,
  requestFields,
  requestLine,
  requestNeeds,
  send,
  tokenFor
} from "./chunk-3ZRY77PJ.js";
import {
  anyMap,
  duration,
  name,
  oneOrMany,
  pattern,
  poll,
  serviceOf,
  signedDuration,
  stackOf,
  textMap,
  toRegExp,
  untilAborted,
  withDeadline
} from "./chunk-QDDW4Y75.js";
import {
  exchange
} from "./chunk-6M3WXHLF.js";
import {
  ZodObject,
  ZodOptional,
  _enum,
  _null,
  array,
  boolean,
  core_exports,
  custom,
  discriminatedUnion,
  int,
  literal,
  looseObject,
  number,
  object,
  record,
  strictObject,
  string,
  union,
  unknown
} from "./chunk-V72FA5QP.js";
import {
  formatDuration,
  stopwatch
} from "./chunk-CTSP6TYU.js";
import {
  compareNumeric,
  escapeRegExp,
  exactNumber,
  isMap,
  isNumeric,
  parseJson,
  plural,
  toJson,
  toText,
  valueAt
} from "./chunk-4S7OTZR7.js";
import {
  literal as literal2
} from "./chunk-LYUQJYXJ.js";
import {
  lastLines
} from "./chunk-5IF7F2MH.js";
import {
  LIMITS
} from "./chunk-DQUNAMZ3.js";
import {
  Cancelled,
  Disturbed,
  Failure,
  InputError,
  KnownError,
  UnavailableError,
  codeOf,
  messageOf
} from "./chunk-EPB2B6OW.js";

// src/support/embed.ts
var inPattern = (parts) => joined(parts, (value) => escapeRegExp(toText(value))), inRequest = (parts) => joined(
  parts,
  (value, before) => /^\s*(\S+\s+)?$/.test(before) ? toText(value) : encodeURIComponent(Buffer.from(toText(value)).toString())
), inShell = (parts) => {
  let assignments = [], script = joined(parts, (value, before) => {
    let name2 = `acceptance_${assignments.length + 1}`;
    return assignments.push(`${name2}='${toText(value).replaceAll("'", "'\\''")}'; `), { "'": `'"\${${name2}}"'`, '"': `\${${name2}}`, "": `"\${${name2}}"` }[openQuote(before)];
  });
  return assignments.join("") + script;
};
function openQuote(script) {
  let open = [], tokens = /\\[^']|(?<![^\s])#.*\n|<<-? ?(\w+).*\n(?:[\s\S]*?^\t*\1$|([\s\S]*))|\$\(|[()'"]/gm;
  for (let token = tokens.exec(script); token; token = tokens.exec(script)) {
    let [text] = token, inside = open.at(-1);
    if (inside === '"' && !/^(\\|\$\(|"$)/.test(text)) tokens.lastIndex = token.index + 1;
    else {
      if (token[2] !== void 0) return '"';
      if (text === "'" && script[token.index - 1] !== "\\") {
        if (tokens.lastIndex = script.indexOf("'", tokens.lastIndex) + 1, tokens.lastIndex === 0) return "'";
      } else text === ")" || text === '"' && inside === '"' ? open.pop() : /^("|\$?\()$/.test(text) && open.push(text);
    }
  }
  return open.at(-1) === '"' ? '"' : "";
}
function commandLine(words) {
  let quote = (word) => /^[\w./@:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return words.map(quote).join(" ");
}

// src/suite/references.ts
var LATE_ROOTS = ["env", "services", "database"];
function namesIn({ definition, written }, kind) {
  return Object.entries(definition.refers ?? {}).filter(([, refers]) => refers === kind).flatMap(
    ([input6]) => [written[input6]].flat().flatMap(
      (value) => typeof value == "string" && !hasLookup(value) ? [[input6, value]] : []
    )
  );
}
function lookupsIn({ written, expect }, visit) {
  forEachLookup({ ...written, expect }, visit);
}
function checkReferences(step, earlier, pending, variants) {
  let find = (id2, at) => {
    let found = earlier.get(id2);
    if (!found)
      throw new InputError(`No earlier step has the id "${id2}"`, { hint: suggest(id2, [...earlier.keys()]), at });
    return found;
  };
  if (step.id && (earlier.has(step.id) || step.id === "all"))
    throw new InputError(`The id "${step.id}" is taken`, { at: ["id"] });
  for (let [input6, id2] of namesIn(step, "step")) find(id2, [input6]);
  for (let [input6, id2] of namesIn(step, "fault"))
    if (id2 !== "all" && find(id2, [input6]).definition.verb !== "fault")
      throw new InputError(`The step "${id2}" is not a fault`, { at: [input6] });
  lookupsIn(step, (lookup) => {
    let [root = "", id2 = "", field] = lookup.path;
    if (LATE_ROOTS.includes(root)) return;
    if (root !== "steps") {
      let roots = Object.fromEntries(["steps", ...LATE_ROOTS].map((name2) => [name2, {}]));
      for (let { values } of variants) follow(lookup, { ...roots, ...values });
      return;
    }
    let fields3 = Object.keys(find(id2).resultFrom.result.shape);
    if (pending.has(id2))
      throw new InputError(`The step "${id2}" is still running in the background`, {
        hint: `Put "- wait: ${id2}" first.`
      });
    if (field !== void 0 && !fields3.includes(field))
      throw new InputError(`The result of "${id2}" has no "${field}"`, { hint: suggest(field, fields3) });
  });
}

// src/expect/match.ts
var unless = (fine, wanted, actual, { show }) => fine ? void 0 : { message: `expected ${wanted}, got ${show(actual)}` }, wrongType = (wanted, actual, how) => ({
  message: `expected ${wanted}, got ${how.show(actual)}`,
  unjudgeable: !0
});
function comparable(actual, expected, { textual }) {
  return textual && isNumeric(expected) && typeof actual == "string" && /^\d+$/.test(actual) ? exactNumber(actual) : actual;
}
function equal(expected, found, how) {
  let actual = comparable(found, expected, how);
  if (isNumeric(expected)) return isNumeric(actual) && compareNumeric(expected, actual) === 0;
  if (Array.isArray(expected))
    return Array.isArray(actual) && actual.length === expected.length && expected.every((item, i) => equal(item, actual[i], how));
  if (!isMap(expected)) return expected === actual;
  let keys = Object.keys(expected);
  return isMap(actual) && Object.keys(actual).length === keys.length && keys.every((key) => Object.hasOwn(actual, key) && equal(expected[key], actual[key], how));
}
var ordering = (words, fits2) => (operand, found, how) => {
  let actual = comparable(found, operand, how), wanted = `${words} ${how.show(operand)}`;
  return isNumeric(operand) && isNumeric(actual) ? unless(fits2(compareNumeric(actual, operand)), wanted, actual, how) : typeof operand != "string" || typeof actual != "string" ? wrongType(wanted, actual, how) : unless(fits2(+(actual > operand) - +(actual < operand)), wanted, actual, how);
}, OPERATORS = {
  $eq: (operand, actual, how) => equal(operand, actual, how) ? void 0 : { message: `expected ${how.show(operand, actual)}, got ${how.show(actual, operand)}` },
  $ne: (operand, actual, how) => differsOnlyInType(operand, actual, how) ? wrongType(`a value of the same type as ${how.show(operand)}`, actual, how) : unless(!equal(operand, actual, how), `anything but ${how.show(operand)}`, actual, how),
  $gt: ordering("more than", (order2) => order2 > 0),
  $gte: ordering("at least", (order2) => order2 >= 0),
  $lt: ordering("less than", (order2) => order2 < 0),
  $lte: ordering("at most", (order2) => order2 <= 0),
  $in(operand, actual, how) {
    return Array.isArray(operand) ? anyOf(
      operand.map((option) => [option, actual]),
      `one of ${how.show(operand)}`,
      actual,
      how
    ) : wrongType("a list for $in", operand, how);
  },
  $matches(operand, actual, how) {
    let wanted = `text that matches ${how.show(operand)}`;
    return typeof actual != "string" ? wrongType(wanted, actual, how) : unless(toRegExp(String(operand)).test(actual), wanted, actual, how);
  },
  $contains(operand, actual, how) {
    let wanted = `something that contains ${how.show(operand)}`;
    if (Array.isArray(actual)) {
      let inItem = how.textual && typeof operand == "string" ? { $contains: operand } : operand;
      return anyOf(
        actual.map((item) => [inItem, item]),
        wanted,
        actual,
        how
      );
    }
    return typeof actual != "string" || !(typeof operand == "string" || isNumeric(operand)) ? wrongType(wanted, actual, how) : unless(actual.includes(String(operand)), wanted, actual, how);
  },
  $length(operand, actual, how) {
    let items = typeof actual == "string" ? [...actual] : isMap(actual) ? Object.keys(actual) : actual;
    if (!Array.isArray(items)) return wrongType("something with a length", actual, how);
    let mismatch = match(operand, items.length, how);
    return mismatch && { ...mismatch, message: `length: ${mismatch.message}` };
  },
  $exists: (operand, actual, how) => unless(actual !== void 0 === operand, operand ? "a value" : "nothing", actual, how),
  $not(operand, actual, how) {
    let mismatch = match(operand, actual, how);
    return mismatch?.unjudgeable ? mismatch : unless(mismatch !== void 0, `anything but ${how.show(operand)}`, actual, how);
  }
};
function match(expected, actual, how) {
  if (Array.isArray(expected))
    return Array.isArray(actual) ? actual.length !== expected.length ? {
      path: [],
      message: `expected ${plural(expected.length, "item")}, got ${actual.length}: ${how.show(actual)}`
    } : first(expected.entries(), (index, item) => match(item, actual[index], how)) : { path: [], ...wrongType("a list", actual, how) };
  if (!isMap(expected)) {
    let verdict = OPERATORS.$eq?.(expected, actual, how);
    return verdict && { path: [], ...verdict, unjudgeable: actual === void 0 || differsOnlyInType(expected, actual, how) };
  }
  let entries = Object.entries(expected);
  return !isMap(actual) && (entries.length === 0 || entries.some(([key]) => !Object.hasOwn(OPERATORS, key))) ? { path: [], ...wrongType("a map", actual, how) } : first(entries, (key, operand) => {
    let operator = Object.hasOwn(OPERATORS, key) ? OPERATORS[key] : void 0;
    if (!operator) {
      let name2 = how.textual ? key.toLowerCase() : key;
      return match(operand, isMap(actual) && Object.hasOwn(actual, name2) ? actual[name2] : void 0, how);
    }
    return actual === void 0 && key !== "$exists" && key !== "$not" ? wrongType("a value", actual, how) : operator(operand, actual, how);
  });
}
function anyOf(pairs, wanted, shown2, how) {
  let mismatches = pairs.map(([expected, actual]) => match(expected, actual, { ...how, show: () => "" }));
  if (mismatches.includes(void 0)) return;
  let judged = mismatches.length === 0 || mismatches.some((mismatch) => !mismatch?.unjudgeable);
  return { ...wrongType(wanted, shown2, how), unjudgeable: !judged };
}
function differsOnlyInType(expected, actual, how) {
  return isNumeric(expected) !== isNumeric(actual) && toText(expected) === toText(actual) && !equal(expected, actual, how);
}
function first(entries, judge2) {
  for (let [key, expected] of entries) {
    let verdict = judge2(key, expected);
    if (verdict) return { ...verdict, path: [key, ...verdict.path ?? []] };
  }
}

// src/expect/check.ts
var ordered = custom((value) => isNumeric(value) || typeof value == "string", "takes a number or text"), OPERANDS = {
  $gt: ordered,
  $gte: ordered,
  $lt: ordered,
  $lte: ordered,
  $in: array(unknown(), "takes a list"),
  $exists: boolean("takes true or false"),
  $matches: pattern
};
function checkExpectation(expected, fields3) {
  if (Object.keys(expected).length === 0)
    throw new InputError('"expect" is empty, so it asserts nothing', { at: ["expect"] });
  for (let [key, value] of Object.entries(expected)) {
    let at = ["expect", key];
    if (!fields3.includes(key))
      throw new InputError(`This step's result has no "${key}"`, { hint: suggest(key, fields3), at });
    checkOperators(value, at);
  }
}
function checkOperators(expected, path) {
  if (!(!isMap(expected) && !Array.isArray(expected)))
    for (let [key, operand] of Object.entries(expected)) {
      let at = [...path, key];
      if (key.startsWith("$") && !Object.hasOwn(OPERATORS, key)) {
        let hint = `${suggest(key, Object.keys(OPERATORS))} To compare a key that starts with $, put its map under $eq.`;
        throw new InputError(`Unknown operator "${key}"`, { hint, at });
      }
      let issue = key.startsWith("$") && !hasLookup(operand) ? OPERANDS[key]?.safeParse(operand).error?.issues[0] : void 0;
      if (issue) throw new InputError(`${key} ${issue.message.split(`
`)[0]}`, { at });
      key !== "$eq" && key !== "$ne" && checkOperators(operand, at);
    }
}

// src/checks/replay/inputs.ts
var replayFields = {
  ignore: oneOrMany.optional().describe("Tables and `table.column`s to leave out. `*` stands for any text."),
  database: name.optional().describe("A PostgreSQL service, a database, or `service/database`. Default: the app's.")
}, replayResults = {
  writes: number().optional().describe("How many writes there were to choose from."),
  replays: number().optional().describe("How many replays were judged.")
};
function replayNeeds(written) {
  return { ...requestNeeds(written), stack: !0, database: written.database ? void 0 : "own" };
}

// src/support/evidence.ts
var evidenceSchema = discriminatedUnion("kind", [
  object({ kind: literal("text"), title: string(), lines: array(string()) }),
  object({
    kind: literal("log"),
    title: string().describe("The service that logged the lines."),
    lines: array(string())
  }),
  object({
    kind: literal("diff"),
    title: string(),
    lines: array(string()).describe("Each line starts with `+`, `-` or a space.")
  }),
  object({
    kind: literal("table"),
    title: string(),
    columns: array(string()),
    rows: array(array(string())),
    flagged: array(number()).optional().describe("Indexes of the rows that show the problem.")
  }),
  object({
    kind: literal("image"),
    title: string(),
    path: string().describe("A PNG file, relative to the report.")
  })
]), placeSchema = object({
  file: string(),
  line: number(),
  column: number(),
  length: number().describe("How many characters of the line are meant."),
  source: array(string()).describe("The line, after the lines that lead up to it.")
}), problemSchema = object({
  message: string(),
  hint: string().optional(),
  place: placeSchema.optional(),
  evidence: array(evidenceSchema).optional()
}), findingSchema = object({
  code: string(),
  message: string(),
  evidence: array(evidenceSchema),
  inconclusive: boolean().optional().describe("The check could not exercise what it is about.")
});

// src/steps/check.ts
var CHECK_TIMEOUT = 6e5;
function defineCheck(definition) {
  let { icon, extra, check: check2, ...rest } = definition, outcomes = /* @__PURE__ */ new WeakMap(), result = object({
    ok: boolean().describe("Whether the check found nothing."),
    findings: array(findingSchema).describe("What it found, each with a `code`, a `message` and `evidence`."),
    codes: array(string()).describe("The distinct codes of the findings, sorted.")
  });
  return {
    timeout: CHECK_TIMEOUT,
    ...rest,
    standalone: { icon },
    result: result.extend(extra ?? {}),
    async run(input6, context) {
      let outcome = await check2(input6, context), { findings, evidence: _evidence, cases: _cases, ...values } = outcome, codes3 = [...new Set(findings.map(({ code }) => code))].sort(), value = { ...values, ok: findings.length === 0, findings, codes: codes3 };
      return outcomes.set(value, outcome), value;
    },
    fails({ findings }, expected) {
      if (expected.includes("findings") || expected.includes("codes")) return;
      let open = expected.includes("ok") ? findings.filter(({ inconclusive }) => inconclusive) : findings, [first2] = open;
      return first2 && (open.length === 1 ? first2.message : `${first2.message} (and ${open.length - 1} more)`);
    },
    reports(value) {
      let { findings, evidence, cases } = outcomes.get(value) ?? {};
      return { findings, evidence, cases };
    }
  };
}

// src/steps/atomicity.step.ts
var atomicity_step_default = defineCheck({
  verb: "atomicity",
  summary: "Fails each of a request's database writes in turn. The rows must be as before or fully changed.",
  icon: "layers",
  main: "request",
  input: strictObject({ ...requestFields, ...replayFields }).superRefine(oneBodyOnly),
  codes: {
    PARTIAL_WRITE: "After a failed write, the rows are neither as before nor fully changed.",
    LOST_WRITE: "The app answers as if it had succeeded, although a write failed and was not made good.",
    ...TROUBLES,
    ...INCONCLUSIVE
  },
  extra: replayResults,
  refers: { service: "service" },
  embeds: { request: inRequest },
  needs: replayNeeds,
  async check({ ignore: ignore2, database, ...request }, context) {
    let [{ Rig }, { checkAtomicity }] = await Promise.all([
      import("./rig-JVZFPJ4Q.js"),
      import("./check-WLPN6FDC.js")
    ]);
    return Rig.use({ ignore: ignore2, database }, context, (rig) => checkAtomicity(request, rig)).catch(concludeAnyway);
  }
});

// src/browser/actions.ts
import { Script } from "node:vm";

// src/support/shapes.ts
function oneShapeOf(shapes) {
  let byLead = new Map(shapes.map(({ shape }) => [Object.keys(shape)[0] ?? "", shape]));
  return strictObject(Object.assign({}, ...byLead.values())).partial().superRefine((value, context) => {
    let complain = (path, message) => context.addIssue({ code: "custom", path, message }), keys = Object.keys(value), lead = keys.find((key) => byLead.has(key)), shape = lead && byLead.get(lead);
    if (!shape) return complain([], `needs one of these keys: ${[...byLead.keys()].join(", ")}`);
    for (let key of keys)
      key in shape || complain([key], `does not go with "${lead}"${byLead.has(key) ? `
Start each item with "- ".` : ""}`);
    for (let [key, field] of Object.entries(shape))
      !keys.includes(key) && !(field instanceof ZodOptional) && complain([lead], `needs "${key}" beside it`);
  });
}

// src/browser/scripts.ts
var FIND = `
  const [selector, enabled] = arguments;
  const squeeze = (text) => text.replace(/\\s+/g, ' ').trim();
  let found;
  try {
    if (selector.startsWith('text=')) {
      const wanted = squeeze(selector.slice(5));
      const says = (element) =>
        squeeze(element.matches('input[type=submit], input[type=button]') ? element.value : element.textContent) === wanted;
      found = [...document.querySelectorAll('body *')].filter((element) => says(element) && ![...element.children].some(says));
    } else if (selector.startsWith('xpath=')) {
      const nodes = document.evaluate(selector.slice(6), document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
      found = Array.from({ length: nodes.snapshotLength }, (_, index) => nodes.snapshotItem(index));
    } else {
      found = [...document.querySelectorAll(selector)];
    }
  } catch {
    return 'invalid';
  }
  const element = found.find(
    (node) => node.nodeType === 1 && node.getClientRects().length > 0 && getComputedStyle(node).visibility === 'visible',
  );
  return element && !(enabled && element.closest(':disabled')) ? element : null;`, OPTION = `
  const [list, wanted] = arguments;
  const options = [...list.querySelectorAll('option:enabled')];
  return options.find((option) => option.label.trim() === wanted) ?? options.find((option) => option.value === wanted) ?? null;`, TEXT = `
  const [element] = arguments;
  return element.matches('input, textarea, select') ? element.value : (element.innerText ?? element.textContent).trim();`, LANDING = `
  return {
    url: location.href,
    status: performance.getEntriesByType('navigation')[0]?.responseStatus || null,
    text: (document.body?.innerText ?? '').trim(),
    failed: /^(about|chrome-error):/.test(document.URL),
  };`;
function expressionScript(expression2, asBoolean) {
  return `
    const args = JSON.parse(arguments[0]);
    return ${awaited(expression2)}
      .then((value) => ({
        json: JSON.stringify(${asBoolean ? "Boolean(value)" : "value ?? null"}, (_, item) =>
          (typeof item === 'number' && !Number.isFinite(item)) || typeof item === 'bigint' ? String(item) : item),
      }))
      .catch((error) => ({ thrown: String(error) || 'an empty error' }));`;
}
function awaited(expression2) {
  return `(async () => (
${expression2.trim().replace(/;$/, "")}
))()`;
}

// src/browser/actions.ts
var KEYS = {
  Enter: "\uE007",
  Tab: "\uE004",
  Escape: "\uE00C",
  Space: "\uE00D",
  Backspace: "\uE003",
  Delete: "\uE017",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015"
}, expression = name.superRefine((source, context) => {
  try {
    new Script(awaited(source));
  } catch (error) {
    context.addIssue(`is not a JavaScript expression: ${messageOf(error)}
For statements, write (() => { \u2026; return \u2026; })().`);
  }
}), actionSchema = oneShapeOf([
  object({ click: name.describe("The element to click.") }),
  object({
    type: string().describe("Text that replaces what a field holds."),
    into: name.describe("The field to type into.")
  }),
  object({
    select: string().describe("The label or value of an option."),
    in: name.describe("The list to select in.")
  }),
  object({
    press: _enum(Object.keys(KEYS)).describe("A key, sent to what has the focus.")
  }),
  object({ wait: name.describe("An element that must become visible.") }),
  object({ gone: name.describe("An element that must stop being visible.") }),
  object({ until: expression.describe("A JavaScript expression that must become truthy.") }),
  object({ evaluate: expression.describe("A JavaScript expression to run once.") })
]);
function refuseLookupsInCode(written) {
  let code = (Array.isArray(written.do) ? written.do : []).map((action) => isMap(action) && { until: action.until, evaluate: action.evaluate });
  forEachLookup({ evaluate: written.evaluate, do: code }, ({ text }) => {
    throw new InputError("JavaScript cannot hold a look-up", {
      hint: `Give the step \`args: { name: "\${{ ${text} }}" }\`, and write args.name here.`
    });
  });
}

// src/browser/engines.ts
import { accessSync, constants } from "node:fs";
import { delimiter, resolve } from "node:path";
var BROWSERS = ["chromium", "firefox", "webkit"];
function browserNamed(value, at) {
  let name2 = BROWSERS.find((known) => known === value);
  if (name2) return name2;
  throw new InputError(`There is no browser "${toText(value)}"`, { hint: `Choose from: ${BROWSERS.join(", ")}.`, at });
}
var VIEWPORT = { width: 1280, height: 720 }, INSTALL = {
  chromium: "Install Chrome or Chromium and its chromedriver. On Debian: apt-get install chromium chromium-driver",
  firefox: "Install Firefox (on Debian: apt-get install firefox-esr) and geckodriver (conda install -c conda-forge geckodriver).",
  webkit: "WebKit runs on Linux. On Debian or Ubuntu: apt-get install webkit2gtk-driver xvfb"
};
function isExecutable(path) {
  try {
    return accessSync(path, constants.X_OK), !0;
  } catch {
    return !1;
  }
}
function findEngine(name2) {
  let find = (...programs) => {
    let folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean), found = programs.flatMap((program) => folders.map((folder) => resolve(folder, program))).find(isExecutable);
    if (found) return found;
    throw new UnavailableError(`${name2} is not installed: ${programs[0]} is not on the PATH`, { hint: INSTALL[name2] });
  };
  switch (name2) {
    case "chromium":
      return {
        capabilities: {
          "goog:loggingPrefs": { browser: "SEVERE" },
          "goog:chromeOptions": {
            // Where both are installed, the driver is the one that goes with Chrome.
            binary: find(
              "google-chrome",
              "chromium",
              "chromium-browser",
              "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
            ),
            args: [
              "--headless=new",
              "--disable-gpu",
              "--disable-dev-shm-usage",
              "--disable-extensions",
              "--disable-background-networking",
              "--disable-component-update",
              "--disable-breakpad",
              "--enable-unsafe-swiftshader",
              // Each new window would otherwise render toolbar pop-ups that nobody sees, at twice the cost.
              "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI",
              // Chromium refuses to start as root with its sandbox on.
              ...process.getuid?.() === 0 ? ["--no-sandbox"] : []
            ]
          }
        },
        driver: find("chromedriver"),
        driverArgs: (port) => [`--port=${port}`],
        userContexts: !0
      };
    case "firefox":
      return {
        capabilities: {
          "moz:firefoxOptions": {
            binary: find("firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"),
            args: ["-headless"],
            prefs: {
              // Firefox would otherwise close its connections whenever a Docker network comes or goes.
              "network.notify.changed": !1
            }
          }
        },
        driver: find("geckodriver"),
        driverArgs: (port) => ["--host=127.0.0.1", `--port=${port}`, "--websocket-port=0"],
        userContexts: !0
      };
    case "webkit":
      return {
        capabilities: {},
        driver: find("WebKitWebDriver"),
        driverArgs: (port) => ["--host=127.0.0.1", `--port=${port}`],
        env: { WEBKIT_DISABLE_COMPOSITING_MODE: "1", GIO_USE_NETWORK_MONITOR: "base", NO_AT_BRIDGE: "1" },
        display: find("Xvfb"),
        userContexts: !1
      };
  }
}

// src/browser/page.ts
var PASSING = /^(StaleElementReference|ElementNotInteractable|ElementClickIntercepted|NoSuchElement)Error$/, UNLOADED = /unloaded|navigat|context (was )?destroyed|cannot find context|detached|discarded/i, firstLine = (error) => messageOf(error).split(`
`)[0] ?? "", Page = class {
  #driver;
  #signal;
  #patience;
  #args;
  /** Why the last attempt came to nothing. */
  #obstacle = "";
  constructor(driver, signal, patience, args = {}) {
    this.#driver = driver, this.#signal = signal, this.#patience = patience, this.#args = toJson(args);
  }
  async open(url) {
    await this.#once(
      `${url} to load`,
      () => this.#driver.get(url).catch((error) => {
        let cause = /net::\w+|(?<=[?&]e=)\w+/.exec(messageOf(error))?.[0];
        throw new Failure(`${url} did not load: ${cause ?? firstLine(error)}`);
      })
    ), await this.landing();
  }
  /** Where the window is now. Throws if that is the browser's own error page. */
  async landing() {
    let { failed, ...landing } = await this.#retry(
      "the page to answer",
      () => this.#driver.executeScript(LANDING)
    );
    if (failed) throw new Failure(`the page did not load: ${landing.text.replace(/\s+/g, " ").slice(0, 200)}`);
    return landing;
  }
  perform(action) {
    if ("click" in action) return this.#use(action.click, "be clickable", (element) => element.click());
    if ("into" in action)
      return this.#use(action.into, "be editable", async (element) => {
        await element.clear(), await element.sendKeys(action.type);
      });
    if ("select" in action)
      return this.#use(action.in, `offer "${action.select}"`, async (list2) => {
        let option = await this.#driver.executeScript(OPTION, list2, action.select);
        return option ? option.click() : !1;
      });
    if ("press" in action) {
      let key = KEYS[action.press];
      return this.#once(
        `${action.press} to be handled`,
        () => this.#driver.actions({ async: !0 }).sendKeys(key).perform()
      );
    }
    return "wait" in action ? this.#retry(`${action.wait} to be visible`, () => this.#find(action.wait)) : "gone" in action ? this.#retry(`${action.gone} to go`, async () => !await this.#find(action.gone)) : "evaluate" in action ? this.evaluate(action.evaluate) : this.#retry(`${action.until} to hold`, async () => {
      let { value, thrown } = await this.#run(action.until, !0);
      return this.#obstacle = thrown ?? "", value === !0;
    });
  }
  async read(target) {
    let { text } = await this.#retry(`${target} to be visible`, async () => {
      let element = await this.#find(target);
      return element && { text: await this.#driver.executeScript(TEXT, element) };
    });
    return text;
  }
  async evaluate(expression2) {
    let { value, thrown } = await this.#once("the expression to finish", () => this.#run(expression2, !1));
    if (thrown) throw new Failure(`the page threw ${thrown}`);
    return value;
  }
  async #run(expression2, asBoolean) {
    let script = expressionScript(expression2, asBoolean), reply = await this.#driver.executeScript(script, this.#args);
    return { value: JSON.parse(reply?.json ?? "null"), thrown: reply?.thrown };
  }
  async #find(target, enabled = !1) {
    let found = await this.#driver.executeScript(FIND, target, enabled);
    if (found !== "invalid") return found ?? void 0;
    throw new InputError(`"${target}" is not a valid selector`, {
      hint: "Write CSS, text=Save to find an element by what it says, or xpath=//button."
    });
  }
  #use(target, state, work) {
    return this.#retry(`${target} to ${state}`, async (signal) => {
      let element = await this.#find(target, !0);
      return signal.throwIfAborted(), element && await work(element) !== !1;
    });
  }
  #retry(what, attempt) {
    let patient = (signal) => attempt(signal).catch((error) => {
      if (!(error instanceof Error) || error instanceof KnownError || !PASSING.test(error.name) && !UNLOADED.test(error.message)) throw error;
      this.#obstacle = firstLine(error);
    });
    return this.#once(what, (signal) => poll(() => patient(signal), signal));
  }
  /** A WebDriver command cannot be cancelled, so it is left behind when time is up. */
  #once(what, work) {
    this.#obstacle = "";
    let late = () => new Failure(`waited ${formatDuration(this.#patience)} for ${what}${this.#obstacle && ` (${this.#obstacle})`}`);
    return withDeadline(this.#patience, late, this.#signal, (signal) => untilAborted(work(signal), signal));
  }
};

// src/browser/program.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var GUARD = 'read -r _; kill -s KILL -- "-$1"; rm -rf "$2" || { sleep 1; rm -rf "$2"; }';
function startProgram(file, args, env = {}) {
  let home = mkdtempSync(join(Buffer.byteLength(tmpdir()) > 32 ? "/tmp" : tmpdir(), "acceptance-")), inherited = Object.entries(process.env).filter(([name2]) => !/^XDG_.*_HOME$|^WAYLAND_DISPLAY$/.test(name2)), child = spawn(file, args, {
    detached: !0,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    env: { ...Object.fromEntries(inherited), ...env, HOME: home, TMPDIR: home }
  }), guard = spawn("/bin/sh", ["-c", GUARD, "acceptance-guard", String(child.pid ?? "none"), home], {
    detached: !0,
    stdio: ["pipe", "ignore", "ignore"],
    env: { PATH: `${process.env.PATH}:/usr/bin:/bin` }
  }), guarded = once(guard, "exit").catch(() => {
  }), output = "", answer = "", ended = !1, keep = (chunk) => {
    output = `${output}${chunk}`.slice(-4e3);
  }, stop = async () => {
    ended = !0, guard.stdin.destroy(), await guarded;
    for (let stream of child.stdio) stream?.destroy();
  };
  return child.stdout?.on("data", keep), child.stderr?.on("data", keep), child.stdio[3]?.on("data", (chunk) => {
    answer += chunk;
  }), child.on("error", keep).on("error", stop).on("exit", stop), { output: () => output, answer: () => answer, hasEnded: () => ended, stop };
}

// src/browser/browser.ts
var START_MS = 12e4, LOCAL = "127.0.0.1,localhost";
function createBrowser(name2) {
  let engine = findEngine(name2), programs = [], nextWindow, open = async (signal) => {
    if (!nextWindow) {
      let url = await startDriver(engine, signal, (...args) => {
        signal.throwIfAborted();
        let program = startProgram(...args);
        return programs.push(program), program;
      });
      nextWindow = engine.userContexts ? await byUserContext(url, engine) : bySession(url, engine);
    }
    return nextWindow();
  };
  return {
    async openWindow(parent) {
      try {
        return await withDeadline(START_MS, () => new Error("it did not answer in time"), parent, (signal) => untilAborted(open(signal), signal));
      } catch (error) {
        parent.throwIfAborted();
        let lines = lastLines(programs.map((program) => program.output()).join(`
`));
        throw new UnavailableError(`${name2} did not start: ${messageOf(error)}`, {
          hint: `Check that ${engine.driver} is the driver for this version of the browser.`,
          evidence: lines.length > 0 ? [{ kind: "text", title: "driver output", lines }] : []
        });
      }
    },
    async close() {
      await Promise.all(programs.map((program) => program.stop()));
    }
  };
}
async function startDriver(engine, signal, start) {
  let env = {
    ...engine.env,
    // Without this a desktop library would start a message bus that stays behind.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    no_proxy: [process.env.no_proxy ?? process.env.NO_PROXY, LOCAL].filter(Boolean).join(",")
  };
  if (engine.display) {
    let args = ["-displayfd", "3", "-nolisten", "tcp", "-nolisten", "unix", "-noreset"], display = start(engine.display, [...args, "-screen", "0", "1920x1080x24"]);
    if (await poll(async () => display.answer().endsWith(`
`) || display.hasEnded(), signal), display.hasEnded()) throw new Error(`${engine.display} ended`);
    env.DISPLAY = `:${display.answer().trim()}`;
  }
  for (let tries = 3; tries > 0; tries--) {
    let ports = new PortReservations(), port = await ports.reserve("tcp");
    await ports.release();
    let url = `http://127.0.0.1:${port}`, driver = start(engine.driver, engine.driverArgs(port), env), status = { method: "GET", url: `${url}/status`, headers: {}, signal };
    if (await poll(async () => driver.hasEnded() || exchange(status).catch(() => !1), signal), !driver.hasEnded()) return url;
  }
  throw new Error(`${engine.driver} ended`);
}
async function createSession(url, capabilities) {
  return (await import("./session-TOROX43W.js")).createSession(url, capabilities);
}
async function byUserContext(url, engine) {
  let driver = await createSession(url, { ...engine.capabilities, webSocketUrl: !0 }), { connectBidi } = await import("./bidi-4X2VYP6C.js"), bidi = await connectBidi((await driver.getCapabilities()).get("webSocketUrl"));
  return async () => {
    let { userContext } = await bidi("browser.createUserContext", {}), { context } = await bidi("browsingContext.create", { type: "tab", userContext });
    return await bidi("browsingContext.setViewport", { context, viewport: VIEWPORT }), await driver.switchTo().window(String(context)), { driver, discard: () => bidi("browser.removeUserContext", { userContext }) };
  };
}
function bySession(url, engine) {
  return async () => {
    let driver = await createSession(url, engine.capabilities), frame = await driver.executeScript(
      "return [outerWidth - innerWidth, outerHeight - innerHeight]"
    );
    return await driver.manage().window().setRect({ width: VIEWPORT.width + frame[0], height: VIEWPORT.height + frame[1] }), { driver, discard: () => driver.quit() };
  };
}

// src/browser/pool.ts
var DISCARD_MS = 1e4, BrowserPool = class {
  #idle = /* @__PURE__ */ new Map();
  #running = /* @__PURE__ */ new Set();
  /** Why a browser did not start. Trying again for every run would only use up the time. */
  #broken = /* @__PURE__ */ new Map();
  #closing = new AbortController();
  async lease(name2, signal) {
    if (this.#broken.has(name2)) throw this.#broken.get(name2);
    let idle = this.#idle.get(name2) ?? [];
    this.#idle.set(name2, idle);
    let used = idle.shift(), prepared = used ?? this.#prepare(createBrowser(name2)), { browser } = prepared;
    try {
      let { driver, discard } = await untilAborted(prepared.window, signal), discarded = () => untilAborted(discard(), AbortSignal.timeout(DISCARD_MS)).then(
        () => !0,
        () => !1
      );
      return { name: name2, driver, release: async (busy) => {
        !busy && await discarded() ? idle.push(this.#prepare(browser)) : await this.#end(browser);
      } };
    } catch (error) {
      if (signal.aborted)
        throw idle.push(prepared), error;
      if (await this.#end(browser), used) return this.lease(name2, signal);
      throw this.#broken.set(name2, error), error;
    }
  }
  async dispose() {
    this.#closing.abort(), await Promise.all([...this.#running].map((browser) => this.#end(browser)));
  }
  #prepare(browser) {
    this.#running.add(browser);
    let window = browser.openWindow(this.#closing.signal);
    return window.catch(() => {
    }), { browser, window };
  }
  async #end(browser) {
    await browser.close(), this.#running.delete(browser);
  }
};

// src/browser/visit.ts
import { randomUUID } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join as join2 } from "node:path";
var ANSWER_MS = 1e4, CONSOLE_LINES = 5, Visit = class {
  lease;
  /** Whether a page has been opened in it. */
  opened = !1;
  /** A command was given up on and may still be running. */
  #stuck = !1;
  #owed;
  #console = [];
  #out;
  constructor(lease, out) {
    this.lease = lease, this.#out = out;
  }
  /**
   * Chromium drops the requests that it has queued whenever a network interface changes, as one does when any Docker
   * stack starts or stops, and nothing turns that off. What the page did afterwards says nothing about it.
   */
  async throwIfDisturbed(message = "") {
    if (this.lease.name !== "chromium") return;
    let lines = (await this.#ask(() => this.lease.driver.manage().logs().get("browser")) ?? []).map((entry) => entry.message).filter((line) => !line.includes("/favicon.ico "));
    if (this.#console.push(...lines.slice(-CONSOLE_LINES)), [message, ...lines].some((line) => line.includes("net::ERR_NETWORK_CHANGED")))
      throw new Disturbed("chromium dropped requests because the network of this machine changed");
  }
  /** What the window shows now. */
  async evidence() {
    let path = newPath();
    return this.#evidence(await this.#screenshot(path) ? path : void 0);
  }
  /** The same for a caller that cannot wait. The picture is taken before the window closes. */
  promisedEvidence() {
    return this.#owed ??= newPath(), this.#evidence(this.#owed);
  }
  giveUp() {
    this.#stuck = !0;
  }
  async close() {
    try {
      this.#owed && await this.#screenshot(this.#owed);
    } finally {
      await this.lease.release(this.#stuck);
    }
  }
  #evidence(path) {
    let lines = this.#console.slice(-CONSOLE_LINES);
    return [
      ...lines.length > 0 ? [{ kind: "text", title: "console errors", lines }] : [],
      ...path ? [{ kind: "image", title: `screenshot in ${this.lease.name}`, path }] : []
    ];
  }
  async #screenshot(path) {
    let png = await this.#ask(() => this.lease.driver.takeScreenshot());
    if (!png) return !1;
    let file = join2(this.#out, path);
    return await mkdir(dirname(file), { recursive: !0 }), await writeFile(file, png, "base64"), !0;
  }
  /** A browser that does not answer is not asked again, and not used again. */
  async #ask(command) {
    if (!this.#stuck)
      return untilAborted(command(), AbortSignal.timeout(ANSWER_MS)).catch(() => {
        this.giveUp();
      });
  }
}, newPath = () => `attachments/screenshot-${randomUUID().slice(0, 8)}.png`;

// src/steps/browser.step.ts
var PATIENCE = 3e4, input = strictObject({
  page: string().refine(
    (page) => page === "current" || page.startsWith("/") || /^https?:\/\//.test(page) && URL.canParse(page),
    `is not a page
Write a path such as /login, a whole URL, or "current" to stay on the open page.`
  ).describe("A path or a whole URL to open, or `current` to stay on the page that is open."),
  service: name.optional().describe("The service that a path belongs to. Default: the app."),
  do: array(actionSchema).optional().describe("Actions, in order. Each waits until it can be done."),
  read: name.optional().describe("An element, whose text or value becomes `text`."),
  evaluate: expression.optional().describe("A JavaScript expression, whose awaited result becomes `value`."),
  args: unknown().optional().describe("Data that the JavaScript of this step sees as `args`."),
  patience: duration.optional().describe("How long each load, action and read may wait. Default: 30s.")
}), visits = /* @__PURE__ */ new WeakMap();
function visitOf({ run, scenario, signal }) {
  let open = async () => {
    let pool = await run.scope.use(
      BrowserPool,
      async () => new BrowserPool(),
      (all) => all.dispose()
    ), visit = new Visit(await pool.lease(browserNamed(scenario.matrix.browser ?? "chromium"), signal), run.out);
    return visits.set(scenario, visit), visit;
  };
  return scenario.scope.use(Visit, open, (visit) => visit.close());
}
function from(at, work) {
  return work.catch((error) => {
    throw error instanceof KnownError && (error.details.at ??= at), error;
  });
}
async function browse(given, visit, { system, signal }) {
  let page = new Page(visit.lease.driver, signal, given.patience ?? PATIENCE, given.args);
  if (given.page !== "current" && (await page.open(given.page.startsWith("/") ? serviceOf(system, given.service).url + given.page : given.page), visit.opened = !0), !visit.opened) throw new InputError("No page is open yet", { hint: 'Open one first, as in "browser: /".' });
  for (let [index, action] of (given.do ?? []).entries())
    await from(["do", index, Object.keys(action)[0] ?? ""], page.perform(action));
  let read = given.read === void 0 ? void 0 : await from(["read"], page.read(given.read)), value = given.evaluate === void 0 ? void 0 : await from(["evaluate"], page.evaluate(given.evaluate)), { url, status, text } = await page.landing();
  return { value, text: read ?? text, url, status };
}
var browser_step_default = {
  verb: "browser",
  summary: "Opens a page in Chromium, Firefox or WebKit, acts on it and reads from it.",
  main: "page",
  input,
  result: object({
    value: unknown().describe("What `evaluate` gave."),
    text: string().describe("The text of the element that `read` names, or else of the page."),
    url: string().describe("Where the page is at the end of the step."),
    status: number().nullable().describe("The status of that page's reply. Null in WebKit, which does not tell.")
  }),
  timeout: 3e5,
  refers: { service: "service" },
  embeds: { page: inRequest },
  waivedBy: ["status"],
  needs(written) {
    refuseLookupsInCode(written);
    let isPath = String(written.page).startsWith("/");
    return { stack: isPath, app: isPath && !written.service };
  },
  async run(given, context) {
    let visit = await visitOf(context), seen = await browse(given, visit, context).catch(async (error) => {
      if (error instanceof Cancelled && visit.giveUp(), error instanceof KnownError && !(error instanceof Failure)) throw error;
      let failure = error instanceof Failure ? error : new Failure(messageOf(error).split(`
`)[0] ?? "");
      throw await visit.throwIfDisturbed(failure.message), new Failure(failure.message, { ...failure.details, evidence: await visit.evidence() });
    });
    return await visit.throwIfDisturbed(), seen;
  },
  fails: ({ status, url }) => status !== null && status >= 400 ? `${url} answered ${status}` : void 0,
  shows: (_, { scenario }) => visits.get(scenario)?.promisedEvidence() ?? []
};

// src/steps/bruno.step.ts
import { resolve as resolve3 } from "node:path";

// src/api/aim.ts
var LOG_LINES_READ = 2e3, targetFields = {
  service: name.optional().describe("The service to test. Default: the app."),
  url: string().refine((text) => isUrl(text) && URL.canParse(text), "is not a URL that starts with http:// or https://").optional().describe("The API to test, when it is not a service of the stack."),
  prefix: string().optional().describe("The path that the API is mounted at, such as `/v1`."),
  auth: requestFields.auth
};
function oneTargetOnly({ service, url }, context) {
  service && url && context.addIssue({ code: "custom", path: ["url"], message: 'cannot be given together with "service"' });
}
function targetNeeds({ service, url, auth }) {
  return { stack: !url, app: !url && !service, jwt: auth === !0 || typeof auth == "object" };
}
function originOf({ url, service }, { system }) {
  return url?.replace(/\/+$/, "") ?? serviceOf(system, service).url;
}
async function aim(input6, context, work) {
  let { system, signal, run } = context, baseUrl = originOf(input6, context) + cleanPrefix(input6.prefix), service = system.stack?.serviceAt(baseUrl), token = await tokenFor(input6.auth, baseUrl, system), flushed, logs = async (since, until, end) => service ? (flushed ??= service.flushLog(signal), await flushed, logBetween(service, { since, until, signal }, end)) : [];
  try {
    return await work({ baseUrl, token, logs, temp: run.tempFolder("api"), signal });
  } finally {
    service && signal.aborted && (service.state.tainted = !0);
  }
}
async function logBetween(service, window, end) {
  let lines = [];
  for await (let batch of service.log(window))
    if (lines = lines.concat(batch.map(({ text }) => text)), end === "last") lines = lines.slice(-LOG_LINES_READ);
    else if (lines.length >= LOG_LINES_READ) break;
  let shown2 = logExcerpt(lines, end);
  return shown2.length > 0 ? [{ kind: "log", title: service.name, lines: shown2 }] : [];
}

// src/api/codes.ts
var BRUNO_CODES = {
  BRUNO_TEST_FAILED: "A test or an assertion of a request failed.",
  BRUNO_REQUEST_FAILED: "A request got no reply, its script broke, or it got a status of 400 or more and asserts nothing.",
  BRUNO_FILE_SKIPPED: "Bruno left out a file that it cannot parse, or that prompts for a value.",
  BRUNO_OUTSIDE_STACK: "A request to a host outside the stack was stopped.",
  BRUNO_UNAUTHORIZED: "Every reply was 401 or 403.",
  BRUNO_NOTHING_TESTED: "No request was sent."
}, SCHEMATHESIS_CODES = {
  SCHEMATHESIS_SERVER_ERROR: "A request got a 5xx status.",
  SCHEMATHESIS_CHECK_FAILED: "A reply failed another of Schemathesis's checks.",
  SCHEMATHESIS_ERROR: "An operation could not be tested in full, or Schemathesis failed for a reason of its own.",
  SCHEMATHESIS_UNAUTHORIZED: "The operations that need credentials let no request past 401 or 403.",
  SCHEMATHESIS_NOTHING_TESTED: "No operation was tested, or no request succeeded."
}, DRIFT_CODES = {
  OPENAPI_OPERATION_ADDED: "The service has an operation that the document lacks.",
  OPENAPI_OPERATION_REMOVED: "The document has an operation that the service lacks.",
  OPENAPI_OPERATION_CHANGED: "An operation, or a component that it uses, differs.",
  OPENAPI_DOCUMENT_CHANGED: "Something that belongs to no operation differs, such as `info`.",
  OPENAPI_NOTHING_COMPARED: "Neither document has an operation."
};

// src/tools/bruno.ts
import { writeFile as writeFile3 } from "node:fs/promises";
import { join as join5 } from "node:path";

// src/tools/store.ts
import { existsSync } from "node:fs";
import { mkdtemp, rename, rm, writeFile as writeFile2 } from "node:fs/promises";
import { homedir } from "node:os";
import { join as join4, resolve as resolve2 } from "node:path";

// src/tools/lock.ts
import { mkdir as mkdir2, stat, utimes } from "node:fs/promises";
import { join as join3 } from "node:path";
var HEARTBEAT_MS = 2e3, ABANDONED_MS = 3e4;
async function withLock(folder, signal, work) {
  let number2 = 0, turn = await poll(
    async () => {
      for (; ; number2++) {
        let path = join3(folder, String(number2));
        if (await create(path)) return path;
        if (Date.now() - (await stat(path)).mtimeMs < ABANDONED_MS) return !1;
      }
    },
    signal,
    { minGap: 50 }
  ), touch = (time) => utimes(turn, time, time).catch(() => {
  }), heartbeat = setInterval(() => touch(/* @__PURE__ */ new Date()), HEARTBEAT_MS);
  try {
    await work();
  } finally {
    clearInterval(heartbeat), await touch(/* @__PURE__ */ new Date(0));
  }
}
async function create(path) {
  try {
    return await mkdir2(join3(path, ".."), { recursive: !0 }), await mkdir2(path), !0;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return !1;
    throw new UnavailableError(`Tools cannot be installed: ${messageOf(error)}`, {
      hint: "Set ACCEPTANCE_TOOLS to a folder that you can write to."
    });
  }
}

// src/tools/store.ts
var toStderr = (message) => {
  process.stderr.write(`${message}
`);
}, host = { info: toStderr, warn: toStderr }, failures = /* @__PURE__ */ new Map();
function setToolHost(next) {
  host = next;
}
function storeFolder() {
  let { ACCEPTANCE_TOOLS, XDG_CACHE_HOME } = process.env;
  return resolve2(ACCEPTANCE_TOOLS || join4(XDG_CACHE_HOME || join4(homedir(), ".cache"), "acceptance", "tools"));
}
async function ensureInstalled(tool, signal) {
  let folder = join4(storeFolder(), tool.key), marker = `${folder}.ready`, isReady = () => existsSync(marker) && existsSync(folder);
  return isReady() || await withLock(`${folder}.lock`, signal, async () => {
    if (isReady()) return;
    if (failures.has(folder)) throw failures.get(folder);
    await remove(marker);
    let restored = await restore(tool, folder);
    restored || await install(tool, folder, signal), await writeFile2(marker, ""), restored || await tolerate(`save ${tool.title} to`, host.cache?.save(tool.key, folder));
  }), folder;
}
async function restore(tool, folder) {
  return await remove(folder), !await tolerate(`restore ${tool.title} from`, host.cache?.restore(tool.key, folder)) || !existsSync(folder) ? !1 : (host.info(`Restored ${tool.title} from the cache`), !0);
}
async function install(tool, folder, signal) {
  host.info(`Installing ${tool.title}`);
  let fresh = await mkdtemp(`${folder}.new-`);
  try {
    await tool.install(fresh, signal), await remove(folder), await rename(fresh, folder);
  } catch (error) {
    throw error instanceof UnavailableError && failures.set(folder, error), error;
  } finally {
    await remove(fresh);
  }
}
async function tolerate(action, work) {
  try {
    return await work;
  } catch (error) {
    host.warn(`Could not ${action} the cache: ${messageOf(error)}`);
    return;
  }
}
function remove(path) {
  return rm(path, { recursive: !0, force: !0, maxRetries: 3 });
}

// src/tools/tool.ts
import { createHash } from "node:crypto";
function keyOf(name2, pins) {
  let digest = createHash("sha256").update(JSON.stringify(pins)).digest("hex").slice(0, 12);
  return `${name2}-${process.platform}-${process.arch}-${digest}`;
}
async function runInstaller(title, [file, ...args], options) {
  let { cwd, signal, hint } = options, { exitCode, stdout, stderr } = await runCommand(file, args, { cwd, signal, install: hint });
  if (exitCode !== 0)
    throw new UnavailableError(`${title} could not be installed`, {
      hint,
      evidence: [{ kind: "text", title: "the installer's output", lines: lastLines(stdout + stderr) }]
    });
}

// src/tools/bruno.ts
var SCRIPT = "node_modules/@usebruno/cli/bin/bru.js";
async function findBruno(folder, signal) {
  return { file: process.execPath, args: [findUp(folder, SCRIPT) ?? join5(await pinned(signal), SCRIPT)] };
}
async function pinned(signal) {
  let { default: lock } = await import("./package-lock-PJDOHBDW.js"), manifest = lock.packages[""], version = manifest.dependencies["@usebruno/cli"], title = `Bruno ${version}`, install2 = async (cwd) => {
    await writeFile3(join5(cwd, "package.json"), JSON.stringify(manifest)), await writeFile3(join5(cwd, "package-lock.json"), JSON.stringify(lock)), await runInstaller(title, ["npm", "ci", "--prefix", cwd, "--ignore-scripts", "--no-audit", "--no-fund"], {
      cwd,
      signal,
      hint: "Bruno is installed with npm, which must reach its registry. Or add @usebruno/cli to the project's own packages."
    });
  };
  return ensureInstalled({ title, key: keyOf(`bruno-${version}`, lock), install: install2 }, signal);
}

// src/steps/bruno.step.ts
var variable = string().regex(/^[\w.-]+$/, 'may hold only letters, digits, ".", "-" and "_"'), host2 = string().regex(/^(\*\.)?[\w.-]+(:\d+)?$/, `is not a host
Write a name with or without a port, such as login.example.com.`), bruno_step_default = defineCheck({
  verb: "bruno",
  summary: "Runs a Bruno collection against a service.",
  icon: "send",
  main: "collection",
  input: strictObject({
    collection: name.describe("The collection's folder, or a folder or request in it."),
    ...targetFields,
    environment: name.optional().describe("One of the collection's environments."),
    variables: record(variable, string()).default({}).describe("Variables, which override the environment's."),
    "url-variable": variable.default("baseUrl").describe("The variable that gets the service's URL and the prefix."),
    "token-variable": variable.default("token").describe("The variable that gets the suite's token."),
    tags: oneOrMany.optional().describe("Runs only the requests with one of these tags."),
    "exclude-tags": oneOrMany.optional().describe("Leaves out the requests with one of these tags."),
    hosts: oneOrMany.pipe(array(host2)).optional().describe("Hosts outside the stack that the collection may call."),
    sandbox: _enum(["safe", "developer"]).optional().describe("Bruno's script sandbox. `developer` allows npm packages.")
  }).superRefine(oneTargetOnly),
  codes: BRUNO_CODES,
  continues: !0,
  refers: { collection: "file", service: "service" },
  needs: targetNeeds,
  preload: ({ collection }, { dir }, signal) => findBruno(resolve3(dir, String(collection)), signal),
  async check(input6, context) {
    let { checkEnvironment, findCollection } = await import("./collection-XKYIWZT5.js"), { runBruno } = await import("./run-7RTGVE3Z.js"), path = resolve3(context.run.dir, input6.collection), collection = findCollection(path);
    input6.environment && checkEnvironment(collection, input6.environment);
    let tool = await findBruno(path, context.signal), ports = context.system.stack?.services.flatMap(({ state }) => Object.values(state.published)) ?? [];
    return aim(
      input6,
      context,
      (target) => runBruno(tool, target, {
        ...input6,
        collection,
        urlVariable: input6["url-variable"],
        tokenVariable: input6["token-variable"],
        excludeTags: input6["exclude-tags"],
        hosts: [...ports.map((port) => `127.0.0.1:${port}`), ...input6.hosts ?? []]
      })
    );
  }
});

// src/steps/fault.step.ts
var fault_step_default = {
  verb: "fault",
  summary: "Breaks something until `heal` or the end of the scenario.",
  main: "kind",
  input: strictObject(faultFields).superRefine(checkFaultInputs),
  result: object({ id: string().describe("What `heal` takes: the step's `id`, or one made up for it.") }),
  standalone: { icon: "zap" },
  refers: { service: "service", to: "service" },
  needs: faultNeeds,
  restarts: faultRestarts,
  prepare: prepareFault,
  async run(given, { faults, id: id2, signal }) {
    let { key } = await faults.apply(given, id2, signal);
    return { id: id2 ?? key };
  }
};

// src/steps/heal.step.ts
var heal_step_default = {
  verb: "heal",
  summary: "Ends a fault, and waits until what it broke works again. It fails if a write fault never fired.",
  main: "fault",
  input: strictObject({ fault: name.default("all").describe("The id of a fault, or `all`.") }),
  result: object({ ms: number().describe("How long it took.") }),
  standalone: { icon: "heart" },
  refers: { fault: "fault" },
  timeout: 6e5,
  needs: () => ({ stack: !0 }),
  async run({ fault }, { faults, signal }) {
    let elapsed = stopwatch(), chosen = (fault === "all" ? faults.faults : [faults.find(fault)]).filter(({ healed }) => !healed);
    await faults.heal(chosen, signal);
    let idle = chosen.find(({ unfired }) => unfired);
    if (idle) throw new Failure(unfiredMessage(idle));
    return { ms: elapsed() };
  }
};

// src/steps/http.step.ts
var http_step_default = {
  verb: "http",
  summary: "Sends a request. It follows no redirect, and fails on a status of 400 or more.",
  main: "request",
  input: strictObject(requestFields).superRefine(oneBodyOnly),
  result: object({
    status: number().describe("The status code."),
    headers: record(string(), union([string(), array(string())])).describe("By lower-case name."),
    json: unknown().describe("The body, if it is JSON."),
    text: string().describe("The body."),
    ms: number().describe("How long the reply took.")
  }),
  refers: { service: "service" },
  embeds: { request: inRequest },
  textual: ["headers"],
  waivedBy: ["status"],
  needs: requestNeeds,
  run: (input6, { system, signal }) => send(input6, system, signal),
  fails: ({ status }) => status >= 400 ? `answered ${status}` : void 0,
  shows: (reply, { system }) => replyEvidence(reply, system.redactor)
};

// src/checks/jwt/codes.ts
var CODES = {
  JWT_VALID_TOKEN_REFUSED: "The route refuses a token signed with the current key, so nothing could be shown.",
  JWT_REQUEST_FAILED: "With a valid token the request fails for another reason, so nothing could be shown.",
  JWT_ROUTE_UNPROTECTED: "The route answers without any token, so nothing could be shown.",
  JWT_EXPIRED_ACCEPTED: "A token that expired an hour ago is accepted.",
  JWT_UNSIGNED_ACCEPTED: "A token with `alg: none` is accepted.",
  JWT_WRONG_KEY_ACCEPTED: "A token signed with a key that the app was never given is accepted.",
  JWT_UNCLEAN_REFUSAL: "A bad token gets neither 401 nor 403, but an error or no reply.",
  JWT_START_FAILED: "A service does not start with the new secret.",
  JWT_NEW_TOKEN_REFUSED: "After the rotation, a token signed with the new key is refused.",
  JWT_OLD_TOKEN_ACCEPTED: "After the rotation, the old token still works.",
  JWT_OVERLAP_REFUSED: "The old token is refused while its key is still in the key set, beside the new one.",
  JWT_LOST_ON_RESTART: "The old token is refused after a restart with the same secret, so its refusal proves nothing.",
  JWT_NOT_RESTORED: "With the original secret back, its tokens are refused: the app has stored the new one."
};

// src/steps/jwt-rotation.step.ts
var MAX_GRACE = 9e5, { auth: _auth, ...fields } = requestFields, jwt_rotation_step_default = defineCheck({
  verb: "jwt-rotation",
  summary: "Rotates the key that signs tokens, and checks that the old token stops working and a new one works.",
  icon: "lock",
  main: "request",
  input: strictObject({
    ...fields,
    ...signingFields,
    claims: signingFields.claims.describe("Claims on top of `jwt.claims`."),
    "new-secret": name.optional().describe("The secret to rotate to. Default: a random one like the current one."),
    grace: signedDuration.refine((ms) => ms >= 0 && ms <= MAX_GRACE, "must be between 0s and 15m").optional().describe("How long the app may go on with the keys that it had. Default: 0s, or 1m with `jwks`.")
  }).superRefine((input6, context) => {
    oneBodyOnly(input6, context), oneWayToSign(input6, context);
    let header = Object.keys(input6.headers ?? {}).find((key) => key.toLowerCase() === "authorization");
    header && context.addIssue({ code: "custom", path: ["headers", header], message: "is set by the check itself" });
  }),
  codes: CODES,
  extra: {},
  // It may wait out the longest grace three times.
  timeout: 4 * MAX_GRACE,
  refers: { service: "service" },
  embeds: { request: inRequest },
  needs: (written) => ({ ...requestNeeds(written), stack: !0, jwt: !written["secret-env"] && !written.jwks }),
  restarts: () => 2,
  async check(input6, { system, signal }) {
    return (await import("./check-RJQ5NSNV.js")).checkRotation(input6, system, signal);
  }
});

// src/steps/logs.step.ts
import { stripVTControlCharacters } from "node:util";
var logs_step_default = {
  verb: "logs",
  summary: "Reads what a service has logged in this scenario, and fails if no line matches.",
  main: "service",
  input: strictObject({
    service: name.describe("The service."),
    match: pattern.optional().describe("A regular expression that lines must hold. `(?i)` at its start ignores case."),
    since: name.optional().describe("The id of the step from whose start to read. Default: the scenario's start.")
  }),
  result: object({
    count: number().describe("How many lines match."),
    lines: array(string()).describe(`The first ${LIMITS.logLines} of them, without colours.`)
  }),
  refers: { service: "service", since: "step" },
  embeds: { match: inPattern },
  lag: 2e3,
  textual: ["lines"],
  needs: () => ({ stack: !0 }),
  async run({ service: serviceName, match: match2, since: id2 }, { system, scenario, signal }) {
    let service = serviceOf(system, serviceName), since = id2 && scenario.steps.get(id2)?.startedAt || scenario.startedAt;
    await service.flushLog(signal);
    let lines = [], count = 0;
    for await (let batch of service.log({ since, signal }))
      for (let { text } of batch) {
        let line = text.includes("\x1B") ? stripVTControlCharacters(text) : text;
        (!match2 || match2.test(line)) && count++ < LIMITS.logLines && lines.push(line);
      }
    return { count, lines };
  },
  fails({ count, lines }, expected) {
    return expected.includes("lines") && count > lines.length ? `${count} lines are too many to judge: narrow them with "match"` : count || expected.length ? void 0 : "no such line was logged";
  },
  shows: ({ lines }) => lines.length ? [{ kind: "text", title: "matching lines", lines: lines.slice(0, 10) }] : []
};

// src/steps/migrator.step.ts
var ignore = oneOrMany.superRefine((entries, context) => {
  for (let source of entries.flatMap((entry) => patternOf(entry) ?? []))
    for (let { message } of pattern.safeParse(source).error?.issues ?? [])
      context.addIssue(`has /${source}/, which ${message}`);
}), input2 = strictObject({
  service: name.nullish().describe(
    "The service that migrates. Default: the one-shot job that uses the database if there is one, or the app."
  ),
  from: name.optional().describe("A file of SQL, relative to the suite, that makes an older schema and its data."),
  drops: oneOrMany.optional().describe("Tables, columns or other objects that the first start must drop for good."),
  ignore: ignore.optional().describe("Tables, `table.column` or other objects, in which `*` is any text, and `/patterns/` for log lines."),
  replicas: int().min(1).max(8).default(1).describe("Cold-starts this many copies together, and makes them overlap."),
  interrupt: union([boolean(), int().min(1)]).default(!1).describe("Kills a cold start at each DDL statement: at most 20 of them, or the given number."),
  deadline: duration.optional().describe("How long one start may take. Default: `stack.timeout`."),
  settle: duration.optional().describe("How long a ready service must leave the database alone to count as migrated. Default: 200ms to 2s."),
  env: textMap.optional().describe("Variables to change for the starts that the check makes."),
  database: faultFields.database
}), codes = {
  MIGRATOR_START_FAILED: "It did not come up: at a second start, on the older database or on a new one.",
  MIGRATOR_LOGGED_ERROR: "A second start logged an error that the first did not.",
  MIGRATOR_SWALLOWED_ERROR: "PostgreSQL refused a statement of a second start, and the migrator logged no error.",
  MIGRATOR_SCHEMA_CHANGED: "A second start added, removed or changed a schema object.",
  MIGRATOR_RECREATED: "A second start dropped a table, a column or a sequence and made it again.",
  MIGRATOR_ROWS_CHANGED: "A second start added, removed or changed rows.",
  MIGRATOR_ERASES_ROWS: "A second start truncated a table, or deleted from it without a condition.",
  MIGRATOR_OVERWRITES_ROWS: "A start undid changes to rows that it seeds.",
  MIGRATOR_SEQUENCE_RESET: "A second start set a sequence back to values that are in use.",
  MIGRATOR_NOT_DROPPED: "Something in `drops` was still there after the first start, or back after the second.",
  MIGRATOR_DATA_LOST: "The start on the older database dropped or emptied a table that had rows and is not in `drops`.",
  MIGRATOR_REPLICA_FAILED: "One of the copies that started together did not come up.",
  MIGRATOR_REPLICAS_DIFFER: "Copies that started together left another schema, or other rows, than one alone.",
  MIGRATOR_STUCK_AFTER_KILL: "After a kill, the next start did not come up.",
  MIGRATOR_DIFFERS_AFTER_KILL: "After a kill, the next start left another schema, or other rows, than an undisturbed one.",
  MIGRATOR_INVALID_INDEX: "An index was left invalid, so no query uses it.",
  MIGRATOR_NOT_EXERCISED: "Inconclusive: there was no table, no connection, no DDL, no overlap or nothing to drop."
}, migrator_step_default = defineCheck({
  verb: "migrator",
  summary: "Starts the migrator again, and requires it to change no schema object or row and to log no new error.",
  icon: "database",
  main: "service",
  input: input2,
  codes,
  extra: {},
  timeout: 18e5,
  refers: { service: "service", from: "file" },
  needs: ({ database }) => ({ stack: !0, database: database ? void 0 : "own" }),
  restarts: ({ from: from2, replicas, interrupt }) => 1 + (from2 ? 8 : 0) + (replicas ? 10 : 0) + (interrupt ? 30 : 0),
  check: async (given, context) => (await import("./check-7JX5M6SG.js")).checkMigrator(given, context)
});

// src/steps/mint.step.ts
var mint_step_default = {
  verb: "mint",
  summary: "Signs a token with the app's current secret.",
  main: "claims",
  input: strictObject({
    claims: anyMap.nullable().describe("Claims on top of `jwt.claims`. An empty value removes one."),
    ttl: signedDuration.optional().describe("How long it is valid; negative for one that has expired. Default: 1h."),
    secret: name.optional().describe("Another secret to sign with.")
  }),
  result: object({ token: string().describe("For a request's `auth`.") }),
  needs: ({ secret }) => ({ jwt: secret === void 0 }),
  run: async ({ claims, ttl, secret }, { system }) => ({
    token: await system.tokens.mint({ claims: claims ?? {}, ttl, secret })
  })
};

// src/steps/openapi-drift.step.ts
import { existsSync as existsSync2 } from "node:fs";
import { resolve as resolve5 } from "node:path";

// src/api/openapi/drift.ts
import { unescape as decode } from "node:querystring";
var DIFF_LINES = 60;
function findDrift(committed, actual, ignore2 = []) {
  let isIgnored = ignoring(ignore2), { paths: _before, ...restBefore } = committed, { paths: _after, ...restAfter } = actual, compare = (before2, after2, path) => changesBetween(before2, after2, path).filter(({ path: path2 }) => !isIgnored(path2)), elsewhere = compare(restBefore, restAfter, []), unclaimed = new Set(elsewhere), [before, after] = [sideOf(committed), sideOf(actual)], findings = [], cases = [];
  for (let [label, { path, method }] of new Map([...before.operations, ...after.operations])) {
    let [old, current] = [before.operations.get(label), after.operations.get(label)], used = elsewhere.length > 0 ? [...before.usedBy(old), ...after.usedBy(current)] : [], inherited = elsewhere.filter((change) => used.some((target) => overlaps(target, change.path)));
    for (let change of inherited) unclaimed.delete(change);
    if (isIgnored(["paths", path, method])) continue;
    let finding;
    if (!old)
      finding = {
        code: "OPENAPI_OPERATION_ADDED",
        message: `${label} is in the service and not in the document`,
        evidence: []
      };
    else if (!current)
      finding = {
        code: "OPENAPI_OPERATION_REMOVED",
        message: `${label} is in the document and not in the service`,
        evidence: []
      };
    else {
      let changes = [
        ...compare(old.definition, current.definition, ["paths", path, method]).map(below(3)),
        ...compare(old.shared, current.shared, ["paths", path]).map(below(2)),
        ...inherited
      ];
      changes.length > 0 && (finding = {
        code: "OPENAPI_OPERATION_CHANGED",
        message: `${label} differs from the document`,
        evidence: [diffOf(changes)]
      });
    }
    finding && findings.push(finding), cases.push({
      name: label,
      status: finding ? "failed" : "passed",
      ms: 0,
      ...finding && { message: finding.message }
    });
  }
  let rest = [...unclaimed, ...compare(withoutOperations(committed), withoutOperations(actual), ["paths"])];
  return rest.length > 0 && findings.push({
    code: "OPENAPI_DOCUMENT_CHANGED",
    message: "The document differs outside its operations",
    evidence: [diffOf(rest)]
  }), cases.length === 0 && findings.push({
    code: "OPENAPI_NOTHING_COMPARED",
    message: "Neither document has an operation to compare",
    evidence: [],
    inconclusive: !0
  }), { findings, cases, evidence: textEvidence("OpenAPI", [`${plural(cases.length, "operation")} compared`]) };
}
function ignoring(patterns) {
  let tests = patterns.map((pattern2) => new RegExp(`^${pattern2.split("*").map(escapeRegExp).join(".*")}(\\.|$)`));
  return (path) => tests.some((test) => test.test(path.join(".")));
}
function sideOf(document) {
  let direct = /* @__PURE__ */ new Map(), usedBy = (operation) => {
    let seen = new Set(referencesIn(operation));
    for (let reference of seen) {
      direct.has(reference) || direct.set(reference, referencesIn(valueAt(document, pathOf(reference))));
      for (let next of direct.get(reference) ?? []) seen.add(next);
    }
    return [...seen].map(pathOf);
  };
  return { operations: new Map(operationsOf(document).map((operation) => [operation.label, operation])), usedBy };
}
function referencesIn(value) {
  if (!isMap(value) && !Array.isArray(value)) return [];
  let own = valueAt(value, ["$ref"]);
  return [
    ...typeof own == "string" && own.startsWith("#/") ? [own] : [],
    ...Object.values(value).flatMap(referencesIn)
  ];
}
function pathOf(reference) {
  return decode(reference).split("/").slice(1).map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));
}
function overlaps(a, b) {
  return a.every((key, index) => index >= b.length || key === b[index]);
}
function withoutOperations({ paths }) {
  let entries = Object.entries(isMap(paths) ? paths : {});
  return Object.fromEntries(entries.filter(([, item]) => !METHODS.some((method) => isMap(valueAt(item, [method])))));
}
function below(depth) {
  return (change) => ({ ...change, path: change.path.slice(depth) });
}
function diffOf(changes) {
  let line = (sign, path, value) => value === void 0 ? [] : excerpt(`${sign} ${path.join(".")}: ${toJson(value)}`), lines = changes.flatMap(({ path, before, after }) => [...line("-", path, before), ...line("+", path, after)]), more = lines.length > DIFF_LINES ? [`  \u2026 ${lines.length - DIFF_LINES} more lines`] : [];
  return { kind: "diff", title: "- document, + service", lines: [...lines.slice(0, DIFF_LINES), ...more] };
}

// src/api/openapi/fetch.ts
async function fetchDocument(from2, options, { system, signal }) {
  let reply = await send({ ...options, request: `GET ${from2}` }, system, signal);
  if (reply.status === 200) return producedDocument(reply.text, from2);
  let { location } = reply.headers;
  throw new Failure(`GET ${from2} answered ${reply.status}, not with an OpenAPI document`, {
    hint: location && `It redirects to ${location}: name that instead.`,
    evidence: replyEvidence(reply, system.redactor)
  });
}
function producedDocument(text, name2) {
  try {
    return parseDocument(text, name2);
  } catch (error) {
    throw error instanceof InputError ? new Failure(`${name2} is not an OpenAPI document`, {
      evidence: textEvidence("it starts with", excerpt(text, 5))
    }) : error;
  }
}

// src/steps/run.step.ts
import { statSync } from "node:fs";
import { resolve as resolve4 } from "node:path";
var NAMES_A_STACK = /\bdocker[ -]compose(\s+--[\w-]+([= ](?!exec|run|logs)[^\s-]\S*)?)*?\s+(-[fp]|--file|--project-name)/, input3 = strictObject({
  command: name.describe("A script for `sh -e`."),
  service: name.optional().describe("Runs it inside this service. Default: on this machine."),
  env: textMap.optional().describe("More variables."),
  "working-directory": name.optional().describe("Default: the suite's folder, or the container's own.")
});
async function execute({ command, service: serviceName, env, "working-directory": folder }, context) {
  let { system, signal, run } = context;
  if (serviceName) {
    let service = serviceOf(system, serviceName);
    return service.exec(["sh", "-ec", command], { env, cwd: folder, signal }).finally(() => {
      service.state.tainted ||= signal.aborted;
    });
  }
  let cwd = resolve4(run.dir, folder ?? ".");
  if (!statSync(cwd, { throwIfNoEntry: !1 })?.isDirectory())
    throw new InputError(`${shownPath(cwd)} is not a folder`, { at: ["working-directory"] });
  if (system.stack && NAMES_A_STACK.test(command))
    throw new InputError("This script points Compose at files or a project of yours, and so at your real volumes", {
      hint: "Leave out -f and -p: a plain `docker compose` means the private copy."
    });
  return runCommand("sh", ["-ec", command], {
    cwd,
    env: { ...process.env, ...system.stack?.composeEnv, ...env },
    signal
  });
}
var run_step_default = {
  verb: "run",
  summary: "Runs a shell script, and fails on a non-zero exit.",
  main: "command",
  input: input3,
  result: object({
    "exit-code": number().describe("Its exit code."),
    stdout: string().describe("Its output, without the last line break."),
    stderr: string().describe("Its error output, likewise."),
    json: unknown().describe("Its output, if that is JSON.")
  }),
  refers: { service: "service" },
  embeds: { command: inShell },
  timeout: 6e5,
  waivedBy: ["exit-code"],
  needs: ({ service }) => ({ stack: service !== void 0 }),
  async run(given, context) {
    let { exitCode, stdout, stderr } = await execute(given, context), chomp = (text) => text.replace(/\r?\n$/, ""), json = parseJson(stdout);
    return context.system.redactor.learn(json), { "exit-code": exitCode, stdout: chomp(stdout), stderr: chomp(stderr), json };
  },
  fails: ({ "exit-code": code }) => code ? `exited with code ${code}` : void 0,
  shows: (result) => ["stdout", "stderr"].flatMap(
    (title) => result[title] ? [{ kind: "text", title, lines: lastLines(result[title]) }] : []
  )
};

// src/steps/openapi-drift.step.ts
var DEFAULT_PATH = "/openapi.json", input4 = strictObject({
  document: name.describe("The committed OpenAPI document, JSON or YAML."),
  from: string().regex(/^(\/|https?:\/\/)/, 'is neither a path that starts with "/" nor a URL').optional().describe(`The path or URL at which the service serves its document. Default: \`${DEFAULT_PATH}\`.`),
  command: name.optional().describe("A script that prints the document, instead of `from`."),
  service: name.optional().describe("The service to ask, or to run `command` in. Default: the app, or for a command this machine."),
  auth: requestFields.auth,
  headers: requestFields.headers,
  prefix: string().optional().describe("Compares only the service's paths below this one, without it."),
  ignore: oneOrMany.optional().describe("Parts that may differ, as dotted paths such as `info.version`. `*` stands for anything."),
  update: boolean().default(!1).describe("Rewrites the file to match, instead of failing.")
}).refine(({ from: from2, command }) => !(from2 && command), {
  path: ["command"],
  message: 'cannot be given together with "from"'
});
async function actualDocument({ from: from2 = DEFAULT_PATH, command, service, auth, headers }, context) {
  if (!command) return fetchDocument(from2, { service, auth, headers }, context);
  let { "exit-code": code, stdout, stderr } = await run_step_default.run({ command, service }, context);
  if (code === 0) return producedDocument(String(stdout), "The command's output");
  throw new Failure(`The command exited with code ${code}`, {
    evidence: textEvidence("stderr", lastLines(String(stderr)))
  });
}
var openapi_drift_step_default = defineCheck({
  verb: "openapi-drift",
  summary: "Compares a committed OpenAPI document with the one that the service serves or a command prints.",
  icon: "git-pull-request",
  main: "document",
  input: input4,
  codes: DRIFT_CODES,
  continues: !0,
  refers: { service: "service" },
  embeds: { command: inShell },
  files: ({ document, update }) => update ? [] : [String(document)],
  needs: ({ from: from2 = DEFAULT_PATH, command, service, auth }) => command ? {} : requestNeeds({ request: from2, service, auth }),
  async check(given, context) {
    let path = resolve5(context.run.dir, given.document), committed = given.update && !existsSync2(path) ? {} : readDocument(path), whole = await actualDocument(given, context), actual = withoutPrefix(whole, cleanPrefix(given.prefix)), [example] = operationsOf(whole), isEmpty = operationsOf(actual).length === 0;
    if (isEmpty && example)
      throw new Failure(`The service has no operation below ${given.prefix}`, {
        at: ["prefix"],
        hint: `It has ${example.label}, for one.`
      });
    let verdict = findDrift(committed, actual, given.ignore);
    if (!given.update || verdict.findings.length === 0 || isEmpty) return verdict;
    let { updateDocument } = await import("./update-7DNRYZAF.js");
    return await updateDocument(path, actual), context.run.note(`${shownPath(path)} was updated`), {
      findings: [],
      evidence: textEvidence(
        `updated ${shownPath(path)}`,
        verdict.findings.map(({ message }) => message)
      )
    };
  }
});

// src/checks/race/rival.ts
import { isDeepStrictEqual } from "node:util";
function rivalOf(request, against) {
  let given = typeof against == "string" ? { request: against } : against ?? {}, { json, form, body, headers, ...rest } = request, hasOwn = ["request", "json", "form", "body"].some((key) => given[key] !== void 0), inherited = Object.entries(headers ?? {}).filter(
    ([name2]) => given.auth === void 0 || name2.toLowerCase() !== "authorization"
  ), rival = {
    ...rest,
    ...hasOwn ? {} : { json, form, body },
    headers: headers && Object.fromEntries(inherited),
    ...given
  }, present = (input6) => Object.fromEntries(Object.entries(input6).filter(([, value]) => value !== void 0));
  return isDeepStrictEqual(present(rival), present(request)) ? request : rival;
}
var inRival = (parts) => typeof parts[0] == "string" && /^\s*[A-Z]+\s+\//.test(parts[0]) ? inRequest(parts) : joined(parts, toText);

// src/database/embed.ts
var QUOTED = /--.*(\n)?|\/\*[\s\S]*?(?:(\*\/)|$)|(?<!\w)[eE]'(?:[^'\\]|\\[\s\S]|'')*\\?(')?|'[^']*(')?|"[^"]*(")?|(?<![\w$])(\$(?:[a-zA-Z_]\w*)?\$)[\s\S]*?(?:(\6)|$)/g;
function openAtEnd(sql) {
  let [text, line, block, escaped, plain, name2, , dollar] = [...sql.matchAll(QUOTED)].at(-1) ?? [];
  return line ?? block ?? escaped ?? plain ?? name2 ?? dollar ? void 0 : text;
}
function insert(value, before) {
  let open = openAtEnd(before), text = toText(value);
  if (open === void 0)
    return value === null || typeof value == "boolean" ? text : isNumeric(value) && /\d$/.test(text) ? text.replace(/^-.*/, "($&)") : literal2(text);
  if (open.startsWith("'")) return text.replaceAll("'", "''");
  if (open.startsWith('"')) return text.replaceAll('"', '""');
  if (/^e'/i.test(open)) return text.replace(/['\\]/g, "$&$&");
  if (/^\w+(-\w+)*$/.test(text) && !open.startsWith("$")) return text;
  if (open.startsWith("$") && !text.includes("$")) return insert(value, open.replace(/^\$\w*\$/, ""));
  throw new InputError("This looked-up value cannot stand safely inside a comment or a $$ block", {
    hint: "Pass it in `params`."
  });
}
var inSql = (parts) => joined(parts, insert);

// src/steps/race.step.ts
var race_step_default = defineCheck({
  verb: "race",
  summary: "Holds a request before each of its writes while a rival runs. They must end as they would in turn.",
  icon: "shuffle",
  main: "request",
  input: strictObject({
    ...requestFields,
    against: union([requestLine, strictObject(requestFields).partial().superRefine(oneBodyOnly)]).optional().describe(
      "The rival: a request line, or a map of `request`, `json` and the other http inputs. Default: a copy."
    ),
    invariant: name.optional().describe(
      "SQL to judge by instead of the serial orders. It gives true, or lists the rows that must not exist."
    ),
    ...replayFields
  }).superRefine(oneBodyOnly),
  codes: {
    RACE_IN_ROWS: "An interleaving leaves rows that no serial order leaves.",
    RACE_IN_REPLIES: "The rows are right, but no serial order gives these statuses: both callers were told yes.",
    INVARIANT_BROKEN: "An interleaving breaks `invariant`.",
    ...TROUBLES,
    INVARIANT_BROKEN_IN_TURN: "Inconclusive: `invariant` is broken even when the requests run one after the other.",
    ...INCONCLUSIVE
  },
  extra: replayResults,
  refers: { service: "service" },
  embeds: { request: inRequest, against: inRival, invariant: inSql },
  needs: replayNeeds,
  async check({ against, invariant, ignore: ignore2, database, ...request }, context) {
    let [{ Rig }, { checkRace }] = await Promise.all([
      import("./rig-JVZFPJ4Q.js"),
      import("./check-BGO2HWEY.js")
    ]), rival = rivalOf(request, against);
    return Rig.use({ ignore: ignore2, database }, context, (rig) => checkRace(request, rival, invariant, rig)).catch(
      concludeAnyway
    );
  }
});

// src/checks/recovery/codes.ts
var CODES2 = {
  RECOVERY_REQUEST_FAILED: "The request does not work twice in a row before the fault, so nothing could be shown.",
  RECOVERY_NO_EFFECT: "The request did not feel the fault, so nothing could be shown.",
  RECOVERY_SERVICE_EXITED: "A service exited, and the fault had not stopped it.",
  RECOVERY_NOT_RECOVERED: "The request did not work again, steadily, within the deadline."
};

// src/steps/recovery.step.ts
var DEADLINE = 3e4, { service: _service, ...fields2 } = requestFields, recovery_step_default = defineCheck({
  verb: "recovery",
  summary: "Applies a fault and heals it, and checks that no service exits and the request works again in time.",
  icon: "life-buoy",
  main: "kind",
  input: strictObject({
    ...faultFields,
    ...fields2,
    request: fields2.request.describe("`METHOD /path` on the app, or a whole URL. It is sent many times."),
    duration: duration.optional().describe("Keeps the fault for at least this long. Default: until it is felt."),
    deadline: duration.optional().describe("How soon after healing the request must work. Default: 30s.")
  }).superRefine((input6, context) => {
    checkFaultInputs(input6, context), oneBodyOnly(input6, context);
  }),
  codes: CODES2,
  extra: { ms: number().optional().describe("The time to recover: from healing to the first lasting success.") },
  refers: { service: "service", to: "service" },
  embeds: { request: inRequest },
  needs(written) {
    let [ofFault, ofRequest] = [faultNeeds(written), requestNeeds({ ...written, service: void 0 })];
    return { ...ofRequest, ...ofFault, app: ofFault.app || ofRequest.app, stack: !0 };
  },
  restarts: faultRestarts,
  prepare: prepareFault,
  async check({ request, auth, headers, json, form, body, duration: duration2 = 0, deadline = DEADLINE, ...fault }, context) {
    let { checkRecovery } = await import("./check-UQ5NKCMY.js");
    return checkRecovery({ fault, request: { request, auth, headers, json, form, body }, duration: duration2, deadline }, context);
  }
});

// src/steps/lifecycle.ts
var STEP_TIMEOUT = 6e5, lifecycleStep = {
  main: "service",
  result: object({
    "exit-code": number().optional().describe("The service's exit code, once it has exited."),
    ms: number().describe("How long it took.")
  }),
  refers: { service: "service" },
  needs: () => ({ stack: !0 }),
  restarts: () => 1
}, serviceField = name.describe("The service. No other is touched, whatever depends on it.");
function defineStart(verb, summary, first2) {
  return {
    ...lifecycleStep,
    verb,
    summary,
    input: strictObject({
      service: serviceField,
      env: textMap.optional().describe("Variables to change. Without them it runs with its own environment."),
      until: _enum(["ready", "exit", "started"]).optional().describe("What to wait for. Default: `ready`, or `exit` for a one-shot job.")
    }),
    timeout: STEP_TIMEOUT,
    waivedBy: ["exit-code"],
    async run(input6, context) {
      let { system, signal } = context, stack = stackOf(system), service = stack.service(input6.service), { env, until = service.state.job ? "exit" : "ready" } = input6, elapsed = stopwatch();
      return await first2?.(service, context), await service.start(env && { env }, signal), until === "ready" && await stack.ready(service, signal), { "exit-code": until === "exit" ? await stack.exit(service, signal) : void 0, ms: elapsed() };
    },
    fails: ({ "exit-code": code }) => code ? `exited with code ${code}` : void 0
  };
}

// src/steps/restart.step.ts
var restart_step_default = defineStart(
  "restart",
  "Stops a service as `stop` does, then starts it as `start` does.",
  (service, { signal }) => service.stop(signal)
);

// src/steps/schemathesis.step.ts
import { resolve as resolve6 } from "node:path";

// src/tools/schemathesis.ts
import { existsSync as existsSync3 } from "node:fs";
import { writeFile as writeFile4 } from "node:fs/promises";
import { delimiter as delimiter2, join as join6 } from "node:path";

// src/tools/schemathesis-pins.ts
var SCHEMATHESIS_VERSION = "4.32.5", SCHEMATHESIS_DEPENDENCIES = [
  "anyio==4.17.0",
  "certifi==2026.10.19.post1",
  "charset-normalizer==3.5.3",
  "click==8.5.1",
  "graphql-core==3.3.2",
  "harfile==0.6.0",
  "hypothesis==6.179.0",
  "hypothesis-graphql==0.13.7",
  "idna==3.22",
  "iniconfig==2.3.1",
  "jsonschema_rs==0.60.3",
  "markdown-it-py==4.4.0",
  "MarkupSafe==3.0.4",
  "mdurl==0.1.2",
  "packaging==26.4",
  "pluggy==1.7.0",
  "Pygments==2.21.1",
  "pyrate-limiter==4.6.0",
  "pytest==9.2.0",
  "PyYAML==6.0.5",
  "requests==2.34.2",
  "rich==15.0.0",
  "sortedcontainers==2.4.0",
  "typing_extensions==4.16.0",
  "urllib3==2.8.1",
  "Werkzeug==3.1.9"
];

// src/tools/schemathesis.ts
var PROGRAM = "bin/schemathesis", PYTHONS = ["python3", "python3.14", "python3.13", "python3.12", "python3.11"], HINT = "Schemathesis is installed with pip, which needs Python 3.11 or later and must reach its index. Or add schemathesis to the project's .venv.", PROBE = `
import importlib.util, sys, sysconfig
assert sys.version_info >= (3, 11) and importlib.util.find_spec("pip")
print(sys.executable, sysconfig.get_config_var("SOABI"), sep="\\n")`;
async function findSchemathesis(folder, signal) {
  let { VIRTUAL_ENV, PYTHONPATH } = process.env, own = findUp(folder, `.venv/${PROGRAM}`, `venv/${PROGRAM}`) ?? (VIRTUAL_ENV && join6(VIRTUAL_ENV, PROGRAM));
  if (own && existsSync3(own)) return { file: own, args: [] };
  let { python, abi } = await findPython(signal), title = `Schemathesis ${SCHEMATHESIS_VERSION}`, install2 = async (cwd) => {
    await writeFile4(join6(cwd, "constraints.txt"), SCHEMATHESIS_DEPENDENCIES.join(`
`));
    let options = ["--target=packages", "--constraint=constraints.txt", "--only-binary=:all:", "--no-input", "-q"], wanted = `schemathesis==${SCHEMATHESIS_VERSION}`;
    await runInstaller(title, [python, "-m", "pip", "install", ...options, wanted], { cwd, signal, hint: HINT });
  }, key = keyOf(`schemathesis-${SCHEMATHESIS_VERSION}`, [abi, SCHEMATHESIS_DEPENDENCIES]), packages = join6(await ensureInstalled({ title, key, install: install2 }, signal), "packages");
  return {
    file: python,
    // Neither the machine's packages (-S) nor the project's files (-P) may stand in for the pinned ones.
    args: ["-S", "-P", "-m", "schemathesis.cli"],
    env: { PYTHONPATH: [packages, PYTHONPATH].filter(Boolean).join(delimiter2) }
  };
}
async function findPython(signal) {
  for (let name2 of PYTHONS) {
    let probe = await runCommand(name2, ["-P", "-c", PROBE], { signal }).catch(() => signal.throwIfAborted()), [python, abi] = probe?.stdout.split(`
`) ?? [];
    if (python && abi) return { python, abi };
  }
  throw new UnavailableError("There is no Python 3.11 or later with pip on PATH", { hint: HINT });
}

// src/steps/schemathesis.step.ts
var schemathesis_step_default = defineCheck({
  verb: "schemathesis",
  summary: "Tests a service with requests that Schemathesis generates from its OpenAPI document.",
  icon: "shuffle",
  main: "document",
  input: strictObject({
    document: name.describe("The OpenAPI document: a file, a URL, or a path on the service such as `/openapi.json`."),
    ...targetFields,
    prefix: string().optional().describe("The path that the API is mounted at. Default: that of the document's first server."),
    headers: textMap.default({}).describe("Headers for every request."),
    config: name.optional().describe(`Schemathesis's settings. Default: the nearest \`${CONFIG_FILE}\` at or above the suite.`),
    checks: oneOrMany.optional().describe("The checks to run, by Schemathesis's names. Default: all that the settings leave on."),
    "exclude-checks": oneOrMany.optional().describe("Checks to leave out."),
    phases: oneOrMany.optional().describe("Some of `examples`, `coverage`, `fuzzing` and `stateful`. Default: all."),
    mode: _enum(["positive", "negative", "all"]).optional().describe("Whether to send valid requests, invalid ones or both. Default: both."),
    examples: int().min(1).optional().describe("The most random requests for each operation. Default: the settings', or 100."),
    seed: string().regex(/^(\d+|random)$/, 'is neither a whole number nor "random"').optional().describe("A whole number, or `random`. Default: the settings', or 1.")
  }).superRefine(oneTargetOnly),
  codes: SCHEMATHESIS_CODES,
  continues: !0,
  refers: { config: "file", service: "service" },
  files: ({ document }) => [String(document)].filter(isFile),
  needs: targetNeeds,
  preload: (_, { dir }, signal) => findSchemathesis(dir, signal),
  async check(input6, context) {
    let { system, run, signal } = context, { runSchemathesis } = await import("./run-KVW2Q56R.js"), origin = originOf(input6, context), file = isFile(input6.document) ? resolve6(run.dir, input6.document) : void 0, url = isUrl(input6.document) ? input6.document : origin + input6.document, isOnTarget = !file && URL.canParse(url) && new URL(url).origin === new URL(origin).origin, credentials = isOnTarget ? { auth: input6.auth, headers: input6.headers } : {};
    system.redactor.learn(input6.headers);
    let document = file ? readDocument(file) : await fetchDocument(url, credentials, context), tool = await findSchemathesis(run.dir, signal), prefix = input6.prefix ?? (new URL(origin).pathname === "/" ? basePathOf(document) : "");
    return aim(
      { ...input6, prefix },
      context,
      (target) => runSchemathesis(tool, target, {
        ...input6,
        document,
        location: file ?? (isOnTarget ? url : void 0),
        folder: run.dir,
        config: input6.config ? resolve6(run.dir, input6.config) : findUp(run.dir, CONFIG_FILE),
        excludeChecks: input6["exclude-checks"]
      })
    );
  }
});

// src/steps/sql-file.step.ts
import { resolve as resolve7 } from "node:path";

// src/steps/sql-common.ts
var SHOWN_ROWS = 10, sqlFields = {
  params: array(unknown()).optional().describe("The values of `$1`, `$2`, \u2026. They allow one statement only."),
  database: name.optional().describe("A PostgreSQL service, a database, or `service/database`. Default: the app's.")
}, sqlStep = {
  result: object({
    value: unknown().optional().describe("The first column of the first row."),
    rows: array(record(string(), unknown())).optional().describe("Of the last statement that returns rows."),
    count: number().optional().describe("How many rows it returned or changed."),
    error: string().optional().describe("PostgreSQL's message, if it failed."),
    sqlstate: string().optional().describe("That error's code.")
  }),
  textual: ["sqlstate"],
  waivedBy: ["error", "sqlstate"],
  needs: ({ database }) => database ? { stack: !0 } : { database: "any" },
  fails: ({ error, sqlstate }) => error && (sqlstate ? `${error} (${sqlstate})` : error),
  shows({ rows = [] }, { system: { redactor } }) {
    let shown2 = rows.slice(0, SHOWN_ROWS), columns = Object.keys(shown2[0] ?? {});
    if (redactor.learn(shown2), rows.length * columns.length <= 1) return [];
    let cells = shown2.map((row) => columns.map((column) => redactor.clip(toText(row[column]), 60)));
    return [{ kind: "table", title: plural(rows.length, "row"), columns, rows: cells }];
  }
};
async function runSql(text, input6, { system, signal }) {
  let { runStatement } = await import("./statement-VQPPENTY.js");
  return runStatement(system.databases.get(input6.database), text, input6.params, signal);
}

// src/steps/sql-file.step.ts
var FOR_PSQL = /^\\(restrict|set|connect|c|copy|echo|\.)(\s|$)|^copy .* from stdin/im, sql_file_step_default = {
  ...sqlStep,
  verb: "sql-file",
  summary: "Runs a file of SQL as `sql` does. A dump or another psql script is run by psql, and returns no rows.",
  main: "path",
  input: strictObject({ path: name.describe("The file, relative to the suite."), ...sqlFields }),
  refers: { path: "file" },
  async run(input6, context) {
    let text = readText(resolve7(context.run.dir, input6.path), LIMITS.sqlFileBytes);
    if (!FOR_PSQL.test(text)) return runSql(text, input6, context);
    let { databases } = context.system;
    if (input6.params || !databases.get(input6.database).service)
      throw new InputError(
        "This file is a psql script, which takes no `params` and runs only on a database of the stack",
        {
          hint: "Remove its backslash commands, or dump with `--inserts`."
        }
      );
    let { runScript } = await import("./tools-FOMX6PDJ.js");
    return runScript(databases.own(input6.database), text, context.signal);
  }
};

// src/steps/sql.step.ts
var sql_step_default = {
  ...sqlStep,
  verb: "sql",
  summary: "Runs SQL over a side channel that write faults spare, and fails on an error.",
  main: "text",
  input: strictObject({ text: name.describe("One statement or several."), ...sqlFields }),
  embeds: { text: inSql },
  run: (input6, context) => runSql(input6.text, input6, context)
};

// src/steps/start.step.ts
var start_step_default = defineStart(
  "start",
  "Starts a service and waits for it. With `until: exit`, it fails on a non-zero exit."
);

// src/steps/startup-failure.step.ts
var input5 = strictObject({
  situation: _enum(SITUATIONS).describe("What is wrong as the service starts."),
  service: name.optional().describe("The service to start. Default: the app."),
  match: pattern.optional().describe("A regular expression that a line of its log must hold. Default: the usual drivers' wording."),
  deadline: duration.optional().describe("How long it may take to exit. Default: 30s plus twice its usual start."),
  env: textMap.optional().describe("Variables to change for this start."),
  database: faultFields.database
}), codes2 = {
  STARTUP_KEPT_RUNNING: "It had not exited by the deadline: it retries for ever, hangs, or serves without its database.",
  STARTUP_EXIT_ZERO: "It exited with code 0, which a supervisor takes for success.",
  STARTUP_NO_REASON: "It exited, and no line of its log says why."
}, startup_failure_step_default = defineCheck({
  verb: "startup-failure",
  summary: "Starts a service without its database, and requires it to exit with an error, in time, and say why.",
  icon: "power",
  main: "situation",
  input: input5,
  codes: codes2,
  extra: {
    "exit-code": number().optional().describe("The service's exit code, if it exited."),
    ms: number().describe("How long it ran.")
  },
  refers: { service: "service" },
  embeds: { match: inPattern },
  needs: ({ service, database }) => ({ stack: !0, app: !service, database: database ? void 0 : "own" }),
  restarts: () => 3,
  check: async (given, context) => (await import("./check-HL4IBS2L.js")).checkStartupFailure(given, context)
});

// src/steps/stop.step.ts
var stop_step_default = {
  ...lifecycleStep,
  verb: "stop",
  summary: "Stops a service with its own stop signal and grace period.",
  input: strictObject({ service: serviceField }),
  async run(input6, { system, signal }) {
    let service = serviceOf(system, input6.service), elapsed = stopwatch();
    return await service.stop(signal), { "exit-code": await service.exited(signal), ms: elapsed() };
  }
};

// src/evidence/format.ts
var idSchema = union([string(), int(), _null()]), MAX_DEPTH = 64;
function fits(value, depth) {
  if (typeof value != "object" || value === null) return !0;
  for (let key in value) if (depth === 0 || !fits(Reflect.get(value, key), depth - 1)) return !1;
  return !0;
}
var anyJson = unknown().refine((value) => fits(value, MAX_DEPTH), `is nested deeper than ${MAX_DEPTH} levels`), transitionSchema = object({
  tick: number().describe("When it happened, on a clock of your own such as a simulation step."),
  type: string().min(1).describe("What happened. Order rules name these."),
  id: idSchema.describe("What it happened to, such as a session."),
  state: anyJson.describe("Any JSON value.")
});
function isTransition(value) {
  let { tick, type, id: id2, state } = value ?? {};
  return Number.isFinite(tick) && typeof type == "string" && type !== "" && (typeof id2 == "string" || id2 === null || Number.isSafeInteger(id2)) && state !== void 0 && fits(state, MAX_DEPTH);
}
var traceSchema = object({
  transitions: array(transitionSchema).min(1).describe("In the order in which they happened."),
  outcome: anyJson.describe('Any JSON value, such as `{ "kind": "crashed", "reason": "terrain" }`.'),
  offeredActions: array(string()).describe("Compared as a set."),
  actionResult: anyJson.describe("What the chosen action did. Any JSON value."),
  finalSessionId: idSchema,
  finalRoute: string().nullable()
}), ENDING = ["outcome", "offeredActions", "actionResult", "finalSessionId", "finalRoute"], runEvidenceSchema = object({
  scenarioId: string().min(1),
  browser: string().nullable().describe("Null when the scenario names none."),
  buildSha: string().nullable().describe("The commit that was tested."),
  inputDigest: string().describe("The SHA-256 of the scenario's inputs, in hexadecimal."),
  repetition: int().min(0).describe("Tells the runs of one scenario and browser apart."),
  ...traceSchema.shape,
  violations: array(unknown()).optional().describe("The codes that this run earned. Never read by `verify`."),
  passed: boolean().optional().describe("Never read by `verify`.")
}), scenarioReportSchema = object({
  version: literal(1),
  reports: array(runEvidenceSchema)
}), CODES3 = {
  outcome: "INVALID_OUTCOME_MISMATCH",
  order: "INVALID_TRANSITION_ORDER",
  repeatable: "INVALID_SCENARIO_NOT_REPEATABLE",
  complete: "INVALID_SCENARIO_INCOMPLETE"
};
function flawOf({ issues: [issue] }) {
  if (!issue) return "it is not valid";
  let where = core_exports.toDotPath(issue.path) || "it";
  return issue.code === "custom" ? `${where} ${issue.message}` : issue.code === "too_small" && issue.origin !== "number" ? `${where} is empty` : issue.input === void 0 ? `${where} is missing` : issue.code === "invalid_type" ? `${where} is not of type ${issue.expected}` : issue.code === "too_small" ? `${where} is negative` : `${where} is not text, a safe integer or null`;
}

// src/steps/trace.step.ts
var UNSTATED = { outcome: null, offeredActions: [], actionResult: null, finalSessionId: null, finalRoute: null }, trace_step_default = {
  verb: "trace",
  summary: "Hands over what happened in this run, to be judged with the scenario's other runs.",
  main: "trace",
  input: strictObject({
    trace: unknown().describe(
      "A map of `transitions`, `outcome`, `offeredActions`, `actionResult`, `finalSessionId` and `finalRoute`."
    )
  }),
  result: object({ count: number().describe("How many transitions it has.") }),
  async run({ trace }, { scenario }) {
    let given = JSON.parse(toJson(trace)), whole = isMap(given) ? { ...UNSTATED, ...given } : given, { data, error } = traceSchema.safeParse(whole, { reportInput: !0 });
    if (error)
      throw new Failure(`the trace is not complete: ${flawOf(error)}`, {
        hint: "A trace is a map with a list of `transitions`, each with `tick`, `type`, `id` and `state`."
      });
    return scenario.handOver.trace = data, { count: data.transitions.length };
  }
};

// src/steps/verify.step.ts
import { dirname as dirname2, resolve as resolve10 } from "node:path";

// src/evidence/cases.ts
import { readFileSync, statSync as statSync2 } from "node:fs";
import { relative, resolve as resolve8, sep } from "node:path";

// src/support/validate.ts
var NOUNS = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a map",
  record: "a map"
}, wording = (issue) => {
  switch (issue.code) {
    case "invalid_type":
      return `must be ${NOUNS[issue.expected] ?? issue.expected}`;
    case "invalid_value": {
      let valid = issue.values.map(String), hint = suggest(String(issue.input), valid);
      return `cannot be ${toJson(issue.input)}
${hint.startsWith("Did") ? `${hint} Choose from: ${valid.join(", ")}.` : hint}`;
    }
    case "too_small":
      return issue.origin === "number" ? `must be at least ${issue.minimum}` : "must not be empty";
    case "too_big":
      return `must be at most ${issue.maximum}`;
    case "unrecognized_keys":
      return issue.inst instanceof ZodObject ? Object.keys(issue.inst.shape).join(" ") : "";
    default:
      return;
  }
};
function flatten(issues, base = []) {
  return issues.flatMap((issue) => {
    let path = [...base, ...issue.path];
    if (issue.code === "invalid_key") return flatten(issue.issues, path);
    if (issue.code !== "invalid_union" || issue.errors.length === 0) return [{ ...issue, path }];
    let branches = issue.errors.map((branch) => flatten(branch, path)), wrongType2 = (inner) => inner.code === "invalid_type" && inner.path.length === path.length, meant = branches.find((branch) => !branch.some(wrongType2));
    if (meant) return meant;
    let types2 = branches.flat().flatMap((inner) => inner.code === "invalid_type" ? inner.expected : []), message = `must be ${[...new Set(types2.map((type) => NOUNS[type] ?? type))].join(" or ")}`;
    return [{ code: "invalid_type", expected: types2.includes("string") ? "string" : "object", path, message }];
  });
}
function withValue(root, [key, ...rest], value) {
  return key === void 0 ? value : Array.isArray(root) ? root.with(Number(key), withValue(root[Number(key)], rest, value)) : isMap(root) ? { ...root, [key]: withValue(root[String(key)], rest, value) } : root;
}
function validate(schema, given, options = {}) {
  let { textOf, deferred, alsoKnown = [] } = options, value = given;
  for (; ; ) {
    let result = schema.safeParse(value, { error: wording });
    if (result.success) return { value, data: result.data };
    let issues = flatten(result.error.issues), untyped = issues.filter((issue2) => {
      let found = valueAt(value, issue2.path);
      return issue2.code === "invalid_type" && issue2.expected === "string" && (isNumeric(found) || typeof found == "boolean");
    });
    for (let { path } of untyped) value = withValue(value, path, textOf?.(path) ?? String(valueAt(value, path)));
    if (untyped.length) continue;
    let open = issues.filter(({ path }) => !deferred?.(valueAt(value, path))), issue = open.find(({ code }) => code === "unrecognized_keys") ?? open[0];
    if (!issue) return { value, data: void 0 };
    throw errorOf(issue, value, alsoKnown);
  }
}
function parseWith(schema, given, options) {
  return validate(schema, given, options).data;
}
function errorOf(issue, root, alsoKnown) {
  let { path } = issue;
  if (issue.code === "unrecognized_keys") {
    let [key2 = ""] = issue.keys, known = [...issue.message.split(" "), ...path.length ? [] : alsoKnown].filter(Boolean);
    return new InputError(`Unknown key "${key2}"`, { hint: suggest(key2, known), at: [...path, key2] });
  }
  let key = path.findLast((part) => typeof part == "string"), subject = key === void 0 ? "This" : typeof path.at(-1) == "number" ? `Each item of "${key}"` : `"${key}"`, found = valueAt(root, path), [sentence = "", hint] = issue.message.split(`
`);
  return found === void 0 && issue.code !== "custom" ? new InputError(`${subject} is missing`, { at: path }) : new InputError(`${subject} ${sentence}${found === null ? ", and is empty" : ""}`, { hint, at: path });
}
function locating(source, base, work) {
  try {
    return work();
  } catch (error) {
    throw locate(error, source, base);
  }
}
function locate(error, source, base) {
  return error instanceof InputError && (base.length || error.details.at) && (error.details.place ??= source.placeOf([...base, ...error.details.at ?? []])), error;
}

// src/evidence/digest.ts
import { createHash as createHash2 } from "node:crypto";
function canonicalJson(value) {
  return Array.isArray(value) ? `[${value.map(canonicalJson).join(",")}]` : isMap(value) ? `{${Object.keys(value).filter((key) => value[key] !== void 0).sort().map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`).join(",")}}` : toJson(value);
}
function sha256(data) {
  return createHash2("sha256").update(data).digest("hex");
}
function digestOf(inputs) {
  return sha256(canonicalJson(inputs));
}

// src/evidence/difference.ts
var tolerancesSchema = record(
  string().regex(
    /^(tick|id|finalSessionId|finalRoute|(state|outcome|actionResult)(\.[^.]+)*)$/,
    `is not part of a trace
Name tick, id, state, outcome, actionResult, finalSessionId, finalRoute or a path such as state.x.`
  ),
  union([number().min(0), _enum(["ignore", "renamed"])])
);
function scopeOf(tolerances2) {
  let branch = (tolerance) => ({
    tolerance,
    below: /* @__PURE__ */ new Map(),
    rest: { tolerance, below: /* @__PURE__ */ new Map() }
  }), root = branch(0);
  for (let [path, tolerance] of Object.entries(tolerances2).sort(([a], [b]) => a < b ? -1 : 1)) {
    let scope = root;
    for (let key of path.split(".")) {
      let next = scope.below.get(key) ?? branch(scope.tolerance);
      scope.below.set(key, next), scope = next;
    }
    Object.assign(scope, branch(tolerance));
  }
  return root;
}
var scopeAt = (scope, key) => scope.below.get(key) ?? scope.rest ?? scope, isObject = (value) => typeof value == "object" && value !== null && !Array.isArray(value);
function firstDifference(traces, tolerances2) {
  if (traces.length < 2) return;
  let root = scopeOf(tolerances2), names = traces.map(() => /* @__PURE__ */ new Map()), renamed = (value, run) => {
    let known = names[run];
    return !known || typeof value != "string" && typeof value != "number" ? value : (known.has(value) || known.set(value, known.size), known.get(value));
  }, within = (key, values, scope) => {
    let difference = compare(values, scope);
    return difference?.path.unshift(key), difference;
  }, compareKeys = (maps, keys, scope) => {
    for (let key of keys) {
      let values = maps.map((map) => Object.hasOwn(map, key) ? map[key] : void 0), difference = within(key, values, scopeAt(scope, key));
      if (difference) return difference;
    }
  }, compare = (values, scope) => {
    let { tolerance } = scope, [first2] = values;
    if (tolerance === "ignore" && scope.below.size === 0 || tolerance !== "renamed" && values.every((value) => value === first2)) return;
    if (values.every(isObject)) {
      let keys2 = /* @__PURE__ */ new Set();
      for (let map of values) for (let key in map) keys2.add(key);
      return compareKeys(values, [...keys2].sort(), scope);
    }
    if (Array.isArray(first2) && values.every((list2) => Array.isArray(list2) && list2.length === first2.length)) {
      for (let at = 0; at < first2.length; at++) {
        let items = values.map((list2) => list2[at]), difference = within(at, items, scope);
        if (difference) return difference;
      }
      return;
    }
    if (tolerance === "ignore" && !values.some((value) => typeof value == "object" && value)) return;
    let keys = tolerance === "renamed" ? values.map(renamed) : values;
    if (!keys.every((key) => key === keys[0])) {
      if (typeof tolerance == "number" && keys.every((key) => typeof key == "number")) {
        let [low, high] = [keys.reduce((a, b) => Math.min(a, b)), keys.reduce((a, b) => Math.max(a, b))];
        return isClose(low, high, tolerance) ? void 0 : { path: [], values, tolerance, groups: splitNumbers(keys, tolerance) };
      }
      return { path: [], values, tolerance, groups: splitBy(keys.map(shapeOf)) };
    }
  };
  for (let index = 0; ; index++) {
    let column = traces.map(({ transitions }) => transitions[index]);
    if (column.every((transition) => !transition)) break;
    if (!column.every((transition) => transition !== void 0)) {
      let values = column.map((transition) => transition?.type);
      return { index, path: [], values, tolerance: 0, groups: splitBy(values) };
    }
    if (column.every((transition, run) => run === 0 || plainlyAlike(column[0], transition, root))) continue;
    let difference = compareKeys(column, ["type", "tick", "id", "state"], root);
    if (difference) return { ...difference, index };
  }
  let endings = traces.map((trace) => ({ ...trace, offeredActions: asSet(trace.offeredActions) }));
  return compareKeys(endings, ENDING, root);
}
function plainlyAlike(a, b, scope) {
  let { tolerance } = scope;
  if (tolerance === "renamed") return !1;
  if (tolerance === "ignore" && scope.below.size === 0) return !0;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => plainlyAlike(item, b[at], scope));
  if (isObject(a) && isObject(b)) {
    let keys = 0;
    for (let key in a) {
      if (!Object.hasOwn(b, key) || !plainlyAlike(a[key], b[key], scopeAt(scope, key))) return !1;
      keys++;
    }
    for (let _ in b) keys--;
    return keys === 0;
  }
  return a === b ? !0 : typeof a == "number" && typeof b == "number" && tolerance !== "ignore" && Math.abs(a - b) < tolerance / 2;
}
function asSet(actions) {
  return [...new Set(actions)].sort();
}
function isClose(low, high, tolerance) {
  let rounding = tolerance > 0 ? Number.EPSILON * Math.max(Math.abs(low), Math.abs(high)) : 0;
  return high - low <= tolerance + rounding && Number.isFinite(rounding);
}
function shapeOf(value) {
  return Array.isArray(value) ? `list of ${value.length}` : isObject(value) ? "map" : value === void 0 || typeof value == "number" ? String(value) : canonicalJson(value);
}
var largestFirst = (groups) => groups.sort((a, b) => b.length - a.length);
function splitBy(keys) {
  return largestFirst([...groupBy(keys.keys(), (run) => keys[run]).values()]);
}
function splitNumbers(numbers, tolerance) {
  let sorted = Float64Array.from(numbers).sort(), best = { low: 0, high: 0, size: 0 }, start = 0;
  for (let [end, high] of sorted.entries()) {
    for (; start < end && !isClose(sorted[start] ?? high, high, tolerance); ) start++;
    end - start + 1 > best.size && (best = { low: sorted[start] ?? high, high, size: end - start + 1 });
  }
  return splitBy(numbers.map((number2) => number2 >= best.low && number2 <= best.high ? "most" : number2));
}

// src/evidence/show.ts
var LISTED = 6;
function shown(value, width = 200) {
  let text = value === void 0 ? "nothing" : canonicalJson(value);
  return text.length <= width ? text : `${/^(?:"(?:[^"\\]|\\.)*"|[^"])*/.exec(text.slice(0, width - 1))?.[0]}\u2026`;
}
function firstFew(items, limit = LISTED) {
  return items.length > limit ? [...items.slice(0, limit), `and ${items.length - limit} more`] : [...items];
}
function nameRuns(runs) {
  return [...groupBy(runs, ({ browser }) => browser)].map(([browser, own]) => {
    let numbers = [...new Set(own.map(({ repetition }) => repetition))], ranges = [...groupBy(numbers.entries(), ([index, number2]) => number2 - index).values()].map((stretch) => [.../* @__PURE__ */ new Set([stretch[0]?.[1], stretch.at(-1)?.[1]])].join("-"));
    return `${browser ?? "run"} ${firstFew(ranges.map((range) => `#${range}`)).join(", ")}`;
  }).join("; ");
}
function excerpt2(title, transitions, index, cause) {
  let indexes = [.../* @__PURE__ */ new Set([cause ?? index, index - 2, index - 1, index, index + 1])].filter((at) => transitions[at]).sort((a, b) => a - b);
  return {
    kind: "table",
    title,
    columns: ["#", "tick", "type", "id", "state"],
    rows: indexes.map((at) => {
      let { tick, type, id: id2, state } = transitions[at];
      return [String(at + 1), String(tick), type, String(id2), shown(state, 60)];
    }),
    flagged: indexes.includes(index) ? [indexes.indexOf(index)] : []
  };
}

// src/evidence/outcome.ts
var expectedSchema = strictObject({
  outcome: unknown(),
  offeredActions: array(string()),
  actionResult: unknown(),
  finalSessionId: unknown(),
  finalRoute: unknown()
}).partial(), HOW = { show: (value) => shown(value) };
function mismatchesOf(expected, trace) {
  return ENDING.flatMap((field) => {
    if (expected[field] === void 0) return [];
    let mismatch = field === "offeredActions" ? match({ $eq: asSet(expected[field]) }, asSet(trace[field]), HOW) : match(expected[field], trace[field], HOW);
    if (!mismatch) return [];
    let path = mismatch.path.filter((key) => !String(key).startsWith("$"));
    return `${core_exports.toDotPath([field, ...path])}: ${mismatch.message}`;
  });
}

// src/evidence/cases.ts
var caseSchema = looseObject({
  scenarioId: name,
  covers: oneOrMany.optional(),
  expectedOutcome: unknown().optional(),
  expectedTerminalState: expectedSchema.omit({ outcome: !0 }).optional()
});
function checkExpected(expected, at) {
  try {
    Object.keys(expected).length > 0 && checkExpectation(expected, ENDING);
  } catch (error) {
    throw error instanceof InputError && (error.details.at = at), error;
  }
}
function readCases(file, judged) {
  let source = parseYaml(readText(file, LIMITS.suiteBytes), shownPath(file)), base = isMap(source.value) ? ["scenarios"] : [], list2 = isMap(source.value) ? source.value.scenarios : source.value, refuse = (message, at, hint) => new InputError(message, { hint, place: source.placeOf(at) });
  if (!Array.isArray(list2) || list2.length === 0)
    throw refuse(`${shownPath(file)} holds no cases`, base, 'It must be a list, or have one under "scenarios".');
  let misplaced = ["order", "tolerances"].find((key) => isMap(source.value) && key in source.value);
  if (misplaced) throw refuse(`"${misplaced}" is not read here`, [misplaced], 'Give it beside "cases".');
  let ids = /* @__PURE__ */ new Set();
  return list2.map((values, index) => {
    let path = [...base, index];
    return locating(source, path, () => {
      let parsed = parseWith(caseSchema, values, { textOf: (at) => source.textOf([...path, ...at]) }), { scenarioId: id2, covers = [] } = parsed;
      if (ids.has(id2)) throw new InputError(`Another case has the id "${id2}"`, { at: ["scenarioId"] });
      ids.add(id2);
      let missing = judged && ["expectedOutcome", "expectedTerminalState"].find((key) => !(key in values));
      if (missing) throw new InputError(`The case "${id2}" has no "${missing}"`, { at: ["scenarioId"] });
      let { expectedOutcome: outcome, expectedTerminalState: _, ...inputs } = values, expected = { ...outcome !== void 0 && { outcome }, ...parsed.expectedTerminalState };
      checkExpected(expected, ["scenarioId"]);
      let title = typeof values.name == "string" ? values.name : void 0;
      return { id: id2, name: title, covers, values, inputs, expected, place: source.placeOf([...path, "scenarioId"]) };
    });
  });
}
function filesNamed(pattern2, cwd, below2 = "**") {
  let path = resolve8(cwd, pattern2), stats = statSync2(path, { throwIfNoEntry: !1 });
  return stats && !stats.isDirectory() ? [path] : globSync(stats ? below2 : pattern2, { cwd: stats ? path : cwd, absolute: !0, dot: !0 });
}
function hashFiles(patterns, dir) {
  let files2 = patterns.flatMap((pattern2, index) => {
    let found = filesNamed(pattern2, dir);
    if (found.length === 0) throw new InputError(`No file matches "${pattern2}"`, { at: ["files", index] });
    return found;
  });
  return Object.fromEntries(
    files2.map((file) => [relative(dir, file).replaceAll(sep, "/"), sha256(readFileSync(file))])
  );
}

// src/evidence/read.ts
var MAX_FILE_BYTES = 500 * 1024 * 1024;
function findReports(patterns, cwd) {
  return [...new Set(patterns.flatMap((pattern2) => filesNamed(pattern2, cwd, "**/*.json")))].sort();
}
function readReports(files2) {
  let unreadable = files2.length > 0 ? [] : ["no report file was found"];
  return { reports: files2.flatMap((file) => {
    try {
      return reportsIn(file);
    } catch (error) {
      if (error instanceof InputError) unreadable.push(error.message);
      else if (error instanceof SyntaxError) unreadable.push(`${shownPath(file)} is cut short or is not JSON`);
      else throw error;
      return [];
    }
  }), unreadable };
}
function reportsIn(file) {
  let content = JSON.parse(readText(file, MAX_FILE_BYTES));
  if (isMap(content) && content.version === 1 && Array.isArray(content.reports)) return content.reports;
  if (isMap(content) && Array.isArray(content.suites) && Array.isArray(content.scenarios)) return [];
  let why = isMap(content) && typeof content.version == "number" && content.version > 1 && "reports" in content ? "needs a later release of acceptance" : 'is not of the form { "version": 1, "reports": [\u2026] }';
  throw new InputError(`${shownPath(file)} ${why}`);
}

// src/evidence/terms.ts
import { resolve as resolve9 } from "node:path";

// src/evidence/order.ts
var types = union([string().min(1), array(string().min(1)).min(1)]), ruleSchema = oneShapeOf([
  object({
    never: types.describe("The transitions that must not happen."),
    after: types.optional().describe("From this transition on. Without it, they must not happen at all."),
    until: types.optional().describe("The transition that allows them again.")
  }),
  object({
    each: types.describe("The transitions that need an earlier one."),
    needs: types.describe("The earlier transition. Any one of a list will do."),
    since: types.optional().describe("The transition after which it is needed afresh.")
  }),
  object({
    same: string().regex(/^(id|state(\.[^.]+)*)$/, "must be id, or a path such as state.sessionId").describe("What must not change: `id`, or a path such as `state.sessionId`."),
    except: types.optional().describe("The transitions across which it may change."),
    among: types.optional().describe("Look only at these transitions.")
  })
]), list = (names) => [names ?? []].flat(), either = (names) => list(names).map((name2) => `"${name2}"`).join(" or ");
function firstBreach(rules, transitions) {
  return rules.flatMap((rule) => breachOf(rule, transitions) ?? []).sort((a, b) => a.index - b.index)[0];
}
function breachOf(rule, transitions) {
  let check2 = "never" in rule ? never(rule) : "each" in rule ? needs(rule) : same(rule), index = 0;
  for (let transition of transitions) {
    let breach = check2(transition, index++);
    if (breach) return breach;
  }
}
function never(rule) {
  let [banned, after, until] = [list(rule.never), list(rule.after), list(rule.until)], active = after.length === 0, cause;
  return ({ type }, index) => {
    if (until.includes(type) && (active = !1), active && banned.includes(type))
      return { index, cause: cause?.index, message: `"${type}" ${cause ? `follows "${cause.type}"` : "happens"}` };
    !active && after.includes(type) && ([active, cause] = [!0, { index, type }]);
  };
}
function needs(rule) {
  let [each, needed, since] = [list(rule.each), list(rule.needs), list(rule.since)], met = !1, cause;
  return ({ type }, index) => {
    if (!met && each.includes(type)) {
      let afresh = rule.since && cause !== void 0 ? ` since the last ${either(rule.since)}` : "";
      return { index, cause, message: `"${type}" has no earlier ${either(rule.needs)}${afresh}` };
    }
    since.includes(type) && ([met, cause] = [!1, index]), needed.includes(type) && (met = !0);
  };
}
function watcher(rule) {
  let [path, among] = [rule.same.split("."), list(rule.among)];
  return (transition) => among.length > 0 && !among.includes(transition.type) ? void 0 : valueAt(transition, path);
}
function same(rule) {
  let [watched, except] = [watcher(rule), list(rule.except)], last, cause = 0, allowed = !1;
  return (transition, index) => {
    let value = watched(transition), excepted = except.includes(transition.type);
    if (value === void 0) {
      allowed ||= excepted;
      return;
    }
    let changed = last !== void 0 && value !== last && canonicalJson(value) !== canonicalJson(last);
    if (changed && !allowed && !excepted) {
      let message = `${rule.same} changes from ${shown(last)} to ${shown(value)} at "${transition.type}"`;
      return { index, cause, message };
    }
    allowed = excepted && (allowed || !changed), last = value, cause = index;
  };
}
function idleReason(rule, traces) {
  let anywhere = (test) => traces.some((trace) => trace.some(test)), absent = (names) => names.find((name2) => !anywhere(({ type }) => type === name2));
  if ("same" in rule) {
    let watched = watcher(rule);
    if (!anywhere((transition) => watched(transition) !== void 0)) return `no transition has ${rule.same}`;
  }
  let triggers = "same" in rule ? [rule.among] : "each" in rule ? [rule.each, rule.since] : [rule.after], unseen = absent(triggers.flatMap(list));
  if (unseen) return `no trace has a "${unseen}" transition`;
  let banned = "never" in rule && rule.after && absent(list(rule.never));
  return banned ? `no trace has a "${banned}" transition (to forbid it altogether, leave out \`after\`)` : void 0;
}

// src/evidence/terms.ts
var termsSchema = object({
  id: name.optional().describe("Unique in the suite, and what `--only` takes. With `cases`, a prefix for their ids."),
  cases: name.optional().describe("A file such as `scenarios.json`. Each case in it is a scenario, and `${{ case }}` gives it."),
  matrix: record(string(), array(unknown()).min(1)).optional().describe("Runs it for every combination of these values, which `${{ matrix.NAME }}` gives."),
  repeat: int().min(1).max(LIMITS.runsPerScenario).optional().describe("Runs each combination this many times."),
  expected: expectedSchema.optional().describe("How its trace must end, where a case does not say."),
  order: array(ruleSchema).optional().describe("Rules for the order of the transitions in a trace."),
  tolerances: tolerancesSchema.optional().describe("How far traces may differ, by path. Default: not at all."),
  files: oneOrMany.optional().describe("Files, folders or globs that the input digest covers.")
});
function stepsWith(verb, steps2 = []) {
  return steps2.flatMap((step, index) => isMap(step) && verb in step ? index : []);
}
function combinations({ matrix = {}, repeat = 1 }) {
  if (Object.values(matrix).reduce((runs, { length }) => runs * length, repeat) > LIMITS.runsPerScenario) {
    let message = `This makes more than the limit of ${plural(LIMITS.runsPerScenario, "run")}`;
    throw new InputError(message, { at: ["matrix"] });
  }
  for (let [key, options] of Object.entries(matrix))
    if (new Set(options.map(canonicalJson)).size !== options.length)
      throw new InputError(`"${key}" lists a value twice`, {
        hint: 'To run it again, use "repeat".',
        at: ["matrix", key]
      });
  return Object.entries(matrix).reduce(
    (cells, [key, options]) => cells.flatMap((cell) => options.map((option) => ({ ...cell, [key]: option }))),
    [{}]
  );
}
function instancesOf(terms2, dir) {
  let { steps: steps2, expected, repeat = 1, order: order2 = [], tolerances: tolerances2 = {} } = terms2, traced = !steps2 || stepsWith("trace", steps2).length > 0, idle = !traced && ["expected", "order", "tolerances", "files"].find((key) => terms2[key]);
  if (idle) throw new InputError(`"${idle}" is about a trace, and this scenario has no "trace" step`, { at: [idle] });
  if (!terms2.id && !terms2.cases) throw new InputError('"id" is missing', { at: ["id"] });
  checkExpected(expected ?? {}, ["expected"]);
  let matrices = combinations(terms2), usual = stepsWith("browser", steps2).length > 0 ? "chromium" : null, browserOf = (browser) => browser === void 0 ? usual : toText(browser), browsers = (terms2.matrix?.browser ?? [void 0]).map(browserOf), files2 = hashFiles(terms2.files ?? [], dir), reads = [...terms2.cases ? [terms2.cases] : [], ...Object.keys(files2)].map((file) => resolve9(dir, file));
  return (terms2.cases ? casesOf(resolve9(dir, terms2.cases), traced && !expected) : [void 0]).map((own) => {
    let id2 = [terms2.id, own?.id].filter(Boolean).join("/"), contracts = /* @__PURE__ */ new Map(), cells = matrices.map((matrix) => {
      if (!traced) return { matrix };
      let { browser, ...rest } = matrix, named = Object.entries(rest).map(([key, value]) => `${key}=${toText(value)}`), scenario = own?.inputs ?? { scenarioId: id2 }, inputDigest = digestOf({ scenario, files: files2, steps: steps2, matrix: named.length > 0 ? rest : void 0 }), contract = contracts.get(inputDigest) ?? {
        scenarioId: id2,
        title: named.length > 0 ? `${id2} (${named.join(", ")})` : id2,
        expected: { ...expected, ...own?.expected },
        inputDigest,
        browsers,
        repeat,
        order: order2,
        tolerances: tolerances2
      };
      return contracts.set(inputDigest, contract), { matrix, judged: { contract, browser: browserOf(browser) } };
    });
    return { id: id2, case: own, cells, reads };
  });
}
function casesOf(file, judged) {
  try {
    return readCases(file, judged);
  } catch (error) {
    throw error instanceof InputError && !error.details.place && (error.details.at = ["cases"]), error;
  }
}
function contractsOf(instances) {
  return [...new Set(instances.flatMap(({ cells }) => cells.flatMap(({ judged }) => judged?.contract ?? [])))];
}
var entrySchema = termsSchema.extend({ steps: array(unknown()) });
function contractsInSuite(source, dir) {
  return (isMap(source.value) && Array.isArray(source.value.scenarios) ? source.value.scenarios : []).flatMap((entry, index) => {
    if (!isMap(entry) || !Array.isArray(entry.steps) || stepsWith("trace", entry.steps).length === 0) return [];
    let path = ["scenarios", index];
    return locating(source, path, () => {
      let terms2 = parseWith(entrySchema, entry, { textOf: (at) => source.textOf([...path, ...at]) });
      return contractsOf(instancesOf(terms2, dir));
    });
  });
}

// src/evidence/judge.ts
var ROWS = 12;
function judge(contract, runs, notes = []) {
  let wrong = [wrongOutcome(contract, runs), wrongOrder(contract, runs)].filter((found) => found !== void 0), blamed = new Set(wrong.flatMap((violation2) => violation2.runs)), sound = runs.filter((run) => !blamed.has(run));
  return [...wrong, notRepeatable(contract, sound), incomplete(contract, runs, notes)].filter(
    (found) => found !== void 0
  );
}
function violation({ title }, code, message, runs, evidence) {
  return { finding: { code, message: `${title}: ${message}`, evidence }, runs };
}
function problemTable(problems) {
  if (problems.size < 2) return [];
  let rows = [...problems].slice(0, ROWS).map(([problem, own]) => [problem, nameRuns(own.map(({ run }) => run))]);
  return [{ kind: "table", title: plural(problems.size, "problem"), columns: ["problem", "runs"], rows }];
}
function wrongOutcome(contract, runs) {
  let found = runs.flatMap((run) => mismatchesOf(contract.expected, run).map((message2) => ({ run, message: message2 }))), problems = groupBy(found, ({ message: message2 }) => message2), [first2] = problems;
  if (!first2) return;
  let message = `${first2[0]} (${nameRuns(first2[1].map(({ run }) => run))})`;
  return violation(contract, CODES3.outcome, message, [...new Set(found.map(({ run }) => run))], problemTable(problems));
}
function wrongOrder(contract, runs) {
  let found = runs.flatMap((run) => {
    let breach = firstBreach(contract.order, run.transitions);
    return breach ? { ...breach, run, message: `at transition ${breach.index + 1}, ${breach.message}` } : [];
  }), [first2] = found;
  if (!first2) return;
  let problems = groupBy(found, ({ message }) => message), alike = problems.get(first2.message) ?? [];
  return violation(
    contract,
    CODES3.order,
    `${first2.message} (${nameRuns(alike.map(({ run }) => run))})`,
    found.map(({ run }) => run),
    [excerpt2(nameRuns([first2.run]), first2.run.transitions, first2.index, first2.cause), ...problemTable(problems)]
  );
}
function notRepeatable(contract, runs) {
  let difference = firstDifference(runs, contract.tolerances);
  if (!difference) return;
  let { index, path, values, tolerance, groups } = difference, runsOf = (indexes) => indexes.toSorted((a, b) => a - b).flatMap((at) => runs[at] ?? []), hasUsual = (groups[0]?.length ?? 0) > (groups[1]?.length ?? 0), odd = runsOf(groups.slice(hasUsual ? 1 : 0).flat()), field = core_exports.toDotPath(path), where = index === void 0 ? `in ${field}` : `at transition ${index + 1}${field && `, in ${field}`}`, beyond = typeof tolerance == "number" && tolerance > 0 ? ` by more than ${tolerance}` : "", who = hasUsual ? `the odd ${odd.length === 1 ? "one is" : "ones are"} ${nameRuns(odd)}` : "no result is the usual one", rows = groups.slice(0, ROWS).map((group) => {
    let value = values[group[0] ?? 0];
    return [field || value !== void 0 ? shown(value) : "(the trace has ended)", nameRuns(runsOf(group))];
  }), flagged = [...rows.keys()].slice(hasUsual ? 1 : 0), evidence = [
    { kind: "table", title: "first difference", columns: [field || "type", "runs"], rows, flagged }
  ];
  return index !== void 0 && odd[0] && evidence.push(excerpt2(nameRuns([odd[0]]), odd[0].transitions, index)), violation(contract, CODES3.repeatable, `runs differ${beyond} ${where}; ${who}`, odd, evidence);
}
function repetitionsIn(runs, browser) {
  return new Set(runs.filter((run) => run.browser === browser).map(({ repetition }) => repetition)).size;
}
function incomplete(contract, runs, notes) {
  let gaps = contract.browsers.flatMap((browser) => {
    let count = repetitionsIn(runs, browser);
    return count < contract.repeat ? `${browser ?? "it"} has ${count} of ${plural(contract.repeat, "report")}` : [];
  });
  if (gaps.length === 0) return;
  let evidence = notes.length > 0 ? [{ kind: "text", title: "not counted", lines: firstFew(notes, ROWS) }] : [];
  return violation(contract, CODES3.complete, gaps.join(", "), [], evidence);
}
function idleRules(rules, runs) {
  let traces = runs.map(({ transitions }) => transitions);
  return rules.flatMap((rule) => {
    let reason = idleReason(rule, traces);
    if (!reason) return [];
    let types2 = /* @__PURE__ */ new Set();
    for (let trace of traces) for (let { type } of trace) types2.add(type);
    return {
      code: CODES3.complete,
      message: `the order rule ${JSON.stringify(rule)} was never exercised: ${reason}`,
      evidence: [{ kind: "text", title: "types in the traces", lines: [firstFew([...types2].sort(), 40).join(", ")] }],
      inconclusive: !0
    };
  });
}

// src/evidence/verify.ts
var claimless = runEvidenceSchema.omit({ passed: !0, violations: !0 }), quick = claimless.extend({
  transitions: custom((all) => Array.isArray(all) && all.length > 0 && all.every(isTransition))
}), MOST_ROWS = 200;
function verify(contracts, buildSha, submitted) {
  let byId = groupBy(contracts, ({ scenarioId }) => scenarioId), counted = new Map(contracts.map((contract) => [contract, []])), uncounted = [], file = (report) => {
    let error = quick.safeParse(report).error && claimless.safeParse(report, { reportInput: !0 }).error;
    if (error) return `not complete: ${flawOf(error)}`;
    let run = report;
    if (run.buildSha !== buildSha) return `of build ${run.buildSha}, not ${buildSha}`;
    let candidates = byId.get(run.scenarioId);
    if (!candidates) return "of a scenario that the contract does not have";
    let contract = candidates.find(({ inputDigest }) => inputDigest === run.inputDigest);
    if (!contract) return `of other inputs: digest ${run.inputDigest}, not ${candidates[0]?.inputDigest}`;
    if (!contract.browsers.includes(run.browser))
      return `of browser ${run.browser}, which the contract does not ask for`;
    counted.get(contract)?.push(run);
  };
  for (let report of submitted.reports) {
    let reason = file(report);
    reason && uncounted.push({ scenarioId: isMap(report) ? report.scenarioId : void 0, reason });
  }
  let unreadable = submitted.unreadable.toSorted(), uncountedById = groupBy(uncounted, ({ scenarioId }) => typeof scenarioId == "string" ? scenarioId : ""), general = [...unreadable, ...tally(uncountedById.get("") ?? [])], findings = [], scenarios = [...counted].map(([contract, all]) => {
    let runs = distinct(all), { scenarioId } = contract, twins = all.length - new Set(all.map(keyOf2)).size, repeated = Array(twins).fill({ scenarioId, reason: "with a repetition that another has" });
    for (let twin of repeated) uncounted.push(twin);
    let notes = [...tally([...uncountedById.get(scenarioId) ?? [], ...repeated]), ...general], own = judge(contract, runs, notes).map(({ finding }) => finding);
    return findings.push(...own), { contract, runs, codes: own.map(({ code }) => code) };
  });
  for (let [rules, sharing] of groupBy(scenarios, ({ contract }) => contract.order))
    sharing.some(({ codes: codes3 }) => codes3.length > 0) || findings.push(
      ...idleRules(
        rules,
        sharing.flatMap(({ runs }) => runs)
      )
    );
  return { findings, scenarios, notes: [...unreadable, ...tally(uncounted)] };
}
function describeVerdict({ scenarios, notes }) {
  let counted = 0, failed = scenarios.filter(({ codes: codes3 }) => codes3.length > 0), rows = [...failed, ...scenarios.filter(({ codes: codes3 }) => codes3.length === 0)].map(({ contract, runs, codes: codes3 }) => {
    let counts = contract.browsers.map((browser) => {
      let count = repetitionsIn(runs, browser);
      return counted += count, `${browser ?? "runs"} ${count}/${contract.repeat}`;
    });
    return [contract.title, counts.join(", "), codes3.join(", ") || "ok"];
  }), evidence = [
    {
      kind: "table",
      title: `${plural(counted, "report")} of ${plural(scenarios.length, "scenario")}`,
      columns: ["scenario", "reports", "verdict"],
      rows: rows.slice(0, MOST_ROWS),
      flagged: [...failed.slice(0, MOST_ROWS).keys()]
    }
  ];
  return notes.length > 0 && evidence.push({ kind: "text", title: "not counted", lines: firstFew(notes, 20) }), { evidence, counted };
}
function tally(uncounted) {
  return [...groupBy(uncounted, ({ reason }) => reason)].map(([reason, { length }]) => `${plural(length, "report")} ${reason}`).sort();
}
var keyOf2 = ({ browser, repetition }) => `${browser}\0${String(repetition).padStart(16, "0")}`;
function sortedValues(map) {
  return [...map].sort(([a], [b]) => a < b ? -1 : 1).map(([, value]) => value);
}
function distinct(runs) {
  let content = (run) => digestOf(traceSchema.parse(run));
  return sortedValues(groupBy(runs, keyOf2)).flatMap(
    (twins) => twins.length === 1 ? twins : sortedValues(new Map(twins.map((run) => [content(run), run])))
  );
}

// src/steps/verify.step.ts
var { order, tolerances, files } = termsSchema.shape, verifyInput = strictObject({
  reports: oneOrMany.describe("Report files, folders of them or globs, from any number of jobs."),
  suite: name.optional().describe("The suite that wrote them. Default: `acceptance.yml`, unless `cases` is given."),
  cases: name.optional().describe("For reports of your own tests: the `scenarios.json` that says how each ends."),
  browsers: oneOrMany.optional().describe("With `cases`: the browsers that must report. Default: all three."),
  repeat: termsSchema.shape.repeat.describe("Reports needed per scenario and browser. Default: the suite's, or 5."),
  order,
  tolerances,
  files,
  sha: name.optional().describe("The build that the reports must be of. Default: the checked-out commit.")
}).superRefine((given, context) => {
  let refuse = (key, message) => context.addIssue({ code: "custom", path: [key], message });
  given.browsers?.length === 0 && refuse("browsers", "must not be empty"), given.cases && given.suite && refuse("suite", 'does not go with "cases"');
  for (let key of ["browsers", "order", "tolerances", "files"])
    given[key] && !given.cases && refuse(key, `needs "cases"
A suite states it for itself.`);
});
function contractsFor(given, dir) {
  let { suite = "acceptance.yml", browsers = BROWSERS, repeat } = given;
  if (given.cases) {
    let matrix = { browser: [...new Set(browsers)] };
    return contractsOf(instancesOf({ ...given, matrix, repeat: repeat ?? 5 }, dir));
  }
  let file = resolve10(dir, suite), contracts = contractsInSuite(parseYaml(readText(file, LIMITS.suiteBytes), shownPath(file)), dirname2(file));
  if (contracts.length > 0) return contracts.map((contract) => ({ ...contract, repeat: repeat ?? contract.repeat }));
  throw new InputError(`No scenario in ${shownPath(file)} has a "trace" step`, {
    hint: 'For reports that your own tests wrote, give "cases".'
  });
}
function verifyReports(given, dir, commit) {
  let contracts = contractsFor(given, dir), sha = given.sha ?? commit;
  if (!sha) throw new InputError("There is no commit to judge outside a repository", { hint: "Name one with `sha`." });
  let verdict = verify(contracts, sha, readReports(findReports(given.reports, dir)));
  return { findings: verdict.findings, ...describeVerdict(verdict) };
}
var verify_step_default = defineCheck({
  verb: "verify",
  summary: "Judges scenario reports: right outcome, right order, the same every time, and none missing.",
  icon: "repeat",
  main: "reports",
  input: verifyInput,
  refers: { suite: "file", cases: "file" },
  codes: {
    [CODES3.outcome]: "The outcome, offered actions, action result, final session or route differs from the contract.",
    [CODES3.order]: "An order rule is broken.",
    [CODES3.repeatable]: "Runs differ beyond the tolerances, within a browser or across browsers.",
    [CODES3.complete]: "A scenario and browser lacks its count of distinct, complete reports of this build and digest."
  },
  extra: { counted: number().describe("How many reports counted.") },
  check: async (given, { run }) => verifyReports(given, run.dir, run.sha)
});

// src/steps/wait.step.ts
var wait_step_default = {
  verb: "wait",
  summary: "Waits for a background step and gives its result. On a write fault, it returns once a write is caught.",
  main: "step",
  input: strictObject({
    step: name.describe("The id of a background step, or of a `hold-write` or `fail-write` fault.")
  }),
  result: looseObject({}),
  refers: { step: "step" },
  async run({ step }, { scenario, faults, signal }) {
    let result = await untilAborted(scenario.steps.get(step)?.done ?? Promise.resolve({}), signal), fault = faults.faults.findLast(({ id: id2 }) => id2 === step), unfired;
    return fault && await faults.fired(fault, signal, (why) => unfired = why).catch((error) => {
      throw error instanceof Failure && unfired ? new Failure(unfiredMessage({ ...fault, unfired })) : error;
    }), isMap(result) ? result : {};
  }
};

// src/steps/registry.ts
var STEPS = [
  atomicity_step_default,
  browser_step_default,
  bruno_step_default,
  fault_step_default,
  heal_step_default,
  http_step_default,
  jwt_rotation_step_default,
  logs_step_default,
  migrator_step_default,
  mint_step_default,
  openapi_drift_step_default,
  race_step_default,
  recovery_step_default,
  restart_step_default,
  run_step_default,
  schemathesis_step_default,
  sql_file_step_default,
  sql_step_default,
  start_step_default,
  startup_failure_step_default,
  stop_step_default,
  trace_step_default,
  verify_step_default,
  wait_step_default
];

// src/stack/settings.ts
var readyPath = string().regex(/^(\/\S*|exit|started)$/, 'is neither a path that starts with "/" nor "exit" or "started"'), stackSettings = strictObject({
  compose: oneOrMany.optional().describe("The compose file, or a list of them. Default: what Compose would pick."),
  app: name.optional().describe("The default service of every step. Inferred when only one fits."),
  ready: union([readyPath, record(string(), readyPath)]).optional().describe(
    "The path that answers 2xx once the app is ready, or a map of service to path. `exit` marks a job, and `started` a service that is none."
  ),
  ports: record(string(), int().min(1).max(65535)).optional().describe("The container port behind a service's URL. Default: the first one that it publishes or exposes."),
  env: textMap.optional().describe("Variables for Compose's interpolation."),
  profiles: oneOrMany.optional().describe("Compose profiles to enable."),
  share: oneOrMany.optional().describe("Bind mounts that the run may really write to, such as a coverage folder."),
  outside: oneOrMany.optional().describe("Hosts of databases outside the stack that its services may really use."),
  timeout: duration.prefault("2m").describe("How long a service may take to get ready.")
}), databaseSettings = strictObject({
  service: name.optional().describe("The PostgreSQL service. Inferred when only one fits."),
  user: name.optional().describe("A superuser. Default: read from the service's variables."),
  password: string().optional().describe("Default: read from the service's variables."),
  name: name.optional().describe("The app's database. Default: read from the service's variables."),
  url: string().regex(/^postgres(ql)?:\/\//, "does not start with postgres://").optional().describe("A database that the run does not start. It is never reset, and faults and checks refuse it.")
});

// src/suite/schema.ts
var steps = array(unknown()), commonStepKeys = strictObject({
  id: string().regex(/^[\p{L}\p{N}_-]+$/u, 'may hold only letters, digits, "-" and "_"').optional().describe("Names the step for look-ups, `wait`, `heal` and `since`."),
  name: string().optional().describe("Its title in reports."),
  expect: anyMap.optional().describe("What its result must be."),
  within: duration.optional().describe("Repeats the step until it passes, for this long."),
  timeout: duration.optional().describe("How long it may take."),
  background: boolean().optional().describe("Goes on to the next step at once. `wait` gives its result.")
}), { id, ...terms } = termsSchema.shape, scenarioSchema = strictObject({
  id,
  name: string().optional().describe("What the scenario shows."),
  covers: oneOrMany.default([]).describe("Requirement ids, shown as a traceability table."),
  timeout: duration.optional().describe("How long one run of it may take, without the reset."),
  ...terms,
  quorum: int().min(1).optional().describe("How many of the repeats must pass. Default: all."),
  steps: steps.min(1).describe("Its steps, in order.")
}), stackSchema = stackSettings.extend({
  setup: steps.optional().describe("Steps that run once for each stack, before the baseline is taken.")
}), suiteSchema = strictObject({
  stack: stackSchema.optional().describe("The Compose stack. Without it, steps use absolute URLs and `database.url`."),
  database: databaseSettings.default({}).describe("Default: read from the PostgreSQL service."),
  jwt: jwtSettings.optional().describe("With this, requests to the stack carry a valid token."),
  inputs: oneOrMany.optional().describe("Globs of other files that affect this suite, relative to it."),
  needs: oneOrMany.optional().describe("Other suites whose changes affect this one, relative to it."),
  scenarios: array(scenarioSchema).min(1).describe("Each starts from the same baseline.")
});

// src/suite/step.ts
var COMMON = Object.keys(commonStepKeys.shape);
function definitionOf(keys) {
  let named = STEPS.filter(({ verb }) => keys.includes(verb)), [definition, second] = named.filter(
    ({ verb }) => !named.some((other) => other.verb !== verb && verb !== other.main && verb in other.input.shape)
  );
  if (definition && second)
    throw new InputError(`This step has two verbs, "${definition.verb}" and "${second.verb}"`, {
      hint: 'Start each step with "- ".',
      at: [keys.findLast((key2) => key2 === definition.verb || key2 === second.verb) ?? ""]
    });
  if (definition) return definition;
  let verbs = STEPS.map(({ verb }) => verb), key = keys.find((candidate) => !COMMON.includes(candidate));
  throw new InputError(key ? `Unknown step "${key}"` : "This step has no verb", {
    hint: suggest(key ?? "", verbs),
    at: key ? [key] : []
  });
}
function placed(error, step) {
  return error instanceof KnownError && (error.details.place ??= step.placeOf(error.details.at)), error;
}
function parseStep(raw, source, path, earlier) {
  if (!isMap(raw)) throw new InputError("A step must be a map", { hint: "For example: - http: GET /health" });
  let definition = definitionOf(Object.keys(raw)), { verb, main, input: input6 } = definition, inSource = ([first2 = main, ...rest] = []) => [
    ...path,
    first2 === main ? verb : first2,
    ...rest
  ], placeOf = (at) => source.placeOf(inSource(at)), textOf = (at) => source.textOf(inSource(at)), pick = (wanted) => Object.fromEntries(Object.entries(raw).filter(([key]) => wanted(key)));
  try {
    if (main !== verb && main in raw && !COMMON.includes(main)) {
      let place = source.placeOf([...path, main]);
      throw new InputError(`Unknown key "${main}"`, { hint: `It is the value of "${verb}" itself.`, place });
    }
    let common = parseWith(
      commonStepKeys,
      pick((key) => COMMON.includes(key)),
      { textOf }
    ), given = { ...pick((key) => key !== verb && !COMMON.includes(key)), [main]: raw[verb] }, written = withVerbAsName(
      definition,
      () => validate(input6, given, { textOf, deferred: hasLookup, alsoKnown: COMMON }).value
    ), awaited2 = verb === "wait" ? earlier.get(String(written[main])) : void 0, resultFrom = awaited2?.resultFrom ?? definition;
    common.expect && resultFrom.verb !== "wait" && checkExpectation(common.expect, Object.keys(resultFrom.result.shape));
    let title = common.name ?? `${verb}: ${toText(written[main] ?? "").trim().replace(/\s+/g, " ")}`, takesOver = !!(awaited2?.background && common.expect && !awaited2.expect && !awaited2.within);
    return awaited2 && takesOver && (awaited2.strict = !1), { ...common, definition, written, resultFrom, strict: !awaited2 || takesOver, title, placeOf };
  } catch (error) {
    throw placed(error, { placeOf });
  }
}
function withVerbAsName({ verb, main }, work) {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError && error.details.at?.[0] === main && (error.message = error.message.replace(`"${main}"`, `"${verb}"`)), error;
  }
}

// src/suite/load.ts
import { existsSync as existsSync4, statSync as statSync3 } from "node:fs";
import { dirname as dirname3, join as join7, resolve as resolve11 } from "node:path";

// src/suite/expand.ts
function expand(entry, dir) {
  check(entry);
  let { name: name2, covers, timeout, matrix, repeat, quorum } = entry;
  return instancesOf(entry, dir).map(({ id: id2, case: own, cells, reads }, _, { length }) => ({
    id: id2,
    timeout,
    matrix,
    repeat,
    quorum,
    reads,
    name: own?.name ?? name2,
    covers: [.../* @__PURE__ */ new Set([...covers, ...own?.covers ?? []])],
    variants: cells.map((cell) => ({ ...cell, values: { matrix: cell.matrix, ...own && { case: own.values } } })),
    place: own?.place,
    siblings: length
  }));
}
function check({ steps: steps2, matrix, repeat = 1, quorum }) {
  if (quorum && quorum > repeat)
    throw new InputError(`"quorum" is more than the ${plural(repeat, "run")} of "repeat"`, { at: ["quorum"] });
  let [trace, second] = stepsWith("trace", steps2);
  if (second) throw new InputError('A scenario has only one "trace" step', { at: ["steps", second] });
  if (quorum && trace !== void 0)
    throw new InputError('"quorum" does not go with a "trace" step', {
      hint: 'Traces show that every run is the same. For what may vary, use "tolerances".',
      at: ["quorum"]
    });
  if (stepsWith("browser", steps2).length !== 0)
    for (let [index, browser] of (matrix?.browser ?? []).entries()) browserNamed(browser, ["matrix", "browser", index]);
}

// src/suite/load.ts
var SUITE_FILES = ["acceptance.yml", "acceptance.yaml"];
function findSuite(path = ".") {
  let absolute = resolve11(path);
  if (!statSync3(absolute, { throwIfNoEntry: !1 })?.isDirectory()) return absolute;
  let files2 = SUITE_FILES.map((name2) => join7(absolute, name2));
  return files2.find((file) => existsSync4(file)) ?? files2[0] ?? absolute;
}
function readSuiteSource(file) {
  return parseYaml(readText(file, LIMITS.suiteBytes), shownPath(file));
}
function loadSuite(file) {
  return parseSuite(readSuiteSource(file), file);
}
var headSchema = suiteSchema.pick({ stack: !0, database: !0, jwt: !0 }), bodySchema = suiteSchema.omit({ stack: !0, database: !0, jwt: !0 }), HEAD = Object.keys(headSchema.shape);
function parseSuite(source, file, { scenariosNeeded = !0 } = {}) {
  let { value, textOf } = source;
  return locating(source, [], () => {
    if (!isMap(value))
      throw new InputError(value === null ? "The suite is empty" : "The suite must be a map", {
        hint: 'It needs "scenarios" and usually "stack".',
        at: []
      });
    let entries = Object.entries(value).filter(([key]) => !key.startsWith("x-") && key !== "$schema"), head = Object.fromEntries(
      entries.filter(([key]) => HEAD.includes(key)).map(([key, part]) => [key, part ?? {}])
    ), body = Object.fromEntries(entries.filter(([key]) => !HEAD.includes(key))), schema = scenariosNeeded ? bodySchema : bodySchema.partial(), settings = validate(schema, body, { textOf, alsoKnown: HEAD }).data ?? {}, written = validate(headSchema, head, { textOf, deferred: hasLookup }).value, rawSetup = isMap(written.stack) && Array.isArray(written.stack.setup) ? written.stack.setup : [], setup = parseSteps(rawSetup, source, ["stack", "setup"], [], [{ matrix: {}, values: {} }]), ids = /* @__PURE__ */ new Set(), scenarios = (settings.scenarios ?? []).flatMap((entry, index) => {
      let path = ["scenarios", index], expanded = locating(source, path, () => expand(entry, dirname3(file))), variants = expanded.flatMap((scenario) => scenario.variants), steps2 = parseSteps(entry.steps, source, [...path, "steps"], setup, variants);
      return expanded.map((scenario) => {
        let { id: id2, place = source.placeOf([...path, "id"]) } = scenario;
        if (ids.has(id2)) throw new InputError(`Another scenario has the id "${id2}"`, { place });
        return ids.add(id2), { ...scenario, steps: steps2, place };
      });
    }), { inputs = [], needs: needs2 = [] } = settings;
    return { file, dir: dirname3(file), source, written, hasStack: "stack" in head, inputs, needs: needs2, setup, scenarios };
  });
}
function parseSteps(raws, source, path, setup, variants) {
  let earlier = new Map(setup.flatMap((step) => step.id ? [[step.id, step]] : [])), pending = /* @__PURE__ */ new Set();
  return raws.map((raw, index) => {
    let step = locating(source, [...path, index], () => parseStep(raw, source, [...path, index], earlier));
    try {
      if (step.definition.verb === "wait") for (let [, id2] of namesIn(step, "step")) pending.delete(id2);
      checkReferences(step, earlier, pending, variants);
    } catch (error) {
      throw placed(error, step);
    }
    return step.id && earlier.set(step.id, step), step.id && step.background && pending.add(step.id), step;
  });
}
function stepsOf({ setup, scenarios }) {
  return [...setup, ...scenarios.flatMap(({ steps: steps2 }) => steps2)];
}
function filesOf(step, dir) {
  let { files: files2, main } = step.definition, more = (files2?.(step.written) ?? []).filter((name2) => !hasLookup(name2)).map((name2) => [main, name2]);
  return [...namesIn(step, "file"), ...more].map(([input6, name2]) => ({ input: input6, path: resolve11(dir, name2) }));
}

export {
  inPattern,
  commandLine,
  evidenceSchema,
  placeSchema,
  problemSchema,
  findingSchema,
  setToolHost,
  CODES3 as CODES,
  match,
  validate,
  parseWith,
  locating,
  locate,
  judge,
  idleRules,
  verifyInput,
  verifyReports,
  verify_step_default,
  STEPS,
  stackSettings,
  commonStepKeys,
  scenarioSchema,
  stackSchema,
  suiteSchema,
  namesIn,
  lookupsIn,
  placed,
  parseStep,
  SUITE_FILES,
  findSuite,
  readSuiteSource,
  loadSuite,
  headSchema,
  parseSuite,
  stepsOf,
  filesOf
};
