import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  compareNumeric,
  isMap,
  isNumeric,
  toJson,
  valueAt
} from "./chunk-4S7OTZR7.js";

// src/api/openapi/changes.ts
var SETS = /* @__PURE__ */ new Set(["required", "enum", "type", "tags", "security", "consumes", "produces", "schemes"]);
function changesBetween(before, after, path = []) {
  if (isMap(before) && isMap(after))
    return [.../* @__PURE__ */ new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) => changesBetween(valueAt(before, [key]), valueAt(after, [key]), [...path, key]));
  if (Array.isArray(before) && Array.isArray(after)) {
    let key = path.at(-1) ?? "";
    if (SETS.has(key)) return setChanges(before, after, path);
    let [left, right] = [before, after].map((list) => key === "parameters" ? byParameter(list) : void 0);
    return left && right ? changesBetween(left, right, path) : changesBetween({ ...before }, { ...after }, path);
  }
  return (isNumeric(before) && isNumeric(after) ? compareNumeric(before, after) === 0 : before === after) ? [] : [{ path, before, after }];
}
function setChanges(before, after, path) {
  let [left, right] = [before.map(canonical), after.map(canonical)], [inLeft, inRight] = [new Set(left), new Set(right)];
  return [
    ...before.filter((_, index) => !inRight.has(left[index] ?? "")).map((item) => ({ path, before: item, after: void 0 })),
    ...after.filter((_, index) => !inLeft.has(right[index] ?? "")).map((item) => ({ path, before: void 0, after: item }))
  ];
}
function canonical(value) {
  return Array.isArray(value) ? `[${value.map(canonical)}]` : isMap(value) ? `{${Object.keys(value).sort().map((key) => `${toJson(key)}:${canonical(value[key])}`)}}` : toJson(value);
}
function byParameter(list) {
  let named = Object.fromEntries(list.filter(isMap).map((item) => [item.$ref ?? `${item.name} (${item.in})`, item]));
  return Object.keys(named).length === list.length ? named : void 0;
}

// src/support/groups.ts
function groupBy(items, keyOf) {
  let groups = /* @__PURE__ */ new Map();
  for (let item of items) {
    let key = keyOf(item), group = groups.get(key);
    group ? group.push(item) : groups.set(key, [item]);
  }
  return groups;
}

export {
  changesBetween,
  groupBy
};
