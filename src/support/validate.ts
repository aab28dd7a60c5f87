import * as z from 'zod';
import { InputError } from './errors.ts';
import { suggest } from './suggest.ts';
import { isMap, isNumeric, toJson, valueAt } from './values.ts';
import type { Source } from './yaml.ts';

type Issue = z.core.$ZodIssue;
type Path = readonly PropertyKey[];

const NOUNS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map',
  record: 'a map',
};

interface Options {
  /** A number or a boolean as it was typed, by its path within the value. */
  textOf?: Source['textOf'];
  /** Values that cannot be judged yet. */
  deferred?(value: unknown): boolean;
  /** Keys that are valid here too, for suggestions. */
  alsoKnown?: readonly string[];
}

/** An issue's message continues a sentence about its key. A second line is the hint. */
const wording: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${NOUNS[issue.expected] ?? issue.expected}`;
    case 'invalid_value': {
      const valid = issue.values.map(String);
      const hint = suggest(String(issue.input), valid);
      return `cannot be ${toJson(issue.input)}\n${hint.startsWith('Did') ? `${hint} Choose from: ${valid.join(', ')}.` : hint}`;
    }
    case 'too_small':
      return issue.origin === 'number' ? `must be at least ${issue.minimum}` : 'must not be empty';
    case 'too_big':
      return `must be at most ${issue.maximum}`;
    case 'unrecognized_keys':
      return issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape).join(' ') : '';
    default:
      return undefined;
  }
};

/** Of a union's branches, the one that the value was meant for is the one that it has the type of. */
function flatten(issues: readonly Issue[], base: Path = []): Issue[] {
  return issues.flatMap((issue): Issue[] => {
    const path = [...base, ...issue.path];
    if (issue.code === 'invalid_key') return flatten(issue.issues, path);
    if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [{ ...issue, path }];
    const branches = issue.errors.map((branch) => flatten(branch, path));
    const wrongType = (inner: Issue) => inner.code === 'invalid_type' && inner.path.length === path.length;
    const meant = branches.find((branch) => !branch.some(wrongType));
    if (meant) return meant;
    const types = branches.flat().flatMap((inner) => (inner.code === 'invalid_type' ? inner.expected : []));
    const message = `must be ${[...new Set(types.map((type) => NOUNS[type] ?? type))].join(' or ')}`;
    return [{ code: 'invalid_type', expected: types.includes('string') ? 'string' : 'object', path, message }];
  });
}

function withValue(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(root)) return root.with(Number(key), withValue(root[Number(key)], rest, value));
  return isMap(root) ? { ...root, [key]: withValue(root[String(key)], rest, value) } : root;
}

/**
 * Checks a value, and throws an error whose `at` is the path of the first thing wrong. A number or a boolean is taken
 * as text where text is wanted. `data` is absent while deferred values stand in the way.
 */
export function validate<Schema extends z.ZodType>(schema: Schema, given: unknown, options: Options = {}) {
  const { textOf, deferred, alsoKnown = [] } = options;
  let value = given;
  for (;;) {
    // Most schemas are used a few times, and compiling one would take longer than that.
    const result = schema.safeParse(value, { error: wording, jitless: true });
    if (result.success) return { value, data: result.data as z.output<Schema> | undefined };
    const issues = flatten(result.error.issues);
    const untyped = issues.filter((issue) => {
      const found = valueAt(value, issue.path);
      return (
        issue.code === 'invalid_type' && issue.expected === 'string' && (isNumeric(found) || typeof found === 'boolean')
      );
    });
    for (const { path } of untyped) value = withValue(value, path, textOf?.(path) ?? String(valueAt(value, path)));
    if (untyped.length) continue;

    const open = issues.filter(({ path }) => !deferred?.(valueAt(value, path)));
    // A misspelt key also leaves the right one missing, and is the better thing to say.
    const issue = open.find(({ code }) => code === 'unrecognized_keys') ?? open[0];
    if (!issue) return { value, data: undefined };
    throw errorOf(issue, value, alsoKnown);
  }
}

/** As `validate`, for a value with nothing deferred. */
export function parseWith<Schema extends z.ZodType>(
  schema: Schema,
  given: unknown,
  options?: Omit<Options, 'deferred'>,
) {
  return validate(schema, given, options).data as z.output<Schema>;
}

function errorOf(issue: Issue, root: unknown, alsoKnown: readonly string[]): InputError {
  const { path } = issue;
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    const known = [...issue.message.split(' '), ...(path.length ? [] : alsoKnown)].filter(Boolean);
    return new InputError(`Unknown key "${key}"`, { hint: suggest(key, known), at: [...path, key] });
  }
  const key = path.findLast((part) => typeof part === 'string');
  const subject = key === undefined ? 'This' : typeof path.at(-1) === 'number' ? `Each item of "${key}"` : `"${key}"`;
  const found = valueAt(root, path);
  const [sentence = '', hint] = issue.message.split('\n');
  if (found === undefined && issue.code !== 'custom') return new InputError(`${subject} is missing`, { at: path });
  return new InputError(`${subject} ${sentence}${found === null ? ', and is empty' : ''}`, { hint, at: path });
}

/** Runs `work`, and gives an error that it throws the place in the source that its `at` leads to from `base`. */
export function locating<T>(source: Source, base: Path, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw locate(error, source, base);
  }
}

export function locate(error: unknown, source: Source, base: Path): unknown {
  // An error with no path at all is about something else, such as the compose file.
  if (error instanceof InputError && (base.length || error.details.at)) {
    error.details.place ??= source.placeOf([...base, ...(error.details.at ?? [])]);
  }
  return error;
}
