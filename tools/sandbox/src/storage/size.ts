const mebibyte = 2 ** 20;

/** mkfs.xfs makes nothing smaller. */
const smallestDisk = 300 * mebibyte;

const units: Readonly<Record<string, number>> = {
  '': 1,
  m: 1e-3,
  k: 1e3,
  M: 1e6,
  G: 1e9,
  T: 1e12,
  P: 1e15,
  E: 1e18,
  Ki: 2 ** 10,
  Mi: 2 ** 20,
  Gi: 2 ** 30,
  Ti: 2 ** 40,
  Pi: 2 ** 50,
  Ei: 2 ** 60,
};

export function parseQuantity(quantity: string): number {
  const [, amount, unit = ''] = /^([\d.]+(?:[eE][+-]?\d+)?)([a-zA-Z]*)$/.exec(quantity) ?? [];
  const bytes = Number(amount) * (units[unit] ?? NaN);
  if (Number.isNaN(bytes)) throw new Error(`"${quantity}" is not a size.`);
  return bytes;
}

/** The size in bytes of the disk that satisfies a request: whole mebibytes, and large enough for XFS. */
export function diskSize(request: string): number {
  return Math.max(smallestDisk, Math.ceil(parseQuantity(request) / mebibyte) * mebibyte);
}

export function formatQuantity(bytes: number): string {
  return `${Math.ceil(bytes / mebibyte)}Mi`;
}
