import { isMap, parseJson, toText } from '../../support/values.ts';

/** What PostgreSQL says to a statement that is run a second time. It is never excused by the first start. */
const REPEATED =
  /\b(relation|table|column|constraint|type|index|trigger|function|schema|sequence|policy|role|extension|label) \\?".*already exists(?!, skipping)|duplicate key value violates/i;
const NO_TROUBLE = [
  /\b(0|no|zero|without|ignor\w+) (new )?(errors?|exceptions?|failures?|failed)\b(?!=)/gi,
  /\b(err|errors?|exceptions?|failures?|failed)["']?\s*[:=]\s*(0(?![\d.:x])|null|<?nil>?|none|false|undefined|""|''|\[\]|\{\})/gi,
];
/** Not as part of a path, a file name or an option: `/error`, `error.log`, `--fail-fast`. */
const TROUBLE =
  /(?<![\w/.-])(err|errors?|fatal|panic|exception|traceback|severe|critical|fail|failed|failure)(?![\w/-]|\.\w)|[a-z](Error|Exception)\b/i;
const CALM =
  /\b(NOTICE|INFO|DEBUG|TRACE|LOG)\b|\blevel="?(info|debug|trace)|^(notice|info|dbug|debug):|\[(notice|info|debug)\]/;
const LEVEL_KEY = /^(level|level_?name|log[._]?level|lvl|severity|@l)$/i;
const ERROR_KEY = /^(err|error|exception|exc_info|@x)$/i;
const ERROR_LEVEL = /^(err|fatal|crit|panic|emerg|alert|severe|[56]0$)/i;

/** Whether a line of an app's log reports an error, in plain text or as JSON. */
export function isErrorLine(line: string): boolean {
  if (REPEATED.test(line)) return true;
  const record = line.trimStart().startsWith('{') ? parseJson(line) : undefined;
  if (!isMap(record)) return isErrorText(line);
  const under = (key: RegExp) => Object.entries(record).flatMap(([name, value]) => (key.test(name) ? [value] : []));
  if (under(ERROR_KEY).some((value) => value && !/^(\{\}|\[\]|<nil>)$/.test(toText(value)))) return true;
  const levels = under(LEVEL_KEY).map(toText);
  if (levels.length) return levels.some((level) => ERROR_LEVEL.test(level));
  return Object.values(record).some((value) => typeof value === 'string' && isErrorText(value));
}

function isErrorText(line: string): boolean {
  const text = NO_TROUBLE.reduce((rest, phrase) => rest.replace(phrase, ''), line);
  const [trouble, calm] = [text.search(TROUBLE), text.search(CALM)];
  return trouble >= 0 && (calm < 0 || trouble < calm);
}

/** Whether a line of PostgreSQL's log reports a failed statement. Asking for the database is how tools test for it. */
export function isServerError(line: string): boolean {
  return /\bERROR: {2}/.test(line) && !/database ".*" already exists|autovacuum task/.test(line);
}

/** The lines that say something that the first start did not, whatever times and ids they hold. Each is given once. */
export function newErrors(lines: readonly string[], firstStart: readonly string[]): string[] {
  const gist = (line: string) => line.replace(/[\da-f-]*\d[\da-f-]*/gi, '#').replace(/\s+/g, ' ');
  const seen = new Set(firstStart.filter((line) => !REPEATED.test(line)).map(gist));
  return lines.filter((line) => !seen.has(gist(line)) && seen.add(gist(line)));
}
