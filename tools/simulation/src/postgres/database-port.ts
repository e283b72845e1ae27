/** The Database controller's data plane. */
import { ArchiveAccess, archiveIdIn, File, LOOK_FOR_CHANGES_MS, type ArchiveStatus } from '@howdah/agent-protocol';
import { sleep } from '@howdah/clock';
import type { DataPlane, PrimaryReport, Server } from '@howdah/database-controller';
import { decodeSecret, Deployment, Secret } from '@howdah/kube';
import type { Process } from '@howdah/testing';
import { verifierOf } from '../invariants/bindings.ts';
import { named } from '../world.ts';
import { followingOn, recordSource } from './following.ts';
import type { Instance } from './instance.ts';
import type { Plane } from './plane.ts';
import { reach, Session, type Target } from './session.ts';
import { copiesOf, firstWalOf, ledgerOf, type Data, type Volume } from './storage.ts';
import { admitWorker } from './worker.ts';

export function databasePort(plane: Plane, process: Process): DataPlane {
  const { world, patroni, operations } = plane;
  const at = (target: Target): Instance =>
    reach(
      [...patroni.members].find(({ address }) => address === target.host),
      target,
    );
  const command = (target: Target, act: (instance: Instance) => void): Promise<void> =>
    process.call(() => act(at(target)), { writes: true, signal: target.signal });

  return {
    isVerifierOf: (password, verifier) => verifierOf(password) === verifier,
    pki: {
      createAuthority: () => Promise.resolve({ cert: `CA ${world.random.next()}\n`, key: 'key' }),
      issue: (authority, { commonName }) => Promise.resolve({ cert: `${authority.cert} ${commonName}`, key: 'key' }),
      fits: ({ cert }, authority, { commonName }) => cert === `${authority.cert} ${commonName}`,
      isDue: () => false,
      expiryOf: () => undefined,
      certificatesIn: (pem) => pem?.match(/.+\n/g) ?? [],
      anchorFor: () => undefined,
      hasAnchor: () => false,
      bundleOf: (trusted) => trusted.join(''),
      whyUnusable: () => Promise.resolve(undefined),
    },

    // Connecting is not a step of its own, as nothing can happen between it and the first query that cannot before.
    connect: (target) => Promise.try(() => serverOn(plane, new Session(process, at(target), target.signal))),

    statusOf: (host, signal) => process.call(() => plane.agents.statusAt(host), { signal }),

    failOver: (target) =>
      command(target, (instance) => {
        if (!plane.promotionsAsked.has(instance.name))
          world.fail('no data removed without a request', `${process.name} forced a promotion of ${instance.name}.`);
        patroni.failOver(instance);
      }),

    // As from an instance that is always busy.
    awaitChange: (_hosts, _sinceMs, signal) => sleep(process.clock, LOOK_FOR_CHANGES_MS, signal),

    usageOf: () => Promise.resolve(undefined),

    // The simulated Patroni misses no change, so this finds nothing to do.
    reload: (target) => command(target, () => undefined),

    // Replication takes no time here, so no replica is ever left behind.
    rebuild: (target) =>
      command(target, ({ name }) => world.fail('no data removed without a request', `${name} was rebuilt.`)),

    restartIfPending: (target) =>
      command(target, (instance) => {
        if (!instance.restartPending) return;
        operations.beginRestart(instance, process.name, 'restart');
        patroni.restart(instance);
      }),

    switchOver: (target, from, to) =>
      command(target, ({ database }) => {
        const primary = patroni.primary(database);
        const heir = world.random.pick(
          patroni.serving(database).filter(({ name }) => name !== from && name === (to ?? name)),
        );
        if (primary?.name !== from || !heir) return;
        operations.beginRestart(primary, process.name, 'switchOver');
        world.count('switchovers');
        patroni.switchOver(primary, heir);
      }),
  };
}

