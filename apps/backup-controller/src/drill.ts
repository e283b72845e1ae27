/** `verify`: restoring a complete run into scratch space. It only reads the archive, so it waits for no operation. */
import { JOBS, Path, type ResultOf } from '@howdah/agent-protocol';
import { agentPod, archiveWithId, componentLabels, Database, inherit, type Backup } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import { finding, type Finding } from '@howdah/conditions';
import { statusOf, withLabels, type Context, type StatusView } from '@howdah/controller';
import { endSidecars, observeJob, startJob } from '@howdah/jobs';
import { Job, Pod, type Manifest } from '@howdah/kube';
import { childName, digest } from '@howdah/naming';
import { amountIn } from '@howdah/postgres/setting-values';
import { labelOf, lacksRoom, podsFor, readEnding, type Failure } from './job-state.ts';

export const DrillPods = withLabels(Pod, componentLabels('drill'));

/** Reports `Verified`, and leaves no Job or volume behind once there is a result. */
export async function followDrill(backup: Backup, ctx: Context<Backup>): Promise<void> {
  const { metadata, spec, status } = backup;
  if (!spec.verify || !status?.backupId) return;
  const name = childName(metadata.name, `drill-${digest(metadata.uid, 4)}`);

  let { verification } = status;
  if (!verification) {
    const step = await advance(backup, name, ctx);
    if ('type' in step) {
      ctx.status.report(step);
      return;
    }
    verification = { ...step, completionTime: timestamp(ctx.now()) };
    ctx.status.set({ verification });
    ctx.status.report(verdict(status.backupId, verification));
    await ctx.status.save();
    const { reason, message } = verdict(status.backupId, verification);
    await ctx.event(reason, message, verification.failure ? 'Warning' : 'Normal');
  }
  ctx.status.report(verdict(status.backupId, verification));
  await ctx.prune(Job, name);
}

function verdict(
  backupId: string,
  { failure, restoreSeconds }: { failure?: Failure; restoreSeconds?: number },
): Finding {
  return failure
    ? finding('Verified', false, failure.reason, `Backup ${backupId} failed its drill. ${failure.message}`)
    : finding(
        'Verified',
        true,
        'Verified',
        `Backup ${backupId} was restored in ${restoreSeconds ?? 0} s, and is sound.`,
      );
}

async function advance(
  backup: Backup,
  name: string,
  ctx: Context<Backup>,
): Promise<Finding | ResultOf<'verify-backup'> | { failure: Failure }> {
  const seen = await observeJob(ctx, {
    name,
    pods: DrillPods,
    labels: labelOf(backup),
    result: JOBS['verify-backup'].result,
  });
  const hasEnded = seen.state === 'succeeded' || seen.state === 'failed';
  if (hasEnded && !seen.job?.metadata.deletionTimestamp) return readEnding(name, seen);

  await endSidecars(ctx, seen);
  if (lacksRoom(backup, seen) && !backup.status?.requestsNothing) {
    ctx.status.set({ requestsNothing: true });
    await ctx.prune(Job, name);
  }
  const { hasStarted, pending = '' } = seen.state === 'running' ? seen : {};
  // A pod that has started has all that it needs, even if its Database goes.
  if (!hasStarted) {
    const database = await ctx.live.get(statusOf(Database), backup.spec.databaseRef.name);
    const manifest = drillJob(backup, name, database);
    if (!manifest && !hasArchiveOf(backup, database))
      return { failure: { reason: 'ArchiveGone', message: 'Its Database no longer has that archive.' } };
    if (manifest && seen.state === 'absent') await startJob(ctx, manifest);
  }
  const message = `Waiting for Job "${name}" to restore and check it. ${pending}`.trim();
  return { type: 'Verified', status: 'Unknown', reason: 'Verifying', message };
}

/** A drill removes each WAL file that it has replayed, unless a prepared transaction may have to be read back from it. */
function keptWal(database: StatusView<Database> | undefined): number {
  const { max_prepared_transactions: prepared, max_wal_size: size = '1GB' } = {
    ...database?.status?.tuning,
    ...database?.status?.parameters,
    ...database?.status?.keptParameters,
  };
  return Number(prepared) > 0 ? 2 * (amountIn('MB', size) ?? 0) * 2 ** 20 : 0;
}

function hasArchiveOf({ status }: Backup, database: StatusView<Database> | undefined): boolean {
  return archiveWithId(database?.status, status?.archive?.id) !== undefined && !database?.metadata.deletionTimestamp;
}

export function drillJob(
  backup: Backup,
  name: string,
  database: StatusView<Database> | undefined,
): Manifest<Job> | undefined {
  const { spec, status } = backup;
  const archive = archiveWithId(database?.status, status?.archive?.id);
  const { agent, pods = {}, earlierImages } = database?.status ?? {};
  const image = earlierImages?.[String(status?.version)] ?? database?.status?.image;
  if (!status || !archive || !image || !agent || !hasArchiveOf(backup, database)) return undefined;

  const { sql, database: logical = 'app', storage: { size, storageClassName } = {} } = spec.verify ?? {};
  const storage = size ?? `${Math.ceil((1.5 * (status.databaseBytes ?? 0) + keptWal(database)) / 2 ** 30 + 1)}Gi`;
  const claim = { accessModes: ['ReadWriteOnce'], storageClassName, resources: { requests: { storage } } };
  const labels = { ...componentLabels('drill'), ...labelOf(backup) };
  const { lineage = '', backupId = '' } = status;
  const request = { archiveId: archive.id, lineage, backupId, check: sql ? { database: logical, sql } : undefined };
  const volume = { name: 'work', ephemeral: { volumeClaimTemplate: { spec: claim } }, mountPath: Path.volume };
  return {
    metadata: { name, ...inherit(pods, { labels }) },
    spec: {
      activeDeadlineSeconds: status.activeDeadlineSeconds,
      backoffLimit: 0,
      // A pod that is drained away has shown nothing about the backup.
      podFailurePolicy: {
        rules: [{ action: 'Ignore', onPodConditions: [{ type: 'DisruptionTarget', status: 'True' }] }],
      },
      template: agentPod(
        podsFor(backup, pods),
        { command: 'verify-backup', request },
        { labels, image, agent, tlsSecretName: archive.secretName, archive, volumes: [volume] },
      ),
    },
  };
}
