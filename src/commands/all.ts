import { STEPS } from '../steps/registry.ts';
import type { CommandDefinition } from './definition.ts';
import { commandOfStep } from './of-step.ts';
import { OWN_COMMANDS } from './registry.ts';

const FIRST = ['run', 'validate', 'init', 'up', 'down'];
const rank = ({ name }: CommandDefinition) => (FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length);

/** Every command: those with a file of their own, then the steps that can stand alone and have none. */
export const COMMANDS: readonly CommandDefinition[] = [
  ...OWN_COMMANDS.toSorted((a, b) => rank(a) - rank(b)),
  ...STEPS.filter(({ verb, standalone }) => standalone && !OWN_COMMANDS.some(({ name }) => name === verb)).map(
    commandOfStep,
  ),
];
