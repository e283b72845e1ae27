import { run } from '@howdah/host';
import { z } from 'zod';
import { kubectlCommand } from '../control-plane/kubectl.ts';
import { dataPath, pooledName, type Disks } from './disks.ts';
import { diskSize, formatQuantity, parseQuantity } from './size.ts';

/** As in the StorageClass of config/cluster.yaml. */
const provisionerName = 'sandbox.howdah.dev/loop';
const cloningClass = 'cloning';
const nodeAnnotation = 'sandbox.howdah.dev/node';

const Annotations = z.record(z.string(), z.string()).default({});
const Storage = z.object({ storage: z.string() });

export const Claim = z.object({
  metadata: z.object({
    name: z.string(),
    namespace: z.string(),
    uid: z.string(),
    deletionTimestamp: z.string().optional(),
    annotations: Annotations,
  }),
  spec: z.object({
    accessModes: z.array(z.string()),
    resources: z.object({ requests: Storage }),
    storageClassName: z.string().optional(),
    volumeName: z.string().optional(),
    dataSource: z.object({ kind: z.string(), name: z.string() }).optional(),
  }),
  status: z.object({ capacity: Storage.optional() }),
});
type Claim = z.infer<typeof Claim>;

export const Volume = z.object({
  metadata: z.object({ name: z.string(), annotations: Annotations }),
  spec: z.object({ persistentVolumeReclaimPolicy: z.string() }),
  status: z.object({ phase: z.string().optional() }),
});
type Volume = z.infer<typeof Volume>;

/** Makes, clones, grows and deletes the `local` PersistentVolumes of one node. */
export class Provisioner {
  readonly #node: string;
  readonly #kubeconfig: string;
  readonly #disks: Disks;

  constructor(node: string, kubeconfig: string, disks: Disks) {
    this.#node = node;
    this.#kubeconfig = kubeconfig;
    this.#disks = disks;
  }

  async onClaim(claim: Claim, isGone: boolean): Promise<void> {
    const { metadata, spec, status } = claim;
    if (isGone || metadata.deletionTimestamp !== undefined) return;
    const request = spec.resources.requests.storage;
    if (spec.volumeName === undefined) {
      const isOurs =
        metadata.annotations['volume.kubernetes.io/storage-provisioner'] === provisionerName &&
        metadata.annotations['volume.kubernetes.io/selected-node'] === this.#node;
      if (isOurs) await this.#provision(claim, diskSize(request));
    } else if ((await this.#disks.has(spec.volumeName)) && status.capacity !== undefined) {
      if (parseQuantity(request) > parseQuantity(status.capacity.storage)) {
        await this.#expand(claim, spec.volumeName, diskSize(request));
      }
    }
  }

  async onVolume({ metadata: { name, annotations }, spec, status }: Volume, isGone: boolean): Promise<void> {
    if (annotations[nodeAnnotation] !== this.#node) return;
    if (spec.persistentVolumeReclaimPolicy === 'Delete' && (isGone || status.phase === 'Released')) {
      // The disk goes first, so that a failure leaves an object for which to try again.
      await this.#disks.remove(name);
      if (!isGone) await this.#kubectl(['delete', `persistentvolume/${name}`, '--ignore-not-found', '--wait=false']);
    } else if (!isGone && (await this.#disks.has(name))) {
      await this.#disks.mount(name);
    }
  }

  async #provision({ metadata, spec }: Claim, bytes: number): Promise<void> {
    // The other class ignores a source, as many provisioners do.
    const clones = spec.storageClassName === cloningClass;
    const name = clones ? pooledName(metadata.uid) : `pvc-${metadata.uid}`;
    const source = clones && spec.dataSource ? await this.#volumeOf(metadata.namespace, spec.dataSource) : undefined;
    await this.#disks.create(name, bytes, source);
    await this.#disks.mount(name);
    const onThisNode = { key: 'kubernetes.io/hostname', operator: 'In', values: [this.#node] };
    const volume = {
      apiVersion: 'v1',
      kind: 'PersistentVolume',
      metadata: {
        name,
        annotations: { 'pv.kubernetes.io/provisioned-by': provisionerName, [nodeAnnotation]: this.#node },
      },
      spec: {
        accessModes: spec.accessModes,
        capacity: { storage: formatQuantity(bytes) },
        claimRef: { namespace: metadata.namespace, name: metadata.name, uid: metadata.uid },
        local: { path: dataPath(name) },
        nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [onThisNode] }] } },
        persistentVolumeReclaimPolicy: 'Delete',
        storageClassName: spec.storageClassName,
      },
    };
    await this.#kubectl(['apply', '--server-side', '--validate=false', '--filename=-'], JSON.stringify(volume));
  }

  async #expand({ metadata }: Claim, volume: string, bytes: number): Promise<void> {
    await this.#disks.grow(volume, bytes);
    const capacity = { storage: formatQuantity(bytes) };
    await this.#kubectl(['patch', `persistentvolume/${volume}`, `--patch=${JSON.stringify({ spec: { capacity } })}`]);
    await this.#kubectl([
      'patch',
      `persistentvolumeclaim/${metadata.name}`,
      `--namespace=${metadata.namespace}`,
      '--subresource=status',
      `--patch=${JSON.stringify({ status: { capacity } })}`,
    ]);
  }

  /** A snapshot is taken only as it is first used. One that is not there yet fails, and is tried again. */
  async #volumeOf(namespace: string, { kind, name }: { kind: string; name: string }): Promise<string> {
    const read = (object: string, field: string): Promise<string> =>
      this.#kubectl(['get', object, `--namespace=${namespace}`, `--output=jsonpath={.spec.${field}}`]);
    const claim =
      kind === 'VolumeSnapshot' ? await read(`volumesnapshot/${name}`, 'source.persistentVolumeClaimName') : name;
    return read(`persistentvolumeclaim/${claim}`, 'volumeName');
  }

  #kubectl(args: string[], input?: string): Promise<string> {
    return run(kubectlCommand(this.#kubeconfig, args), { input });
  }
}
