import { InputError } from '../support/errors.ts';

export function noDatabase(servers: readonly string[]): InputError {
  return servers.length
    ? new InputError("It is not clear which database is the app's", {
        hint: `Set \`database.service\` to one of: ${servers.join(', ')}.`,
      })
    : new InputError('This step needs PostgreSQL, and the suite has none', {
        hint: 'Name the service that runs it in `database.service`, or give `database.url`.',
      });
}

export function notOurDatabase(): InputError {
  return new InputError(
    'This step breaks or restores the database, and `database.url` is not one that the run started',
    {
      hint: 'Put PostgreSQL in the compose file and remove `database.url`.',
    },
  );
}
