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
    isVerifierOf: (password, verifier) => verifierOf(password) === verifier,
    async heldRoles(target) {
      const { signal } = target;
      const database = databaseAt(target.host);
      const connect = (): Session => new Session(process, reach(plane.patroni.primary(database), target), signal);
      const session = await process.call(connect, { signal });
      try {
        return await session.read(({ roles }) =>
          [...roles].flatMap(([name, { holder, login, deletionPolicy }]) =>
            holder ? [{ name, holder, login, deletionPolicy }] : [],
          ),
        );
      } finally {
        await session.dispose();
      }
    },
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
    readSealed: () => session.read(() => undefined),
    writeSealed: () => session.write(() => undefined),
    checkSettings: () => session.read(() => ({})),
    ensureGroup: () => session.read(() => true),
    ensureConnect: () => session.read(() => undefined),
    ensureHandOver: () => session.read(() => undefined),
    preparedBy: () => session.read(() => []),
    endLogin: (name) =>
      session.write(({ roles }) => {
        const before = roles.get(name);
        if (!before?.login) return;
        const user = holderIn(database, before, plane);
        if (user?.status?.roleName && name.startsWith(user.status.roleName) && !user.metadata.deletionTimestamp)
          world.fail('Secrets match roles', `${by} ended the login of ${name}, which a User still holds.`);
        roles.set(name, { ...before, login: false, verifier: undefined });
        world.note(`${by} ends the login of role ${name} in ${database}`);
      }),
    lockOut: (name) =>
      session.write(() =>
        world.fail('no data removed without a request', `${by} locked out ${name}, which is no guest.`),
      ),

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
        const user = holderIn(database, roles.get(name), plane);
        if (user && !user.metadata.deletionTimestamp && user.status?.roleName === name)
          world.fail('no data removed without a request', `${by} dropped role ${name}, which a User still holds.`);
        roles.delete(name);
        world.count('roles dropped');
        world.note(`${by} drops role ${name} in ${database}`);
        return true;
      }),
  };
}

function holderIn(database: string, role: Role | undefined, { world }: Plane): User | undefined {
  return world.server
    .all(User)
    .find(({ metadata, spec }) => keyOf(metadata) === role?.holder && spec.databaseRef.name === database);
}

function changed(role: Role | undefined, change: RoleChange): Role | undefined {
  if (change.type === 'create') {
    if (role) throw new Error('role already exists');
    const plain = {
      attributes: [],
      connectionLimit: -1,
      alteredGroups: [],
      members: [],
      grantedIn: [],
      ownsDatabase: false,
    };
    return {
      holder: change.holder,
      deletionPolicy: change.deletionPolicy,
      login: false,
      groups: [],
      settings: [],
      ...plain,
    };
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
    case 'record':
    case 'dismiss':
    case 'attributes':
    case 'revokeDirect':
      throw new Error(`Nothing in the simulation calls for the change "${change.type}".`);
  }
}
