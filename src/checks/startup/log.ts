import { stripVTControlCharacters } from 'node:util';
import type { LogWindow } from '../../docker/logs.ts';
import type { Service } from '../../stack/service.ts';
import { LIMITS } from '../../support/limits.ts';

/** The first lines of a service's log that pass a test, without colours. */
export async function linesWhere(service: Service, window: LogWindow, test: (line: string) => boolean) {
  await service.flushLog(window.signal);
  const found: string[] = [];
  for await (const batch of service.log(window)) {
    found.push(...batch.map(({ text }) => stripVTControlCharacters(text)).filter(test));
    if (found.length >= LIMITS.logLines) break;
  }
  return found;
}
