/**
 * Sends the WAL of the primary's subscriber to the upgrade's stanza, once the controller wants that backed up. The server
 * has no archive_command, which a move would have to wait for. What is left at the move, it sends as the primary.
 */
import { randomUUID } from 'node:crypto';
import { readdir, rename, writeFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { readCatalog } from '../archive/catalog.ts';
import { PgBackRest } from '../archive/pgbackrest.ts';
import { removeUpgradeStanza, upgradeStanzaOf } from '../archive/upgrade-stanza.ts';
import { failureOf } from '../failure.ts';
import { ifMissing, readIfThere, remove } from '../files.ts';
import { readSpec } from '../instance/spec.ts';
import { log } from '../log.ts';
import { SUBSCRIBER, SUBSCRIBER_FLAGS } from '../upgrade/folders.ts';
import { ownState } from './primary.ts';
import { runsIn } from './servers.ts';

/** Says for which subscriber and archive the stanza was made. No WAL has been left out since. */
const MADE = `${SUBSCRIBER}/howdah.stanza`;
const WAL = `${SUBSCRIBER}/pg_wal`;
const LOOK_EVERY_MS = 10_000;

export class SubscriberWal {
  /** Set while the stanza is ready for a backup. It differs each time that one is made. */
  stanza: string | undefined;
  #nextLook = 0;

  async keepSending(signal: AbortSignal): Promise<never> {
    for (let said = ''; ;) {
      const cause = await this.#send(signal).then(
        () => '',
        (error: unknown) => failureOf(error).message,
      );
      if (cause && cause !== said && !signal.aborted) log(`Cannot archive the new version's WAL: ${cause}`, 'WARNING');
      said = cause;
      await setTimeout(cause ? 5000 : 500, undefined, { signal });
    }
  }

  async #send(signal: AbortSignal): Promise<void> {
    const [state, archiveId] = [await ownState(), readSpec()?.upgrade?.archiveId];
    if (!state || !archiveId) this.stanza = undefined;
    // A deposed primary still has its subscriber for a moment after it starts, and must leave its successor's stanza alone.
    if (!state || state.step === 'Copied' || !(await runsIn(SUBSCRIBER))) return;
    const archive = archiveId === undefined ? undefined : PgBackRest.open({ archiveId, signal });
    await (archive ? this.#ensureStanza(archive, `${state.id} ${archive.access.id} `) : remove(MADE));

    for (const status of ((await readdir(`${WAL}/archive_status`).catch(ifMissing)) ?? []).sort()) {
      if (!status.endsWith('.ready')) continue;
      const name = status.replace('.ready', '');
      if (archive) await upgradeStanzaOf(archive).push(`${WAL}/${name}`, undefined, [`--pg1-path=${SUBSCRIBER}`]);
      await rename(`${WAL}/archive_status/${status}`, `${WAL}/archive_status/${name}.done`);
    }
  }

  async #isGone(archive: PgBackRest): Promise<boolean> {
    if (performance.now() < this.#nextLook) return false;
    this.#nextLook = performance.now() + LOOK_EVERY_MS;
    return (await readCatalog(upgradeStanzaOf(archive))) === undefined;
  }

  async #ensureStanza(archive: PgBackRest, purpose: string): Promise<void> {
    let made = await readIfThere(MADE);
    if (!made?.startsWith(purpose) || (await this.#isGone(archive))) {
      await remove(MADE);
      this.stanza = undefined;
      await removeUpgradeStanza(archive);
      await upgradeStanzaOf(archive).run(['--io-timeout=10', ...SUBSCRIBER_FLAGS, 'stanza-create']);
      await writeFile(MADE, (made = purpose + randomUUID()), { flush: true });
    }
    this.stanza = made.slice(purpose.length);
  }
}
