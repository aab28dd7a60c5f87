import type { Stack } from '../stack/stack.ts';
import { InputError } from '../support/errors.ts';
import type { Redactor } from '../support/redactor.ts';
import { ownKeyPair } from './key-server.ts';
import { readSecret } from './secrets.ts';
import type { JwtSettings } from './settings.ts';
import { keyOfSecret, payloadOf, type SigningKey, sign } from './sign.ts';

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

  async mint({ claims, ttl, secret }: TokenRequest = {}): Promise<string> {
    return sign(await this.#key(secret), payloadOf({ ...this.settings?.claims, ...claims }, ttl));
  }

  async #key(given: string | undefined): Promise<SigningKey> {
    if (given === undefined && this.settings?.jwks) {
      if (this.#stack) return ownKeyPair(this.#stack);
      throw new InputError('`jwt.jwks` needs a stack to serve the key set to, and the suite has none');
    }
    const secret = given ?? (await this.#secret());
    this.#redactor.add(secret);
    return keyOfSecret(secret, this.settings ?? {});
  }

  async #secret(): Promise<string> {
    const variable = this.settings?.['secret-env'];
    if (!variable) throw noJwt();
    if (!this.#stack) {
      const secret = process.env[variable];
      if (!secret) throw new InputError(`The variable ${variable}, which \`jwt.secret-env\` names, is not set`);
      return secret;
    }
    const service = this.#stack.service(this.settings?.service);
    const secret = this.#secrets.get(service.container.id) ?? (await readSecret(service, variable));
    this.#secrets.set(service.container.id, secret);
    return secret;
  }
}
