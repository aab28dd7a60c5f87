const GRAVITY = 9.81;
const RADIANS = Math.PI / 180;

/** A 32-bit linear congruential generator. Its state is part of the aircraft's, so a snapshot replays exactly. */
const nextNoise = (noise) => (Math.imul(noise, 1664525) + 1013904223) >>> 0;

export function groundAt({ hills }, x, y) {
  return hills.height * (1 + Math.sin(x / hills.length) * Math.cos(y / hills.length));
}

/** Advances the aircraft by one fixed timestep. Angles are in degrees, and the rest in metres and seconds. */
export function advance(world, aircraft, controls) {
  const dt = world.timestep;
  const noise = nextNoise(aircraft.noise);
  const gust = (noise / 2 ** 32 - 0.5) * 3;
  const pitch = aircraft.pitch + (controls.pitch - aircraft.pitch) * 2 * dt;
  const turnRate = (GRAVITY * Math.tan(controls.bank * RADIANS)) / aircraft.speed;
  const heading = aircraft.heading + (turnRate / RADIANS) * dt;
  const force = 6 * controls.throttle - 0.001 * aircraft.speed ** 2 - GRAVITY * Math.sin(pitch * RADIANS);
  const speed = aircraft.speed + force * dt;
  const level = speed * Math.cos(pitch * RADIANS);
  return {
    x: aircraft.x + level * Math.cos(heading * RADIANS) * dt,
    y: aircraft.y + level * Math.sin(heading * RADIANS) * dt,
    altitude: aircraft.altitude + (speed * Math.sin(pitch * RADIANS) + gust) * dt,
    speed,
    pitch,
    heading,
    noise,
  };
}

/** Why the flight cannot go on from here, if it cannot. */
export function troubleWith(world, aircraft) {
  const { x, y, altitude, speed } = aircraft;
  if (!Object.values(aircraft).every(Number.isFinite)) return { kind: 'failed', reason: 'non-finite-state' };
  if (altitude <= groundAt(world, x, y)) return { kind: 'crashed', reason: 'terrain' };
  if (world.obstacles.some((it) => altitude <= it.top && Math.hypot(x - it.x, y - it.y) <= it.radius)) {
    return { kind: 'crashed', reason: 'obstacle' };
  }
  if (Math.hypot(x, y) > world.radius) return { kind: 'recoverable', reason: 'horizontal-limit' };
  if (altitude > world.ceiling) return { kind: 'recoverable', reason: 'altitude-limit' };
  if (speed < world.stallSpeed) return { kind: 'recoverable', reason: 'stall' };
  return undefined;
}
