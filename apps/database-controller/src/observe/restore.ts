/** Where `restoreFrom` leads, and what the Job that looks into that archive has found. */
import { JOBS, type ArchiveAccess, type ResultOf } from '@howdah/agent-protocol';
import { Backup, componentLabels, isStandby, Label, type Database } from '@howdah/api';
import { stalled, statusOf, withLabels, type Context, type Outcome } from '@howdah/controller';
import { observeJob, type JobState } from '@howdah/jobs';
import { PersistentVolumeClaim, Pod, type Job, type Manifest } from '@howdah/kube';
import { digest } from '@howdah/naming';
import { restoreJob } from '../children/restore-job.ts';
import { accessIn, openArchive, secretsOf } from '../model/archive-access.ts';
import { chooseArchive, chooseSecondArchive } from '../model/archive-location.ts';
import type { Images, Lineage } from '../model/lineage.ts';
import { hostOf, namesOf, podName } from '../model/names.ts';
import { describe, isInstant, type Restore } from '../model/restore-request.ts';
import { firstDataOf } from '../model/standby.ts';
import type { Cluster } from './instances.ts';
import { findSource, ownArchiveFirst, type Clone, type Source } from './restore-source.ts';
import { readSecrets, type Secrets } from './secrets.ts';

export const RestorePods = withLabels(Pod, componentLabels('restore'));

export interface OpenRestore {
  /** What `status.restore` would answer. */
  asked: Pick<Restore, 'request' | 'source'>;
  /** A digest of the request and the Database's own archive. */
  question: string;
  access?: ArchiveAccess;
  /** What was chosen for this request before, or where to choose from. */
  source: Restore | Source | Clone;
  /** When the Backup that it names was made. */
  backupMade?: string;
  /** Where only a look into the archive can tell. */
  search?: { manifest: Manifest<Job>; job: JobState<ResultOf<'plan-restore'>> };
}

/** An outcome says why there is nothing to choose from yet. */
export type RestoreState = OpenRestore | Outcome;

interface Seen extends Secrets {
  database: Database;
  lineage: Lineage;
  images: Images;
  cluster: Cluster;
  archiveClaim?: PersistentVolumeClaim;
}

export async function observeRestore(seen: Seen, ctx: Context<Database>): Promise<RestoreState | undefined> {
  const { database, lineage, images, cluster, archiveClaim: claim, userSecrets, ownSecrets } = seen;
  const { standbyOf, restoreFrom, databases, replicas, paused } = database.spec;
  const request = firstDataOf(database);
  const hasData =
    lineage.initialized || cluster.instances.some(({ name, prepared }) => name === podName(database, 0) && prepared);
  if (hasData || paused) return undefined;
  if (isStandby(database.status) && !standbyOf)
    return stalled(
      'NothingToPromote',
      'spec.standbyOf was removed before the Database had any data. Put it back, or delete the Database.',
    );
  if (standbyOf && [restoreFrom, ...databases.map(({ importFrom }) => importFrom)].some((from) => from?.mask?.length))
    return stalled(
      'StandbyWithMask',
      'A standby has all the data of its source, unmasked. Remove spec.standbyOf, or the mask.',
    );
  if (!request) return undefined;
  if (request.time && !isInstant(request.time))
    return stalled('InvalidTime', `spec.restoreFrom.time is ${request.time}, and there is no such time. Correct it.`);

  const names = namesOf(database);
  const stored = accessIn(ownSecrets.get(names.access));
  const own = chooseArchive(database, lineage.id, { claim, secrets: userSecrets, stored }).location;
  const second = chooseSecondArchive(database, lineage.id, { secrets: userSecrets, stored: stored?.second }).location;
  const both = { archive: own, second };
  const asked = { request: digest([request, request.ownArchive && own]), source: describe(request) };
  const question = digest([request, own, ...(second ? [second] : [])]);
  const earlier = lineage.restore?.request === asked.request ? lineage.restore : undefined;
  const source =
    earlier ?? ownArchiveFirst(database, both, question, claim) ?? (await findSource(database, request, both, ctx));
  if ('state' in source) return source;

  if (!('archive' in source) || !source.archive) return { asked, question, source };
  const { claimName } = source.archive;
  if (
    claimName &&
    !(ctx.get(PersistentVolumeClaim, claimName) ?? (await ctx.live.get(PersistentVolumeClaim, claimName)))
  )
    return stalled('RestoreFailed', `Cannot restore ${asked.source}: its archive volume "${claimName}" is gone.`);
  const secrets = await readSecrets(secretsOf(source.archive), ctx);
  const access = openArchive(source.archive, hostOf(database, names.source), `Restoring ${asked.source}`, secrets);
  if ('reason' in access) return stalled(access.reason, access.message);

  const other =
    'second' in source && source.second && openArchive(source.second, '', 'spec.secondArchive', userSecrets);
  if (other && 'reason' in other) return stalled(other.reason, other.message);
  if (other) access.second = other;

  const backup = request.backup ? ctx.get(statusOf(Backup), request.backup) : undefined;
  const found = { asked, question, access, source, backupMade: backup?.metadata.creationTimestamp };
  if ('request' in source || source.backup || replicas === 0) return found;

  const secretVersions = [...secrets.values()].map(({ metadata }) => metadata.resourceVersion);
  const named = { backupId: backup?.status?.backupId, secretVersions };
  const manifest = restoreJob({ database, lineage, images }, request, source, named, ctx.now());
  const job = await observeJob(ctx, {
    name: manifest.metadata.name,
    pods: RestorePods,
    labels: { [Label.restore]: database.metadata.name },
    result: JOBS['plan-restore'].result,
  });
  return { ...found, search: { manifest, job } };
}
