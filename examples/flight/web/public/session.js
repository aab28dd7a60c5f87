import { advance, troubleWith } from './physics.js';
import { damageSnapshot, dropSnapshot, loadSnapshot, saveSnapshot } from './snapshot.js';

export const LEVEL = { pitch: 0, bank: 0, throttle: 0.6 };
const SNAPSHOT_EVERY = 20;
const STEADY_TICKS = 20;
const MAX_VIOLATIONS = 3;

/**
 * A flight from launch to exit, with no clock and no screen: `step` advances it by one timestep.
 * Its phase is `flying`, `steadying` (the autopilot has it), `stopped` (an outcome awaits an action), `ready` or `exited`.
 */
export class Flight {
  transitions = [];
  outcome = null;
  offeredActions = [];
  actionResult = null;
  tick = 0;
  #attempt = 0;
  #steadyTicks = 0;
  #violations = 0;

  constructor(world, storage, { seed, launchRequest, initialState, trigger = {} }) {
    Object.assign(this, { world, storage, seed, launchRequest, trigger });
    this.start = { pitch: 0, heading: 0, ...initialState, noise: seed };
    this.#begin('launch');
    this.phase = 'flying';
  }

  get moving() {
    return this.phase === 'flying' || this.phase === 'steadying';
  }

  step(pilot = LEVEL) {
    if (!this.moving) return;
    const { atTick = 0, controls, snapshot } = this.#attempt === 1 ? this.trigger : {};
    const triggered = this.tick >= atTick;
    this.#fly(this.phase === 'steadying' ? LEVEL : { ...pilot, ...(triggered && controls) });

    const trouble = troubleWith(this.world, this.aircraft);
    if (!trouble && this.tick % SNAPSHOT_EVERY === 0) saveSnapshot(this.storage, this.aircraft);
    if (triggered && snapshot === 'damaged') damageSnapshot(this.storage);

    if (trouble) this.#classify(trouble);
    else if (this.phase === 'steadying' && --this.#steadyTicks === 0) this.#wait('steady');
  }

  act(action) {
    if (this.phase !== 'stopped' || !this.offeredActions.includes(action)) throw new Error(`${action} is not offered`);
    this.#record('action', { action });
    if (action === 'Recover') {
      this.#restore('recovered');
      this.#steadyTicks = STEADY_TICKS;
      this.phase = 'steadying';
    } else if (action === 'Retry') {
      this.#cleanUp();
      this.#begin('retried');
      this.#wait('restarted');
    } else {
      this.#cleanUp();
      this.#record('exited', {});
      this.sessionId = null;
      this.phase = 'exited';
      this.actionResult = 'exited';
    }
  }

  /** Hands a waiting aircraft back to the pilot. */
  resume() {
    this.trigger = {};
    this.phase = 'flying';
  }

  #begin(type) {
    this.sessionId = `flight-${this.seed}-${++this.#attempt}`;
    this.aircraft = this.start;
    this.#violations = 0;
    saveSnapshot(this.storage, this.aircraft);
    this.#record(type, {});
  }

  #fly(controls) {
    this.tick++;
    this.aircraft = advance(this.world, this.aircraft, controls);
    const { x, y, altitude, speed } = this.aircraft;
    this.#record('physics', { x, y, altitude, speed });
  }

  #classify(trouble) {
    let outcome = trouble;
    if (trouble.kind === 'recoverable') {
      this.#record('violation', { reason: trouble.reason, count: ++this.#violations });
      if (this.#violations >= MAX_VIOLATIONS) outcome = { kind: 'ended', reason: 'repeated-violation' };
      else if (!this.#recovery()) outcome = { kind: 'failed', reason: 'corrupt-snapshot' };
      else if (this.launchRequest.assist) return this.#restore('assisted');
    }
    this.phase = 'stopped';
    this.outcome = outcome;
    // An action is offered only after a trial flight has shown that it leads somewhere.
    this.offeredActions = [
      ...(outcome.kind === 'recoverable' && this.#canFly(this.#recovery()) ? ['Recover'] : []),
      ...(this.#canFly(this.start) ? ['Retry'] : []),
      'Exit',
    ];
    this.#record('outcome', outcome);
  }

  /** The last snapshot, levelled, at cruising speed, clear of the ceiling and facing the middle of the area. */
  #recovery() {
    const saved = loadSnapshot(this.storage);
    if (!saved) return undefined;
    const heading = (Math.atan2(-saved.y, -saved.x) * 180) / Math.PI;
    return { ...saved, heading, pitch: 0, speed: 60, altitude: Math.min(saved.altitude, this.world.ceiling - 20) };
  }

  #canFly(from) {
    let aircraft = from;
    for (let tick = 0; tick < STEADY_TICKS; tick++) {
      aircraft = advance(this.world, aircraft, LEVEL);
      if (troubleWith(this.world, aircraft)) return false;
    }
    return true;
  }

  #restore(type) {
    this.aircraft = this.#recovery();
    this.#record(type, { altitude: this.aircraft.altitude });
  }

  #wait(result) {
    this.phase = 'ready';
    this.actionResult = result;
    this.#record('ready', {});
  }

  #cleanUp() {
    dropSnapshot(this.storage);
    this.#record('cleanup', {});
  }

  #record(type, state) {
    this.transitions.push({ tick: this.tick, type, id: this.sessionId, state });
  }
}
