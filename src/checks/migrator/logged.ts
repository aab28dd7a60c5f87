import type { Service } from '../../stack/service.ts';
import type { Evidence } from '../../support/evidence.ts';
import { plural } from '../../support/values.ts';
import { linesWhere } from '../startup/log.ts';
import { isErrorLine, isServerError, newErrors } from './errors.ts';
import type { Stretch, Trial } from './trial.ts';

const SHOWN_LINES = 10;

/** Finds errors of the latest start, in the migrator's log and in PostgreSQL's, that `firstStarts` do not have. */
export async function judgeLogs(trial: Trial, runner: Service, firstStarts: readonly Stretch[]): Promise<void> {
  const { signal, ignored, database } = trial;
  const since = runner.state.startedAt;
  async function fresh(service: Service, test: (line: string) => boolean): Promise<Evidence[]> {
    const lines = await linesWhere(service, { since, signal }, (line) => test(line) && !ignored.line(line));
    if (lines.length === 0) return [];
    const own = firstStarts.filter((stretch) => stretch.service.name === service.name);
    const known = await Promise.all(
      own.map(({ service: one, ...window }) => linesWhere(one, { ...window, signal }, test)),
    );
    const errors = newErrors(lines, known.flat());
    if (errors.length > SHOWN_LINES)
      errors.splice(SHOWN_LINES, Infinity, `… and ${plural(errors.length - SHOWN_LINES, 'more error')}`);
    return errors.length ? [{ kind: 'log', title: service.name, lines: errors }] : [];
  }

  const [logged, refused] = await Promise.all([fresh(runner, isErrorLine), fresh(database.service, isServerError)]);
  if (logged.length) {
    trial.find('MIGRATOR_LOGGED_ERROR', `A second start of ${trial.name} logged an error`, ...logged, ...refused);
  } else if (refused.length) {
    const message = `A statement failed in a second start of ${trial.name}, and it logged no error`;
    trial.find('MIGRATOR_SWALLOWED_ERROR', message, ...refused);
  }
}
