import type * as z from 'zod';
import { hasLookup } from '../support/lookups.ts';
import type { Needs, System } from '../system/system.ts';
import { kill, pause, stop } from './containers.ts';
import { dropDatabase, dropTable } from './drops.ts';
import { type FaultInput, type FaultKindName, faultFields } from './input.ts';
import type { Fault, FaultKind } from './kind.ts';
import { bandwidth, blackhole, latency, linkOf, partition, reset } from './links.ts';
import { killConnections, lockTable } from './sessions.ts';
import { failWrite, holdWrite, readOnly } from './writes.ts';

export const KINDS: Record<FaultKindName, FaultKind> = {
  stop,
  kill,
  pause,
  partition,
  latency,
  reset,
  blackhole,
  bandwidth,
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

type WrittenFault = Partial<Record<keyof FaultInput, unknown>>;

export function faultNeeds({ kind, service, database }: WrittenFault): Needs {
  const { on } = Object.entries(KINDS).find(([name]) => name === kind)?.[1] ?? {};
  if (on === 'database') return database ? { stack: true } : { database: 'own' };
  return { stack: true, app: on === 'service' && !service };
}

/** About how many container starts a fault costs, those of the reset after it included. */
export function faultRestarts({ kind }: WrittenFault): number {
  const severing = ['stop', 'kill', 'partition', 'reset', 'blackhole', 'drop-database', 'kill-connections'];
  return severing.includes(String(kind)) ? 1 : 0;
}

/** Puts a link's proxy in place before `setup`. Its ends are all that has to be known: the kind may be a look-up. */
export async function prepareFault({ service, to }: WrittenFault, system: System, signal: AbortSignal): Promise<void> {
  const known = (name: unknown): name is string => typeof name === 'string' && !hasLookup(name);
  if (known(to) && (service === undefined || known(service))) await linkOf({ service, to }, system, signal);
}

export function describeFault({ kind, service, to, table, statement, nth, database }: FaultInput): string {
  return [kind, service ?? table ?? database, to && `→ ${to}`, statement, nth && `#${nth}`].filter(Boolean).join(' ');
}

export function unfiredMessage(fault: Fault): string {
  return `The fault "${describeFault(fault)}" never fired: ${fault.unfired}`;
}
