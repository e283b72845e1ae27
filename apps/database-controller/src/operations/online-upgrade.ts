/**
 * An upgrade by logical replication, once it has been checked. The instances' agents do the work, as `model/upgrade.ts`
 * asks of them. This says when they may begin and when they may move. Each pass moves it on by at most one phase.
 */
import type { UpgradeReport } from '@howdah/agent-protocol';
import { Annotation } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import { namesOf } from '../model/names.ts';
import type { Note } from '../model/note.ts';
import type { Plan } from '../model/task.ts';
import { newVersionIn, upgradeSpec, type OnlineUpgrade, type Upgrade } from '../model/upgrade.ts';
import { isInWindow } from '../model/window.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import { planBackup } from './upgrade-backup.ts';

export type Seen = Pick<Snapshot, 'database' | 'images' | 'disks' | 'now' | 'cluster' | 'agents' | 'configMaps'>;

export interface UpgradePlan extends Plan {
  progress?: Upgrade;
  remark?: string;
  /** The move is the operation, or could begin now. */
  wantsMove?: boolean;
  recheckMs?: number;
}

const REVERSIBLE_MINUTES = 60;
/** Each may have paused the writes. */
const MOST_ATTEMPTS = 5;
const LOOK_EVERY_MS = 2000;

const upgrading = (message: string): Pick<UpgradePlan, 'awaited' | 'recheckMs'> => ({
  awaited: { reason: 'Upgrading', message: message.replace(/\.?$/, '.') },
  recheckMs: LOOK_EVERY_MS,
});

/** Before the move. `unsettled` is what keeps the instances from all being as they should. */
export function planMoveForward(
  seen: Seen,
  upgrade: OnlineUpgrade,
  unsettled: Note | undefined,
  succeeded: (task: string) => boolean,
): UpgradePlan {
  const { database, cluster, now } = seen;
  const { to, phase, online } = upgrade;
  if (phase === 'Preparing') {
    const isPrepared =
      !unsettled && cluster.instances.length > 0 && cluster.instances.every(({ pod }) => newVersionIn(pod) === to);
    if (isPrepared)
      return {
        progress: { ...upgrade, phase: 'Copying' },
        ...upgrading(`Version ${to} is built beside the one that serves`),
      };
    return {
      progress: upgrade,
      ...upgrading(`Its instances restart one at a time, to get the programs of version ${to}`),
    };
  }

  const { report, failure } = reportsOf(seen);
  const why = failure ?? whyNeverMoved(upgrade, report);
  if (why) return { progress: { ...upgrade, online: { ...online, failure: why.slice(0, 800) } }, ...upgrading(why) };

  const isReady = report?.state === 'Ready';
  const isDue = isReady && (!database.spec.maintenanceWindow || isInWindow(database, now));
  const { backup, allowsMove, ...work } = planBackup(database, upgrade, { report, isDue, unsettled, succeeded });
  const progress: OnlineUpgrade = { ...upgrade, phase: isReady ? 'Waiting' : 'Copying', online: { ...online, backup } };
  const plan = { ...work, progress };
  if (!isReady) return { ...plan, ...upgrading(`Version ${to} is built beside the one that serves${doing(report)}`) };
  if (!isDue) return { ...plan, remark: `Version ${to} is kept current, and takes over in the maintenance window.` };
  if (!allowsMove)
    return {
      ...plan,
      ...upgrading(
        `Waiting until the archive has a backup of version ${to}. If that lasts, the primary's log says why`,
      ),
      recheckMs: 500,
    };
  return askToMove(seen, progress, to, unsettled);
}

