import { resolve } from 'node:path';
import { resolveModel } from '../compose/resolve.ts';
import { Databases } from '../database/databases.ts';
import { FaultLedger } from '../faults/ledger.ts';
import { serveKeySet } from '../jwt/key-server.ts';
import { Tokens } from '../jwt/tokens.ts';
import { designStack, publishPorts } from '../stack/create.ts';
import { PortReservations } from '../stack/ports.ts';
import type { Stack } from '../stack/stack.ts';
import { stepsOf } from '../suite/load.ts';
import type { Plan } from '../suite/preflight.ts';
import { composeSourceOf, type Settings, servicesInSettings, settingsOf } from '../suite/settings.ts';
import { placed } from '../suite/step.ts';
import { KnownError } from '../support/errors.ts';
import type { Redactor } from '../support/redactor.ts';
import { Timeline } from '../support/timeline.ts';
import { locate } from '../support/validate.ts';
import { mapValues } from '../support/values.ts';
import { addressOf } from '../system/addresses.ts';
import type { System } from '../system/system.ts';
import { explain } from './explain.ts';
import type { Invocation } from './invocation.ts';
import { runSequence } from './sequence.ts';

/** One system under test, on which scenarios run one after another. */
export interface Worker {
  system: System;
  faults: FaultLedger;
  /** The results of `setup`, by step id. */
  setup: Record<string, unknown>;
}

export function systemOf(
  stack: Stack | undefined,
  { database, jwt }: Pick<Settings, 'database' | 'jwt'>,
  redactor: Redactor,
): System {
  return {
    stack,
    databases: new Databases(stack, database.url),
    tokens: new Tokens(jwt, stack, redactor),
    timeline: stack?.timeline ?? new Timeline(),
    redactor,
  };
}

/** Starts a private stack, if the suite has one, and runs `setup` on it. The invocation removes it. */
export async function openWorker(
  plan: Plan,
  invocation: Invocation,
  number: number,
  signal: AbortSignal,
): Promise<Worker> {
  const { context } = invocation;
  const system = systemOf(await startStack(plan, invocation, number, signal), plan.settings, context.redactor);
  context.scope.defer(() => system.databases.disconnect());
  const worker: Worker = { system, faults: new FaultLedger(system), setup: {} };
  for (const step of stepsOf(plan.suite)) {
    await step.definition.prepare?.(step.written, system, signal).catch((error: unknown) => {
      throw placed(error, step);
    });
  }

  const setup = await runSequence({ id: 'setup', steps: plan.suite.setup }, worker, context, signal);
  const [failed] = setup.errors;
  if (failed) {
    if (failed.error instanceof KnownError && !signal.aborted) {
      failed.error.details.evidence = (await explain(setup, system))?.evidence;
      failed.error.message = `The setup failed: ${failed.error.message}`;
    }
    throw failed.error;
  }
  await worker.faults.heal(worker.faults.faults, signal);
  await worker.faults.forget(worker.faults.faults, signal);
  return { ...worker, setup: setup.results };
}

async function startStack(plan: Plan, invocation: Invocation, number: number, signal: AbortSignal) {
  if (!plan.stack) return undefined;
  const { suite, settings } = plan;
  const { blueprint } = plan.stack;
  const { run, context } = invocation;
  const { engine, images } = await invocation.docker(plan.stack.model);
  const ports = new PortReservations();
  context.scope.defer(() => ports.release());
  const published = await publishPorts(blueprint, ports);

  // The model is resolved again if it depends on the ports that were just picked.
  const addresses = mapValues(blueprint.services, ({ name, mainPort = '' }) =>
    addressOf(published[name]?.[mainPort] ?? 0),
  );
  const model = servicesInSettings(suite).length
    ? await resolveModel(composeSourceOf(suite, settingsOf(suite, addresses)), signal)
    : plan.stack.model;

  const { stack, bringUp } = await designStack({
    engine,
    run,
    model,
    blueprint,
    images,
    ports,
    published,
    project: number === 1 ? run.id : `${run.id}-${number}`,
    share: (settings.stack?.share ?? []).map((path) => resolve(suite.dir, path)),
    timeline: new Timeline(),
    note: context.note,
  }).catch((error: unknown) => {
    throw locate(error, suite.source, []);
  });
  invocation.stacks.push(stack);
  await bringUp(signal, () => serveKeySet(stack, settings.jwt, signal));
  return stack;
}
