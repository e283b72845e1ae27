/** Importing this adds matchers for conditions to vitest's `expect`, with their types. */
import { type Condition, current, type HasConditions, statusFaults } from '@howdah/conditions';
import { expect } from 'vitest';
import * as z from 'zod';

/** A message matches if it contains the text. */
export type ConditionDetails = Partial<Pick<Condition, 'status' | 'reason'>> & { message?: string | RegExp };

declare module 'vitest' {
  // The type parameters must repeat vitest's own.
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  interface Matchers<R extends void | Promise<void> = void | Promise<void>, T = unknown> {
    /** The condition is for the object's present generation, and is `True` unless `status` says otherwise. */
    toHaveCondition(type: string, details?: ConditionDetails): R;
    toBeReady(): R;
    toBeWaiting(reason?: string): R;
    toBeStalled(reason?: string): R;
    /** The status describes the present generation, its conditions are well formed, and it has exactly one outcome. */
    toHaveSoundStatus(): R;
  }
}

interface Verdict {
  pass: boolean;
  message: () => string;
}

const OUTCOMES = ['Ready', 'Reconciling', 'Stalled'];

// Other people's kinds may leave out any of these but the first two.
const AnyCondition = z.object({
  type: z.string(),
  status: z.enum(['True', 'False', 'Unknown']),
  reason: z.string().default(''),
  message: z.string().default(''),
  observedGeneration: z.int().default(-1),
  lastTransitionTime: z.string().default(''),
});
const Subject = z.object({
  kind: z.string().default('object'),
  metadata: z.object({ name: z.string().default(''), generation: z.int().optional() }),
  status: z.object({ observedGeneration: z.int().optional(), conditions: z.array(AnyCondition).optional() }).optional(),
});
type Subject = z.infer<typeof Subject>;

/** It throws, so that `.not` cannot pass on an object that is missing. */
function subjectOf(received: unknown): Subject {
  const { data, error } = Subject.safeParse(received);
  if (data) return data;
  if (received instanceof Promise) throw new TypeError('Expected a Kubernetes object, but got a promise. Await it.');
  if (!received) throw new TypeError(`Expected a Kubernetes object, but got ${String(received)}.`);
  throw new TypeError(`Expected a Kubernetes object.\n${z.prettifyError(error)}`);
}

function describe({ metadata, status }: HasConditions): string {
  const lines = (status?.conditions ?? []).map(({ type, status, reason, message, observedGeneration }) => {
    const stale = observedGeneration === metadata.generation ? '' : ' (stale)';
    return `\n  ${type}=${status}${stale} ${reason} ${message}`.trimEnd();
  });
  return lines.length > 0 ? `It has:${lines.join('')}` : 'It has no conditions.';
}

function hasCondition(received: unknown, type: string, details: ConditionDetails = {}): Verdict {
  const { status = 'True', reason, message = '' } = details;
  const object = subjectOf(received);
  const found = current(object, type);
  const pass =
    found?.status === status &&
    (reason === undefined || found.reason === reason) &&
    (typeof message === 'string' ? found.message.includes(message) : found.message.search(message) >= 0);
  const wanted = [`${type}=${status}`, reason, String(message)].filter(Boolean).join(' ');
  const subject = `${object.kind} "${object.metadata.name}"`;
  return { pass, message: () => `Expected ${subject} ${pass ? 'not ' : ''}to have ${wanted}. ${describe(object)}` };
}

function hasSoundStatus(received: unknown): Verdict {
  const object = subjectOf(received);
  const { generation, name } = object.metadata;
  const faults = statusFaults(object);
  if (object.status?.observedGeneration !== generation) {
    faults.push(`observedGeneration is ${String(object.status?.observedGeneration)}, not ${String(generation)}`);
  }
  if (!OUTCOMES.some((type) => current(object, type)?.status === 'True')) {
    faults.push(`none of ${OUTCOMES.join(', ')} is true and current`);
  }
  const said = faults.length > 0 ? `is unsound: ${faults.join('; ')}` : 'is sound';
  return { pass: faults.length === 0, message: () => `The status of ${object.kind} "${name}" ${said}.` };
}

expect.extend({
  toHaveCondition: hasCondition,
  toBeReady: (received: unknown) => hasCondition(received, 'Ready'),
  toBeWaiting: (received: unknown, reason?: string) => hasCondition(received, 'Reconciling', { reason }),
  toBeStalled: (received: unknown, reason?: string) => hasCondition(received, 'Stalled', { reason }),
  toHaveSoundStatus: hasSoundStatus,
});
