/** Which instance this is. */
import { existsSync, readFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { InstanceEnvironment, Path } from '@howdah/agent-protocol';
import * as z from 'zod';
import { historyName, Timeline } from '../archive/timelines.ts';
import { exists, readIfThere } from '../files.ts';

const { POD_NAME, POD_IP, POSTGRES_VERSION, HOWDAH_NEW_VERSION } = InstanceEnvironment.parse(process.env);

export const PATRONI_CONFIG = `${Path.config}/patroni.json`;
export const WAL = `${Path.data}/pg_wal`;
/** `reserve-timeline` leaves here when each timeline began, for the archive. */
export const PROMOTIONS = `${Path.volume}/timelines.json`;

/** In a pod that has two versions, the one that serves. `bin/environment` reads it too. */
export const SERVING_VERSION = '/tmp/serving-version';

export const self = {
  name: POD_NAME,
  address: POD_IP,
  get version(): number {
    return HOWDAH_NEW_VERSION && existsSync(SERVING_VERSION)
      ? Number(readFileSync(SERVING_VERSION, 'utf8'))
      : POSTGRES_VERSION;
  },
  /** The one that the pod has too, during an upgrade by logical replication. */
  get otherVersion(): number | undefined {
    return this.version === HOWDAH_NEW_VERSION ? POSTGRES_VERSION : HOWDAH_NEW_VERSION;
  },
  /** What the names of Patroni's ConfigMaps begin with. */
  scope: z.object({ scope: z.string() }).parse(JSON.parse(readFileSync(PATRONI_CONFIG, 'utf8'))).scope,
};

export function isReplica(): Promise<boolean> {
  return exists(`${Path.data}/standby.signal`);
}

/** Those that PostgreSQL has yet to archive, oldest first. */
export async function readySegments(): Promise<string[]> {
  const statuses = await readdir(`${WAL}/archive_status`);
  return statuses.flatMap((status) => /^(\w{24})\.ready$/.exec(status)?.[1] ?? []).sort();
}

export async function localTimeline(id: number): Promise<Timeline> {
  return new Timeline(id, await readIfThere(`${WAL}/${historyName(id)}`));
}

/** Patroni's lock on the primary. */
export const LEADER_LOCK = `configmaps/${self.scope}-leader`;
