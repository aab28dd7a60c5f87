#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { COMMANDS } from '../commands/all.ts';
import type { CommandDefinition } from '../commands/definition.ts';
import { describeFields, type FieldInfo, runFromText } from '../commands/inputs.ts';
import { invoke } from '../commands/invoke.ts';
import { createProgress } from '../report/progress.ts';
import { toJson, toText } from '../support/values.ts';

const plain = (text: string) => text.replaceAll('`', '');

function helpOf({ description, choices, default: fallback }: FieldInfo): string {
  const shown = fallback === undefined || toText(fallback).startsWith('[') ? '' : ` Default: ${toText(fallback)}.`;
  return `${plain(description)}${choices.length ? ` One of: ${choices.join(', ')}.` : ''}${shown}`;
}

function declare(command: Command, definition: CommandDefinition): void {
  const fields = describeFields(definition.input);
  const texts: Record<string, string[]> = {};
  const take = (name: string) => (text: string | undefined) => {
    texts[name] = [...(texts[name] ?? []), text ?? 'true'];
  };
  for (const field of fields) {
    const { name, types, required } = field;
    if (name === definition.main) {
      const word = types.includes('array') ? `${name}...` : name;
      command.argument(required ? `<${word}>` : `[${word}]`, helpOf(field), take(name));
    } else {
      const flag =
        types.join() === 'boolean' ? `--${name}` : `--${name} <${types.includes('object') ? 'yaml' : 'value'}>`;
      command.addOption(new Option(flag, helpOf(field))).on(`option:${name}`, take(name));
    }
  }
  command.option('--outputs', 'Prints the outputs as JSON, and the rest on standard error.');
  command.action(async () => {
    const asJson = command.opts().outputs;
    const progress = createProgress(asJson ? process.stderr : process.stdout);
    const { exitCode, outputs } = await invoke((host) => runFromText(definition, texts, host), { progress });
    if (asJson) process.stdout.write(`${toJson(outputs)}\n`);
    process.exitCode = exitCode;
  });
}

const program = new Command('acceptance').description(manifest.description).version(manifest.version).exitOverride();
for (const definition of COMMANDS) {
  const command = program.command(definition.name).description(plain(definition.summary));
  // Describing inputs takes time, so only the command at hand gets them.
  if (process.argv.slice(2, 4).includes(definition.name)) declare(command, definition);
}
try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode && 2;
}
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))),
);
process.exit();
