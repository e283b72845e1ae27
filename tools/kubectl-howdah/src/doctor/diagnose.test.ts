import { describe, expect, test } from 'vitest';
import {
  at,
  backup,
  controller,
  DAY,
  GiB,
  healthy,
  HOUR,
  MiB,
  MINUTE,
  object,
  pod,
  say,
  stall,
} from '../facts.fixture.ts';
import { diagnose, diagnoseGuest } from './diagnose.ts';
import { renderDiagnosis } from './render.ts';

function diagnosisAfter(change) {
  const evidence = healthy();
  change(evidence);
  return diagnose(evidence);
}

/** Each row breaks one thing, and names the only problem that may be found, with words that must be shown. */
function causes(rows) {
  test.each(rows)('%s', (_, change, cause, ...words) => {
    const diagnosis = diagnosisAfter(change);
    const problems = diagnosis.findings.filter(({ severity }) => severity === 'problem');
    expect(problems.map(({ cause }) => cause)).toEqual(cause ? [cause] : []);
    expect(diagnosis.healthy).toBe(!cause);
    for (const word of words) expect(renderDiagnosis(diagnosis)).toContain(word);
  });
}

const event = (e, about, reason, message, time = at(0)) =>
  e.events.push({
    ...object('Event', reason),
    involvedObject: about.metadata,
    type: 'Warning',
    reason,
    message,
    lastTimestamp: time,
  });
const primary = (e) => e.live['shop-0'].server;

/** Takes every instance down, with all that follows from that in the statuses. */
function down(e, status = {}) {
  for (const type of ['Ready', 'Writable', 'Archiving'])
    say(e.database, type, false, 'NoPrimary', 'It has no primary.');
  say(e.users[0], 'Ready', false, 'DatabaseNotWritable');
  for (const one of e.pods) one.status = { phase: 'Pending', conditions: [], ...status };
  e.live = {};
}
const unschedulable = (message) => (e) =>
  down(e, { conditions: [{ type: 'PodScheduled', reason: 'Unschedulable', message }] });
const inState = (state, more) => (e) =>
  down(e, { containerStatuses: [{ name: 'postgres', ready: false, restartCount: 4, state, ...more }] });
const logging = (message) => (e) => {
  inState({ running: {} })(e);
  e.logs['shop-0'] = [JSON.stringify({ timestamp: '2026-12-01 11:59:00.000 UTC', error_severity: 'FATAL', message })];
};
function unbound(e) {
  unschedulable('0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.')(e);
  e.database.status.initialized = false;
  for (const claim of e.claims) claim.status.phase = 'Pending';
}
const all =
  (...changes) =>
  (e) =>
    changes.forEach((change) => change(e));

test('a healthy Database has no finding at all', () => {
  expect(diagnose(healthy())).toEqual({
    database: 'shop',
    namespace: 'store',
    healthy: true,
    findings: [],
    symptoms: [],
    unseen: [],
  });
});

