/** A quantity that is not negative. Plain enough for a CRD's `pattern`. */
export const QUANTITY_PATTERN = /^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$/;

const BINARY = ['Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'].map((suffix, i) => ({ suffix, factor: 1024 ** (i + 1) }));
const DECIMAL = ['k', 'M', 'G', 'T', 'P', 'E'].map((suffix, i) => ({ suffix, factor: 1000 ** (i + 1) }));
const FRACTIONS = ['m', 'u', 'n'].map((suffix, i) => ({ suffix, factor: 1000 ** -(i + 1) }));

/** The number that a quantity such as `500m` or `1Gi` stands for, rounded up to a thousandth as Kubernetes does. */
export function parseQuantity(quantity: string | number): number {
  const [, digits, suffix = ''] = QUANTITY_PATTERN.exec(String(quantity)) ?? [];
  if (digits === undefined) throw new RangeError(`"${quantity}" is not a quantity such as 500m or 10Gi.`);
  const unit = [...BINARY, ...DECIMAL, ...FRACTIONS].find((unit) => unit.suffix === suffix);
  const value = unit ? Number(digits) * unit.factor : Number(digits + suffix);
  // 2.007 * 1000 is a hair above 2007 in binary, which must not be rounded up.
  return Number.isInteger(value) ? value : Math.ceil(Number((value * 1000).toPrecision(15))) / 1000;
}

/** One spelling for each value, and one that the API server returns unchanged. */
export function formatQuantity(value: number): string {
  if (!Number.isInteger(value)) return `${Math.round(value * 1000)}m`;
  const unit = [...DECIMAL, ...BINARY]
    .filter(({ factor }) => value >= factor && value % factor === 0)
    .sort((a, b) => b.factor - a.factor)[0];
  return unit ? `${value / unit.factor}${unit.suffix}` : String(value);
}
