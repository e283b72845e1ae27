/** Stored objects are frozen JSON that shares its unchanged parts, so a read copies nothing. */
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

/** A frozen copy, as the value would come back over the wire. Parts that are frozen already are shared. */
export function sealed(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (!isFields(value)) return Object.freeze(isList(value) ? value.map(sealed) : value);
  const copy: Fields = {};
  for (const key in value) {
    const item = value[key];
    if (item !== undefined && item !== null) copy[key] = sealed(item);
  }
  return Object.freeze(copy);
}

/** Deep equality, where a field that is undefined counts as absent. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  if (!isFields(a) || !isFields(b)) return false;
  for (const key in a) if (!sameJson(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

/** RFC 7386. */
export function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isFields(patch)) return patch ?? undefined;
  const merged = { ...fieldsOf(target) };
  for (const key in patch) if (patch[key] !== undefined) merged[key] = mergePatch(merged[key], patch[key]);
  return merged;
}
