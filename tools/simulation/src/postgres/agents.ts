/** What each instance's agent does with the spec that the controller mounts: fences, rewinds and upgrades. */
import { File, InstanceSpec, type InstanceStatus, type RewindSpec } from '@howdah/agent-protocol';
import { Database } from '@howdah/api';
import { ConfigMap } from '@howdah/kube';
import type { Operations } from '../invariants/operations.ts';
import { named, type World } from '../world.ts';
import type { Instance } from './instance.ts';
import type { Patroni } from './patroni.ts';
import type { Sources } from './sources.ts';
import type { Subscribers } from './subscribers.ts';

/** The parts of the data plane that an agent touches. */
interface Plane {
  world: World;
  patroni: Patroni;
  operations: Operations;
  sources: Sources;
  subscribers: Subscribers;
}

export class Agents {
  /** The rewinds that have replaced data. */
  readonly swapped = new Set<string>();
  readonly #plane: Plane;
  readonly #standbySpecs = new WeakMap<Instance, InstanceSpec['standby']>();
  readonly #agents = new Map<Instance, InstanceStatus>();

  constructor(plane: Plane) {
    this.#plane = plane;
    const { server, clock } = plane.world;
    server.onWriteTo(ConfigMap, ({ before, after }) => {
      if (before?.data?.[File.instanceSpec] === after?.data?.[File.instanceSpec]) return;
      for (const instance of this.#agents.keys()) clock.after(plane.world.workMs(), () => this.#follow(instance));
    });
  }

  /** Returns what stops it. */
  start(instance: Instance): (how?: 'abruptly') => void {
    this.#agents.set(instance, { fenced: false });
    this.#plane.patroni.join(instance);
    this.#follow(instance);
    return (how) => {
      instance.isLost = how !== undefined;
      if (!this.#agents.get(instance)?.fenced) this.#plane.patroni.leave(instance);
      this.#agents.delete(instance);
    };
  }

  statusAt(address: string): InstanceStatus | undefined {
    const [instance, agent] = this.#agents.entries().find(([instance]) => instance.address === address) ?? [];
    if (!instance || !agent) return undefined;
    const spec = this.#standbySpecs.get(instance);
    const standby = spec && instance.role === 'primary' ? this.#plane.sources.report(instance, spec) : undefined;
    return {
      ...agent,
      rewoundBy: instance.volume.data?.rewoundBy,
      standby,
      upgrade: this.#plane.subscribers.report(instance),
      canBeCloned: true,
    };
  }

  #follow(instance: Instance): void {
    const { world, patroni } = this.#plane;
    const agent = this.#agents.get(instance);
    const json = world.server.get(ConfigMap, named(`${instance.database}-postgres`))?.data?.[File.instanceSpec];
    if (!agent || json === undefined) return;
    const spec = InstanceSpec.parse(JSON.parse(json));
    const fenced = spec.fenced.includes(instance.name);
    if (fenced && !agent.fenced) {
      world.count('fences');
      patroni.leave(instance);
      instance.role = 'replica';
    } else if (agent.fenced && !fenced) {
      instance.state = 'down';
      patroni.join(instance);
    }
    this.#standbySpecs.set(instance, spec.standby);
    Object.assign(agent, { version: spec.version, fenced });
    this.#plane.subscribers.follow(instance, fenced ? undefined : spec.upgrade);
    const wanted = fenced ? undefined : spec.rewind;
    if (agent.rewind?.id !== wanted?.id) agent.rewind = undefined;
    if (wanted && agent.rewind?.state !== 'Failed')
      agent.rewind = { id: wanted.id, ...this.#advance(instance, agent, wanted) };
  }

  #advance(
    instance: Instance,
    agent: InstanceStatus,
    wanted: RewindSpec,
  ): Omit<NonNullable<InstanceStatus['rewind']>, 'id'> {
    const { world, patroni, operations } = this.#plane;
    const { data } = instance.volume;
    if (data?.rewoundBy === wanted.id) return { state: 'Swapped' };
    if (!wanted.swap) {
      if (agent.rewind) return agent.rewind;
      if (world.random.chance(0.05)) return { state: 'Failed', message: 'it cannot restore' };
      world.clock.after(world.workMs(), () => {
        if (agent.rewind?.id === wanted.id && agent.rewind.state === 'Restoring')
          agent.rewind = { id: wanted.id, state: 'Restored' };
      });
      return { state: 'Restoring' };
    }
    if (agent.rewind?.state !== 'Restored' && agent.rewind?.state !== 'Swapping')
      return { state: 'Failed', message: 'its restored data is gone' };
    if (instance.name !== wanted.primary) return { state: 'Swapping' };
    if (patroni.primary(instance.database) !== instance || data?.timeline !== wanted.timeline)
      return { state: 'Failed', message: 'it is no longer the primary that it was' };

    const database = world.server.get(Database, named(instance.database));
    const { id, phase } = database?.status?.rewind ?? {};
    if (database && (id !== wanted.id || phase !== 'Swapping'))
      world.fail(
        'no data removed without a request',
        `${instance.name} swapped for rewind ${wanted.id}, which is ${phase ?? 'unknown'}.`,
      );
    operations.beginTask(instance, `the swap on ${instance.name}`)();
    // The rows are not simulated. Primary and replicas share this data, so all swap at once.
    data.rewoundBy = wanted.id;
    this.swapped.add(wanted.id);
    world.count('rewinds');
    patroni.restart(instance);
    for (const other of this.#agents.keys()) if (other !== instance) this.#follow(other);
    return { state: 'Swapped' };
  }
}
