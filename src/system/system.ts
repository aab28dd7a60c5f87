import type { Databases } from '../database/databases.ts';
import type { Tokens } from '../jwt/tokens.ts';
import type { Service } from '../stack/service.ts';
import type { Stack } from '../stack/stack.ts';
import { InputError } from '../support/errors.ts';
import type { Redactor } from '../support/redactor.ts';
import type { Timeline } from '../support/timeline.ts';

/** The system under test: one private stack, or none when the suite only names URLs. */
export interface System {
  stack: Stack | undefined;
  databases: Databases;
  tokens: Tokens;
  timeline: Timeline;
  redactor: Redactor;
}

export function noStack(): InputError {
  return new InputError('This step needs a stack, and the suite has none', {
    hint: 'Add `stack: {}` to start the compose file beside the suite, or use absolute URLs.',
  });
}

export function stackOf({ stack }: System): Stack {
  if (!stack) throw noStack();
  return stack;
}

/** The named service, or the app. */
export function serviceOf(system: System, name?: string): Service {
  return stackOf(system).service(name);
}

/** What a step asks of the system. It is checked before anything starts. */
export interface Needs {
  stack?: boolean;
  /** It uses the app, as it names no service. */
  app?: boolean;
  /** The default database: any, or one that the run started. */
  database?: 'any' | 'own';
  jwt?: boolean;
}