describe('volumes', () => {
  const classes =
    (...names) =>
    (e) =>
      (e.storageClasses = names);
  const told = (reason, message) => (e) => e.claims.forEach((claim) => event(e, claim, reason, message));
  const disk = (change) => (e) => Object.assign(e.live['shop-0'].disk, change);
  const nearlyFull = disk({ used: 900 * MiB, free: 100 * MiB, pgdata: 830 * MiB, wal: 700 * MiB });
  causes([
    [
      'a missing class is the cause, and not the pod that waits for it',
      all(unbound, classes('standard')),
      'StorageClassMissing',
      'no storage class "fast"',
      'The cluster has standard',
      'name another in spec.storage.storageClassName',
    ],
    [
      'the Event names it to one who cannot list classes',
      all(unbound, told('ProvisioningFailed', 'storageclass.storage.k8s.io "fast" not found')),
      'StorageClassMissing',
    ],
    [
      'no default class',
      all(
        unbound,
        (e) => e.claims.forEach((claim) => (claim.spec = {})),
        told('FailedBinding', 'no storage class is set'),
      ),
      'StorageClassMissing',
      'no default one',
    ],
    [
      'a class that exists and fails',
      all(unbound, classes('fast'), told('ProvisioningFailed', 'quota of disks reached')),
      'VolumeNotProvisioned',
      'quota of disks',
    ],
    [
      'with neither classes nor Events to read, it does not guess',
      all(unbound, (e) => (e.events = undefined)),
      'VolumeNotProvisioned',
      'Check that its storage class exists',
    ],
    [
      'a full disk, seen from the sidecar',
      all(
        (e) => {
          const { live } = e;
          inState({ running: {} })(e);
          e.live = { 'shop-0': { ...live['shop-0'], server: null } };
        },
        disk({ used: GiB, free: 4096 }),
      ),
      'DiskFull',
      '100% full',
      `-p '{"spec":{"storage":{"size":"2Gi"}}}'`,
      'outside pgdata',
    ],
    [
      'a full disk, seen only in the log',
      logging('could not write to file "pg_wal/xlogtemp.9": No space left on device'),
      'DiskFull',
      'No space left',
    ],
    [
      'a disk that WAL fills while the archive is behind',
      all(nearlyFull, (e) => (primary(e).unarchivedFiles = 40)),
      'DiskFilling',
      '40 WAL files',
      'Fix the archive',
    ],
    [
      'a disk that a slot fills',
      all(nearlyFull, (e) => primary(e).slots.push({ name: 'cdc', logical: true, heldBytes: 600 * MiB })),
      'DiskFilling',
      `"SELECT pg_drop_replication_slot('cdc')"`,
    ],
    [
      'a disk that temporary files fill',
      all(nearlyFull, disk({ wal: 0, temporary: 700 * MiB })),
      'DiskFilling',
      'temp_file_limit',
    ],
    [
      'a disk that has grown to its limit',
      all(nearlyFull, (e) => {
        e.database.spec.storage.maxSize = '3Gi';
        e.claims[0].spec.resources = { requests: { storage: '3Gi' } };
      }),
      'DiskFilling',
      '{"size":"6Gi","maxSize":"6Gi"}',
    ],
    ['a disk is filling from three quarters on', disk({ used: 750 * MiB, free: 250 * MiB }), 'DiskFilling'],
    ['half a disk is only a note', disk({ used: 600 * MiB, free: 400 * MiB }), undefined, 'more than half full'],
  ]);

  test('it never suggests deleting claims while any has held data', () => {
    const { findings } = diagnosisAfter(all(unbound, classes(), (e) => (e.claims[0].status.phase = 'Bound')));
    expect(findings[0]).toMatchObject({ cause: 'StorageClassMissing', commands: [] });
  });

  test('a complaint from before the volume grew does not count', () => {
    const { findings } = diagnosisAfter((e) => {
      const { live } = e;
      logging('No space left on device')(e);
      e.live = { 'shop-0': { ...live['shop-0'], server: null } };
    });
    expect(findings.map(({ cause }) => cause)).toEqual(['NoPrimary']);
  });
});

