import { createPrivateKey, createPublicKey, generateKeyPair, randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { toJson } from '../support/values.ts';
import type { Signing } from './settings.ts';

export const HOUR = 3_600_000;

/** A private key of a key set, as plain data. */
export interface KeyPair {
  alg: string;
  kid: string;
  pem: string;
}

export type SigningKey = KeyPair | { alg: string; secret: Buffer };

export function keyOfSecret(secret: string, { jwks, algorithm = 'HS256', encoding = 'utf8' }: Signing): SigningKey {
  return { alg: jwks ? 'HS256' : algorithm, secret: Buffer.from(secret, encoding) };
}

export async function newKeyPair(alg = 'RS256'): Promise<KeyPair> {
  const generate = promisify(generateKeyPair);
  const { privateKey } = await (alg === 'ES256'
    ? generate('ec', { namedCurve: 'P-256' })
    : generate('rsa', { modulusLength: 2048 }));
  return { alg, kid: randomBytes(8).toString('hex'), pem: String(privateKey.export({ type: 'pkcs8', format: 'pem' })) };
}

export function keySetOf(pairs: readonly KeyPair[]): string {
  const keys = pairs.map(({ alg, kid, pem }) => ({
    ...createPublicKey(pem).export({ format: 'jwk' }),
    alg,
    kid,
    use: 'sig',
  }));
  return JSON.stringify({ keys });
}

/** The claims, with the times of a token that lasts `ttl` milliseconds from now. An empty value removes a claim. */
export function payloadOf(claims: Record<string, unknown> = {}, ttl = HOUR): Buffer {
  const exp = Math.floor((Date.now() + ttl) / 1000);
  const iat = Math.min(Math.floor(Date.now() / 1000), exp) - 1;
  const given = Object.entries({ iat, exp, ...claims });
  return Buffer.from(toJson(Object.fromEntries(given.filter(([, value]) => value !== null))));
}

export async function sign(key: SigningKey, payload: Buffer): Promise<string> {
  const { CompactSign } = await import('jose/jws/compact/sign');
  const token = new CompactSign(payload);
  return 'secret' in key
    ? token.setProtectedHeader({ alg: key.alg, typ: 'JWT' }).sign(key.secret)
    : token.setProtectedHeader({ alg: key.alg, typ: 'JWT', kid: key.kid }).sign(createPrivateKey(key.pem));
}
