import { isObject } from './review.ts';

interface Step {
  op: 'add' | 'remove' | 'replace';
  path: string;
  value?: unknown;
}

/** The JSON Patch (RFC 6902) from one JSON value to another. It names nothing that is the same in both. */
export function diff(before: unknown, after: unknown, path = ''): Step[] {
  const at = (key: string | number): string => `${path}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;

  if (isObject(before) && isObject(after)) {
    const gone = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
    return [
      ...gone.map((key): Step => ({ op: 'remove', path: at(key) })),
      ...Object.entries(after).flatMap(([key, value]): Step[] =>
        Object.hasOwn(before, key) ? diff(before[key], value, at(key)) : [{ op: 'add', path: at(key), value }],
      ),
    ];
  }
  if (Array.isArray(before) && Array.isArray(after)) {
    return [
      // Each removal moves the next item to the same index.
      ...before.slice(after.length).map((): Step => ({ op: 'remove', path: at(after.length) })),
      ...after.flatMap((value: unknown, index): Step[] =>
        index < before.length ? diff(before[index], value, at(index)) : [{ op: 'add', path: at(index), value }],
      ),
    ];
  }
  return before === after ? [] : [{ op: 'replace', path, value: after }];
}
