import type { Signing } from '../../jwt/settings.ts';
import type { Service } from '../../stack/service.ts';
import type { System } from '../../system/system.ts';
import type { Trial } from './trial.ts';

/** What both kinds of rotation work with. */
export interface Rotation {
  trial: Trial;
  signing: Signing;
  /** The service whose variable counts. */
  main: Service;
  newSecret: string | undefined;
  /** For how many milliseconds the app may go on with the keys that it had. */
  grace: number | undefined;
  system: System;
  signal: AbortSignal;
}
