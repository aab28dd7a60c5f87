import type { Place, Problem } from './evidence.ts';
import type { Redactor } from './redactor.ts';

/** Redacts source lines, and moves the mark along with the text. */
export function redactPlace(place: Place, redactor: Redactor): Place {
  // A file that does not parse has told us none of its secrets.
  for (const [, name = '', value] of place.source.join('\n').matchAll(/([\w-]{1,100}): +["']?([^\s"',{}[\]&*|>]+)/g)) {
    redactor.learn({ [name]: value });
  }
  const line = place.source.at(-1) ?? '';
  const lengthTo = (end: number) => redactor.text(line.slice(0, end)).length;
  const start = lengthTo(place.column - 1);
  const length = Math.max(1, lengthTo(place.column - 1 + place.length) - start);
  return { ...place, column: start + 1, length, source: redactor.deep(place.source) };
}

export function redactProblem({ place, ...rest }: Problem, redactor: Redactor): Problem {
  const redacted = place && redactPlace(place, redactor);
  return { ...redactor.deep(rest, ['kind', 'path']), place: redacted };
}
