import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  anyMap,
  name
} from "./chunk-QDDW4Y75.js";
import {
  _enum,
  strictObject
} from "./chunk-V72FA5QP.js";

// src/jwt/settings.ts
var SECRET_ALGORITHMS = ["HS256", "HS384", "HS512"], KEY_ALGORITHMS = ["RS256", "ES256"], signingFields = {
  "secret-env": name.optional().describe("The app's variable. Its current value signs tokens; `NAME_FILE` is followed too."),
  jwks: name.regex(
    /^[^\s=:/]+$/,
    `is not the name of a variable
Name the app's variable that takes the URL, such as JWKS_URL.`
  ).optional().describe(
    "In place of a secret: the app's variable for the URL of its key set. It is pointed at one that we serve."
  ),
  claims: anyMap.optional().describe("The claims of every token."),
  algorithm: _enum([...SECRET_ALGORITHMS, ...KEY_ALGORITHMS]).optional().describe("How tokens are signed. Default: HS256, or RS256 with `jwks`."),
  encoding: _enum(["utf8", "base64", "hex"]).optional().describe("How the app turns the secret into a key. Default: utf8.")
};
function oneWayToSign(signing, context) {
  let misfit = misfitIn(signing);
  misfit && context.addIssue({ code: "custom", path: [misfit.key], message: misfit.message });
}
function misfitIn({ "secret-env": variable, jwks, algorithm, encoding }) {
  if (jwks && (variable || encoding))
    return { key: variable ? "secret-env" : "encoding", message: 'is for a secret, so it cannot go with "jwks"' };
  let fitting = jwks ? KEY_ALGORITHMS : SECRET_ALGORITHMS;
  return !algorithm || !(jwks || variable) || fitting.includes(algorithm) ? void 0 : { key: "algorithm", message: `does not fit "${jwks ? "jwks" : "secret-env"}"
With that it is one of: ${fitting.join(", ")}.` };
}
var jwtSettings = strictObject({
  ...signingFields,
  service: name.optional().describe("The service that holds the variable. Default: the app.")
}).superRefine((settings, context) => {
  !settings["secret-env"] && !settings.jwks && context.addIssue('needs "secret-env" or "jwks"'), oneWayToSign(settings, context);
});

export {
  signingFields,
  oneWayToSign,
  misfitIn,
  jwtSettings
};
