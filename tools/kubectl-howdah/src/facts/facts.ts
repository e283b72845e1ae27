/** All that `status` and `doctor` know. A list that could not be read is absent, which is not the same as empty. */
import type { Backup, Database, User } from '@howdah/api';
import type { Deployment, Job, PersistentVolumeClaim, Pod, StatefulSet } from '@howdah/kube';
import type { Event, OurKind } from '../objects.ts';
import type { Controllers } from './controllers.ts';
import type { Live } from './live.ts';
import type { Unseen } from './unseen.ts';

/** What belongs to one Database, which need not exist. */
export interface Facts {
  now: number;
  name: string;
  namespace: string;
  /** The flags with which a suggested command reaches the same cluster. */
  clusterFlags: string[];
  database?: Database;
  users?: User[];
  backups?: Backup[];
  pods?: Pod[];
  claims?: PersistentVolumeClaim[];
  workloads?: (StatefulSet | Deployment | Job)[];
  events?: Event[];
  /** By pod. */
  live: Partial<Record<string, Live>>;
  /** The names of all Databases in the namespace. */
  neighbours?: string[];
  /** Users and Backups in the namespace that wait for some other Database which does not exist. */
  dangling: (User | Backup)[];
  unseen: Unseen[];
}

/** With what only a diagnosis needs. */
export interface Evidence extends Facts {
  /** The User or Backup that was asked about, if it was not the Database. */
  focus?: User | Backup;
  storageClasses?: string[];
  /** By pod, the last lines of one that is in trouble. */
  logs: Partial<Record<string, string[]>>;
  controllers: Controllers;
  /** For a kind whose controller was given time to answer: whether it did, and what it was to answer. */
  answers: Partial<Record<OurKind, { answered: boolean; about: string }>>;
}
