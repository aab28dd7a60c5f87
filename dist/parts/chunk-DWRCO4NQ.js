import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  composeComplaint,
  runCompose
} from "./chunk-V6Z2MTPE.js";
import {
  shownPath
} from "./chunk-FP5ATSQZ.js";
import {
  mapStrings
} from "./chunk-4S7OTZR7.js";
import {
  InputError
} from "./chunk-EPB2B6OW.js";

// src/compose/resolve.ts
import { dirname } from "node:path";
async function resolveModel(source, signal) {
  let args = [...source.files.flatMap((file) => ["-f", file]), ...source.profiles.flatMap((p) => ["--profile", p])], model = await config(source, args, signal);
  if (Object.keys(model.services ?? {}).length === 0)
    throw new InputError("The compose file has no service to start", {
      hint: "If its services are behind profiles, list them under `stack.profiles`."
    });
  return await inlineVariables(model, source, signal), model;
}
function modelText(model) {
  return JSON.stringify(mapStrings(model, (text) => text.replaceAll("$", "$$$$")));
}
async function config(source, args, signal, stdin) {
  let options = { cwd: source.dir, env: { ...process.env, ...source.env }, stdin, signal }, result = await runCompose([...args, "config", "--format", "json"], options);
  if (result.exitCode !== 0) {
    let complaint = composeComplaint(result);
    throw complaint.includes("no configuration file provided") ? new InputError(`There is no compose file in ${shownPath(source.dir)}`, {
      hint: "Name it with `stack.compose`, relative to the suite file."
    }) : new InputError(`Compose cannot read the stack: ${complaint}`);
  }
  return JSON.parse(result.stdout.replaceAll("$$", "$"));
}
async function inlineVariables(model, source, signal) {
  let files = [...Object.values(model.secrets ?? {}), ...Object.values(model.configs ?? {})], names = files.flatMap(({ environment }) => environment ?? []);
  if (names.length === 0) return;
  let probe = JSON.stringify({ services: { probe: { image: "none", environment: [...new Set(names)] } } }), folder = source.files[0] ? dirname(source.files[0]) : source.dir, answer = await config(source, ["-f", "-", "-p", "probe", "--project-directory", folder], signal, probe);
  for (let file of files) {
    let value = file.environment && answer.services.probe?.environment?.[file.environment];
    typeof value == "string" && (file.content = value);
  }
}

export {
  resolveModel,
  modelText
};
