/** Kinds of field that more than one schema uses. */
import { immutable, rules, type Rule } from '@howdah/crd';
import { QUANTITY_PATTERN } from '@howdah/kube';
import * as z from 'zod';

const DNS_LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';

export const namespaceName = z
  .string()
  .max(63)
  .regex(new RegExp(`^${DNS_LABEL}$`));
export const objectName = z
  .string()
  .max(253)
  .regex(new RegExp(`^${DNS_LABEL}([.]${DNS_LABEL})*$`));

export const secretKey = z.object({
  name: objectName,
  key: z
    .string()
    .max(253)
    .regex(/^[-._a-zA-Z0-9]+$/),
});

export const size = rules(z.string().max(32), {
  rule: "isQuantity(self) && !quantity(self).isLessThan(quantity('256Mi'))",
  message: 'must be a size of at least 256Mi, such as 10Gi',
});

const volumeFields = z.object({
  size: size
    .default('1Gi')
    .describe('A larger one grows the volumes, where their class can. A smaller one gives each instance a new volume.'),
  maxSize: size.optional().describe('With it, a volume that is three quarters full grows by half, up to this size.'),
  storageClassName: objectName
    .optional()
    .describe("Another one gives each instance a new volume. Default: the cluster's default class."),
});

const WITHIN_MAX_SIZE = {
  rule: '!has(self.maxSize) || !isQuantity(self.maxSize) || !isQuantity(self.size) || !quantity(self.maxSize).isLessThan(quantity(self.size))',
  message: 'must be at least the size, which is 1Gi if not given',
  fieldPath: '.maxSize',
};

export const volume = rules(volumeFields, WITHIN_MAX_SIZE);

export const archiveVolume = rules(
  volumeFields.extend({
    size: size.default('1Gi').describe('Can be raised where the storage class can grow volumes, and never lowered.'),
    storageClassName: objectName.optional().describe("Cannot be changed. Default: the cluster's default class."),
  }),
  immutable('storageClassName', 'create a new Database, from a Backup if this one has data'),
  WITHIN_MAX_SIZE,
);

export const identifier = rules(z.string().min(1).max(63), {
  rule: String.raw`size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')`,
  message: 'must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters',
});

export const imageName = z
  .string()
  .max(512)
  .regex(/^[a-zA-Z0-9[][-\w.:/@\]]*$/);

const quantity = z.union([z.string().max(32).regex(QUANTITY_PATTERN), z.number().min(0)]);
const amounts = z.object({ cpu: quantity, memory: quantity, 'ephemeral-storage': quantity }).partial();
export const resources = z.object({ requests: amounts, limits: amounts }).partial();
export type Resources = z.infer<typeof resources>;

const QUALIFIED_NAME = `^(${DNS_LABEL}([.]${DNS_LABEL})*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$`;
const QUALIFIED_KEYS = {
  rule: `self.all(key, key.matches('${QUALIFIED_NAME}'))`,
  message: 'must have keys such as team or example.com/team',
};

/** The key of a label or an annotation. */
export const qualifiedName = z.string().max(317).regex(new RegExp(QUALIFIED_NAME));
export const labelValue = z
  .string()
  .max(63)
  .regex(/^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$/);
export const labelMap = rules(z.record(z.string(), labelValue).meta({ maxProperties: 32 }), QUALIFIED_KEYS);
export const annotationMap = rules(
  z.record(z.string(), z.string().max(4096)).meta({ maxProperties: 32 }),
  QUALIFIED_KEYS,
);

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

export const access = z.enum(['Owner', 'ReadWrite', 'ReadOnly', 'Connect']);
export type Access = z.infer<typeof access>;

export const timeZone = z
  .string()
  .max(64)
  .regex(/^[A-Za-z][-+/\w]*$/);

export const maskScript = z.string().min(1).max(16_384);
