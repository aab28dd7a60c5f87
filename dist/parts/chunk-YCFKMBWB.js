import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  networksOf,
  sidecarOf,
  startSidecar
} from "./chunk-Y6OFIRGO.js";
import {
  suggest
} from "./chunk-5N2BISAP.js";
import {
  isSecretName
} from "./chunk-46FHVNH6.js";
import {
  settleAll
} from "./chunk-QDDW4Y75.js";
import {
  toJson
} from "./chunk-4S7OTZR7.js";
import {
  InputError,
  UnavailableError
} from "./chunk-EPB2B6OW.js";

// src/jwt/sign.ts
import { createPrivateKey, createPublicKey, generateKeyPair, randomBytes } from "node:crypto";
import { promisify } from "node:util";
var HOUR = 36e5;
function keyOfSecret(secret, { jwks, algorithm = "HS256", encoding = "utf8" }) {
  return { alg: jwks ? "HS256" : algorithm, secret: Buffer.from(secret, encoding) };
}
async function newKeyPair(alg = "RS256") {
  let generate = promisify(generateKeyPair), { privateKey } = await (alg === "ES256" ? generate("ec", { namedCurve: "P-256" }) : generate("rsa", { modulusLength: 2048 }));
  return { alg, kid: randomBytes(8).toString("hex"), pem: String(privateKey.export({ type: "pkcs8", format: "pem" })) };
}
function keySetOf(pairs) {
  let keys = pairs.map(({ alg, kid, pem }) => ({
    ...createPublicKey(pem).export({ format: "jwk" }),
    alg,
    kid,
    use: "sig"
  }));
  return JSON.stringify({ keys });
}
function payloadOf(claims = {}, ttl = HOUR) {
  let exp = Math.floor((Date.now() + ttl) / 1e3), iat = Math.min(Math.floor(Date.now() / 1e3), exp) - 1, given = Object.entries({ iat, exp, ...claims });
  return Buffer.from(toJson(Object.fromEntries(given.filter(([, value]) => value !== null))));
}
async function sign(key, payload) {
  let { CompactSign } = await import("./sign-6WWDUCMP.js"), token = new CompactSign(payload);
  return "secret" in key ? token.setProtectedHeader({ alg: key.alg, typ: "JWT" }).sign(key.secret) : token.setProtectedHeader({ alg: key.alg, typ: "JWT", kid: key.kid }).sign(createPrivateKey(key.pem));
}

// src/jwt/key-server.ts
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var IMAGE = "busybox:1.37.0", HOST_NAME = "acceptance-keys", NAME = "keys", KEY_SET_URL = `http://${HOST_NAME}/.well-known/jwks.json`, SERVE = "mkdir -p /www/.well-known && echo .json:application/json > /httpd.conf && httpd -h /www -c /httpd.conf", PUBLISH = `cd /www/.well-known && printf %s "$KEYS" > /www/next &&
  { [ ! -e jwks.json ] || touch -d "@$(($(stat -c %Y jwks.json) + 1))" /www/next; } && mv /www/next jwks.json`;
async function keySetReaders(stack, main, variable) {
  let url = (await main.environment())[variable], found = stack.services.filter(({ state }) => state.replicas > 0 && !state.postgres).map(async (service) => {
    let names = Object.entries(await service.environment()).filter(([name, value]) => name === variable || value && value === url).map(([name]) => name);
    return service === main && names.push(variable), names.length ? [[service, [...new Set(names)]]] : [];
  });
  return new Map((await Promise.all(found)).flat());
}
function pointedAtKeySet(variables) {
  return Object.fromEntries(variables.map((name) => [name, KEY_SET_URL]));
}
async function startKeyServer(stack, readers, pair, signal) {
  let networks = new Set((await Promise.all(readers.map((reader) => networksOf(stack, reader)))).flat()), sidecar = { name: NAME, image: IMAGE, command: ["sleep", "2147483647"], networks: [...networks] }, server = await startSidecar(stack, { ...sidecar, alias: HOST_NAME }, signal);
  await run(server, `${SERVE} && ${PUBLISH}`, [pair], signal);
}
function publishKeys(stack, pairs, signal) {
  return run(sidecarOf(stack, NAME), PUBLISH, pairs, signal);
}
async function run(server, script, pairs, signal) {
  let { exitCode, stderr } = await server.exec(["sh", "-c", script], { env: { KEYS: keySetOf(pairs) }, signal });
  if (exitCode !== 0) throw new UnavailableError(`The key set could not be served: ${stderr.trim()}`);
}
var keyFile = (stack) => join(stack.folder, "signing-key.json");
function ownKeyPair(stack) {
  return JSON.parse(readFileSync(keyFile(stack), "utf8"));
}
async function serveKeySet(stack, jwt, signal) {
  if (!jwt?.jwks) return;
  let [pair, readers] = await Promise.all([
    newKeyPair(jwt.algorithm),
    keySetReaders(stack, stack.service(jwt.service), jwt.jwks)
  ]);
  writeFileSync(keyFile(stack), JSON.stringify(pair), { mode: 384 }), await settleAll([
    startKeyServer(stack, [...readers.keys()], pair, signal),
    ...[...readers].map(([service, variables]) => service.amend({ env: pointedAtKeySet(variables) }))
  ]);
}

// src/jwt/secrets.ts
async function readSecretFile(service, path) {
  return (await service.container.readFile(path))?.replace(/\r?\n$/, "");
}
async function readSecret(service, variable) {
  let env = await service.environment(), path = variable.endsWith("_FILE") ? env[variable] : env[variable] ? void 0 : env[`${variable}_FILE`], secret = path ? await readSecretFile(service, path) : env[variable];
  if (secret) return secret;
  throw path ? new InputError(`The secret file ${path} of service "${service.name}" is missing or empty`) : new InputError(`Service "${service.name}" has no value for the variable ${variable}`, {
    hint: suggest(
      variable,
      Object.keys(env).filter((name) => isSecretName(name.replace(/_FILE$/, "")))
    )
  });
}

export {
  HOUR,
  keyOfSecret,
  newKeyPair,
  payloadOf,
  sign,
  keySetReaders,
  pointedAtKeySet,
  startKeyServer,
  publishKeys,
  ownKeyPair,
  serveKeySet,
  readSecretFile,
  readSecret
};
