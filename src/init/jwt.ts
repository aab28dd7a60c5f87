import { type ComposeService, environmentOf } from '../compose/model.ts';
import { best, type Guess } from './guess.ts';

const KEY_SET = /JWKS|JWK_?SET/i;
const SECRET = /(SECRET|KEY)(_BASE)?$/i;
const SIGNS = /JWT|TOKEN|AUTH|SIGNING|^(APP_)?SECRET(_KEY)?(_BASE)?$/i;
const FOR_SOMETHING_ELSE = /PUBLIC|PRIVATE|REFRESH|RESET|CLIENT|API_?KEY|ENCRYPT/i;

/** The suite's `jwt`, from the names of the app's variables. It never holds one of their secrets. */
export function findJwt(app: ComposeService, service?: string): Guess<Record<string, string>> | undefined {
  const env = environmentOf(app);
  const holder = service ? { service } : undefined;
  const names = Object.keys(app.environment ?? {});
  const stem = (name: string) => name.replace(/_FILE$/, '');
  const secrets = names.filter(
    (name) => SECRET.test(stem(name)) && SIGNS.test(stem(name)) && !FOR_SOMETHING_ELSE.test(name),
  );
  const [name, ...spare] = best(
    secrets,
    (each) => /JWT/i.test(each),
    (each) => env[each],
  );
  const keySet = names.find((each) => KEY_SET.test(each) && /^https?:/.test(env[each] ?? ''));
  if (keySet && !(name && /JWT/i.test(name))) {
    return { value: { jwks: keySet, ...holder }, from: 'it holds the URL of a key set', sure: false };
  }
  if (!name) return undefined;

  const algorithm = names.map((each) => env[each] ?? '').find((value) => /^HS(384|512)$/.test(value));
  const value = { 'secret-env': name, ...holder, ...(algorithm ? { algorithm } : {}) };
  const doubt = [
    !env[name] && 'it has no value here',
    /^\s*(\{|-----BEGIN)/.test(env[name] ?? '') && 'its value is not a plain secret',
    spare.length > 0 && `${spare.join(' and ')} would fit too`,
    !/JWT/i.test(name) && 'its name suggests that it signs something',
  ].find(Boolean);
  return { value, from: doubt || 'its name says so', sure: !doubt };
}
