const MiB = 1024 * 1024;

/** Every size limit in one place. Each is far above real use, and input past it is refused by name. */
export const LIMITS = {
  suiteBytes: 8 * MiB,
  sqlFileBytes: 256 * MiB,
  yamlDepth: 64,
  yamlValues: 2_000_000,
  replyBytes: 32 * MiB,
  rows: 100_000,
  logLines: 1000,
  logLineBytes: 64 * 1024,
  savedLogLines: 200_000,
  logBytes: 256 * MiB,
  copiedBytes: 4096 * MiB,
  runsPerScenario: 10_000,
} as const;

export function formatBytes(bytes: number): string {
  return bytes >= MiB ? `${Math.round(bytes / MiB)} MiB` : `${Math.round(bytes / 1024)} KiB`;
}
