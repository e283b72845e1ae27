import { Condition } from '@howdah/conditions';
import { kind, type Kind, type KubeObject } from '@howdah/kube';
import * as z from 'zod';
import { keyedList, type Rule } from './markers.ts';

export interface Column {
  name: string;
  type: 'string' | 'integer' | 'number' | 'boolean' | 'date';
  jsonPath: string;
  /** Above 0, it shows only with `-o wide`. */
  priority?: number;
}

interface Definition<Spec extends z.ZodType, Status extends z.ZodRawShape> {
  apiVersion: string;
  kind: string;
  plural: string;
  description: string;
  scope?: 'Namespaced' | 'Cluster';
  shortNames?: string[];
  categories?: string[];
  spec: Spec;
  /** The kind's own status fields. Each is optional, and `conditions` and `observedGeneration` are added. */
  status: Status;
  /** Rules for the whole object, which can see `metadata.name`. */
  rules?: Rule[];
  /** Shown after Ready and before its message and the age. */
  columns?: Column[];
  scale?: { specReplicasPath: string; statusReplicasPath: string; labelSelectorPath?: string };
  /** Further versions of this kind, each from `defineKind`. This one is stored, and they are converted to and from it. */
  otherVersions?: CustomKind[];
  /** Marks this version as deprecated, with this warning for each client that uses it. Up to 256 characters. */
  deprecated?: string;
}

type CustomObject<Spec extends z.ZodType, Status extends z.ZodRawShape> = KubeObject & {
  spec: z.output<Spec>;
  status?: { [Field in keyof Status]?: z.output<Status[Field]> } & {
    observedGeneration?: number;
    conditions?: Condition[];
  };
};

export interface CustomKind<T extends KubeObject = KubeObject> extends Kind<T> {
  readonly definition: Definition<z.ZodType, z.ZodRawShape>;
  readonly statusSchema: z.ZodType;
  /** Tells the reconcile loop to keep `Ready`, `Reconciling` and `Stalled` on these objects. */
  readonly reportsConditions: true;
}

/** Whether it came from `defineKind`, and so carries its schema. */
export function isCustom(kind: Kind): kind is CustomKind {
  return 'definition' in kind;
}

/** The type of a kind's objects, with the schema's defaults filled in as the API server returns them. */
export type ObjectOf<K extends Kind> = NonNullable<K['type']>;

export function defineKind<Spec extends z.ZodType, Status extends z.ZodRawShape>(
  definition: Definition<Spec, Status>,
): CustomKind<CustomObject<Spec, Status>> {
  checkNames(definition);
  checkVersions(definition);
  const fields: z.ZodRawShape = definition.status;
  const statusSchema = z
    .object({
      ...fields,
      observedGeneration: z.int().describe('The `metadata.generation` that this status describes.'),
      conditions: keyedList(Condition, 'type', 32).describe('What holds now, and why.'),
    })
    .partial()
    // kstatus takes an object with no status for a finished one. This says that nobody has seen it yet.
    .default({ observedGeneration: -1 });

  return {
    ...kind<CustomObject<Spec, Status>>(definition.apiVersion, definition.kind, definition.plural, definition.scope),
    definition,
    statusSchema,
    reportsConditions: true,
  };
}

function checkNames({ apiVersion, kind, plural, status }: Definition<z.ZodType, z.ZodRawShape>): void {
  const added = ['conditions', 'observedGeneration'].find((field) => field in status);
  const fault = [
    !/^[A-Z][a-zA-Z0-9]{0,62}$/.test(kind) && 'needs a kind such as WebApp',
    !/^[a-z]([-a-z0-9]{0,61}[a-z0-9])?$/.test(plural) && 'needs a plural in lower case, such as webapps',
    !/^[-a-z0-9]+(\.[-a-z0-9]+)+\/[a-z][-a-z0-9]*$/.test(apiVersion) && 'needs an apiVersion such as example.com/v1',
    added && `has status.${added}, which is added for you. Remove it`,
  ].find(Boolean);
  if (fault) throw new Error(`The kind "${kind}" ${fault}.`);
}

function checkVersions(stored: Definition<z.ZodType, z.ZodRawShape>): void {
  const identity = ({ apiVersion, kind, plural, scope = 'Namespaced' }: typeof stored): string =>
    `${scope} ${kind} (${plural}.${apiVersion.replace(/\/.*/, '')})`;
  const seen = new Set([stored.apiVersion]);
  for (const { definition: other } of stored.otherVersions ?? []) {
    const where = `${stored.kind}.otherVersions has ${other.apiVersion}`;
    if (identity(other) !== identity(stored)) {
      throw new Error(`${where}, which is a ${identity(other)}. Make it a ${identity(stored)} too.`);
    }
    if (seen.has(other.apiVersion)) throw new Error(`${where}, and so the kind has it twice. Rename or remove one.`);
    if (other.otherVersions) throw new Error(`${where}, which has otherVersions. List all on the stored version.`);
    seen.add(other.apiVersion);
  }
}
