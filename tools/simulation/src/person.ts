import { Annotation, Backup, Database, Label, User } from '@howdah/api';
import {
  ConfigMap,
  Deployment,
  encodeSecret,
  Job,
  PersistentVolumeClaim,
  Pod,
  Secret,
  Service,
  type Kind,
  type KubeObject,
  type Manifest,
  type MergePatch,
} from '@howdah/kube';
import type { LoseNode } from './cluster/kubelet.ts';
import type { Installation } from './installation.ts';
import type { Plane } from './postgres/plane.ts';
import { BAD_SQL } from './postgres/worker.ts';
import { SOURCE, type Sources } from './postgres/sources.ts';
import { LOST_NODE_TIMEOUT_S, named, PERSON, type World } from './world.ts';

/** Few names, so that what is made again meets what its namesake left behind. */
const MAIN = 'main';
const CLONE = 'clone';
const USERS = ['ann', 'bob'] as const;
const BACKUPS = ['one', 'two', 'three'] as const;
const PASSWORD = { name: 'password', key: 'value' };
const SHARED = { name: 'standby', key: 'password' };
const SCHEDULE = 'often';
const ARCHIVE = { volume: { size: '1Gi' } };
const SCHEMA = 'schema';
const OLD_SERVER = { name: 'old-server', key: 'uri' };

/** Somebody with kubectl, who does only what the schemas allow, but at any moment. */
export class Person {
  readonly #plane: Plane;
  readonly #loseNode: LoseNode;
  readonly #world: World;
  readonly #installation: Installation;
  readonly #sources: Sources;
  /** These two are in every later manifest. */
  #standby: Pick<Database['spec'], 'standbyOf' | 'standbyPasswordFrom'> = {};
  #cloneVolumes: true | undefined;
  /** Set where the run is about upgrades. */
  #oldVersion: number | undefined;
  #upgrade: Database['spec']['upgrade'] = { inPlace: 'Always' };
  /** Once there, it is in every later manifest. */
  #walStorage: Database['spec']['walStorage'];
  /** As one that was left in Git, it is in every later manifest. */
  #rewind: Database['spec']['rewind'];
  #files = 0;
  /** What to make once its namesake is gone, as a GitOps tool would. */
  readonly #awaiting = new Map<string, () => void>();
  #passwords = 0;
  #requests = 0;

  constructor(plane: Plane, installation: Installation, loseNode: LoseNode) {
    const { world, sources } = plane;
    this.#plane = plane;
    this.#loseNode = loseNode;
    this.#sources = sources;
    this.#world = world;
    this.#installation = installation;
    world.server.onWrite(({ after, object }) => {
      const make = after ? undefined : this.#awaiting.get(object.metadata.uid);
      if (!make) return;
      // Counted, so that a run does not look settled in the meantime.
      world.attempts++;
      // A Database that comes at once meets its namesake's children, and one that comes later finds only volumes.
      if (object.kind === Database.kind && world.random.chance(0.5)) world.clock.after(1000, make);
      else world.soon(make);
    });
  }

