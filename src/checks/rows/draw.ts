import type { Evidence } from '../../support/evidence.ts';
import { isSecretName, type Redactor } from '../../support/redactor.ts';
import { isMap, mapValues, parseJson, plural, toJson } from '../../support/values.ts';
import { type Change, type Changes, type Row, verbOf } from './changes.ts';
import type { Noise } from './noise.ts';

const MOST_LINES = 20;
const LONGEST_VALUE = 60;
const SIGNS = { added: '+', changed: '~', removed: '-' };
/** Beside what the redactor knows: names that are secret in a table, though not in a variable. */
const SECRET_COLUMN = /(^|_)(hash|salt|digest|otp|pin|pwd|ssn|cvv)$/i;

const isSecret = (name: string) => isSecretName(name) || SECRET_COLUMN.test(name);

/** In short: `orders +1, stock ~2, carts -1`. */
export function summarize(rows: readonly Change[]): string {
  const tables = new Map<string, Map<string, number>>();
  for (const row of rows) {
    const counts = tables.get(row.table.name) ?? new Map<string, number>();
    const sign = SIGNS[verbOf(row)];
    tables.set(row.table.name, counts.set(sign, (counts.get(sign) ?? 0) + (row.many ?? 1)));
  }
  return [...tables]
    .map(([name, counts]) => [name, ...[...counts].map((count) => count.join(''))].join(' '))
    .join(', ');
}

/** Changes as a diff. Without any, there is no evidence. */
export function drawChanges(title: string, rows: readonly Change[], redactor: Redactor): Evidence[] {
  const lines = rows.slice(0, MOST_LINES).flatMap((row) => {
    const line = (sign: string, values: Row | undefined) =>
      values ? `${sign} ${row.table.name}  ${row.many ? plural(row.many, 'row') : drawRow(values, redactor)}` : [];
    return [line('-', row.before), line('+', row.after)].flat();
  });
  const rest = rows.slice(MOST_LINES);
  if (rest.length) lines.push(`  … and ${summarize(rest)}`);
  return lines.length ? [{ kind: 'diff', title, lines }] : [];
}

/** How one outcome differs from another: `-` for rows as they should be, `+` for rows as they are. */
export function drawDifference(
  title: string,
  wanted: Changes,
  got: Changes,
  noise: Noise,
  redactor: Redactor,
): Evidence[] {
  const [missing, extra] = [noise.onlyIn(wanted, got), noise.onlyIn(got, wanted)];
  const keyOf = ({ table, before }: Change) =>
    before && toJson([table.name, table.columns.map(({ name, key }) => (key ? before[name] : null))]);
  // A row that only one side touched is, on the other side, as it was at the start.
  const side = (own: Change[], other: Change[]) => {
    const touched = new Set(own.map(keyOf));
    const untouched = other.filter((row) => row.before && !touched.has(keyOf(row)));
    return [...own.map((row) => ({ row, values: row.after })), ...untouched.map((row) => ({ row, values: row.before }))]
      .filter(({ values }) => values)
      .map(({ row: { table, many }, values }) => ({ table, many, values }));
  };
  const rows = [
    ...side(missing, extra).map(({ values, ...rest }) => ({ ...rest, before: values })),
    ...side(extra, missing).map(({ values, ...rest }) => ({ ...rest, after: values })),
  ];
  return drawChanges(
    title,
    rows.sort((a, b) => a.table.name.localeCompare(b.table.name)),
    redactor,
  );
}

export function drawRow(row: Row, redactor: Redactor): string {
  // In a table of settings, the name of a secret is itself a value.
  const namesSecret = ['key', 'name'].some((name) => isSecret(row[name] ?? ''));
  const draw = (name: string, value: string | null) => {
    if (value === null) return 'null';
    if (isSecret(name) || (namesSecret && name === 'value')) return '***';
    const json = /^[[{]/.test(value) ? parseJson(value) : undefined;
    const text = redactor.clip(json === undefined ? value : toJson(withoutSecrets(json)), LONGEST_VALUE);
    return json !== undefined || /^[\w.:+@/-]+$/.test(text) ? text : JSON.stringify(text);
  };
  return Object.entries(row)
    .map(([name, value]) => `${name}=${draw(name, value)}`)
    .join(' ');
}

function withoutSecrets(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutSecrets);
  return isMap(value) ? mapValues(value, (item, key) => (isSecret(key) ? '***' : withoutSecrets(item))) : value;
}
