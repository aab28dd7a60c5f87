import { parseRequestLine, type RequestInput, type Response, send } from '../../http/request.ts';
import type { Service } from '../../stack/service.ts';
import { formatDuration } from '../../support/duration.ts';
import { Failure, InputError } from '../../support/errors.ts';
import { untilAborted } from '../../support/poll.ts';
import { isMap } from '../../support/values.ts';
import { type System, serviceOf } from '../../system/system.ts';

/** How long a request is given before its usual time is known. */
export const FIRST_PATIENCE = 60_000;

/** A reply, or why there was none. */
export type Answer = { reply: Response; silence?: undefined } | { reply?: undefined; silence: string };

export function lineOf({ request }: RequestInput): string {
  const { method, target } = parseRequestLine(request) ?? {};
  return `${method} ${target}`;
}

/** GraphQL, and APIs like it, refuse with a 200. */
export function isAccepted({ reply }: Answer): boolean {
  if (!reply || reply.status >= 400) return false;
  if (reply.status !== 200 || !isMap(reply.json)) return true;
  const { errors, error, ok, success } = reply.json;
  return !(error || (Array.isArray(errors) && errors.length) || ok === false || success === false);
}

export function describeAnswer(answer: Answer): string {
  if (!answer.reply) return 'no reply';
  const { status } = answer.reply;
  return status < 400 && !isAccepted(answer) ? `${status} with an error` : String(status);
}

/** Replaying a request to anything but the private stack would repeat its effects on something real. */
export function targetOf(request: RequestInput, system: System): Service {
  const { target = '/' } = parseRequestLine(request.request) ?? {};
  const service = target.startsWith('/') ? serviceOf(system, request.service) : system.stack?.serviceAt(target);
  if (service) return service;
  throw new InputError(`${lineOf(request)} is not a request to this stack, so it is not replayed`, {
    hint: 'Write a path, and name the service in `service` if it is not the app.',
  });
}

/** A request that is under way. */
export class Call {
  readonly service: Service;
  answer: Answer | undefined;
  /** We stopped waiting, and the service may still be working on it. */
  abandoned = false;
  readonly #controller = new AbortController();
  readonly #done: Promise<Answer>;

  constructor(request: RequestInput, system: System) {
    this.service = targetOf(request, system);
    this.#done = send(request, system, this.#controller.signal)
      .then(
        (reply): Answer => ({ reply }),
        (error: unknown): Answer => {
          if (error instanceof Failure) return { silence: error.message };
          throw error;
        },
      )
      .then((answer) => (this.answer = answer));
    this.#done.catch(() => {
      this.answer = { silence: 'it could not be sent' };
    });
  }

  /** Waits for the answer, and gives up after `patience` milliseconds. */
  async finish(patience: number, signal?: AbortSignal): Promise<Answer> {
    const timer = setTimeout(() => {
      this.abandoned = true;
      this.#controller.abort(new Failure(`no reply came within ${formatDuration(patience)}`));
    }, patience);
    return untilAborted(this.#done, signal).finally(() => clearTimeout(timer));
  }
}
