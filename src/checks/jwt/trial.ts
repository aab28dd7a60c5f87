import { type Answer, ask } from '../../http/answer.ts';
import type { RequestInput } from '../../http/request.ts';
import { HOUR, payloadOf, type SigningKey, sign } from '../../jwt/sign.ts';
import type { CheckOutcome } from '../../steps/check.ts';
import { formatDuration, stopwatch } from '../../support/duration.ts';
import type { Evidence } from '../../support/evidence.ts';
import { poll } from '../../support/poll.ts';
import type { System } from '../../system/system.ts';
import type { Code } from './codes.ts';

const REPLY_TIMEOUT = 30_000;
const START_TIMEOUT = 30_000;
const INCONCLUSIVE: Code[] = ['JWT_VALID_TOKEN_REFUSED', 'JWT_REQUEST_FAILED', 'JWT_ROUTE_UNPROTECTED'];

/** One request of the trial. */
export interface Probe {
  /** Names the token, as in "the old token". */
  label: string;
  /** None sends no token. */
  token?: string;
  /** The finding if the token is not treated as it should be. */
  code: Code;
  /** For how many milliseconds the app may still treat it wrongly. */
  grace?: number;
  /** Ends the finding if the token is wrongly accepted. */
  advice?: string;
}

type Verdict = 'accepted' | 'refused' | 'unclear';

/** Sends one request with one token after another, and keeps the record. No token is ever part of that. */
export class Trial {
  /** The stage that the next requests belong to. */
  stage = 'before the rotation';
  readonly #request: RequestInput;
  readonly #claims: Record<string, unknown>;
  readonly #system: System;
  readonly #signal: AbortSignal;
  readonly #findings: CheckOutcome<Code>['findings'] = [];
  readonly #rows: string[][] = [];
  readonly #flagged: number[] = [];
  readonly #notes: Evidence[] = [];
  #minted = 0;
  #normalStatus: number | undefined;

  constructor(request: RequestInput, claims: Record<string, unknown>, system: System, signal: AbortSignal) {
    this.#request = request;
    this.#claims = claims;
    this.#system = system;
    this.#signal = signal;
  }

  /** A valid token that differs from each one before it, so that no cache of the app's has seen it. */
  mint(key: SigningKey): Promise<string> {
    return sign(key, payloadOf(this.#claims, HOUR + 1000 * ++this.#minted));
  }

  /** Shows that the route wants a token and looks at it. Returns the valid token, unless there is no use in going on. */
  async open(key: SigningKey, wrongKey: SigningKey): Promise<string | undefined> {
    const token = await this.mint(key);
    if (!(await this.accepts({ label: 'a valid token', token, code: 'JWT_VALID_TOKEN_REFUSED' }))) return undefined;
    if ((await this.refuses({ label: 'no token', code: 'JWT_ROUTE_UNPROTECTED' })) === 'accepted') return undefined;

    const { exp: _exp, iat: _iat, nbf: _nbf, ...timeless } = this.#claims;
    const expired = await sign(key, payloadOf(timeless, -HOUR));
    await this.refuses({ label: 'an expired token', token: expired, code: 'JWT_EXPIRED_ACCEPTED' });
    const header = Buffer.from('{"alg":"none","typ":"JWT"}').toString('base64url');
    const unsigned = `${header}.${payloadOf(this.#claims).toString('base64url')}.`;
    await this.refuses({ label: 'an unsigned token', token: unsigned, code: 'JWT_UNSIGNED_ACCEPTED' });
    const forged = { label: 'a token under a wrong key', token: await this.mint(wrongKey) };
    // An app that takes any key takes the old one too, whatever is rotated.
    return (await this.refuses({ ...forged, code: 'JWT_WRONG_KEY_ACCEPTED' })) === 'accepted' ? undefined : token;
  }

  async accepts(probe: Probe): Promise<boolean> {
    return (await this.#probe(probe, 'accepted')) === 'accepted';
  }

  refuses(probe: Probe): Promise<Verdict> {
    return this.#probe(probe, 'refused');
  }

  /** How the app treats a token, off the record. */
  async peek(token: string): Promise<Verdict> {
    return this.#verdictOn(await this.#ask(token));
  }

  find(code: Code, message: string, evidence: Evidence[] = []): void {
    this.#findings.push({ code, message, evidence, ...(INCONCLUSIVE.includes(code) && { inconclusive: true }) });
  }

  /** Records where the key is rotated. */
  note(places: string[]): void {
    this.#notes.push({ kind: 'text', title: 'rotated in', lines: places });
  }

  get outcome(): CheckOutcome<Code> {
    const columns = ['When', 'Sent', 'Must be', 'Answer'];
    const table = { title: this.#request.request, columns, rows: this.#rows, flagged: this.#flagged };
    return { findings: this.#findings, evidence: [{ kind: 'table', ...table }, ...this.#notes] };
  }

  async #probe({ label, token, code, grace = 0, advice }: Probe, wanted: Verdict): Promise<Verdict> {
    const elapsed = stopwatch();
    let waited = 0;
    const answer = await poll(
      async () => {
        const latest = await this.#ask(token);
        // A service behind this one may still be starting, if the suite has no way to tell when it is ready.
        const starting = wanted === 'accepted' && this.#normalStatus && (latest.status ?? 500) >= 500;
        // What counts is when it was sent: a slow reply is no reason to give up early.
        if (this.#verdictOn(latest) === wanted || waited >= Math.max(grace, starting ? START_TIMEOUT : 0))
          return latest;
        waited = elapsed() || 1;
        return undefined;
      },
      this.#signal,
      { minGap: 50, maxGap: 1000 },
    );
    const verdict = this.#verdictOn(answer);
    if (verdict === 'accepted') this.#normalStatus ??= answer.status;
    this.#rows.push([this.stage, label, wanted, answer.said + (waited ? ` after ${formatDuration(elapsed())}` : '')]);
    if (verdict === wanted) return verdict;

    this.#flagged.push(this.#rows.length - 1);
    const when = grace ? `${formatDuration(grace)} ${this.stage}` : this.stage;
    const what = `${this.#request.request} with ${label} got ${answer.said} ${when}`;
    if (verdict === 'accepted') this.find(code, `${what}, and must be refused${advice ? `. ${advice}` : ''}`);
    else if (verdict === 'refused') this.find(code, `${what}, and must be accepted`, answer.evidence);
    else if (wanted === 'accepted') this.find('JWT_REQUEST_FAILED', what, answer.evidence);
    else this.find('JWT_UNCLEAN_REFUSAL', `${what}, and must get 401 or 403`, answer.evidence);
    return verdict;
  }

  #ask(token: string | undefined): Promise<Answer> {
    return ask({ ...this.#request, auth: token ?? false }, this.#system, REPLY_TIMEOUT, this.#signal);
  }

  #verdictOn({ status = 0, ok }: Answer): Verdict {
    if (status === 401 || status === 403) return 'refused';
    // A redirect that a valid token does not get is likely to lead to a login page.
    return ok && (status < 300 || status === (this.#normalStatus ?? status)) ? 'accepted' : 'unclear';
  }
}
