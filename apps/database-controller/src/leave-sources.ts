/** A Database that is deleted drops the slots of its imports first. Each would keep its source's WAL for ever. */
import { Port } from '@howdah/agent-protocol';
import { Label, pairIn, type Database } from '@howdah/api';
import { waiting, type Context, type Outcome } from '@howdah/controller';
import { Secret, type Pod } from '@howdah/kube';
import type { DataPlane } from './data-plane.ts';
import { tellOfSlot } from './postgres/leave-source.ts';
import { slotOf } from './model/following.ts';
import { hostOf, namesOf, secretName } from './model/names.ts';

const PATIENCE_MS = 60_000;

/** Resolves to an outcome while it is worth trying again. */
export async function leaveSources(
  database: Database,
  pods: Pod[],
  ctx: Context<Database>,
  plane: DataPlane,
): Promise<Outcome | undefined> {
  const { metadata, status: { following = [], lineage = '', version = 0 } = {} } = database;
  const host = pods.find((pod) => pod.metadata.labels?.[Label.role] === 'primary')?.status?.podIP;
  const tls = pairIn(await ctx.live.child(Secret, secretName(database, 'admin')));
  const givesUp = pods.length === 0 || !tls || ctx.now() - Date.parse(metadata.deletionTimestamp ?? '') > PATIENCE_MS;

  async function whyNotLeft(follower: (typeof following)[number]): Promise<string | undefined> {
    if (!host || !tls) return 'the Database has no primary';
    const serverName = hostOf(database, namesOf(database).rw);
    await using server = await plane.connect({
      host,
      port: Port.postgres,
      serverName,
      version,
      tls,
      signal: ctx.signal,
    });
    return await server.leaveSource(follower);
  }

  for (const follower of following.filter(({ database, slot }) => slot === slotOf(lineage, database))) {
    const why = await whyNotLeft(follower).catch(() => 'its primary does not answer');
    if (why === undefined) continue;
    if (!givesUp)
      return waiting('LeavingSource', `Waiting to drop the slot on the source of "${follower.database}": ${why}`, 2000);
    await tellOfSlot(follower, why, ctx);
  }
  return undefined;
}
