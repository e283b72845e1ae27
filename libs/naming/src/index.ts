/**
 * Names and labels for child objects. Every name is valid at any length of input, and shortening never makes two
 * names the same. Plain names can meet, as `a-b` with `c` and `a` with `b-c` do, so check who owns a child.
 */
import { hash } from 'node:crypto';

export const MANAGED_BY = 'app.kubernetes.io/managed-by';

/** Lower-case hex digits that stand for the parts. `['a', 'bc']` and `['ab', 'c']` differ. */
export function digest(parts: unknown, length = 10): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, length);
}

const DNS_LABEL = /^[a-z]([-a-z0-9]*[a-z0-9])?$/;

/**
 * `<parent>-<suffix>` where that is a DNS label of at most `limit` characters, which suits any kind of object
 * and any label value. Otherwise the parent is cut short, and a digest keeps the name distinct.
 */
export function childName(parent: string, suffix: string, limit = 63): string {
  const plain = suffix ? `${parent}-${suffix}` : parent;
  if (plain.length <= limit && DNS_LABEL.test(plain)) return plain;

  const hash = digest([parent, suffix]);
  if (limit < hash.length + 4) throw new RangeError(`A name cannot be shortened to ${limit} characters.`);
  const room = limit - hash.length - 1;
  const end = tidy(suffix, Math.floor((room - 1) / 2));
  const start = tidy(parent, room - (end ? end.length + 1 : 0)) || 'x';
  return [start, hash, end].filter(Boolean).join('-');
}

function tidy(text: string, length: number): string {
  const label = text.toLowerCase().replaceAll(/[^a-z0-9]+/g, '-');
  return label
    .replace(/^[^a-z]+/, '')
    .slice(0, length)
    .replace(/-$/, '');
}

/** Whether the labels hold every pair of the selector. */
export function matchesLabels(
  labels: Record<string, string> | undefined,
  selector: Record<string, string> = {},
): boolean {
  return Object.entries(selector).every(([key, value]) => labels?.[key] === value);
}

/** What the API server makes of `generateName`. With no vowels, the end spells no word. */
export function generatedName(prefix: string, random: () => number): string {
  const letters = 'bcdfghjklmnpqrstvwxz2456789';
  return prefix.slice(0, 58) + Array.from({ length: 5 }, () => letters[Math.floor(random() * letters.length)]).join('');
}
