import { plural } from '../../support/values.ts';
import type { ScenarioReport } from '../model.ts';
import { isFailure, type Status, tally, worstFirst } from '../views.ts';
import { anchorOf, report } from './data.ts';
import { button, h, icon, paged } from './dom.ts';
import { scenarioView } from './scenario.ts';

const PAGE = 100;
const OPEN_AT_FIRST = 3;

function wordsOf({ id, name, suite, covers, codes, failure }: ScenarioReport): string {
  return [id, name, suite, ...covers, ...codes, failure?.message].join('\n').toLowerCase();
}

/** The list of scenarios with its filters. `linked` is the one that the address points at. */
export function scenariosView(linked?: ScenarioReport): HTMLElement {
  const all = worstFirst(report.scenarios);
  const open = new Set(linked ? [linked] : all.length === 1 ? all : all.filter(isFailure).slice(0, OPEN_AT_FIRST));
  // Far down a long list, the linked scenario is brought to the top instead of drawing all that come before it.
  const ordered = linked && all.indexOf(linked) >= PAGE ? [linked, ...all.filter((each) => each !== linked)] : all;
  const search = h('input', { type: 'search', placeholder: 'Filter (press /)', 'aria-label': 'Filter scenarios' });
  const results = h('div', '');
  const count = h('p', { class: 'quiet count', role: 'status' });
  let only: Status | undefined;

  function draw(): void {
    const terms = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const found = ordered.filter(
      (scenario) => (!only || scenario.status === only) && terms.every((term) => wordsOf(scenario).includes(term)),
    );
    const list = h('div', 'card');
    const more = paged(list, found, PAGE, (scenario) => scenarioView(scenario, open.has(scenario)));
    results.replaceChildren(...(found.length > 0 ? [list, more] : []));
    count.textContent = found.length === all.length ? '' : `${plural(found.length, 'scenario')} found`;
    for (const { status, chip } of chips) chip.setAttribute('aria-pressed', String(status === only));
  }

  const chips = tally(all).map(({ status, count }) => {
    const chip = button('chip', [icon(status, ''), `${count.toLocaleString('en')} ${status}`], () => {
      only = only === status ? undefined : status;
      draw();
    });
    return { status, chip };
  });
  search.addEventListener('input', draw);
  draw();
  const toolbar = h(
    'div',
    'toolbar',
    chips.map(({ chip }) => chip),
    search,
  );
  return h('div', '', all.length > 0 ? [toolbar, count, results] : h('p', 'quiet', 'No scenario ran.'));
}

export function scenarioAt(hash: string): ScenarioReport | undefined {
  return report.scenarios.find((scenario) => `#${anchorOf(scenario)}` === hash);
}
