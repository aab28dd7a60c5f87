import * as z from 'zod';

const RATE = /^(\d+(?:\.\d+)?) ?([kKMG])(B\/s|bit\/s|bps)$/;
const KILOS: Record<string, number> = { k: 1, K: 1, M: 1e3, G: 1e6 };
const MAX = 100 * 1e6;

/** A data rate, read as whole kilobytes a second, which is as fine as the proxy goes. */
export const rate = z
  .string()
  .regex(RATE, 'is not a rate\nWrite it with its unit, such as 64kB/s, 1MB/s or 2Mbit/s.')
  .transform((text) => {
    const [, amount, prefix = '', unit] = RATE.exec(text) ?? [];
    return (Number(amount) * (KILOS[prefix] ?? 0)) / (unit === 'B/s' ? 1 : 8);
  })
  .refine((kilobytes) => kilobytes >= 1 && kilobytes <= MAX, 'must be between 1kB/s and 100GB/s')
  .transform(Math.round);
