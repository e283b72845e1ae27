/**
 * A stanza takes one major version at a time. So the backup that an upgrade's new version gets before the move is in a
 * second one, with the WAL up to the move. The WAL after that is in the lineage's own.
 */
import { backupsOf, readCatalog, type Backup, type Catalog } from './catalog.ts';
import type { PgBackRest } from './pgbackrest.ts';

const SUFFIX = '-upgrade';

export function isLineage(stanza: string): boolean {
  return !stanza.endsWith(SUFFIX);
}

export function upgradeStanzaOf(archive: PgBackRest): PgBackRest {
  return archive.withStanza(archive.lineage + SUFFIX);
}

/** Its backups. With a catalog, only if they are of the same data as that. Damage to it stands in the way of nothing else. */
export async function upgradeBackups(archive: PgBackRest, of?: Catalog): Promise<Backup[]> {
  const catalog = await readCatalog(upgradeStanzaOf(archive)).catch(() => undefined);
  return catalog && catalog.systemId === (of ?? catalog).systemId ? backupsOf(catalog) : [];
}

export async function removeUpgradeStanza(archive: PgBackRest): Promise<void> {
  const { lineage } = upgradeStanzaOf(archive);
  // The backups go first, so that none is ever there without its WAL.
  for (const folder of ['backup', 'archive'])
    if ((await archive.list(folder)).includes(lineage))
      await archive.run(['repo-rm', '--recurse', `${folder}/${lineage}`]);
}
