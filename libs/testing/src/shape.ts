import { isCustom, toCrd } from '@howdah/crd';
import type { Kind } from '@howdah/kube';
import { fieldsOf, isFields, isList, sealed } from './json.ts';

/** The little that the server needs from a schema: defaults, and how apply merges. Other paths are left out. */
export interface Shape {
  fields?: Record<string, Shape>;
  items?: Shape;
  default?: unknown;
  /** The field that identifies a list's items, or '' if they identify themselves. Without it, a list is one value. */
  key?: string;
  /** A map that apply replaces as a whole. */
  atomic?: true;
}

export interface Traits {
  shape: Shape;
  countsGenerations: boolean;
}

const metadata: Shape = { fields: { ownerReferences: { key: 'uid' }, finalizers: { key: '' } } };
const containers: Shape = {
  key: 'name',
  items: { fields: { env: { key: 'name' }, volumeMounts: { key: 'mountPath' }, ports: { key: 'containerPort' } } },
};
const podSpec: Shape = { fields: { containers, initContainers: containers, volumes: { key: 'name' } } };
const workloadSpec: Shape = { fields: { selector: { atomic: true }, template: { fields: { spec: podSpec } } } };

function builtin(spec: Shape, countsGenerations: boolean): Traits {
  return { shape: { fields: { metadata, spec } }, countsGenerations };
}

const PLAIN = builtin({}, false);
/** A custom kind whose schema is not known here. Built-in groups have no dot, or end in `k8s.io`. */
const FOREIGN = builtin({}, true);
const BUILTIN: Partial<Record<string, Traits>> = {
  DaemonSet: builtin(workloadSpec, true),
  Deployment: builtin(workloadSpec, true),
  Job: builtin(workloadSpec, true),
  Pod: builtin(podSpec, true),
  Service: builtin({ fields: { selector: { atomic: true }, ports: { key: 'port' } } }, false),
  StatefulSet: builtin(workloadSpec, true),
};

/** Making a CRD takes longer than a whole simulated run. */
const custom = new WeakMap<object, Traits>();

export function traitsOf(kind: Kind): Traits {
  const builtIn = !kind.group.includes('.') || kind.group.endsWith('.k8s.io');
  if (!isCustom(kind)) return builtIn ? (BUILTIN[kind.kind] ?? PLAIN) : FOREIGN;
  const traits = custom.get(kind.definition) ?? {
    shape: { fields: { ...shapeOf(toCrd(kind).spec.versions[0]?.schema.openAPIV3Schema)?.fields, metadata } },
    countsGenerations: true,
  };
  custom.set(kind.definition, traits);
  return traits;
}

function shapeOf(schema: unknown): Shape | undefined {
  if (!isFields(schema)) return undefined;
  const keys = schema['x-kubernetes-list-map-keys'];
  const fields = Object.entries(fieldsOf(schema.properties)).flatMap(([name, field]) => {
    const shape = shapeOf(field);
    return shape ? [[name, shape] as const] : [];
  });
  const shape: Shape = {
    fields: fields.length > 0 ? Object.fromEntries(fields) : undefined,
    items: shapeOf(schema.items),
    default: sealed(schema.default),
    key: isList(keys) ? String(keys[0]) : schema['x-kubernetes-list-type'] === 'set' ? '' : undefined,
  };
  return Object.values(shape).some((part) => part !== undefined) ? shape : undefined;
}

/** The value with its defaults filled in, or the very same value if it lacks none. */
export function withDefaults(given: unknown, shape: Shape): unknown {
  const value = given ?? shape.default;
  const { items, fields } = shape;
  if (items && isList(value)) {
    const filled = value.map((item) => withDefaults(item, items));
    return filled.every((item, i) => item === value[i]) ? value : filled;
  }
  if (!isFields(value)) return value;
  let result = value;
  for (const name in fields) {
    const filled = withDefaults(value[name], fields[name] ?? {});
    if (filled !== value[name]) result = { ...result, [name]: filled };
  }
  return result;
}
