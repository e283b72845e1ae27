import { Backup, Database, User } from '@howdah/api';
import { statusFaults, type HasConditions } from '@howdah/conditions';
import type { Kind, KubeObject } from '@howdah/kube';
import { PERSON, type World } from '../world.ts';

/** The app of a process such as `user-controller/2`. Nothing else has a slash in its name. */
export function appOf(user: string): string | undefined {
  const slash = user.indexOf('/');
  return slash < 0 ? undefined : user.slice(0, slash);
}

const KINDS: [Kind<KubeObject & HasConditions>, string][] = [
  [Database, 'database-controller'],
  [User, 'user-controller'],
  [Backup, 'backup-controller'],
];

/** No object is written by two apps, each kind only by its own, and nothing that the person wrote by any. */
export function checkWriters(world: World): void {
  const writers = new Map<string, string>();
  world.server.onWrite(({ user, kind, before, object: { metadata } }) => {
    const ours = KINDS.find(([{ kind: name }]) => name === kind.kind)?.[1];
    if (!before && user === PERSON && !ours) writers.set(metadata.uid, PERSON);
    const app = appOf(user);
    if (!app) return;
    const writer = ours ?? writers.get(metadata.uid) ?? app;
    writers.set(metadata.uid, writer);
    if (writer !== app) world.fail('one writer', `${user} wrote ${kind.kind} ${metadata.name}, which is ${writer}'s.`);
  });

  for (const [kind] of KINDS) {
    world.server.onWriteTo(kind, ({ user, verb, before, after }) => {
      if (!before || !after || !appOf(user)) return;
      const what = `${kind.kind} ${after.metadata.name}`;
      if (verb !== 'delete' && before.metadata.generation !== after.metadata.generation) {
        world.fail('one writer', `${user} changed the spec of ${what}.`);
      }
      const [fault] = verb === 'status' ? statusFaults(after) : [];
      if (fault) world.fail('well-formed status', `${what}: ${fault}.`);
    });
  }
}
