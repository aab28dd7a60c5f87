import { createReadStream, existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import * as z from 'zod';
import { UnavailableError } from '../../support/errors.ts';
import { isRefusal } from '../target.ts';

const bytes = z.object({ $base64: z.string() }).transform(({ $base64 }) => Buffer.from($base64, 'base64'));
const interactionSchema = z.object({
  request: z.object({
    method: z.string(),
    uri: z.string(),
    headers: z.record(z.string(), z.array(z.string())).default({}),
    body: bytes.optional(),
  }),
  response: z.object({ status_code: z.number(), content: bytes.nullish(), elapsed: z.number() }).nullish(),
  timestamp: z.number(),
});
export type Interaction = z.infer<typeof interactionSchema>;

const failureSchema = z.object({
  type: z.string(),
  title: z.string().optional(),
  message: z.string().nullish(),
  operation: z.string().nullish(),
  case_id: z.string().nullish(),
});
const recorderSchema = z.object({
  label: z.string(),
  cases: z
    .record(
      z.string(),
      z.object({ value: z.object({ method: z.string(), path: z.string() }), parent_id: z.string().optional() }),
    )
    .default({}),
  checks: z
    .record(
      z.string(),
      z.array(z.object({ name: z.string(), failure_info: z.object({ failure: failureSchema }).optional() })),
    )
    .default({}),
  interactions: z.record(z.string(), interactionSchema).default({}),
});
const errorSchema = z.object({ type: z.string(), message: z.string() });
const eventSchema = z.object({
  Initialize: z.object({ schemathesis_version: z.string() }).optional(),
  ScenarioFinished: z
    .object({ phase: z.string(), skip_reason: z.string().optional(), recorder: recorderSchema })
    .optional(),
  NonFatalError: z.object({ label: z.string(), value: errorSchema }).optional(),
  EngineFinished: z.object({}).optional(),
});
type Scenario = NonNullable<z.infer<typeof eventSchema>['ScenarioFinished']>;

export interface FailedCheck {
  check: string;
  title: string;
  detail: string;
}

/** A request whose reply failed checks. */
export interface Violation {
  checks: FailedCheck[];
  /** The request, after those that led up to it. */
  chain: Interaction[];
  /** A wall-clock time just before the request was sent. */
  sentAt: number;
}

export interface Operation {
  label: string;
  ms: number;
  /** How often each status came back. */
  statuses: Map<number, number>;
  violations: Violation[];
  errors: Set<string>;
  skipReason?: string;
}

export interface Events {
  version?: string;
  finished: boolean;
  operations: Map<string, Operation>;
}

/** Reads the NDJSON report, which holds every request and can be far larger than memory should. */
export async function readEvents(path: string): Promise<Events> {
  const events: Events = { finished: false, operations: new Map() };
  if (!existsSync(path)) return events;
  for await (const line of createInterface({ input: createReadStream(path) })) {
    const { Initialize, ScenarioFinished, NonFatalError, EngineFinished } = parseEvent(line);
    if (Initialize) events.version = Initialize.schemathesis_version;
    if (ScenarioFinished) addScenario(events, ScenarioFinished);
    if (NonFatalError)
      operationOf(events, NonFatalError.label).errors.add(
        `${NonFatalError.value.type}: ${NonFatalError.value.message}`,
      );
    if (EngineFinished) events.finished = true;
  }
  return events;
}

function parseEvent(line: string) {
  try {
    // Python writes NaN and Infinity bare, which generated values can be.
    const json = /NaN|Infinity/.test(line)
      ? line.replace(/("(?:[^"\\]+|\\.)*")|-?Infinity|NaN/g, (_, text) => text ?? 'null')
      : line;
    return eventSchema.parse(JSON.parse(json));
  } catch {
    throw new UnavailableError('This version of Schemathesis writes a report that cannot be read', {
      hint: "Update the project's copy, or remove it to get the pinned one.",
    });
  }
}

function operationOf({ operations }: Events, label: string): Operation {
  const operation = operations.get(label) ?? { label, ms: 0, statuses: new Map(), violations: [], errors: new Set() };
  operations.set(label, operation);
  return operation;
}

function addScenario(events: Events, { phase, skip_reason, recorder }: Scenario): void {
  const { cases, checks, interactions } = recorder;
  const isStateful = phase.toLowerCase() === 'stateful';
  if (!isStateful) operationOf(events, recorder.label).skipReason = skip_reason;
  const chainOf = (id: string | undefined): Interaction[] => {
    const interaction = id === undefined ? undefined : interactions[id];
    return id && interaction ? [...chainOf(cases[id]?.parent_id), interaction] : [];
  };

  for (const [id, { response, timestamp }] of Object.entries(interactions)) {
    const sent = cases[id]?.value;
    if (!sent || !response) continue;
    const label = `${sent.method.toUpperCase()} ${sent.path}`;
    const operation = operationOf(events, isStateful ? label : recorder.label);
    operation.ms += response.elapsed * 1000;
    // A request with a method that the path lacks says nothing of the operation.
    if (label === operation.label)
      operation.statuses.set(response.status_code, (operation.statuses.get(response.status_code) ?? 0) + 1);

    const known = new Set(operation.violations.flatMap((violation) => violation.checks.map(identity)));
    const failures = (checks[id] ?? []).flatMap(({ name, failure_info }) =>
      failure_info ? [{ name, ...failure_info.failure }] : [],
    );
    const fresh = failures
      .map(({ name, type, title, message }) => ({ check: name, title: title ?? type, detail: message ?? '' }))
      .filter((check) => !known.has(identity(check)));
    if (fresh.length === 0) continue;
    const violation = {
      checks: fresh,
      // A check may send a request of its own, such as one without the token, and blame that.
      chain: chainOf(failures.find(({ case_id }) => case_id && interactions[case_id])?.case_id ?? id),
      sentAt: (timestamp - response.elapsed) * 1000,
    };
    operation.violations.push(violation);
  }
}

function identity({ check, title }: FailedCheck): string {
  return `${check} ${title}`;
}

/** Whether the operation refused the caller and never did anything else but refuse malformed input. */
export function isLockedOut({ statuses }: Operation): boolean {
  const seen = [...statuses.keys()];
  return seen.some(isRefusal) && seen.every((status) => status >= 400 && status < 500 && status !== 404);
}
