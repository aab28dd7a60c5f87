import { tolerateAny } from '../../docker/engine.ts';
import type { Service } from '../../stack/service.ts';

/** Whether a thread of the service computes, waits for a core or reads from disk. An engine may be unable to tell. */
export async function isComputing({ container: { engine, id } }: Service, signal: AbortSignal): Promise<boolean> {
  const call = { query: { ps_args: '-L -o pid,stat' }, signal };
  const top = await engine
    .json<{ Processes: string[][] | null }>('GET', `/containers/${id}/top`, call)
    .catch(tolerateAny);
  return top?.Processes?.some(([, state = '']) => /^[RD]/.test(state)) ?? false;
}
