import { keySetReaders, ownKeyPair, pointedAtKeySet, publishKeys, startKeyServer } from '../../jwt/key-server.ts';
import { type KeyPair, newKeyPair } from '../../jwt/sign.ts';
import { isServing } from '../../stack/restart.ts';
import { undoing } from '../../stack/undo.ts';
import { stackOf } from '../../system/system.ts';
import { restarterOf } from './restarts.ts';
import type { Rotation } from './rotation.ts';

/** Common libraries fetch a key set at most every 30 s, however many unknown keys they meet. */
const GRACE = 60_000;
const CACHED =
  'If the app caches each key, as jwks-rsa does for 10 minutes, shorten that (`cacheMaxAge`) or raise `grace` above it';

/** Rotates a key set under the running services. */
export async function rotateKeySet(variable: string, rotation: Rotation): Promise<void> {
  const { trial, signing, main, system, signal } = rotation;
  const stack = stackOf(system);
  const readers = await keySetReaders(stack, main, variable);
  const running = [...readers.keys()].filter(isServing);
  const restart = await restarterOf(stack, running);
  trial.note(running.map((service) => `${service.name}: ${readers.get(service)?.join(', ')}`));

  if (!system.tokens.settings?.jwks) {
    // The services trust someone else's keys, and are pointed at ours for as long as the check takes.
    const first = await newKeyPair(signing.algorithm);
    await startKeyServer(stack, running, first, signal);
    const work = async () => {
      await restart(signal, (service) => ({ env: pointedAtKeySet(readers.get(service) ?? []) }));
      const token = await open(first, rotation);
      if (token) await roll(first, token, rotation);
    };
    return undoing(stack, work, restart, signal);
  }

  const own = ownKeyPair(stack);
  const token = await open(own, rotation);
  if (!token) return;
  // The stack's own key comes back. Only a restart is sure to empty a cache that we cannot ask about.
  const restore = async (inner: AbortSignal) => {
    await publishKeys(stack, [own], inner);
    const alone = running.flatMap(({ containers }) => containers).length === 1;
    if (!alone || signal.aborted || (await trial.peek(await trial.mint(own))) !== 'accepted') await restart(inner);
  };
  await undoing(stack, () => roll(own, token, rotation), restore, signal);
}

/** The wrong key has the id of the right one, so that the signature itself must be checked. */
async function open(pair: KeyPair, { trial }: Rotation): Promise<string | undefined> {
  return trial.open(pair, { ...(await newKeyPair(pair.alg)), kid: pair.kid });
}

/**
 * Rolls keys as a provider does: a new one joins the old, and the old one leaves when the next one joins. So an app
 * that fetches again when it meets an unknown key passes as well as one that fetches on a timer.
 */
async function roll(old: KeyPair, token: string, { trial, grace = GRACE, system, signal }: Rotation): Promise<void> {
  const [second, third] = await Promise.all([newKeyPair(old.alg), newKeyPair(old.alg)]);
  const introduce = async (pair: KeyPair, kept: KeyPair, stage: string) => {
    await publishKeys(stackOf(system), [pair, kept], signal);
    trial.stage = stage;
    return trial.accepts({ label: 'a new token', token: await trial.mint(pair), code: 'JWT_NEW_TOKEN_REFUSED', grace });
  };
  if (!(await introduce(second, old, 'after a key was added'))) return;
  await trial.accepts({ label: 'the old token', token, code: 'JWT_OVERLAP_REFUSED' });
  if (!(await introduce(third, second, 'after the old key was replaced'))) return;
  await trial.refuses({ label: 'the old token', token, code: 'JWT_OLD_TOKEN_ACCEPTED', grace, advice: CACHED });
}
