// Text from services and tools is hostile: these keep it from acting on a terminal, a parser or a CI runner.

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are what it removes
const ESCAPES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))/g;
/** Controls, halves of surrogate pairs, what XML forbids and what reverses the reading direction. */
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;

/** Only printable characters, tabs and `\n`. The rest is shown, not dropped, since it may be the fault. */
export function printable(text: string): string {
  return text
    .replace(ESCAPES, '')
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(UNPRINTABLE, (char) => (char < ' ' ? String.fromCharCode(0x2400 + char.charCodeAt(0)) : '\ufffd'));
}

export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, ' ').trim();
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

// GitHub's runner looks for its markers with .NET's linguistic comparison, which skips invisible characters. So they
// are allowed for here, and the marker is broken with a visible space.
const UNSEEN = String.raw`\p{DI}\p{Cf}\0-\x08\x0e-\x1a\x1c-\x1f\x7f-\x9f`;
const BRACKET_COMMAND = new RegExp(String.raw`(#[${UNSEEN}]*#[${UNSEEN}]*)(?=\[)`, 'gu');
const COLON_COMMAND = new RegExp(String.raw`^([\p{Zs}\t\v\f${UNSEEN}]*:)(?=[${UNSEEN}]*:)`, 'gmu');

/** Makes text safe to print in a workflow, which obeys `##[command]` anywhere and `::command::` at a line's start. */
export function inert(text: string): string {
  return text.replace(BRACKET_COMMAND, '$1 ').replace(COLON_COMMAND, '$1 ');
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text for an element, or a double-quoted attribute, of XML or HTML. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"]/g, (char) => ENTITIES[char] ?? char);
}
