import { InputError } from '../support/errors.ts';
import { type Embed, joined } from '../support/lookups.ts';
import { isNumeric, toText } from '../support/values.ts';
import { literal } from './sql.ts';

/** Comments, strings, quoted names and dollar quotes. The last group of each is its end, absent while it is open. */
const QUOTED =
  /--.*(\n)?|\/\*[\s\S]*?(?:(\*\/)|$)|(?<!\w)[eE]'(?:[^'\\]|\\[\s\S]|'')*\\?(')?|'[^']*(')?|"[^"]*(")?|(?<![\w$])(\$(?:[a-zA-Z_]\w*)?\$)[\s\S]*?(?:(\6)|$)/g;

/** The comment or quote that is still open at the end of some SQL. */
function openAtEnd(sql: string): string | undefined {
  const [text, line, block, escaped, plain, name, , dollar] = [...sql.matchAll(QUOTED)].at(-1) ?? [];
  return (line ?? block ?? escaped ?? plain ?? name ?? dollar) ? undefined : text;
}

function insert(value: unknown, before: string): string {
  const open = openAtEnd(before);
  const text = toText(value);
  if (open === undefined) {
    if (value === null || typeof value === 'boolean') return text;
    return isNumeric(value) && /\d$/.test(text) ? text.replace(/^-.*/, '($&)') : literal(text);
  }
  if (open.startsWith("'")) return text.replaceAll("'", "''");
  if (open.startsWith('"')) return text.replaceAll('"', '""');
  if (/^e'/i.test(open)) return text.replace(/['\\]/g, '$&$&');
  if (/^\w+(-\w+)*$/.test(text) && !open.startsWith('$')) return text;
  if (open.startsWith('$') && !text.includes('$')) return insert(value, open.replace(/^\$\w*\$/, ''));
  throw new InputError('This looked-up value cannot stand safely inside a comment or a $$ block', {
    hint: 'Pass it in `params`.',
  });
}

/** A value becomes a literal, or part of the string or quoted name that it stands in. It is never read as SQL. */
export const inSql: Embed = (parts) => joined(parts, insert);
