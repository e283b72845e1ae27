import type { Kind, KubeObject, ObjectRef } from '@howdah/kube';
import { World as AnyWorld, type Write } from '@howdah/testing/parts';
import type { Counted } from './coverage.ts';

export const NAMESPACE = 'shop';

export type Invariant =
  | 'no run doubled'
  | 'one writer'
  | 'one operation'
  | 'one primary'
  | 'no Ready without a backup'
  | 'no data removed without a request'
  | 'an upgrade loses nothing'
  | 'a backup comes first'
  | 'updates on request'
  | 'stale means unknown'
  | 'well-formed status'
  | 'within its permissions'
  | 'converges'
  | 'Secrets match roles'
  | 'writes cease';

export interface Violation {
  invariant: Invariant;
  message: string;
}

export function named(name: string): ObjectRef {
  return { namespace: NAMESPACE, name };
}

/** What every part of one run shares. */
export class World extends AnyWorld<Invariant, Counted> {
  constructor(seed: number) {
    super(seed, /^data\./);
  }

  /** A work queue for a simulated controller: it runs `sync` a moment after it is asked to, once for each name. */
  queue(sync: (name: string) => void): (name: string | undefined) => void {
    const waiting = new Set<string>();
    return (name) => {
      if (name === undefined || waiting.has(name)) return;
      waiting.add(name);
      this.soon(() => {
        waiting.delete(name);
        sync(name);
      });
    };
  }

  /** Tells of the writes to one kind that somebody other than `user` makes. */
  onOthersWrite<T extends KubeObject>(user: string, kind: Kind<T>, listener: (write: Write<T>) => void): void {
    this.server.onWriteTo(kind, (write) => {
      if (write.user !== user) listener(write);
    });
  }
}

/** The name under which the simulated person's writes are recorded. */
export const PERSON = 'person';

/** The least that `spec.lostNodeTimeoutSeconds` can be. */
export const LOST_NODE_TIMEOUT_S = 10;
