import * as z from 'zod';

/** What a failure or a finding shows. Every reporter draws each kind, so a step never formats its own output. */
export const evidenceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('text'), title: z.string(), lines: z.array(z.string()) }),
  z.object({
    kind: z.literal('log'),
    title: z.string().describe('The service that logged the lines.'),
    lines: z.array(z.string()),
  }),
  z.object({
    kind: z.literal('diff'),
    title: z.string(),
    lines: z.array(z.string()).describe('Each line starts with `+`, `-` or a space.'),
  }),
  z.object({
    kind: z.literal('table'),
    title: z.string(),
    columns: z.array(z.string()),
    rows: z.array(z.array(z.string())),
    flagged: z.array(z.number()).optional().describe('Indexes of the rows that show the problem.'),
  }),
  z.object({
    kind: z.literal('image'),
    title: z.string(),
    path: z.string().describe('A PNG file, relative to the report.'),
  }),
]);
export type Evidence = z.infer<typeof evidenceSchema>;

export const placeSchema = z.object({
  file: z.string(),
  line: z.number(),
  column: z.number(),
  length: z.number().describe('How many characters of the line are meant.'),
  source: z.array(z.string()).describe('The line, after the lines that lead up to it.'),
});
export type Place = z.infer<typeof placeSchema>;

export const problemSchema = z.object({
  message: z.string(),
  hint: z.string().optional(),
  place: placeSchema.optional(),
  evidence: z.array(evidenceSchema).optional(),
});
export type Problem = z.infer<typeof problemSchema>;

export const findingSchema = z.object({
  code: z.string(),
  message: z.string(),
  evidence: z.array(evidenceSchema),
  inconclusive: z.boolean().optional().describe('The check could not exercise what it is about.'),
});
export type Finding = z.infer<typeof findingSchema>;
