import { InputError } from '../support/errors.ts';

const BLANK = /[ \t]*(?:#[^\n]*)?(?:\n|$)/y;
const NAME = /[ \t]*(?:export[ \t]+)?([A-Za-z_]\w*)[ \t]*=/y;
const QUOTED = /[ \t]*(?:'([^']*)'|"((?:[^"\\]|\\.)*)")/sy;
const PLAIN = /(?![ \t]*['"])[^\n]*/y;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/** Reads the lines of a `.env` file. Node's parser cuts a value at any `#`, and passes over what it cannot read. */
export function variablesOf(given: string | undefined, input: string): [string, string][] {
  const text = (given ?? '').replace(/\r\n?/g, '\n');
  let at = 0;
  function take(pattern: RegExp) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match ?? [];
  }
  function takeValue(): string | undefined {
    const [, single, double] = take(QUOTED);
    const quoted = single ?? double?.replace(/\\([nrt"\\])/g, (_, char) => ESCAPES[char] ?? char);
    return quoted ?? take(PLAIN)[0]?.replace(/\s#.*/s, '').trim();
  }

  const variables: [string, string][] = [];
  while (at < text.length) {
    if (take(BLANK).length > 0) continue;
    const start = at;
    const [, name] = take(NAME);
    const value = takeValue();
    if (name === undefined || value === undefined || take(BLANK).length === 0) {
      // The line is not quoted, as it may hold a secret.
      throw new InputError(`Line ${text.slice(0, start).split('\n').length} of "${input}" is not NAME=VALUE`, {
        hint: 'A value of several lines needs quotes, and only a comment may follow the closing one.',
      });
    }
    variables.push([name, value]);
  }
  return variables;
}
