import { isDeepStrictEqual } from 'node:util';
import { isMap } from '../../support/values.ts';
import { type Answer, isAccepted } from '../replay/call.ts';
import type { Control } from '../replay/control.ts';
import type { Run } from '../replay/rig.ts';
import type { Noise } from '../rows/noise.ts';

export interface Verdict {
  rows: 'none' | 'some' | 'all';
  code?: 'PARTIAL_WRITE' | 'LOST_WRITE';
}

export function judge(run: Run, control: Control, noise: Noise): Verdict {
  if (noise.same(run.changes, control.changes)) return { rows: 'all' };
  const rows = noise.rowsOf(run.changes).length ? 'some' : 'none';
  const [answer, usual] = [run.answers[0], control.answers[0]];
  if (answer && usual && claimsSuccess(answer, usual)) return { rows, code: 'LOST_WRITE' };
  return rows === 'some' ? { rows, code: 'PARTIAL_WRITE' } : { rows };
}

/** A redirect or a page may well tell of the error, so only a 2xx that looks like the usual one counts. */
function claimsSuccess(answer: Answer, usual: Answer): boolean {
  const look = ({ reply }: Answer) => [
    reply?.status,
    isMap(reply?.json) ? Object.keys(reply.json).sort() : reply?.json === undefined && reply?.text,
  ];
  const status = answer.reply?.status ?? 500;
  if (status >= 300 || !isAccepted(answer)) return false;
  return status === 200 ? isDeepStrictEqual(look(answer), look(usual)) : status === usual.reply?.status;
}
