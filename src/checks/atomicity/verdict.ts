import type { Control } from '../replay/control.ts';
import type { Run } from '../replay/rig.ts';
import type { Noise } from '../rows/noise.ts';
import { claimsSuccess } from './claim.ts';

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
