import { LIMITS } from '../support/limits.ts';
import type { Engine } from './engine.ts';
import { type Frame, readFrames } from './frames.ts';
import { hostOf, timeOf } from './host.ts';

export interface LogLine {
  /** Milliseconds since the epoch by our own clock, with a fraction. */
  at: number;
  text: string;
}

export interface LogWindow {
  since?: number;
  until?: number;
  /** At most this many of the last lines. */
  tail?: number;
  signal?: AbortSignal;
}

const NEWLINE = 10;
const RECENT = 500;

/** Turns frames of `TIMESTAMP text` into lines. The engine cuts a long line into frames, which are joined again. */
export async function* parseLog(batches: AsyncIterable<Frame[]>, ahead = 0): AsyncGenerator<LogLine[]> {
  const open = new Map<Frame['stream'], { at: number; parts: Buffer[]; size: number }>();
  const lineOf = (at: number, parts: Buffer[]) => ({
    at,
    text: Buffer.concat(parts)
      .toString('utf8', 0, LIMITS.logLineBytes)
      .replace(/\r?\n$/, ''),
  });
  for await (const frames of batches) {
    const lines: LogLine[] = [];
    for (const { stream, data } of frames) {
      const space = data.indexOf(32);
      const line = open.get(stream) ?? { at: timeOf(data.toString('latin1', 0, space)) - ahead, parts: [], size: 0 };
      if (line.size < LIMITS.logLineBytes) line.parts.push(data.subarray(space + 1));
      line.size += data.length - space - 1;
      if (data.at(-1) === NEWLINE) {
        lines.push(lineOf(line.at, line.parts));
        open.delete(stream);
      } else open.set(stream, line);
    }
    yield lines;
  }
  yield [...open.values()].map(({ at, parts }) => lineOf(at, parts));
}

/** A container's log in batches, so that memory stays flat however much it logged. */
export async function* readLog(engine: Engine, id: string, window: LogWindow): AsyncGenerator<LogLine[]> {
  const { since = 0, until = Infinity, tail, signal } = window;
  const { ahead } = await hostOf(engine);
  const fetch = (query: { tail?: number; since?: string }) =>
    parseLog(
      readFrames(
        engine.stream('GET', `/containers/${id}/logs`, {
          query: { stdout: true, stderr: true, timestamps: true, ...query },
          signal,
        }),
      ),
      ahead,
    );
  const within = (lines: LogLine[]) => lines.filter(({ at }) => at >= since && at <= until);

  // The engine finds `since` by reading the log from its start, but a tail from its end. Most windows are recent.
  if (since > 0 && !tail) {
    const recent: LogLine[] = [];
    for await (const lines of fetch({ tail: RECENT })) recent.push(...lines);
    const [first] = recent;
    if (!first || first.at < since) return yield within(recent);
  }
  for await (const lines of fetch({ tail, since: (since && (since + ahead) / 1000).toFixed(6) })) yield within(lines);
}
