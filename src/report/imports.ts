import type { Collected } from './collect.ts';
import { type Report, scenarioSchema, suiteSchema } from './model.ts';

type Body = Pick<Report, 'suites' | 'scenarios'>;

/**
 * The reports' contents, then those of the JUnit files. A file is read afresh only in place of what the report that is
 * `overwritten` read from it. In any other report, or in one that a job uploaded, its path means another job's file.
 */
export function withImports({ sources, imports }: Omit<Collected, 'unreadable'>, overwritten?: string): Body[] {
  const inherited = new Set(
    sources.flatMap((source) => {
      const isOwn = source.file === overwritten && !source.report.job;
      return source.report.suites.flatMap((suite) => (suite.imported && (suite.inherited || !isOwn) ? suite.name : []));
    }),
  );
  const fresh = new Set(imports.map(({ suite }) => suite.name).filter((name) => !inherited.has(name)));
  const kept = sources.map(({ report }) => ({
    suites: report.suites.filter(({ name }) => !fresh.has(name)),
    scenarios: report.scenarios.filter(({ suite }) => !fresh.has(suite)),
  }));
  // Parsing orders their keys as in a report that was read, so that a copy is known for one.
  const read = {
    suites: imports.map(({ suite }) => suiteSchema.parse(suite)),
    scenarios: imports.map(({ scenario }) => scenarioSchema.parse(scenario)),
  };
  return [...kept, read].map(({ suites, scenarios }) => ({
    suites: suites.map((suite) =>
      suite.imported && inherited.has(suite.name) ? { ...suite, inherited: true } : suite,
    ),
    scenarios,
  }));
}
