import { parseRequestLine, type RequestInput } from '../../http/request.ts';
import { type JwtSettings, misfitIn, type Signing } from '../../jwt/settings.ts';
import type { Service } from '../../stack/service.ts';
import type { Stack } from '../../stack/stack.ts';
import type { CheckOutcome } from '../../steps/check.ts';
import { InputError } from '../../support/errors.ts';
import { type System, stackOf } from '../../system/system.ts';
import type { Code } from './codes.ts';
import { rotateKeySet } from './key-set.ts';
import { rotateSecret } from './secret.ts';
import { Trial } from './trial.ts';

interface Input extends RequestInput, Signing {
  'new-secret'?: string;
  grace?: number;
}

export async function checkRotation(input: Input, system: System, signal: AbortSignal): Promise<CheckOutcome<Code>> {
  const stack = stackOf(system);
  const suite = system.tokens.settings;
  const signing = signingOf(input, suite);
  const variable = signing.jwks ?? signing['secret-env'] ?? '';
  const main = await holderOf(variable, stack, suite, targetOf(input, stack));
  const trial = new Trial(input, signing.claims ?? {}, system, signal);
  const rotation = { trial, signing, main, newSecret: input['new-secret'], grace: input.grace, system, signal };
  await (signing.jwks ? rotateKeySet : rotateSecret)(variable, rotation);
  return trial.outcome;
}

/** The step's settings on top of the suite's. How a suite signs says nothing about a step that signs the other way. */
function signingOf(input: Input, suite: JwtSettings | undefined): Signing {
  const inherited = (suite?.jwks ? input['secret-env'] : input.jwks) ? undefined : suite;
  const signing = {
    'secret-env': input['secret-env'] ?? inherited?.['secret-env'],
    jwks: input.jwks ?? inherited?.jwks,
    algorithm: input.algorithm ?? inherited?.algorithm,
    encoding: input.encoding ?? inherited?.encoding,
    claims: { ...suite?.claims, ...input.claims },
  };
  const refuse = (key: string, text: string) => {
    const [message, hint] = text.split('\n');
    return new InputError(`"${key}" ${message}`, { hint, at: [key] });
  };
  const misfit = misfitIn(signing);
  if (misfit) throw refuse(misfit.key, misfit.message);
  if (signing.jwks && input['new-secret']) throw refuse('new-secret', 'is for a secret, so it cannot go with "jwks"');
  for (const key of inherited?.jwks ? (['jwks', 'algorithm'] as const) : []) {
    if (input[key] === undefined || input[key] === (inherited?.[key] ?? 'RS256')) continue;
    throw refuse(key, `differs from the suite's\nA stack has one key set, so set it as \`jwt.${key}\` only.`);
  }
  return signing;
}

/** Tokens go to the stack only. */
function targetOf({ request, service }: RequestInput, stack: Stack): Service {
  const { target = '/' } = parseRequestLine(request) ?? {};
  const found = target.startsWith('/') ? stack.service(service) : stack.serviceAt(target);
  if (found) return found;
  throw new InputError('The request must go to a service of the stack', { hint: 'Give a path, and a `service`.' });
}

/** The service that is asked, unless it leaves tokens to another, as a gateway does. */
async function holderOf(variable: string, stack: Stack, suite: JwtSettings | undefined, target: Service) {
  const bySuite = (suite?.jwks ?? suite?.['secret-env']) === variable && stack.service(suite?.service);
  if (bySuite && suite?.jwks) return bySuite;
  const others = target.state.uses.map((name) => stack.service(name));
  for (const service of [bySuite || target, target, ...others, ...stack.services]) {
    const env = service.state.replicas > 0 && !service.state.postgres ? await service.environment() : {};
    if (env[variable] || env[`${variable}_FILE`]) return service;
  }
  return bySuite || target;
}
