/** What `status` shows, as data and as text. In the data, null means not known or not there. */
import { describeLoss, isStandby, type Backup, type Database, type Location, type User } from '@howdah/api';
import { current, whyNot } from '@howdah/conditions';
import type { Facts } from './facts/facts.ts';
import type { Live } from './facts/live.ts';
import { unseenLines, type Unseen } from './facts/unseen.ts';
import { componentOf, containersOf, roleOf, stateOf } from './pods.ts';
import { ago, bytes, span, table } from './text.ts';

type Maybe<T> = T | null;
interface Disk {
  usedBytes: number;
  totalBytes: number;
}
interface State {
  ready: boolean;
  reason: string;
  message: string;
}

export interface Overview extends State {
  name: string;
  namespace: string;
  version: Maybe<number>;
  synchronous: Maybe<boolean>;
  endpoint: Maybe<NonNullable<NonNullable<Database['status']>['endpoint']>>;
  /** What is worth knowing although it may be Ready. */
  notices: string[];
  migrations: NonNullable<NonNullable<Database['status']>['migrations']>;
  instances: Maybe<
    {
      name: string;
      role: Maybe<string>;
      state: string;
      replication: Maybe<string>;
      lagBytes: Maybe<number>;
      lagSeconds: Maybe<number>;
      disk: Maybe<Disk>;
      connections: Maybe<{ used: number; limit: number }>;
      restarts: number;
      node: Maybe<string>;
    }[]
  >;
  archive: Maybe<{
    place: string;
    archiving: boolean;
    message: string;
    retention: Maybe<string | number>;
    disk: Maybe<Disk>;
    window: Maybe<{ from: string; to: string }>;
  }>;
  users: Maybe<
    (State & { name: string; namespace: string; role: Maybe<string>; secret: Maybe<string>; grants: string[] })[]
  >;
  backups: Maybe<
    (State & {
      name: string;
      type: Maybe<string>;
      schedule: Maybe<string>;
      nextTime: Maybe<string>;
      completionTime: Maybe<string>;
      storedBytes: Maybe<number>;
      drill: Maybe<string>;
    })[]
  >;
  unseen: Unseen[];
}

function stateIn(object: Database | User | Backup): State {
  const {
    status,
    reason = 'Pending',
    message = 'Its controller has not yet seen its latest spec.',
  } = current(object, 'Ready') ?? {};
  return { ready: status === 'True', reason, message };
}

function diskOf(live: Live | undefined): Maybe<Disk> {
  return live ? { usedBytes: live.disk.used, totalBytes: live.disk.used + live.disk.free } : null;
}

