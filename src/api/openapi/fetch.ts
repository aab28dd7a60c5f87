import { type RequestInput, replyEvidence, send } from '../../http/request.ts';
import type { StepContext } from '../../steps/context.ts';
import { Failure, InputError } from '../../support/errors.ts';
import { excerpt, textEvidence } from '../excerpt.ts';
import { type Document, parseDocument } from './document.ts';

/** The document at a URL, or at a path of a service. */
export async function fetchDocument(
  from: string,
  options: Pick<RequestInput, 'service' | 'auth' | 'headers'>,
  { system, signal }: StepContext,
): Promise<Document> {
  const reply = await send({ ...options, request: `GET ${from}` }, system, signal);
  if (reply.status === 200) return producedDocument(reply.text, from);
  const { location } = reply.headers;
  throw new Failure(`GET ${from} answered ${reply.status}, not with an OpenAPI document`, {
    hint: location && `It redirects to ${location}: name that instead.`,
    evidence: replyEvidence(reply, system.redactor),
  });
}

/** A document that the system under test gave. If it is none, the system is at fault, not the suite. */
export function producedDocument(text: string, name: string): Document {
  try {
    return parseDocument(text, name);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Failure(`${name} is not an OpenAPI document`, {
      evidence: textEvidence('it starts with', excerpt(text, 5)),
    });
  }
}
