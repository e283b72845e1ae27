/** The cluster and the manifests that `deploy` and `undeploy` act on. The current context is never assumed. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { checkoutPath, isOnPath, run } from '@howdah/sandbox';
import { parseAllDocuments, Schema } from 'yaml';
import { z } from 'zod';
import { givenPath, Misuse } from '../command.ts';

const KubeObject = z.looseObject({
  apiVersion: z.string(),
  kind: z.string(),
  metadata: z.looseObject({
    name: z.string(),
    namespace: z.string().optional(),
    deletionTimestamp: z.string().optional(),
    labels: z.record(z.string(), z.string()).optional(),
  }),
});
export type KubeObject = z.infer<typeof KubeObject>;

const options = { context: { type: 'string' }, from: { type: 'string' }, namespace: { type: 'string' } } as const;

export interface Target {
  readonly context: string;
  /** For the objects that name none. Without it, they go where the context says. */
  readonly namespace: string | undefined;
  readonly objects: readonly KubeObject[];
  /** Runs kubectl on some objects, and returns its output. */
  readonly kubectl: (args: string[], objects: readonly KubeObject[]) => Promise<string>;
}

/** `defaultSource` is relative to the repository's root. */
export async function findTarget(args: string[], defaultSource: string): Promise<Target> {
  const { context, from, namespace } = parseArgs({ args, options }).values;
  if (!context) throw new Misuse('Name the cluster with --context. "kubectl config get-contexts" lists them.');
  if (!isOnPath('kubectl')) throw new Error('kubectl is not on the PATH. Install it.');
  const known = (await run(['kubectl', 'config', 'get-contexts', '--output=name'])).split('\n').filter(Boolean);
  if (!known.includes(context)) {
    const cure = known.length > 0 ? `Use one of: ${known.join(', ')}.` : 'It has none; check KUBECONFIG.';
    throw new Misuse(`--context names "${context}", which your kubeconfig does not have. ${cure}`);
  }

  const source = from === undefined ? checkoutPath(defaultSource) : givenPath(from);
  if (!existsSync(source)) {
    throw new Misuse(`${source} does not exist. Run "npm run release", or name a file or a kustomization with --from.`);
  }
  const objects = await readObjects(source);
  const elsewhere = namespace && objects.find(({ metadata }) => (metadata.namespace ?? namespace) !== namespace);
  if (elsewhere)
    throw new Misuse(
      `These manifests name the namespace "${elsewhere.metadata.namespace ?? ''}". Leave out --namespace.`,
    );
  const where = [`--context=${context}`, ...(namespace ? [`--namespace=${namespace}`] : [])];
  return {
    context,
    namespace,
    objects,
    async kubectl(command, items) {
      if (items.length === 0) return '';
      const input = JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
      return run(['kubectl', ...where, ...command, '--filename=-'], { input });
    },
  };
}

async function readObjects(source: string): Promise<KubeObject[]> {
  const text = statSync(source).isDirectory()
    ? await run(['kubectl', 'kustomize', source])
    : readFileSync(source, 'utf8');
  // kubectl reads YAML 1.1, but has no dates.
  const tags = new Schema({ schema: 'yaml-1.1' }).tags.filter(({ tag }) => !tag.endsWith(':timestamp'));
  const documents = parseAllDocuments(text, { version: '1.1', customTags: () => tags });
  const isYaml = documents.every(({ errors }) => errors.length === 0);
  const values = [...documents].map((document): unknown => (isYaml ? document.toJS() : undefined));
  const objects = z
    .array(KubeObject)
    .min(1)
    .safeParse(values.filter((value) => value !== null));
  if (objects.success) return objects.data;
  throw new Misuse(`${source} is not a list of Kubernetes objects. Give --from an install.yaml or a kustomization.`);
}

/** The objects as the cluster has them, without those that it lacks. */
export async function present({ kubectl }: Target, objects: readonly KubeObject[]): Promise<KubeObject[]> {
  const output = await kubectl(['get', '--ignore-not-found', '--output=json'], objects);
  if (output.trim() === '') return [];
  const list = z.object({ items: z.array(KubeObject) }).transform(({ items }) => items);
  return z.union([list, KubeObject.transform((one) => [one])]).parse(JSON.parse(output));
}
