import * as z from 'zod';
import { actionSchema, expression, refuseLookupsInCode } from '../browser/actions.ts';
import { browserNamed } from '../browser/engines.ts';
import { Page } from '../browser/page.ts';
import { BrowserPool } from '../browser/pool.ts';
import { Visit } from '../browser/visit.ts';
import { inRequest } from '../support/embed.ts';
import { Cancelled, Failure, InputError, KnownError, messageOf } from '../support/errors.ts';
import { duration, name } from '../support/fields.ts';
import { serviceOf } from '../system/system.ts';
import type { RunContext, ScenarioContext, StepContext } from './context.ts';
import { defineStep } from './definition.ts';

const PATIENCE = 30_000;

const input = z.strictObject({
  page: z
    .string()
    .refine(
      (page) => page === 'current' || page.startsWith('/') || (/^https?:\/\//.test(page) && URL.canParse(page)),
      'is not a page\nWrite a path such as /login, a whole URL, or "current" to stay on the open page.',
    )
    .describe('A path or a whole URL to open, or `current` to stay on the page that is open.'),
  service: name.optional().describe('The service that a path belongs to. Default: the app.'),
  do: z.array(actionSchema).optional().describe('Actions, in order. Each waits until it can be done.'),
  read: name.optional().describe('An element, whose text or value becomes `text`.'),
  evaluate: expression.optional().describe('A JavaScript expression, whose awaited result becomes `value`.'),
  args: z.unknown().optional().describe('Data that the JavaScript of this step sees as `args`.'),
  patience: duration.optional().describe('How long each load, action and read may wait. Default: 30s.'),
});

const visits = new WeakMap<ScenarioContext, Visit>();

const browserOf = (matrix: Record<string, unknown>) => browserNamed(matrix.browser ?? 'chromium');

function poolOf({ scope }: RunContext): Promise<BrowserPool> {
  return scope.use(
    BrowserPool,
    async () => new BrowserPool(),
    (pool) => pool.dispose(),
  );
}

function visitOf({ run, scenario, signal }: StepContext): Promise<Visit> {
  const open = async () => {
    const visit = new Visit(await (await poolOf(run)).lease(browserOf(scenario.matrix), signal), run.out);
    visits.set(scenario, visit);
    return visit;
  };
  return scenario.scope.use(Visit, open, (visit) => visit.close());
}

/** Points a failure at the input that caused it. */
function from<T>(at: PropertyKey[], work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    if (error instanceof KnownError) error.details.at ??= at;
    throw error;
  });
}

async function browse(given: z.output<typeof input>, visit: Visit, { system, signal }: StepContext) {
  const page = new Page(visit, signal, given.patience ?? PATIENCE, given.args);
  if (given.page !== 'current') {
    await page.open(given.page.startsWith('/') ? serviceOf(system, given.service).url + given.page : given.page);
    visit.opened = true;
  }
  if (!visit.opened) throw new InputError('No page is open yet', { hint: 'Open one first, as in "browser: /".' });

  for (const [index, action] of (given.do ?? []).entries()) {
    await from(['do', index, Object.keys(action)[0] ?? ''], page.perform(action));
  }
  const read = given.read === undefined ? undefined : await from(['read'], page.read(given.read));
  const value = given.evaluate === undefined ? undefined : await from(['evaluate'], page.evaluate(given.evaluate));
  const { url, status, text } = await page.landing();
  return { value, text: read ?? text, url, status };
}

export default defineStep({
  verb: 'browser',
  summary: 'Opens a page in Chromium, Firefox or WebKit, acts on it and reads from it.',
  main: 'page',
  input,
  result: z.object({
    value: z.unknown().describe('What `evaluate` gave.'),
    text: z.string().describe('The text of the element that `read` names, or else of the page.'),
    url: z.string().describe('Where the page is at the end of the step.'),
    status: z.number().nullable().describe("The status of that page's reply. Null in WebKit, which does not tell."),
  }),
  timeout: 300_000,
  refers: { service: 'service' },
  embeds: { page: inRequest },
  waivedBy: ['status'],
  needs(written) {
    refuseLookupsInCode(written);
    const isPath = String(written.page).startsWith('/');
    return { stack: isPath, app: isPath && !written.service };
  },
  preload: async (_written, run, _signal, matrix) => (await poolOf(run)).warm(browserOf(matrix)),
  async run(given, context) {
    const visit = await visitOf(context);
    const seen = await browse(given, visit, context).catch(async (error: unknown) => {
      if (error instanceof Cancelled) visit.giveUp();
      if (error instanceof KnownError && !(error instanceof Failure)) throw error;
      const failure = error instanceof Failure ? error : new Failure(messageOf(error).split('\n')[0] ?? '');
      await visit.throwIfDisturbed(failure.message);
      throw new Failure(failure.message, { ...failure.details, evidence: await visit.evidence() });
    });
    await visit.throwIfDisturbed();
    return seen;
  },
  fails: ({ status, url }) => (status !== null && status >= 400 ? `${url} answered ${status}` : undefined),
  shows: (_, { scenario }) => visits.get(scenario)?.promisedEvidence() ?? [],
});
