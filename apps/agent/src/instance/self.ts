/** Which instance this is. */
import { readFileSync } from 'node:fs';
import { InstanceEnvironment, Path } from '@howdah/agent-protocol';
import * as z from 'zod';
import { historyName, Timeline } from '../archive/timelines.ts';
import { exists, readIfThere } from '../files.ts';

const { POD_NAME, POD_IP, POSTGRES_VERSION } = InstanceEnvironment.parse(process.env);

export const PATRONI_CONFIG = `${Path.config}/patroni.json`;
export const WAL = `${Path.data}/pg_wal`;
/** `reserve-timeline` leaves here when each timeline began, for the archive. */
export const PROMOTIONS = `${Path.volume}/timelines.json`;

export const self = {
  name: POD_NAME,
  address: POD_IP,
  version: POSTGRES_VERSION,
  /** What the names of Patroni's ConfigMaps begin with. */
  scope: z.object({ scope: z.string() }).parse(JSON.parse(readFileSync(PATRONI_CONFIG, 'utf8'))).scope,
};

export function isReplica(): Promise<boolean> {
  return exists(`${Path.data}/standby.signal`);
}

export async function localTimeline(id: number): Promise<Timeline> {
  return new Timeline(id, await readIfThere(`${WAL}/${historyName(id)}`));
}