describe('pods', () => {
  const pulling = (message) =>
    all(inState({ waiting: { reason: 'ImagePullBackOff', message: 'Back-off' } }), (e) =>
      e.pods.forEach((one) => event(e, one, 'Failed', `Failed to pull image: ${message}`)),
    );
  const preparing = (code, message) =>
    inState({ terminated: { exitCode: 1, message: JSON.stringify({ code, message }) } }, { name: 'prepare' });
  const refused = (e) => {
    down(e);
    e.pods = [];
    event(e, e.workloads[0], 'FailedCreate', 'pods "shop-0" is forbidden: exceeded quota: small');
  };
  causes([
    [
      'an image that the spec names',
      all(pulling('not found'), (e) => (e.database.spec.imageName = 'howdah/postgres:1')),
      'ImagePullFailed',
      '"howdah/postgres:1"',
      'Correct or remove spec.imageName',
    ],
    [
      "the installation's image, behind a login",
      pulling('401 Unauthorized'),
      'ImagePullFailed',
      'spec.imagePullSecrets',
      "installation's settings",
    ],
    [
      "the agent's image, which spec.imageName does not replace",
      inState({ waiting: { reason: 'ErrImagePull' } }, { name: 'install-agent', image: 'howdah/agent:1' }),
      'ImagePullFailed',
      '"howdah/agent:1"',
      'RELATED_IMAGE_AGENT',
    ],
    [
      'data that cannot be prepared',
      preparing('Error', 'initdb failed'),
      'ContainerCrashing',
      'It says: initdb failed.',
    ],
    ['a wait for the plan of a restore is no crash', preparing('Undecided', 'it is not known yet'), 'NoPrimary'],
    [
      'no node has room',
      unschedulable('0/3 nodes are available: 1 node(s) had untolerated taint, 2 Insufficient cpu. preemption: 0/3'),
      'PodUnschedulable',
      'Lower spec.resources.requests',
      'cpu=64',
    ],
    [
      'no node has the label',
      unschedulable("3 node(s) didn't match Pod's node affinity/selector."),
      'PodUnschedulable',
      'spec.nodeSelector',
    ],
    [
      'a volume on a node that is gone',
      unschedulable('2 node(s) had volume node affinity conflict.'),
      'PodUnschedulable',
      'tied to a node',
    ],
    ['a quota', refused, 'PodRefused', 'ResourceQuota'],
    [
      'a refusal that has since been lifted',
      all(refused, (e) => event(e, e.workloads[0], 'SuccessfulCreate', '', at(1000))),
      'NoPrimary',
    ],
    [
      'a lost node',
      (e) =>
        down(e, {
          conditions: [
            { type: 'Ready', status: 'False' },
            { type: 'ContainersReady', status: 'True' },
          ],
        }),
      'NodeLost',
      'node-1',
    ],
    [
      'a volume that cannot be attached',
      all(inState({ waiting: { reason: 'PodInitializing' } }), (e) =>
        event(e, e.pods[0], 'FailedAttachVolume', 'Multi-Attach error'),
      ),
      'PodCannotStart',
      'Multi-Attach',
    ],
    [
      'too little memory',
      inState(
        { waiting: { reason: 'CrashLoopBackOff' } },
        { lastState: { terminated: { reason: 'OOMKilled', exitCode: 137, finishedAt: at(-MINUTE) } } },
      ),
      'OutOfMemory',
      'spec.resources.limits.memory',
    ],
    [
      'a limit in thousandths of a byte',
      all(inState({ waiting: { reason: 'CrashLoopBackOff' } }), (e) => {
        const { spec } = e.pods.find(({ metadata }) => metadata.name === 'shop-0');
        spec.containers = [{ name: 'postgres', resources: { limits: { memory: '512m' } } }];
      }),
      'OutOfMemory',
      'spec.resources.limits.memory',
      '512m',
    ],
    [
      'a crash',
      inState({ terminated: { exitCode: 1, message: 'starting\nERROR: no such file\nbye' } }),
      'ContainerCrashing',
      'ERROR: no such file',
    ],
    [
      'a setting that PostgreSQL cannot start with',
      logging('configuration file "postgresql.conf" contains errors'),
      'BadParameter',
      'Take back',
    ],
    [
      'more shared memory than the node has',
      logging('could not map anonymous shared memory: Cannot allocate memory'),
      'OutOfMemory',
      'shared_buffers',
    ],
    [
      'a process that the kernel kills',
      logging('checkpointer process (PID 31) was terminated by signal 9: Killed'),
      'OutOfMemory',
      'spec.resources.limits.memory',
    ],
    ['damaged data', logging('could not locate a valid checkpoint record'), 'DataDamaged'],
    [
      'an unknown complaint is quoted, and not guessed at',
      logging('something new'),
      'NoPrimary',
      'no deeper cause',
      'something new',
    ],
    [
      "a pooler's pod",
      (e) => {
        say(e.database, 'Ready', false, 'PoolerNotReady');
        e.pods.push({
          ...pod('shop-pooler-x', 'pooler'),
          status: { conditions: [{ reason: 'Unschedulable', message: 'Too many pods' }] },
        });
      },
      'PodUnschedulable',
      'shop-pooler-x',
    ],
  ]);

  test('what follows from a cause is listed as a symptom', () => {
    expect(diagnosisAfter(unschedulable('Insufficient cpu')).symptoms).toEqual([
      'Database "shop" is not Ready: NoPrimary',
      'User "shop-app" is not Ready: DatabaseNotWritable',
    ]);
  });

  test('a suggested command goes to the same cluster', () => {
    const { findings } = diagnosisAfter(
      all(unschedulable('Insufficient cpu'), (e) => (e.clusterFlags = ['--context=my prod'])),
    );
    expect(findings[0].commands).toEqual(["kubectl edit pgdb shop -n store '--context=my prod'"]);
  });
});

