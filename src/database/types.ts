import pg from 'pg';
import { exactNumber, mapStrings, parseJson } from '../support/values.ts';

type Parse = (text: string) => unknown;

const builtIn = (oid: number): Parse => pg.types.getTypeParser(oid, 'text');
const asText: Parse = (text) => text;
const listOf =
  (parse: Parse): Parse =>
  (text) =>
    mapStrings(builtIn(1009)(text), parse);

/** Type id, the id of its array type, and how to read it. */
const READERS: [number, number, Parse][] = [
  [16, 1000, builtIn(16)],
  [20, 1016, exactNumber],
  [21, 1005, Number],
  [23, 1007, Number],
  [26, 1028, Number],
  [700, 1021, Number],
  [701, 1022, Number],
  [1700, 1231, exactNumber],
  [114, 199, parseJson],
  [3802, 3807, parseJson],
];
/** Arrays of name, text, char, varchar, date, timestamp, timestamptz and uuid. */
const TEXT_ARRAYS = [1003, 1009, 1014, 1015, 1182, 1115, 1185, 2951];

const parsers = new Map<number, Parse>([
  ...READERS.flatMap(([oid, array, parse]) => [[oid, parse] as const, [array, listOf(parse)] as const]),
  ...TEXT_ARRAYS.map((oid) => [oid, listOf(asText)] as const),
]);

/** Numbers keep every digit, and what JavaScript would round, such as a timestamp, stays PostgreSQL's own text. */
export const exactTypes = { getTypeParser: (oid: number) => parsers.get(oid) ?? asText } as pg.CustomTypesConfig;
