import { Database } from '@howdah/api';
import { controllerOf, Job, type Pod } from '@howdah/kube';
import type { Data, Storage } from '../postgres/storage.ts';
import type { World } from '../world.ts';

/** What a task's Job may do to the data: nothing twice and, with an archive, nothing that no backup went before. */
export class Tasks {
  readonly #world: World;
  readonly #storage: Storage;
  /** The task of each operation, by the operation's id, if the Database had an archive when that began. */
  readonly #archived = new Map<string, string>();
  /** The Database of each Job, by the Job's UID. */
  readonly #owners = new Map<string, Database>();
  /** For each lineage, the tasks that have begun under an archive. */
  readonly #begun = new Map<string | undefined, Set<string>>();
  readonly #done = new Set<string>();

  constructor(world: World, storage: Storage) {
    this.#world = world;
    this.#storage = storage;
    const { server } = world;
    server.onWriteTo(Database, ({ before, object: { status } }) => {
      const { id, task } = status?.operation ?? {};
      if (id && task && id !== before?.status?.operation?.id && status?.archive) this.#archived.set(id, task);
    });
    server.onWriteTo(Job, ({ before, object }) => {
      const owner = !before && server.all(Database).find(({ metadata }) => metadata.uid === controllerOf(object)?.uid);
      if (owner) this.#owners.set(object.metadata.uid, owner);
    });
  }

  /** The Database that a Job's pod works for, unless that is gone. */
  ownerOf(pod: Pod): Database | undefined {
    const owner = this.#owners.get(controllerOf(pod)?.uid ?? '');
    return owner && this.#world.latest(Database, owner);
  }

  /** Each task needs a backup of its own, and one of them must be of the version that it works on. */
  needsBackup(pod: Pod, { lineage, version }: Data): void {
    const task = this.#archived.get(controllerOf(pod)?.name.split('-').at(-1) ?? '');
    if (!task) return;
    const tasks = (this.#begun.get(lineage) ?? new Set()).add(task);
    this.#begun.set(lineage, tasks);
    const copies = this.#storage.everCopied.filter((data) => data.lineage === lineage);
    if (copies.length < tasks.size || copies.at(-1)?.version !== version)
      this.#world.fail('a backup comes first', `${pod.metadata.name} began, and no backup was taken for it.`);
  }

  /** A person has asked for it to be done anew. */
  undo({ lineage = '' }: Data, what: string): void {
    this.#done.delete(lineage + what);
  }

  /** This record is not in the data, so it outlasts whatever happens to that. */
  runs({ metadata }: Pod, { lineage = '' }: Data, what: string): void {
    this.#world.note(`${metadata.name} runs ${what}`);
    if (this.#done.has(lineage + what)) this.#world.fail('no run doubled', `${metadata.name} ran ${what} again.`);
    this.#done.add(lineage + what);
  }
}
