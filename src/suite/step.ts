import type * as z from 'zod';
import { checkExpectation } from '../expect/check.ts';
import { checkCodes } from '../expect/codes.ts';
import type { StepDefinition, Written } from '../steps/definition.ts';
import { STEPS } from '../steps/registry.ts';
import { InputError, KnownError } from '../support/errors.ts';
import type { Place } from '../support/evidence.ts';
import { hasLookup } from '../support/lookups.ts';
import { suggest } from '../support/suggest.ts';
import { parseWith, validate } from '../support/validate.ts';
import { isMap, toText } from '../support/values.ts';
import type { Source } from '../support/yaml.ts';
import { commonStepKeys } from './schema.ts';

export interface Step extends z.output<typeof commonStepKeys> {
  definition: StepDefinition;
  /** Its inputs by their own names, the main one included. */
  written: Written;
  /** Whose result it gives: its own, or for `wait` that of the step that it waits for. */
  resultFrom: StepDefinition;
  /** The result's own failures count here. Those of a background step may be left to the `wait` that expects them. */
  strict: boolean;
  title: string;
  /** The place of one of its inputs or keys, or of its verb. */
  placeOf(at?: readonly PropertyKey[]): Place | undefined;
}

const COMMON = Object.keys(commonStepKeys.shape);

function definitionOf(keys: readonly string[]): StepDefinition {
  const named = STEPS.filter(({ verb }) => keys.includes(verb));
  // One verb may be the name of another's input.
  const [definition, second] = named.filter(
    ({ verb }) => !named.some((other) => other.verb !== verb && verb !== other.main && verb in other.input.shape),
  );
  if (definition && second) {
    throw new InputError(`This step has two verbs, "${definition.verb}" and "${second.verb}"`, {
      hint: 'Start each step with "- ".',
      at: [keys.findLast((key) => key === definition.verb || key === second.verb) ?? ''],
    });
  }
  if (definition) return definition;
  const verbs = STEPS.map(({ verb }) => verb);
  const key = keys.find((candidate) => !COMMON.includes(candidate));
  throw new InputError(key ? `Unknown step "${key}"` : 'This step has no verb', {
    hint: suggest(key ?? '', verbs),
    at: key ? [key] : [],
  });
}

/** Gives an error from a step the place that it is about, unless it has one. */
export function placed(error: unknown, step: Pick<Step, 'placeOf'>): unknown {
  if (error instanceof KnownError) error.details.place ??= step.placeOf(error.details.at);
  return error;
}

/** Checks one step. `earlier` holds the steps before it that have an id. */
export function parseStep(
  raw: unknown,
  source: Source,
  path: readonly PropertyKey[],
  earlier: ReadonlyMap<string, Step>,
): Step {
  if (!isMap(raw)) throw new InputError('A step must be a map', { hint: 'For example: - http: GET /health' });
  const definition = definitionOf(Object.keys(raw));
  const { verb, main, input } = definition;
  const inSource = ([first = main, ...rest]: readonly PropertyKey[] = []) => [
    ...path,
    first === main ? verb : first,
    ...rest,
  ];
  const placeOf = (at?: readonly PropertyKey[]) => source.placeOf(inSource(at));
  const textOf = (at: readonly PropertyKey[]) => source.textOf(inSource(at));
  const pick = (wanted: (key: string) => boolean) =>
    Object.fromEntries(Object.entries(raw).filter(([key]) => wanted(key)));

  try {
    if (main !== verb && main in raw && !COMMON.includes(main)) {
      const place = source.placeOf([...path, main]);
      throw new InputError(`Unknown key "${main}"`, { hint: `It is the value of "${verb}" itself.`, place });
    }
    const common = parseWith(
      commonStepKeys,
      pick((key) => COMMON.includes(key)),
      { textOf },
    );
    const given = { ...pick((key) => key !== verb && !COMMON.includes(key)), [main]: raw[verb] };
    const written = withVerbAsName(
      definition,
      () => validate(input, given, { textOf, deferred: hasLookup, alsoKnown: COMMON }).value,
    ) as Written;
    const awaited = verb === 'wait' ? earlier.get(String(written[main])) : undefined;
    const resultFrom = awaited?.resultFrom ?? definition;
    if (common.expect && resultFrom.verb !== 'wait')
      checkExpectation(common.expect, Object.keys(resultFrom.result.shape));
    if (common.expect && resultFrom.codes) checkCodes(common.expect, Object.keys(resultFrom.codes));
    const title =
      common.name ??
      `${verb}: ${toText(written[main] ?? '')
        .trim()
        .replace(/\s+/g, ' ')}`;
    const takesOver = Boolean(awaited?.background && common.expect && !awaited.expect && !awaited.within);
    if (awaited && takesOver) awaited.strict = false;
    return { ...common, definition, written, resultFrom, strict: !awaited || takesOver, title, placeOf };
  } catch (error) {
    throw placed(error, { placeOf });
  }
}

/** In a suite the main input goes by the verb's name. */
function withVerbAsName<T>({ verb, main }: StepDefinition, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError && error.details.at?.[0] === main)
      error.message = error.message.replace(`"${main}"`, `"${verb}"`);
    throw error;
  }
}
