import { InputError } from '../support/errors.ts';
import { follow, forEachLookup, hasLookup, type Lookup } from '../support/lookups.ts';
import { suggest } from '../support/suggest.ts';
import type { Variant } from './expand.ts';
import type { Step } from './step.ts';

/** Look-ups that can be checked only against the machine and the compose file. */
export const LATE_ROOTS = ['env', 'services', 'database'];

/** The inputs of a step that name something of one kind, unless a look-up decides them. */
export function namesIn({ definition, written }: Step, kind: string): [input: string, name: string][] {
  return Object.entries(definition.refers ?? {})
    .filter(([, refers]) => refers === kind)
    .flatMap(([input]) =>
      [written[input]]
        .flat()
        .flatMap((value): [string, string][] =>
          typeof value === 'string' && !hasLookup(value) ? [[input, value]] : [],
        ),
    );
}

export function lookupsIn({ written, expect }: Step, visit: (lookup: Lookup) => void): void {
  forEachLookup({ ...written, expect }, visit);
}

/** Checks what a step says about the steps before it. `pending` are those that still run in the background. */
export function checkReferences(
  step: Step,
  earlier: ReadonlyMap<string, Step>,
  pending: ReadonlySet<string>,
  variants: readonly Variant[],
): void {
  const find = (id: string, at?: PropertyKey[]) => {
    const found = earlier.get(id);
    if (!found)
      throw new InputError(`No earlier step has the id "${id}"`, { hint: suggest(id, [...earlier.keys()]), at });
    return found;
  };
  if (step.id && (earlier.has(step.id) || step.id === 'all'))
    throw new InputError(`The id "${step.id}" is taken`, { at: ['id'] });
  for (const [input, id] of namesIn(step, 'step')) find(id, [input]);
  for (const [input, id] of namesIn(step, 'fault')) {
    if (id !== 'all' && find(id, [input]).definition.verb !== 'fault')
      throw new InputError(`The step "${id}" is not a fault`, { at: [input] });
  }

  lookupsIn(step, (lookup) => {
    const [root = '', id = '', field] = lookup.path;
    if (LATE_ROOTS.includes(root)) return;
    if (root !== 'steps') {
      const roots = Object.fromEntries(['steps', ...LATE_ROOTS].map((name) => [name, {}]));
      for (const { values } of variants) follow(lookup, { ...roots, ...values });
      return;
    }
    const fields = Object.keys(find(id).resultFrom.result.shape);
    if (pending.has(id))
      throw new InputError(`The step "${id}" is still running in the background`, {
        hint: `Put "- wait: ${id}" first.`,
      });
    if (field !== undefined && !fields.includes(field)) {
      throw new InputError(`The result of "${id}" has no "${field}"`, { hint: suggest(field, fields) });
    }
  });
}
