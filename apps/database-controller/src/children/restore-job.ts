/** The Job that looks into an archive, so that what is restored is chosen and on record before any instance starts. */
import { agentPod, componentLabels, inherit, isStandby, Label, type Database, type Location } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import type { Job, Manifest } from '@howdah/kube';
import { childName, digest } from '@howdah/naming';
import type { Images, Lineage } from '../model/lineage.ts';
import { namesOf, secretName } from '../model/names.ts';
import { describe, stampOf, wantsLatest, type RestoreFrom } from '../model/restore-request.ts';
import { instanceImage, podSettingsOf } from './pod-settings.ts';

/** Its name is a digest of all that it reads, so a change to any of that makes a new one. */
export function restoreJob(
  { database, lineage, images }: { database: Database; lineage: Lineage; images: Images },
  from: RestoreFrom,
  source: { archive: Location; second?: Location; lineage?: string; running?: boolean; onlyIfDone?: true },
  named: { /** Of `restoreFrom.backup`. */ backupId?: string; secretVersions: string[] },
  now: number,
): Manifest<Job> {
  const { archive, running, onlyIfDone } = source;
  const { time, backupId } = onlyIfDone ? {} : from;
  const mayBeEmpty = onlyIfDone ?? (from.ownArchive && wantsLatest(from));
  // A request that its own archive has on record gives the newest data there, and never the older data again.
  const isOwn = from.ownArchive === true || onlyIfDone;
  const done = isOwn && { unlessDone: describe(from), doneAfter: pointOf(from, named.backupId) };
  const standby = isStandby(database.status) && { forStandby: true };
  const question = { lineage: source.lineage, time, backupId, mayBeEmpty, onlyIfDone, ...done, ...standby };

  const pods = podSettingsOf(database, lineage, archive);
  const [image, agent] = [
    instanceImage(database, lineage),
    { image: images.agent, imagePullSecrets: images.pullSecrets },
  ];
  const inputs = [
    question,
    running,
    archive,
    source.second,
    named.secretVersions,
    pods,
    image,
    agent,
    database.spec.serviceAccountAnnotations,
  ];
  const labels = { ...componentLabels('restore'), [Label.restore]: database.metadata.name };
  const { sourceAccess: accessSecretName, jobAccount: serviceAccountName } = namesOf(database);
  const request = { ...question, notBefore: running ? timestamp(Math.ceil(now / 1000) * 1000) : undefined };
  const template = agentPod(
    pods,
    { command: 'plan-restore', request },
    {
      labels,
      image,
      agent,
      tlsSecretName: secretName(database, 'archive'),
      archive: { claimName: archive.claimName, accessSecretName, serviceAccountName },
      // The kubelet tries again, ever more slowly, so what is mended outside the cluster needs no step inside it.
      restartPolicy: 'OnFailure',
    },
  );
  return {
    metadata: { name: childName(database.metadata.name, `restore-${digest(inputs, 6)}`), ...inherit(pods, { labels }) },
    spec: { backoffLimit: 1_000_000, template },
  };
}

/** Only a lineage that began after this can have come of the request. One that names a lineage is meant as it stands. */
function pointOf({ backup, time, backupId, lineage }: RestoreFrom, namedId: string | undefined): string | undefined {
  const id = backup ? namedId : backupId;
  return lineage ? undefined : time ? stampOf(time) : id?.replaceAll(/\D/g, '').slice(-14);
}
