import * as z from 'zod';
import { STATEMENTS } from '../database/write-trap.ts';
import { rate } from '../links/rate.ts';
import { duration, name } from '../support/fields.ts';

export const FAULT_KINDS = [
  'stop',
  'kill',
  'pause',
  'partition',
  'latency',
  'reset',
  'blackhole',
  'bandwidth',
  'drop-table',
  'drop-database',
  'fail-write',
  'hold-write',
  'lock-table',
  'kill-connections',
  'read-only',
] as const;
export type FaultKindName = (typeof FAULT_KINDS)[number];

export const faultFields = {
  kind: z.enum(FAULT_KINDS).describe('The kind of fault.'),
  service: name.optional().describe('The service that suffers. Default: the app.'),
  to: name.optional().describe('The service at the other end of the link that suffers.'),
  delay: duration.optional().describe('What `latency` adds to each round trip.'),
  rate: rate.optional().describe('What `bandwidth` lets through, such as `64kB/s` or `2Mbit/s`.'),
  table: name.optional().describe('The table, with its schema if the name alone is not clear.'),
  statement: z.enum(STATEMENTS).optional().describe('Only writes of this kind. Default: all.'),
  nth: z.int().min(1).optional().describe('Only this one of the matching writes, counted from 1. Default: each.'),
  sqlstate: z
    .string()
    .regex(/^(?!00000)[\dA-Z]{5}$/, 'is not a SQLSTATE\nIt has five digits or capitals, such as 40001.')
    .optional()
    .describe('The code of the error that the write raises. Default: 58030, an I/O error.'),
  database: name.optional().describe("A PostgreSQL service, a database, or `service/database`. Default: the app's."),
};
export type FaultInput = z.output<z.ZodObject<typeof faultFields>>;
