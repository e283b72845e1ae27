/** A healthy Database of two instances, as `doctor` would have gathered it, for a test to break. */
export const NOW = Date.parse('2026-12-01T12:00:00Z');
export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
export const [MiB, GiB] = [2 ** 20, 2 ** 30];
export const at = (offsetMs) => new Date(NOW + offsetMs).toISOString().replace('.000', '');

export function object(kind, name, spec, status, labels) {
  const metadata = {
    name,
    namespace: 'store',
    uid: `${kind}-${name}`,
    generation: 1,
    creationTimestamp: at(-HOUR),
    labels,
  };
  return { kind, metadata, spec, status };
}

export function say(target, type, holds, reason = type, message = `${reason}.`) {
  const status = holds ? 'True' : 'False';
  const others = (target.status.conditions ?? []).filter((condition) => condition.type !== type);
  const { generation: observedGeneration } = target.metadata;
  target.status.conditions = [
    ...others,
    { type, status, reason, message, observedGeneration, lastTransitionTime: at(-10 * MINUTE) },
  ];
  return target;
}

export const stall = (target, reason, message) =>
  say(say(target, 'Ready', false, reason, message), 'Stalled', true, reason, message);

export function pod(name, component, role) {
  const container = { name: 'postgres', image: 'howdah/postgres:1', resources: { requests: { cpu: '64' } } };
  return object(
    'Pod',
    name,
    {
      nodeName: 'node-1',
      containers: [container],
      volumes: [{ name: 'data', persistentVolumeClaim: { claimName: `data-${name}` } }],
    },
    {
      phase: 'Running',
      conditions: [{ type: 'Ready', status: 'True' }],
      containerStatuses: [{ name: 'postgres', ready: true, restartCount: 0, state: { running: {} } }],
    },
    { 'app.kubernetes.io/component': component, 'howdah.dev/role': role },
  );
}

export function backup(name, status, spec) {
  const made = object('Backup', name, { databaseRef: { name: 'shop' }, ...spec }, { observedGeneration: 1, ...status });
  return status.failure
    ? stall(made, status.failure.reason)
    : say(made, 'Ready', Boolean(status.backupId ?? spec?.schedule));
}

export function controller(name, namespace = 'howdah-system', env = []) {
  const spec = { replicas: 1, template: { spec: { containers: [{ env }] } } };
  const made = object('Deployment', name, spec, { availableReplicas: 1 }, { 'app.kubernetes.io/component': name });
  return { ...made, metadata: { ...made.metadata, namespace } };
}

function live(recovery, replicas) {
  return {
    disk: { used: 200 * MiB, free: 824 * MiB, pgdata: 130 * MiB, wal: 32 * MiB, temporary: null },
    server: {
      recovery,
      replicas,
      slots: [],
      unarchivedFiles: 0,
      connections: {
        used: 7,
        limit: 100,
        largest: [{ role: 'shop-app', application: 'web', state: 'idle', count: 5 }],
      },
      transactionIds: { database: 'app', age: 1000, holder: null },
    },
    refusal: null,
    archive: recovery ? null : { id: 'a1', confirmed: { firstWal: '01', lastWal: '02', time: at(-5000) } },
    certificates: { server: at(300 * DAY), own: at(300 * DAY), authority: at(3000 * DAY) },
  };
}

export function healthy() {
  const database = object(
    'Database',
    'shop',
    { replicas: 2, storage: { size: '1Gi' }, archive: { s3: { bucket: 'backups', credentialsSecret: 'bucket' } } },
    {
      observedGeneration: 1,
      initialized: true,
      version: 17,
      primary: 'shop-0',
      archive: {
        id: 'a1',
        s3: { bucket: 'backups', path: '/store/shop' },
        window: { from: at(-HOUR), to: at(-20_000) },
        lastBackup: { name: 'first', completionTime: at(-HOUR) },
      },
    },
  );
  for (const type of ['Ready', 'Writable', 'Archiving', 'Recoverable']) say(database, type, true);
  const user = object(
    'User',
    'shop-app',
    { databaseRef: { name: 'shop' }, grants: [{ database: 'app', access: 'Owner' }] },
    { binding: { name: 'shop-app' } },
  );
  const streaming = {
    name: 'shop-1',
    state: 'streaming',
    sync: 'async',
    unreceivedBytes: 0,
    lagBytes: 0,
    lagSeconds: 0,
  };
  return {
    now: NOW,
    name: 'shop',
    namespace: 'store',
    clusterFlags: [],
    database,
    users: [say(user, 'Ready', true)],
    backups: [
      backup('first', { backupId: 'F1', type: 'Full', storedBytes: 4 * MiB, completionTime: at(-HOUR) }),
      backup('nightly', { nextScheduleTime: at(15 * HOUR) }, { schedule: '0 3 * * *' }),
    ],
    pods: [pod('shop-0', 'instance', 'primary'), pod('shop-1', 'instance', 'replica')],
    claims: [0, 1].map((n) =>
      object('PersistentVolumeClaim', `data-shop-${n}`, { storageClassName: 'fast' }, { phase: 'Bound' }),
    ),
    workloads: [object('StatefulSet', 'shop', { replicas: 2 }, {})],
    events: [],
    live: { 'shop-0': live(null, [streaming]), 'shop-1': live({ waitsFor: null }, []) },
    logs: {},
    neighbours: ['shop'],
    dangling: [],
    controllers: {
      complete: true,
      deployments: ['database', 'user', 'backup'].map((kind) => controller(`${kind}-controller`)),
      pods: [],
      leases: [],
    },
    answers: {},
    unseen: [],
  };
}
