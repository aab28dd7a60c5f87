import type * as z from 'zod';
import type { Needs } from '../system/system.ts';
import { kill, pause, stop } from './containers.ts';
import { dropDatabase, dropTable } from './drops.ts';
import { type FaultInput, type FaultKindName, faultFields } from './input.ts';
import type { Fault, FaultKind } from './kind.ts';
import { killConnections, lockTable } from './sessions.ts';
import { failWrite, holdWrite, readOnly } from './writes.ts';

export const KINDS: Record<FaultKindName, FaultKind> = {
  stop,
  kill,
  pause,
  'drop-table': dropTable,
  'drop-database': dropDatabase,
  'fail-write': failWrite,
  'hold-write': holdWrite,
  'lock-table': lockTable,
  'kill-connections': killConnections,
  'read-only': readOnly,
};

/** A schema refinement: each kind gets the inputs that it needs, and none that it would ignore. */
export function checkFaultInputs(input: FaultInput, context: z.RefinementCtx): void {
  const { takes } = KINDS[input.kind];
  for (const key of Object.keys(faultFields).filter((field) => field !== 'kind') as (keyof typeof takes)[]) {
    if (input[key] === undefined && takes[key] === 'required') {
      context.addIssue({ code: 'custom', path: ['kind'], message: `needs "${key}" beside it` });
    } else if (input[key] !== undefined && !takes[key]) {
      const message = `is of no use to the ${input.kind} fault\nIt takes: ${Object.keys(takes).join(', ')}.`;
      context.addIssue({ code: 'custom', path: [key], message });
    }
  }
}

export function faultNeeds({ kind, service, database }: Partial<Record<keyof FaultInput, unknown>>): Needs {
  const { on } = Object.entries(KINDS).find(([name]) => name === kind)?.[1] ?? {};
  if (on === 'database') return database ? { stack: true } : { database: 'own' };
  return { stack: true, app: on === 'service' && !service };
}

export function describeFault({ kind, service, table, statement, nth, database }: FaultInput): string {
  return [kind, service ?? table ?? database, statement, nth && `#${nth}`].filter(Boolean).join(' ');
}

export function unfiredMessage(fault: Fault): string {
  return `The fault "${describeFault(fault)}" never fired: ${fault.unfired}`;
}
