/**
 * During an upgrade the CRD is newer than the code. A hook that rebuilds an object, with `schema.parse` or field by
 * field, would then drop what it has never heard of. This puts those fields back.
 */
import { isDeepStrictEqual } from 'node:util';
import { isCustom, toCrd, type Schema } from '@howdah/crd';
import type { Kind } from '@howdah/kube';
import * as z from 'zod';
import { isObject } from './review.ts';

const ListKeys = z.array(z.string()).default([]);

export function schemaOf(kind: Kind): Schema | undefined {
  if (!isCustom(kind)) return undefined;
  const root = toCrd(kind).spec.versions[0]?.schema.openAPIV3Schema;
  // A CRD lists almost nothing of metadata, although all of it is known.
  return { properties: { ...root?.properties, metadata: {} } };
}

/** `after`, with each field of `before` that the schema does not know, wherever what held that field is still there. */
export function keepUnknown(before: unknown, after: unknown, schema: Schema | undefined): unknown {
  if (!schema) return after;
  if (Array.isArray(before) && Array.isArray(after)) {
    const origins = originsOf(before, after, schema);
    return after.map((item: unknown, index) => keepUnknown(origins[index], item, schema.items));
  }
  if (!isObject(before) || !isObject(after)) return after;
  return Object.fromEntries([
    ...Object.entries(before).filter(([key]) => isUnknown(key, schema)),
    ...Object.entries(after).map(([key, value]) => [key, keepUnknown(before[key], value, fieldOf(key, schema))]),
  ]);
}

function isUnknown(key: string, schema: Schema): boolean {
  // Where any field is allowed, the hook is meant to see them all, and may remove one.
  const open = schema['x-kubernetes-preserve-unknown-fields'] === true;
  return !open && schema.properties !== undefined && !Object.hasOwn(schema.properties, key);
}

function fieldOf(key: string, { properties, additionalProperties }: Schema): Schema | undefined {
  return isObject(additionalProperties) ? additionalProperties : properties?.[key];
}

/** The item that each item of `after` was: by the list's key, or else by its known fields, or else by its index. */
function originsOf(before: unknown[], after: unknown[], schema: Schema): unknown[] {
  const keys = ListKeys.parse(schema['x-kubernetes-list-map-keys']);
  const identity = (item: unknown): unknown =>
    keys.length > 0 && isObject(item) ? keys.map((key) => item[key]) : knownPart(item, schema.items);

  const unclaimed = new Map(before.map((item, index) => [index, identity(item)]));
  const claim = (index: number | undefined): unknown =>
    index !== undefined && unclaimed.delete(index) ? before[index] : undefined;
  const origins = after
    .map(identity)
    .map((id) => claim(unclaimed.entries().find(([, other]) => isDeepStrictEqual(id, other))?.[0]));
  const byIndex = keys.length === 0 && before.length === after.length;
  return byIndex ? origins.map((origin, index) => origin ?? claim(index)) : origins;
}

function knownPart(value: unknown, schema: Schema | undefined): unknown {
  if (!schema) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => knownPart(item, schema.items));
  if (!isObject(value)) return value;
  const known = Object.entries(value).filter(([key]) => !isUnknown(key, schema));
  return Object.fromEntries(known.map(([key, field]) => [key, knownPart(field, fieldOf(key, schema))]));
}
