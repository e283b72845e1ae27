import { Label } from '@howdah/api';
import { ConfigMap, PersistentVolumeClaim, Pod } from '@howdah/kube';
import { z } from 'zod';
import { named, type World } from '../world.ts';
import type { Instance, Settings } from './instance.ts';
import type { Sources } from './sources.ts';

const USER = 'patroni';
const TTL_S = 20;

const Config = z.object({
  synchronous_mode: z.union([z.boolean(), z.string()]),
  synchronous_mode_strict: z.boolean(),
  standby_cluster: z.object({}).optional(),
  postgresql: z.object({ parameters: z.record(z.string(), z.string()) }),
});

/** There are only a few different ones, and every run reads them again and again. */
const parsed = new Map<string, Settings>();

function parseSettings(json: string): Settings {
  const known = parsed.get(json);
  if (known) return known;
  const {
    synchronous_mode,
    synchronous_mode_strict: strict,
    standby_cluster,
    postgresql,
  } = Config.parse(JSON.parse(json));
  const settings = {
    synchronous: Boolean(synchronous_mode),
    strict,
    standby: Boolean(standby_cluster),
    parameters: postgresql.parameters,
  };
  parsed.set(json, settings);
  return settings;
}

/** Every Database's Patroni members, as one loop that never makes two primaries. */
export class Patroni {
  readonly members = new Set<Instance>();
  readonly #world: World;
  readonly #onUp: (instance: Instance) => void;
  readonly #sources: Sources;
  readonly #sync: (database: string | undefined) => void;
  /** When each lock, by its UID, was first seen to name a leader that is not there. */
  readonly #abandonedAt = new Map<string, number>();

  constructor(world: World, onUp: (instance: Instance) => void, sources: Sources) {
    this.#sources = sources;
    this.#world = world;
    this.#onUp = onUp;
    this.#sync = world.queue((database) => this.#loop(database));
    world.onOthersWrite(USER, ConfigMap, ({ object }) => {
      world.clock.after(world.workMs(), () => this.#sync(object.metadata.labels?.[Label.database]));
    });
  }

  serving(database: string): Instance[] {
    return [...this.members].filter((member) => member.database === database && member.state === 'up');
  }

  primary(database: string): Instance | undefined {
    return this.serving(database).find(({ role }) => role === 'primary');
  }

  /** What the config ConfigMap asks of the members. */
  wanted(database: string): Settings | undefined {
    const json = this.#map(database, 'config')?.metadata.annotations?.config;
    return json === undefined ? undefined : parseSettings(json);
  }

  join(instance: Instance): void {
    this.members.add(instance);
    this.#sync(instance.database);
  }

  /** A leader that is shut down gives up its lock. */
  leave(instance: Instance): void {
    this.members.delete(instance);
    instance.goDown('gone');
    if (instance.role === 'primary' && !instance.isLost) this.#setLeader(instance.database, null);
    this.#sync(instance.database);
  }

  restart(instance: Instance): void {
    instance.goDown('down');
    this.#sync(instance.database);
  }

  switchOver(from: Instance, to: Instance): void {
    from.role = 'replica';
    this.#setLeader(from.database, to.name);
    this.restart(from);
  }

  /** It takes over whatever it lacks, and whoever has the lock. */
  failOver(to: Instance): void {
    const from = this.primary(to.database);
    if (from === to) return;
    if (to.volume.lacksCommits) this.#world.count('promotions forced');
    if (from) this.switchOver(from, to);
    else this.#setLeader(to.database, to.name);
    this.#sync(to.database);
  }

  /** The primary is about to be lost, with commits that no replica has. Returns what ends that. */
  leaveReplicasBehind(primary: Instance): () => void {
    const volumes = this.serving(primary.database).flatMap((member) => (member === primary ? [] : member.volume));
    for (const volume of volumes) volume.lacksCommits = true;
    return () => {
      for (const volume of volumes) volume.lacksCommits = false;
      this.#sync(primary.database);
    };
  }

  #loop(database: string): void {
    const settings = this.wanted(database);
    const systemId = this.#map(database, 'config')?.metadata.annotations?.initialize;
    // Patroni exits when its data is not of the cluster that is on record.
    const members = [...this.members].filter(
      ({ database: own, volume: { data } }) => own === database && (!data || !systemId || data.systemId === systemId),
    );
    if (!settings || members.length === 0) return;
    const leader = members.find(({ role }) => role === 'primary') ?? this.#elect(database, members);
    const data = leader?.state === 'up' ? leader.volume.data : undefined;
    if (leader) this.#setLeader(database, leader.name);
    if (leader && !systemId) this.#record(database, { initialize: leader.volume.data?.systemId });

    for (const member of members) {
      member.loaded = settings;
      if (data) member.volume.lacksCommits = false;
      if (data && !member.volume.data) {
        member.volume.data = data;
        member.volume.standby = true;
      }
      // One whose data is of another cluster can never follow this leader.
      const canStart = member === leader || (data !== undefined && member.volume.data === data);
      if (member.state === 'down' && canStart) this.#start(member);
      const pod = this.#world.latest(Pod, member.pod);
      if (pod && member.state === 'up' && pod.metadata.labels?.[Label.role] !== member.role) {
        this.#world.server.patch(Pod, pod.metadata, { metadata: { labels: { [Label.role]: member.role } } }, USER);
      }
    }
    if (leader && data) this.#recordStandbys(leader, settings);
    if (leader && data?.isStandby && !settings.standby) this.#promote(leader);
    if (leader && data && !data.isStandby && settings.standby) {
      this.#world.count('demotions');
      data.isStandby = true;
      this.restart(leader);
    }
  }

