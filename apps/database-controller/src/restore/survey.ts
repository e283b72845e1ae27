/** The Job that looks into an archive, so that what is restored is chosen and on record before any instance starts. */
import {
  archivePod,
  Backup,
  componentLabels,
  inherit,
  Label,
  readReport,
  whyPending,
  type Database,
} from '@howdah/api';
import { stalled, statusOf, waiting, withLabels, type Context, type Outcome } from '@howdah/controller';
import { controllerOf, Job, Pod } from '@howdah/kube';
import { childName, digest } from '@howdah/naming';
import { z } from 'zod';
import { instanceImage, podSettingsOf } from '../children/pod-settings.ts';
import type { Lineage } from '../lineage.ts';
import { namesOf, secretName } from '../names.ts';
import { describe, stampOf, wantsLatest, type RestoreFrom } from './request.ts';
import type { Source } from './source.ts';

export const SurveyPods = withLabels(Pod, componentLabels('survey'));

/** The termination message of `survey-archive`. It is empty if the archive is, where that is allowed. */
const Findings = z
  .object({
    lineage: z.string().max(63),
    backupId: z.string().max(64),
    version: z.int(),
    lastWal: z.string().max(24),
    timeline: z.int(),
    doneBefore: z.boolean(),
  })
  .partial();
export type Findings = z.infer<typeof Findings>;

const CURES: Partial<Record<string, string>> = {
  OutsideWindow: 'Set spec.restoreFrom.time inside that, or remove it for the latest data.',
  WalMissing: 'To have the data as it was then, set spec.restoreFrom.backupId.',
  SourceBehind: 'Mend its archiving, or set spec.restoreFrom.time to that.',
  NewestHasNoBackup: 'Put its volumes back or, to go without what was written to it, set spec.restoreFrom.lineage.',
  AlreadyRestored:
    'For its newest data, leave only ownArchive: true in spec.restoreFrom. To go back, name the source with lineage, and with time or backupId.',
  NoBackup: 'Correct spec.restoreFrom, or remove it to start empty.',
};

/** `accessVersion` is that of the Secret with the way in. A change to anything that the Job reads makes a new one. */
export async function survey(
  database: Database,
  lineage: Lineage,
  request: RestoreFrom,
  { archive, running, lineage: wanted, onlyIfDone }: Source,
  accessVersion: string,
  ctx: Context<Database>,
): Promise<Findings | Outcome> {
  const { time, backupId } = onlyIfDone ? {} : request;
  const notBefore = Math.ceil(ctx.now() / 1000);
  const mayBeEmpty = onlyIfDone ?? (request.ownArchive && wantsLatest(request));
  // A request that its own archive has on record gives the newest data there, and never the older data again.
  const isOwn = request.ownArchive === true || onlyIfDone;
  const done = isOwn && { unlessDone: describe(request), doneAfter: pointOf(request, ctx) };
  const question = { lineage: wanted, time, backupId, mayBeEmpty, onlyIfDone, ...done };
  const { sourceAccess: accessSecretName, jobAccount: serviceAccountName } = namesOf(database);
  const pods = podSettingsOf(database, lineage);
  const image = instanceImage(database, lineage);
  const inputs = [question, running, archive.id, accessVersion, pods, image, database.spec.serviceAccountAnnotations];
  const name = childName(database.metadata.name, `survey-${digest(inputs, 6)}`);
  await endSurveys(ctx, name);

  const labels = { ...componentLabels('survey'), [Label.survey]: database.metadata.name };
  const template = archivePod(pods, {
    labels,
    image,
    program: 'survey-archive',
    env: { REQUEST: JSON.stringify({ ...question, notBefore: running ? notBefore : undefined }) },
    archive: { ...archive, secretName: secretName(database, 'archive'), accessSecretName, serviceAccountName },
    // The kubelet tries again, ever more slowly, so what is mended outside the cluster needs no step inside it.
    restartPolicy: 'OnFailure',
  });
  const manifest = { metadata: { name, ...inherit(pods, { labels }) }, spec: { backoffLimit: 1_000_000, template } };
  const job =
    ctx.child(Job, name) ?? (await ctx.live.child(Job, name)) ?? (await ctx.apply(Job, manifest, { over: 'absent' }));

  const own = (pod: Pod): boolean => controllerOf(pod)?.uid === job.metadata.uid;
  const ended = job.status?.conditions?.some(({ status }) => status === 'True');
  const found = (ended ? await ctx.live.list(withLabels(Pod, labels)) : ctx.related(SurveyPods)).filter(own);
  const { report, reason = 'ArchiveUnreadable', cause } = readReport(found, Findings);
  if (report) return report;
  if (ended) await ctx.delete(Job, job);
  if (cause) {
    const cure = CURES[reason] ?? 'Mend that, or correct spec.restoreFrom.';
    return stalled(reason, `Cannot restore ${describe(request)}: ${cause} ${cure}`);
  }
  return waiting('Surveying', `Waiting for Job "${name}" to look into the archive. ${whyPending(found) ?? ''}`.trim());
}

/** Only a lineage that began after this can have come of the request. One that names a lineage is meant as it stands. */
function pointOf({ backup, time, backupId, lineage }: RestoreFrom, ctx: Context<Database>): string | undefined {
  const id = backup ? ctx.get(statusOf(Backup), backup)?.status?.backupId : backupId;
  return lineage ? undefined : time ? stampOf(time) : id?.replaceAll(/\D/g, '').slice(-14);
}

export async function endSurveys(ctx: Context<Database>, except?: string): Promise<void> {
  for (const { metadata } of ctx.related(Job))
    if (metadata.labels?.[Label.survey] && metadata.name !== except) await ctx.prune(Job, metadata.name);
}
