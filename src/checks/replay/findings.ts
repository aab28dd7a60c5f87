import type { CheckOutcome } from '../../steps/check.ts';
import type { Evidence } from '../../support/evidence.ts';
import type { Run } from './rig.ts';
import type { Trouble } from './trouble.ts';

interface Flaw<Code> {
  code: Code;
  message: string;
  evidence(): Evidence[];
}

/** A replay and what it showed. */
export interface Judged<Code> {
  run: Run;
  /** The start of a sentence about it. */
  when: string;
  /** Its row in the table of replays. */
  cells: string[];
  flaw: Flaw<Code> | undefined;
}

const BRIEFLY = { CRASHED: 'crashed', NO_REPLY: '', OPEN_TRANSACTION: 'transaction left open' };

/** One finding for each code, told by the first replay that has it, and a table of all replays. */
export function conclusion<Code extends string>(
  replays: readonly Judged<Code>[],
  heading: { title: string; columns: string[] },
  omissions: Evidence[],
): CheckOutcome<Code | Trouble['code']> & { replays: number } {
  const flaws = replays.flatMap(({ run: { trouble }, when, flaw }): Flaw<Code | Trouble['code']>[] => [
    ...(flaw ? [flaw] : []),
    ...(trouble ? [{ code: trouble.code, message: `${when}, ${trouble.text}`, evidence: () => trouble.evidence }] : []),
  ]);
  const findings = flaws
    .filter((flaw) => flaw === flaws.find(({ code }) => code === flaw.code))
    .map(({ code, message, evidence }) => {
      const count = flaws.filter((flaw) => flaw.code === code).length;
      const share = count > 1 ? ` (${count} of ${replays.length} replays)` : '';
      return { code, message: message + share, evidence: evidence() };
    });
  const rows = replays.map(({ run: { trouble }, cells }) =>
    cells.with(-1, [cells.at(-1), trouble && BRIEFLY[trouble.code]].filter(Boolean).join('; ')),
  );
  const flagged = replays.flatMap(({ run, flaw }, index) => (flaw || run.trouble ? index : []));
  return { findings, evidence: [{ kind: 'table', ...heading, rows, flagged }, ...omissions], replays: replays.length };
}
