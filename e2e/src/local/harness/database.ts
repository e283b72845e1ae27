/** A Database with no controller: its children come from the controllers' own builders, and are made once. */
import { Port } from '@howdah/agent-protocol';
import { Label, pairIn } from '@howdah/api';
import {
  ConfigMap,
  encodeSecret,
  PersistentVolumeClaim,
  Role,
  RoleBinding,
  Secret,
  ServiceAccount,
} from '@howdah/kube';
import * as pki from '@howdah/pki';
import { systemRole } from '@howdah/postgres';
import { Client } from 'pg';
import { expect } from 'vitest';
import {
  accounts,
  instanceRole,
  instanceRoleBinding,
} from '../../../../apps/database-controller/src/children/access.ts';
import { archiveDeployment, archiveService } from '../../../../apps/database-controller/src/children/archive-server.ts';
import { instanceConfig } from '../../../../apps/database-controller/src/children/instance-config.ts';
import { patroniState } from '../../../../apps/database-controller/src/children/patroni-state.ts';
import { poolerConfig, poolerDeployment } from '../../../../apps/database-controller/src/children/pooler.ts';
import { services } from '../../../../apps/database-controller/src/children/services.ts';
import { statefulSet } from '../../../../apps/database-controller/src/children/stateful-set.ts';
import { acceptRules, withBindPassword } from '../../../../apps/database-controller/src/config/access-rules.ts';
import { ownParameters } from '../../../../apps/database-controller/src/config/settings.ts';
import { chooseSynchrony } from '../../../../apps/database-controller/src/config/synchrony.ts';
import { askForRepairs } from '../../../../apps/database-controller/src/databases/sort-order.ts';
import { accessSecret, accessTo } from '../../../../apps/database-controller/src/model/archive-access.ts';
import { bucketOf } from '../../../../apps/database-controller/src/model/buckets.ts';
import { extensionSettings } from '../../../../apps/database-controller/src/model/extensions.ts';
import { hostOf, namesOf, podName, secretName } from '../../../../apps/database-controller/src/model/names.ts';
import {
  acceptPoolerParameters,
  poolerSettings,
} from '../../../../apps/database-controller/src/model/pooler-parameters.ts';
import { standbyCluster, standbyParameters } from '../../../../apps/database-controller/src/model/standby.ts';
import { postgres } from '../../../../apps/database-controller/src/postgres/plane.ts';
import { issueCertificates } from '../../../../apps/database-controller/src/tls/certificates.ts';
import { eventually, NAMESPACE } from './machine.ts';

export const imagesOf = (version) => ({ image: `postgres-${version}`, agent: { image: 'agent' } });
const OWNER = systemRole('owner', 'app');

export class LocalDatabase {
  instances = [];
  #poolers = 0;

  /**
   * Of the spec, `archive` is `{ key }` or `{}` for a volume, or else has a bucket. `restore` is a plan, with its `source` Database.
   * `secrets` has the data of those that the spec names.
   */
  constructor(machine, name, { version = 18, restore, secrets = {}, assignedIds, ...spec } = {}) {
    this.secrets = secrets;
    this.machine = machine;
    this.images = imagesOf(version);
    this.pods = { assignedIds, podSecurityContext: spec.podSecurityContext };
    this.object = {
      metadata: { name, namespace: NAMESPACE },
      // With migrations, it gets the certificate that a task logs in with.
      spec: { replicas: 1, storage: { size: '1Gi' }, databases: [{ name: 'app', migrations: {} }], ...spec },
      status: { image: this.images.image, pods: this.pods },
    };
    this.names = namesOf(this.object);
    this.host = hostOf(this.object, this.names.rw);
    this.lineage = {
      id: `20300101-${name}`,
      version,
      pinnedImage: this.images.image,
      agentImage: this.images.agent.image,
      assignedIds,
      restore,
    };
    this.archive = spec.archive && {
      id: `${name.replaceAll('-', '')}archive`,
      ...(this.#bucket() ?? { claimName: this.names.archiveClaim }),
      agentHost: hostOf(this.object, this.names.agent),
      secretName: secretName(this.object, 'archive'),
      accessSecretName: this.names.access,
      serviceAccountName: this.names.jobAccount,
    };
  }

  get second() {
    const { metadata, spec } = this.object;
    const bucket = spec.secondArchive && bucketOf(spec.secondArchive, metadata.namespace, metadata.name);
    return bucket && { ...this.archive, id: 'second', claimName: undefined, ...bucket };
  }

  #bucket() {
    const { metadata, spec } = this.object;
    const bucket = bucketOf(spec.archive, metadata.namespace, metadata.name);
    return Object.keys(bucket).length > 0 ? bucket : undefined;
  }

