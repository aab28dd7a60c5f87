import { readSecretFile } from '../../jwt/secrets.ts';
import { isServing } from '../../stack/restart.ts';
import type { Service } from '../../stack/service.ts';
import type { Stack } from '../../stack/stack.ts';
import { isSecretName } from '../../support/redactor.ts';

/** A service that has the secret, and where. */
export interface Holder {
  service: Service;
  variables: string[];
  /** Paths in its container. */
  files: string[];
}

/**
 * Whether a variable that has the secret's value has it as that secret. Test stacks reuse values, and a password
 * that was rotated along would lock the app out of its database.
 */
export function mayHoldSecret(name: string, named: string): boolean {
  const [stem, namedStem] = [name, named].map((variable) => variable.replace(/_FILE$/, '')) as [string, string];
  if (stem === namedStem || /jw[ts]|hmac|signing/i.test(stem)) return true;
  return isSecretName(stem) && !/pass|pwd|access_key|client_secret/i.test(stem);
}

/** Every running service that has the secret in a variable, or in a file that a `*_FILE` variable names. */
export async function holdersOf(stack: Stack, secret: string, named: string): Promise<Holder[]> {
  const candidates = stack.services.filter((service) => isServing(service) && !service.state.postgres);
  const all = candidates.map(async (service) => {
    const holder: Holder = { service, variables: [], files: [] };
    for (const [name, value] of Object.entries(await service.environment())) {
      if (!value || !mayHoldSecret(name, named)) continue;
      if (value === secret) holder.variables.push(name);
      else if (name.endsWith('_FILE') && (await readSecretFile(service, value)) === secret) holder.files.push(value);
    }
    return holder;
  });
  return (await Promise.all(all)).filter(({ variables, files }) => variables.length + files.length > 0);
}
