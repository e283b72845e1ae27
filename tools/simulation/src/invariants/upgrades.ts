import { Database } from '@howdah/api';
import { StatefulSet, type Pod } from '@howdah/kube';
import { envOf } from '../cluster/pods.ts';
import type { Instance } from '../postgres/instance.ts';
import type { Patroni } from '../postgres/patroni.ts';
import type { Data, Storage, Volume } from '../postgres/storage.ts';
import { named, type World } from '../world.ts';
import type { Operations } from './operations.ts';
import type { Tasks } from './tasks.ts';

/** The parts of the data plane that an upgrade touches. */
interface Plane {
  world: World;
  storage: Storage;
  patroni: Patroni;
  operations: Operations;
  tasks: Tasks;
  lineages: Map<string, Data>;
}

/**
 * An upgrade loses no commit. Every primary is taken to have committed something that only its own volume has, so a
 * conversion counts only if it was of the last primary's volume, and no primary has run since.
 */
export class Upgrades {
  readonly #plane: Plane;
  readonly #converting = new Set<Pod>();
  /** The data that a converted copy has replaced for good. */
  readonly #superseded = new Set<Data>();

  constructor(plane: Plane) {
    this.#plane = plane;
    plane.world.server.onWriteTo(Database, ({ before, after }) => {
      if (after && before?.status?.initialized && before.status.version !== after.status?.version) this.#commit(after);
    });
    // Any pod that is lost would come back with the old version.
    plane.world.server.onWriteTo(StatefulSet, ({ user, before, after }) => {
      const [from, to] = [before, after].map((set) => Number(envOf(set?.spec?.template ?? {}, 'POSTGRES_VERSION')));
      if (from && to && to < from) this.#fail(`${user} put the instances' version back to ${to}.`);
    });
  }

  /** The lock on the volume would hold this pod back, but it must not come to that. */
  conversionStarts(pod: Pod): void {
    const [instance] = this.#instancesOf(this.#plane.tasks.ownerOf(pod));
    if (instance) this.#fail(`${pod.metadata.name} started while ${instance.name} was running.`);
  }

  /** Returns what ends it. */
  beginConversion(pod: Pod, volume: Volume, data: Data): () => void {
    const { tasks, operations } = this.#plane;
    const database = tasks.ownerOf(pod)?.metadata.name;
    // Only the lock keeps the Job of a Database that is gone from its successor, which takes the conversion back.
    if (database === undefined) return () => undefined;
    if (data.lastLedFrom !== volume) this.#fail(`${pod.metadata.name} converts data that is not the newest.`);
    tasks.needsBackup(pod, data);
    this.#converting.add(pod);
    const end = operations.beginTask({ database, stanza: data.lineage ?? '' }, pod.metadata.name);
    return () => {
      this.#converting.delete(pod);
      end();
    };
  }

  instanceStarts(pod: Pod, version: number): void {
    const { lineages, tasks } = this.#plane;
    const { name } = pod.metadata;
    const lineage = envOf(pod, 'PGBACKREST_STANZA') ?? '';
    const taken = lineages.get(lineage)?.version ?? version;
    if (version < taken) this.#fail(`${name} starts version ${version}, although ${taken} has been taken.`);
    const job = [...this.#converting].find((job) => tasks.ownerOf(job)?.status?.lineage === lineage);
    if (job) this.#fail(`${name} starts while ${job.metadata.name} converts.`);
  }

  setsAside({ metadata }: Pod, data: Data): void {
    if (!this.#superseded.has(data)) this.#fail(`${metadata.name} sets aside data that nothing has replaced.`);
  }

  takesUp(pod: Pod, converted: Data): void {
    if (this.#plane.lineages.get(converted.lineage ?? '') !== converted)
      this.#fail(`${pod.metadata.name} takes up a conversion that was given up.`);
  }

  /** The controller takes a move for over once it has stopped asking for it, and may then give up either version. */
  moves(name: string, move: string, old: Data, data: Data): void {
    const { world, lineages } = this.#plane;
    const { phase, online } = world.server.get(Database, named(name))?.status?.upgrade ?? {};
    if (phase !== 'Moving' || online?.move !== move)
      this.#fail(`${name} moved although its upgrade was ${phase ?? 'over'}.`);
    this.#superseded.add(old);
    lineages.set(data.lineage ?? '', data);
    world.count(data.version > old.version ? 'moves' : 'moves back');
  }

  #commit(database: Database): void {
    const { world, storage, lineages } = this.#plane;
    const { lineage = '', primary = '', version, upgrade } = database.status ?? {};
    if (upgrade?.phase === 'Moved') {
      if (lineages.get(lineage)?.version !== version)
        this.#fail(`Version ${version ?? 0} was taken with no move to it.`);
      return;
    }
    const { data, converted } = storage.mount(`data-${primary}`) ?? {};
    const [running] = this.#instancesOf(database);
    if (running) {
      this.#fail(`The new version was taken while ${running.name} was running.`);
      return;
    }
    if (!data || !converted || converted.data.version !== version || converted.asOf !== data.timeline) {
      this.#fail(`The new version was taken, and ${primary} has no conversion of the newest data.`);
      return;
    }
    this.#superseded.add(data);
    lineages.set(lineage, converted.data);
    world.count('upgrades committed');
  }

  #instancesOf(database: Database | undefined): Instance[] {
    return [...this.#plane.patroni.members].filter(({ stanza }) => stanza === database?.status?.lineage);
  }

  #fail(message: string): void {
    this.#plane.world.fail('an upgrade loses nothing', message);
  }
}
