import { Database } from '@howdah/api';
import { Pod } from '@howdah/kube';
import { ordinalOf } from '../cluster/pods.ts';
import type { Instance } from '../postgres/instance.ts';
import type { Patroni } from '../postgres/patroni.ts';
import type { World } from '../world.ts';

/** After this long, an instance that has not come back is an outage and no longer a restart. */
const LONGEST_RESTART_MS = 20 * 60_000;

interface Running {
  what: string;
  database: string;
  stanza: string;
  /** The instance that a restart took down. */
  instance?: string;
}

/**
 * Never two operations at once on a Database, judged by what runs and not by the slot. A backup lasts while its
 * process copies. A restart lasts from when a controller takes down a serving instance until that one is back.
 */
export class Operations {
  readonly #world: World;
  readonly #running = new Set<Running>();

  constructor(world: World) {
    this.#world = world;
    world.server.onWriteTo(Database, ({ object: { metadata, spec } }) => {
      for (const running of this.#running) {
        if (running.database !== metadata.name || !running.instance) continue;
        if (metadata.deletionTimestamp || ordinalOf(running.instance) >= spec.replicas) this.#running.delete(running);
      }
    });
  }

  /** Counts a controller's deletion of a serving pod as a restart. */
  followDeletions(patroni: Patroni): void {
    this.#world.server.onWriteTo(Pod, ({ user, verb, object }) => {
      if (verb !== 'delete' || !user.startsWith('database-controller/')) return;
      const instance = [...patroni.members].find(({ pod }) => pod.metadata.uid === object.metadata.uid);
      if (instance?.state === 'up') this.beginRestart(instance, user, 'replaces');
    });
  }

  /** Returns what ends it. */
  beginBackup({ database, stanza }: Instance, pod: string): () => void {
    return this.#begin({ what: `${pod} copies ${database}`, database, stanza });
  }

  beginRestart({ name, database, stanza }: Instance, by: string, verb: string): void {
    this.#world.count('restarts');
    this.endRestart(name);
    const end = this.#begin({ what: `${by} ${verb} ${name}`, database, stanza, instance: name });
    const owner = this.#world.server.all(Database).find(({ metadata }) => metadata.name === database);
    if (!owner || owner.metadata.deletionTimestamp || ordinalOf(name) >= owner.spec.replicas) end();
    else this.#world.clock.after(LONGEST_RESTART_MS, end);
  }

  endRestart(instance: string): void {
    for (const running of this.#running) if (running.instance === instance) this.#running.delete(running);
  }

  #begin(operation: Running): () => void {
    this.#world.note(operation.what);
    const other = [...this.#running].find(({ stanza }) => stanza === operation.stanza);
    if (other) this.#world.fail('one operation', `${operation.what} while ${other.what}.`);
    this.#running.add(operation);
    return () => this.#running.delete(operation);
  }
}
