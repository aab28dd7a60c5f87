import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  anyMap,
  name,
  serviceOf,
  textMap
} from "./chunk-QDDW4Y75.js";
import {
  exchange
} from "./chunk-6M3WXHLF.js";
import {
  boolean,
  string,
  union,
  unknown
} from "./chunk-V72FA5QP.js";
import {
  mapValues,
  parseJson,
  toJson
} from "./chunk-4S7OTZR7.js";
import {
  Failure,
  InputError,
  KnownError,
  codeOf,
  messageOf
} from "./chunk-EPB2B6OW.js";

// src/http/request.ts
var REQUEST_LINE = /^\s*(?:([A-Za-z-]+)\s+)?((?:\/|https?:\/\/)[^\r\n]*?)\s*$/, METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "QUERY", "PROPFIND", "PURGE"];
function parseRequestLine(line) {
  let [, written = "GET", target] = REQUEST_LINE.exec(line) ?? [], method = written.toUpperCase();
  return target && METHODS.includes(method) && (target.startsWith("/") || URL.canParse(target)) ? { method, target } : void 0;
}
var requestLine = string().refine(parseRequestLine, `is not a request
Write a method and a path, such as "GET /health", or a whole URL.`), requestFields = {
  request: requestLine.describe("`METHOD /path`, or a whole URL. The method defaults to GET."),
  service: name.optional().describe("The service that a path is sent to. Default: the app."),
  auth: union([boolean(), string(), anyMap]).optional().describe("`false` sends no token, a map overrides claims, and text is the bearer token itself."),
  headers: textMap.optional().describe("Request headers."),
  json: unknown().optional().describe("A body, sent as JSON."),
  form: textMap.optional().describe("A body, sent as a URL-encoded form."),
  body: string().optional().describe("A body, sent as it is.")
};
function oneBodyOnly(input, context) {
  let [first, second] = ["json", "form", "body"].filter((key) => input[key] !== void 0);
  second && context.addIssue({ code: "custom", path: [second], message: `cannot be sent together with "${first}"` });
}
function requestNeeds({ request, service, auth }) {
  let isPath = /^\s*(\S+\s+)?\//.test(String(request));
  return { stack: isPath, app: isPath && !service, jwt: auth === !0 || typeof auth == "object" };
}
async function tokenFor(given, url, system) {
  let auth = given ?? (system.stack?.serviceAt(url) !== void 0 && system.tokens.settings !== void 0);
  if (auth === !1) return;
  let token = typeof auth == "string" ? auth.replace(/^Bearer /, "") : await system.tokens.mint({ claims: auth === !0 ? {} : auth });
  return system.redactor.add(token), token;
}
async function send(input, system, signal) {
  let { method = "GET", target = "/" } = parseRequestLine(input.request) ?? {}, url = target.startsWith("/") ? serviceOf(system, input.service).url + target : target, service = system.stack?.serviceAt(url), given = Object.entries(input.headers ?? {}).map(([header, value]) => [header.toLowerCase(), value]), { type, body } = bodyOf(input), headers = {
    accept: "*/*",
    ...type && { "content-type": type },
    ...Object.fromEntries(given)
  }, token = headers.authorization === void 0 ? await tokenFor(input.auth, url, system) : void 0;
  token !== void 0 && (headers.authorization = `Bearer ${token}`);
  try {
    let reply = await exchange({
      method,
      url,
      headers: mapValues(headers, (value) => Buffer.from(value).toString("latin1")),
      body,
      signal
    }), json = parseJson(reply.text);
    return system.redactor.learn([reply.headers, Array.isArray(json) ? json.slice(0, 20) : json]), { ...reply, json };
  } catch (error) {
    throw service && signal.aborted && (service.state.tainted = !0), signal.throwIfAborted(), error instanceof KnownError ? error : codeOf(error) === "UND_ERR_INVALID_ARG" ? new InputError(`The request cannot be sent: ${messageOf(error)}`) : (await system.stack?.noticeExits(), new Failure(
      `${method} ${target} got no reply: ${service?.state.down ? `service "${service.name}" is not running` : messageOf(error)}`
    ));
  }
}
function bodyOf({ json, form, body }) {
  return json !== void 0 ? { type: "application/json", body: toJson(json) } : form ? { type: "application/x-www-form-urlencoded", body: String(new URLSearchParams(form)) } : { body };
}
function replyEvidence({ status, text }, redactor) {
  let lines = redactor.clip(text, 2e3).split(/\r?\n/).slice(0, 20);
  return text.trim() ? [{ kind: "text", title: `reply ${status}`, lines }] : [];
}

export {
  parseRequestLine,
  requestLine,
  requestFields,
  oneBodyOnly,
  requestNeeds,
  tokenFor,
  send,
  replyEvidence
};