/** From the first move on, and until one of the versions is given up. */
export function planMoveBack(seen: Seen, upgrade: OnlineUpgrade, unsettled: Note | undefined): UpgradePlan {
  const { database, cluster, now } = seen;
  const { metadata, spec, status } = database;
  const { from, to, phase, online, moveTime = '' } = upgrade;
  if (phase === 'Moving')
    return { progress: upgrade, wantsMove: true, ...upgrading('Its writes are moving to the other version') };
  if (phase === 'Moved') {
    // An instance that has yet to take up the data needs both versions for that.
    const isWhole = cluster.instances.length === spec.replicas && cluster.instances.every(({ healthy }) => healthy);
    const next = status?.version === to ? { ...upgrade, phase: 'Reversible' as const } : undefined;
    return {
      progress: isWhole && cluster.primary ? next : upgrade,
      ...upgrading(`Waiting until every instance has version ${status?.version ?? to}`),
    };
  }

  const { report, failure } = reportsOf(seen);
  const finishing = (message?: string): UpgradePlan => ({
    progress: { from, to, moveTime, phase: 'Finishing', message },
    ...upgrading(`Removing version ${from}`),
  });
  if (failure) return finishing(`Version ${from} can no longer be kept current: ${failure}.`);
  if (spec.version !== from) {
    const until = Date.parse(moveTime) + 60_000 * (spec.upgrade?.reversibleMinutes ?? REVERSIBLE_MINUTES);
    if (now >= until || (spec.version ?? to) > to) return finishing();
    const remark = `Until ${timestamp(until)}, setting spec.version back to ${from} loses no write.`;
    return { progress: { ...upgrade, online: { image: online.image } }, remark };
  }

  const retry = metadata.annotations?.[Annotation.reconcileRequestedAt]?.slice(0, 253);
  const progress = { ...upgrade, online: retry === online.retry ? online : { image: online.image, retry } };
  const why = whyNeverMoved(progress, report);
  if (why) {
    const cure = `It keeps version ${to}. Fix that and set the annotation ${Annotation.reconcileRequestedAt}, or set spec.version to ${to}.`;
    return {
      progress,
      problem: { reason: 'UpgradeFailed', message: `Going back to version ${from} failed: ${why}. ${cure}` },
    };
  }
  if (report?.state !== 'Ready') return { progress, ...upgrading(`It goes back to version ${from}${doing(report)}`) };
  return askToMove(seen, progress, from, unsettled);
}

function askToMove(
  { database, configMaps }: Seen,
  upgrade: OnlineUpgrade,
  version: number,
  unsettled: Note | undefined,
): UpgradePlan {
  if (unsettled) return { progress: upgrade, awaited: unsettled, recheckMs: LOOK_EVERY_MS };
  const { type, task } = database.status?.operation ?? {};
  const move = configMaps.get(`${namesOf(database).scope}-config`)?.metadata.resourceVersion;
  const hasTurn = type === 'Upgrade' && !task && move !== undefined;
  return {
    progress: hasTurn ? { ...upgrade, phase: 'Moving', online: { ...upgrade.online, move } } : upgrade,
    wantsMove: true,
    ...upgrading(`Its writes are about to move to version ${version}, once no other operation runs`),
    recheckMs: 500,
  };
}

/** The primary's report, and the failure of any instance. Only those that answer the present request count. */
function reportsOf({ database, cluster, agents }: Seen): { report?: UpgradeReport; failure?: string } {
  const id = upgradeSpec(database, cluster.instances)?.id;
  const reports = [...agents].flatMap(([name, { upgrade }]) =>
    upgrade && upgrade.id === id ? { name, ...upgrade } : [],
  );
  const failed = reports.find(({ state }) => state === 'Failed');
  const where = failed?.name === cluster.leader ? '' : `on "${failed?.name ?? ''}", `;
  return {
    report: reports.find(({ name }) => name === cluster.primary?.name),
    failure: failed && `${where}${failed.message?.replace(/\.$/, '') ?? 'its agent gave up'}`,
  };
}

function whyNeverMoved(
  { online: { attempts = 0 } }: OnlineUpgrade,
  report: UpgradeReport | undefined,
): string | undefined {
  const last = report?.setback ? `. The last time, ${report.setback}` : '';
  return attempts >= MOST_ATTEMPTS ? `the move was tried ${attempts} times${last}` : undefined;
}

function doing(report: UpgradeReport | undefined): string {
  return `${report?.message ? `: ${report.message}` : ''}${report?.setback ? `. The last move did not happen, because ${report.setback}` : ''}`;
}
