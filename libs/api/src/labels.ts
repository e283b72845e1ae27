export const GROUP = 'howdah.dev';

export const Label = {
  /** On a Database's children. Of the pods, only instances have it. */
  database: `${GROUP}/database`,
  /** `primary` or `replica`. Patroni sets it on its own pod. */
  role: `${GROUP}/role`,
  lineage: `${GROUP}/lineage`,
  /** On the pods of a run and of its drill: the Backup's name. */
  backup: `${GROUP}/backup`,
  /** On a Backup that a schedule made: the schedule's name. */
  schedule: `${GROUP}/schedule`,
  /** On the pod that plans a restore: the new Database's name. */
  restore: `${GROUP}/restore`,
  /** On the pod of an import, a migration, an upgrade or a trial: the Database's name. */
  task: `${GROUP}/task`,
  /** On the Job that tries a lone instance's next pod, as `true`. */
  trial: `${GROUP}/trial`,
  /** On a pooler's pods: the Database's name. */
  pooler: `${GROUP}/pooler`,
  /** On the pods of the pooler for the replicas, in place of that one. */
  readOnlyPooler: `${GROUP}/pooler-ro`,
  /** On every pod that mounts an archive volume: the claim's name. */
  archiveClaim: `${GROUP}/archive-claim`,
  /** A person sets it to `true` on a Secret that a User's `passwordFrom` may read. */
  passwordSource: `${GROUP}/password-source`,
  component: 'app.kubernetes.io/component',
} as const;

/** How a person asks for something once. Any new value of a `requestedAt` is a new request. */
export const Annotation = {
  /** Asks for a pass now, and for a failed import, migration or upgrade to be tried again. */
  reconcileRequestedAt: `${GROUP}/reconcile-requested-at`,
  restartRequestedAt: `${GROUP}/restart-requested-at`,
  switchoverRequestedAt: `${GROUP}/switchover-requested-at`,
  updateRequestedAt: `${GROUP}/update-requested-at`,
  /** On a User. */
  rotationRequestedAt: `${GROUP}/rotation-requested-at`,
  promotionRequestedAt: `${GROUP}/promotion-requested-at`,
  /** The replica that is to be promoted, although it may lack commits. */
  promoteInstance: `${GROUP}/promote-instance`,
  /** Promotes a standby that lacks its source's last commit, or demotes a primary that has commits which its source lacks. */
  lossAcceptedAt: `${GROUP}/loss-accepted-at`,
  /** Ends every import that follows its source, and lets Users in. */
  cutoverRequestedAt: `${GROUP}/cutover-requested-at`,
  /** Has every such import drop what it has, and copy its source again. */
  reimportRequestedAt: `${GROUP}/reimport-requested-at`,
  rebuildRequestedAt: `${GROUP}/rebuild-requested-at`,
  rebuildInstance: `${GROUP}/rebuild-instance`,
  /** The instances on which PostgreSQL must not run, with commas between them. It holds for as long as it is there. */
  fencedInstances: `${GROUP}/fenced-instances`,
  /** The instance that is to take over. Without it, any replica may. */
  switchoverTo: `${GROUP}/switchover-to`,
} as const;

/** `app.kubernetes.io/instance` is left out on purpose: Argo CD would take such a volume for its own, and prune it. */
export const PRODUCT_LABELS = { 'app.kubernetes.io/name': 'howdah' };

export function componentLabels(
  component: 'instance' | 'archive' | 'source' | 'restore' | 'task' | 'backup' | 'drill' | 'pooler',
): Record<string, string> {
  return { ...PRODUCT_LABELS, [Label.component]: component };
}

/** Also from a JSON list, which is how CloudNativePG's users write it. */
export function fencedIn({ annotations }: { annotations?: Record<string, string> }): string[] {
  return [...new Set(annotations?.[Annotation.fencedInstances]?.match(/[^\s,"'[\]]+/g))].slice(0, 32);
}
