import { Label } from '@howdah/api';
import type { Pod } from '@howdah/kube';
import { setPodStatus } from '../cluster/kubelet.ts';
import { envOf } from '../cluster/pods.ts';
import type { World } from '../world.ts';
import type { Volume } from './storage.ts';

export interface Settings {
  synchronous: boolean;
  /** With no replica, commits wait. */
  strict: boolean;
  standby: boolean;
  parameters: Partial<Record<string, string>>;
}

/** One pod's PostgreSQL. */
export class Instance {
  readonly pod: Pod;
  readonly name: string;
  readonly database: string;
  /** The lineage that it archives under. */
  readonly stanza: string;
  readonly address: string;
  readonly volume: Volume;
  /** The CA that it trusts. */
  readonly ca: string | undefined;
  state: 'down' | 'starting' | 'up' | 'gone' = 'down';
  role: 'primary' | 'replica' = 'replica';
  /** It went with its node, so it gave up no lock and no kubelet probes it. */
  isLost = false;
  loaded: Settings | undefined;
  /** The one setting of the simulation's that takes a restart, as it was at the last. */
  maxConnections: string | undefined;
  readonly #world: World;
  readonly #sessions = new Set<() => void>();

  constructor(world: World, pod: Pod, volume: Volume, ca: string | undefined) {
    this.#world = world;
    this.pod = pod;
    this.name = pod.metadata.name;
    this.database = pod.metadata.labels?.[Label.database] ?? '';
    this.stanza = envOf(pod, 'PGBACKREST_STANZA') ?? '';
    this.address = `10.0.0.${pod.metadata.resourceVersion}`;
    this.volume = volume;
    this.ca = ca;
  }

  get restartPending(): boolean {
    return this.loaded?.parameters.max_connections !== this.maxConnections;
  }

  /** Calls `onBreak` if PostgreSQL stops while the session is open. Returns what closes the session. */
  attach(onBreak: () => void): () => void {
    this.#sessions.add(onBreak);
    return () => this.#sessions.delete(onBreak);
  }

  comeUp(): void {
    this.state = 'up';
    this.maxConnections = this.loaded?.parameters.max_connections;
    this.#world.note(`${this.name} is up`);
    this.#probe();
  }

  goDown(state: 'down' | 'gone'): void {
    this.state = state;
    for (const onBreak of this.#sessions) onBreak();
    this.#sessions.clear();
    // The kubelet notices late, so for a while the pod says that it is ready when it is not.
    this.#world.clock.after(this.#world.workMs(), () => this.#probe());
  }

  #probe(): void {
    if (this.isLost) return;
    const conditions = [{ type: 'Ready', status: this.state === 'up' ? 'True' : 'False' }];
    setPodStatus(this.#world, this.pod, { conditions });
  }
}
