import * as z from 'zod';
import { scenarioReportSchema } from '../../src/evidence/format.ts';
import { reportSchema } from '../../src/report/model.ts';
import type { StepDefinition } from '../../src/steps/definition.ts';
import { STEPS } from '../../src/steps/registry.ts';
import { commonStepKeys, suiteSchema } from '../../src/suite/schema.ts';
import { isMap, mapValues, valueAt } from '../../src/support/values.ts';
import type { Files } from './files.ts';

type Json = Record<string, unknown>;

const LOOKUP = { $ref: '#/definitions/lookup' };

function toSchema(schema: z.ZodType): Json {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    unrepresentable: 'any',
  });
  return rest;
}

/** Allows what the loader allows: a number or a boolean where text is wanted, and a look-up for any value. */
function loosen(schema: unknown, lookups: boolean): unknown {
  if (!isMap(schema)) return schema;
  const inner = (part: unknown) => loosen(part, lookups);
  const { description, ...loose } = mapValues(schema, (part, key) => {
    if (key === 'properties' && isMap(part)) return mapValues(part, inner);
    if (key === 'anyOf' && Array.isArray(part)) return part.map(inner);
    return key === 'items' || key === 'additionalProperties' ? inner(part) : part;
  });
  if (loose.type === 'string' && !loose.enum)
    loose.type = loose.pattern ? ['string', 'number'] : ['string', 'number', 'boolean'];
  const takesText = !loose.type || (Array.isArray(loose.type) && !loose.pattern);
  return { description, ...(lookups && !takesText ? { anyOf: [loose, LOOKUP] } : loose) };
}

function stepSchema({ verb, summary, main, input, result }: StepDefinition): Json {
  const { properties, required } = toSchema(input);
  const { [main]: value, ...others } = mapValues(isMap(properties) ? properties : {}, (field) => loosen(field, true));
  const common = valueAt(loosen(toSchema(commonStepKeys), false), ['properties']);
  const fields = mapValues(result.shape, (field) => ({ description: z.globalRegistry.get(field)?.description }));
  const expect =
    verb === 'wait'
      ? {}
      : { expect: { type: 'object', properties: fields, additionalProperties: false, minProperties: 1 } };
  return {
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
    then: {
      properties: {
        [verb]: { ...(isMap(value) ? value : {}), description: summary },
        ...others,
        ...(isMap(common) ? common : {}),
        ...expect,
      },
      required: (Array.isArray(required) ? required : []).filter((key) => key !== main),
      additionalProperties: false,
    },
  };
}

function suiteJsonSchema(): Json {
  const whole = toSchema(suiteSchema);
  const properties = mapValues(isMap(whole.properties) ? whole.properties : {}, (part, key) =>
    loosen(part, ['stack', 'database', 'jwt'].includes(key)),
  );
  const step = { $ref: '#/definitions/step' };
  const lists = [
    valueAt(properties, ['scenarios', 'items', 'properties', 'steps']),
    valueAt(properties, ['stack', 'anyOf', 0, 'properties', 'setup', 'anyOf', 0]),
  ];
  for (const list of lists) Object.assign(list as Json, { items: step });
  (valueAt(properties, ['stack', 'anyOf']) as unknown[]).push({ type: 'null' });
  return {
    title: 'An acceptance suite',
    ...whole,
    properties: { $schema: { type: 'string' }, ...properties },
    patternProperties: { '^x-': { description: 'Free for anchors.' } },
    definitions: {
      lookup: { type: 'string', pattern: '\\$\\{\\{' },
      step: {
        type: 'object',
        properties: Object.fromEntries(STEPS.map(({ verb, summary }) => [verb, { description: summary }])),
        anyOf: STEPS.map(({ verb }) => ({ required: [verb] })),
        // A verb may also be the name of another step's input, and then it is no verb.
        allOf: STEPS.map((definition) => {
          const hosts = STEPS.filter(({ input, main }) => definition.verb !== main && definition.verb in input.shape);
          const not = hosts.length ? { not: { anyOf: hosts.map(({ verb }) => ({ required: [verb] })) } } : {};
          return { ...stepSchema(definition), if: { required: [definition.verb], ...not } };
        }),
      },
    },
  };
}

export function schemas(): Files {
  const file = (schema: Json) =>
    `${JSON.stringify({ $schema: 'http://json-schema.org/draft-07/schema#', ...schema }, null, 2)}\n`;
  return {
    'schemas/suite.json': file(suiteJsonSchema()),
    'schemas/report.json': file(toSchema(reportSchema)),
    'schemas/scenario-report.json': file(toSchema(scenarioReportSchema)),
  };
}
