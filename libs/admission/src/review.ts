import type { Kind, KubeObject } from '@howdah/kube';
import * as z from 'zod';

/** The caller's fault, not the hook's. */
export class BadReview extends Error {}

export function parseReview<S extends z.ZodType>(schema: S, body: unknown): z.output<S> {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  throw new BadReview(parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '));
}

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Checks only that it is one of the kind. Parsing it by the kind's schema would drop what that does not know. */
export function objectOf<T extends KubeObject>({ apiVersion, kind }: Kind<T>): z.ZodType<T> {
  return z.custom<T>(
    (value) => isObject(value) && value.apiVersion === apiVersion && value.kind === kind && isObject(value.metadata),
    `must be a ${kind} of ${apiVersion}`,
  );
}
