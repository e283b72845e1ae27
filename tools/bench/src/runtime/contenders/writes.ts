/** The three objects that our libs write for a Widget, spelt out for the contenders that have no such libs. */
import { createHash } from 'node:crypto';
import type { Widget } from '../widget.ts';

export const MANAGER = 'painter.example.com';
export const MANAGED_BY = 'app.kubernetes.io/managed-by';
const MESSAGE = 'Everything is as the spec asks.';

interface Written {
  apiVersion: string;
  kind: string;
  metadata: { name: string; namespace?: string };
}

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 10);
}

export function childOf({ apiVersion, kind, metadata, spec }: Widget): Written & { data: Record<string, string> } {
  const { name, namespace, uid } = metadata;
  const ownership = {
    labels: { [MANAGED_BY]: MANAGER },
    annotations: { 'example.com/manifest-digest': digest(spec) },
    ownerReferences: [{ apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true }],
  };
  return {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name, namespace, ...ownership },
    data: { colour: spec.colour },
  };
}

export function withStatus(widget: Widget): Widget {
  const { managedFields, ...metadata }: Widget['metadata'] & { managedFields?: unknown } = widget.metadata;
  const observedGeneration = metadata.generation ?? 0;
  const common = {
    reason: 'Ready',
    observedGeneration,
    lastTransitionTime: `${new Date().toISOString().slice(0, 19)}Z`,
  };
  const conditions = [
    { ...common, type: 'Ready', status: 'True' as const, message: MESSAGE },
    { ...common, type: 'Reconciling', status: 'False' as const, message: '' },
    { ...common, type: 'Stalled', status: 'False' as const, message: '' },
  ];
  return { ...widget, metadata, status: { painted: widget.spec.colour, observedGeneration, conditions } };
}

/** Without its `eventTime`, which each client wants in a form of its own. */
export function eventAbout({ apiVersion, kind, metadata }: Widget): Written & Record<string, unknown> {
  const { name, namespace, uid, resourceVersion } = metadata;
  return {
    apiVersion: 'events.k8s.io/v1',
    kind: 'Event',
    metadata: { name: `${name}-${digest([uid, resourceVersion])}`, namespace },
    regarding: { apiVersion, kind, name, namespace, uid },
    reportingController: MANAGER,
    reportingInstance: MANAGER,
    action: 'Reconcile',
    type: 'Normal',
    reason: 'Ready',
    note: MESSAGE,
  };
}

export function microTime(): string {
  return new Date().toISOString().replace('Z', '000Z');
}
