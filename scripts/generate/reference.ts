import type * as z from 'zod';
import { COMMANDS } from '../../src/commands/all.ts';
import { describeFields, type FieldInfo } from '../../src/commands/inputs.ts';
import { KINDS } from '../../src/faults/kinds.ts';
import { jwtSettings } from '../../src/jwt/settings.ts';
import { databaseSettings } from '../../src/stack/settings.ts';
import { STEPS } from '../../src/steps/registry.ts';
import { commonStepKeys, scenarioSchema, stackSchema, suiteSchema } from '../../src/suite/schema.ts';
import { toText } from '../../src/support/values.ts';
import { type Files, GENERATED } from './files.ts';

const WORDS: Record<string, string> = {
  string: 'text',
  integer: 'number',
  object: 'map',
  array: 'list',
  null: 'empty',
};

const code = (text: string) => `\`${text}\``;

export function table(columns: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length ? [columns, columns.map(() => '---'), ...rows].map(line).join('\n') : '';
}

export function page(...blocks: string[]): string {
  return `<!-- ${GENERATED} -->\n\n${blocks.filter(Boolean).join('\n\n')}\n`;
}

function row(
  { name, description, required, default: fallback, types, choices }: FieldInfo,
  shown = code(name),
): string[] {
  const type = choices.length
    ? choices.map(code).join(', ')
    : types.map((one) => WORDS[one] ?? one).join(' or ') || 'any';
  const usual = fallback === undefined || /^[[{]/.test(toText(fallback)) ? '' : ` Default: ${code(toText(fallback))}.`;
  return [shown, type, `${required ? '**Required.** ' : ''}${description}${usual}`];
}

const keys = (schema: z.ZodObject, heading = 'Key') =>
  table(
    [heading, 'Type', 'Meaning'],
    describeFields(schema).map((field) => row(field)),
  );

const results = (schema: z.ZodObject, heading: string) =>
  table(
    [heading, 'Meaning'],
    describeFields(schema, 'output').map(({ name, description }) => [code(name), description]),
  );

function suitePage(): string {
  const sections = { stack: stackSchema, database: databaseSettings, jwt: jwtSettings, scenarios: scenarioSchema };
  return page(
    '# Suite keys',
    '[The suite file](../suite.md) explains how they work together, and [Steps](steps.md) lists the verbs.',
    keys(suiteSchema),
    ...Object.entries(sections).flatMap(([name, schema]) => [`## ${name}`, keys(schema)]),
    '## Every step',
    keys(commonStepKeys),
  );
}

function stepsPage(): string {
  const faults = Object.entries(KINDS).map(([kind, { effect, takes }]) => [
    code(kind),
    Object.entries(takes)
      .map(([input, need]) => (need === 'required' ? `**${code(input)}**` : code(input)))
      .join(', '),
    effect,
  ]);
  return page(
    '# Steps',
    STEPS.map(({ verb }) => `[${code(verb)}](#${verb})`).join(' · '),
    ...STEPS.flatMap(({ verb, summary, main, input, result, codes = {} }) => [
      `## ${verb}`,
      summary,
      table(
        ['Input', 'Type', 'Meaning'],
        describeFields(input).map((field) => row(field, code(field.name === main ? `${verb}:` : field.name))),
      ),
      verb === 'fault' ? table(['Kind', 'Inputs (bold: required)', 'Effect'], faults) : '',
      results(result, 'Result'),
      table(
        ['Code', 'Meaning'],
        Object.entries(codes).map(([name, meaning]) => [code(name), meaning]),
      ),
    ]),
  );
}

function commandsPage(): string {
  return page(
    '# Commands and actions',
    'An input is `--NAME VALUE` in a terminal and `NAME: VALUE` under `with`. A map or a list is given as YAML text. ' +
      '`--outputs` prints the outputs as JSON.',
    COMMANDS.map(({ name }) => `[${code(name)}](#${name})`).join(' · '),
    ...COMMANDS.flatMap(({ name, summary, icon, main, input, outputs }) => [
      `## ${name}`,
      summary,
      [
        code(`acceptance ${name}${main ? ` ${main.toUpperCase()}` : ''}`),
        ...(icon ? [code(`uses: org/acceptance/actions/${name}@v1`)] : []),
      ].join(' or '),
      keys(input, 'Input'),
      results(outputs, 'Output'),
    ]),
  );
}

export function reference(): Files {
  return {
    'docs/reference/suite.md': suitePage(),
    'docs/reference/steps.md': stepsPage(),
    'docs/reference/commands.md': commandsPage(),
  };
}
