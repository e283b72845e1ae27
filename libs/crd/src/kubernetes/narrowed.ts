import * as z from 'zod';

type Narrowing = (field: z.ZodType) => z.ZodType;

/**
 * The schema with other types for some fields, wherever in it they are. Kubernetes checks most values in Go, so its
 * definitions have few limits. Each function gets the field's own type, and must allow no more than that does.
 */
export function narrowed<T>(schema: z.ZodType<T>, byName: Partial<Record<string, Narrowing>>): z.ZodType<T> {
  function rebuilt(part: z.core.$ZodType, narrow: Narrowing = (same) => same): z.ZodType {
    if (!(part instanceof z.ZodType)) throw new TypeError('It takes schemas from zod, and none from zod/mini.');
    const [result, meta] = [unwrapped(part, narrow), part.meta()];
    return meta ? result.meta({ ...meta, ...result.meta() }) : result;
  }

  function unwrapped(part: z.ZodType, narrow: Narrowing): z.ZodType {
    if (part instanceof z.ZodLazy) return rebuilt(part.unwrap(), narrow);
    if (part instanceof z.ZodOptional) return rebuilt(part.unwrap(), narrow).optional();
    if (part instanceof z.ZodDefault) return rebuilt(part.unwrap(), narrow).default(part.def.defaultValue);
    if (part instanceof z.ZodArray) return narrow(z.array(rebuilt(part.element)));
    if (!(part instanceof z.ZodObject)) return narrow(part);
    const fields = Object.entries<z.core.$ZodType>(part.shape);
    return narrow(z.object(Object.fromEntries(fields.map(([name, field]) => [name, rebuilt(field, byName[name])]))));
  }
  return rebuilt(schema) as z.ZodType<T>;
}
