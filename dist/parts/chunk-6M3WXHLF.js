import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  stopwatch
} from "./chunk-CTSP6TYU.js";
import {
  Capture
} from "./chunk-5IF7F2MH.js";

// src/http/exchange.ts
var agent;
async function exchange({ method, url, headers, body, signal }) {
  agent ??= import("./dispatchers-RTIMK74V.js").then(
    ({ Agent }) => new Agent({ pipelining: 0, headersTimeout: 0, bodyTimeout: 0 })
  );
  let dispatcher = await agent, { origin, pathname, search } = new URL(url), elapsed = stopwatch(), reply = await dispatcher.request({
    origin,
    path: pathname + search,
    method,
    headers,
    body,
    signal
  }), capture = new Capture();
  for await (let chunk of reply.body)
    if (capture.add(chunk), capture.overflowed) break;
  let present = Object.entries(reply.headers).flatMap(
    ([name, value]) => value === void 0 ? [] : [[name, value]]
  );
  return {
    status: reply.statusCode,
    headers: Object.fromEntries(present),
    text: capture.text("The reply"),
    ms: elapsed()
  };
}

export {
  exchange
};
