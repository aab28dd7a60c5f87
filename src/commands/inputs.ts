import * as z from 'zod';
import type { Host } from '../runner/host.ts';
import { InputError } from '../support/errors.ts';
import { validate } from '../support/validate.ts';
import { isMap } from '../support/values.ts';
import { parseYaml } from '../support/yaml.ts';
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
function fromText(text: string, { name, types }: FieldInfo): unknown {
  if (types.length > 0 && types.every((type) => type === 'string')) return text;
  const takes = (type: string) => types.length === 0 || types.includes(type);
  const isStructured = /^\s*([[{]|- )|^[^\n]*:(\s|$)/.test(text);
  if (takes('string') && !isStructured && types.length > 0) {
    const lines = text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
    if (takes('boolean') && /^(true|false)$/.test(text)) return text === 'true';
    return takes('array') && lines.length > 1 ? lines : text.trim();
  }
  const { value } = parseYaml(text, name);
  return takes('string') && !takes('object') && isMap(value) ? text : value;
}

/** Runs a command on inputs that a front end has as text. A list is a flag that was given more than once. */
export async function runFromText(
  command: CommandDefinition,
  texts: Record<string, string | string[]>,
  host: Host,
): Promise<CommandResult> {
  const entries = describeFields(command.input).flatMap((field) => {
    const values = [texts[field.name] ?? []].flat().map((text) => fromText(text, field));
    if (values.length > 1 && !field.types.includes('array'))
      throw new InputError(`"${field.name}" is given more than once`);
    return values.length ? [[field.name, values.length > 1 ? values.flat() : values[0]] as const] : [];
  });
  host.redactor.learn(Object.fromEntries(entries));
  const { value, data = {} } = validate(command.input, Object.fromEntries(entries));
  return command.run(data, host, isMap(value) ? value : {});
}
