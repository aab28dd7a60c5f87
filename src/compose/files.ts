import { posix } from 'node:path';
import { InputError } from '../support/errors.ts';
import { readText } from '../support/files.ts';
import { LIMITS } from '../support/limits.ts';
import { type ComposeFile, type ComposeModel, type ComposeService, environmentOf } from './model.ts';

/** The text that a container will find at `path`, if it comes from a secret, a config or a bind mount. */
export function mountedText(model: ComposeModel, service: ComposeService, path: string): string | undefined {
  const { secrets = [], configs = [], volumes = [] } = service;
  const secret = secrets.find(({ source, target }) => posix.resolve('/run/secrets', target ?? source) === path);
  const config = configs.find(({ source, target }) => posix.resolve('/', target ?? source) === path);
  const mount = volumes.find(({ type, target }) => type === 'bind' && !posix.relative(target, path).startsWith('..'));
  return textOf(
    (secret && model.secrets?.[secret.source]) ??
      (config && model.configs?.[config.source]) ?? {
        file: mount?.source && posix.join(mount.source, posix.relative(mount.target, path)),
      },
  );
}

function textOf({ content, file }: ComposeFile = {}): string | undefined {
  try {
    return content ?? (file && readText(file, LIMITS.suiteBytes));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** By name, the text of the files that a service's `*_FILE` variables point at, if they are `wanted`, and of its secrets. */
export function filesGivenTo(
  model: ComposeModel,
  service: ComposeService,
  wanted: (variable: string) => boolean,
): (readonly [name: string, text: string])[] {
  const pointed = Object.entries(environmentOf(service))
    .filter(([name]) => name.endsWith('_FILE') && wanted(name.slice(0, -'_FILE'.length)))
    .map(([name, path]) => [name, mountedText(model, service, path) ?? ''] as const);
  const secrets = [...(service.secrets ?? []), ...(service.build?.secrets ?? [])].map(
    ({ source }) => [`its secret "${source}"`, textOf(model.secrets?.[source]) ?? ''] as const,
  );
  return [...pointed, ...secrets];
}
