import { Failure, InputError } from './errors.ts';
import { suggest } from './suggest.ts';
import { isMap, mapStrings, toText, valueAt } from './values.ts';

export interface Lookup {
  /** As written, without the braces. */
  text: string;
  path: string[];
}

/** A text as what was typed and what was looked up, in order. */
export type Part = string | { value: unknown };

/** Puts looked-up values into a text of some language, so that they stay data in it. */
export type Embed = (parts: readonly Part[]) => string;

const SEGMENT = /\.([\p{L}\p{N}_-]+)|\[(\d+)\]|\['([^']*)'\]|\["([^"]*)"\]/uy;

export function hasLookup(value: unknown): boolean {
  return typeof value === 'string' && value.includes('${{');
}

function parseLookup(inside: string): Lookup {
  const text = inside.trim();
  const source = `.${text}`;
  const path: string[] = [];
  SEGMENT.lastIndex = 0;
  while (SEGMENT.lastIndex < source.length) {
    const [, ...forms] = SEGMENT.exec(source) ?? [];
    const segment = forms.find((form) => form !== undefined);
    if (segment === undefined) {
      throw new InputError(`"${text}" is not a look-up`, {
        hint: 'A look-up is a path, such as ${{ steps.login.json.items[0].id }}. It has no operators or functions.',
      });
    }
    path.push(segment);
  }
  return { text, path };
}

/** Splits a text at its look-ups. `$${{` stands for the characters `${{`. */
export function parseTemplate(text: string): (string | Lookup)[] {
  const parts: (string | Lookup)[] = [];
  let from = 0;
  for (let open = text.indexOf('${{'); open >= 0; open = text.indexOf('${{', from)) {
    if (text[open - 1] === '$') {
      parts.push(`${text.slice(from, open)}{{`);
      from = open + 3;
      continue;
    }
    const close = text.indexOf('}}', open);
    if (close < 0)
      throw new InputError('This look-up has no closing }}', { hint: 'For the characters themselves, write $${{.' });
    parts.push(text.slice(from, open), parseLookup(text.slice(open + 3, close)));
    from = close + 2;
  }
  return [...parts, text.slice(from)].filter((part) => part !== '');
}

/** Runs `visit` on each text that holds a look-up, and tells an error that it throws where the text is. */
function mapTemplates(value: unknown, visit: (parts: (string | Lookup)[], path: PropertyKey[]) => unknown): unknown {
  return mapStrings(value, (text, path) => {
    try {
      return hasLookup(text) ? visit(parseTemplate(text), path) : text;
    } catch (error) {
      if (error instanceof InputError || error instanceof Failure) error.details.at = path;
      throw error;
    }
  });
}

export function forEachLookup(value: unknown, visit: (lookup: Lookup) => void): void {
  mapTemplates(value, (parts) => {
    for (const part of parts) if (typeof part !== 'string') visit(part);
  });
}

/** Follows a look-up through the values at hand. A path that leads nowhere is an error, never an empty text. */
export function follow({ text, path }: Lookup, values: Record<string, unknown>): unknown {
  const value = valueAt(values, path);
  if (value !== undefined) return value;
  const depth = path.findIndex((_, index) => valueAt(values, path.slice(0, index + 1)) === undefined);
  const [holder, key = ''] = [valueAt(values, path.slice(0, depth)), path[depth]];
  const where = depth === 0 ? 'there is' : `${path.slice(0, depth).join('.')} has`;
  // What a step returned is the system's doing. The rest is the suite's.
  throw new (path[0] === 'steps' && depth > 1 ? Failure : InputError)(
    `\${{ ${text} }} finds nothing: ${where} no "${key}"`,
    {
      hint: isMap(holder) && path[0] !== 'env' ? suggest(key, Object.keys(holder)) : undefined,
    },
  );
}

/** Joins the parts, with each value as `insert` writes it after the text so far. */
export function joined(parts: readonly Part[], insert: (value: unknown, before: string) => string): string {
  return parts.reduce<string>((text, part) => text + (typeof part === 'string' ? part : insert(part.value, text)), '');
}

const asText: Embed = (parts) => joined(parts, toText);

/** Replaces every look-up. One that is a whole value keeps its type. */
export function resolveLookups(
  value: unknown,
  values: Record<string, unknown>,
  embedAt?: (path: PropertyKey[]) => Embed | undefined,
): unknown {
  return mapTemplates(value, (template, path) => {
    const parts = template.map((part) => (typeof part === 'string' ? part : { value: follow(part, values) }));
    const [only] = parts;
    return parts.length === 1 && typeof only === 'object' ? only.value : (embedAt?.(path) ?? asText)(parts);
  });
}
