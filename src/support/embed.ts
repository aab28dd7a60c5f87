import { type Embed, joined } from './lookups.ts';
import { escapeRegExp, toText } from './values.ts';

export const inPattern: Embed = (parts) => joined(parts, (value) => escapeRegExp(toText(value)));

/** A value at the start of the target is a URL or a path. Further on it is one segment or one query value. */
export const inRequest: Embed = (parts) =>
  joined(parts, (value, before) =>
    /^\s*(\S+\s+)?$/.test(before) ? toText(value) : encodeURIComponent(Buffer.from(toText(value)).toString()),
  );

/** Each value goes into a shell variable first. Whatever stands around it, the shell then never reads it as code. */
export const inShell: Embed = (parts) => {
  const assignments: string[] = [];
  const script = joined(parts, (value, before) => {
    const name = `acceptance_${assignments.length + 1}`;
    assignments.push(`${name}='${toText(value).replaceAll("'", `'\\''`)}'; `);
    const forms = { "'": `'"\${${name}}"'`, '"': `\${${name}}`, '': `"\${${name}}"` };
    return forms[openQuote(before)];
  });
  return assignments.join('') + script;
};

/** How the shell is quoting at the end of a script. A here-document expands as double quotes do. */
function openQuote(script: string): "'" | '"' | '' {
  const open: string[] = [];
  const tokens = /\\[^']|(?<![^\s])#.*\n|<<-? ?(\w+).*\n(?:[\s\S]*?^\t*\1$|([\s\S]*))|\$\(|[()'"]/gm;
  for (let token = tokens.exec(script); token; token = tokens.exec(script)) {
    const [text] = token;
    const inside = open.at(-1);
    if (inside === '"' && !/^(\\|\$\(|"$)/.test(text)) tokens.lastIndex = token.index + 1;
    else if (token[2] !== undefined) return '"';
    else if (text === "'" && script[token.index - 1] !== '\\') {
      tokens.lastIndex = script.indexOf("'", tokens.lastIndex) + 1;
      if (tokens.lastIndex === 0) return "'";
    } else if (text === ')' || (text === '"' && inside === '"')) open.pop();
    else if (/^("|\$?\()$/.test(text)) open.push(text);
  }
  return open.at(-1) === '"' ? '"' : '';
}

/** A command for the user to paste into a shell. */
export function commandLine(words: readonly string[]): string {
  const quote = (word: string) => (/^[\w./@:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);
  return words.map(quote).join(' ');
}
