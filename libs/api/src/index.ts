/**
 * The three kinds. Their zod schemas are the one source of the types, the CRDs, validation at `kubectl apply`
 * and the API reference. The controllers share this lib and nothing else of each other's.
 */
export { archivePod, hasEnded, jobEnding, readReport, whyPending } from './archive-job.ts';
export type { Location } from './archive.ts';
export { Backup } from './backup.ts';
export type { Operation } from './database-status.ts';
export { Database } from './database.ts';
export type { Access } from './fields.ts';
export { Annotation, componentLabels, GROUP, Label, PRODUCT_LABELS } from './labels.ts';
export type { PodSettings } from './pod-settings.ts';
export {
  accessMount,
  archiveMount,
  errorLine,
  inherit,
  postgresContainer,
  postgresPod,
  resourcesOf,
} from './postgres-pod.ts';
export { language, type Language } from './task-status.ts';
export { whyNoZone } from './time-zone.ts';
export { User } from './user.ts';