  #recordStandbys({ database, name }: Instance, { synchronous }: Settings): void {
    const sync = this.#map(database, 'sync')?.metadata;
    const replicas = this.serving(database).flatMap((member) => (member.name === name ? [] : member.name));
    const [leader, standbys] = synchronous ? [name, replicas.join(',')] : [];
    if (!sync || (sync.annotations?.leader === leader && sync.annotations?.sync_standby === standbys)) return;
    const annotations = { leader: leader ?? null, sync_standby: standbys ?? null };
    this.#world.server.patch(ConfigMap, sync, { metadata: { annotations } }, USER);
  }

  #elect(database: string, members: Instance[]): Instance | undefined {
    const { clock, random } = this.#world;
    const lock = this.#map(database, 'leader')?.metadata;
    const candidates = members.filter(({ volume }) => volume.data);
    if (!lock || candidates.length === 0) return undefined;

    const { leader: holder, ttl = TTL_S } = lock.annotations ?? {};
    const returning = candidates.find(({ name }) => name === holder);
    if (holder && !returning) {
      const since = this.#abandonedAt.get(lock.uid) ?? clock.now();
      const leftMs = since + Number(ttl) * 1000 - clock.now();
      if (!this.#abandonedAt.has(lock.uid)) clock.after(leftMs, () => this.#sync(database));
      this.#abandonedAt.set(lock.uid, since);
      if (leftMs > 0) return undefined;
    }
    this.#abandonedAt.delete(lock.uid);

    const leader = returning ?? random.pick(candidates.filter(({ volume }) => !volume.lacksCommits));
    if (!leader?.volume.data) return undefined;
    leader.role = 'primary';
    if (leader.state === 'up') this.#promote(leader);
    if (leader.state === 'up' && !returning) this.#world.count('failovers');
    return leader;
  }

  #promote(leader: Instance): void {
    const { database, name, volume } = leader;
    const { data } = volume;
    if (!data) return;
    const isStandby = (this.wanted(database) ?? leader.loaded)?.standby;
    if (data.isStandby && !isStandby) this.#sources.promoted(leader);
    data.isStandby = isStandby;
    const moved = data.lastLedFrom && data.lastLedFrom !== volume;
    if (moved) this.#record(database, { history: JSON.stringify([[data.timeline, 0, '', '', name]]) });
    data.timeline++;
    data.lastLedFrom = volume;
    volume.standby = false;
    const annotations = { 'howdah.dev/led-timeline': `${data.version}/${data.timeline}` };
    const claim = this.#world.server.get(PersistentVolumeClaim, named(`data-${name}`));
    if (claim) this.#world.server.patch(PersistentVolumeClaim, claim.metadata, { metadata: { annotations } }, USER);
  }

  #record(database: string, annotations: { initialize?: string; history?: string }): void {
    const config = this.#map(database, 'config')?.metadata;
    if (config) this.#world.server.patch(ConfigMap, config, { metadata: { annotations } }, USER);
  }

  #start(member: Instance): void {
    member.state = 'starting';
    if (member.role === 'replica') member.volume.standby = true;
    this.#world.clock.after(this.#world.workMs(), () => {
      if (member.state !== 'starting') return;
      member.comeUp();
      if (member.role === 'primary') this.#promote(member);
      this.#onUp(member);
      this.#sync(member.database);
    });
  }

  #setLeader(database: string, leader: string | null): void {
    const lock = this.#map(database, 'leader')?.metadata;
    const ttl = String(TTL_S);
    if (!lock || (lock.annotations?.leader === leader && lock.annotations.ttl === ttl)) return;
    this.#world.server.patch(ConfigMap, lock, { metadata: { annotations: { leader, ttl } } }, USER);
  }

  #map(database: string, key: 'config' | 'leader' | 'sync'): ConfigMap | undefined {
    return this.#world.server.get(ConfigMap, named(`${database}-patroni-${key}`));
  }
}
