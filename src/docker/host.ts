import { now } from '../support/duration.ts';
import type { Engine } from './engine.ts';

/** The machine that the engine runs on, which under Docker Desktop or Colima is a virtual one. */
export interface EngineHost {
  /** By how many milliseconds its clock is ahead of ours. */
  ahead: number;
  isRootless: boolean;
}

const SAMPLES = 3;
const known = new WeakMap<Engine, Promise<EngineHost>>();

export function hostOf(engine: Engine): Promise<EngineHost> {
  const host = known.get(engine) ?? describe(engine);
  known.set(engine, host);
  return host;
}

/** The engine's timestamps have nanoseconds, which `Date` drops. */
export function timeOf(stamp: string): number {
  const [, whole = stamp, fraction = '0', zone = ''] = /^([^.]+)(\.\d+)(.*)$/.exec(stamp) ?? [];
  return Date.parse(whole + zone) + Number(fraction) * 1000;
}

async function describe(engine: Engine): Promise<EngineHost> {
  let ahead = Infinity;
  for (let sample = 1; ; sample++) {
    const sent = now();
    const info = await engine.json<{ SystemTime: string; SecurityOptions?: string[] | null }>('GET', '/info');
    const isRootless = info.SecurityOptions?.includes('name=rootless') ?? false;
    const time = timeOf(info.SystemTime);
    if (time >= sent - 1 && time <= now() + 1) return { ahead: 0, isRootless };
    // It reads its clock as soon as it is asked, so the smallest difference is the truest.
    ahead = Math.min(ahead, time - sent);
    if (sample === SAMPLES) return { ahead, isRootless };
  }
}
