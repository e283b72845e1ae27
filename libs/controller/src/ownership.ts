import { controllerOf, type Kind, type KubeObject, type Manifest } from '@howdah/kube';
import { digest, MANAGED_BY } from '@howdah/naming';

/** The labels, annotations and owner references that identify one controller's children. */
export class Ownership {
  /** On every child, so that caches hold nothing else. */
  readonly labels: Record<string, string>;
  readonly #ownerKind: Kind;
  readonly #retainedBy: string;
  readonly #digest: string;

  constructor(ownerKind: Kind, group: string, manager: string) {
    this.labels = { [MANAGED_BY]: manager };
    this.#ownerKind = ownerKind;
    this.#retainedBy = `${group}/retained-by-${ownerKind.kind.toLowerCase()}`;
    this.#digest = `${group}/manifest-digest`;
  }

  /** The name of the object that owns or retains this child, or once did. */
  ownerName(child: KubeObject): string | undefined {
    const owner = controllerOf(child);
    if (!owner) return child.metadata.annotations?.[this.#retainedBy];
    const { group, kind, apiVersion } = this.#ownerKind;
    const sameGroup = group ? owner.apiVersion.startsWith(`${group}/`) : owner.apiVersion === apiVersion;
    return sameGroup && owner.kind === kind ? owner.name : undefined;
  }

  owns({ metadata }: KubeObject, child: KubeObject): boolean {
    const owner = controllerOf(child);
    return owner ? owner.uid === metadata.uid : this.ownerName(child) === metadata.name;
  }

  /**
   * The manifest with those added. The digest shows when a field has been taken out of the manifest, which a
   * comparison of the remaining fields cannot.
   */
  claim<W extends KubeObject>(owner: KubeObject, manifest: Manifest<W>, retain: boolean): Manifest<W> {
    const { apiVersion, kind } = this.#ownerKind;
    const { name, namespace, uid } = owner.metadata;
    // A digest of a Secret's values would let anyone who can list metadata test guesses at them.
    const shape = {
      ...manifest,
      ...('data' in manifest && { data: Object.keys(manifest.data ?? {}) }),
      ...('stringData' in manifest && { stringData: Object.keys(manifest.stringData ?? {}) }),
    };
    return {
      ...manifest,
      metadata: {
        namespace,
        ...manifest.metadata,
        labels: { ...manifest.metadata.labels, ...this.labels },
        annotations: {
          ...manifest.metadata.annotations,
          [this.#digest]: digest(shape),
          ...(retain && { [this.#retainedBy]: name }),
        },
        ownerReferences: retain
          ? undefined
          : [{ apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true }],
      },
    };
  }
}
