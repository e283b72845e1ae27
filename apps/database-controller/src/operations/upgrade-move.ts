/**
 * Finds out what has come of a move. It happens, if at all, by the one write to Patroni's ConfigMap that finds the
 * resourceVersion in status. So once that ConfigMap has another, it says for good which version serves.
 */
import { MoveNote } from '@howdah/agent-protocol';
import type { Database } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import type { Context } from '@howdah/controller';
import { ConfigMap } from '@howdah/kube';
import { namesOf } from '../model/names.ts';
import { isReversible, onlineUpgradeOf } from '../model/upgrade.ts';
import type { Pass } from '../status/pass.ts';

/** Resolves to whether it has recorded the end of one. A move that is no longer wanted is ruled out first. */
export async function followMove(
  database: Database,
  ctx: Pick<Context<Database>, 'child'>,
  pass: Pass,
): Promise<boolean> {
  const { metadata, spec, status = {} } = database;
  const upgrade = onlineUpgradeOf(database);
  if (upgrade?.phase !== 'Moving') return false;
  const { from, to, online } = upgrade;
  const { kube } = pass;
  const goesBack = isReversible(database);
  const version = goesBack ? from : to;
  const { type, expiresAt = '' } = status.operation ?? {};
  const isWanted =
    spec.version === version &&
    !spec.paused &&
    !metadata.deletionTimestamp &&
    type === 'Upgrade' &&
    kube.now() < Date.parse(expiresAt);

  const name = `${namesOf(database).scope}-config`;
  if (isWanted && ctx.child(ConfigMap, name)?.metadata.resourceVersion === online.move) return false;
  const record = await kube.live.child(ConfigMap, name);
  if (record && record.metadata.resourceVersion === online.move) {
    if (isWanted) return false;
    await kube.patch(ConfigMap, record, { metadata: { annotations: { [MoveNote.ended]: online.move } } });
  }

  if (record?.metadata.annotations?.[MoveNote.version] !== String(version)) {
    const attempts = (online.attempts ?? 0) + 1;
    const phase = goesBack ? 'Reversible' : 'Copying';
    await pass.record({
      upgrade: { ...upgrade, phase, online: { ...online, move: undefined, attempts } },
      operation: undefined,
    });
    return true;
  }
  const { [version]: earlier, ...others } = status.earlierImages ?? {};
  const image = goesBack ? earlier : online.image;
  await pass.record({
    version,
    image,
    pinnedImage: image,
    // The backups of the version that is left are drilled with its image.
    earlierImages: { ...others, [goesBack ? to : from]: status.image ?? '' },
    upgrade: { ...upgrade, phase: 'Moved', online: { image: online.image }, moveTime: timestamp(kube.now()) },
    timeline: undefined,
    operation: undefined,
  });
  return true;
}
