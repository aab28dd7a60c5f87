import { toDotPath } from 'zod/v4/core';
import type { Evidence, Finding } from '../support/evidence.ts';
import { groupBy } from '../support/groups.ts';
import { plural } from '../support/values.ts';
import { firstDifference, type Tolerances } from './difference.ts';
import { CODES, type RunEvidence } from './format.ts';
import { firstBreach, idleReasons, type Rule } from './order.ts';
import { type Expected, mismatchesOf } from './outcome.ts';
import { excerpt, firstFew, nameRuns, shown } from './show.ts';

/** What must be shown of one scenario with one set of inputs. */
export interface Contract {
  scenarioId: string;
  /** The id, with any matrix values other than the browser. */
  title: string;
  inputDigest: string;
  browsers: readonly (string | null)[];
  /** The browsers are values of a matrix, and not just the usual one. */
  inMatrix?: boolean;
  repeat: number;
  expected: Expected;
  order: readonly Rule[];
  tolerances: Tolerances;
}

export interface Violation {
  finding: Finding;
  /** The runs that are to blame. */
  runs: readonly RunEvidence[];
}

const ROWS = 12;

/**
 * Judges runs of one contract. A run with a wrong outcome or order is left out of the comparison, so that one fault
 * gives one code. `notes` say what else was found and why it does not count.
 */
export function judge(contract: Contract, runs: readonly RunEvidence[], notes: readonly string[] = []): Violation[] {
  const wrong = [wrongOutcome(contract, runs), wrongOrder(contract, runs)].filter((found) => found !== undefined);
  const blamed = new Set(wrong.flatMap((violation) => violation.runs));
  const sound = runs.filter((run) => !blamed.has(run));
  return [...wrong, notRepeatable(contract, sound), incomplete(contract, runs, notes)].filter(
    (found) => found !== undefined,
  );
}

function violation(
  { title }: Contract,
  code: string,
  message: string,
  runs: readonly RunEvidence[],
  evidence: Evidence[],
): Violation {
  return { finding: { code, message: `${title}: ${message}`, evidence }, runs };
}

/** Lists every problem with the runs that have it, when the message does not already say it all. */
function problemTable(problems: Map<string, { run: RunEvidence }[]>): Evidence[] {
  if (problems.size < 2) return [];
  const rows = [...problems].slice(0, ROWS).map(([problem, own]) => [problem, nameRuns(own.map(({ run }) => run))]);
  return [{ kind: 'table', title: plural(problems.size, 'problem'), columns: ['problem', 'runs'], rows }];
}

function wrongOutcome(contract: Contract, runs: readonly RunEvidence[]): Violation | undefined {
  const found = runs.flatMap((run) => mismatchesOf(contract.expected, run).map((message) => ({ run, message })));
  const problems = groupBy(found, ({ message }) => message);
  const [first] = problems;
  if (!first) return undefined;
  const message = `${first[0]} (${nameRuns(first[1].map(({ run }) => run))})`;
  return violation(contract, CODES.outcome, message, [...new Set(found.map(({ run }) => run))], problemTable(problems));
}

function wrongOrder(contract: Contract, runs: readonly RunEvidence[]): Violation | undefined {
  const found = runs.flatMap((run) => {
    const breach = firstBreach(contract.order, run.transitions);
    return breach ? { ...breach, run, message: `at transition ${breach.index + 1}, ${breach.message}` } : [];
  });
  const [first] = found;
  if (!first) return undefined;
  const problems = groupBy(found, ({ message }) => message);
  const alike = problems.get(first.message) ?? [];
  return violation(
    contract,
    CODES.order,
    `${first.message} (${nameRuns(alike.map(({ run }) => run))})`,
    found.map(({ run }) => run),
    [excerpt(nameRuns([first.run]), first.run.transitions, first.index, first.cause), ...problemTable(problems)],
  );
}

function notRepeatable(contract: Contract, runs: readonly RunEvidence[]): Violation | undefined {
  const difference = firstDifference(runs, contract.tolerances);
  if (!difference) return undefined;
  const { index, path, values, tolerance, groups } = difference;
  const runsOf = (indexes: number[]) => indexes.toSorted((a, b) => a - b).flatMap((at) => runs[at] ?? []);
  const hasUsual = (groups[0]?.length ?? 0) > (groups[1]?.length ?? 0);
  const odd = runsOf(groups.slice(hasUsual ? 1 : 0).flat());

  const field = toDotPath(path);
  const where = index === undefined ? `in ${field}` : `at transition ${index + 1}${field && `, in ${field}`}`;
  const beyond = typeof tolerance === 'number' && tolerance > 0 ? ` by more than ${tolerance}` : '';
  const who = hasUsual
    ? `the odd ${odd.length === 1 ? 'one is' : 'ones are'} ${nameRuns(odd)}`
    : 'no result is the usual one';
  const rows = groups.slice(0, ROWS).map((group) => {
    const value = values[group[0] ?? 0];
    return [field || value !== undefined ? shown(value) : '(the trace has ended)', nameRuns(runsOf(group))];
  });
  const flagged = [...rows.keys()].slice(hasUsual ? 1 : 0);
  const evidence: Evidence[] = [
    { kind: 'table', title: 'first difference', columns: [field || 'type', 'runs'], rows, flagged },
  ];
  if (index !== undefined && odd[0]) evidence.push(excerpt(nameRuns([odd[0]]), odd[0].transitions, index));
  return violation(contract, CODES.repeatable, `runs differ${beyond} ${where}; ${who}`, odd, evidence);
}

export function repetitionsIn(runs: readonly RunEvidence[], browser: string | null): number {
  return new Set(runs.filter((run) => run.browser === browser).map(({ repetition }) => repetition)).size;
}

function incomplete(contract: Contract, runs: readonly RunEvidence[], notes: readonly string[]): Violation | undefined {
  const gaps = contract.browsers.flatMap((browser) => {
    const count = repetitionsIn(runs, browser);
    return count < contract.repeat ? `${browser ?? 'it'} has ${count} of ${plural(contract.repeat, 'report')}` : [];
  });
  if (gaps.length === 0) return undefined;
  const evidence: Evidence[] =
    notes.length > 0 ? [{ kind: 'text', title: 'not counted', lines: firstFew(notes, ROWS) }] : [];
  const { finding } = violation(contract, CODES.complete, gaps.join(', '), [], evidence);
  return { finding: { ...finding, inconclusive: true }, runs: [] };
}

/** All that these runs leave unexercised of a rule. What every part of some runs leaves, they leave as a whole. */
export function unexercised(rule: Rule, runs: readonly RunEvidence[]): string[] {
  const traces = runs.map(({ transitions }) => transitions);
  return idleReasons(rule, traces).map(
    (reason) => `the order rule ${JSON.stringify(rule)} was never exercised: ${reason}`,
  );
}

/** A rule that no trace of its scenarios exercises proves nothing, so the evidence for it is incomplete. */
export function idleRules(rules: readonly Rule[], runs: readonly RunEvidence[]): Finding[] {
  return rules.flatMap((rule) => {
    const [message] = unexercised(rule, runs);
    if (!message) return [];
    const types = new Set<string>();
    for (const { transitions } of runs) for (const { type } of transitions) types.add(type);
    return {
      code: CODES.complete,
      message,
      evidence: [{ kind: 'text', title: 'types in the traces', lines: [firstFew([...types].sort(), 40).join(', ')] }],
      inconclusive: true,
    };
  });
}
