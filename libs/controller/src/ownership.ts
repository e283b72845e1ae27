import { metadataOf, withExpressions, withLabels, type Source } from '@howdah/cache';
import { controllerOf, type Kind, type KubeObject, type Manifest } from '@howdah/kube';
import { childName, digest, MANAGED_BY } from '@howdah/naming';

/** The labels, annotations and owner references that identify one controller's children. */
export class Ownership {
  /** On every child, so that caches hold nothing else. */
  readonly labels: Record<string, string>;
  readonly #label: string;
  readonly #manager: string;
  readonly #ownerKind: Kind;
  readonly #isOwnKind: boolean;
  readonly #retainedBy: string;
  readonly #digest: string;

  constructor(ownerKind: Source, group: string, manager: string) {
    this.#label = `${group}/managed-by`;
    this.#manager = manager.length > 63 ? childName(manager, '') : manager;
    this.labels = { [this.#label]: this.#manager };
    this.#ownerKind = ownerKind;
    this.#isOwnKind = !ownerKind.view && (ownerKind.group === group || 'definition' in ownerKind);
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

  /**
   * The children of this kind that are to get the label. Where the owner is of somebody else's kind, such as a Service, a
   * child with none of our labels may be another controller's, which would take the label off again.
   */
  unlabelled(kind: Kind): Source {
    const lacking = withExpressions(metadataOf(kind), { key: this.#label, operator: 'DoesNotExist' });
    const source = this.#isOwnKind ? lacking : withLabels(lacking, { [MANAGED_BY]: this.#manager });
    return { ...source, keeps: (child) => this.ownerName(child) !== undefined };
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
        labels: { [MANAGED_BY]: this.#manager, ...manifest.metadata.labels, ...this.labels },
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
