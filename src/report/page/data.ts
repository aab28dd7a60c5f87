import type { PageData } from '../views.ts';

const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');

export const { report } = data;
export const screenshots = new Map(data.screenshots);

const indexes = new Map(report.scenarios.map((scenario, index) => [scenario, index]));

/** Ids can repeat across suites, so a scenario's address is its position in the report. */
export function anchorOf(scenario: PageData['report']['scenarios'][number]): string {
  return `scenario-${indexes.get(scenario)}`;
}
