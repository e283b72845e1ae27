/** Which instance leads or, once all have stopped, has the newest data. Patroni's ConfigMaps say, and status remembers. */
import type { Database } from '@howdah/api';
import type { Context } from '@howdah/controller';
import { ConfigMap } from '@howdah/kube';
import * as z from 'zod';
import { namesOf } from '../model/names.ts';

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
  ctx: Pick<Context<Database>, 'live'>,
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
