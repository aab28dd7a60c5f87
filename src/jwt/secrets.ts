import type { Service } from '../stack/service.ts';
import { InputError } from '../support/errors.ts';
import { isSecretName } from '../support/redactor.ts';
import { suggest } from '../support/suggest.ts';

/** A secret as an app reads it from its file, without the line end that an editor leaves. */
export async function readSecretFile(service: Service, path: string): Promise<string | undefined> {
  return (await service.container.readFile(path))?.replace(/\r?\n$/, '');
}

/** The value of a service's variable, or of the file that `NAME` or `NAME_FILE` points at. */
export async function readSecret(service: Service, variable: string): Promise<string> {
  const env = await service.environment();
  const path = variable.endsWith('_FILE') ? env[variable] : env[variable] ? undefined : env[`${variable}_FILE`];
  const secret = path ? await readSecretFile(service, path) : env[variable];
  if (secret) return secret;
  if (path) throw new InputError(`The secret file ${path} of service "${service.name}" is missing or empty`);
  throw new InputError(`Service "${service.name}" has no value for the variable ${variable}`, {
    hint: suggest(
      variable,
      Object.keys(env).filter((name) => isSecretName(name.replace(/_FILE$/, ''))),
    ),
  });
}
