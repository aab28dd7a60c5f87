import type { SchemaObject } from '../../database/schema.ts';
import type { Evidence } from '../../support/evidence.ts';
import { plural } from '../../support/values.ts';

const SHOWN_CHANGES = 50;
const NAMED = 3;
/** What holds data. Dropping a view, a function or a constraint to make it again as it was loses nothing. */
const HOLDS_DATA = ['table', 'column', 'sequence'];

export interface SchemaChange {
  kind: string;
  name: string;
  before?: string;
  after?: string;
}

type Schema = readonly SchemaObject[];

const labelOf = ({ kind, name }: { kind: string; name: string }) => `${kind} ${name}`;
const byLabel = (schema: Schema) => new Map(schema.map((object) => [labelOf(object), object]));

/** The objects that were added, removed or defined differently. */
export function diffSchemas(before: Schema, after: Schema): SchemaChange[] {
  const [old, now] = [byLabel(before), byLabel(after)];
  const changes = [...new Map([...old, ...now])].map(([label, { kind, name }]) => ({
    kind,
    name,
    before: old.get(label)?.definition,
    after: now.get(label)?.definition,
  }));
  const rank = ({ kind }: SchemaChange) => Number(kind !== 'table');
  return changes.filter((change) => change.before !== change.after).sort((a, b) => rank(a) - rank(b));
}

/** What holds data and was dropped and made again. The parts of such a table are not listed beside it. */
export function recreated(before: Schema, after: Schema): SchemaObject[] {
  const old = byLabel(before);
  const found = after.filter((object) => {
    const earlier = old.get(labelOf(object));
    return HOLDS_DATA.includes(object.kind) && earlier !== undefined && earlier.oid !== object.oid;
  });
  const tables = found.filter(({ kind }) => kind === 'table');
  const isPartOf = ({ kind, name }: SchemaObject, table: SchemaObject) =>
    kind !== 'table' && name.startsWith(table.name + (kind === 'column' ? '.' : '_'));
  return found.filter((object) => !tables.some((table) => isPartOf(object, table)));
}

export function invalidIndexes(schema: Schema): SchemaObject[] {
  return schema.filter(({ kind, definition }) => kind === 'index' && definition.endsWith(' INVALID'));
}

/** The objects that a user means by `orders`, `audit.events`, `orders.legacy_code` or `refresh_totals`. */
export function objectsNamed<Named extends { name: string }>(schema: readonly Named[], written: string): Named[] {
  const plain = (name: string) => name.replaceAll('"', '').replace(/^public\./, '');
  const wanted = [plain(written), plain(written).toLowerCase()];
  return schema.filter(
    ({ name }) => wanted.includes(plain(name)) || wanted.includes(plain(name).replace(/( on |\().*/, '')),
  );
}

/** `table a, column b.c and 4 more`. */
export function listObjects(objects: readonly { kind: string; name: string }[]): string {
  const named = objects.slice(0, NAMED).map(labelOf).join(', ');
  return objects.length > NAMED ? `${named} and ${objects.length - NAMED} more` : named;
}

export function schemaEvidence(title: string, changes: readonly SchemaChange[]): Evidence & { lines: string[] } {
  const lines = changes
    .slice(0, SHOWN_CHANGES)
    .flatMap((change) => [
      ...(change.before === undefined ? [] : [`- ${labelOf(change)}: ${change.before}`]),
      ...(change.after === undefined ? [] : [`+ ${labelOf(change)}: ${change.after}`]),
    ]);
  if (changes.length > SHOWN_CHANGES) lines.push(`  and ${plural(changes.length - SHOWN_CHANGES, 'more change')}`);
  return { kind: 'diff', title, lines };
}
