import type { Service } from '../stack/service.ts';
import type { Stack } from '../stack/stack.ts';
import { InputError } from '../support/errors.ts';
import { isSecretName, type Redactor } from '../support/redactor.ts';
import { suggest } from '../support/suggest.ts';
import { toJson } from '../support/values.ts';
import type { JwtSettings } from './settings.ts';

const HOUR = 3_600_000;

export interface TokenRequest {
  claims?: Record<string, unknown>;
  /** Milliseconds. A negative one gives a token that has expired. */
  ttl?: number;
  secret?: string;
}

export function noJwt(): InputError {
  return new InputError('There is no secret to sign a token with', {
    hint: "Name the app's variable in the suite: `jwt: { secret-env: JWT_SECRET }`.",
  });
}

/** The value of a service's variable, or of the file that `NAME` or `NAME_FILE` points at. */
export async function readSecret(service: Service, variable: string): Promise<string> {
  const env = await service.environment();
  const path = variable.endsWith('_FILE') ? env[variable] : env[variable] ? undefined : env[`${variable}_FILE`];
  const secret = path ? (await service.container.readFile(path))?.replace(/\r?\n$/, '') : env[variable];
  if (secret) return secret;
  if (path) throw new InputError(`The secret file ${path} of service "${service.name}" is missing or empty`);
  throw new InputError(`Service "${service.name}" has no value for the variable ${variable}`, {
    hint: suggest(
      variable,
      Object.keys(env).filter((name) => isSecretName(name.replace(/_FILE$/, ''))),
    ),
  });
}

/** Signs tokens that the app accepts at this moment. */
export class Tokens {
  readonly settings: JwtSettings | undefined;
  readonly #stack: Stack | undefined;
  readonly #redactor: Redactor;
  /** By container: a service with another secret is another container. */
  readonly #secrets = new Map<string, string>();

  constructor(settings: JwtSettings | undefined, stack: Stack | undefined, redactor: Redactor) {
    this.settings = settings;
    this.#stack = stack;
    this.#redactor = redactor;
  }

  async mint({ claims, ttl = HOUR, secret }: TokenRequest = {}): Promise<string> {
    const { algorithm = 'HS256', encoding = 'utf8' } = this.settings ?? {};
    const key = secret ?? (await this.secret());
    this.#redactor.add(key);
    const exp = Math.floor((Date.now() + ttl) / 1000);
    const iat = Math.min(Math.floor(Date.now() / 1000), exp) - 1;
    const given = Object.entries({ iat, exp, ...this.settings?.claims, ...claims });
    const payload = Object.fromEntries(given.filter(([, value]) => value !== null));
    const { CompactSign } = await import('jose/jws/compact/sign');
    return new CompactSign(Buffer.from(toJson(payload)))
      .setProtectedHeader({ alg: algorithm, typ: 'JWT' })
      .sign(Buffer.from(key, encoding));
  }

  async secret(): Promise<string> {
    if (!this.settings) throw noJwt();
    const variable = this.settings['secret-env'];
    if (!this.#stack) {
      const secret = process.env[variable];
      if (!secret) throw new InputError(`The variable ${variable}, which \`jwt.secret-env\` names, is not set`);
      return secret;
    }
    const service = this.#stack.service(this.settings.service);
    const secret = this.#secrets.get(service.container.id) ?? (await readSecret(service, variable));
    this.#secrets.set(service.container.id, secret);
    return secret;
  }
}
