import type { JobCall, Language, RequestOf } from '@howdah/agent-protocol';
import type { Container } from '@howdah/kube';
import type { Note } from './note.ts';

/** Work that may take long, and so is run by a Job, as the Database's one operation. Running it twice does nothing more. */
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
  /** Something else that must be over before it may begin. */
  awaited?: Note;
  /** It works on the primary's volume, with every instance stopped. */
  offline?: true;
  /** It reads the primary's files and writes to the archive, as a backup's Job does. */
  backsUp?: true;
  call: JobCall;
  /** The reason of the Event as it begins. Default: its type and `Started`. */
  event?: string;
  /** Default: the primary's. */
  image?: string;
  /** Another version that it needs, and the image that has that. */
  alsoPrograms?: { version: number; image: string };
  /** Its values that come from a Secret. */
  env?: Container['env'];
  /** Texts by name, which it finds in /etc/howdah/task. */
  files?: Record<string, string>;
  copy?: Copy;
  /** No trigger or foreign key acts on what it writes. */
  asReplica?: true;
  /** It is not tried again by itself, whatever made it fail. */
  once?: true;
  /** With it, the Job can read the archive, and has this claim to restore to. The claim lasts while the task is wanted. */
  scratchClaim?: string;
}

/** Where the Job of an import or a migration logs in, and as whose worker. */
export type Login = Pick<RequestOf<'migrate'>, 'host' | 'version' | 'database' | 'owner'>;

/** What a logical database needs before its source can be copied into it. */
export interface Copy {
  /** The Database's. Nothing is granted to the role of a User in another. */
  namespace: string;
  extensions: { name: string; schema: string }[];
  /** Default: the one that it has. */
  language?: Language;
  /** For an import that is to follow its source. Whatever an earlier copy of it has left is dropped. */
  follow?: { slot: string; connection: string; cutoverRequest: string; reimportRequest: string };
}

/** What one logical database, or the upgrade, needs now. */
export interface Plan {
  task?: Task;
  /** The id of the task that has done it all, whose Job may not have ended yet. */
  finished?: string;
  problem?: Note;
  awaited?: Note;
}
