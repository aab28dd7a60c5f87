import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod';
import { inPattern } from '../support/embed.ts';
import { name, pattern } from '../support/fields.ts';
import { LIMITS } from '../support/limits.ts';
import { serviceOf } from '../system/system.ts';
import { defineStep } from './definition.ts';

export default defineStep({
  verb: 'logs',
  summary: 'Reads what a service has logged in this scenario, and fails if no line matches.',
  main: 'service',
  input: z.strictObject({
    service: name.describe('The service.'),
    match: pattern.optional().describe('A regular expression that lines must hold. `(?i)` at its start ignores case.'),
    since: name.optional().describe("The id of the step from whose start to read. Default: the scenario's start."),
  }),
  result: z.object({
    count: z.number().describe('How many lines match.'),
    lines: z.array(z.string()).describe(`The first ${LIMITS.logLines} of them, without colours.`),
  }),
  refers: { service: 'service', since: 'step' },
  embeds: { match: inPattern },
  lag: 2000,
  textual: ['lines'],
  needs: () => ({ stack: true }),
  readsLog: (written) => written,
  async run({ service: serviceName, match, since: id }, { system, scenario, signal }) {
    const service = serviceOf(system, serviceName);
    const since = (id && scenario.steps.get(id)?.startedAt) || scenario.startedAt;
    await service.flushLog(signal);
    const lines: string[] = [];
    let count = 0;
    for await (const batch of service.log({ since, signal })) {
      for (const { text } of batch) {
        const line = text.includes('\x1b') ? stripVTControlCharacters(text) : text;
        if ((!match || match.test(line)) && count++ < LIMITS.logLines) lines.push(line);
      }
    }
    return { count, lines };
  },
  fails({ count, lines }, expected) {
    if ('lines' in expected && count > lines.length)
      return `${count} lines are too many to judge: narrow them with "match"`;
    return count || Object.keys(expected).length ? undefined : 'no such line was logged';
  },
  shows: ({ lines }) => (lines.length ? [{ kind: 'text', title: 'matching lines', lines: lines.slice(0, 10) }] : []),
});
