import { formatDuration } from '../../support/duration.ts';
import { headline, requirementsOf, tally, tallyText } from '../views.ts';
import { anchorOf, report } from './data.ts';
import { button, h, icon } from './dom.ts';
import { noticesView, requirementsView, suitesView } from './overview.ts';
import { scenarioAt, scenariosView } from './scenarios.ts';

function toggleTheme(): void {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = dark ? 'light' : 'dark';
}

function headerView(): HTMLElement {
  const { passed, sha, startedAt, ms, scenarios } = report;
  const shares = tally(scenarios).map(({ status, count }) => {
    const share = h('span', status);
    share.style.flexGrow = String(count);
    return share;
  });
  const started = new Date(startedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return h(
    'header',
    '',
    h(
      'div',
      'brand',
      'acceptance',
      button({ class: 'theme', 'aria-label': 'Switch between light and dark' }, '', toggleTheme),
    ),
    h('h1', 'named', icon(passed ? 'passed' : 'failed'), headline(report)),
    h(
      'p',
      'facts',
      sha !== null && h('span', { title: sha }, 'commit ', h('code', '', sha.slice(0, 12))),
      h('time', { datetime: startedAt }, started),
      h('span', '', formatDuration(ms)),
    ),
    shares.length > 0 && h('div', { class: 'shares', role: 'img', 'aria-label': tallyText(scenarios) }, shares),
  );
}

const requirements = requirementsOf(report.scenarios);
const tabs = [
  { name: 'Scenarios', count: report.scenarios.length, view: () => scenariosView(scenarioAt(location.hash)) },
  { name: 'Requirements', count: requirements.length, view: () => requirementsView(requirements) },
  { name: 'Suites', count: new Set(report.suites.map(({ name }) => name)).size, view: suitesView },
]
  .filter(({ count }, index) => index === 0 || count > 0)
  .map(({ name, count, view }) => ({
    view,
    link: h('a', { href: `#${name.toLowerCase()}` }, name, h('span', 'quiet', ` ${count.toLocaleString('en')}`)),
  }));
const panel = h('div', '');

function route(): void {
  const current = tabs.find(({ link }) => link.hash === location.hash) ?? tabs[0];
  for (const tab of tabs) tab.link.setAttribute('aria-current', String(tab === current));
  if (current) panel.replaceChildren(current.view());
  const linked = scenarioAt(location.hash);
  const row = linked && document.getElementById(anchorOf(linked));
  row?.scrollIntoView();
  row?.focus();
}

function onKey(event: KeyboardEvent): void {
  if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey) return;
  const rows = [...panel.querySelectorAll('summary')];
  const at = rows.findIndex((row) => row.parentElement?.contains(document.activeElement));
  const target = { '/': panel.querySelector('input'), j: rows[at + 1], k: rows[at - 1] }[event.key];
  if (!target) return;
  event.preventDefault();
  target.focus();
}

const nav = h(
  'nav',
  { 'aria-label': 'Views' },
  tabs.map(({ link }) => link),
);
document.body.append(headerView(), h('main', 'stack', noticesView(), nav, panel));
addEventListener('hashchange', route);
addEventListener('keydown', onKey);
route();
