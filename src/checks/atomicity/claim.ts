import { isDeepStrictEqual } from 'node:util';
import { isMap } from '../../support/values.ts';
import { type Answer, isAccepted } from '../replay/call.ts';

const VERDICT_KEY = /^(ok|success|succeeded|result|state|status|(status|result|ret|err|error)?_?code|message|msg)$/i;
const ERROR_KEY = /^(user_?)?err(ors?)?(_?(message|msg))?$/i;

/** Text without its ids, times and tokens. */
const wording = (text: string) => text.replace(/[\w+/=-]+/g, (word) => (/\d|.{20}/.test(word) ? '#' : word));

/** What a JSON reply says, at any depth, of how things went. */
function verdictsIn(value: unknown, key: string): unknown[] {
  if (ERROR_KEY.test(key)) return (Array.isArray(value) ? value.length : value) ? [key] : [];
  if (Array.isArray(value)) return value.flatMap((item) => verdictsIn(item, key));
  if (isMap(value)) return Object.entries(value).flatMap(([name, item]) => verdictsIn(item, name));
  if (!VERDICT_KEY.test(key) || (typeof value === 'number' && !/code|status/i.test(key))) return [];
  return [`${key} ${typeof value === 'string' ? wording(value) : value}`];
}

/** A redirect, a page or an envelope may well tell of the error, so only a 2xx that looks like the usual one counts. */
export function claimsSuccess(answer: Answer, usual: Answer): boolean {
  const [reply, model] = [answer.reply, usual.reply];
  if (!reply || reply.status >= 300 || reply.status !== model?.status || !isAccepted(answer)) return false;
  if (reply.status !== 200) return true;
  const outline = ({ json, text }: typeof reply) =>
    isMap(json) ? Object.keys(json).sort() : json === undefined && wording(text);
  const usually = verdictsIn(model.json, 'result');
  return (
    isDeepStrictEqual(outline(reply), outline(model)) &&
    verdictsIn(reply.json, 'result').every((verdict) => usually.includes(verdict))
  );
}
