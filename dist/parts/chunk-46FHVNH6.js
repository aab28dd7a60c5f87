import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  escapeRegExp,
  mapStrings
} from "./chunk-4S7OTZR7.js";

// src/support/redactor.ts
import { stripVTControlCharacters } from "node:util";
var MASK = "***", SECRET_NAME = /pass(word|wd|phrase)|(^|[^a-z]|db|pg)pass($|[^a-z])|_pwd?$|(secret|token|credential|cookie)s?($|[^a-z])|((?<!public)[_-]|api|secret)keys?($|[^a-z])|^authorization$/i, NOT_A_SECRET = /(file|path|ur[il]|type|name|env|ttl|header|alg(orithm)?|expir\w*|lifetime|length|limit|count|prefix|size|minutes|seconds|_id|_at)$/i, PLACEHOLDER = /^(true|false|null|none|pass|password|secret|token|test|admin|root|user|example|wrong|invalid|local)$/i, URL_PASSWORD = /(\b[a-z][a-z\d+.-]{0,30}:\/\/[^\s:/@]{0,200}:)([^\s/]{1,500})(?=@)/gi, PAIR_PASSWORD = /(\b(?:password|pwd)=)([^\s;&'"]+)/gi, JWT = /\beyJ[\w-]{6,}\.[\w-]{2,}\.[\w-]*/g, BEARER = /(\bBearer )(?=[\w.~+/-]{0,500}\d)[\w.~+/-]{16,}=*/g, WORD_LENGTH = 10, MIN_LENGTH = 4;
function isSecretName(name) {
  let spaced = name.replace(/([a-z])([A-Z])/g, "$1_$2");
  return SECRET_NAME.test(spaced) && !NOT_A_SECRET.test(spaced);
}
var Redactor = class {
  #secrets = /* @__PURE__ */ new Set();
  #public = /* @__PURE__ */ new Set();
  #onSecret;
  #pattern;
  constructor(onSecret) {
    this.#onSecret = onSecret;
  }
  get secrets() {
    return [...this.#secrets];
  }
  /**
   * Names that every output needs, such as those of services. A password that equals one (`postgres`) is hidden only
   * where it stands as a password: hiding the word everywhere would give it away.
   */
  allow(names) {
    for (let name of names)
      this.#public.add(name), this.#secrets.delete(name);
    this.#pattern = void 0;
  }
  add(secret) {
    for (let line of secret.split(/\r?\n/).map((part) => part.trim()))
      line.length < MIN_LENGTH || this.#public.has(line) || this.#secrets.has(line) || PLACEHOLDER.test(line) || line.replace(JWT, "") === "" || (this.#secrets.add(line), this.#pattern = void 0, this.#onSecret?.(line));
  }
  /** Learns from variables, inputs or a reply: values under a secret's name, and passwords in connection strings. */
  learn(value) {
    mapStrings(value, (text, path) => {
      if (text.includes("${{")) return;
      let name = path.findLast((key) => typeof key == "string") ?? "";
      if (/cookie/i.test(name)) this.add(/^[^=]*=([^;]{8,})/.exec(text)?.[1] ?? "");
      else if (isSecretName(name))
        for (let secret of [text.replace(/^(Bearer|Basic) /, ""), .../s$/i.test(name) ? text.split(",") : []])
          this.add(secret);
      for (let [, , password = ""] of [...text.matchAll(URL_PASSWORD), ...text.matchAll(PAIR_PASSWORD)])
        this.add(password), this.add(new URLSearchParams(`p=${password.replaceAll("+", "%2B")}`).get("p") ?? "");
    });
  }
  text(text) {
    return this.#pattern ??= this.#compile(), stripVTControlCharacters(text).replace(this.#pattern, MASK).replace(JWT, MASK).replace(BEARER, `$1${MASK}`).replace(URL_PASSWORD, `$1${MASK}`).replace(PAIR_PASSWORD, `$1${MASK}`);
  }
  /** Hides secrets before cutting, so that no cut leaves part of one behind. */
  clip(text, length) {
    let safe = this.text(text);
    return safe.length > length ? `${safe.slice(0, length)}\u2026` : safe;
  }
  /** A copy with every string redacted, except under the keys that `keep` names. */
  deep(value, keep = []) {
    return mapStrings(
      value,
      (text, path) => keep.includes(path.findLast((key) => typeof key == "string") ?? "") ? text : this.text(text)
    );
  }
  #compile() {
    let forms = [...this.#secrets].flatMap((secret) => [
      secret,
      encodeURIComponent(Buffer.from(secret).toString()),
      JSON.stringify(secret).slice(1, -1),
      secret.replaceAll("'", "''"),
      Buffer.from(secret).toString("base64").replace(/=+$/, ""),
      Buffer.from(secret).toString("base64url")
    ]), alternatives = [...new Set(forms)].sort((a, b) => b.length - a.length).map(
      (form) => form.length < WORD_LENGTH ? `(?<![A-Za-z\\d])${escapeRegExp(form)}(?![A-Za-z\\d])` : escapeRegExp(form)
    );
    return new RegExp(alternatives.join("|") || "(?!)", "g");
  }
};

export {
  isSecretName,
  Redactor
};