  /** Resolves once every instance is ready, and the logical database `app` is there. */
  async start() {
    const { machine, object, names, lineage, archive } = this;
    const { replicas, pooler, archive: { key } = {} } = object.spec;
    await this.applyChildren();
    if (archive) await this.#startArchive('archive', archive, key, names.access);
    else await machine.api.apply(Secret, accessSecret(object, names.access));
    const { source } = lineage.restore ?? {};
    if (source) await this.#startArchive('source', source.archive, source.object.spec.archive.key, names.sourceAccess);

    await Promise.all(Array.from({ length: replicas }, (_, ordinal) => this.startInstance(ordinal)));
    await this.whole();
    if (source) return this;
    await using admin = await postgres.connect(await this.target());
    await admin.ensureDatabase({ name: 'app' }, OWNER);
    if (pooler) {
      await admin.servePooler();
      this.pooler = await this.startPooler('pooler');
    }
    return this;
  }

  /** One more pod of that pooler. Resolves once it listens. */
  async startPooler(role) {
    const { machine, object, lineage } = this;
    const { pooler: spec } = object.spec;
    const pooler = { role, spec, settings: poolerSettings(spec, acceptPoolerParameters(spec).accepted) };
    await machine.api.apply(ConfigMap, poolerConfig(object, pooler));
    const name = `${this.names[role]}-${++this.#poolers}`;
    const pod = await machine.startPod(name, poolerDeployment(object, pooler, lineage, this.pods).spec.template);
    await eventually(() => expect(pod.main.log).toContain('process up'));
    return pod;
  }

  /** As an application does, with node-postgres and the password `secret`. */
  async connect({ address }, config) {
    const port = await this.machine.network.forward(address, Port.postgres);
    const ssl = { rejectUnauthorized: false };
    const client = new Client({
      host: '127.0.0.1',
      port,
      ssl,
      user: 'app',
      password: 'secret',
      database: 'app',
      ...config,
    });
    await client.on('error', () => undefined).connect();
    return Object.assign(client, { [Symbol.asyncDispose]: () => client.end() });
  }

  /** Resolves once the Database is whole again. */
  async switchOver() {
    const { primary, replica } = this;
    await primary.shell(
      `patronictl -c /tmp/patroni switchover --force --leader ${primary.name} --candidate ${replica.name}`,
    );
    await eventually(() => expect(this.primary).toBe(replica));
    await this.whole();
  }

  /** All but pods and the way into archives. Patroni's state begins afresh, as when retained volumes are adopted. */
  async applyChildren() {
    const { machine, object, lineage } = this;
    const { api } = machine;
    const userSecrets = new Map(
      Object.entries(this.secrets).map(([name, data]) => [name, { data: encodeSecret(data) }]),
    );
    const seen = { database: object, ownSecrets: new Map(), userSecrets, now: Date.now() };
    const kube = { apply: (kind, manifest) => api.apply(kind, manifest), prune() {}, live: { confirm() {} } };
    const { problem } = await issueCertificates({ seen, renews: true }, { kube, plane: { pki } });
    expect(problem ?? acceptRules(object).problem).toBeUndefined();

    for (const account of accounts(object)) await api.apply(ServiceAccount, account);
    await api.apply(Role, instanceRole(object));
    await api.apply(RoleBinding, instanceRoleBinding(object));
    await api.apply(ConfigMap, instanceConfig(object, lineage));
    for (const { metadata } of this.#patroniState())
      await api.kube.delete(ConfigMap, { name: metadata.name, namespace: NAMESPACE });
    await this.tellPatroni();
    // The headless one has no address of its own to stand in for.
    for (const service of services(object)) if (!service.spec.clusterIP) machine.addService(service);
  }

  #patroniState() {
    const { object, archive } = this;
    const synchrony = chooseSynchrony(object, { initialized: false, streaming: 0, instances: 0 });
    const usual = { ...ownParameters(object, archive?.id), ...extensionSettings(object), ...object.spec.parameters };
    return patroniState(object, {
      parameters: { ...usual, ...standbyParameters(object, usual) },
      synchrony,
      lossless: synchrony !== 'off',
      rules: acceptRules(object).rules.map(withBindPassword),
      standbyCluster: standbyCluster(object),
    });
  }

  async tellPatroni() {
    for (const state of this.#patroniState()) await this.machine.api.apply(ConfigMap, state);
  }

  /** Tells this Database's pods, in that Secret, how to reach an archive through that Service. */
  applyAccess(secret, service, archive, key, secrets = this.secrets) {
    const location = { ...archive, encryption: key && { keyFrom: {} } };
    const read = (from) => (from.name ? secrets[from.name][from.key] : key);
    const access = accessTo(location, hostOf(this.object, service), 'spec.archive', read);
    expect(access.message).toBeUndefined();
    if (archive === this.archive && this.second) access.second = accessTo(this.second, '', 'spec.secondArchive', read);
    return this.machine.api.apply(Secret, accessSecret(this.object, secret, access));
  }

  async #startArchive(component, archive, key, secret) {
    const name = this.names[component];
    const { image, agent } = this.images;
    const server = {
      component,
      claimName: archive.claimName,
      image,
      agentImage: agent.image,
      pods: this.pods,
      awake: true,
    };
    await this.applyAccess(secret, name, archive, key);
    if (!archive.claimName) return;
    this.machine.addService(archiveService(this.object, name));
    const { main } = await this.machine.startPod(name, archiveDeployment(this.object, name, server).spec.template);
    await eventually(() => main.exec(['bash', '-c', `: </dev/tcp/127.0.0.1/${Port.pgbackrest}`]));
  }

