/** Checks a value against a row of `pg_settings`. Most settings cannot simply be tried, as they take a reload or a restart. */
import * as z from 'zod';

export const Setting = z.object({
  name: z.string(),
  context: z.string(),
  type: z.enum(['bool', 'enum', 'integer', 'real', 'string']),
  unit: z.string().nullable(),
  least: z.number().nullable(),
  most: z.number().nullable(),
  choices: z.array(z.string()).nullable(),
});

const SCALES = [
  new Map(Object.entries({ B: 1, kB: 2 ** 10, MB: 2 ** 20, GB: 2 ** 30, TB: 2 ** 40 })),
  new Map(Object.entries({ us: 0.001, ms: 1, s: 1000, min: 60_000, h: 3_600_000, d: 86_400_000 })),
];
const SWITCH = /^(on|off|true|false|yes|no|1|0)$/i;

export function valueFault(
  { context, type, unit, least, most, choices }: Omit<z.infer<typeof Setting>, 'name'>,
  value: string,
): string | undefined {
  if (context === 'internal') return 'is fixed when PostgreSQL is built';
  if (type === 'string') return undefined;
  if (type === 'bool') return SWITCH.test(value) ? undefined : 'must be on or off';
  if (type === 'enum') {
    const known = choices?.some((choice) => choice.toLowerCase() === value.toLowerCase());
    return known ? undefined : `must be one of ${choices?.join(', ') ?? ''}`;
  }

  const amount = amountIn(unit, value);
  if (amount === undefined) {
    const units = [...(scaleOf(unit)?.keys() ?? [])].join(', ');
    return units ? `must be a number, with one of the units ${units} or none` : 'must be a number';
  }

  const rounded = type === 'integer' ? Math.round(amount) : amount;
  if (rounded >= (least ?? -Infinity) && rounded <= (most ?? Infinity)) return undefined;
  return `must be from ${least ?? ''} to ${most ?? ''}${unit ? `, in units of ${unit}` : ''}`;
}

/** How many of a setting's own unit the value is, if it is a number. That unit can have a factor, as in 8kB. */
export function amountIn(unit: string | null, value: string): number | undefined {
  const [, factor, base = ''] = /^(\d*)(.*)$/.exec(unit ?? '') ?? [];
  const scale = scaleOf(unit);
  const [, digits, suffix] = /^\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*([a-zA-Z]*)\s*$/.exec(value) ?? [];
  const amount =
    Number(digits) * (suffix ? (scale?.get(suffix) ?? NaN) / (scale?.get(base) ?? NaN) / Number(factor || 1) : 1);
  return Number.isNaN(amount) ? undefined : amount;
}

function scaleOf(unit: string | null): Map<string, number> | undefined {
  return SCALES.find((scale) => scale.has(unit?.replace(/^\d+/, '') ?? ''));
}

export function isOn(value: string): boolean {
  return /^(on|true|yes|1)$/i.test(value);
}
