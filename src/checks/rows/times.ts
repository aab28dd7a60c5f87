/** From the start of a check until a reading, in milliseconds on the database's clock. */
export interface Period {
  from: number;
  to: number;
}

/** Clocks that count whole seconds round either way. */
const SLACK = 2000;
const TIMESTAMP = String.raw`(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(?:Z|([+-]\d\d):?(\d\d)?)?`;

export const TIMESTAMPS = new RegExp(TIMESTAMP, 'g');
const WHOLE_TIMESTAMP = new RegExp(`^${TIMESTAMP}$`);

/** The name of a column that only tells when its row was last written, such as `updated_at`. */
export function isTouchName(name: string): boolean {
  return /^(last_?|date_?|time_?)?(updated?|modified|changed|touched)(_?(at|on|date|time|ts))?(_?utc)?$/i.test(name);
}

/** A timestamp, or a count of seconds or milliseconds since 1970, in milliseconds. Anything else is NaN. */
function timeOf(text: string): number {
  const [, date, time, hours = '+00', minutes = '00'] = WHOLE_TIMESTAMP.exec(text) ?? [];
  if (date) return Date.parse(`${date}T${time}${hours}:${minutes}`);
  if (/^\d{10}(\.\d+)?$/.test(text)) return Number(text) * 1000;
  return /^\d{13}$/.test(text) ? Number(text) : Number.NaN;
}

/** Whether a value is a reading of the clock in this period. */
export function isNow(text: string, { from, to }: Period): boolean {
  const at = timeOf(text);
  return at >= from - SLACK && at <= to + SLACK;
}

/** A past time that moved up to the present says nothing new. One that was empty or lay ahead does: paid, expired. */
export function isTouch(name: string, before: string | null, after: string | null, period: Period): boolean {
  return isNow(after ?? '', period) && (isTouchName(name) || timeOf(before ?? '') <= period.to + SLACK);
}