  /** The pod as the StatefulSet's controller would make it. */
  instancePod(ordinal) {
    const { template, volumeClaimTemplates } = statefulSet(this.object, this.lineage).spec;
    const claims = volumeClaimTemplates.map(({ metadata: { name }, spec }) => {
      const claimName = `${name}-${podName(this.object, ordinal)}`;
      template.spec.volumes.push({ name, persistentVolumeClaim: { claimName } });
      return { metadata: { name: claimName }, spec };
    });
    return { template, claims };
  }

  async startInstance(ordinal) {
    const { template, claims } = this.instancePod(ordinal);
    for (const claim of claims) await this.machine.api.apply(PersistentVolumeClaim, claim);
    const pod = await this.machine.startPod(podName(this.object, ordinal), template);
    const { path, port } = template.spec.containers[0].readinessProbe.httpGet;
    const probe = `http://127.0.0.1:${await this.machine.network.forward(pod.address, port)}${path}`;
    this.instances[ordinal] = Object.assign(pod, {
      isReady: () =>
        fetch(probe).then(
          ({ ok }) => ok,
          () => false,
        ),
      status: () => fetch(probe.replace(path, '/status')).then((answer) => answer.json()),
      shell: (script) => pod.main.exec(['bash', '-ec', script]),
      sql: (sql, database = 'postgres') => pod.main.exec(['psql', '-qAt', '--set=ON_ERROR_STOP=1', database], sql),
    });
  }

  /** Tells the agents what the Database's annotations and status now ask of them. */
  async tellAgents() {
    const config = instanceConfig(this.object, this.lineage, this.instances);
    await this.machine.api.apply(ConfigMap, config);
    for (const instance of this.instances) instance.renew('config', config.data);
  }

  get primary() {
    return this.#withRole('primary');
  }

  get replica() {
    return this.#withRole('replica');
  }

  #withRole(role) {
    return this.instances.find((pod) => pod?.main.isRunning() && pod.labels[Label.role] === role);
  }

  /** As the superuser, on the primary. */
  sql(sql, database = 'app') {
    return this.primary.sql(sql, database);
  }

  /** Waits until all instances are ready, and a replica, if there is one, could take over. */
  whole() {
    return eventually(async () => {
      for (const instance of this.instances) expect(await instance.isReady(), `${instance.name} is ready`).toBe(true);
      expect(await this.primary?.sql('SELECT pg_is_in_recovery()')).toBe('f');
      if (this.instances.length === 1 || this.object.spec.synchronous === false) return;
      expect(this.replica).toBeDefined();
      const replicas = this.instances.filter((pod) => pod !== this.primary).map(({ name }) => name);
      expect(await this.syncState()).toMatchObject({ leader: this.primary.name, sync_standby: replicas.join() });
    }).catch((cause) => Promise.reject(new Error(`It is not whole:\n${this.machine.logs(8)}`, { cause })));
  }

  /** Patroni's record of which replica has every commit. */
  async syncState() {
    const name = `${this.names.scope}-sync`;
    return (await this.machine.api.kube.get(ConfigMap, { name, namespace: NAMESPACE })).metadata.annotations;
  }

  /** Where a task's Job logs in, and as whose worker. */
  login() {
    return { host: this.host, version: this.lineage.version, database: 'app', owner: OWNER };
  }

  /** What the controller does before a task. For an import, `copy` is what its inspection has found. */
  async admitWorker(copy, more) {
    await using admin = await postgres.connect(await this.target());
    await admin.readLedger('app');
    expect(
      await admin.admitWorker('app', OWNER, { copy: copy && { ...copy, namespace: NAMESPACE }, ...more }),
    ).toBeUndefined();
  }

  async secret(purpose) {
    return this.machine.api.kube.get(Secret, { name: secretName(this.object, purpose), namespace: NAMESPACE });
  }

  /** What the status would say of it. */
  async neededRepair() {
    await using server = await postgres.connect(await this.target());
    return (await askForRepairs({ server, ...(await server.reportAsPrimary()) }))?.problem;
  }

  /** How the controller's own code reaches the primary, at PostgreSQL's port or another. */
  async target(port = Port.postgres) {
    return {
      host: '127.0.0.1',
      port: await this.machine.network.forward(this.primary.address, port),
      serverName: this.host,
      version: this.lineage.version,
      tls: pairIn(await this.secret('admin')),
      signal: new AbortController().signal,
    };
  }
}
