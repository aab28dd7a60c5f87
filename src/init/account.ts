import { indent, type Look, pad, paint, paragraphs, widthOf } from '../report/layout.ts';
import { oneLine } from '../report/text.ts';
import type { Discovery } from './discover.ts';
import type { Guess } from './guess.ts';
import type { Route } from './routes.ts';

type Row = [what: string, guess: Guess | undefined, ifMissing: string];

function rowsOf({ app, database, ready, migrator, jwt, openapi, bruno, read, write }: Discovery): Row[] {
  const file = (value: string | undefined, from: string) => (value ? { value, from, sure: true } : undefined);
  const request = (route: Route | undefined) =>
    route && { value: `${route.method} ${route.path}`, from: `it stands in ${route.from}`, sure: false };
  const variable = jwt && { ...jwt, value: jwt.value['secret-env'] ?? jwt.value.jwks ?? '' };
  const onDatabase: Row[] = [
    ['migrator', migrator, 'no service uses the database'],
    ['route that reads', request(read), 'no route stands in a document or in the source'],
    ['route that writes', request(write), 'no route stands in a document or in the source'],
  ];
  return [
    ['app', app, 'every service is a database or a job'],
    ['readiness path', ready, 'no health check or route names one, so any reply on its port counts'],
    ['database', database, 'no service runs PostgreSQL, so the checks that need it are left out'],
    ...(database ? onDatabase : []),
    ['JWT variable', variable, 'the app has no variable named like one'],
    ['OpenAPI document', file(openapi?.path, 'it is one by its name and content'), 'no file is named like one'],
    ['Bruno collection', file(bruno?.path, "it holds a collection's settings"), 'no bruno.json or opencollection.yml'],
  ];
}

/** What was found, what was guessed and from what, and what could not be found. */
export function drawAccount(found: Discovery, look: Look): string {
  const rows = rowsOf(found);
  const labels = Math.max(...rows.map(([what]) => what.length));
  const values = Math.max(...rows.map(([, guess]) => widthOf(oneLine(guess?.value ?? ''))));
  const line = ([what, guess, ifMissing]: Row) => {
    const value = guess ? `${pad(oneLine(guess.value), values)}  ` : '';
    return `${pad(what, labels)}  ${value}${paint(look, 'dim', oneLine(guess?.from ?? ifMissing))}`;
  };
  const section = (title: string, sure: boolean | undefined) => {
    const lines = rows.filter(([, guess]) => guess?.sure === sure).map(line);
    return lines.length > 0 ? [paint(look, 'bold', title), ...indent(lines)] : [];
  };
  return paragraphs([section('Found', true), section('Guessed', false), section('Not found', undefined)]).join('\n');
}
