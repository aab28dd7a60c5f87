import * as z from 'zod';

/**
 * A map of one of several shapes, each told by its first key, as a step is by its verb. Unlike a plain union, it says
 * which key is wrong.
 */
export function oneShapeOf<const Shapes extends readonly z.ZodObject[]>(shapes: Shapes) {
  const byLead = new Map(shapes.map(({ shape }) => [Object.keys(shape)[0] ?? '', shape]));
  const merged = z.strictObject(Object.assign({}, ...byLead.values()) as z.ZodRawShape).partial();
  return merged.superRefine((value, context) => {
    const complain = (path: string[], message: string) => context.addIssue({ code: 'custom', path, message });
    const keys = Object.keys(value);
    const lead = keys.find((key) => byLead.has(key));
    const shape = lead && byLead.get(lead);
    if (!shape) return complain([], `needs one of these keys: ${[...byLead.keys()].join(', ')}`);
    for (const key of keys) {
      if (key in shape) continue;
      complain([key], `does not go with "${lead}"${byLead.has(key) ? '\nStart each item with "- ".' : ''}`);
    }
    for (const [key, field] of Object.entries(shape)) {
      if (!keys.includes(key) && !(field instanceof z.ZodOptional)) complain([lead], `needs "${key}" beside it`);
    }
  }) as unknown as z.ZodType<z.output<Shapes[number]>, z.input<Shapes[number]>>;
}
