import type { Service } from '../../stack/service.ts';
import type { Stack } from '../../stack/stack.ts';
import type { Input } from '../../steps/migrator.step.ts';
import { InputError } from '../../support/errors.ts';
import { settleAll } from '../../support/poll.ts';
import type { Loan } from '../startup/loan.ts';

/** The named service, or else the one job that uses the database, or else all that do, and the app. */
export function migratorsOf(stack: Stack, server: Service, input: Input): Service[] {
  if (input.service) return [stack.service(input.service)];
  const users = stack.usersOf([server]);
  // A job that only calls the app does not count. One that goes through a pooler does.
  const jobs = users.filter(
    ({ state: { job, uses, dependsOn } }) => job && (uses.includes(server.name) || !dependsOn[stack.state.app ?? '']),
  );
  if (jobs.length === 1) return jobs;
  if (jobs.length === 0 && stack.state.app !== undefined) return [stack.service()];
  // These are about the one service that makes the schema.
  const needsOne = input.from || input.drops || input.replicas > 1 || input.interrupt;
  if (jobs.length && !needsOne) return [...new Set([...jobs, ...users.filter(({ name }) => name === stack.state.app)])];
  throw new InputError('It is not clear which service migrates the database', {
    hint: `Name one of: ${users.map((service) => service.name).join(', ')}.`,
  });
}

/** What a service depends on, directly or through others. */
function before(stack: Stack, service: Service): Service[] {
  return Object.keys(service.state.dependsOn).flatMap((name) => {
    const other = stack.service(name);
    return [other, ...before(stack, other)];
  });
}

/** The jobs that prepare the database for the migrator. */
export function prerequisites({ stack, subject, database }: Loan): Service[] {
  const earlier = before(stack, subject);
  return stack.usersOf([database.service]).filter((service) => service.state.job && earlier.includes(service));
}

/** What the migrator may need while it starts, such as a pooler. The app's name may also be that of the database. */
function neededBy({ stack, subject }: Loan): Service[] {
  const named = subject.state.uses.filter((name) => name !== stack.state.app).map((name) => stack.service(name));
  return [...before(stack, subject), ...named.filter((service) => !before(stack, service).includes(subject))];
}

/** The other services that may write to the database. */
export function bystanders(loan: Loan): Service[] {
  const { stack, subject, database } = loan;
  const spared = [subject, ...neededBy(loan)];
  return stack.services.filter(
    (service) =>
      service.state.uses.includes(database.service.name) &&
      !(service.state.down || service.state.postgres || spared.includes(service)),
  );
}

/** Freezes them until the return, so that what changes in the database is the migrator's doing. */
export async function freezeBystanders(loan: Loan): Promise<void> {
  const others = bystanders(loan);
  if (others.length === 0) return;
  loan.defer(() => settleAll(others.map((service) => service.thaw())));
  await settleAll(others.flatMap(({ containers }) => containers.map((container) => container.pause())));
  // One that was frozen in a transaction would keep its locks.
  await loan.database.endSessions('xact_start is not null', loan.context.signal);
}
