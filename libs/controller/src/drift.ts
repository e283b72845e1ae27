import type { MergePatch } from '@howdah/kube';

/** Maps whose meaning changes when a key is added, unlike labels or annotations. */
const EXACT_MAPS = new Set(['selector', 'matchLabels']);

function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * Whether the stored value has all that is wanted. It may have more, as the server adds defaults, but not in a
 * list. The server drops many empty values, so here those match a missing one. See `missingEmpties`.
 */
export function satisfies(stored: unknown, wanted: unknown, field = ''): boolean {
  if (wanted === undefined) return true;
  if (Array.isArray(wanted)) {
    const items: unknown = stored ?? [];
    return (
      Array.isArray(items) && items.length === wanted.length && wanted.every((item, i) => satisfies(items[i], item))
    );
  }
  if (!isMap(wanted)) return stored === wanted || (stored === undefined && !wanted);

  const map = stored ?? {};
  if (!isMap(map)) return false;
  if (EXACT_MAPS.has(field) && Object.keys(map).some((key) => !(key in wanted))) return false;
  for (const key in wanted) if (!satisfies(map[key], wanted[key], key)) return false;
  return true;
}

/**
 * The paths at which an empty value is wanted, such as `false`, `0` or `{}`, and there is none. The server drops some
 * such fields, and keeps others, which somebody must then have removed. All items of a list have the same path.
 */
export function missingEmpties(stored: unknown, wanted: unknown): string[] {
  if (wanted === undefined || wanted === null) return [];
  if (stored === undefined) return [''];
  if (typeof wanted !== 'object') return [];
  return Object.entries(wanted).flatMap(([key, value]) =>
    missingEmpties(Reflect.get(Object(stored), key), value).map((path) =>
      Array.isArray(wanted) ? path : `.${key}${path}`,
    ),
  );
}

/** Whether the two would be the same once stored, where a field that is undefined is no field. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  if (!isMap(a) || !isMap(b)) return false;
  for (const key in a) if (!isSame(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

/**
 * A merge patch that puts back the lists that differ. Server-side apply cannot: it merges a list by key, and
 * leaves an item that someone else added or whose key they edited, such as a Service's port.
 */
export function listRepairs(stored: unknown, wanted: object): MergePatch | undefined {
  const patch: MergePatch = {};
  for (const [key, value] of Object.entries(wanted)) {
    const present = isMap(stored) ? stored[key] : undefined;
    if (satisfies(present, value, key)) continue;
    const repair: unknown = isMap(value) ? listRepairs(present, value) : Array.isArray(value) ? value : undefined;
    if (repair) patch[key] = repair;
  }
  return Object.keys(patch).length > 0 ? patch : undefined;
}
