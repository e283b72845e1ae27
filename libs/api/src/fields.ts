/** Kinds of field that more than one schema uses. */
import { rules, type Rule } from '@howdah/crd';
import { z } from 'zod';

export const objectName = z
  .string()
  .max(253)
  .regex(/^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$/);

export const identifier = rules(z.string().min(1).max(63), {
  rule: String.raw`size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')`,
  message: 'must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters',
});

export const time = z.iso.datetime();

/** A short value that a controller wrote. */
export const word = z.string().max(253);

export const pinnedRef = z.object({ name: word, uid: word });

export function nameAtMost(length: number, why: string): Rule {
  return {
    rule: `size(self.metadata.name) <= ${length}`,
    message: `must have at most ${length} characters, ${why}`,
    fieldPath: '.metadata.name',
  };
}
