import { isUtf8 } from 'node:buffer';
import type { Interaction } from './events.ts';

/** A command for bash or zsh that sends the same bytes. The token is left to `$TOKEN`. */
export function toCurl({ method, uri, headers, body }: Interaction['request']): string {
  const words = ['curl', ...(method === 'HEAD' ? ['-I'] : ['-X', quote(method)])];
  if (/[[\]{}]/.test(uri)) words.push('--globoff');
  if (/\/\.\.?(\/|\?|$)/.test(uri)) words.push('--path-as-is');
  words.push(quote(uri));
  for (const [name, values] of Object.entries(headers)) {
    for (const value of values) {
      const isToken = name.toLowerCase() === 'authorization' && value === '[Filtered]';
      // curl drops a header that has nothing after its colon.
      const header = Buffer.from(value ? `${name}: ${value}` : `${name};`, 'latin1');
      words.push('-H', isToken ? '"Authorization: Bearer $TOKEN"' : quote(header));
    }
  }
  if (!body) return words.join(' ');
  // No argument can hold a NUL.
  if (body.includes(0)) return `echo ${body.toString('base64')} | base64 -d | ${words.join(' ')} --data-binary @-`;
  return [...words, '--data-raw', quote(body)].join(' ');
}

function quote(value: string | Buffer): string {
  const bytes = Buffer.from(value);
  const text = bytes.toString();
  if (/^[\w./:-]+$/.test(text)) return text;
  if (isUtf8(bytes) && !/[\p{C}\p{Zl}\p{Zp}]/u.test(text)) return `'${text.replaceAll("'", "'\\''")}'`;
  const escaped = bytes
    .toString('latin1')
    .replace(/[^ -~]|['\\]/g, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`);
  return `$'${escaped}'`;
}
