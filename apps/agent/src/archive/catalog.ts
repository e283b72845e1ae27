/** The backups of one lineage, from `pgbackrest info`. */
import { hash } from 'node:crypto';
import { Path } from '@howdah/agent-protocol';
import * as z from 'zod';
import { AgentError } from '../failure.ts';
import { readIfThere } from '../files.ts';
import { versionOf } from '../programs.ts';
import { MOVED_FROM } from '../upgrade/folders.ts';
import { PgBackRestError } from './errors.ts';
import type { PgBackRest } from './pgbackrest.ts';
import { positionOf } from './timelines.ts';

export interface Backup {
  id: string;
  /** The id of the full backup that it rests on. */
  full: string;
  type: 'full' | 'diff' | 'incr';
  /** The id of its `Cluster`. */
  cluster: number;
  /** Both in Unix seconds. pgBackRest cuts off the fraction, so the data is consistent by `ended + 1`. */
  began: number;
  ended: number;
  firstWal: string;
  lastWal: string;
  /** The position in the log from which it is consistent. */
  end: number;
  /** It copied a page with a wrong checksum. */
  damaged: boolean;
  databaseBytes: number;
  storedBytes: number;
  /** The UID of its Backup. */
  madeFor?: string;
  /** Absent if no drill was asked for, and otherwise `asked` until one is known to have `passed`. */
  drill?: string;
  fromReplica?: boolean;
}

/** An entry in the stanza's history, with WAL of its own. Each change of the major version adds one, also a change back. */
export interface Cluster {
  id: number;
  version: number;
  walFolder: string;
  /** Rounded, as a number is. */
  systemId: number;
}

/** As it is read, it stands for the newest cluster. */
export interface Catalog extends Cluster {
  /** Both are oldest first. */
  clusters: Cluster[];
  backups: Backup[];
}

/** The code of a repository that could not be read. `info` exits with 0 all the same. */
const UNREADABLE = 99;

const Stanza = z.object({
  status: z.object({
    lock: z.object({ backup: z.object({ size: z.int(), 'size-cplt': z.int() }).partial() }).optional(),
  }),
  repo: z.array(z.object({ status: z.object({ code: z.int(), message: z.string() }) })),
  db: z.array(z.object({ id: z.int(), version: z.coerce.number(), 'system-id': z.number() })),
  backup: z.array(
    z.object({
      label: z.string(),
      type: z.enum(['full', 'diff', 'incr']),
      database: z.object({ id: z.int() }),
      timestamp: z.object({ start: z.int(), stop: z.int() }),
      archive: z.object({ start: z.string(), stop: z.string() }),
      lsn: z.object({ stop: z.string() }),
      info: z.object({ size: z.int(), repository: z.object({ delta: z.int() }) }),
      error: z.boolean().optional(),
      'error-list': z.array(z.string()).optional(),
      annotation: z.record(z.string(), z.string()).optional(),
    }),
  ),
});

export async function info(archive: PgBackRest, ...flags: string[]): Promise<z.infer<typeof Stanza>> {
  // It can quote what a wrong key has made of a file, and does not escape the control characters in that.
  const text = (await archive.ask(['info', '--output=json', ...flags])).replaceAll(/\p{Cc}/gu, ' ');
  const [stanza] = z.tuple([Stanza]).parse(JSON.parse(text));
  const unreadable = stanza.repo.find(({ status }) => status.code === UNREADABLE);
  if (!unreadable) return stanza;
  const error = new PgBackRestError(unreadable.status.message);
  const hasWrongKey = isEncrypted(archive) && PgBackRestError.is(error, 'CryptoError', 'FormatError');
  throw hasWrongKey ? new AgentError('Error', 'its encryption key is not this one') : error;
}

function isEncrypted({ access }: PgBackRest): boolean {
  return 'repo1-cipher-pass' in access.options;
}

/** By archive. */
const lastRead = new Map<string, { digest: string; catalog: Catalog }>();

/** Undefined if the lineage has no stanza yet. `info` takes several requests, so it runs only after a change. */
export async function readCatalog(archive: PgBackRest): Promise<Catalog | undefined> {
  const stored = await archive.read(`backup/${archive.lineage}/backup.info`, 'raw');
  if (stored === undefined) return undefined;
  if (stored.startsWith('Salted__') && !isEncrypted(archive))
    throw new AgentError('Error', 'it is encrypted, and no key was given');
  const digest = hash('sha256', JSON.stringify([archive.env, stored]));
  const last = lastRead.get(archive.access.id);
  const catalog = last?.digest === digest ? last.catalog : catalogOf(await info(archive), archive.lineage);
  lastRead.set(archive.access.id, { digest, catalog });
  return catalog;
}

function catalogOf({ db, backup }: z.infer<typeof Stanza>, lineage: string): Catalog {
  const clusters = db
    .toSorted((a, b) => a.id - b.id)
    .map(({ id, version, 'system-id': systemId }) => ({
      id,
      version,
      systemId,
      walFolder: `archive/${lineage}/${version}-${id}`,
    }));
  const newest = clusters.at(-1);
  if (!newest) throw new AgentError('Pending', 'its stanza is being made');
  const backups = backup.map(({ label, type, database, timestamp, archive, lsn, info, error, annotation }): Backup => ({
    id: label,
    full: label.replace(/_.*/, ''),
    type,
    cluster: database.id,
    began: timestamp.start,
    ended: timestamp.stop,
    firstWal: archive.start,
    lastWal: archive.stop,
    end: positionOf(lsn.stop),
    damaged: error ?? false,
    databaseBytes: info.size,
    storedBytes: info.repository.delta,
    madeFor: annotation?.['howdah-backup'],
    drill: annotation?.['howdah-drill'],
    fromReplica: annotation?.['howdah-source'] === 'replica',
  }));
  return { ...newest, clusters, backups: backups.sort((a, b) => (a.id < b.id ? -1 : 1)) };
}

/** The same catalog, standing for each of its clusters in turn. Newest first. */
export function eachCluster(catalog: Catalog): Catalog[] {
  return catalog.clusters.map((cluster) => ({ ...catalog, ...cluster })).reverse();
}

export function backupsOf({ backups, id }: Catalog): Backup[] {
  return backups.filter(({ cluster }) => cluster === id);
}

/** The catalog, if the stanza takes the WAL of this instance's data. A new or an upgraded lineage's does not yet. */
export async function currentCatalog(archive: PgBackRest): Promise<Catalog | undefined> {
  const catalog = await readCatalog(archive);
  if (!catalog || catalog.version < (await versionOf(Path.data))) return undefined;
  // Other data of a lower version is from before the upgrade, and must not pass for the newest.
  return catalog.version === Number(await readIfThere(`${Path.data}/${MOVED_FROM}`)) ? undefined : catalog;
}

const making = new Map<string, Promise<unknown>>();

/** On the primary. The archiver and the watcher both get here, and go one after the other. */
export function ensureStanza(archive: PgBackRest): Promise<void> {
  const made = (making.get(archive.access.id) ?? Promise.resolve()).then(async () => {
    if (await currentCatalog(archive)) return;
    await archive.run(['--io-timeout=10', (await readCatalog(archive)) ? 'stanza-upgrade' : 'stanza-create']);
  });
  making.set(
    archive.access.id,
    made.catch(() => undefined),
  );
  return made;
}
