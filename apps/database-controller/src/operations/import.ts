/** `importFrom` and `restoreFrom` of a logical database: one Job looks at the source, and a second copies it. */
import type { Language } from '@howdah/agent-protocol';
import type { Database } from '@howdah/api';
import { formatQuantity, parseQuantity } from '@howdah/kube';
import { digest } from '@howdah/naming';
import type { Ledger, LogicalDatabase } from '../data-plane.ts';
import type { Disk } from '../observe/disks.ts';
import { namesOf } from '../model/names.ts';
import type { Login, Plan, Task } from '../model/task.ts';
import type { Source } from './import-source.ts';

export type Progress = NonNullable<NonNullable<Database['status']>['imports']>[number];

const GI = 2 ** 30;

interface Room {
  sizeBytes: number;
  /** On the fullest instance. */
  freeBytes: number;
  /** The tasks that are not held to it: one that is taking it up, and those that have failed for good. */
  begun: (string | undefined)[];
}

export function roomOf(database: Database, disks: Disk[]): Room {
  const { operation, failedTasks = [] } = database.status ?? {};
  const own = disks.filter(({ claim }) => claim !== namesOf(database).archiveClaim);
  const size = parseQuantity(database.spec.storage.size);
  const free = own.map(({ usedBytes, capacityBytes }) => capacityBytes - usedBytes);
  return {
    sizeBytes: Math.max(size, ...own.map(({ capacityBytes }) => capacityBytes)),
    freeBytes: free.length > 0 ? Math.min(...free) : size,
    begun: [operation?.task, ...failedTasks.filter(({ retryAt }) => !retryAt).map(({ task }) => task)],
  };
}

export function planImport(
  wanted: LogicalDatabase,
  source: Source,
  { imported, empty, bytes, libraries = [] }: Ledger,
  before: Progress | undefined,
  retry: string | undefined,
  { sizeBytes, freeBytes, begun }: Room,
  login: Login,
  namespace: string,
): Plan & { progress: Progress } {
  const { name: database, encoding, locale, localeProvider } = wanted;
  const { field, work, inputs, obstacle, request, follow, ...forJob } = source;
  const lookId = digest([database, ...inputs, retry]);
  const copyId = digest([lookId, 'copy', ...[encoding, locale, localeProvider].filter(Boolean)]);
  if (imported) return { finished: copyId, progress: { database, totalBytes: before?.totalBytes, ...imported } };
  if (!empty) {
    const message = `Remove the ${field} of "${database}" in spec.databases, or ${work} into a new logical database: this one has tables already.`;
    return { progress: { database }, problem: { reason: 'NotEmpty', message } };
  }
  if (obstacle) return { progress: { database }, ...obstacle };

  const fromSource = { ...login, ...request };
  const look: Task = {
    ...forJob,
    id: lookId,
    type: 'Import',
    database,
    title: `The ${work} of "${database}"`,
    needsBackup: false,
    call: { command: 'inspect-source', request: fromSource },
  };
  const { task: looked, extensions = [], language: theirs } = before?.source ?? {};
  if (!before || looked !== lookId || !theirs)
    return { progress: { database }, task: { ...look, event: 'ImportChecking' } };
  const unloaded = libraries.find(({ name, loaded }) => !loaded && extensions.some((wanted) => wanted.name === name));
  if (unloaded) {
    const message = `The ${work} of "${database}" is waiting for a restart, which preloads ${unloaded.name}.`;
    return { progress: before, awaited: { reason: 'Preloading', message } };
  }
  // Its WAL needs room too, and a copy can outrun a volume that grows by itself. What a crashed copy left is freed first.
  const lacking = 1.5 * (before.totalBytes ?? 0) - freeBytes - bytes;
  if (lacking > 0 && !begun.includes(copyId)) {
    // A file system keeps some of what it is given.
    const size = formatQuantity(Math.ceil((1.1 * (sizeBytes + lacking)) / GI) * GI);
    const message = `Raise spec.storage.size to ${size}: the ${work} of "${database}" needs free room for one and a half times its source.`;
    return { progress: before, problem: { reason: 'ImportTooLarge', message } };
  }
  const copy = {
    id: copyId,
    call: { command: 'import-database' as const, request: fromSource },
    copy: { namespace, extensions, language: languageOf(wanted, theirs), follow },
  };
  // In whole megabytes, so that one which has failed is not rewritten at every look.
  return { progress: { ...before, copiedBytes: bytes - (bytes % 2 ** 20) }, task: { ...look, ...copy } };
}

/** The source's, so that text is stored and sorted as it was there, unless the spec chooses another. */
function languageOf({ encoding, locale, localeProvider }: LogicalDatabase, theirs: Language): Language {
  if (!locale && (localeProvider ?? theirs.provider) === theirs.provider)
    return { ...theirs, encoding: encoding ?? theirs.encoding };
  const own = encoding ?? 'UTF8';
  const plain = own === 'UTF8' ? 'C.UTF-8' : 'C';
  if (localeProvider === 'icu')
    return { encoding: own, provider: 'icu', collate: plain, ctype: plain, locale: locale ?? 'und' };
  return { encoding: own, provider: 'libc', collate: locale ?? plain, ctype: locale ?? plain };
}

/** For the extensions that the source has, and later for those that the copy has. */
export function librariesFor({ source }: Progress, { libraries = [] }: Ledger): string[] | undefined {
  const needed = libraries.filter(
    ({ name, installed }) => installed || source?.extensions.some((wanted) => wanted.name === name),
  );
  return needed.length > 0 ? needed.map(({ name }) => name) : undefined;
}