  createDatabase(name = MAIN, restoreFrom?: Database['spec']['restoreFrom']): void {
    const { random } = this.#world;
    const archived = restoreFrom?.ownArchive ?? random.chance(name === MAIN ? 0.9 : 0.2);
    this.#create(Database, {
      metadata: named(name),
      spec: {
        version: this.#oldVersion && random.pick([this.#oldVersion, 17, undefined]),
        replicas: random.pick([1, 1, 1, 2, 2, 3]),
        storage: { size: '1Gi' },
        walStorage: this.#walStorage,
        databases: [{ name: 'app' }],
        archive: archived ? { ...ARCHIVE, retention: random.pick([1, 2, undefined]) } : undefined,
        restoreFrom,
        rewind: this.#rewind,
        upgrade: this.#upgrade,
        cloneVolumes: this.#cloneVolumes,
        ...this.#standby,
        deletionPolicy: random.pick(['Retain', 'Delete']),
      },
    });
  }

  createDatabaseMostlyWithReplicas(): void {
    const { random, server } = this.#world;
    this.createDatabase();
    if (random.chance(0.6)) this.#edit(Database, server.get(Database, named(MAIN)), { replicas: random.between(2, 3) });
  }

  /** It is upgraded by logical replication, if that can be done. */
  createBusyOldDatabase(): void {
    const { random, server, clock } = this.#world;
    this.#upgrade = { inPlace: random.pick(['Never', 'Never', 'IfNeeded']), reversibleMinutes: random.pick([0, 1, 1]) };
    this.createOldDatabase();
    let regrets = random.chance(0.6);
    server.onWriteTo(Database, ({ after }) => {
      if (!regrets || after?.status?.upgrade?.phase !== 'Reversible') return;
      regrets = false;
      this.#world.attempts++;
      clock.after(random.spread(50, 5000), () => this.setVersionBack());
    });
  }

  createOldDatabase(): void {
    const { random, server } = this.#world;
    this.createDatabase();
    this.#oldVersion = 15;
    const archive = random.chance(0.4) ? null : undefined;
    this.#edit(Database, server.get(Database, named(MAIN)), { version: this.#oldVersion, archive });
  }

  addWalVolume(): void {
    this.#walStorage = { size: '1Gi' };
    this.#edit(Database, this.#any(Database), { walStorage: this.#walStorage });
  }

  /** It may be back to the class that some volumes still have. */
  changeStorageClass(): void {
    this.#edit(Database, this.#any(Database), {
      storage: { storageClassName: this.#world.random.pick(['fast', 'cheap']) },
    });
  }

  raiseVersion(): void {
    this.#edit(Database, this.#any(Database), { version: 17 });
  }

  /** Perhaps too late, and mostly not for long. */
  setVersionBack(): void {
    const { random, clock } = this.#world;
    this.#edit(Database, this.#any(Database), { version: random.pick([15, 15, null]) });
    if (random.chance(0.7)) clock.after(random.spread(50, 5000), () => this.raiseVersion());
  }

  askForRetry(): void {
    this.#ask(Annotation.reconcileRequestedAt);
  }

  installRelease(): void {
    const { random, clock } = this.#world;
    this.#installation.release();
    if (random.chance(0.6)) clock.after(random.spread(500, 8000), () => this.askForUpdate());
  }

  askForUpdate(): void {
    this.#ask(Annotation.updateRequestedAt);
  }

  /** Mostly a new file. Otherwise one that cannot run, or a change to an earlier one, which may have run. */
  editMigrations(): void {
    const { random, server } = this.#world;
    const number = this.#files > 0 && random.chance(0.25) ? random.between(1, this.#files) : ++this.#files;
    const sql = random.chance(0.1) ? BAD_SQL : `SELECT ${++this.#requests}`;
    const data = { ...server.get(ConfigMap, named(SCHEMA))?.data, [`${number}.sql`]: sql };
    server.apply(ConfigMap, { metadata: named(SCHEMA), data }, PERSON);
    this.#setLogicalDatabase({ name: 'app', migrations: { configMap: SCHEMA } });
  }

  /** Asked for again, it has a new URI. */
  importDatabase(): void {
    const data = encodeSecret({ [OLD_SERVER.key]: `postgresql://role:password@old/${++this.#requests}` });
    this.#world.server.apply(Secret, { metadata: named(OLD_SERVER.name), data }, PERSON);
    this.#setLogicalDatabase({ name: 'more', importFrom: { uriFrom: OLD_SERVER } });
  }

  followOldServer(): void {
    this.importDatabase();
    this.#setLogicalDatabase({ name: 'more', importFrom: { uriFrom: OLD_SERVER, follow: true } });
  }

  askForCutover(): void {
    this.#ask(Annotation.cutoverRequestedAt);
  }

  askForReimport(): void {
    this.#ask(Annotation.reimportRequestedAt);
  }

  /** Mostly into a clone, and sometimes in place of the Database that was backed up. */
  restore(): void {
    const { random, server } = this.#world;
    const complete = server.all(Backup).filter(({ status }) => status?.backupId);
    const backup = (random.chance(0.8) ? random.pick(complete)?.metadata.name : undefined) ?? random.pick(BACKUPS);
    const name = random.pick([CLONE, CLONE, MAIN]);
    const existing = server.get(Database, named(name));
    const source = random.pick([{ backup }, { backup }, { database: MAIN }, { ownArchive: true }]);
    if (existing && random.chance(0.4))
      this.#edit(Database, existing, { restoreFrom: { backup, database: null, ownArchive: null } });
    else this.#replace(Database, existing, () => this.createDatabase(name, source));
  }

  /** A change that takes a restart, or undoes one that did. */
  tuneDatabase(): void {
    const { random } = this.#world;
    const patch = random.pick<MergePatch>([
      { resources: random.pick([null, { requests: { cpu: '200m' } }]) },
      { imageName: random.pick([null, 'newer']) },
      { parameters: random.pick([null, { max_connections: 200 }, { max_connections: 50 }]) },
      { parameters: random.pick([null, { max_connections: 200 }, { max_connections: 50 }]) },
    ]);
    this.#edit(Database, this.#any(Database), patch);
  }

  editDatabase(): void {
    const { random } = this.#world;
    const patch = random.pick<MergePatch>([
      { replicas: random.between(0, 3) },
      { replicas: random.between(1, 3) },
      { archive: ARCHIVE },
      random.chance(0.5)
        ? { archive: null, secondArchive: null, restoreFrom: null }
        : { archive: { ...ARCHIVE, retention: 1 } },
      { deletionPolicy: random.pick(['Retain', 'Delete']) },
      { databases: [{ name: 'app' }, ...(random.chance(0.5) ? [{ name: 'more' }] : [])] },
      { restoreFrom: null },
      { pooler: random.pick([{}, null]), synchronous: random.pick([false, null]) },
    ]);
    this.#edit(Database, this.#any(Database), patch);
  }

  /** A switchover, perhaps to an instance that there is not, or a restart. */
  askDatabase(): void {
    const { random, server } = this.#world;
    const database = this.#any(Database);
    if (!database) return;
    const token = String(++this.#requests);
    const to = random.pick([null, `${database.metadata.name}-${random.between(0, 2)}`]);
    const annotations = random.chance(0.7)
      ? { [Annotation.switchoverRequestedAt]: token, [Annotation.switchoverTo]: to }
      : { [Annotation.restartRequestedAt]: token };
    server.patch(Database, database.metadata, { metadata: { annotations } }, PERSON);
  }

  rewind(): void {
    const database = this.#any(Database);
    const { lineage, timeline } = database?.status ?? {};
    if (!lineage || !timeline) return;
    this.#rewind = { time: '2000-01-01T00:00:00Z', lineage, timeline, requestedAt: String(++this.#requests) };
    this.#edit(Database, database, { rewind: this.#rewind });
  }

  /** Perhaps too late. Git may put it back. */
  cancelRewind(): void {
    const { random, clock } = this.#world;
    this.#edit(Database, this.#any(Database), { rewind: null });
    if (random.chance(0.4))
      clock.after(random.spread(50, 5000), () => this.#edit(Database, this.#any(Database), { rewind: this.#rewind }));
  }

  /** Or a failed one would keep its Database stalled. */
  withdrawRewind(): void {
    this.#rewind = undefined;
    for (const database of this.#world.server.all(Database))
      if (database.spec.rewind) this.#edit(Database, database, { rewind: null });
  }

  /** Now and then the name is mistyped. With no Database yet, it is for the first. */
  followSource(): void {
    const { random, server } = this.#world;
    server.apply(
      Secret,
      { metadata: named(SHARED.name), data: encodeSecret({ [SHARED.key]: 'shared with the source' }) },
      PERSON,
    );
    const standbyOf = { database: random.chance(0.85) ? SOURCE : 'mistyped', streaming: { host: SOURCE } };
    this.#standby = { standbyOf, standbyPasswordFrom: SHARED };
    this.#edit(Database, this.#any(Database), { standbyOf, standbyPasswordFrom: SHARED });
  }

  createPrimaryOrStandby(): void {
    if (this.#world.random.chance(0.4)) this.followSource();
    this.createDatabase();
  }

  /** Mostly the source steps down, sooner or later. Otherwise the loss may be accepted. */
  promoteStandby(): void {
    const { random, clock } = this.#world;
    const database = this.#any(Database);
    const name = database?.metadata.name ?? MAIN;
    this.#standby.standbyOf = undefined;
    this.#edit(Database, database, { standbyOf: null });
    const roll = random.next();
    if (roll < 0.35) {
      clock.after(random.spread(50, 5000), () => this.#sources.handedOver.add(name));
    } else if (roll < 0.8) {
      this.#sources.lossAccepted.add(name);
      this.#ask(Annotation.lossAcceptedAt);
    }
  }

  /** A standby's lag is written again and again. */
  promoteAll(): void {
    this.#standby.standbyOf = undefined;
    this.#sources.allHandOver = true;
    for (const database of this.#world.server.all(Database))
      if (database.spec.standbyOf) this.#edit(Database, database, { standbyOf: null });
  }

  /** Its source may not take writes yet, or any more. */
  cloneDatabase(): void {
    this.#cloneVolumes = true;
    this.#edit(Database, this.#world.server.get(Database, named(MAIN)), { cloneVolumes: true });
    this.#world.clock.after(1500, () => this.createDatabase(CLONE, { database: MAIN }));
  }

  restoreLogicalDatabase(): void {
    if (this.#any(Database)?.spec.archive)
      this.#setLogicalDatabase({ name: 'before', restoreFrom: { database: 'app', time: '2000-01-01T00:00:00Z' } });
  }

  fenceInstance(): void {
    const { random, server, clock } = this.#world;
    const database = this.#any(Database);
    if (!database) return;
    const set = (value: string | null): void => {
      const metadata = { annotations: { [Annotation.fencedInstances]: value } };
      if (this.#world.latest(Database, database)) server.patch(Database, database.metadata, { metadata }, PERSON);
    };
    set(`${database.metadata.name}-${random.between(0, 2)}`);
    clock.after(random.spread(200, 20_000), () => set(null));
  }

  /** Never of the first instance, as in `deleteVolume`. */
  askForRebuild(): void {
    const name = `${MAIN}-${this.#world.random.between(1, 2)}`;
    this.#ask(Annotation.rebuildRequestedAt, { [Annotation.rebuildInstance]: name });
  }

  askForPromotion(name = `${MAIN}-${this.#world.random.between(0, 2)}`): void {
    this.#plane.promotionsAsked.add(name);
    this.#ask(Annotation.promotionRequestedAt, { [Annotation.promoteInstance]: name });
  }

  /** It may stay away for longer than its Database waits, and a primary may take commits with it. */
  loseNode(): void {
    const { random, server, clock } = this.#world;
    const { patroni, lostSince } = this.#plane;
    const serving = patroni.serving(MAIN);
    const instance = random.pick([...serving, ...serving.filter(({ role }) => role === 'primary')]);
    const pod = instance && this.#world.latest(Pod, instance.pod);
    const claim = instance && server.get(PersistentVolumeClaim, named(`data-${instance.name}`));
    if (!pod || !claim) return;
    this.#edit(Database, server.get(Database, named(MAIN)), { lostNodeTimeoutSeconds: LOST_NODE_TIMEOUT_S });
    const forMs = random.between(2000, 60_000);
    if (instance.role === 'primary' && random.chance(0.6)) {
      const replica = random.pick(serving.filter((other) => other !== instance));
      clock.after(forMs, patroni.leaveReplicasBehind(instance));
      clock.after(random.spread(200, 5000), () => this.askForPromotion(replica?.name));
    }
    if (!lostSince.has(claim.metadata.uid)) lostSince.set(claim.metadata.uid, clock.now());
    this.#loseNode(pod, forMs);
  }

  /** Its bucket may be down at first. */
  addSecondArchive(): void {
    const { random, clock } = this.#world;
    const { storage } = this.#plane;
    const secondArchive = { s3: { bucket: 'far', podIdentity: true }, retention: random.pick([1, 2]) };
    this.#edit(Database, this.#any(Database), { archive: ARCHIVE, secondArchive });
    storage.bucketsAreDown = random.chance(0.4);
    clock.after(random.spread(200, 20_000), () => (storage.bucketsAreDown = false));
  }

  pauseDatabase(): void {
    const world = this.#world;
    const database = this.#any(Database);
    if (!database) return;
    world.count('pauses');
    this.#edit(Database, database, { paused: true });
    world.clock.after(world.random.spread(200, 20_000), () =>
      this.#edit(Database, world.latest(Database, database), { paused: null }),
    );
  }

  /** Never the first instance's, which may be the last one left by the time that the claim goes. */
  deleteVolume(): void {
    const { random, server } = this.#world;
    const replicas = server
      .all(Pod)
      .filter(({ metadata }) => metadata.labels?.[Label.role] === 'replica' && !metadata.name.endsWith('-0'))
      .filter(({ metadata }) => !server.all(Database).some(({ status }) => status?.onlyInstance === metadata.name));
    const name = random.pick(replicas)?.metadata.name;
    if (name) this.#delete(PersistentVolumeClaim, server.get(PersistentVolumeClaim, named(`data-${name}`)));
  }

  replaceDatabase(): void {
    const { random, server, clock } = this.#world;
    const database = this.#any(Database);
    const again = !database || database.metadata.name === MAIN;
    if (database && again) this.#world.count('databases replaced');
    this.#replace(Database, database, () => (again ? this.createDatabase() : undefined));
    if (!database || !random.chance(0.2)) return;
    // Second thoughts.
    clock.after(random.spread(50, 3000), () => {
      this.#edit(Database, server.get(Database, database.metadata), { deletionPolicy: 'Retain' });
    });
  }

  createBackup(name = this.#world.random.pick(BACKUPS)): void {
    const activeDeadlineSeconds = this.#world.random.pick([10, 30, 600, undefined]);
    const verify = this.#world.random.chance(0.3) ? {} : undefined;
    const secondArchive = this.#any(Database)?.spec.secondArchive && this.#world.random.chance(0.5);
    const spec = { databaseRef: this.#databaseRef(), activeDeadlineSeconds, verify, secondArchive };
    this.#create(Backup, { metadata: named(name), spec });
  }

  /** The next minute comes, with a schedule that keeps little history. */
  awaitSchedule(): void {
    const { random, clock } = this.#world;
    const limits = { successfulJobsHistoryLimit: random.between(0, 1), failedJobsHistoryLimit: 0 };
    const spec = { databaseRef: this.#databaseRef(), schedule: '* * * * *', ...limits };
    this.#create(Backup, { metadata: named(SCHEDULE), spec });
    clock.jump(60_000 - (clock.now() % 60_000) - 100);
  }

  /** Or there would be no end to the writes. */
  suspendSchedule(): void {
    this.#edit(Backup, this.#world.server.get(Backup, named(SCHEDULE)), { suspend: true });
  }

  /** Mostly the one that is admitted. */
  replaceBackup(): void {
    const { random, server } = this.#world;
    const holder = this.#any(Database)?.status?.operation?.holder.name;
    const backup = (holder && random.chance(0.7) ? server.get(Backup, named(holder)) : undefined) ?? this.#any(Backup);
    const name = BACKUPS.find((name) => name === backup?.metadata.name);
    this.#replace(Backup, backup, () => (name && random.chance(0.8) ? this.createBackup(name) : undefined));
  }

  createUser(name = this.#world.random.pick(USERS)): void {
    const { random } = this.#world;
    this.#create(User, {
      metadata: named(name),
      spec: {
        databaseRef: this.#databaseRef(),
        roleName: random.chance(0.2) ? 'contested' : undefined,
        grants: this.#grants(),
        ...random.pick([{ passwordFrom: PASSWORD }, { passwordFrom: PASSWORD }, {}, { rotation: { overlap: '3s' } }]),
      },
    });
  }

  editUser(): void {
    const { random } = this.#world;
    const user = this.#any(User);
    const patch = random.pick<MergePatch>([
      { grants: this.#grants() },
      { passwordFrom: user?.spec.rotation ? null : random.pick([PASSWORD, null]) },
      { secretName: random.pick([`${user?.metadata.name ?? ''}-binding`, null]) },
    ]);
    this.#edit(User, user, patch);
  }

  rotateUser(): void {
    const user = this.#any(User);
    const annotations = { [Annotation.rotationRequestedAt]: String(++this.#requests) };
    if (user) this.#world.server.patch(User, user.metadata, { metadata: { annotations } }, PERSON);
  }

  replaceUser(): void {
    const user = this.#any(User);
    const name = USERS.find((name) => name === user?.metadata.name);
    this.#replace(User, user, () => (this.#world.random.chance(0.8) ? this.createUser(name) : undefined));
  }

  setPassword(): void {
    const data = encodeSecret({ [PASSWORD.key]: `password ${++this.#passwords}` });
    const labels = { [Label.passwordSource]: 'true' };
    this.#world.server.apply(Secret, { metadata: { ...named(PASSWORD.name), labels }, data }, PERSON);
  }

  /** A binding, staged credentials, a certificate or the password. Only a person can make up for a lost CA. */
  deleteSecret(): void {
    const { random, server } = this.#world;
    const secrets = server.all(Secret).filter(({ metadata }) => !metadata.name.endsWith('-tls-ca'));
    const users = secrets.filter(({ type }) => type !== 'kubernetes.io/tls');
    this.#delete(Secret, random.pick(random.chance(0.8) ? users : secrets));
  }

  deleteChild(): void {
    const kind = this.#world.random.pick<Kind>([Job, Job, Service, Deployment, ConfigMap]);
    this.#delete(kind, this.#any(kind));
  }

  /** Its pod runs on for a while. */
  deleteRunningJob(): void {
    const { random, server } = this.#world;
    this.#delete(Job, random.pick(server.all(Job).filter(({ status }) => !status?.conditions)));
  }

  /** As a drained node would. Failover waits for nobody, so this is no operation. */
  evictPod(): void {
    const pods = this.#world.server.all(Pod);
    const primaries = pods.filter(({ metadata }) => metadata.labels?.[Label.role] === 'primary');
    this.#delete(Pod, this.#world.random.pick([...pods, ...primaries]));
  }

  #ask(annotation: string, more?: Record<string, string>): void {
    const database = this.#any(Database);
    const annotations = { [annotation]: String(++this.#requests), ...more };
    if (database) this.#world.server.patch(Database, database.metadata, { metadata: { annotations } }, PERSON);
  }

  #setLogicalDatabase(entry: MergePatch & { name: string }): void {
    const database = this.#any(Database);
    const entries = database?.spec.databases ?? [];
    const databases = entries.some(({ name }) => name === entry.name)
      ? entries.map((other) => (other.name === entry.name ? entry : other))
      : [...entries, entry];
    this.#edit(Database, database, { databases });
  }

  #databaseRef(): { name: string } {
    return { name: this.#any(Database)?.metadata.name ?? MAIN };
  }

  #grants(): User['spec']['grants'] {
    const access = this.#world.random.pick(['Owner', 'ReadWrite', 'ReadOnly', undefined] as const);
    return access ? [{ database: 'app', access }] : [];
  }

  #any<T extends KubeObject>(kind: Kind<T>): T | undefined {
    return this.#world.random.pick(this.#world.server.all(kind));
  }

  #create<T extends KubeObject>(kind: Kind<T>, manifest: Manifest<T>): void {
    const { server } = this.#world;
    if (server.get(kind, manifest.metadata)) return;
    const made: object = server.create(kind, manifest, PERSON);
    if ('spec' in made) this.#world.note(`  with ${JSON.stringify(made.spec)}`);
  }

  #edit(kind: Kind, object: KubeObject | undefined, spec: MergePatch): void {
    if (object) this.#world.server.patch(kind, object.metadata, { spec }, PERSON);
  }

  #delete(kind: Kind, object: KubeObject | undefined, foreground = false): void {
    if (object) this.#world.server.delete(kind, object.metadata, PERSON, { foreground });
  }

  #replace(kind: Kind, object: KubeObject | undefined, make: () => void): void {
    if (object) this.#awaiting.set(object.metadata.uid, make);
    else make();
    this.#delete(kind, object, this.#world.random.chance(0.15));
  }
}
