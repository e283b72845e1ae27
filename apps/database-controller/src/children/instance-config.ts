/** The files that an instance reads as it starts. What can change while it runs is in `patroni-state.ts`. */
import { File, Path, Port, type Bootstrap } from '@howdah/agent-protocol';
import { isStandby, Label, type Database } from '@howdah/api';
import type { ConfigMap, Manifest } from '@howdah/kube';
import { instanceSpec } from '../model/instance-spec.ts';
import type { Lineage } from '../model/lineage.ts';
import { childMetadata, namesOf, podName } from '../model/names.ts';
import { firstDataOf } from '../model/standby.ts';
import type { Instance } from '../observe/instances.ts';
import { SCOPE_LABEL } from './patroni-state.ts';

const [CA, TRUST, CERT, KEY] = ['ca.crt', 'trust.crt', 'tls.crt', 'tls.key'].map((file) => `${Path.tls}/${file}`);

/** A proxy, an authenticator or an authorizer can fail for a moment. Patroni would stop the primary at the first. */
const RETRIED = { retriable_http_codes: [401, 403, 408, 429, 502] };

export function instanceConfig(database: Database, lineage: Lineage, instances: Instance[] = []): Manifest<ConfigMap> {
  const json = (value: object): string => JSON.stringify(value, undefined, 2);
  return {
    metadata: childMetadata(database, namesOf(database).config),
    data: {
      'patroni.json': json(patroniConfig(database)),
      [File.instanceSpec]: json(instanceSpec(database, instances)),
      [File.queries]: json(database.spec.monitoring?.queries ?? []),
      // Without this file no instance makes data of its own, so a lineage that has lost every volume stays down.
      ...(!lineage.initialized && { [File.bootstrap]: json(bootstrapPlan(database, lineage)) }),
    },
  };
}

function bootstrapPlan(database: Database, { restore, undecided }: Lineage): Bootstrap {
  const { archive, lineage = '', backupId, time, timeline, lastWal } = restore ?? {};
  const plan = archive && backupId ? { archiveId: archive.id, lineage, backupId, time, timeline, lastWal } : undefined;
  return {
    instance: podName(database, 0),
    restore: undecided ? 'undecided' : plan,
    clone: restore?.clonedFrom,
    // What its own archive has was masked before it got there.
    mask: restore && !restore.doneBefore ? firstDataOf(database)?.mask : undefined,
    standby: isStandby(database.status) || undefined,
  };
}

function patroniConfig(database: Database): object {
  // Members connect by address, which no certificate names.
  const byCertificate = { sslmode: 'verify-ca', sslrootcert: TRUST, sslcert: CERT, sslkey: KEY };
  return {
    scope: namesOf(database).scope,
    log: {
      type: 'json',
      format: [{ asctime: 'timestamp' }, { levelname: 'level' }, 'message'],
      dateformat: '%Y-%m-%dT%H:%M:%SZ',
      static_fields: { logger: 'patroni' },
    },
    kubernetes: {
      namespace: database.metadata.namespace,
      labels: { [Label.database]: database.metadata.name },
      scope_label: SCOPE_LABEL,
      role_label: Label.role,
      ...RETRIED,
    },
    // Patroni reads them from `kubernetes` as it starts, and from here at each reload.
    ...RETRIED,
    // `optional` lets the kubelet probe without a certificate. A patch in the image requires one for all else.
    restapi: { listen: `*:${Port.patroni}`, cafile: CA, certfile: CERT, keyfile: KEY, verify_client: 'optional' },
    ctl: { cacert: CA, certfile: CERT, keyfile: KEY },
    postgresql: {
      listen: `*:${Port.postgres}`,
      use_unix_socket: true,
      use_unix_socket_repl: true,
      pgpass: '/tmp/pgpass',
      // These are commands of the agent's.
      create_replica_methods: ['clone'],
      clone: { command: 'clone-primary' },
      // Patroni waits for it without limit, and a primary that has lost its lease has five seconds to stop in.
      before_stop: 'timeout --signal=KILL 3 pause-poolers',
      callbacks: { on_start: 'unlabel-old-primary', on_role_change: 'unlabel-old-primary' },
      authentication: {
        superuser: { username: 'postgres', ...byCertificate },
        replication: { username: 'howdah_replicator', ...byCertificate },
      },
    },
    watchdog: { mode: 'off' },
  };
}
