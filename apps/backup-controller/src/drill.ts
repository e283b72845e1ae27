/** `verify`: restoring a complete run into scratch space. It only reads the archive, so it needs no turn. */
import { archivePod, componentLabels, Database, inherit, jobEnding, Label, whyPending, type Backup } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import { finding, type Finding } from '@howdah/conditions';
import { statusOf, withLabels, type Context, type StatusView } from '@howdah/controller';
import { Job, Pod, type Manifest } from '@howdah/kube';
import { childName, digest } from '@howdah/naming';
import { z } from 'zod';
import { readEnding, type Failure } from './job-state.ts';

export const DrillPods = withLabels(Pod, componentLabels('drill'));

/** The termination message of `verify-backup`. */
const Drilled = z.object({ restoreSeconds: z.number() });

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
): Promise<Finding | z.infer<typeof Drilled> | { failure: Failure }> {
  const job = ctx.child(Job, name) ?? (await ctx.live.child(Job, name));
  if (job && jobEnding(job) && !job.metadata.deletionTimestamp) {
    return readEnding(
      job,
      await ctx.live.list(withLabels(DrillPods, { [Label.backup]: backup.metadata.name })),
      Drilled,
    );
  }

  const pods = ctx.related(DrillPods);
  // A pod that has started has all that it needs, even if its Database goes.
  if (!job || !pods.some(({ status }) => status?.phase !== 'Pending')) {
    const manifest = drillJob(backup, name, await ctx.live.get(statusOf(Database), backup.spec.databaseRef.name));
    if (!manifest) return { failure: { reason: 'ArchiveGone', message: 'Its Database no longer has that archive.' } };
    if (!job) await ctx.apply(Job, manifest, { over: 'absent' });
  }
  const message = `Waiting for Job "${name}" to restore and check it. ${whyPending(pods) ?? ''}`.trim();
  return { type: 'Verified', status: 'Unknown', reason: 'Verifying', message };
}

/** A drill removes each WAL file that it has replayed, unless a prepared transaction may have to be read back from it. */
function keptWal(database: StatusView<Database> | undefined): number {
  const { max_prepared_transactions: prepared, max_wal_size: size = '1GB' } = {
    ...database?.status?.tuning,
    ...database?.status?.parameters,
  };
  const [, amount, unit] = /^\s*([\d.]+)\s*([kMGT]?B)?/.exec(size) ?? [];
  return Number(prepared) > 0 ? 2 * Number(amount) * 1024 ** ['B', 'kB', 'MB', 'GB', 'TB'].indexOf(unit ?? 'MB') : 0;
}

function drillJob(
  { metadata, spec, status }: Backup,
  name: string,
  database: StatusView<Database> | undefined,
): Manifest<Job> | undefined {
  const { archive, image, pods = {} } = database?.status ?? {};
  if (!archive || !image || archive.id !== status?.archive?.id || database?.metadata.deletionTimestamp)
    return undefined;

  const { sql, database: logical = 'app', storage: { size, storageClassName } = {} } = spec.verify ?? {};
  const storage = size ?? `${Math.ceil((1.5 * (status.databaseBytes ?? 0) + keptWal(database)) / 2 ** 30 + 1)}Gi`;
  const claim = { accessModes: ['ReadWriteOnce'], storageClassName, resources: { requests: { storage } } };
  const labels = { ...componentLabels('drill'), [Label.backup]: metadata.name };
  const env = {
    PGBACKREST_STANZA: status.lineage,
    ARCHIVE_ID: archive.id,
    BACKUP_ID: status.backupId,
    CHECK_SQL: sql,
    CHECK_DATABASE: logical,
  };
  const scratch = { ephemeral: { volumeClaimTemplate: { spec: claim } } };
  return {
    metadata: { name, ...inherit(pods, { labels }) },
    spec: {
      activeDeadlineSeconds: status.activeDeadlineSeconds,
      backoffLimit: 0,
      // A pod that is drained away has shown nothing about the backup.
      podFailurePolicy: {
        rules: [{ action: 'Ignore', onPodConditions: [{ type: 'DisruptionTarget', status: 'True' }] }],
      },
      template: archivePod(pods, { labels, image, program: 'verify-backup', env, archive, scratch }),
    },
  };
}
