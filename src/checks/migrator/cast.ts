import type { Service } from '../../stack/service.ts';
import type { Stack } from '../../stack/stack.ts';
import { InputError } from '../../support/errors.ts';
import { settleAll } from '../../support/poll.ts';
import type { Loan } from '../startup/loan.ts';

/** The named service, or else the one job that uses the database, or else the app. */
export function migratorOf(stack: Stack, server: Service, name: string | undefined): Service {
  if (name !== undefined) return stack.service(name);
  // A job that only calls the app does not count. One that goes through a pooler does.
  const jobs = stack
    .usersOf([server])
    .filter(
      ({ state: { job, uses, dependsOn } }) => job && (uses.includes(server.name) || !dependsOn[stack.state.app ?? '']),
    );
  if (jobs[0] && jobs.length === 1) return jobs[0];
  if (stack.state.app !== undefined) return stack.service();
  throw new InputError('It is not clear which service migrates the database', {
    hint: `Name one of: ${stack
      .usersOf([server])
      .map((service) => service.name)
      .join(', ')}.`,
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
