import type { SuiteReport } from '../model.ts';
import { type Requirement, statusFor, suiteLabel } from '../views.ts';
import { anchorOf, report } from './data.ts';
import { type Child, h, icon, paged } from './dom.ts';
import { figure, problemView, tableView } from './evidence.ts';

function requirementRow({ id, status, scenarios }: Requirement): HTMLElement {
  const links = h('div', 'marks');
  const more = paged(links, scenarios, 24, (scenario) =>
    h(
      'a',
      { class: 'chip', href: `#${anchorOf(scenario)}`, title: scenario.name ?? '' },
      icon(statusFor(id, scenario)),
      scenario.id,
    ),
  );
  return h('tr', '', h('th', { scope: 'row' }, h('span', 'named', icon(status), id)), h('td', '', links, more));
}

export function requirementsView(requirements: readonly Requirement[]): HTMLElement {
  const body = h('tbody', '');
  const more = paged(body, requirements, 100, requirementRow);
  const head = h('tr', '', h('th', { scope: 'col' }, 'Requirement'), h('th', { scope: 'col' }, 'Covered by'));
  return h('div', '', h('div', 'card', h('table', 'requirements', h('thead', '', head), body)), more);
}

function suiteView(suite: SuiteReport): HTMLElement {
  const rows = Object.entries(suite.images).map(([service, { name, id, digests }]) => [
    service,
    name,
    [id, ...digests].join('\n'),
  ]);
  const title = 'Images tested';
  return h(
    'section',
    'card padded stack',
    h('h2', '', suiteLabel(suite)),
    h('p', 'quiet', suite.imported ? 'Read from a JUnit file.' : `Scenarios in the file: ${suite.declared.length}`),
    rows.length > 0 && figure(title, tableView({ title, columns: ['Service', 'Image', 'Id and digests'], rows })),
  );
}

export function suitesView(): HTMLElement {
  const list = h('div', 'stack');
  return h('div', '', list, paged(list, report.suites, 50, suiteView));
}

/** What stopped a suite, and notes: shown above everything else. */
export function noticesView(): Child {
  const stops = report.suites.flatMap((suite) => suite.errors.map((error) => ({ suite, error })));
  const notes = [...new Set(report.suites.flatMap((suite) => suite.notes))];
  const [stopList, noteList] = [h('div', 'stack'), h('div', 'stack')];
  const moreStops = paged(stopList, stops, 10, ({ suite, error }) =>
    h('section', 'card padded stack', h('h2', 'named', icon('failed'), suiteLabel(suite)), problemView(error)),
  );
  const moreNotes = paged(noteList, notes, 5, (note) => h('p', 'hint', note));
  return [stops.length > 0 && [stopList, moreStops], notes.length > 0 && [noteList, moreNotes]];
}
