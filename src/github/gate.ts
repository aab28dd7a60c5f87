import gateCommand from '../commands/gate.command.ts';
import { ICONS } from '../report/summary.ts';
import { defineAction } from './definition.ts';
import { changeJob } from './job.ts';
import { annotate, summarise } from './log.ts';
import { sourceFields, sourcesOf } from './sources.ts';

export default defineAction({
  ...gateCommand,
  aside: true,
  input: gateCommand.input.extend(sourceFields),
  async run(input, host, given) {
    // It stands if the gate stops before a verdict.
    changeJob(() => ({ refusal: `## ${ICONS.failed} The gate reached no verdict\n` }));
    const result = await gateCommand.run({ ...input, reports: await sourcesOf(input, host) }, host, given);
    const { passed, codes, summary } = result.outputs;
    await summarise(String(summary));
    changeJob(() => ({ refusal: passed ? undefined : String(summary) }));
    if (!passed) annotate([{ title: 'The gate failed', message: [codes].flat().join(', ') }]);
    return result;
  },
});
