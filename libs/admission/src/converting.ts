import type { Webhook } from '@howdah/controller';
import type { CustomKind } from '@howdah/crd';
import type { Kind, KubeObject, Metadata } from '@howdah/kube';
import * as z from 'zod';
import { pathOf } from './admission.ts';
import { BadReview, isObject, objectOf, parseReview } from './review.ts';
import { server } from './server.ts';

type Sparse<T> = T extends (infer Item)[] ? Sparse<Item>[] : T extends object ? { [K in keyof T]?: Sparse<T[K]> } : T;

/**
 * Every field must be named, so that none is forgotten, and any may be undefined: the API server also converts parts
 * of objects, and objects that it has not checked yet.
 */
export type Fields<T> = { [K in keyof Required<T>]: Sparse<T[K]> | undefined };

type Custom = KubeObject & { spec: unknown; status?: unknown };
type OwnStatus<T extends Custom> = Fields<Omit<NonNullable<T['status']>, 'conditions' | 'observedGeneration'>>;

interface Input<T extends Custom> {
  metadata: Partial<Metadata>;
  spec: Fields<T['spec']>;
  status: OwnStatus<T>;
}

/** The status can be left out, and is then carried over, only if both versions have the same fields in it. */
type Output<From extends Custom, To extends Custom> = {
  spec: Fields<To['spec']>;
  /** Added to the object's own, or removed if undefined. They can hold what a version has no field for. */
  annotations?: Record<string, string | undefined>;
} & ([OwnStatus<From>, OwnStatus<To>] extends [OwnStatus<To>, OwnStatus<From>]
  ? { status?: OwnStatus<To> }
  : { status: OwnStatus<To> });

interface Conversions<Stored extends Custom, Other extends Custom> {
  toStored(object: Input<Other>): Output<Other, Stored>;
  fromStored(object: Input<Stored>): Output<Stored, Other>;
}

interface Converted {
  spec: object;
  status?: object;
  annotations?: Record<string, string | undefined>;
}

/** The functions with their types hidden, so that those of different versions fit in one list. */
interface Version<Stored extends Custom> {
  kind: Kind;
  /** Never set. It only holds the type. */
  stored?: Stored;
  toStored(object: Record<keyof Input<Custom>, object>): Converted;
  fromStored(object: Record<keyof Input<Custom>, object>): Converted;
}

/** One of a kind's `otherVersions`, with the way to the stored version and back. */
export function version<Stored extends Custom, Other extends Custom>(
  kind: Kind<Other>,
  conversions: Conversions<Stored, Other>,
): Version<Stored> {
  return { kind, ...conversions };
}

const Review = z.object({
  request: z.object({ uid: z.string(), desiredAPIVersion: z.string(), objects: z.array(z.unknown()) }),
});

/** Converts between all the versions of a kind, by way of the stored one. */
export function converting<Stored extends Custom>(
  stored: CustomKind<Stored>,
  ...versions: Version<NoInfer<Stored>>[]
): Webhook {
  const names = (kinds: Kind[]): string => String(kinds.map(({ kind, apiVersion }) => `${kind} ${apiVersion}`).sort());
  const [declared, given] = [names(stored.definition.otherVersions ?? []), names(versions.map(({ kind }) => kind))];
  if (!declared || declared !== given) {
    throw new Error(
      `The conversion webhook for ${stored.kind} needs one version() for each of the stored kind's otherVersions. ` +
        `Those are [${declared}], and it has [${given}].`,
    );
  }

  /** Undefined for the stored version, which needs no step. */
  function find(apiVersion: unknown): Version<Stored> | undefined {
    const found = versions.find(({ kind }) => kind.apiVersion === apiVersion);
    if (found || apiVersion === stored.apiVersion) return found;
    throw new BadReview(`${stored.kind} has no such apiVersion here. Deploy a controller as new as the CRD.`);
  }

  function convert(unchecked: unknown, to: Version<Stored> | undefined): KubeObject {
    const from = find(isObject(unchecked) ? unchecked.apiVersion : undefined);
    const object = parseReview(objectOf(from?.kind ?? stored), unchecked);
    if (from === to) return object;
    const between = from ? step(object, stored, (input) => from.toStored(input)) : object;
    return to ? step(between, to.kind, (input) => to.fromStored(input)) : between;
  }

  return {
    type: 'converting',
    kind: stored,
    path: pathOf(['convert', stored.group, stored.kind]),
    server,
    rules: [],
    registration: { conversionReviewVersions: ['v1'] },
    answer: (body) =>
      Promise.try(() => {
        const { uid, desiredAPIVersion, objects } = parseReview(Review, body).request;
        const to = find(desiredAPIVersion);
        const convertedObjects = objects.map((object) => convert(object, to));
        const response = { uid, result: { status: 'Success' }, convertedObjects };
        return { apiVersion: 'apiextensions.k8s.io/v1', kind: 'ConversionReview', response };
      }),
  };
}

function step(
  object: KubeObject & { spec?: unknown; status?: unknown },
  { apiVersion }: Kind,
  convert: Version<Custom>['toStored'],
): KubeObject & { spec?: unknown; status?: unknown } {
  const { conditions, observedGeneration, ...status } = isObject(object.status) ? object.status : {};
  const { metadata } = object;
  const converted = convert({ metadata: structuredClone(metadata), spec: object.spec ?? {}, status });

  const annotations = Object.entries({ ...metadata.annotations, ...converted.annotations }).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, value] as const],
  );
  return {
    ...object,
    apiVersion,
    metadata: { ...metadata, annotations: annotations.length > 0 ? Object.fromEntries(annotations) : undefined },
    // A part that the object lacks must not appear, or server-side apply would count it as somebody's.
    spec: object.spec === undefined ? undefined : converted.spec,
    status:
      object.status === undefined ? undefined : { ...(converted.status ?? status), conditions, observedGeneration },
  };
}
