/** What validating and mutating hooks have in common: the AdmissionReview, and when the API server sends one. */
import type { Webhook } from '@howdah/controller';
import type { Kind, KubeObject, ObjectRef } from '@howdah/kube';
import type { Logger } from '@howdah/telemetry';
import * as z from 'zod';
import { BadReview, objectOf, parseReview } from './review.ts';
import { server } from './server.ts';

export type Operation = 'CREATE' | 'UPDATE' | 'DELETE';

interface Selector {
  matchLabels?: Record<string, string>;
  matchExpressions?: { key: string; operator: 'In' | 'NotIn' | 'Exists' | 'DoesNotExist'; values?: string[] }[];
}

export interface AdmissionOptions<O extends Operation = Operation> {
  /** Tells two hooks of one type on one kind apart. */
  name?: string;
  /** Default: `CREATE` and `UPDATE`. */
  operations?: O[];
  /** What happens to a write when the hook throws or cannot be reached. Default: `Fail`. */
  failurePolicy?: 'Fail' | 'Ignore';
  /** From 1 to 30. Default 10. */
  timeoutSeconds?: number;
  objectSelector?: Selector;
  namespaceSelector?: Selector;
  /** The kinds that it may `get` and `list`. */
  reads?: Kind[];
}

export interface AdmissionRequest<T extends KubeObject> {
  readonly operation: Operation;
  /** The stored object, unless it is being created. */
  readonly old: T | undefined;
  readonly user: { username: string; groups: string[] };
  readonly dryRun: boolean;
  /** Fires when the API server stops waiting. */
  readonly signal: AbortSignal;
  readonly log: Logger;
  /** Shows a message to the client, whether or not the write is allowed. */
  warn(message: string): void;
  /** Reads from the API server. A name alone is in the namespace of the request. */
  get<W extends KubeObject>(kind: Kind<W>, name: string | ObjectRef): Promise<W | undefined>;
  /** The objects in the namespace of the request, or all of them if it has none. */
  list<W extends KubeObject>(kind: Kind<W>): Promise<W[]>;
}

/** A reason to refuse a write. */
export interface Problem {
  /** Such as `spec.size`. */
  field: string;
  /** What is wrong, and the cure. */
  message: string;
}

interface Verdict {
  problems?: Problem[];
  patch?: object[];
}

const Options = z.object({
  name: z
    .string()
    .regex(/^[a-z0-9]([-a-z0-9]{0,28}[a-z0-9])?$/, 'must be up to 30 lower-case letters, digits and inner dashes')
    .optional(),
  operations: z.array(z.string()).min(1).default(['CREATE', 'UPDATE']),
  failurePolicy: z.enum(['Fail', 'Ignore']).default('Fail'),
  timeoutSeconds: z.int().min(1).max(30).default(10),
});

export function admissionHook<T extends KubeObject>(
  type: 'validating' | 'mutating',
  kind: Kind<T>,
  options: AdmissionOptions,
  judge: (object: T, request: AdmissionRequest<T>) => Promise<Verdict>,
): Webhook {
  const checked = Options.safeParse(options);
  if (!checked.success) throw new Error(`The ${type} webhook for ${kind.kind}:\n${z.prettifyError(checked.error)}`);
  const { name, operations, ...onFailure } = checked.data;
  const { objectSelector, namespaceSelector, reads = [] } = options;
  const steps = [type === 'mutating' ? 'mutate' : 'validate', kind.group, kind.version, kind.kind, name];

  const Review = z.object({
    request: z.object({
      uid: z.string(),
      operation: z.enum(['CREATE', 'UPDATE', 'DELETE']),
      name: z.string().optional(),
      namespace: z.string().optional(),
      dryRun: z.boolean().default(false),
      userInfo: z.object({ username: z.string().default(''), groups: z.array(z.string()).default([]) }),
      object: objectOf(kind).nullish(),
      oldObject: objectOf(kind).nullish(),
    }),
  });

  function declared<W extends KubeObject>(read: Kind<W>): Kind<W> {
    if (reads.some(({ group, plural }) => group === read.group && plural === read.plural)) return read;
    throw new Error(`Add ${read.kind} to the \`reads\` of the ${type} webhook for ${kind.kind}.`);
  }

  return {
    type,
    kind,
    path: pathOf(steps),
    server,
    rules: reads.map(({ group, plural }) => ({ apiGroups: [group], resources: [plural], verbs: ['get', 'list'] })),
    registration: {
      admissionReviewVersions: ['v1'],
      sideEffects: 'None',
      // A write in another version of the kind is converted to this one first.
      matchPolicy: 'Equivalent',
      // No subresource is named, so a write to the status never waits for a hook.
      rules: [{ apiGroups: [kind.group], apiVersions: [kind.version], resources: [kind.plural], operations }],
      ...onFailure,
      objectSelector,
      namespaceSelector,
    },

    async answer(body, { kube, log, signal }) {
      const { uid, operation, name, namespace, dryRun, userInfo, object, oldObject } = parseReview(
        Review,
        body,
      ).request;
      const subject = object ?? oldObject;
      if (!subject) throw new BadReview('request.object: is missing');
      const warnings: string[] = [];
      const { problems = [], patch = [] } = await judge(subject, {
        operation,
        old: oldObject ?? undefined,
        user: userInfo,
        dryRun,
        signal,
        log: log.child({ object: [namespace, name].filter(Boolean).join('/'), request: uid }),
        warn: (message) => void warnings.push(message),
        get: (read, ref) =>
          kube.get(declared(read), { namespace, ...(typeof ref === 'string' ? { name: ref } : ref) }, { signal }),
        list: async (read) => (await kube.list(declared(read), { namespace, signal })).items,
      });

      const outcome =
        problems.length > 0
          ? { allowed: false, status: refusal(kind, name, problems) }
          : { allowed: true, ...(patch.length > 0 && { patchType: 'JSONPatch', patch: base64(patch) }) };
      return { apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview', response: { uid, warnings, ...outcome } };
    },
  };
}

export function pathOf(steps: (string | undefined)[]): string {
  return `/${steps.filter(Boolean).join('-').replaceAll('.', '-').toLowerCase()}`;
}

function base64(patch: object[]): string {
  return Buffer.from(JSON.stringify(patch)).toString('base64');
}

/** In the form of a refusal by the schema, which clients already know how to show. */
function refusal({ group, kind }: Kind, name: string | undefined, problems: Problem[]): object {
  return {
    code: 422,
    reason: 'Invalid',
    message: problems.map(({ field, message }) => `${field}: ${message}`).join('; '),
    details: { group, kind, name, causes: problems.map((problem) => ({ reason: 'FieldValueInvalid', ...problem })) },
  };
}