export function overviewOf(facts: Facts, database: Database): Overview {
  const { name, namespace, pods, live, unseen } = facts;
  const { spec, status } = database;
  const leader = isStandby(status) ? status?.primary : undefined;
  const primary =
    live[leader ?? '']?.server ?? Object.values(live).find((pod) => pod?.server?.recovery === null)?.server;
  const instances = pods
    ?.filter((pod) => componentOf(pod) === 'instance')
    .sort((a, b) => a.metadata.name.localeCompare(b.metadata.name, 'en', { numeric: true }))
    .map((pod) => {
      const { name } = pod.metadata;
      const server = live[name]?.server;
      const row = primary?.replicas.find((row) => row.name === name);
      const detached = primary && server?.recovery && name !== leader ? 'not streaming' : null;
      return {
        name,
        // The label follows the server by a moment, and stays on a pod whose node is lost.
        role:
          name === leader
            ? 'standby leader'
            : server
              ? server.recovery
                ? 'replica'
                : 'primary'
              : (roleOf(pod) ?? null),
        state: status?.fenced?.includes(name) ? 'Fenced' : stateOf(pod),
        replication: row ? (row.state === 'streaming' ? row.sync : row.state) : detached,
        lagBytes: row?.lagBytes ?? null,
        lagSeconds: row?.lagSeconds ?? null,
        disk: diskOf(live[name]),
        connections: server ? { used: server.connections.used, limit: server.connections.limit } : null,
        restarts: containersOf(pod).reduce((sum, { restartCount }) => sum + restartCount, 0),
        node: pod.spec?.nodeName ?? null,
      };
    });

  const { claimName = `archive-${name}`, window = null } = status?.archive ?? {};
  const archiving = current(database, 'Archiving')?.status === 'True';
  const archive = spec.archive && {
    place: urlOf(status?.archive ?? spec.archive) ?? `volume ${claimName}`,
    archiving,
    message: whyNot(database, 'Archiving'),
    retention: spec.archive.retention ?? status?.defaultRetention ?? null,
    disk: diskOf(live[pods?.find((pod) => componentOf(pod) === 'archive')?.metadata.name ?? '']),
    window,
  };

  const users = facts.users?.map((user) => ({
    name: user.metadata.name,
    namespace: user.metadata.namespace ?? '',
    ...stateIn(user),
    role: user.status?.roleName ?? null,
    secret: user.status?.binding?.name ?? null,
    grants: user.spec.grants.map(({ database, access }) => `${database}:${access}`),
  }));
  const backups = facts.backups
    ?.toSorted(
      (a, b) =>
        Number(!a.spec.schedule) - Number(!b.spec.schedule) ||
        b.metadata.creationTimestamp.localeCompare(a.metadata.creationTimestamp),
    )
    .map((backup) => ({
      name: backup.metadata.name,
      ...stateIn(backup),
      type: backup.status?.type ?? backup.spec.type ?? null,
      schedule: backup.spec.schedule ?? null,
      nextTime: backup.status?.nextScheduleTime ?? null,
      completionTime: backup.status?.completionTime ?? null,
      storedBytes: backup.status?.storedBytes ?? null,
      drill: current(backup, 'Verified')?.reason ?? null,
    }));

  return {
    name,
    namespace,
    ...stateIn(database),
    version: status?.version ?? null,
    synchronous: status?.synchronous ?? null,
    endpoint: status?.endpoint ?? null,
    notices: [
      ...['DiskFilling', 'UpdateAvailable'].flatMap((type) => {
        const found = current(database, type);
        return found?.status === 'True' ? found.message : [];
      }),
      ...(pods ?? []).flatMap((pod) =>
        roleOf(pod) === 'demoted'
          ? `${pod.metadata.name} is demoted. It was the primary, and takes no clients for about two minutes.`
          : [],
      ),
      ...asStandby(database),
      ...(status?.following ?? []).flatMap(({ database, lagBytes, lagSeconds = 0 }) =>
        lagBytes === undefined
          ? []
          : `"${database}" is ${bytes(lagBytes)} and ${lagSeconds} s behind the source of its import.`,
      ),
      ...ofSecondArchive(database),
      ...(isStandby(status) ? [] : unprotected(database, facts.backups)),
    ],
    migrations: status?.migrations ?? [],
    instances: instances ?? null,
    archive: archive ?? null,
    users: users ?? null,
    backups: backups ?? null,
    unseen,
  };
}

function urlOf({ s3, gcs, azure }: Omit<Location, 'id'>): string | undefined {
  const bucket =
    (s3 && `s3://${s3.bucket}`) ??
    (gcs && `gs://${gcs.bucket}`) ??
    (azure && `azure://${azure.account}/${azure.container}`);
  return bucket && `${bucket}/${(s3 ?? gcs ?? azure)?.path?.replace(/^\//, '') ?? ''}`;
}

function ofSecondArchive(database: Database): string[] {
  if (!database.spec.secondArchive || isStandby(database.status)) return [];
  const { window } = database.status?.secondArchive ?? {};
  const fault =
    current(database, 'SecondArchiving')?.status === 'False' ? ` ${whyNot(database, 'SecondArchiving')}` : '';
  return [
    `Its second archive, ${urlOf(database.status?.secondArchive ?? database.spec.secondArchive) ?? ''}, can restore ${window ? `from ${window.from} to ${window.to}` : 'nothing yet'}.${fault}`,
  ];
}

function asStandby({ status }: Database): string[] {
  const { loss, phase, currentAsOf, streaming } = status?.standby ?? {};
  if (loss && phase === 'Promoted') return [`It was promoted by force. ${describeLoss(loss)}`];
  if (!isStandby(status) || !currentAsOf) return [];
  return [`It has its source's commits up to ${currentAsOf}, and ${streaming ? 'is' : 'is not'} streaming.`];
}

function unprotected({ spec }: Database, backups: Backup[] | undefined): string[] {
  if (!spec.archive) return ['It has no archive, so it has no backups and cannot be rewound. Set spec.archive.'];
  if (!backups || backups.some(({ spec }) => spec.schedule && !spec.suspend)) return [];
  return [
    'Nothing schedules its backups, so each restore takes longer and its archive only grows. Create a Backup with spec.schedule.',
  ];
}

