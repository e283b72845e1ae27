/** `importFrom`: one Job looks at the source, and a second copies it. Nothing here does any I/O. */
import { Annotation, language, type Database, type Language } from '@howdah/api';
import { formatQuantity, parseQuantity, type Secret } from '@howdah/kube';
import { digest } from '@howdah/naming';
import { z } from 'zod';
import type { Ledger, LogicalDatabase } from '../data-plane.ts';
import type { Disk } from '../disks.ts';
import { namesOf } from '../names.ts';
import type { Plan, Task } from './task.ts';

export type Progress = NonNullable<NonNullable<Database['status']>['imports']>[number];

/** The termination message of the first Job. */
export const Source = z.object({
  totalBytes: z.int(),
  extensions: z.array(z.object({ name: z.string().max(63), schema: z.string().max(63) })).max(32),
  language: language.optional(),
});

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
  request: NonNullable<LogicalDatabase['importFrom']>,
  { imported, empty, bytes }: Ledger,
  before: Progress | undefined,
  /** Those of `uriFrom` and `caFrom`. */
  secrets: (Secret | undefined)[],
  retry: string | undefined,
  { sizeBytes, freeBytes, begun }: Room,
): Plan & { progress: Progress } {
  const { name: database, encoding, locale, localeProvider } = wanted;
  const lookId = digest([database, request, secrets.map((secret) => secret?.metadata.resourceVersion), retry]);
  const copyId = digest([lookId, 'copy', ...[encoding, locale, localeProvider].filter(Boolean)]);
  if (imported) return { finished: copyId, progress: { database, totalBytes: before?.totalBytes, ...imported } };
  const field = `importFrom of "${database}" in spec.databases`;
  if (!empty) {
    const message = `Remove the ${field}, or import into a new logical database: this one has tables already.`;
    return { progress: { database }, problem: { reason: 'NotEmpty', message } };
  }
  const { uriFrom, caFrom, database: name = '' } = request;
  for (const [index, { name, key }] of [uriFrom, ...(caFrom ? [caFrom] : [])].entries()) {
    const secret = secrets[index];
    if (!secret) {
      const message = `Waiting for Secret "${name}", which the ${field} names.`;
      return { progress: { database }, awaited: { reason: 'ImportSecretMissing', message } };
    }
    if (!Object.hasOwn(secret.data ?? {}, key)) {
      const message = `Secret "${name}" has no key "${key}". Add it, or correct the ${field}.`;
      return { progress: { database }, problem: { reason: 'ImportKeyMissing', message } };
    }
  }

  const look: Task = {
    id: lookId,
    type: 'Import',
    database,
    title: `The import of "${database}"`,
    cure: 'Mend that, and then edit its importFrom or its Secret, or set the annotation howdah.dev/reconcile-requested-at.',
    needsBackup: false,
    program: 'import-database',
    env: [
      { name: 'SOURCE_URI', valueFrom: { secretKeyRef: uriFrom } },
      ...(caFrom ? [{ name: 'SOURCE_CA', valueFrom: { secretKeyRef: caFrom } }] : []),
      { name: 'SOURCE_DATABASE', value: name },
      ...(request.skipExtensionData ? [{ name: 'SKIP_EXTENSION_DATA', value: 'yes' }] : []),
    ],
  };
  if (before?.source?.task !== lookId) return { progress: { database }, task: { ...look, event: 'ImportChecking' } };
  const { extensions, language: theirs } = before.source;
  if (!theirs && !locale && !localeProvider && !begun.includes(copyId)) {
    const cure = `Set its locale in spec.databases, or update the image and then set the annotation ${Annotation.reconcileRequestedAt}.`;
    const message = `The import of "${database}" cannot learn the locale of its source with this Database's image. ${cure}`;
    return { progress: before, problem: { reason: 'ImportFailed', message } };
  }
  // Its WAL needs room too, and a copy can outrun a volume that grows by itself. What a crashed copy left is freed first.
  const lacking = 1.5 * (before.totalBytes ?? 0) - freeBytes - bytes;
  if (lacking > 0 && !begun.includes(copyId)) {
    // A file system keeps some of what it is given.
    const size = formatQuantity(Math.ceil((1.1 * (sizeBytes + lacking)) / GI) * GI);
    const message = `Raise spec.storage.size to ${size}: the import of "${database}" needs free room for one and a half times its source.`;
    return { progress: before, problem: { reason: 'ImportTooLarge', message } };
  }
  const copy = {
    id: copyId,
    env: [...look.env, { name: 'COPY', value: 'yes' }],
    copy: { extensions, language: languageOf(wanted, theirs) },
  };
  // In whole megabytes, so that one which has failed is not rewritten at every look.
  return { progress: { ...before, copiedBytes: bytes - (bytes % 2 ** 20) }, task: { ...look, ...copy } };
}

/** The source's, so that text is stored and sorted as it was there, unless the spec chooses another. */
function languageOf({ encoding, locale, localeProvider }: LogicalDatabase, theirs?: Language): Language | undefined {
  if (theirs && !locale && (localeProvider ?? theirs.provider) === theirs.provider)
    return { ...theirs, encoding: encoding ?? theirs.encoding };
  if (!locale && !localeProvider) return undefined;
  const own = encoding ?? 'UTF8';
  const plain = own === 'UTF8' ? 'C.UTF-8' : 'C';
  if (localeProvider === 'icu')
    return { encoding: own, provider: 'icu', collate: plain, ctype: plain, locale: locale ?? 'und' };
  return { encoding: own, provider: 'libc', collate: locale ?? plain, ctype: locale ?? plain };
}
