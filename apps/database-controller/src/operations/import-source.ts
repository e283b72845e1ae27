/** Where a logical database's first tables come from: another server, or the Database's own archive. */
import type { RequestOf } from '@howdah/agent-protocol';
import type { Database } from '@howdah/api';
import { childName, digest } from '@howdah/naming';
import type { LogicalDatabase } from '../data-plane.ts';
import { connectionTo, requestsOf, slotOf } from '../model/following.ts';
import { isInstant } from '../model/restore-request.ts';
import type { Copy, Login, Plan, Task } from '../model/task.ts';
import type { Snapshot } from '../observe/snapshot.ts';

export interface Source extends Pick<Task, 'cure' | 'env' | 'scratchClaim'> {
  field: 'importFrom' | 'restoreFrom';
  work: 'import' | 'restore';
  /** With a change to any, the work begins again. */
  inputs: unknown[];
  obstacle?: Pick<Plan, 'problem' | 'awaited'>;
  request: Omit<RequestOf<'inspect-source'>, keyof Login>;
  follow?: Copy['follow'];
}

const AGAIN = 'or set the annotation howdah.dev/reconcile-requested-at.';

export function otherServer(
  database: string,
  importFrom: NonNullable<LogicalDatabase['importFrom']>,
  { database: object, lineage, userSecrets: secrets }: Pick<Snapshot, 'database' | 'lineage' | 'userSecrets'>,
): Source {
  const { uriFrom, caFrom, database: sourceDatabase, skipExtensionData, mask } = importFrom;
  const keys = [uriFrom, ...(caFrom ? [caFrom] : [])];
  const field = `importFrom of "${database}" in spec.databases`;
  const [obstacle] = keys.flatMap(({ name, key }): Plan[] => {
    const secret = secrets.get(name);
    if (!secret)
      return [
        {
          awaited: {
            reason: 'ImportSecretMissing',
            message: `Waiting for Secret "${name}", which the ${field} names.`,
          },
        },
      ];
    const message = `Secret "${name}" has no key "${key}". Add it, or correct the ${field}.`;
    return Object.hasOwn(secret.data ?? {}, key) ? [] : [{ problem: { reason: 'ImportKeyMissing', message } }];
  });
  const slot = importFrom.follow ? slotOf(lineage.id, database) : undefined;
  const login = slot ? connectionTo(importFrom, slot, secrets) : undefined;
  const requests = requestsOf(object);
  const unusable = login &&
    'why' in login && {
      reason: 'InvalidURI',
      message: `With follow, the key "${uriFrom.key}" of Secret "${uriFrom.name}" ${login.why}.`,
    };
  return {
    field: 'importFrom',
    follow: slot && login && 'connection' in login ? { slot, ...login, ...requests } : undefined,
    work: 'import',
    inputs: [
      importFrom,
      keys.map(({ name }) => secrets.get(name)?.metadata.resourceVersion),
      ...(slot ? [requests.reimportRequest] : []),
    ],
    obstacle: obstacle ?? (unusable ? { problem: unusable } : undefined),
    request: { sourceDatabase, skipExtensionData, mask, slot },
    cure: `Fix that, and then edit its importFrom or its Secret, ${AGAIN}`,
    env: [
      { name: 'SOURCE_URI', valueFrom: { secretKeyRef: uriFrom } },
      ...(caFrom ? [{ name: 'SOURCE_CA', valueFrom: { secretKeyRef: caFrom } }] : []),
    ],
  };
}

export function ownArchive(
  database: string,
  restoreFrom: NonNullable<LogicalDatabase['restoreFrom']>,
  { metadata, spec, status }: Database,
): Source {
  const { database: sourceDatabase, time, tables, skipExtensionData } = restoreFrom;
  const archiveId = status?.archive?.id;
  const field = `restoreFrom of "${database}" in spec.databases`;
  const obstacleOf = (): Source['obstacle'] => {
    if (!isInstant(time))
      return { problem: { reason: 'InvalidTime', message: `Correct the ${field}: there is no such time as ${time}.` } };
    if (!spec.archive)
      return { problem: { reason: 'NoArchive', message: `Remove the ${field}: the Database has no archive.` } };
    return archiveId
      ? undefined
      : { awaited: { reason: 'NoArchive', message: 'Waiting for spec.archive to be usable.' } };
  };
  const inputs = [restoreFrom, archiveId];
  return {
    field: 'restoreFrom',
    work: 'restore',
    inputs,
    obstacle: obstacleOf(),
    request: {
      sourceDatabase,
      skipExtensionData,
      restore: { archiveId: archiveId ?? '', lineage: status?.lineage ?? '', time, tables },
    },
    cure: `Correct or remove its restoreFrom, ${AGAIN}`,
    scratchClaim: childName(metadata.name, `scratch-${digest([metadata.uid, database, inputs], 8)}`),
  };
}
