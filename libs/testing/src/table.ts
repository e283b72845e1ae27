import {
  keyOf,
  selects,
  type Selector,
  type Kind,
  type KubeObject,
  type ListOptions,
  type WatchEvent,
} from '@howdah/kube';
import { traitsOf, type Traits } from './shape.ts';

/** One change to the store. A write that changes nothing makes none. */
export interface Write<T extends KubeObject = KubeObject> {
  /** Who made the request. */
  user: string;
  verb: 'create' | 'apply' | 'patch' | 'status' | 'delete';
  kind: Kind;
  version: number;
  /** Absent for a creation. */
  before?: T;
  /** Absent once the object is gone. */
  after?: T;
  /** The newest state: `after`, or else `before`. */
  object: T;
}

export type Selection = Pick<ListOptions, 'namespace' | keyof Selector | 'metadataOnly'>;

/** The objects of one kind, and the changes to them since the last compaction. */
export class Table {
  readonly kind: Kind;
  readonly traits: Traits;
  readonly objects = new Map<string, KubeObject>();
  /** What each field manager last applied, by the object's UID. */
  readonly applied = new Map<string, Map<string, unknown>>();
  readonly listeners = new Set<(write: Write) => void>();
  history: Write[] = [];

  constructor(kind: Kind) {
    this.kind = kind;
    this.traits = traitsOf(kind);
  }

  record(write: Write): void {
    const { metadata } = write.object;
    if (write.after) {
      this.objects.set(keyOf(metadata), write.after);
    } else {
      this.objects.delete(keyOf(metadata));
      this.applied.delete(metadata.uid);
    }
    this.history.push(write);
    for (const listener of this.listeners) listener(write);
  }

  select(selection: Selection): KubeObject[] {
    return [...this.objects]
      .filter(([, object]) => isIn(selection, object))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, object]) => viewOf(selection, object));
  }
}

function isIn(selection: Selection, object: KubeObject): boolean {
  return (!selection.namespace || selection.namespace === object.metadata.namespace) && selects(selection, object);
}

function viewOf({ metadataOnly }: Selection, object: KubeObject): KubeObject {
  return metadataOnly ? { apiVersion: object.apiVersion, kind: object.kind, metadata: object.metadata } : object;
}

/** A change as one watch sees it. An object that enters or leaves the selection is added or deleted. */
export function eventFor(selection: Selection, { before, after, version }: Write): WatchEvent<KubeObject> | undefined {
  const was = before && isIn(selection, before);
  if (after && isIn(selection, after)) return { type: was ? 'MODIFIED' : 'ADDED', object: viewOf(selection, after) };
  if (!was) return undefined;
  const metadata = { ...before.metadata, resourceVersion: String(version) };
  return { type: 'DELETED', object: viewOf(selection, { ...before, metadata }) };
}
