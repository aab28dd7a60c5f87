import { COMMANDS } from '../commands/all.ts';
import type { ActionDefinition } from './definition.ts';
import gate from './gate.ts';
import plan from './plan.ts';
import prepare from './prepare.ts';
import report from './report.ts';
import { actionOf, down, run, up } from './stacks.ts';

/** Those that do more in a workflow than in a terminal, or exist only there. */
const OWN = [run, up, down, report, gate, plan, prepare];

export const ACTIONS: readonly ActionDefinition[] = [
  ...OWN,
  ...COMMANDS.filter(({ name, icon }) => icon && !OWN.some((own) => own.name === name)).map(actionOf),
];
