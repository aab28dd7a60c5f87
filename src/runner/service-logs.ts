import { mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import type { LogLine } from '../docker/logs.ts';
import type { TimelineEvent } from '../report/model.ts';
import type { Stack } from '../stack/stack.ts';
import { LIMITS } from '../support/limits.ts';
import { settleAll } from '../support/poll.ts';
import type { Redactor } from '../support/redactor.ts';

const TIMELINE_LINES = 20;
const LINE_LENGTH = 500;

/** The time that a scenario ran on a stack, and its timeline, which gets each service's last lines of that time. */
export interface Window {
  from: number;
  to: number;
  timeline: TimelineEvent[];
}

function windowAt(windows: readonly Window[], at: number): Window | undefined {
  let [low, high] = [0, windows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((windows[middle]?.to ?? 0) < at) low = middle + 1;
    else high = middle;
  }
  const window = windows[low];
  return window && window.from <= at ? window : undefined;
}

/** Writes each service's log to a file in one pass, which also deals its lines out to the scenarios, in order of time. */
export async function saveLogs(
  stack: Stack,
  windows: readonly Window[],
  out: string,
  redactor: Redactor,
  signal: AbortSignal,
) {
  const folder = join(out, 'logs');
  await mkdir(folder, { recursive: true });
  const suffix = stack.state.project.slice(stack.state.run.id.length).replace('-', '.');
  const saved = stack.services.map(async (service) => {
    const last = new Map<Window, LogLine[]>();
    const file = await open(join(folder, `${service.name}${suffix}.log`), 'w');
    try {
      for await (const lines of service.log({ tail: LIMITS.savedLogLines, signal })) {
        await file.writeFile(
          redactor.text(lines.map(({ at, text }) => `${new Date(at).toISOString()} ${text}\n`).join('')),
        );
        for (const line of lines) {
          const window = windowAt(windows, line.at);
          if (!window) continue;
          const kept = last.get(window) ?? [];
          if (kept.push(line) > TIMELINE_LINES) kept.shift();
          last.set(window, kept);
        }
      }
    } finally {
      await file.close();
    }
    for (const [{ from, timeline }, lines] of last) {
      for (const { at, text } of lines) {
        timeline.push({
          at: Math.round(at - from),
          kind: 'log',
          service: service.name,
          text: redactor.clip(text, LINE_LENGTH),
        });
      }
    }
  });
  await settleAll(saved);
  for (const { timeline } of windows) timeline.sort((a, b) => a.at - b.at);
}

/** The last thing done with stacks that are about to be removed. */
export async function windDown(
  stack: Stack,
  windows: readonly Window[],
  out: string,
  redactor: Redactor,
  signal: AbortSignal,
) {
  if (stack.state.sharesFiles) {
    await Promise.allSettled(
      stack.services.filter(({ state }) => !state.postgres).map((service) => service.stop(signal)),
    );
  }
  await saveLogs(stack, windows, out, redactor, signal);
}
