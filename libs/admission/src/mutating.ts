import type { Webhook } from '@howdah/controller';
import { isCustom } from '@howdah/crd';
import type { Kind, KubeObject, Metadata } from '@howdah/kube';
import { admissionHook, type AdmissionOptions, type AdmissionRequest, type Problem } from './admission.ts';
import { diff } from './json-patch.ts';
import { keepUnknown, schemaOf } from './unknown-fields.ts';

/** An object that is yet to be stored, without its status. With `generateName`, it has no name so far. */
export type Draft<T extends KubeObject> = Omit<T, 'metadata' | 'status'> & {
  metadata: Partial<Metadata>;
  readonly status?: never;
};

/**
 * Lets `change` edit an object in place before it is stored, and sends the API server only the differences.
 * The schema's defaults are filled in by then, but it has not been checked: a required field may be missing.
 */
export function mutating<T extends KubeObject>(
  kind: Kind<T>,
  change: (draft: Draft<T>, request: AdmissionRequest<T>) => void | Promise<void>,
  options: AdmissionOptions<'CREATE' | 'UPDATE'> = {},
): Webhook {
  const schema = schemaOf(kind);
  return admissionHook('mutating', kind, options, async (object: T & { status?: unknown }, request) => {
    const { status, metadata, ...rest } = object;
    const before = { ...rest, metadata };
    const draft: Draft<T> = Object.assign(structuredClone(before), { status: undefined });
    try {
      await change(draft, request);
    } catch (error) {
      // The hook has probably tripped over what the API server was about to refuse. That is the better message.
      const problems = malformed(kind, object);
      if (problems.length > 0) return { problems };
      throw error;
    }

    const patch = diff(before, keepUnknown(before, JSON.parse(JSON.stringify(draft)), schema));
    if (patch.some(({ path }) => path === '/status')) {
      throw new Error('A mutating webhook cannot set the status. Set it in the controller.');
    }
    return { patch };
  });
}

function malformed(kind: Kind, object: KubeObject & { spec?: unknown }): Problem[] {
  const issues = isCustom(kind) ? kind.definition.spec.safeParse(object.spec).error?.issues : undefined;
  return issues?.map(({ path, message }) => ({ field: ['spec', ...path].join('.'), message })) ?? [];
}
