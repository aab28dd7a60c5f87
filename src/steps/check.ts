import * as z from 'zod';
import { codesWanted } from '../expect/codes.ts';
import type { CaseReport } from '../report/model.ts';
import { type Evidence, type Finding, findingSchema } from '../support/evidence.ts';
import type { StepContext } from './context.ts';
import { defineStep, type StepDefinition } from './definition.ts';

const CHECK_TIMEOUT = 600_000;

export interface CheckOutcome<Code extends string = string> {
  findings: (Finding & { code: Code })[];
  /** What the check did, shown even when it finds nothing. */
  evidence?: Evidence[];
  cases?: CaseReport[];
}

type Inherited<Input extends z.ZodObject> = Omit<
  StepDefinition<Input>,
  'result' | 'run' | 'fails' | 'reports' | 'waivedBy' | 'standalone' | 'codes'
>;

interface CheckDefinition<Input extends z.ZodObject, Code extends string, Extra extends z.ZodRawShape>
  extends Inherited<Input> {
  /** The action's icon, by its Feather name. */
  icon: string;
  codes: Record<Code, string>;
  /** Fields of the result beside `ok` and `findings`. */
  extra?: Extra;
  check(input: z.output<Input>, context: StepContext): Promise<CheckOutcome<NoInfer<Code>> & ExtraValues<Extra>>;
}

type ExtraValues<Extra extends z.ZodRawShape> = { [Key in keyof Extra]?: z.output<Extra[Key]> };

/** A step whose result is `{ ok, findings }`. `expect: { ok: false }` pins a flaw. Only its code pins an inconclusive one. */
export function defineCheck<
  Input extends z.ZodObject,
  Code extends string,
  Extra extends z.ZodRawShape = Record<never, never>,
>(definition: CheckDefinition<Input, Code, Extra>): StepDefinition {
  const { icon, extra, check, ...rest } = definition;
  const outcomes = new WeakMap<object, CheckOutcome>();
  const result = z.object({
    ok: z.boolean().describe('Whether the check found nothing.'),
    findings: z.array(findingSchema).describe('What it found, each with a `code`, a `message` and `evidence`.'),
    codes: z.array(z.string()).describe('The distinct codes of the findings, sorted.'),
  });
  return defineStep({
    timeout: CHECK_TIMEOUT,
    ...rest,
    standalone: { icon },
    result: result.extend(extra ?? {}) as unknown as typeof result,
    async run(input, context) {
      const outcome = await check(input, context);
      const { findings, evidence: _evidence, cases: _cases, ...values } = outcome;
      const codes = [...new Set(findings.map(({ code }) => code))].sort();
      const value = { ...values, ok: findings.length === 0, findings, codes };
      outcomes.set(value, outcome);
      return value;
    },
    fails({ findings }, expected) {
      const isPinned = Object.keys(result.shape).some((field) => field in expected);
      const wanted = codesWanted(expected);
      const open = findings.filter(({ code, inconclusive }) => (inconclusive ? !wanted.includes(code) : !isPinned));
      const [first] = open;
      return first && (open.length === 1 ? first.message : `${first.message} (and ${open.length - 1} more)`);
    },
    reports(value) {
      const { findings, evidence, cases } = outcomes.get(value) ?? {};
      return { findings, evidence, cases };
    },
  });
}
