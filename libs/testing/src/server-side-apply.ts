/**
 * Server-side apply with `force`. In place of managed fields, the server keeps what each manager last applied:
 * a manager owns a field for as long as the object still has the value that it gave.
 */
import { fieldsOf, isFields, isList, sameJson } from './json.ts';
import type { Shape } from './shape.ts';

/**
 * The stored value after a manager applies `wanted`. `earlier` is what the same manager applied before, and
 * `others` what the other managers have.
 */
export function applied(stored: unknown, wanted: unknown, earlier: unknown, others: unknown[], shape?: Shape): unknown {
  if (stored === undefined) return wanted;
  if (wanted === undefined && earlier === undefined) return stored;
  const unclaimed = wanted === undefined && others.every((other) => other === undefined);

  if (isFields(stored) && !shape?.atomic && (wanted === undefined || isFields(wanted))) {
    const [now, before] = [fieldsOf(wanted), fieldsOf(earlier)];
    const result = { ...stored };
    for (const name in { ...before, ...now }) {
      const theirs = others.map((other) => fieldsOf(other)[name]);
      result[name] = applied(stored[name], now[name], before[name], theirs, shape?.fields?.[name]);
    }
    return unclaimed && Object.values(result).every((value) => value === undefined) ? undefined : result;
  }

  const key = shape?.key;
  if (isList(stored) && key !== undefined) {
    const identify = (item: unknown): unknown => (key ? fieldsOf(item)[key] : item);
    const find = (list: unknown, id: unknown): unknown =>
      isList(list) ? list.find((item) => identify(item) === id) : undefined;
    const ids = new Set([...(isList(wanted) ? wanted : []), ...stored].map(identify));
    const items = [...ids].flatMap((id) => {
      const [now, before, theirs] = [find(wanted, id), find(earlier, id), others.map((other) => find(other, id))];
      const dropped = now === undefined && before !== undefined && theirs.every((other) => other === undefined);
      if (dropped) return [];
      return [applied(find(stored, id), now, before, theirs, shape?.items)];
    });
    return unclaimed && items.length === 0 ? undefined : items;
  }

  if (wanted !== undefined) return wanted;
  return sameJson(stored, earlier) && !others.some((other) => sameJson(other, stored)) ? undefined : stored;
}

/** What a manager applied, less the fields that somebody else has since changed. */
export function stillOwned(theirs: unknown, stored: unknown, shape?: Shape): unknown {
  if (!isFields(theirs) || shape?.atomic)
    return shape?.key !== undefined || sameJson(theirs, stored) ? theirs : undefined;
  const kept = Object.entries(theirs)
    .map(([name, value]) => [name, stillOwned(value, fieldsOf(stored)[name], shape?.fields?.[name])] as const)
    .filter(([, value]) => value !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
