import { formatDuration } from '../../support/duration.ts';
import type { ScenarioReport, StepReport } from '../model.ts';
import { placeLabel } from '../span.ts';
import { oneLine } from '../text.ts';
import { hasManySuites, isFailure, reasonOf } from '../views.ts';
import { anchorOf, report } from './data.ts';
import { button, type Child, h, icon } from './dom.ts';
import { hasDetail, problemView, stepDetailView, stepLabel } from './evidence.ts';
import { gridView } from './grid.ts';
import { timelineView } from './timeline.ts';

const manySuites = hasManySuites(report);

function rerunView(command: string): HTMLElement {
  const code = h('code', '', command);
  const copy = button({ 'aria-live': 'polite' }, 'Copy', async () => {
    getSelection()?.selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(code.textContent);
      copy.textContent = 'Copied';
    } catch {
      copy.textContent = 'Selected';
    }
  });
  return h('div', 'rerun', h('span', 'quiet', 'Run it again'), code, copy);
}

function checkView(step: StepReport): HTMLElement {
  return h('section', 'stack', h('h3', '', stepLabel(step)), stepDetailView(step));
}

function bodyOf(scenario: ScenarioReport): HTMLElement {
  const { failure, steps, timeline, runs, rerun, covers, codes, place } = scenario;
  const checks = steps.filter(hasDetail);
  const failed = checks.filter(isFailure);
  const detail: Child = [
    failed.length > 1 ? failed.map(checkView) : failed.map(stepDetailView),
    runs && gridView(runs),
  ];
  const drawn = new Set(failed.flatMap(({ findings = [] }) => findings.map(({ code }) => code)));
  const otherCodes = codes.filter((code) => !drawn.has(code)).map((code) => [h('code', 'code', code), ' ']);
  return h(
    'div',
    'body stack',
    otherCodes.length > 0 && h('p', '', otherCodes),
    failure ? problemView(failure, detail) : detail,
    steps.length + timeline.length > 0 && timelineView(scenario),
    checks.filter((step) => !isFailure(step)).map(checkView),
    rerun && rerunView(rerun),
    h(
      'p',
      'facts',
      h('span', '', place ? placeLabel(place) : scenario.suite),
      covers.length > 0 && h('span', '', `covers ${covers.join(', ')}`),
      h('a', { href: `#${anchorOf(scenario)}` }, 'link'),
    ),
  );
}

/** A row whose content is only drawn once it is opened. */
export function scenarioView(scenario: ScenarioReport, open: boolean): HTMLElement {
  const { id, name, suite, status, ms } = scenario;
  const summary = h(
    'summary',
    { id: anchorOf(scenario) },
    icon(status),
    h(
      'span',
      'title',
      h('b', '', id),
      name && [' ', name],
      isFailure(scenario) && h('span', 'why', oneLine(reasonOf(scenario).slice(0, 300))),
    ),
    manySuites && suite !== id && h('span', 'suite', suite),
    h('span', 'time', status === 'skipped' ? 'skipped' : formatDuration(ms)),
  );
  const details = h('details', `scenario ${status}`, summary);
  const fill = () => details.open && details.childElementCount === 1 && details.append(bodyOf(scenario));
  details.addEventListener('toggle', fill);
  details.open = open;
  fill();
  return details;
}
