/** Why WAL does not reach the archive. */
import { isStandby } from '@howdah/api';
import { current, isTrue } from '@howdah/conditions';
import type { Evidence } from '../facts/facts.ts';
import { ago, counted } from '../text.ts';
import { edit, firstMatch, kubectl, note, problem, type Finding } from './finding.ts';
import { Limit } from './limits.ts';
import { archiveFull } from './volumes.ts';

export function checkArchive(evidence: Evidence): Finding[] {
  const { database, now } = evidence;
  if (!database || database.spec.replicas === 0 || isStandby(database.status)) return [];
  if (!database.spec.archive) {
    const cure = 'If its data matters, set spec.archive.';
    return [note('NoArchive', { summary: 'It has no archive, so it has no backups.', cure })];
  }

  const { id, window } = database.status?.archive ?? {};
  const primary = Object.values(evidence.live).find((live) => live?.server?.recovery === null);
  const archiving = current(database, 'Archiving');
  const reported = primary?.archive?.id === id ? primary?.archive : undefined;
  // The primary knows first, and knows it also while no controller is there to report it.
  const failure = archiving?.reason === 'ArchiveFailing' ? archiving.message : reported?.failure?.message;
  const waiting = primary?.server?.unarchivedFiles;
  const backlog = waiting ? `The primary's disk holds ${counted(waiting, 'WAL file')} not yet archived.` : undefined;

  if (archiving?.reason === 'ArchiveFull' || reported?.failure?.code === 'ArchiveFull')
    return [archiveFull(evidence, true, failure ?? archiving?.message ?? '')];
  if (failure) return [explainFailure(evidence, failure, backlog)];

  const confirmed = reported?.confirmed?.time ?? window?.to;
  const isBehind = now - Date.parse(confirmed ?? '') > Limit.latenessMs || (waiting ?? 0) > Limit.unarchivedFiles;
  if (!isTrue(database, 'Archiving') || !isBehind) return [];
  return [
    problem('ArchiveBehind', {
      summary: 'The archive is behind, so the newest commits could not be restored.',
      evidence: [confirmed && `It was last confirmed to have every commit ${ago(confirmed, now)}.`, backlog],
      cure: primary
        ? 'WAL is written faster than it is sent. Give the instances more CPU, or the archive a faster link.'
        : 'Either WAL is written faster than it is sent, or database-controller is stopped. With the right to exec, or with --probe, doctor can tell which.',
    }),
  ];
}

/** The agent has one code for all of these. Its message passes on S3's own code, or else pgBackRest's words. */
function explainFailure(evidence: Evidence, failure: string, backlog: string | undefined): Finding {
  const { s3, encryption } = evidence.database?.spec.archive ?? {};
  const { bucket = '', credentialsSecret: secret } = s3 ?? {};
  const editing = (cause: string, summary: string, cure: string): Finding =>
    problem(cause, { summary, cure, commands: [edit(evidence)] });
  const wrongKey = secret
    ? problem('WrongS3Key', {
        summary: `S3 refuses the key in Secret "${secret}", so WAL is not archived.`,
        cure: `Put a key that may list, get, put and delete in bucket "${bucket}" into its AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY. It applies within seconds, with no restart.`,
        commands: [kubectl(evidence, 'edit', 'secret', secret)],
      })
    : editing(
        'WrongS3Key',
        "S3 refuses the pods' identity, so WAL is not archived.",
        `Check spec.serviceAccountAnnotations, and that the role trusts both ServiceAccounts and may use bucket "${bucket}".`,
      );

  const ofBucket = firstMatch(failure, [
    [
      /NoSuchBucket/,
      editing(
        'BucketMissing',
        `There is no bucket "${bucket}", so WAL is not archived.`,
        'Create it, or correct spec.archive.s3.bucket.',
      ),
    ],
    [
      /PermanentRedirect|AuthorizationHeaderMalformed|failed with 301/,
      editing('WrongS3Region', `Bucket "${bucket}" is in another region.`, 'Correct spec.archive.s3.region.'),
    ],
    [
      /RequestTimeTooSkewed/,
      problem('ClockSkew', {
        summary: "S3 refuses requests because the node's clock is wrong.",
        cure: "Have the clock of the primary's node set.",
      }),
    ],
    [
      /InvalidAccessKeyId|SignatureDoesNotMatch|AccessDenied|ExpiredToken|InvalidToken|failed with 40[13]|AWS_(ROLE_ARN|WEB_IDENTITY)/,
      wrongKey,
    ],
    [
      /unable to (verify|find hostname)/,
      editing(
        'ArchiveUntrusted',
        "The S3 endpoint's certificate is not trusted.",
        'Give its CA in spec.archive.s3.endpointCA. If the name does not match, set forcePathStyle: true.',
      ),
    ],
    [
      /unable to (get address|connect)|no answer|timeout/i,
      editing(
        'ArchiveUnreachable',
        'The S3 endpoint cannot be reached, so WAL is not archived.',
        'Check spec.archive.s3.endpoint, forcePathStyle, and any NetworkPolicy between the pods and it.',
      ),
    ],
  ]);
  const keyFrom = encryption ? `Secret "${encryption.keyFrom.name}"` : 'spec.archive.encryption';
  const finding = /encrypt/.test(failure)
    ? editing(
        'WrongEncryptionKey',
        'The archive was begun with another encryption key.',
        `Put the first key back in ${keyFrom}, or begin a new archive under another path.`,
      )
    : ((s3 && ofBucket) ??
      problem('ArchiveFailing', {
        summary: 'WAL cannot be archived.',
        cure: 'Fix what the message names. No WAL is lost meanwhile, but it fills the disk in the end.',
        commands: [kubectl(evidence, 'howdah', 'logs', evidence.name)],
      }));
  return { ...finding, evidence: backlog ? [failure, backlog] : [failure] };
}
