import type { Place } from '../support/evidence.ts';
import type { Report } from './model.ts';
import { clip, oneLine, printable } from './text.ts';
import { isFailure, reasonOf, suiteLabel, worstFirst } from './views.ts';

export interface Annotation {
  title: string;
  message: string;
  place?: Place;
}

/** A short message for each failure's line in its suite. When there are over `most`, the last one counts the rest. */
export function annotationsOf({ suites, scenarios }: Report, most = 10): Annotation[] {
  const all: Annotation[] = [
    ...suites.flatMap((suite) =>
      suite.errors.map(({ message, place }) => ({ title: suiteLabel(suite), message, place })),
    ),
    ...worstFirst(scenarios.filter(isFailure)).map((scenario) => {
      const { id, name = '', steps, failure, place } = scenario;
      const findings = steps.filter(isFailure).flatMap((step) => step.findings ?? []);
      const message = [reasonOf(scenario), ...findings.map(({ code, message }) => `${code}: ${message}`)].join('\n');
      return { title: `${id} ${name}`, message, place: failure?.place ?? place };
    }),
  ];
  const shown = all.slice(0, all.length > most ? most - 1 : most).map(({ title, message, place }) => ({
    title: clip(oneLine(title), 200),
    message: clip(printable(message), 2000),
    place,
  }));
  const others = all.length - shown.length;
  return others > 0 ? [...shown, { title: `${others} more failures`, message: 'The report lists them.' }] : shown;
}
