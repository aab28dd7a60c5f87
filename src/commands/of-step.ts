import { resolve } from 'node:path';
import * as z from 'zod';
import { drawStepDetail } from '../report/terminal.ts';
import type { StepDefinition } from '../steps/definition.ts';
import { commonStepKeys, scenarioSchema } from '../suite/schema.ts';
import { isMap } from '../support/values.ts';
import { type CommandDefinition, outField, passedOutput, projectField } from './definition.ts';

/** The command of a step that can stand alone. It works on the stack that `up` left running. */
export function commandOfStep(definition: StepDefinition): CommandDefinition {
  const { verb, summary, main, standalone, input, result } = definition;
  const { id, name, expect, timeout } = commonStepKeys.shape;
  return {
    name: verb,
    summary,
    icon: standalone?.icon,
    main,
    input: z.strictObject({
      ...input.shape,
      id,
      name,
      expect,
      timeout,
      covers: scenarioSchema.shape.covers,
      project: projectField,
      ...(input.shape.url || input.shape.command
        ? { out: outField.describe('The folder for the report, when no stack is up.') }
        : {}),
    }),
    outputs: z.object({ passed: passedOutput, ...result.shape }),
    async run(parsed, host, given) {
      const { [main]: value = parsed[main], covers: _covers, project: _project, out: _out, ...rest } = given;
      const {
        covers,
        project,
        out: folder = '.acceptance',
      } = parsed as { covers: string[]; project?: string; out?: string };
      const { runAlone } = await import('../runner/lone-step.ts');
      const ran = await runAlone({ raw: { [verb]: value, ...rest }, covers, project, out: resolve(folder) }, host);
      const { exitCode, scenario, report, out } = ran;
      const { progress, redactor } = host;
      progress.finished(scenario);
      const detail =
        scenario.status === 'passed' && scenario.steps[0] ? drawStepDetail(scenario.steps[0], progress) : '';
      if (detail) progress.print(detail);
      const outputs = { ...redactor.deep(isMap(ran.result) ? ran.result : {}), passed: scenario.status === 'passed' };
      return { exitCode, outputs, reports: [{ report, out }] };
    },
  };
}
