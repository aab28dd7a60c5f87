import { formatDuration } from '../../support/duration.ts';
import { groupBy } from '../../support/groups.ts';
import type { RunReport } from '../model.ts';
import { cellLabel, runLabel, tallyText } from '../views.ts';
import { h, icon, paged, scroller } from './dom.ts';
import { figure } from './evidence.ts';

function runIcon(run: RunReport): HTMLElement {
  return icon(run.status, `${runLabel(run)}: ${run.status}, ${formatDuration(run.ms)}`);
}

/** A row for each cell of the matrix and a mark for each repetition, then what each failed run said. */
export function gridView(runs: readonly RunReport[]): HTMLElement {
  const body = h('tbody', '');
  const moreCells = paged(body, [...groupBy(runs, ({ matrix }) => cellLabel(matrix))], 50, ([label, row]) => {
    const marks = h('div', 'marks');
    const inOrder = row.toSorted((a, b) => a.repetition - b.repetition);
    return h(
      'tr',
      '',
      h('th', { scope: 'row' }, label || 'runs'),
      h('td', '', marks, paged(marks, inOrder, 200, runIcon)),
      h('td', 'quiet', tallyText(row)),
    );
  });
  const said = runs.filter(({ message }) => message);
  const list = h('ul', 'cases');
  const moreSaid = paged(list, said, 10, (run) =>
    h('li', '', icon(run.status), h('span', '', runLabel(run)), h('pre', '', run.message)),
  );
  return figure('Runs', scroller('Runs', h('table', 'grid', body)), moreCells, said.length > 0 && [list, moreSaid]);
}
