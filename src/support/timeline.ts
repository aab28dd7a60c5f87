import { now } from './duration.ts';

export interface Happening {
  kind: 'fault' | 'heal' | 'start' | 'ready' | 'stop' | 'exit' | 'log';
  service?: string;
  text: string;
}

/** What happened to a stack, on the same clock as its logs. */
export class Timeline {
  #events: (Happening & { at: number })[] = [];

  add(happening: Happening, at = now()): void {
    this.#events.push({ at, ...happening });
  }

  has(kinds: readonly Happening['kind'][], since: number): boolean {
    return this.#events.some(({ kind, at }) => at >= since && kinds.includes(kind));
  }

  /** Hands over what happened since a time, and forgets all. */
  take(since: number): (Happening & { at: number })[] {
    return this.#events.splice(0).filter(({ at }) => at >= since);
  }
}
