import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { describeFields, type FieldInfo } from '../../src/commands/inputs.ts';
import { ACTIONS } from '../../src/github/all.ts';
import type { ActionDefinition } from '../../src/github/definition.ts';
import { toText } from '../../src/support/values.ts';
import { type Files, GENERATED, ROOT } from './files.ts';

/** The runner evaluates an expression even in a description, and refuses the action if it cannot. */
const literal = (text: string) => text.replace(/\$\{\{\s*(.*?)\s*\}\}/g, '$1');

/** A default is only described. As a value it would count as given, and override what a suite says. */
function descriptionOf({ description, choices, types, default: fallback }: FieldInfo): string {
  const sentences = [
    description,
    choices.length > 0 && `One of: ${choices.join(', ')}.`,
    types.includes('object') && 'A map is given as YAML text.',
    types.includes('array') && 'A list is given as YAML text, or a line an item.',
    fallback !== undefined && !/^[[{]/.test(toText(fallback)) && `Default: \`${toText(fallback)}\`.`,
  ];
  return literal(sentences.filter(Boolean).join(' '));
}

function manifest({ name, summary, icon, input, outputs, expressions = {}, post }: ActionDefinition): string {
  const inputs = describeFields(input).map((field) => {
    const expression = expressions[field.name];
    const entry = { description: descriptionOf(field), required: field.required };
    return [field.name, expression ? { ...entry, default: `\${{ ${expression} }}` } : entry];
  });
  const results = describeFields(outputs, 'output').map(({ name, description, types }) => {
    const form = types.some((type) => type === 'object' || type === 'array') ? ' As JSON.' : '';
    return [name, { description: literal(description) + form }];
  });
  const content = {
    name: `acceptance ${name}`,
    description: literal(summary),
    branding: { icon, color: 'orange' },
    inputs: Object.fromEntries(inputs),
    outputs: results.length > 0 ? Object.fromEntries(results) : undefined,
    runs: { using: 'node24', main: 'main.mjs', ...(post && { post: '../../dist/post.js', 'post-if': 'always()' }) },
  };
  return `# ${GENERATED}\n${stringify(content, { lineWidth: 120 })}`;
}

const stub = (name: string) =>
  `// ${GENERATED}\nimport { main } from '../../dist/action.js';\n\nawait main('${name}');\n`;

/** Each action's manifest and the stub that leads to the shared bundle. One that is gone leaves no folder behind. */
export function actions(): Files {
  rmSync(join(ROOT, 'actions'), { recursive: true, force: true });
  return Object.fromEntries(
    ACTIONS.flatMap((action) => [
      [`actions/${action.name}/action.yml`, manifest(action)],
      [`actions/${action.name}/main.mjs`, stub(action.name)],
    ]),
  );
}
