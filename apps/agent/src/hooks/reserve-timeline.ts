/**
 * Patroni runs this before each promotion: it records the new timeline's number, and sees that it is a new one.
 *
 * PostgreSQL takes the number after the last that it has a history file for. A replica that has missed a promotion would
 * use one twice, which stops archiving and misleads every restore. A promotion never waits long for the API server.
 */
import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, writeFile } from 'node:fs/promises';
import { File, Path } from '@howdah/agent-protocol';
import { currentCatalog } from '../archive/catalog.ts';
import { PgBackRest } from '../archive/pgbackrest.ts';
import { StoredWal } from '../archive/stored-wal.ts';
import { historyName, RESERVED, timelineOf } from '../archive/timelines.ts';
import { failureOf } from '../failure.ts';
import { replaceFile } from '../files.ts';
import { PROMOTIONS, self, WAL } from '../instance/self.ts';
import { readSpec } from '../instance/spec.ts';
import { asAnnotations, asText, NEVER, promotionsIn, RECORD } from '../instance/timeline-record.ts';
import { getMetadata, patchMetadata, type Metadata } from '../kubernetes.ts';
import { log } from '../log.ts';
import { readMark } from '../rewind/folders.ts';

export async function reserveTimeline(): Promise<void> {
  const began = promotionsIn(await ask(RECORD));
  const recorded = Object.keys(began).map(Number);
  const own = Math.max(1, ...(await readdir(WAL)).filter((name) => name.endsWith('.history')).map(timelineOf));
  const known = Math.max(own, ...(recorded.length > 0 ? recorded : await archivedTimelines().catch(() => [])));
  // A standby's source may come back, and go on counting from where it was.
  const last = known + ((readSpec()?.standby?.phase ?? 'Checking') !== 'Checking' ? randomInt(16, 64) : 0);
  for (let used = own + 1; used <= last; used++) await writeFile(`${WAL}/${historyName(used)}`, RESERVED);

  const rewound = await readMark();
  const promotions = { ...began, ...(rewound && { [rewound.timeline]: NEVER }), [last + 1]: Date.now() / 1000 };
  await Promise.all([
    ask(RECORD, asAnnotations(promotions)),
    // That record goes with the Database. Whoever adopts its volumes learns from this which has the newest data.
    ask(`persistentvolumeclaims/data-${self.name}`, { 'howdah.dev/led-timeline': `${self.version}/${last + 1}` }),
    // The volume may be full.
    replaceFile(PROMOTIONS, asText(promotions)).catch(() => undefined),
  ]);
}

async function ask(path: string, annotations?: Record<string, string>): Promise<Metadata | undefined> {
  for (let tries = 0; tries < 3; tries++) {
    try {
      return await (annotations ? patchMetadata(path, { annotations }, 1000) : getMetadata(path, 1000));
    } catch (error) {
      log(`Could not reach ${path}: ${failureOf(error).message}`, 'WARNING');
    }
  }
  return undefined;
}

/** For a Database that has no record. Unless it is new, it has adopted its volumes. */
async function archivedTimelines(): Promise<number[]> {
  if (existsSync(`${Path.config}/${File.bootstrap}`)) return [];
  const archive = PgBackRest.open({ patienceS: 2 });
  const catalog = await currentCatalog(archive);
  return catalog ? new StoredWal(archive, catalog).timelineIds() : [];
}
