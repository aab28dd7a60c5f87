import * as z from 'zod';
import { oneBodyOnly, replyEvidence, requestFields, requestNeeds, send } from '../http/request.ts';
import { inRequest } from '../support/embed.ts';
import { defineStep } from './definition.ts';

export default defineStep({
  verb: 'http',
  summary: 'Sends a request. It follows no redirect, and fails on a status of 400 or more.',
  main: 'request',
  input: z.strictObject(requestFields).superRefine(oneBodyOnly),
  result: z.object({
    status: z.number().describe('The status code.'),
    headers: z.record(z.string(), z.union([z.string(), z.array(z.string())])).describe('By lower-case name.'),
    json: z.unknown().describe('The body, if it is JSON.'),
    text: z.string().describe('The body.'),
    ms: z.number().describe('How long the reply took.'),
  }),
  refers: { service: 'service' },
  embeds: { request: inRequest },
  textual: ['headers'],
  waivedBy: ['status'],
  needs: requestNeeds,
  run: (input, { system, signal }) => send(input, system, signal),
  fails: ({ status }) => (status >= 400 ? `answered ${status}` : undefined),
  shows: (reply, { system }) => replyEvidence(reply, system.redactor),
});
