/**
 * The three kinds. Their zod schemas are the one source of the types, the CRDs, validation at `kubectl apply`
 * and the API reference. The controllers share this lib and nothing else of each other's.
 */
export { agentPod, allPullSecrets, requestVariable, type JobImages } from './agent-job.ts';
export { locationIn, type Location } from './archive.ts';
export { ARCHIVES, archiveWithId, type ArchiveDescription, type WhichArchive } from './archive-status.ts';
export { Backup } from './backup.ts';
export type { Operation } from './database-status.ts';
export { Database } from './database.ts';
export type { Access, Resources } from './fields.ts';
export { Annotation, componentLabels, fencedIn, GROUP, Label, PRODUCT_LABELS } from './labels.ts';
export { FILLING_SHARE } from './filling.ts';
export { instanceNames } from './instances.ts';
export { otherPrograms } from './other-programs.ts';
export { placement } from './placement.ts';
export type { PodSettings } from './pod-settings.ts';
export {
  accessMount,
  archiveMount,
  inherit,
  postgresContainer,
  postgresPod,
  resourcesOf,
  RESTRICTED,
} from './postgres-pod.ts';
export { describeLoss, isStandby, STANDBY_LAG_S } from './standby-state.ts';
export type { Standby } from './standby.ts';
export { whyNoZone } from './time-zone.ts';
export { BUILT_IN_ROLES, User } from './user.ts';
export { clientAuthorityIn, pairIn, standbyPasswordIn } from './tls-secrets.ts';
export { hasOwnUid } from './security-context.ts';
