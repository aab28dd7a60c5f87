import { unescape as decode } from 'node:querystring';
import type { CaseReport } from '../../report/model.ts';
import type { Evidence } from '../../support/evidence.ts';
import { isMap, plural, toJson, valueAt } from '../../support/values.ts';
import type { DriftCode } from '../codes.ts';
import { excerpt, textEvidence } from '../excerpt.ts';
import type { Found, Verdict } from '../target.ts';
import { type Change, changesBetween } from './changes.ts';
import { type Document, METHODS, type Operation, operationsOf } from './document.ts';
import { ignoring } from './ignore.ts';

type Finding = Found<DriftCode>;

const DIFF_LINES = 60;

/** How `actual` differs from `committed`, by operation. `ignore` holds dotted paths such as `info.version`. */
export function findDrift(committed: Document, actual: Document, ignore: readonly string[] = []): Verdict<DriftCode> {
  const isIgnored = ignoring(ignore);
  const { paths: _before, ...restBefore } = committed;
  const { paths: _after, ...restAfter } = actual;
  const compare = (before: unknown, after: unknown, path: string[]) =>
    changesBetween(before, after, path).filter(({ path }) => !isIgnored(path));
  const elsewhere = compare(restBefore, restAfter, []);
  const unclaimed = new Set(elsewhere);
  const [before, after] = [sideOf(committed), sideOf(actual)];

  const findings: Finding[] = [];
  const cases: CaseReport[] = [];
  for (const [label, { path, method }] of new Map([...before.operations, ...after.operations])) {
    const [old, current] = [before.operations.get(label), after.operations.get(label)];
    const used = elsewhere.length > 0 ? [...before.usedBy(old), ...after.usedBy(current)] : [];
    const inherited = elsewhere.filter((change) => used.some((target) => overlaps(target, change.path)));
    for (const change of inherited) unclaimed.delete(change);
    if (isIgnored(['paths', path, method])) continue;

    let finding: Finding | undefined;
    if (!old)
      finding = {
        code: 'OPENAPI_OPERATION_ADDED',
        message: `${label} is in the service and not in the document`,
        evidence: [],
      };
    else if (!current)
      finding = {
        code: 'OPENAPI_OPERATION_REMOVED',
        message: `${label} is in the document and not in the service`,
        evidence: [],
      };
    else {
      const changes = [
        ...compare(old.definition, current.definition, ['paths', path, method]).map(below(3)),
        ...compare(old.shared, current.shared, ['paths', path]).map(below(2)),
        ...inherited,
      ];
      if (changes.length > 0)
        finding = {
          code: 'OPENAPI_OPERATION_CHANGED',
          message: `${label} differs from the document`,
          evidence: [diffOf(changes)],
        };
    }
    if (finding) findings.push(finding);
    cases.push({
      name: label,
      status: finding ? 'failed' : 'passed',
      ms: 0,
      ...(finding && { message: finding.message }),
    });
  }

  const rest = [...unclaimed, ...compare(withoutOperations(committed), withoutOperations(actual), ['paths'])];
  if (rest.length > 0)
    findings.push({
      code: 'OPENAPI_DOCUMENT_CHANGED',
      message: 'The document differs outside its operations',
      evidence: [diffOf(rest)],
    });
  if (cases.length === 0)
    findings.push({
      code: 'OPENAPI_NOTHING_COMPARED',
      message: 'Neither document has an operation to compare',
      evidence: [],
      inconclusive: true,
    });
  return { findings, cases, evidence: textEvidence('OpenAPI', [`${plural(cases.length, 'operation')} compared`]) };
}

/** A document's operations, and for each the parts of the document that it refers to, directly or not. */
function sideOf(document: Document) {
  const direct = new Map<string, string[]>();
  const usedBy = (operation: Operation | undefined): string[][] => {
    const seen = new Set(referencesIn(operation));
    for (const reference of seen) {
      if (!direct.has(reference)) direct.set(reference, referencesIn(valueAt(document, pathOf(reference))));
      for (const next of direct.get(reference) ?? []) seen.add(next);
    }
    return [...seen].map(pathOf);
  };
  return { operations: new Map(operationsOf(document).map((operation) => [operation.label, operation])), usedBy };
}

function referencesIn(value: unknown): string[] {
  if (!isMap(value) && !Array.isArray(value)) return [];
  const own = valueAt(value, ['$ref']);
  return [
    ...(typeof own === 'string' && own.startsWith('#/') ? [own] : []),
    ...Object.values(value).flatMap(referencesIn),
  ];
}

function pathOf(reference: string): string[] {
  return decode(reference)
    .split('/')
    .slice(1)
    .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function overlaps(a: string[], b: string[]): boolean {
  return a.every((key, index) => index >= b.length || key === b[index]);
}

/** The entries of `paths` that hold no operation, such as a reference to a path item. */
function withoutOperations({ paths }: Document): Record<string, unknown> {
  const entries = Object.entries(isMap(paths) ? paths : {});
  return Object.fromEntries(entries.filter(([, item]) => !METHODS.some((method) => isMap(valueAt(item, [method])))));
}

function below(depth: number): (change: Change) => Change {
  return (change) => ({ ...change, path: change.path.slice(depth) });
}

function diffOf(changes: Change[]): Evidence {
  const line = (sign: string, path: string[], value: unknown) =>
    value === undefined ? [] : excerpt(`${sign} ${path.join('.')}: ${toJson(value)}`);
  const lines = changes.flatMap(({ path, before, after }) => [...line('-', path, before), ...line('+', path, after)]);
  const more = lines.length > DIFF_LINES ? [`  … ${lines.length - DIFF_LINES} more lines`] : [];
  return { kind: 'diff', title: '- document, + service', lines: [...lines.slice(0, DIFF_LINES), ...more] };
}
