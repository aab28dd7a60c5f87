import { isDeepStrictEqual } from 'node:util';
import { type RequestInput, replyEvidence } from '../../http/request.ts';
import type { Evidence } from '../../support/evidence.ts';
import { plural } from '../../support/values.ts';
import { summarize } from '../rows/draw.ts';
import { type Background, LINGER, LISTEN } from './background.ts';
import { type Answer, describeAnswer, FIRST_PATIENCE, isAccepted, lineOf } from './call.ts';
import { Disagreement, Inconclusive } from './inconclusive.ts';
import type { Observation, Rig, Run } from './rig.ts';
import { describeWrite, type Write } from './tap.ts';

/** One request of a control, and the state after it. */
export interface Turn extends Observation {
  request: RequestInput;
  answer: Answer;
  /** The writes of this turn alone. */
  own: Write[];
  /** How many of them had begun when the reply came. */
  prompt: number;
  /** The clients among them that the request does not wait for. */
  workers?: string[];
}

/** Requests in turn with nothing done to them. */
export interface Control extends Run {
  turns: Turn[];
  /** What the caller's probe saw at the end. */
  probed?: Evidence[];
}

export type Probe = () => Promise<Evidence[]>;

/**
 * A pair of runs that disagree is made again: first with the background known, then with the ids left alone, as a
 * request may name the id that another is about to get, and then with time for a slow worker.
 */
const ATTEMPTS = [
  { shift: true, lull: 0 },
  { shift: true, lull: 0 },
  { shift: false, lull: 0 },
  { shift: true, lull: LISTEN },
  { shift: false, lull: LISTEN },
];

/** Control runs: they show what the requests do, and what varies when nothing is wrong. */
export class Controls {
  readonly all: Control[] = [];
  readonly #rig: Rig;
  readonly #background: Background;
  readonly #probe: Probe | undefined;
  /** The requests that have been watched for writes after their reply. */
  readonly #watched = new Set<RequestInput>();

  constructor(rig: Rig, background: Background, probe?: Probe) {
    this.#rig = rig;
    this.#background = background;
    this.#probe = probe;
  }