describe('the spec', () => {
  causes([
    [
      'a bad parameter',
      (e) => stall(e.database, 'InvalidParameters', 'spec.parameters.wrok_mem is unknown'),
      'BadParameter',
      'wrok_mem',
    ],
    [
      'any other stall',
      (e) => stall(e.database, 'CannotShrink', 'Set it to 2Gi or more.'),
      'CannotShrink',
      '2Gi or more',
    ],
    [
      'a failed restore is not also a crash',
      all(inState({ terminated: { exitCode: 1 } }), (e) => stall(e.database, 'RestoreFailed')),
      'RestoreFailed',
    ],
    [
      'a wait that only a person can end',
      (e) => say(e.database, 'Ready', false, 'CertificateMissing'),
      'CertificateMissing',
    ],
    [
      'a stall about an older spec does not count',
      (e) => {
        stall(e.database, 'CannotShrink');
        e.database.metadata.generation = 2;
      },
      'NotReady',
      'not yet seen',
    ],
    [
      'a pause is a note',
      (e) => {
        e.database.spec.paused = true;
        say(e.database, 'Ready', false, 'Paused');
      },
      undefined,
      'Paused',
    ],
    [
      'so is sleep, whatever its Users say',
      all(down, (e) => {
        e.pods = [];
        e.database.spec.replicas = 0;
        say(e.database, 'Ready', true);
      }),
      undefined,
      'Asleep',
    ],
    [
      'so is having no archive',
      (e) => {
        e.database.spec.archive = undefined;
        e.backups = [];
        say(e.database, 'Archiving', false, 'NoArchive');
      },
      undefined,
      'NoArchive',
    ],
  ]);
});

describe('the archive', () => {
  const failing =
    (why, reason = 'ArchiveFailing') =>
    (e) =>
      ['Ready', 'Archiving'].forEach((type) => say(e.database, type, false, reason, `WAL cannot be archived: ${why}`));
  causes([
    [
      'a wrong key id',
      failing('HTTP request failed with 403 (Forbidden): InvalidAccessKeyId.'),
      'WrongS3Key',
      'Secret "bucket"',
      'AWS_SECRET_ACCESS_KEY',
    ],
    [
      'a wrong secret key, which only the primary knows of yet',
      (e) => (e.live['shop-0'].archive.failure = { code: 'Error', message: 'SignatureDoesNotMatch' }),
      'WrongS3Key',
    ],
    [
      'the failure of an earlier archive',
      (e) => (e.live['shop-0'].archive = { id: 'a0', failure: { code: 'Error', message: 'AccessDenied' } }),
      undefined,
    ],
    ['a wrong clock is no wrong key', failing('failed with 403: RequestTimeTooSkewed'), 'ClockSkew'],
    ['no bucket', failing('failed with 404: NoSuchBucket'), 'BucketMissing'],
    ['an unknown CA', failing("unable to verify certificate presented by 's3:443'"), 'ArchiveUntrusted'],
    ['no route', failing("unable to get address for 's3'"), 'ArchiveUnreachable'],
    ['another encryption key', failing('its encryption key is not this one'), 'WrongEncryptionKey'],
    ['a full volume', failing('', 'ArchiveFull'), 'ArchiveFull', 'spec.archive.volume.size'],
    [
      'the same, by its code and in any words',
      (e) => (e.live['shop-0'].archive.failure = { code: 'ArchiveFull', message: 'kein Platz' }),
      'ArchiveFull',
    ],
    ['a confirmation that is old', (e) => (e.live['shop-0'].archive.confirmed.time = at(-HOUR)), 'ArchiveBehind'],
    ['anything else', failing('the moon'), 'ArchiveFailing', 'the moon'],
    ['a backlog', (e) => (primary(e).unarchivedFiles = 200), 'ArchiveBehind', '200 WAL files'],
  ]);
});

