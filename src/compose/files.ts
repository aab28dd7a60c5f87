import { posix } from 'node:path';
import { InputError } from '../support/errors.ts';
import { readText } from '../support/files.ts';
import { LIMITS } from '../support/limits.ts';
import { isSecretName } from '../support/redactor.ts';
import { type ComposeModel, type ComposeService, environmentOf } from './model.ts';

/** The text that a container will find at `path`, if it comes from a secret, a config or a bind mount. */
export function mountedText(model: ComposeModel, service: ComposeService, path: string): string | undefined {
  const { secrets = [], configs = [], volumes = [] } = service;
  const secret = secrets.find(({ source, target }) => posix.resolve('/run/secrets', target ?? source) === path);
  const config = configs.find(({ source, target }) => posix.resolve('/', target ?? source) === path);
  const mount = volumes.find(({ type, target }) => type === 'bind' && !posix.relative(target, path).startsWith('..'));
  const { content, file } = (secret && model.secrets?.[secret.source]) ??
    (config && model.configs?.[config.source]) ?? {
      file: mount?.source && posix.join(mount.source, posix.relative(mount.target, path)),
    };
  try {
    return content ?? (file && readText(file, LIMITS.suiteBytes));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The text of a service's secrets, and of the files that its `*_FILE` variables with a secret's name point at. */
export function secretFilesOf(model: ComposeModel, service: ComposeService): string[] {
  const paths = [
    ...(service.secrets ?? []).map(({ source, target }) => posix.resolve('/run/secrets', target ?? source)),
    ...Object.entries(environmentOf(service)).flatMap(([name, path]) =>
      name.endsWith('_FILE') && isSecretName(name.slice(0, -'_FILE'.length)) ? path : [],
    ),
  ];
  return paths.flatMap((path) => mountedText(model, service, path) ?? []);
}
