/** What must hold once the faults have stopped. Each function says what does not hold yet, or nothing. */
import { Annotation, ARCHIVES, Backup, Database, Label, User } from '@howdah/api';
import { controllerOf, decodeSecret, keyOf, PersistentVolumeClaim, Pod, Secret } from '@howdah/kube';
import { sameJson } from '@howdah/testing/parts';
import { hasEnded } from '../cluster/pods.ts';
import type { Plane } from '../postgres/plane.ts';
import { named, type Violation } from '../world.ts';
import { verifierOf } from './bindings.ts';
import { fresh, holds } from './conditions.ts';
import { obstacles, whatIsUndone } from './tasks-done.ts';

type Unsettled = Violation | undefined;

export function whatIsUnsettled(plane: Plane): Unsettled {
  const { server } = plane.world;
  return (
    first(server.all(Database), (database) => checkDatabase(plane, database)) ??
    first(server.all(Backup), (backup) => checkBackup(plane, backup)) ??
    first(server.all(User), (user) => checkUser(plane, user)) ??
    first(server.all(Database), (database) => checkLogins(plane, database)) ??
    first(server.all(Pod), (pod) => checkPod(plane, pod))
  );
}

function first<T>(objects: T[], check: (object: T) => Unsettled): Unsettled {
  return objects.values().map(check).find(Boolean);
}

function stuck(object: Database | Backup | User, what: string): Violation {
  const said = fresh(object, 'Ready')?.message ?? 'nothing current';
  return { invariant: 'converges', message: `${object.kind} ${object.metadata.name} ${what}. It says: ${said}` };
}

function checkDatabase(plane: Plane, database: Database): Unsettled {
  const { world, patroni, lineages, storage } = plane;
  const { metadata, spec, status } = database;
  if (metadata.deletionTimestamp) return stuck(database, 'is still being deleted');
  const { reason = '', lastTransitionTime = '' } = fresh(database, 'Ready') ?? {};
  // After 15 minutes it stops holding up drains. That write is due, and must not fall into the time of rest.
  const minutes = (world.clock.now() - Date.parse(lastTransitionTime)) / 60_000;
  if (!holds(database, 'Ready') && minutes > 8 && minutes < 16) return stuck(database, 'is about to widen its budget');
  // Only a leader can show that it has its source's last commit.
  if (reason === 'NothingToPromote' || (spec.replicas === 0 && status?.standby && status.standby.phase !== 'Promoted'))
    return undefined;
  if (spec.restoreFrom && !status?.initialized) {
    const { backup, ownArchive } = spec.restoreFrom;
    const hopeless = !ownArchive && !(backup && holds(world.server.get(Backup, named(backup)), 'Ready'));
    const excused = hopeless ? /^(VolumesHoldData|SourceNotFound|NoBackup|Backup[A-Z].*)$/ : /^VolumesHoldData$/;
    const tooLate = reason === 'RestoreFailed' && storage.expired.has(status?.restore?.backupId ?? '');
    if (excused.test(reason) || tooLate || (spec.replicas === 0 && (status?.restore ?? reason === 'Asleep')))
      return undefined;
  }
  if (!holds(database, 'Ready') && !obstacles(plane, database).includes(reason)) return stuck(database, 'is not Ready');
  // It found retained volumes of a higher version than it asks for.
  if (!status?.lineage) return undefined;
  if (status.operation) return stuck(database, 'still has an operation');

  const serving = patroni.serving(metadata.name);
  if (serving.length !== spec.replicas) return stuck(database, `has ${serving.length} instances`);
  if (spec.replicas === 0) return undefined;
  if (status.storageMove) return stuck(database, 'is still moving to new volumes');
  const classOf = (pod: string): string | undefined =>
    world.server.get(PersistentVolumeClaim, named(`data-${pod}`))?.spec?.storageClassName;
  // An image that comes with another version than the data's is not taken.
  const image = spec.imageName && reason === 'VersionMismatch' ? status.image : (spec.imageName ?? status.pinnedImage);
  const behind = serving.find(
    ({ name, pod, maxConnections }) =>
      maxConnections !== String(spec.parameters?.max_connections ?? 100) ||
      world.latest(Pod, pod)?.spec?.containers[0]?.resources?.requests?.cpu !==
        (spec.resources?.requests?.cpu ?? '100m') ||
      classOf(name) !== (spec.storage.storageClassName ?? classOf(name)) ||
      pod.spec?.containers[0]?.image !== image ||
      pod.metadata.annotations?.[Annotation.restartRequestedAt] !==
        metadata.annotations?.[Annotation.restartRequestedAt],
  );
  if (behind) return stuck(database, `has not brought its spec to ${behind.name}`);
  const asked = metadata.annotations?.[Annotation.switchoverRequestedAt];
  if (status.switchover?.requestedAt !== asked || status.switchover?.outcome === 'Pending')
    return stuck(database, 'has not answered the request for a switchover');
  const data = patroni.primary(metadata.name)?.volume.data;
  if (!data || data !== lineages.get(status.lineage)) return stuck(database, "does not serve its lineage's data");
  if (status.restore && status.restore.backupId !== data.restoredFrom)
    return stuck(database, `names another backup than ${data.restoredFrom ?? 'none'}, which it was restored from`);
  if (holds(database, 'BackupWanted')) return stuck(database, 'still wants a backup');
  const undone = whatIsUndone(plane, database, data);
  if (undone) return stuck(database, undone);
  if (spec.secondArchive && !holds(database, 'SecondRecoverable'))
    return stuck(database, 'has no backup in its second archive');
  return spec.archive && !holds(database, 'Recoverable') ? stuck(database, 'has no base backup') : undefined;
}