describe('PostgreSQL', () => {
  const lag = (row, recovery) => (e) => {
    Object.assign(primary(e).replicas[0], { lagBytes: 90 * MiB, lagSeconds: 75, ...row });
    Object.assign(e.live['shop-1'].server.recovery, recovery);
  };
  const aged = (holder) => (e) =>
    Object.assign(primary(e).transactionIds, {
      age: 6e8,
      holder: { database: 'app', role: 'etl', state: 'idle in transaction', age: 5.9e8, ...holder },
    });
  const certificates = (change) => (e) => Object.assign(e.live['shop-0'].certificates, change);
  causes([
    ['lag at which a replica still serves', lag({ lagSeconds: 59 }), undefined],
    [
      'lag explains a replica that is not ready',
      all(
        lag(),
        (e) => (e.pods[1].status.conditions = []),
        (e) => say(e.database, 'Ready', false),
      ),
      'ReplicaLag',
    ],
    ['lag behind a query', lag({}, { waitsFor: 'IPC:RecoveryConflictSnapshot' }), 'ReplicaLag', 'a query on it'],
    ['lag on the network', lag({ unreceivedBytes: 80 * MiB }), 'ReplicaLag', 'network'],
    ['lag in the replay', lag(), 'ReplicaLag', 'more CPU', '90 MiB and 75s'],
    ['a replica that gets nothing', (e) => (primary(e).replicas = []), 'ReplicaNotStreaming'],
    [
      'no replica dares to lead',
      (e) => {
        say(e.database, 'Writable', false, 'NoPrimary');
        e.pods.shift();
        delete e.live['shop-0'];
        e.logs['shop-1'] = ['following a different leader because i am not the healthiest node'];
      },
      'NoSafeSuccessor',
      'GIVES UP',
      'kubectl howdah promote shop -n store',
    ],
    [
      'connections',
      (e) => (primary(e).connections.used = 86),
      'ConnectionsNearLimit',
      '86 of its 100',
      'role "shop-app" from "web"',
      'spec.pooler',
    ],
    [
      'no connection at all',
      (e) => Object.assign(e.live['shop-0'], { server: null, refusal: 'FATAL: sorry, too many clients already' }),
      'ConnectionsNearLimit',
    ],
    [
      'a session holds back vacuum',
      aged({ kind: 'session', name: '812' }),
      'TransactionIdAge',
      'role "etl"',
      'pg_terminate_backend(812)',
    ],
    [
      'a prepared transaction does, whose name stays text',
      aged({ kind: 'prepared', name: "it's" }),
      'TransactionIdAge',
      `"ROLLBACK PREPARED 'it''s'"`,
    ],
    ['a slot does', aged({ kind: 'slot', name: 'cdc' }), 'TransactionIdAge', 'pg_drop_replication_slot'],
    ['a replica does', aged({ kind: 'replica', name: 'shop-1' }), 'TransactionIdAge', 'hot_standby_feedback'],
    [
      'a young session is not blamed',
      aged({ kind: 'session', name: '812', age: 10 }),
      'TransactionIdAge',
      'Nothing holds it back',
    ],
    [
      "the user's certificate",
      all(certificates({ server: at(9 * DAY) }), (e) => (e.database.spec.certificates = { serverTLSSecret: 'mine' })),
      'CertificateExpiring',
      'Secret "mine" expires in 9d',
    ],
    [
      'its own, while paused',
      all(certificates({ server: at(-DAY), own: at(-DAY) }), (e) => (e.database.spec.paused = true)),
      'CertificateExpiring',
      'has expired',
      'while spec.paused',
    ],
  ]);
});

