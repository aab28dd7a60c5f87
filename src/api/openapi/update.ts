import { existsSync, realpathSync } from 'node:fs';
import { stringify as stringifyJson } from 'lossless-json';
import { isScalar, isMap as isYamlMap, parseDocument as parseYaml, visit, type Document as Yaml } from 'yaml';
import { writeAtomically } from '../../report/write.ts';
import { readText } from '../../support/files.ts';
import { LIMITS } from '../../support/limits.ts';
import { isMap, toJson } from '../../support/values.ts';
import { changesBetween } from './changes.ts';
import { type Document, parseData } from './document.ts';

/** Makes the file say what `actual` says, in the format, indentation and line ends that it has. */
export async function updateDocument(path: string, actual: Document): Promise<void> {
  const target = existsSync(path) ? realpathSync(path) : path;
  const old = existsSync(path) ? readText(path, LIMITS.replyBytes) : '';
  const text = /\.ya?ml$/i.test(path)
    ? toYaml(old, actual)
    : `${stringifyJson(actual, undefined, /^[ \t]+/m.exec(old)?.[0] ?? 2)}\n`;
  await writeAtomically(target, old.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text);
}

/** Edits only what differs, so that comments stay. Where anchors get in the way of that, it starts afresh. */
function toYaml(old: string, actual: Document): string {
  const fresh = parseYaml(toJson(actual), { intAsBigInt: true });
  visit(fresh, {
    Collection: (_, node) => void Object.assign(node, { flow: false }),
    Scalar: (_, node) => void Object.assign(node, { type: undefined }),
  });
  try {
    const edited: Yaml = parseYaml(old, { intAsBigInt: true });
    patch(edited.contents, fresh.contents, parseData(old, ''), actual);
    const text = edited.toString({ lineWidth: 0 });
    if (changesBetween(parseData(text, ''), actual).length === 0) return text;
  } catch {
    // An alias has lost its anchor.
  }
  return fresh.toString({ lineWidth: 0 });
}

function patch(node: unknown, fresh: unknown, before: unknown, after: unknown): boolean {
  if (!isYamlMap(node) || !isYamlMap(fresh) || !isMap(before) || !isMap(after)) return false;
  const nameOf = ({ key }: { key: unknown }) => String(isScalar(key) ? key.value : key);
  const kept = new Map(
    node.items.filter((pair) => Object.hasOwn(after, nameOf(pair))).map((pair) => [nameOf(pair), pair]),
  );
  for (const pair of fresh.items) {
    const name = nameOf(pair);
    const own = kept.get(name);
    if (!own) kept.set(name, pair);
    else if (changesBetween(before[name], after[name], [name]).length === 0) continue;
    else if (!patch(own.value, pair.value, before[name], after[name])) own.value = pair.value;
  }
  node.items = [...kept.values()];
  return true;
}