function checkBackup({ world, storage }: Plane, backup: Backup): Unsettled {
  if (backup.metadata.deletionTimestamp) return stuck(backup, 'is still being deleted');
  const maker = controllerOf(backup);
  if (maker && world.server.get(Backup, named(maker.name))?.metadata.uid !== maker.uid)
    return stuck(backup, 'has outlived its schedule');
  if (!fresh(backup, 'Ready')) return stuck(backup, 'has no current status');
  if (backup.spec.schedule) return holds(backup, 'Ready') ? undefined : stuck(backup, 'is not Ready');
  const database = world.server.get(Database, named(backup.spec.databaseRef.name));
  const which = ARCHIVES[backup.spec.secondArchive ? 'second' : 'first'];
  const { completionTime, backupId = '', verification, archive } = backup.status ?? {};
  if (completionTime) {
    if (backup.spec.verify && backupId && !verification) return stuck(backup, 'has had no drill');
    const watched = holds(database, which.archiving) && database?.status?.[which.field]?.id === archive?.id;
    if (watched && storage.expired.has(backupId) && holds(backup, 'Ready')) return stuck(backup, 'has expired');
    return fresh(backup, 'Requested')?.status === 'False' ? undefined : stuck(backup, 'has not let go');
  }
  const pinned = backup.status?.database?.uid;
  if (pinned && pinned !== database?.metadata.uid) return stuck(backup, 'waits for a Database that is gone');
  return backup.status?.job || holds(database, which.archiving) ? stuck(backup, 'has not ended') : undefined;
}

function checkUser({ world, patroni }: Plane, user: User): Unsettled {
  const { metadata, spec } = user;
  const read = (name: string): Partial<Record<string, string>> => decodeSecret(world.server.get(Secret, named(name)));
  const database = world.server.get(Database, named(spec.databaseRef.name));
  const usable = holds(database, 'Writable');
  if (metadata.deletionTimestamp) return database && !usable ? undefined : stuck(user, 'is still being deleted');

  const roleName = spec.roleName ?? metadata.name;
  const roles = patroni.primary(spec.databaseRef.name)?.volume.data?.roles;
  const own = roles?.get(roleName);
  const given = spec.passwordFrom && read(spec.passwordFrom.name)[spec.passwordFrom.key];
  // Nothing announces that a role has been dropped. The User finds out when it next looks.
  if (!own && fresh(user, 'Ready')?.reason === 'RoleConflict') return stuck(user, 'has not taken a role that is free');
  const blocked = !usable || (spec.passwordFrom && !given) || (own && own.holder !== keyOf(metadata));
  if (blocked) return fresh(user, 'Ready')?.status === 'False' ? undefined : stuck(user, 'does not say that it waits');
  if (!holds(user, 'Ready')) return stuck(user, 'is not Ready');

  const asked = spec.passwordFrom ? undefined : metadata.annotations?.[Annotation.rotationRequestedAt];
  const { requestedAt, overlapEndsAt } = user.status?.rotation ?? {};
  if (overlapEndsAt !== undefined || (asked && asked !== requestedAt)) return stuck(user, 'is still rotating');

  const { username = '', password = '' } = read(spec.secretName ?? metadata.name);
  const role = roles?.get(username);
  const logins = [...(roles ?? [])].filter(
    ([name, { holder, login }]) => login && name.startsWith(roleName) && holder === keyOf(metadata),
  );
  const groups = spec.grants.map(({ database, access }) => `howdah_${GROUPS[access]}_${database}`);
  const matches =
    username.startsWith(roleName) &&
    (username === roleName || !given) &&
    logins.length === 1 &&
    password === (given ?? password) &&
    role?.login === true &&
    role.verifier === verifierOf(password) &&
    sameJson(role.groups.toSorted(), [...groups, ...(username === roleName ? [] : [roleName])].toSorted());
  return matches
    ? undefined
    : { ...stuck(user, 'has a Secret or spec that its role does not match'), invariant: 'Secrets match roles' };
}

/** No User of the simulation is retained. */
function checkLogins({ world, patroni }: Plane, database: Database): Unsettled {
  const { name } = database.metadata;
  if (!holds(database, 'Writable')) return undefined;
  const users = world.server.all(User).filter(({ spec }) => spec.databaseRef.name === name);
  for (const [role, { holder, login }] of patroni.primary(name)?.volume.data?.roles ?? []) {
    const isHeld = users.some(
      ({ metadata, spec }) => keyOf(metadata) === holder && role.startsWith(spec.roleName ?? metadata.name),
    );
    if (login && holder && !isHeld)
      return { invariant: 'Secrets match roles', message: `Role ${role} in ${name} can log in, and has no User.` };
  }
  return undefined;
}

const GROUPS = { Owner: 'owner', ReadWrite: 'writer', ReadOnly: 'reader', Connect: 'connect' };

function checkPod({ world }: Plane, pod: Pod): Unsettled {
  const { name, deletionTimestamp, ownerReferences: [owner] = [] } = pod.metadata;
  const restoring = world.server.get(Database, named(pod.metadata.labels?.[Label.restore] ?? ''));
  if (fresh(restoring, 'Ready')?.reason === 'NoBackup') return undefined;
  const wanted = owner?.kind === 'StatefulSet' && world.server.get(Database, named(owner.name)) && !deletionTimestamp;
  return wanted || hasEnded(pod) ? undefined : { invariant: 'converges', message: `Pod ${name} is still running.` };
}
