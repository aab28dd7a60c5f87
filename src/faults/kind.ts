import type { System } from '../system/system.ts';
import type { FaultInput } from './input.ts';

/** A fault as it is recorded before it is applied. It is plain data, so that a later process can heal it. */
export interface Fault extends FaultInput {
  id: string | undefined;
  /** Unique, and valid in a SQL name. */
  key: string;
  /** Whatever `plan` noted for applying and healing it. */
  memo: Record<string, string[]>;
  healed: boolean;
  /** It is known to have caught something, or has nothing to catch. */
  fired?: boolean;
  /** Set on healing a fault that had to catch something and did not. */
  unfired?: string;
}

type Action<Result = void> = (fault: Fault, system: System, signal: AbortSignal) => Promise<Result>;

export interface FaultKind {
  /** What it does, for the reference. */
  effect: string;
  on: 'service' | 'database';
  /** The inputs that it takes, and whether each must be given. */
  takes: Partial<Record<Exclude<keyof FaultInput, 'kind'>, 'required' | 'optional'>>;
  /** Looks, and changes nothing. */
  plan?: Action<Fault['memo']>;
  /** Returns once the fault is confirmed to be in effect. */
  apply: Action;
  /** Can be repeated, and works after an `apply` that was cut short. */
  heal: Action;
  /** A reset undoes it anyway, in an order that works, so the end of a scenario need not. */
  leftToReset?: boolean;
  /** For a fault that waits for the app to do something: why it has not fired, or nothing once it has. */
  whyUnfired?: Action<string | undefined>;
  /** Removes what is left after healing, once the app's work has ended. */
  tidy?: Action;
}
