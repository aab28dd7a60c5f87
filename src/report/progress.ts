import { formatDuration, stopwatch } from '../support/duration.ts';
import { fit, paint } from './layout.ts';
import type { ScenarioReport } from './model.ts';
import { drawScenario } from './terminal.ts';
import { inert, oneLine } from './text.ts';

export { inert };

export interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
  rows?: number;
}

export interface Progress {
  /** Whether what is given to `print` may be coloured. */
  readonly color: boolean;
  /** What is going on outside any scenario, such as starting the stack. An empty text clears it. */
  status(text: string): void;
  started(id: string, name?: string): void;
  finished(scenario: ScenarioReport): void;
  /** Prints the text and a line break. */
  print(text: string): void;
  close(): void;
}

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;

export function wantsColor(stream: Output, env = process.env): boolean {
  if (env.FORCE_COLOR !== undefined) return !['0', 'false'].includes(env.FORCE_COLOR);
  return !env.NO_COLOR && env.TERM !== 'dumb' && Boolean(stream.isTTY);
}

/** On a terminal, what is still running is redrawn below what has finished. Anywhere else lines are only added. */
export function createProgress(stream: Output, env = process.env): Progress {
  const look = { color: wantsColor(stream, env) };
  let live = Boolean(stream.isTTY) && !env.CI && env.TERM !== 'dumb';
  const running = new Map<string, { text: string; elapsed: () => number }>();
  let status: { text: string; elapsed: () => number } | undefined;
  let height = 0;
  let frame = 0;

  function liveLines(): string[] {
    const spinner = paint(look, 'cyan', SPINNER.charAt(frame % SPINNER.length));
    // A line that wraps, or scrolls off the top, could not be erased again.
    const width = Math.max(1, (stream.columns || 80) - 12);
    return [...(status ? [status] : []), ...running.values()]
      .slice(0, Math.max(1, (stream.rows || 24) - 2))
      .map(({ text, elapsed }) => `${spinner} ${fit(text, width)} ${paint(look, 'dim', formatDuration(elapsed()))}`);
  }

  function draw(lasting?: string): void {
    const erase = height > 0 ? `\x1b[${height}F\x1b[J` : '';
    const below = live ? liveLines() : [];
    height = below.length;
    const text = [...(lasting === undefined ? [] : [lasting]), ...below].map((line) => `${inert(line)}\n`).join('');
    if (erase || text) stream.write(erase + text);
  }

  function tick(): void {
    frame++;
    draw();
  }
  const timer = live ? setInterval(tick, FRAME_MS).unref() : undefined;

  return {
    color: look.color,
    status(raw) {
      const text = oneLine(raw);
      if (text === status?.text) return;
      status = text ? { text, elapsed: stopwatch() } : undefined;
      draw(live || !text ? undefined : paint(look, 'dim', text));
    },
    started(id, name = '') {
      status = undefined;
      running.set(id, { text: `${oneLine(id)}  ${oneLine(name)}`.trimEnd(), elapsed: stopwatch() });
      draw();
    },
    finished(scenario) {
      running.delete(scenario.id);
      draw(drawScenario(scenario, look));
    },
    print: (text) => draw(text),
    close() {
      clearInterval(timer);
      live = false;
      draw();
    },
  };
}
