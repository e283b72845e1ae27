/** The agents' part in an upgrade by logical replication. Rows are not simulated, so a subscriber is always current. */
import { MoveNote, type UpgradeReport, type UpgradeSpec } from '@howdah/agent-protocol';
import { ConfigMap, type Pod } from '@howdah/kube';
import { Label } from '@howdah/api';
import { envOf } from '../cluster/pods.ts';
import type { Operations } from '../invariants/operations.ts';
import type { Upgrades } from '../invariants/upgrades.ts';
import { named, type World } from '../world.ts';
import type { Instance } from './instance.ts';
import type { Patroni } from './patroni.ts';
import { copyOf, type Storage, type Volume } from './storage.ts';

interface Plane {
  world: World;
  storage: Storage;
  patroni: Patroni;
  operations: Operations;
  upgrades: Upgrades;
}

const USER = 'agent';

export function newVersionOf(pod: Pod): number | undefined {
  return Number(envOf(pod, 'HOWDAH_NEW_VERSION')) || undefined;
}

export class Subscribers {
  readonly #plane: Plane;
  readonly #asked = new WeakMap<Instance, { spec: UpgradeSpec; readyAt: number; fails: boolean }>();
  /** The primaries' volumes that have the data from before a move. */
  readonly #keepOld = new WeakSet<Volume>();
  #endings = 0;

  #moves = 0;

  constructor(plane: Plane) {
    this.#plane = plane;
  }

  follow(instance: Instance, spec: UpgradeSpec | undefined): void {
    const { world } = this.#plane;
    const before = this.#asked.get(instance);
    if (!spec || !newVersionOf(instance.pod)) {
      this.#asked.delete(instance);
      this.#keepOld.delete(instance.volume);
      return;
    }
    const fresh = (): { readyAt: number; fails: boolean } => ({
      readyAt: world.clock.now() + world.workMs(),
      fails: world.mishap(0.03),
    });
    this.#asked.set(instance, { ...(before?.spec.id === spec.id ? before : fresh()), spec });
    const { move } = spec;
    if (move !== undefined && move !== before?.spec.move && instance.role === 'primary')
      // An agent that has begun does not look at its spec again.
      world.clock.after(world.workMs(), () => this.#move(instance, spec, move));
  }

  report(instance: Instance): UpgradeReport | undefined {
    const { spec, readyAt = 0, fails } = this.#asked.get(instance) ?? {};
    if (!spec) return undefined;
    const { id } = spec;
    if (fails) return { id, state: 'Failed', message: 'its volume has no room' };
    if (instance.role !== 'primary' || this.#plane.world.clock.now() < readyAt) return { id, state: 'Following' };
    const { version } = instance.volume.data ?? {};
    if (version === newVersionOf(instance.pod) && !this.#keepOld.has(instance.volume))
      return { id, state: 'Failed', message: 'the primary has moved' };
    const stanza = spec.archiveId && `${spec.archiveId}-${readyAt}`;
    return { id, stanza, state: version !== spec.version && this.#areAllThere(spec) ? 'Ready' : 'Following' };
  }

  /** As a pod with both versions starts. Returns the version that it is to run. */
  settle(pod: Pod, volume: Volume): number {
    const { annotations } = this.#endMove(pod.metadata.labels?.[Label.database] ?? '')?.metadata ?? {};
    return Number(annotations?.[MoveNote.version] ?? volume.data?.version ?? envOf(pod, 'POSTGRES_VERSION'));
  }

  #areAllThere({ addresses }: UpgradeSpec): boolean {
    const members = [...this.#plane.patroni.members].filter(
      (member) => member.state === 'up' && this.#asked.has(member),
    );
    return Object.keys(addresses).every((wanted) => members.some(({ name }) => name === wanted));
  }

  #move(primary: Instance, spec: UpgradeSpec, move: string): void {
    const { world, storage, patroni, operations, upgrades } = this.#plane;
    const { database, volume } = primary;
    const record = this.#record(database);
    if (!patroni.members.has(primary) || record?.metadata.resourceVersion !== move) return;
    const { data: old } = volume;
    // Most moves come after the faults have stopped.
    const fails = this.#moves++ === 0 ? world.random.chance(0.3) : world.mishap(0.2);
    if (!old || patroni.primary(database) !== primary || this.report(primary)?.state !== 'Ready' || fails) {
      world.count('moves given up');
      this.#endMove(database);
      return;
    }

    operations.beginTask(primary, `the move on ${primary.name}`)();
    const data = {
      ...copyOf(old),
      version: spec.version,
      systemId: storage.newSystemId(),
      timeline: 1,
      lastLedFrom: volume,
      moves: (old.moves ?? 0) + 1,
    };
    upgrades.moves(database, move, old, data);
    const annotations = { initialize: data.systemId, [MoveNote.version]: String(spec.version), history: null };
    world.server.patch(ConfigMap, record.metadata, { metadata: { annotations } }, USER);
    this.#keepOld.add(volume);
    for (const member of [...patroni.members]) {
      if (member.volume.data !== old) continue;
      member.volume.data = data;
      patroni.restart(member);
    }
  }

  #endMove(database: string): ConfigMap | undefined {
    const record = this.#record(database);
    const annotations = { [MoveNote.ended]: String(++this.#endings) };
    return record && this.#plane.world.server.patch(ConfigMap, record.metadata, { metadata: { annotations } }, USER);
  }

  #record(database: string): ConfigMap | undefined {
    return this.#plane.world.server.get(ConfigMap, named(`${database}-patroni-config`));
  }
}