/** So that it stays on one screen. */
const MOST_ROWS = 5;

function section(head: string[], rows: string[][] | undefined, none: string, most = MOST_ROWS): string[] {
  if (!rows) return [];
  if (rows.length === 0) return ['', none];
  const more = rows.length > most ? [`and ${rows.length - most} more, in -o json`] : [];
  return ['', ...table([head, ...rows.slice(0, most)]), ...more];
}

function diskText(disk: Maybe<Disk>): string {
  return disk ? `${Math.round((100 * disk.usedBytes) / disk.totalBytes)}% of ${bytes(disk.totalBytes)}` : '?';
}

export function renderOverview(overview: Overview, now: number): string {
  const { name, namespace, version, reason, message, endpoint, archive } = overview;
  const retention =
    typeof archive?.retention === 'number' ? `${archive.retention} full backups` : (archive?.retention ?? 'everything');
  const head = [
    ['Database', `${name}, in namespace ${namespace}${version ? `, PostgreSQL ${version}` : ''}`],
    ['State', `${reason}: ${message}`],
    ...overview.notices.map((notice) => ['', notice]),
    ...(endpoint
      ? [
          [
            'Endpoint',
            `${endpoint.host}:${endpoint.port}${endpoint.poolerHost ? `, pooled at ${endpoint.poolerHost}` : ''}`,
          ],
        ]
      : []),
    [
      'Archive',
      archive ? `${archive.place}${archive.disk ? `, ${diskText(archive.disk)}` : ''}, keeps ${retention}` : 'none',
    ],
    ...(archive && !archive.archiving ? [['', `Not archiving: ${archive.message}`]] : []),
    [
      'Restorable',
      archive?.window ? `${archive.window.from} to ${archive.window.to} (${ago(archive.window.to, now)})` : 'nothing',
    ],
  ];

  const instances = overview.instances?.map(
    ({ name, role, state, replication, lagBytes, lagSeconds, disk, connections, restarts, node }) => [
      name,
      replication ? `${role ?? ''} (${replication})` : (role ?? '-'),
      state,
      role !== 'replica'
        ? '-'
        : lagBytes === null
          ? '?'
          : `${bytes(lagBytes)}${lagSeconds && lagSeconds >= 1 ? `, ${span(lagSeconds * 1000)}` : ''}`,
      diskText(disk),
      connections ? `${connections.used}/${connections.limit}` : '?',
      String(restarts),
      node ?? '-',
    ],
  );
  const schemas = overview.migrations.map(({ database, version, pending }) => [
    database,
    version ?? '-',
    String(pending),
  ]);
  const users = overview.users
    ?.toSorted((a, b) => Number(a.ready) - Number(b.ready))
    .map((user) => [
      user.namespace === namespace ? user.name : `${user.namespace}/${user.name}`,
      user.reason,
      user.grants.join(', ') || '-',
      user.secret ?? '-',
    ]);
  const backups = overview.backups?.map(
    ({ name, ready, reason, type, schedule, nextTime, completionTime, storedBytes, drill }) => [
      name,
      !ready ? reason : !schedule ? 'Complete' : nextTime ? 'Scheduled' : 'Suspended',
      schedule ?? type ?? '-',
      completionTime ? ago(completionTime, now) : nextTime ? `next in ${span(Date.parse(nextTime) - now)}` : '-',
      storedBytes === null ? '-' : bytes(storedBytes),
      drill ?? '-',
    ],
  );

  return [
    ...table(head),
    ...section(
      ['INSTANCE', 'ROLE', 'STATE', 'LAG', 'DISK', 'CONNECTIONS', 'RESTARTS', 'NODE'],
      instances,
      'No instances.',
      Infinity,
    ),
    ...(schemas.length > 0 ? section(['SCHEMA OF', 'VERSION', 'PENDING'], schemas, '') : []),
    ...section(['USER', 'STATE', 'GRANTS', 'SECRET'], users, 'No Users.'),
    ...section(['BACKUP', 'STATE', 'TYPE', 'WHEN', 'STORED', 'DRILL'], backups, 'No Backups.'),
    ...unseenLines(overview.unseen),
  ].join('\n');
}
