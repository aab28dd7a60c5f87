import * as z from 'zod';
import type { Host } from '../runner/host.ts';
import { InputError } from '../support/errors.ts';
import { validate } from '../support/validate.ts';
import { isMap, mapValues } from '../support/values.ts';
import { parseYaml, plainSource, type Source } from '../support/yaml.ts';
import type { CommandDefinition, CommandResult } from './definition.ts';

export interface FieldInfo {
  name: string;
  description: string;
  required: boolean;
  default: unknown;
  /** JSON types. None means any. */
  types: string[];
  choices: string[];
}

/** An object's fields as front ends and the reference present them. */
export function describeFields(schema: z.ZodObject, io: 'input' | 'output' = 'input'): FieldInfo[] {
  const { properties = {}, required = [] } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return Object.entries(properties).flatMap(([name, field]) => {
    if (typeof field === 'boolean') return [];
    const forms = field.anyOf ?? [field];
    return {
      name,
      description: field.description ?? '',
      required: required.includes(name),
      default: field.default,
      types: [...new Set(forms.flatMap(({ type }) => type ?? []))],
      choices: forms.flatMap((form) => form.enum ?? []).map(String),
    };
  });
}

/** Reads an input from its text. A map, a list, a number or a boolean is written as YAML, and a list also a line an item. */
function fromText(text: string, { name, types }: FieldInfo): Source {
  const takes = (type: string) => types.includes(type);
  const isYaml =
    !takes('string') ||
    (takes('array') && /^\s*(\[|- )/.test(text)) ||
    (takes('object') && /^\s*\{|^[^\n]*:(\s|$)/.test(text)) ||
    (takes('boolean') && /^(true|false)$/.test(text)) ||
    ((takes('integer') || takes('number')) && /^-?[\d.]+$/.test(text));
  if (isYaml) return parseYaml(text, name);
  if (!takes('array')) return plainSource(text);
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return plainSource(lines.length > 1 ? lines : text.trim());
}

/** Joins the values of a flag that was given more than once into one list. */
function joined(sources: readonly Source[]): Source {
  const items = sources.flatMap(({ value, textOf }) =>
    (Array.isArray(value) ? value : [value]).map((item: unknown, index) => ({
      item,
      textOf: (path: readonly PropertyKey[]) => textOf(Array.isArray(value) ? [index, ...path] : path),
    })),
  );
  return {
    ...plainSource(items.map(({ item }) => item)),
    textOf: ([index, ...path]) => items[Number(index)]?.textOf(path),
  };
}

/** Runs a command on inputs that a front end has as text. A list is a flag that was given more than once. */
export async function runFromText(
  command: CommandDefinition,
  texts: Record<string, string | string[]>,
  host: Host,
): Promise<CommandResult> {
  const sources: Record<string, Source> = {};
  for (const field of describeFields(command.input)) {
    const [first, ...more] = [texts[field.name] ?? []].flat().map((text) => fromText(text, field));
    if (more.length > 0 && !field.types.includes('array'))
      throw new InputError(`"${field.name}" is given more than once`);
    if (first) sources[field.name] = more.length > 0 ? joined([first, ...more]) : first;
  }
  const given = mapValues(sources, ({ value }) => value);
  host.redactor.learn(given);
  const textOf: Source['textOf'] = ([name, ...path]) => sources[String(name)]?.textOf(path);
  const { value, data = {} } = validate(command.input, given, { textOf });
  host.redactor.learn(value);
  return command.run(data, host, isMap(value) ? value : {});
}