describe('backups', () => {
  const failed = (time) =>
    backup('bad', { completionTime: time, failure: { reason: 'JobFailed', message: 'It ran out of memory.' } });
  const drilled = (name, time, failure) =>
    backup(name, { backupId: name, completionTime: time, verification: { completionTime: time, failure } });
  const damaged = { reason: 'BackupDamaged', message: 'base/1/2 has a wrong checksum' };
  const old = (e) => (e.database.status.archive.lastBackup.completionTime = at(-9 * DAY));
  causes([
    ['the last run failed', (e) => e.backups.push(failed(at(-MINUTE))), 'BackupFailed', 'ran out of memory'],
    ['a failure that a later run made up for', (e) => e.backups.push(failed(at(-DAY))), undefined, 'can be deleted'],
    ['the same, when that run is asked about', (e) => e.backups.push((e.focus = failed(at(-DAY)))), 'BackupFailed'],
    [
      'a failed drill',
      (e) => e.backups.push(drilled('d1', at(-DAY), damaged)),
      'DrillFailed',
      'base/1/2',
      '--type Full --verify',
    ],
    [
      'a failed drill, and then a good one',
      (e) => e.backups.push(drilled('d1', at(-DAY), damaged), drilled('d2', at(-HOUR))),
      undefined,
    ],
    [
      'a failed drill whose object is gone',
      (e) => (e.database.status.archive.lastDrill = { name: 'd1', passed: false, completionTime: at(-DAY) }),
      'DrillFailed',
      '"d1"',
    ],
    ['overdue with no schedule', all(old, (e) => e.backups.pop()), 'BackupOverdue', '9d ago', 'Nothing schedules'],
    ['overdue and suspended', all(old, (e) => (e.backups[1].spec.suspend = true)), 'BackupOverdue', 'is suspended'],
    [
      'overdue behind a restart',
      (e) => {
        e.backups.push(backup('next', {}));
        e.database.status.operation = { type: 'Restart', holder: { uid: 'x' } };
      },
      'BackupOverdue',
      "queued behind the Database's restart",
    ],
    [
      'a run that does not end',
      (e) => e.backups.push(backup('slow', { startTime: at(-4 * HOUR) })),
      'BackupOverdue',
      'began 4h ago',
    ],
    ['no base backup', (e) => say(e.database, 'Recoverable', false, 'NeedsBaseBackup'), 'NotRecoverable'],
    [
      'a schedule that is not valid',
      (e) => stall(e.backups[1], 'InvalidSchedule', 'There is no zone Mars.'),
      'InvalidSchedule',
      'Mars',
    ],
  ]);
});

describe('Users', () => {
  const gone = (e) =>
    Object.assign(e, { database: undefined, pods: [], claims: [], live: {}, backups: [], neighbours: ['shoq'] });
  causes([
    [
      'a User of a missing Database',
      gone,
      'DatabaseNotFound',
      'User "shop-app" refers to it',
      'The Databases here: shoq',
    ],
    [
      'one that may have been meant for this Database',
      (e) => e.dangling.push(object('User', 'lost', { databaseRef: { name: 'shpo' } })),
      undefined,
      '"shpo", which does not exist',
    ],
    [
      'a role that has outlived its User',
      (e) => event(e, e.database, 'RoleWithoutUser', 'Role "old" can still log in.'),
      undefined,
      'Note RoleWithoutUser',
      'Role "old"',
    ],
    [
      'a stalled User',
      (e) => stall(e.users[0], 'RoleConflict', 'Set spec.adoptExisting.'),
      'RoleConflict',
      'adoptExisting',
    ],
  ]);

  test('a User of another namespace is judged by its own condition', () => {
    const e = healthy();
    e.users[0].spec.databaseRef.namespace = 'elsewhere';
    const diagnosis = diagnoseGuest(stall(e.users[0], 'NamespaceNotAllowed'), [], e, e.now);
    expect(diagnosis).toMatchObject({
      healthy: false,
      namespace: 'elsewhere',
      findings: [{ cause: 'NamespaceNotAllowed' }],
    });
  });
});