  /** Runs the requests in turn until two runs agree. */
  async establish(requests: readonly RequestInput[]): Promise<Control> {
    const rig = this.#rig;
    let first: Control | undefined;
    let last: [Control, Control] | undefined;
    for (const { shift, lull } of ATTEMPTS) {
      rig.lull = Math.max(rig.lull, lull);
      const control = await this.#run(requests, false);
      first ??= control;
      // Writes after the reply may be anybody's, until the app has been watched with nothing to do.
      if (rig.lull === 0 || this.#background.isKnown) {
        const twin = await this.#run(requests, shift);
        const changed = [control, twin].find((run) => first && !this.#sameGist(first, run));
        last = changed ? [first, changed] : [control, twin];
        if (changed && this.#background.isKnown && (!shift || changed === control)) break;
        if (!changed && this.#agree(control, twin)) {
          // A worker may have been so quick that its writes passed for the request's own. In some run it will not be.
          for (let more = 0; more < 2 && control.turns.some((turn) => this.#background.feedsWorker(turn)); more++)
            this.#agree(control, await this.#run(requests, false));
          if (control.turns[0]) await this.#background.findWorkers(control.turns[0]);
          this.all.push(control);
          return control;
        }
      }
      if (await this.#background.study()) this.#watched.clear();
    }
    throw this.#notReplayable(last ?? []);
  }

  /**
   * Runs the controls once more. That shows that the app still does the same, and whatever clock has ticked since
   * the first run is now known to vary.
   */
  async repeat(): Promise<void> {
    for (const control of this.all) {
      for (let attempt = 1; ; attempt++) {
        const requests = control.turns.map(({ request }) => request);
        const again = await this.#run(requests, false, attempt > 1 ? LISTEN : 0);
        if (this.#agree(control, again)) break;
        if (attempt === 3) throw this.#notReplayable([control, again]);
        await this.#background.study();
      }
    }
  }

  async #run(requests: readonly RequestInput[], shift: boolean, longLull = 0): Promise<Control> {
    const rig = this.#rig;
    const control = await rig.run(undefined, async (): Promise<Control> => {
      if (shift) await rig.shiftIds();
      const turns: Turn[] = [];
      let seen: Observation | undefined;
      for (const request of requests) {
        const before = seen?.writes.length ?? 0;
        const answer = await rig.send(request).finish(FIRST_PATIENCE, rig.signal);
        const prompt = (await rig.tap.count(rig.signal)) - before;
        const lull = Math.max(rig.lull, this.#watched.has(request) ? 0 : LINGER, longLull);
        seen = await rig.observe(lull, this.#background.isKnown ? undefined : LINGER);
        this.#watched.add(request);
        const own = seen.writes.slice(before);
        if (own.length > prompt) rig.lull = Math.max(rig.lull, LINGER);
        turns.push({ ...seen, request, answer, own, prompt });
      }
      const answers = turns.map(({ answer }) => answer);
      return { ...(seen ?? (await rig.observe())), turns, answers, probed: await this.#probe?.() };
    });
    if (control.trouble) {
      const { text, evidence } = control.trouble;
      throw new Inconclusive(
        'REQUEST_FAILED',
        `With nothing done to ${requests.map(lineOf).join(' and ')}, ${text}`,
        evidence,
      );
    }
    this.#background.noteAsked(control.writes);
    return control;
  }

  /** The same statuses, and a request that wrote in `a` still does in `b`. */
  #sameGist(a: Control, b: Control): boolean {
    return a.turns.every(({ answer, own, prompt }, index) => {
      const other = b.turns[index];
      const wrote = own.slice(0, prompt).some(({ kind }) => !this.#rig.background.has(kind));
      return other && describeAnswer(answer) === describeAnswer(other.answer) && (!wrote || other.own.length > 0);
    });
  }

  #agree(a: Control, b: Control): boolean {
    const outline = ({ turns }: Control) =>
      turns.map(({ answer, own }) => [describeAnswer(answer), own.map(describeWrite).sort()]);
    if (!isDeepStrictEqual(outline(a), outline(b))) return false;
    return a.turns.every((turn, index) => {
      const twin = b.turns[index] ?? turn;
      turn.prompt = Math.min(turn.prompt, twin.prompt);
      return this.#rig.noise.learn(turn.changes, twin.changes);
    });
  }

  #notReplayable(runs: readonly Control[]): Inconclusive {
    const rows = runs.map(({ answers, writes, changes }, index) => [
      index ? 'later' : 'first',
      answers.map(describeAnswer).join(', '),
      String(writes.length),
      summarize(this.#rig.noise.rowsOf(changes)) || 'none',
    ]);
    return new Disagreement(
      'From the same rows, the request does not do the same again. It may depend on chance, or on state outside the database such as a cache or a rate limit',
      [{ kind: 'table', title: 'control runs', columns: ['run', 'status', 'writes', 'rows changed'], rows }],
    );
  }
}

/** Ends the check unless one of these turns of a request was accepted and changed something. */
export function requireEffect(rig: Rig, turns: readonly { turn: Turn; before?: Turn }[]): void {
  const changed = ({ turn, before }: (typeof turns)[number]) =>
    turn.own.length > 0 &&
    (before ? !rig.noise.same(before.changes, turn.changes) : rig.noise.rowsOf(turn.changes).length > 0);
  const accepted = turns.filter(({ turn }) => isAccepted(turn.answer));
  const turn = (accepted[0] ?? turns[0])?.turn;
  if (!turn || accepted.some(changed)) return;
  const { request, answer, own } = turn;
  const said = `${lineOf(request)} answers ${describeAnswer(answer)}`;
  const evidence = answer.reply ? replyEvidence(answer.reply, rig.system.redactor) : [];
  if (accepted.length === 0)
    throw new Inconclusive('REQUEST_FAILED', `${said} with nothing done to it, so it shows nothing`, evidence);
  const did = own.length ? `its ${plural(own.length, 'write')} left every compared row as it was` : 'writes nothing';
  throw new Inconclusive('NO_WRITES', `${said} and ${did}, so it shows nothing`, evidence);
}
