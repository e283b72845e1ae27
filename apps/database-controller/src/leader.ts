/** Which instance leads or, once all have stopped, has the newest data. Patroni's ConfigMaps say, and status remembers. */
import type { Database } from '@howdah/api';
import type { Context } from '@howdah/controller';
import { ConfigMap, PersistentVolumeClaim } from '@howdah/kube';
import { matchesLabels } from '@howdah/naming';
import { z } from 'zod';
import { DATA_VOLUME, namesOf } from './names.ts';

/** How long the last primary has to come back before Patroni considers the others. */
const RESERVATION_S = 600;

/** Each promotion: the timeline that ended, where, why, when, and who took over. */
const History = z.array(z.tuple([z.int()], z.unknown()));

/** The pod that holds the lock. */
export function leaderOf(database: Database, ctx: Context<Database>): string | undefined {
  return ctx.child(ConfigMap, `${namesOf(database).scope}-leader`)?.metadata.annotations?.leader;
}

/** The replicas that Patroni has recorded as synchronous. Absent until a primary has begun to keep that record. */
export function recordedStandbys(sync: ConfigMap | undefined): string[] | undefined {
  const { leader, sync_standby: names = '' } = sync?.metadata.annotations ?? {};
  return leader ? names.split(',').filter(Boolean) : undefined;
}

/** The pod that leads, or last did. A cache that may be behind never overrules status. */
export async function newestLeaderOf(database: Database, ctx: Context<Database>): Promise<string | undefined> {
  const { primary, timeline } = database.status ?? {};
  const config = ctx.child(ConfigMap, `${namesOf(database).scope}-config`);
  const cached = leaderOf(database, ctx) ?? promotedAfter(timeline, config) ?? primary;
  return cached === primary ? primary : (await readLastLeader(database, ctx)).leader;
}

/** Live, and in an order in which whatever one read has missed is in the next. */
export async function readLastLeader(
  database: Database,
  ctx: Context<Database>,
): Promise<{ leader?: string; lock?: ConfigMap }> {
  const { scope } = namesOf(database);
  const lock = await ctx.live.child(ConfigMap, `${scope}-leader`);
  const config = await ctx.live.child(ConfigMap, `${scope}-config`);
  const { status } = await ctx.live.confirm();
  const leader = lock?.metadata.annotations?.leader ?? promotedAfter(status?.timeline, config) ?? status?.primary;
  return { leader, lock };
}

/** The pod that was last promoted, unless that was before the timeline that this controller has seen. */
export function promotedAfter(timeline: number | undefined, config: ConfigMap | undefined): string | undefined {
  try {
    const history = History.parse(JSON.parse(config?.metadata.annotations?.history ?? '[]'));
    const [ended = 0, , , , successor] = history.at(-1) ?? [];
    return ended >= (timeline ?? 0) && typeof successor === 'string' ? successor : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Before stopped instances start, gives the lock to the one with the newest data. Otherwise the quickest would win.
 * If any has led since the lock was read, the write fails.
 */
export async function reserveLock(database: Database, ctx: Context<Database>): Promise<void> {
  const sync = await ctx.live.child(ConfigMap, `${namesOf(database).scope}-sync`);
  const { leader, lock } = await readLastLeader(database, ctx);
  if (!leader || !lock) return;
  const annotations = { leader, ttl: String(RESERVATION_S) };
  if (!matchesLabels(lock.metadata.annotations, annotations))
    await ctx.patch(ConfigMap, lock, { metadata: { annotations } });

  // Retained volumes come with no record of which replicas were synchronous, and Patroni would then trust any.
  if (sync && !sync.metadata.annotations?.leader && ctx.get(PersistentVolumeClaim, `${DATA_VOLUME}-${leader}`))
    await ctx.patch(ConfigMap, sync, { metadata: { annotations: { leader } } });
}
