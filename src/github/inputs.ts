import * as core from '@actions/core';
import { InputError } from '../support/errors.ts';
import { suggest } from '../support/suggest.ts';
import type { ActionDefinition } from './definition.ts';

const PREFIX = 'INPUT_';

/**
 * The inputs that have a value. An empty one counts as absent, as that is what an unset expression gives. The runner
 * only warns of an unknown input, and a misspelt demand on a gate would then let anything through.
 */
export function readInputs({ name: action, input }: ActionDefinition): Record<string, string> {
  const known = Object.keys(input.shape);
  const given = Object.keys(process.env)
    .filter((variable) => variable.startsWith(PREFIX))
    .map((variable) => variable.slice(PREFIX.length).toLowerCase())
    .filter((name) => core.getInput(name) !== '');
  const unknown = given.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const guess = suggest(unknown, known);
    const variable = PREFIX + unknown.toUpperCase();
    throw new InputError(`${action} has no input "${unknown}"`, {
      hint: guess.startsWith('Did')
        ? `${guess} Choose from: ${known.join(', ')}.`
        : `${guess} If ${variable} is a variable of your own, set it to '' for this step.`,
    });
  }
  return Object.fromEntries(given.map((name) => [name, core.getInput(name)]));
}