describe('controllers', () => {
  const blind = (e) => (e.controllers = { complete: false, deployments: [], pods: [], leases: [] });
  const installed = (deployment) => (e) => (e.controllers.deployments[0] = deployment);
  const scaledDown = (e) =>
    Object.assign(e.controllers.deployments[0], {
      spec: { ...e.controllers.deployments[0].spec, replicas: 0 },
      status: {},
    });
  const held = (holderIdentity, renewTime) => (e) =>
    e.controllers.leases.push({
      metadata: { name: 'database-controller', namespace: 'howdah-system' },
      spec: { holderIdentity, renewTime },
    });
  const ignored = (e) => {
    e.database.metadata.generation = 2;
    e.answers.Database = { answered: false, about: 'the latest spec' };
  };
  const watching = (variable) =>
    installed(controller('database-controller', 'ops', [{ name: 'WATCH_NAMESPACE', ...variable }]));
  causes([
    [
      'scaled to 0, wherever it is',
      all(installed(controller('database-controller', 'ops')), scaledDown),
      'ControllerStopped',
      'kubectl scale deployment/database-controller --replicas=1 -n ops',
    ],
    ['not installed', (e) => e.controllers.deployments.pop(), 'ControllerStopped', 'backup-controller is not running'],
    [
      'not installed, and not needed',
      (e) => {
        e.controllers.deployments.splice(1, 1);
        e.users = [];
      },
      undefined,
    ],
    [
      'with no pod that runs',
      (e) => {
        e.controllers.deployments[0].status = {};
        const one = pod('c-1', 'database-controller');
        one.metadata.namespace = 'howdah-system';
        one.status = { containerStatuses: [{ state: { waiting: { reason: 'ImagePullBackOff' } } }] };
        e.controllers.pods.push(one);
      },
      'ControllerStopped',
      'ImagePullBackOff',
    ],
    ['watching other namespaces', watching({ value: 'a,b' }), 'ControllerStopped', 'watches only a, b'],
    [
      'watching only its own',
      watching({ valueFrom: { fieldRef: { fieldPath: 'metadata.namespace' } } }),
      'ControllerStopped',
      'watches only ops',
    ],
    ['watching this one', watching({ value: 'a, store' }), undefined],
    ['run from source in its place', all(scaledDown, held('laptop_1', at(-1000))), undefined],
    [
      'a Lease that its last pod left',
      all(scaledDown, held('database-controller-5d-x_1', at(-1000))),
      'ControllerStopped',
    ],
    ['a Lease that has run out', all(scaledDown, held('laptop_1', at(-HOUR))), 'ControllerStopped'],
    ['running, and not answering', ignored, 'ControllerStuck', 'kubectl logs deployment/database-controller'],
    [
      'with its Deployment hidden, and not answering',
      all(blind, ignored),
      'ControllerStopped',
      'did not take up the latest spec',
    ],
    [
      'with its Deployment hidden, with a status that is behind the primary',
      all(blind, (e) => (e.database.status.archive.window.to = at(-HOUR))),
      'ControllerStopped',
      'database-controller is stopped',
    ],
    [
      'with its Deployment hidden, with a schedule that is late',
      all(blind, (e) => (e.backups[1].status.nextScheduleTime = at(-HOUR))),
      'ControllerStopped',
      'backup-controller is stopped',
    ],
    [
      'with its Deployment hidden, with a rotation that is late',
      all(blind, (e) => (e.users[0].status.rotation = { nextTime: at(-HOUR) })),
      'ControllerStopped',
      'user-controller is stopped',
    ],
    [
      'with its Deployment hidden and nothing to do, which it says',
      blind,
      undefined,
      'in what could be seen',
      '--probe',
    ],
    [
      'an old window without exec could be either',
      all(blind, (e) => {
        e.live = {};
        e.database.status.archive.window.to = at(-HOUR);
      }),
      'ArchiveBehind',
      'Either',
    ],
  ]);
});
