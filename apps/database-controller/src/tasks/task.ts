import type { Language } from '@howdah/api';
import type { Container } from '@howdah/kube';
import type { Note } from '../report.ts';

/** Work that may take long, and so is run by a Job, under the Database's slot. Running it twice does nothing more. */
export interface Task {
  /** Changes whenever what it would do does. */
  id: string;
  type: 'Import' | 'Migration' | 'Upgrade';
  /** It logs in as the owner of this logical database. Without one, it logs in as the superuser. */
  database?: string;
  /** As the subject of a sentence. */
  title: string;
  /** What to do about a failure that will not go away by itself. */
  cure: string;
  needsBackup: boolean;
  /** Something else that must be over before it may have the slot. */
  awaited?: Note;
  /** It works on the primary's volume, with every instance stopped. */
  offline?: true;
  program: 'import-database' | 'migrate' | 'check-upgrade' | 'convert-data' | 'finish-upgrade';
  /** The reason of the Event as it begins. Default: its type and `Started`. */
  event?: string;
  /** Default: the primary's. */
  image?: string;
  env: NonNullable<Container['env']>;
  /** Texts by name, which it finds in /etc/howdah/task. */
  files?: Record<string, string>;
  copy?: Copy;
}

/** What a logical database needs before its source can be copied into it. */
export interface Copy {
  extensions: { name: string; schema: string }[];
  /** Default: the one that it has. */
  language?: Language;
}

/** What one logical database, or the upgrade, needs now. */
export interface Plan {
  task?: Task;
  /** The id of the task that has done it all, whose Job may not have ended yet. */
  finished?: string;
  problem?: Note;
  awaited?: Note;
}
