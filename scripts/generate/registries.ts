import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, GENERATED, ROOT } from './files.ts';

function registry(folder: string, kind: string, constant: string, type: string): Files {
  const files = readdirSync(join(ROOT, folder))
    .filter((file) => file.endsWith(`.${kind}.ts`))
    .sort();
  const nameOf = (file: string) =>
    file.replace(/\.ts$/, '').replace(/[.-](\w)/g, (_, letter: string) => letter.toUpperCase());
  const lines = [
    `// ${GENERATED}`,
    `import type { ${type} } from './definition.ts';`,
    ...files.map((file) => `import ${nameOf(file)} from './${file}';`),
    '',
    `export const ${constant}: readonly ${type}[] = [`,
    ...files.map((file) => `  ${nameOf(file)},`),
    '];\n',
  ];
  return { [`${folder}/registry.ts`]: lines.join('\n') };
}

/** The lists of steps and commands, so that a new one needs only its own file. */
export function registries(): Files {
  return {
    ...registry('src/steps', 'step', 'STEPS', 'StepDefinition'),
    ...registry('src/commands', 'command', 'OWN_COMMANDS', 'CommandDefinition'),
  };
}
