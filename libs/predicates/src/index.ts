/**
 * Which changes wake a controller. A predicate is asked only about an update to one object: creation, removal
 * and replacement by a new object of the same name always wake, so no predicate can hide them.
 */
import { isDeepStrictEqual } from 'node:util';
import { current, type HasConditions } from '@howdah/conditions';
import type { KubeObject } from '@howdah/kube';

export type Predicate<T = KubeObject> = (before: T, after: T) => boolean;

/** True when the part that `pick` returns is different. The others are built on it. */
export function changed<T>(pick: (object: T) => unknown): Predicate<T> {
  return (before, after) => !isDeepStrictEqual(pick(before), pick(after));
}

/** The spec changed, for kinds that count generations. */
export const generationChanged: Predicate = changed(({ metadata }) => metadata.generation);

export const deletionStarted: Predicate = changed(({ metadata }) => metadata.deletionTimestamp !== undefined);

/** Any of these labels changed, or any label at all when none is named. */
export function labelsChanged(...keys: string[]): Predicate {
  return changed(({ metadata }) => only(metadata.labels, keys));
}

/** Any of these annotations changed, or any annotation at all when none is named. */
export function annotationsChanged(...keys: string[]): Predicate {
  return changed(({ metadata }) => only(metadata.annotations, keys));
}

/** The condition's status, reason or message changed, or it became stale or current. */
export function conditionChanged(type: string): Predicate<HasConditions> {
  return changed((object) => {
    const condition = current(object, type);
    return condition && [condition.status, condition.reason, condition.message];
  });
}

export function anyOf<T>(...predicates: Predicate<T>[]): Predicate<T> {
  return (before, after) => predicates.some((predicate) => predicate(before, after));
}

export function allOf<T>(...predicates: Predicate<T>[]): Predicate<T> {
  return (before, after) => predicates.every((predicate) => predicate(before, after));
}

export function not<T>(predicate: Predicate<T>): Predicate<T> {
  return (before, after) => !predicate(before, after);
}

function only(map: Record<string, string> = {}, keys: string[]): unknown {
  return keys.length > 0 ? keys.map((key) => map[key]) : map;
}
