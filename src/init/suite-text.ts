import { Document, visit } from 'yaml';
import { oneLine } from '../report/text.ts';
import type { Discovery } from './discover.ts';
import type { Guess } from './guess.ts';
import { type Draft, databaseOf, draftScenarios, stackOf } from './scenarios.ts';

const HEAD = [
  '# yaml-language-server: $schema=https://raw.githubusercontent.com/org/acceptance/v1/schemas/suite.json',
  '# `acceptance run` checks a private copy of the stack. To turn on what is commented out, remove the "# ".',
  '# Every key: https://github.com/org/acceptance/blob/v1/docs/reference/suite.md',
];

function yamlLines(value: unknown): string[] {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value: node }) {
      if (['json', 'claims'].includes(String(key)) && node instanceof Object) Object.assign(node, { flow: true });
    },
  });
  return document.toString({ lineWidth: 0 }).trimEnd().split('\n');
}

const indented = (lines: string[]) => lines.map((line) => line && `  ${line}`);
const off = (lines: string[]) => lines.map((line) => `# ${line}`);
/** Doubled where it heads lines that are off, so that it is still a comment once they are all turned on. */
const comment = (text: string, mark = '#') => `${mark} ${oneLine(text)}`;
const doubt = (guess: Guess<unknown> | undefined, mark?: string) =>
  guess && !guess.sure ? [comment(`A guess: ${guess.from}.`, mark)] : [];

function stackLines(found: Discovery): string[] {
  const { app, ready } = found;
  const stack = stackOf(found);
  const lines = Object.entries(stack).flatMap(([key, value]) => [
    ...(key === 'app' ? doubt(app) : []),
    ...yamlLines({ [key]: value }),
  ]);
  if (app && !ready?.sure) {
    const path = ready?.value ?? '/health';
    const why = 'A path that answers 2xx once the app is ready. Without it, any reply will do.';
    lines.push(comment(why, '##'), ...off(yamlLines({ ready: path })));
  }
  return ['stack:', ...indented(lines)];
}

function jwtLines({ jwt }: Discovery): string[] {
  if (!jwt) return [];
  const claims = { claims: { sub: 'user-1' } };
  if (!jwt.sure) {
    return [...doubt(jwt, '##'), ...off(yamlLines({ jwt: { ...jwt.value, ...claims } }))];
  }
  const about = comment('Requests carry a token that is signed with this variable.');
  return [about, ...yamlLines({ jwt: jwt.value }), ...indented(off(yamlLines(claims)))];
}

function scenarioLines({ scenario, todo, remark }: Draft): string[] {
  const lines = yamlLines([scenario]);
  return todo ? [comment(todo, '##'), ...off(lines)] : [...(remark ? [comment(remark)] : []), ...lines];
}

export function suiteText(found: Discovery): string {
  const database = databaseOf(found);
  const scenarios = draftScenarios(found).map((each) => indented(scenarioLines(each)).join('\n'));
  const blocks = [
    HEAD,
    stackLines(found),
    database ? [...doubt(found.database), ...yamlLines({ database })] : [],
    jwtLines(found),
    ['scenarios:', scenarios.join('\n\n')],
  ];
  return `${blocks.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`;
}
