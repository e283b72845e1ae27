/** A field that the server dropped is still on record as its applier's. One that somebody removed is not. */
import type { KubeObject } from '@howdah/kube';
import * as z from 'zod';
import { satisfies } from './drift.ts';

const Fields = z.record(z.string(), z.unknown());
const Metadata = z.object({
  managedFields: z.array(z.object({ manager: z.string(), operation: z.string(), fieldsV1: z.unknown() })),
});

/** Whether every wanted field that the object lacks is on record as this manager's. */
export function lacksOnlyDropped(object: KubeObject, wanted: object, manager: string): boolean {
  const entries = Metadata.safeParse(object.metadata).data?.managedFields;
  const ours = entries?.find((entry) => entry.manager === manager && entry.operation === 'Apply');
  return covers(ours?.fieldsV1, object, wanted);
}

function covers(record: unknown, stored: unknown, wanted: unknown): boolean {
  if (wanted === undefined || wanted === null) return true;
  if (stored === undefined) return record !== undefined;
  if (typeof wanted !== 'object') return true;
  const fields = Fields.safeParse(record).data;
  // It is replaced as a whole, so whoever had changed a part would have it now.
  if (fields && Object.keys(fields).length === 0) return true;

  return Object.entries(wanted).every(([key, value]) => {
    const part: unknown = Reflect.get(Object(stored), key);
    const name = Array.isArray(wanted)
      ? Object.keys(fields ?? {}).find((name) => name.startsWith('k:') && satisfies(part, JSON.parse(name.slice(2))))
      : `f:${key}`;
    return covers(fields?.[name ?? ''], part, value);
  });
}