function serverOn(plane: Plane, session: Session): Server {
  const { instance } = session;
  return {
    [Symbol.asyncDispose]: session.dispose,
    report: () =>
      session.read(({ isStandby }) => ({
        inRecovery: instance.role !== 'primary' || isStandby === true,
        settingsId: instance.loaded?.parameters['howdah.settings'],
        restartPending: instance.restartPending,
        pendingSettings: instance.restartPending ? ['max_connections'] : undefined,
        sharedMemoryBytes: 0,
        altered: {},
        limits: { max_connections: Number(instance.maxConnections) },
      })),
    resetSystem: () => session.write(() => undefined),
    renewSlot: () => session.write(() => undefined),
    reportAsPrimary: () => session.read((data) => reportAsPrimary(plane, instance, data)),
    checkParameters: () => session.read(() => ({})),
    preloadedExtensions: () => Promise.resolve({}),
    claimLineage: (lineage) => session.write((data) => claimLineage(plane, data, lineage)),
    ensureDatabase: ({ name }, owner) => session.write((data) => void data.databases.set(name, owner)),
    takeOverLineage: (lineage) => session.write((data) => claimLineage(plane, data, lineage)),
    admitStandbys: (password) =>
      session.write((data) => void (data.standbyVerifier = password && verifierOf(password))),
    servePooler: () => session.write(() => undefined),
    admitMonitor: () => session.write(() => undefined),
    ensureExtensions: () => session.read(() => ({ faults: {}, unloaded: [] })),
    findUnrepaired: () => session.read(() => ({ indexes: [], tables: [] })),
    ensurePublication: () => session.read(() => undefined),
    ensureSubscription: () => session.read(() => undefined),
    readLedger: (database) => session.read((data) => ledgerOf(data, database)),
    ...followingOn(plane, session),
    admitWorker: (database, owner, needs) =>
      session.write((data) => {
        recordSource(plane, data, database, needs);
        admitWorker(instance, data, owner);
        return undefined;
      }),
    wakeArchiver: () => session.write(() => undefined),
  };
}

function reportAsPrimary(plane: Plane, instance: Instance, data: Data): PrimaryReport {
  const { patroni } = plane;
  const { database, loaded } = instance;
  const streaming = patroni.serving(database).flatMap((member) => (member === instance ? [] : [member.name]));
  return {
    lineage: data.lineage,
    standbyVerifier: data.standbyVerifier,
    timeline: data.timeline,
    streaming,
    synchrony: loaded?.synchronous && streaming.length > 0 ? 'on' : loaded?.strict ? 'blocked' : 'off',
    lostSlots: [],
    databases: [...data.databases].map(([name, owner]) => ({
      name,
      owner,
      open: false,
      encoding: 'UTF8',
      locale: 'C',
    })),
    servesPooler: true,
    monitored: ['postgres'],
    lag: [],
    oldestPosition: 0,
    walBytes: 0,
    followers: data.followers ?? [],
    archiver: {
      resting: false,
      backlog: 0,
      status: watchArchive(plane, instance),
      second: watchSecond(plane, instance),
    },
  };
}

const UNREACHABLE = { code: 'Error', message: 'unable to connect' } as const;

function watchArchive({ world, storage }: Plane, instance: Instance): ArchiveStatus | undefined {
  const { database, loaded } = instance;
  const id = archiveIdIn(loaded?.parameters.archive_command ?? '');
  if (!id) return undefined;
  if (!world.server.get(Deployment, named(`${database}-archive`))?.status?.availableReplicas)
    return { id, failure: UNREACHABLE };
  return contentsOf(id, storage.mount(`archive-${database}`), instance);
}

function watchSecond({ world, storage }: Plane, instance: Instance): ArchiveStatus | undefined {
  const { [File.archiveAccess]: json = '{}' } = decodeSecret(
    world.server.get(Secret, named(`${instance.database}-pgbackrest`)),
  );
  const id = ArchiveAccess.partial().parse(JSON.parse(json)).second?.id;
  if (!id) return undefined;
  return storage.bucketsAreDown ? { id, failure: UNREACHABLE } : contentsOf(id, storage.archive({ id }), instance);
}

/** WAL is not simulated, so what is confirmed never moves. */
function contentsOf(id: string, archive: Volume | undefined, { stanza, volume }: Instance): ArchiveStatus {
  const copies = copiesOf(archive, stanza);
  // Each version has WAL of its own, which follows on from no backup of another.
  const restorable = copies.some(({ data }) => data.version === volume.data?.version);
  const firstWal = firstWalOf(volume.data);
  const time = '2030-01-01T00:00:00Z';
  const confirmed = { firstWal, lastWal: '1', time };
  return { id, confirmed, oldestBackupId: copies[0]?.id, restorableFrom: restorable ? time : undefined };
}

function claimLineage({ world, lineages }: Plane, data: Data, lineage: string): void {
  if (data.lineage === lineage) return;
  if (lineages.has(lineage))
    world.fail('no data removed without a request', `Lineage ${lineage} began again with other data.`);
  lineages.set(lineage, data);
  data.lineage = lineage;
  for (const [name, role] of data.roles) data.roles.set(name, { ...role, login: false });
}
