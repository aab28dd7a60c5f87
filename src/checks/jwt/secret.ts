import { randomBytes } from 'node:crypto';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSecret } from '../../jwt/secrets.ts';
import type { Signing } from '../../jwt/settings.ts';
import { keyOfSecret } from '../../jwt/sign.ts';
import type { Service } from '../../stack/service.ts';
import { undoing } from '../../stack/undo.ts';
import { Failure, InputError } from '../../support/errors.ts';
import { stackOf } from '../../system/system.ts';
import { holdersOf } from './holders.ts';
import { restarterOf } from './restarts.ts';
import type { Rotation } from './rotation.ts';

const MIN_BYTES = 32;

/** A random secret in the same encoding and of the same length, as the app may insist on both. */
export function secretLike(secret: string, encoding: Signing['encoding'] = 'utf8'): string {
  const length = Math.max(MIN_BYTES, Buffer.from(secret, encoding).length);
  const bytes = randomBytes(length);
  if (encoding === 'utf8') return bytes.toString('hex').slice(0, length);
  return bytes.toString(encoding === 'base64' && /[_-]/.test(secret) ? 'base64url' : encoding);
}

/**
 * Rotates a shared secret in two restarts. The one that brings the original secret back is also the control: it shows
 * that the old token was refused because of the secret, and not because of the restart.
 */
export async function rotateSecret(variable: string, rotation: Rotation): Promise<void> {
  const { trial, signing, main, grace, system, signal } = rotation;
  const stack = stackOf(system);
  const old = await readSecret(main, variable);
  const next = rotation.newSecret ?? secretLike(old, signing.encoding);
  for (const secret of [old, next]) system.redactor.add(secret);
  if (next === old) throw new InputError('"new-secret" is the secret that the app has now', { at: ['new-secret'] });
  const key = (secret: string) => keyOfSecret(secret, signing);

  const token = await trial.open(key(old), key(secretLike(old, signing.encoding)));
  if (!token) return;

  const holders = await holdersOf(stack, old, variable);
  trial.note(holders.map(({ service, variables, files }) => `${service.name}: ${[...variables, ...files].join(', ')}`));
  const restart = await restarterOf(
    stack,
    holders.map(({ service }) => service),
  );
  // A file of ours is mounted over the user's. Its folder is private, and the container may run as anyone.
  const file = join(stack.folder, `secret-${randomBytes(4).toString('hex')}`);
  writeFileSync(file, next);
  chmodSync(file, 0o444);
  const changesOf = (service: Service) => {
    const { variables = [], files = [] } = holders.find((holder) => holder.service === service) ?? {};
    return {
      env: Object.fromEntries(variables.map((name) => [name, next])),
      files: Object.fromEntries(files.map((path) => [path, file])),
    };
  };

  async function rotate(): Promise<void> {
    try {
      await restart(signal, changesOf);
    } catch (error) {
      if (!(error instanceof Failure) || signal.aborted) throw error;
      return trial.find('JWT_START_FAILED', `With the new secret: ${error.message}`, error.details.evidence);
    }
    trial.stage = 'after the rotation';
    const fresh = await trial.mint(key(next));
    await trial.accepts({ label: 'a new token', token: fresh, code: 'JWT_NEW_TOKEN_REFUSED', grace });
    await trial.refuses({ label: 'the old token', token, code: 'JWT_OLD_TOKEN_ACCEPTED', grace });
  }
  await undoing(stack, rotate, restart, signal);

  trial.stage = 'with the secret restored';
  const restored = { label: 'a fresh token', token: await trial.mint(key(old)), grace };
  if (await trial.accepts({ ...restored, code: 'JWT_NOT_RESTORED' })) {
    await trial.accepts({ label: 'the old token', token, code: 'JWT_LOST_ON_RESTART', grace });
  }
}
