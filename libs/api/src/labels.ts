export const GROUP = 'howdah.dev';

export const Label = {
  /** On a Database's children. Of the pods, only instances have it. */
  database: `${GROUP}/database`,
  /** `primary` or `replica`. Patroni sets it on its own pod. */
  role: `${GROUP}/role`,
  lineage: `${GROUP}/lineage`,
  /** On a backup Job's pods: the Backup's name. */
  backup: `${GROUP}/backup`,
  /** On every pod that mounts an archive volume: the claim's name. */
  archiveClaim: `${GROUP}/archive-claim`,
  component: 'app.kubernetes.io/component',
} as const;

/** `app.kubernetes.io/instance` is left out on purpose: Argo CD would take such a volume for its own, and prune it. */
export const PRODUCT_LABELS = { 'app.kubernetes.io/name': 'howdah' };

export function componentLabels(component: 'instance' | 'archive' | 'source' | 'backup'): Record<string, string> {
  return { ...PRODUCT_LABELS, [Label.component]: component };
}
