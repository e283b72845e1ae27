/** The User controller's data plane: roles, and the advisory lock on each. */
import { User } from '@howdah/api';
import { keyOf } from '@howdah/kube';
import type { Process } from '@howdah/testing';
import type { DataPlane, Role, RoleChange, RoleStore } from '@howdah/user-controller';
import { checkOverlap, verifierOf } from '../invariants/bindings.ts';
import type { Instance } from './instance.ts';
import { databaseAt, type Plane } from './plane.ts';
import { reach, Session } from './session.ts';

/** For each role, what wakes the session that holds its lock and each of those that wait for it. */
const locks = new WeakMap<Instance, Map<string, (() => void)[]>>();

export function userPort(plane: Plane, process: Process): DataPlane {
  return {
    verifierOf,
    async lockRole(target, role) {
      const { signal } = target;
      const database = databaseAt(target.host);
      plane.staleness.acts(process.name, database, `went to lock role ${role}`);
      // Made as the instance accepts it, so that it breaks if the instance stops before the answer has arrived.
      const connect = (): Session => new Session(process, reach(plane.patroni.primary(database), target), signal);
      const session = await process.call(connect, { signal });
      await lock(plane, session, role);
      return storeOn(plane, session, process.name);
    },
  };
}

/** Also resolves when the session ends, so that its next statement fails. */
function lock({ world }: Plane, session: Session, role: string): Promise<void> {
  const lines = locks.get(session.instance) ?? new Map<string, (() => void)[]>();
  const line = lines.get(role) ?? [];
  locks.set(session.instance, lines.set(role, line));
  return new Promise((wake) => {
    if (line.push(wake) === 1) wake();
    else world.count('lock waits');
    session.atClose(() => {
      line.splice(line.indexOf(wake), 1);
      wake();
      line[0]?.();
    });
  });
}

function storeOn(plane: Plane, session: Session, by: string): RoleStore {
  const { world, verifiers } = plane;
  const { database } = session.instance;
  return {
    [Symbol.asyncDispose]: session.dispose,
    lineage: () => session.read(({ lineage }) => lineage),
    read: (name) => session.read(({ roles }) => roles.get(name)),
    checkSettings: () => session.read(() => ({})),
    ensureGroup: () => session.read(() => true),
    lockOut: (name) =>
      session.write(() => world.fail('no data removed unasked', `${by} locked out ${name}, which is no guest.`)),

    change: (name, changes) =>
      session.write(({ roles }) => {
        const before = roles.get(name);
        const after = changes.reduce(changed, before);
        if (!after) return;
        checkOverlap(plane, name, before, after);
        roles.set(name, after);
        if (after.verifier) verifiers.add(after.verifier);
        if (before && before.verifier !== after.verifier) world.count('passwords changed');
        world.note(`${by} changes role ${name} in ${database}: ${changes.map(({ type }) => type).join(', ')}`);
      }),

    retire: (name) =>
      session.write(({ roles }) => {
        const holder = world.server.all(User).find(({ metadata }) => keyOf(metadata) === roles.get(name)?.holder);
        if (holder && !holder.metadata.deletionTimestamp && holder.status?.roleName === name) {
          if (holder.spec.databaseRef.name === database) {
            world.fail('no data removed unasked', `${by} dropped role ${name}, which a User still holds.`);
          }
        }
        roles.delete(name);
        world.count('roles dropped');
        world.note(`${by} drops role ${name} in ${database}`);
        return true;
      }),
  };
}

function changed(role: Role | undefined, change: RoleChange): Role | undefined {
  if (change.type === 'create') {
    if (role) throw new Error('role already exists');
    const plain = {
      attributes: [],
      connectionLimit: -1,
      alteredGroups: [],
      members: [],
      hasDirectGrants: false,
      ownsDatabase: false,
    };
    return { holder: change.holder, login: false, groups: [], settings: [], ...plain };
  }
  if (!role) throw new Error('role does not exist');
  switch (change.type) {
    case 'login':
      return { ...role, login: true, verifier: change.verifier };
    case 'noLogin':
      return { ...role, login: false, verifier: undefined };
    case 'join':
      return { ...role, groups: [...role.groups, change.group] };
    case 'leave':
      return { ...role, groups: role.groups.filter((group) => group !== change.group) };
    case 'set': {
      const { database, name, value } = change;
      const others = role.settings.filter((setting) => setting.database !== database || setting.name !== name);
      return { ...role, settings: value === undefined ? others : [...others, { database, name, value }] };
    }
    case 'adopt':
    case 'dismiss':
    case 'attributes':
    case 'revokeDirect':
      throw new Error(`Nothing in the simulation calls for the change "${change.type}".`);
  }
}
