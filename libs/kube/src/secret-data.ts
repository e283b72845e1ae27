import type { Secret } from './builtin.ts';

/** Text for a Secret's `data`. Unlike `stringData`, it can be compared with what is stored. */
export function encodeSecret(values: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([key, text]) => [key, Buffer.from(text).toString('base64')]));
}

/** A Secret's `data` as text. A missing Secret has no keys. */
export function decodeSecret(secret: Pick<Secret, 'data'> | undefined): Partial<Record<string, string>> {
  const entries = Object.entries(secret?.data ?? {});
  return Object.fromEntries(entries.map(([key, base64]) => [key, Buffer.from(base64, 'base64').toString()]));
}
