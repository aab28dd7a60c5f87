import { formatDuration } from '../../support/duration.ts';
import { plural } from '../../support/values.ts';
import type { ScenarioReport, StepReport, TimelineEvent } from '../model.ts';
import { button, type Child, h, paged } from './dom.ts';
import { figure, stepLabel } from './evidence.ts';

type Entry = { at: number; step: StepReport } | { at: number; event: TimelineEvent };

const LOG_LINES = 6;
const LIFE = ['start', 'ready', 'stop', 'exit'];
/** These end a step, so they come before the step that begins in the same millisecond. */
const ENDINGS = ['ready', 'stop', 'exit'];

/** The event that ends what this one began: a fault's healing, or a stopped service's coming back. */
function endOf(event: TimelineEvent, later: readonly TimelineEvent[]): TimelineEvent | undefined {
  if (event.kind !== 'fault') {
    const [first, second] = later.filter(({ kind, service }) => service === event.service && LIFE.includes(kind));
    return first?.kind === 'start' && second?.kind === 'ready' ? second : first;
  }
  const heals = later.filter(({ kind }) => kind === 'heal');
  return heals.find(({ text }) => text.includes(event.text)) ?? heals.find(({ service }) => service === event.service);
}

/** When each fault was in force, and each service was down. */
function outagesOf(timeline: readonly TimelineEvent[], total: number): Map<TimelineEvent, number> {
  const events = timeline.filter(({ kind }) => kind !== 'log').sort((a, b) => a.at - b.at);
  const outages = new Map<TimelineEvent, number>();
  for (const [index, event] of events.entries()) {
    if (event.kind !== 'fault' && event.kind !== 'stop' && event.kind !== 'exit') continue;
    outages.set(event, endOf(event, events.slice(index + 1))?.at ?? total);
  }
  return outages;
}

/** Steps, events and log lines in the order in which they happened, with log lines that follow each other together. */
function chaptersOf({ steps, timeline }: ScenarioReport): (Entry | TimelineEvent[])[] {
  const entries: Entry[] = [
    ...steps.map((step) => ({ at: step.status === 'skipped' ? Number.MAX_VALUE : step.at, step })),
    ...timeline.map((event) => ({ at: event.at - (ENDINGS.includes(event.kind) ? 0.5 : 0), event })),
  ];
  const chapters: (Entry | TimelineEvent[])[] = [];
  for (const entry of entries.sort((a, b) => a.at - b.at)) {
    const last = chapters.at(-1);
    if (!('event' in entry) || entry.event.kind !== 'log') chapters.push(entry);
    else if (Array.isArray(last)) last.push(entry.event);
    else chapters.push([entry.event]);
  }
  return chapters;
}

export function timelineView(scenario: ScenarioReport): HTMLElement {
  const ends = [...scenario.steps.map(({ at, ms }) => at + ms), ...scenario.timeline.map(({ at }) => at)];
  const total = ends.reduce((most, end) => Math.max(most, end), 1);
  const percent = (ms: number) => `${((100 * Math.min(Math.max(ms, 0), total)) / total).toFixed(2)}%`;
  const outages = outagesOf(scenario.timeline, total);

  function row(kind: string, label: Child, at?: number, ms?: number): HTMLElement {
    const bar = h('span', ms === undefined ? 'tick' : 'bar');
    bar.style.left = percent(at ?? 0);
    if (ms !== undefined) bar.style.width = percent(ms);
    return h(
      'div',
      { class: `row ${kind}`, role: 'listitem' },
      h('span', 'time', at !== undefined && (at / 1000).toFixed(3)),
      h('span', 'label', label),
      h('span', 'time', ms !== undefined && formatDuration(ms)),
      h('span', 'track', at !== undefined && bar),
    );
  }
  function stepRow(step: StepReport): HTMLElement {
    const { status, at, ms } = step;
    const label = stepLabel(step);
    return status === 'skipped' ? row('step skipped', label) : row(`step ${status}`, label, at, ms);
  }
  function eventRow(event: TimelineEvent): HTMLElement {
    const { kind, service, text, at } = event;
    const end = outages.get(event);
    const who = service && (kind === 'log' || !text.includes(service)) && [h('i', '', service), ' '];
    const label = h('span', '', kind === 'fault' && [h('b', 'kind', kind), ' '], who, text);
    return row(`event ${kind}`, label, at, end === undefined ? undefined : end - at);
  }
  function logRows(lines: readonly TimelineEvent[]): HTMLElement {
    if (lines.length <= LOG_LINES + 1) return h('div', '', lines.map(eventRow));
    const earlier = lines.slice(0, -LOG_LINES);
    const unfold = button('link', `Show ${plural(earlier.length, 'earlier line')}`, () => {
      fold.replaceWith(h('div', '', earlier.map(eventRow)));
      group.focus({ preventScroll: true });
    });
    const fold = row('event log', unfold);
    const group = h('div', { tabindex: '-1' }, fold, lines.slice(-LOG_LINES).map(eventRow));
    return group;
  }

  const list = h('div', { class: 'timeline', role: 'list' });
  // Every row's track is shaded where something was broken, so that the shading reads as one band.
  const bands = [...outages].map(([{ at }, end]) => {
    return `linear-gradient(90deg, #0000 ${percent(at)}, var(--band) 0 ${percent(end)}, #0000 0)`;
  });
  list.style.setProperty('--bands', bands.slice(0, 50).join(',') || 'none');
  const more = paged(list, chaptersOf(scenario), 200, (chapter) => {
    if (Array.isArray(chapter)) return logRows(chapter);
    return 'step' in chapter ? stepRow(chapter.step) : eventRow(chapter.event);
  });
  return figure(['Timeline', h('span', 'quiet aside', formatDuration(total))], list, more);
}
