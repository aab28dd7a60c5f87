import { LosslessNumber } from 'lossless-json';
import { isAlias, isScalar, isSeq, LineCounter, type Node, parseDocument, type YAMLError, type YAMLMap } from 'yaml';
import { InputError } from './errors.ts';
import type { Place } from './evidence.ts';
import { LIMITS } from './limits.ts';
import { exactNumber, isMap, plural, valueAt } from './values.ts';

/** Values together with where they were written. */
export interface Source {
  value: unknown;
  /** The place of a path's key and value, or of the nearest part of the path that exists. */
  placeOf(path: readonly PropertyKey[]): Place | undefined;
  /** A number or a boolean as it was typed, for where text is wanted: `1.10` is not `1.1`. */
  textOf(path: readonly PropertyKey[]): string | undefined;
}

interface Spot {
  start: number;
  end: number;
  typed?: string;
}

/** A source for values that no file holds. */
export function plainSource(value: unknown): Source {
  return { value, placeOf: () => undefined, textOf: () => undefined };
}

/** Reads YAML with anchors and merge keys, and numbers that keep every digit. */
export function parseYaml(typed: string, file: string): Source {
  const text = typed.replace(/\r(?!\n)/g, '\n');
  const lines = new LineCounter();
  const document = parseDocument(text, {
    lineCounter: lines,
    intAsBigInt: true,
    prettyErrors: false,
    uniqueKeys: false,
  });
  const spots = new WeakMap<object, Map<string, Spot>>();
  const anchors = new Map<string, { value: unknown; size: number }>();
  let size = 0;

  function place({ start, end }: Spot): Place {
    const { line, col } = lines.linePos(start);
    const lineAt = (number: number) => text.slice(lines.lineStarts[number - 1], lines.lineStarts[number]).trimEnd();
    const length = Math.max(1, Math.min(end - start, lineAt(line).length - col + 1));
    return { file, line, column: col, length, source: line > 1 ? [lineAt(line - 1), lineAt(line)] : [lineAt(line)] };
  }
  const spotOf = (from: Node | null, to = from): Spot => ({
    start: from?.range?.[0] ?? 0,
    end: (to ?? from)?.range?.[1] ?? 0,
    typed: isScalar(to) ? to.source : undefined,
  });
  const refuse = (message: string, node: Node | null, hint?: string) =>
    new InputError(message, { place: place(spotOf(node)), hint });

  function convert(node: Node | null, depth: number): unknown {
    if (depth > LIMITS.yamlDepth)
      throw refuse(`This is nested deeper than the limit of ${LIMITS.yamlDepth} levels`, node);
    if (node === null) return null;
    const before = size++;
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor)
        throw refuse(
          `No finished anchor &${node.source} comes before this alias`,
          node,
          'If it is text, put it in quotes.',
        );
      size += anchor.size;
      if (size > LIMITS.yamlValues)
        throw refuse(`Aliases expand past the limit of ${plural(LIMITS.yamlValues, 'value')}`, node);
      return anchor.value;
    }
    let value: unknown;
    if (isScalar(node)) value = scalarOf(node.value, node.source ?? '');
    else if (isSeq<Node | null>(node)) {
      const items = node.items.map((item) => convert(item, depth + 1));
      spots.set(items, new Map(node.items.map((item, index) => [String(index), spotOf(item)])));
      value = items;
    } else value = mapOf(node as YAMLMap<Node | null, Node | null>, depth);
    if (node.anchor) anchors.set(node.anchor, { value, size: size - before });
    return value;
  }

  function mapOf(node: YAMLMap<Node | null, Node | null>, depth: number): Record<string, unknown> {
    const entries = new Map<string, unknown>();
    const where = new Map<string, Spot>();
    const written = new Set<string>();
    for (const { key, value } of node.items) {
      if (!isScalar(key))
        throw refuse('A key must be plain text', key ?? node, 'If this is a value with braces, put it in quotes.');
      const name = key.source ?? String(key.value);
      const converted = convert(value, depth + 1);
      if (name === '<<' && key.type === 'PLAIN') {
        for (const merged of [converted].flat()) {
          if (!isMap(merged)) throw refuse('Only maps can be merged with <<', value);
          for (const [inner, spot] of spots.get(merged) ?? []) {
            if (entries.has(inner)) continue;
            entries.set(inner, merged[inner]);
            where.set(inner, spot);
          }
        }
        continue;
      }
      if (written.has(name))
        throw refuse(`"${name}" is given twice`, key, 'If a new step starts here, put "- " before it.');
      written.add(name);
      entries.set(name, converted);
      where.set(name, spotOf(key, value));
    }
    const map = Object.fromEntries(entries);
    spots.set(map, where);
    return map;
  }

  const [error] = [...document.errors, ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];
  if (error) {
    const at = place({ start: error.pos[0], end: error.pos[1] });
    throw new InputError(`This is not valid YAML: ${complaintOf(error)}`, { place: at, hint: adviceFor(at) });
  }
  const value = convert(document.contents, 0);
  const spotAt = (path: readonly PropertyKey[]) =>
    spots.get(Object(valueAt(value, path.slice(0, -1))))?.get(String(path.at(-1)));
  return {
    value,
    textOf: (path) => spotAt(path)?.typed,
    placeOf(path) {
      const spot = path.map((_, index) => spotAt(path.slice(0, index + 1))).findLast(Boolean);
      return place(spot ?? spotOf(document.contents));
    },
  };
}

function scalarOf(value: unknown, typed: string): unknown {
  if (typeof value === 'bigint') return exactNumber(String(value));
  if (typeof value === 'number' && exactNumber(typed) instanceof LosslessNumber) return exactNumber(typed);
  return typeof value === 'object' && value !== null ? typed : value;
}

function complaintOf({ code, message }: YAMLError): string {
  if (code === 'MULTIPLE_DOCS') return 'the file holds more than one document';
  return code === 'RESOURCE_EXHAUSTION' ? `it is nested deeper than the limit of ${LIMITS.yamlDepth} levels` : message;
}

function adviceFor({ source }: Place): string | undefined {
  const line = source.at(-1) ?? '';
  if (source.join('').includes('\0')) return 'The file looks like UTF-16. Save it again with the UTF-8 encoding.';
  if (/^ *\t/.test(line)) return 'Indent with spaces.';
  if (line.includes('\u00a0')) return 'This line holds a no-break space, as pasted text often does. Type it again.';
  if (line.startsWith('```')) return 'Remove the Markdown fence that was copied along.';
  if (/[{[].*\$\{\{/.test(line)) return 'Inside { } or [ ], put a look-up in quotes: "${{ … }}".';
  return /: .*: |: [!*&@`%]/.test(line) ? 'Put a value that holds ": " or starts with a sign in quotes.' : undefined;
}
