const KEY = 'flight.snapshot';

function checksum(text) {
  let sum = 0;
  for (const character of text) sum = (Math.imul(sum, 31) + character.codePointAt(0)) >>> 0;
  return sum.toString(16).padStart(8, '0');
}

export function saveSnapshot(storage, aircraft) {
  const text = JSON.stringify(aircraft);
  storage.setItem(KEY, checksum(text) + text);
}

/** The last safe state, or undefined when what is stored is not what was saved. */
export function loadSnapshot(storage) {
  const stored = storage.getItem(KEY) ?? '';
  const text = stored.slice(8);
  return checksum(text) === stored.slice(0, 8) ? JSON.parse(text) : undefined;
}

export function dropSnapshot(storage) {
  storage.removeItem(KEY);
}

/** What a write that was cut short leaves behind. */
export function damageSnapshot(storage) {
  storage.setItem(KEY, storage.getItem(KEY).slice(0, -10));
}
