import { Database, instanceNames } from '@howdah/api';
import { Pod, StatefulSet } from '@howdah/kube';
import { EXCUSED } from '../coverage.ts';
import type { Instance } from '../postgres/instance.ts';
import type { Patroni } from '../postgres/patroni.ts';
import { named, type World } from '../world.ts';

interface Running {
  what: string;
  database: string;
  stanza: string;
  /** The instance that a restart took down. */
  instance?: string;
}

type Action = 'replace' | 'restart' | 'switchOver';

/**
 * Never two operations at once on a Database, judged by what runs and not by `status.operation`. A backup or a task lasts
 * while its process works. A restart lasts from when a controller takes down a serving instance until that one is back.
 *
 * Two things count as an outage and not as a restart, because nothing could keep them out: whatever goes on after
 * the operation has expired, and a call to Patroni that arrives after its step was finished by another process.
 */
export class Operations {
  readonly #world: World;
  readonly #running = new Set<Running>();
  /** For each step that `status.operation` has recorded, when that operation expires. */
  readonly #expiries = new Map<string, number>();
  /** The Databases that have ever had `replicas: 0`, which an old leader may act on late. */
  readonly #putToSleep = new Set<string>();

  constructor(world: World) {
    this.#world = world;
    world.server.onWriteTo(Database, ({ before, object }) => {
      const { metadata, spec, status } = object;
      if (status?.switchover?.outcome === 'Done' && before?.status?.switchover?.outcome === 'Pending')
        world.count('switchovers on request');
      if (spec.replicas === 0) this.#putToSleep.add(metadata.name);
      const { step, expiresAt = '' } = status?.operation ?? {};
      if (step) this.#expiries.set(step.action + step.pod.uid, Date.parse(expiresAt));
      for (const running of this.#running) {
        if (running.database !== metadata.name || !running.instance) continue;
        if (metadata.deletionTimestamp || !instanceNames(object).includes(running.instance))
          this.#running.delete(running);
      }
    });
    world.server.onWriteTo(StatefulSet, ({ user, before, after }) => {
      if (!before?.spec?.replicas || after?.spec?.replicas !== 0) return;
      const database = after.metadata.name;
      const { operation, lineage: stanza = '' } = world.server.get(Database, named(database))?.status ?? {};
      if (!operation?.offline && !this.#putToSleep.has(database))
        world.fail(
          'one operation',
          `${user} stopped the instances of ${database}, and the current operation is no upgrade.`,
        );
      if (operation?.offline) this.#begin({ what: `the stop of ${database} for its upgrade`, database, stanza })();
    });
  }

  /** Counts a controller's deletion of a serving pod as a restart. */
  followDeletions(patroni: Patroni): void {
    this.#world.server.onWriteTo(Pod, ({ user, verb, object }) => {
      if (verb !== 'delete' || !user.startsWith('database-controller/')) return;
      const instance = [...patroni.members].find(({ pod }) => pod.metadata.uid === object.metadata.uid);
      if (instance?.state === 'up') this.beginRestart(instance, user, 'replace');
    });
  }

  /** Returns what ends it. */
  beginBackup({ database, stanza }: Pick<Instance, 'database' | 'stanza'>, pod: string): () => void {
    return this.#begin({ what: `the backup by ${pod}`, database, stanza });
  }

  /** Returns what ends it. */
  beginTask({ database, stanza }: Pick<Instance, 'database' | 'stanza'>, pod: string): () => void {
    return this.#begin({ what: `the task of ${pod}`, database, stanza });
  }

  beginRestart({ name, pod, database, stanza }: Instance, by: string, action: Action): void {
    const { server, clock } = this.#world;
    const what = `the ${action} of ${name} by ${by}`;
    const owner = server.get(Database, named(database));
    const step = owner?.status?.operation?.step;
    const expiry = this.#expiries.get(action + pod.metadata.uid);
    const superseded = step?.action !== action || step.pod.uid !== pod.metadata.uid;
    if (expiry !== undefined && (clock.now() >= expiry || (superseded && action !== 'replace'))) {
      this.#world.note(`${what} comes too late`);
      this.#world.count(EXCUSED);
      return;
    }

    this.#world.count('restarts');
    this.endRestart(name);
    const end = this.#begin({ what, database, stanza, instance: name });
    if (!owner || owner.metadata.deletionTimestamp || !instanceNames(owner).includes(name)) end();
    else if (expiry !== undefined) clock.after(expiry - clock.now(), end);
  }

  endRestart(instance: string): void {
    for (const running of this.#running) if (running.instance === instance) this.#running.delete(running);
  }

  #begin(operation: Running): () => void {
    this.#world.note(`${operation.what} begins`);
    const other = [...this.#running].find(({ stanza }) => stanza === operation.stanza);
    if (other) this.#world.fail('one operation', `${operation.what} began during ${other.what}.`);
    this.#running.add(operation);
    return () => this.#running.delete(operation);
  }
}
