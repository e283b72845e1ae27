/**
 * On the primary: sends each finished WAL file to the second archive, whether or not the first has taken it. PostgreSQL
 * keeps no file for this one, so it can be down for any time. `updateIndex` then fills the gap from the first.
 */
import { readdir } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { Path } from '@howdah/agent-protocol';
import { currentCatalog, ensureStanza } from '../archive/catalog.ts';
import { PgBackRestError } from '../archive/errors.ts';
import { PgBackRest, secondArchiveId } from '../archive/pgbackrest.ts';
import { StoredWal } from '../archive/stored-wal.ts';
import { segmentOf } from '../archive/timelines.ts';
import { exists } from '../files.ts';
import { isOfEarlierTimeline } from './archive-command.ts';
import { ArchiveReporter } from './archive-reporter.ts';
import { isReserved } from './reserved.ts';
import { isReplica, WAL } from './self.ts';
import { sendWal } from './send-wal.ts';
import type { Destination } from './watch-archive.ts';
import { nextTick } from '../tick.ts';

const FINISHED = /^([0-9A-F]{24}|[0-9A-F]{8}\.history)\.(ready|done)$/;

export class SecondArchive implements Destination {
  readonly reporter = new ArchiveReporter(Path.secondArchiveStatus);
  readonly idFor = secondArchiveId;
  /** Those of the files in `pg_wal` that the archive with this id has. */
  #sent = { id: '', names: new Set<string>() };

  isAbsent(): boolean {
    return secondArchiveId() === undefined;
  }

  async lacks(upTo: number): Promise<boolean> {
    return (await this.#unsent()).some((name) => segmentOf(name) <= upTo);
  }

  async keepSending(): Promise<never> {
    for (;;) {
      const id = secondArchiveId();
      await nextTick(id ? 1000 : 5000);
      if (!id || (await isReplica()) || !(await exists(`${Path.data}/postmaster.pid`))) continue;
      try {
        await this.send(id);
        this.reporter.pushed(id);
      } catch (error) {
        this.reporter.pushed(id, error);
        await setTimeout(4000);
      }
    }
  }

  async send(id: string): Promise<void> {
    if (id !== this.#sent.id) this.#sent = { id, names: new Set() };
    const names = await this.#unsent();
    if (names.length === 0) return;
    const archive = PgBackRest.open({ archiveId: id });
    const catalog = await currentCatalog(archive);
    if (!catalog) return ensureStanza(archive);

    const wal = new StoredWal(archive, catalog);
    for (const name of names) {
      try {
        if (!(await isReserved(name)) && !(await wal.has(name))) await sendWal(archive, name);
      } catch (error) {
        if (!PgBackRestError.is(error, 'ArchiveDuplicateError') || !(await isOfEarlierTimeline(name))) throw error;
      }
      this.#sent.names.add(name);
    }
  }

  async #unsent(): Promise<string[]> {
    const finished = new Set(
      (await readdir(`${WAL}/archive_status`)).flatMap((status) => FINISHED.exec(status)?.[1] ?? []),
    );
    if (this.#sent.id !== secondArchiveId()) return [...finished].sort();
    this.#sent.names = this.#sent.names.intersection(finished);
    return [...finished.difference(this.#sent.names)].sort();
  }
}
