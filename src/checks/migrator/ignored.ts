import { toRegExp } from '../../support/fields.ts';
import { Ignore } from '../rows/ignore.ts';
import { isHistory } from './bookkeeping.ts';

/** An entry of `ignore` that is a pattern for log lines: `/cache is cold/` or `/redis/i`. */
export function patternOf(entry: string): string | undefined {
  const [, source, flag] = /^\/(.+)\/(i?)$/s.exec(entry) ?? [];
  return source && (flag ? `(?i)${source}` : source);
}

/** What is not judged: what the user's `ignore` names, and the rows in which migration tools keep their history. */
export class Ignored {
  readonly names: Ignore;
  readonly #patterns: RegExp[];

  constructor(entries: readonly string[] = []) {
    this.names = new Ignore(entries.filter((entry) => !patternOf(entry)));
    this.#patterns = entries.flatMap((entry) => patternOf(entry) ?? []).map(toRegExp);
  }

  line(text: string): boolean {
    return this.#patterns.some((pattern) => pattern.test(text));
  }

  rowsOf(table: string): boolean {
    return isHistory(table) || this.object({ kind: 'table', name: table });
  }

  /** By its own name, or by that of the table that it is part of. */
  object({ kind, name, definition = '' }: { kind: string; name: string; definition?: string }): boolean {
    const owner =
      kind === 'column' ? /^(.*)\./s.exec(name) : kind === 'index' && / ON (?:ONLY )?(.*) USING /.exec(definition);
    const names = [...name.replace(/\(.*\)$/s, '').split(' on '), ...(owner ? owner.slice(1) : [])];
    const plain = names.map((one) => one.replaceAll('"', ''));
    return this.names.table(
      plain.flatMap((one) => [one, `public.${one}`, one.replace(/^[^.]*\.(?=.)/, kind === 'column' ? '$&' : '')]),
    );
  }
}
