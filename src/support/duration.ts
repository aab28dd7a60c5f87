const UNITS: Record<string, number> = { ns: 1e-6, us: 1e-3, µs: 1e-3, ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const PART = String.raw`(\d+(?:\.\d+)?) ?(ns|us|µs|ms|s|m|h)`;

export const DURATION = new RegExp(`^-?(?:${PART} ?)+$`);

/** Reads `250ms`, `1.5s` or `1m30s`, which is also how Compose writes durations. */
export function parseDuration(text: string): number | undefined {
  if (!DURATION.test(text)) return undefined;
  let ms = 0;
  for (const [, amount, unit = ''] of text.matchAll(new RegExp(PART, 'g'))) ms += Number(amount) * (UNITS[unit] ?? 0);
  return Math.round(text.startsWith('-') ? -ms : ms);
}

export function formatDuration(ms: number): string {
  if (ms < 99.5) return `${Math.round(ms)}ms`;
  if (ms < 59_950) return `${Number((ms / 1000).toFixed(1))}s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}m${seconds % 60 ? `${seconds % 60}s` : ''}`;
}

/** Wall-clock milliseconds with a fraction, fine enough to order log lines against steps. */
export function now(): number {
  const fine = performance.timeOrigin + performance.now();
  const wall = Date.now();
  // The monotonic clock drifts from the wall clock, which is the one that the engine stamps logs with.
  return Math.min(Math.max(fine, wall), wall + 0.999);
}

/** Returns a function that tells the whole milliseconds since this call. */
export function stopwatch(): () => number {
  const start = performance.now();
  return () => Math.round(performance.now() - start);
}
