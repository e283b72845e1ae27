/**
 * Status conditions. Every reader here treats a condition from an older generation as absent, so that a stale
 * one can neither start nor release anything.
 */
import * as z from 'zod';

const LONGEST_MESSAGE = 1024;

export const Condition = z.object({
  type: z.string().max(316),
  status: z.enum(['True', 'False', 'Unknown']),
  reason: z.string().max(128).describe('One word for the cause, for programs.'),
  message: z.string().max(LONGEST_MESSAGE).describe('The cause, for people.'),
  observedGeneration: z.int().describe('The condition counts only while this equals `metadata.generation`.'),
  lastTransitionTime: z.iso.datetime().describe('When `status` last changed.'),
});
export type Condition = z.infer<typeof Condition>;

/** A condition as a reconciler states it. The generation and the time are added when it is set. */
export type Finding = Pick<Condition, 'type' | 'status' | 'reason' | 'message'>;

export interface HasConditions {
  metadata: { generation?: number };
  status?: { conditions?: readonly Condition[] };
}

export function finding(type: string, holds: boolean, reason: string, message: string): Finding {
  return { type, status: holds ? 'True' : 'False', reason, message };
}

/** What a reader needs of a condition. Those of other people's kinds often have no more. */
interface Readable {
  type: string;
  status: string;
  observedGeneration?: number;
}

interface With<C> {
  metadata: { generation?: number };
  status?: { conditions?: readonly C[] };
}

/** The condition, if the object exists and its controller has seen the present spec. */
export function current<C extends Readable = Condition>(object: With<C> | undefined, type: string): C | undefined {
  const condition = object?.status?.conditions?.find((condition) => condition.type === type);
  return condition?.observedGeneration === object?.metadata.generation ? condition : undefined;
}

export function isTrue(object: With<Readable> | undefined, type: string): boolean {
  return current(object, type)?.status === 'True';
}

/** Not the opposite of `isTrue`: a stale or absent condition is neither. */
export function isFalse(object: With<Readable> | undefined, type: string): boolean {
  return current(object, type)?.status === 'False';
}

/** Why a condition is not true, as the end of a sentence about the object. */
export function whyNot(object: HasConditions, type: string): string {
  const message = current(object, type)?.message ?? 'its controller has not yet seen its latest spec.';
  return message.replace(/^[A-Z](?=[a-z]* )/, (letter) => letter.toLowerCase());
}

/** The list with this condition set. `lastTransitionTime` moves only when `status` does. */
export function withCondition(
  conditions: readonly Condition[],
  { type, status, reason, message }: Finding,
  observedGeneration: number,
  now: string,
): Condition[] {
  const before = conditions.find((condition) => condition.type === type);
  const after: Condition = {
    ...before,
    type,
    status,
    reason,
    message: message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE - 1).toWellFormed()}…` : message,
    observedGeneration,
    lastTransitionTime: before?.status === status ? before.lastTransitionTime : now,
  };
  return before ? conditions.map((condition) => (condition === before ? after : condition)) : [...conditions, after];
}

/** What is wrong with an object's `Ready`, `Reconciling` and `Stalled`, by kstatus's rules. For tests. */
export function statusFaults(object: HasConditions): string[] {
  const conditions = object.status?.conditions ?? [];
  const holding = ['Ready', 'Reconciling', 'Stalled'].filter((type) =>
    conditions.some((condition) => condition.type === type && condition.status === 'True'),
  );
  const faults = conditions.flatMap(({ type, reason, observedGeneration }, index) => [
    ...(conditions.findIndex((other) => other.type === type) < index ? [`${type} appears twice`] : []),
    ...(/^[A-Z][A-Za-z0-9]*$/.test(reason) ? [] : [`${type} has the reason "${reason}", which is not one word`]),
    ...(observedGeneration > (object.metadata.generation ?? 0) ? [`${type} is from a future generation`] : []),
  ]);
  if (holding.length > 1) faults.push(`${holding.join(' and ')} are both true`);
  return faults;
}
