import { dirname, posix } from 'node:path';
import { isTaken } from '../init/taken.ts';
import { prepareOut } from '../report/folder.ts';
import type { Report } from '../report/model.ts';
import { findSuite, parseSuite, readSuiteSource, type Scenario, type Suite } from '../suite/load.ts';
import { preflight } from '../suite/preflight.ts';
import { exitCodeOf, problemOf } from '../support/errors.ts';
import type { Host } from './host.ts';
import { commitOf, repositoryPath } from './repository.ts';
import { publish, type Results } from './results.ts';
import { type Selection, select } from './schedule.ts';

export interface RunOptions extends Selection {
  /** A suite file or its folder. */
  suite?: string;
  /** Absolute. */
  out: string;
  workers?: number;
  repeat?: number;
  keep?: boolean;
}

export function newResults(file: string, sha: string | null): Results {
  const suite = { name: repositoryPath(file), declared: [], images: {}, errors: [], notes: [] };
  return { sha, startedAt: new Date().toISOString(), suite, scenarios: [] };
}

/**
 * Reads a suite, with its secrets known to the redactor before any error can quote it. If none is named and the usual
 * one is not there, it is the checks that need no input, with a note that says so.
 */
export async function openSuite(named: string | undefined, host: Host): Promise<{ suite: Suite; note?: string }> {
  const file = findSuite(named);
  if (named === undefined && !isTaken(file)) {
    return (await import('../init/built-in.ts')).builtInSuite(file, host.signal);
  }
  const source = readSuiteSource(file);
  host.redactor.learn(source.value);
  return { suite: parseSuite(source, file) };
}

/** Runs a suite and writes its report, however it ends. */
export async function runSuite(options: RunOptions, host: Host): Promise<{ report: Report; exitCode: number }> {
  const file = findSuite(options.suite);
  const results = newResults(file, null);
  results.suite.shard = options.shard;
  if (options.only?.length) results.suite.only = [...options.only];
  const sha = commitOf(dirname(file));
  await prepareOut(options.out);
  let exitCode = 0;
  try {
    const { suite: whole, note } = await openSuite(options.suite, host);
    if (note) {
      results.suite.notes.push(note);
      // A gate that asks for the suite file must not take these checks for it.
      results.suite.name = posix.join(posix.dirname(results.suite.name), 'built-in checks');
    }
    results.suite.declared = whole.scenarios.map(({ id }) => id);
    const scenarios = select(whole, options).map((scenario) => repeated(scenario, options.repeat));
    // The engine's libraries load while Compose is reading the model.
    const [plan, { execute }] = await Promise.all([
      preflight({ ...whole, scenarios }, host.redactor, host.signal),
      import('./execute.ts'),
    ]);
    results.sha = await sha;
    exitCode = await execute(plan, options, results, host);
  } catch (error) {
    results.suite.errors.push(problemOf(error));
    exitCode = exitCodeOf(error);
  }
  results.sha = await sha;
  const report = await publish(results, options.out, host.redactor);
  return { report, exitCode: report.passed ? 0 : Math.max(1, exitCode) };
}

/** `--repeat` raises a scenario's count, never lowers it, and keeps its quorum in proportion. */
function repeated(scenario: Scenario, repeat: number | undefined): Scenario {
  const { repeat: own = 1, quorum } = scenario;
  if (repeat === undefined || repeat <= own) return scenario;
  return { ...scenario, repeat, quorum: quorum && Math.ceil((quorum * repeat) / own) };
}
