import type { Evidence } from '../../support/evidence.ts';
import { plural } from '../../support/values.ts';
import type { Changes } from '../rows/changes.ts';
import { Background, LINGER, LISTEN } from './background.ts';
import { Controls, type Probe } from './control.ts';
import { Disagreement } from './inconclusive.ts';
import type { Rig, Run } from './rig.ts';
import { describeWrite, type Trap } from './tap.ts';

const PATIENCE = 5000;
const MOST_TROUBLES = 3;
/** A value with few outcomes, such as a coin's, can come out the same in several requests. */
const EXTRA_REQUESTS = 6;

/** Makes replays, and sees to it that what they show is the request's doing and not bad luck. */
export class Replayer {
  readonly rig: Rig;
  readonly controls: Controls;
  readonly background: Background;
  readonly #runs: Run[] = [];
  #lingered = false;

  private constructor(rig: Rig, background: Background, probe?: Probe) {
    this.rig = rig;
    this.background = background;
    this.controls = new Controls(rig, background, probe);
  }

  /** Runs a check. If its runs do not agree and a slow poller turns out to be about, it starts over knowing that. */
  static async use<T>(rig: Rig, check: (replayer: Replayer) => Promise<T>, probe?: Probe): Promise<T> {
    const background = new Background(rig);
    return check(new Replayer(rig, background, probe)).catch(async (error: unknown) => {
      if (!(error instanceof Disagreement && (await background.studyLonger()))) throw error;
      return check(new Replayer(rig, background, probe));
    });
  }

  /** How long the slowest request took in a control. */
  get pace(): number {
    return Math.max(...this.controls.all.flatMap(({ answers }) => answers.map(({ reply }) => reply?.ms ?? 0)));
  }

  /** How long a replay is given to answer. */
  get patience(): number {
    return PATIENCE + 10 * this.pace;
  }

  /** Each trouble costs a restart, and after a few there is nothing more to learn. */
  get hasSeenEnough(): boolean {
    return this.#runs.filter(({ trouble }) => trouble).length >= MOST_TROUBLES;
  }

  /** `script` sends the requests, and `look` reads more than the rows once they are over. */
  async replay<Sent extends Pick<Run, 'answers'>, Seen>(
    trap: Trap,
    script: () => Promise<Sent>,
    isWrong: (run: Run & Sent & Seen) => boolean,
    look: () => Promise<Seen>,
  ): Promise<Run & Sent & Seen> {
    const { rig } = this;
    const isSuspect = (run: Run & Sent & Seen) => !wasCaught(run) || isWrong(run);
    const once = async (): Promise<Run & Sent & Seen> => {
      const sent = await script();
      const run = { ...sent, ...(await rig.observe()), ...(await look()) };
      if (run.leftOpen || run.answers.some(({ silence }) => silence) || !isSuspect(run)) return run;
      // The app may be about to try again or to compensate. If it did not the first time, later runs get less time.
      const later = await rig.observe(rig.lull ? Math.max(LISTEN, rig.lull) : this.#lingered ? LINGER / 10 : LINGER);
      this.#lingered = true;
      if (later.writes.length > run.writes.length) rig.lull = Math.max(rig.lull, LINGER);
      return { ...sent, ...later, ...(await look()) };
    };

    let run = await rig.run(trap, once);
    for (let again = 0; again < 2 && !run.trouble && isSuspect(run); again++) {
      if (wasCaught(run) && !this.#hasStrangers(run)) break;
      if (again === 1) await this.background.study();
      run = await rig.run(trap, once);
    }
    if (!run.trouble && !wasCaught(run)) {
      const message = `A replay did not reach ${describeWrite(trap.write)}, which the control runs did. The request may depend on state outside the database`;
      throw new Disagreement(message);
    }
    this.#runs.push(run);
    return run;
  }

  /** Ends the replays. `wrong` gives the outcomes that still look wrong, which more controls may explain. */
  async conclude(wrong: () => Changes[]): Promise<void> {
    const { controls, rig } = this;
    const states = controls.all.flatMap(({ turns }) => turns.map(({ changes }) => changes));
    const differsOnlyInValues = (changes: Changes) =>
      states.some((state) => rig.noise.alike(state, changes)) &&
      !states.some((state) => rig.noise.same(state, changes));
    await controls.repeat();
    for (let more = 0; more < EXTRA_REQUESTS && wrong().some(differsOnlyInValues); more += states.length)
      await controls.repeat();
  }

  /** What was left out without the user asking for it. */
  omissions(writes: number, tried: number): Evidence[] {
    const { noise, background } = this.rig;
    const turns = this.controls.all.flatMap(({ turns: [first] }) => first ?? []);
    const workers = turns.flatMap((turn) => {
      const answerable = new Set(this.background.answerable(turn));
      return turn.own.filter((write) => !answerable.has(write));
    });
    const list = (title: string, items: string[]) =>
      items.length ? `${title}: ${[...new Set(items)].join(', ')}` : [];
    const why = this.hasSeenEnough ? `it stopped after ${MOST_TROUBLES} restarts` : 'the rest repeat them';
    const lines = [
      tried < writes ? `Tried ${tried} of ${plural(writes, 'write')}: ${why}` : [],
      list('Values that vary from run to run', noise.varying),
      list('Writes that the app makes by itself', [...background.values()].map(describeWrite)),
      list('Tables that change by themselves', [...noise.skipped]),
      list("Writes taken for a queue worker's", workers.map(describeWrite)),
    ].flat();
    return lines.length ? [{ kind: 'text', title: 'left out', lines }] : [];
  }

  /** Whether it has writes that no control has: a compensation, or somebody else's work. */
  #hasStrangers({ writes }: Run): boolean {
    const known = new Set(this.controls.all.flatMap((control) => control.writes.map(({ kind }) => kind)));
    return writes.some(({ kind }) => !known.has(kind));
  }
}

function wasCaught({ writes }: Run): boolean {
  return writes.some(({ caught }) => caught);
}
