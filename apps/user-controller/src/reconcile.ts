import { BUILT_IN_ROLES, Database, type User } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import { current, isTrue } from '@howdah/conditions';
import { ready, statusOf, waiting, type Context, type Outcome } from '@howdah/controller';
import { isConflict, Secret } from '@howdah/kube';
import { allowedOf, isGuest, notAllowed } from './allowance.ts';
import { bindingName, bindingSecret, pruneSecrets } from './binding.ts';
import { clientCertificate } from './client-certificate.ts';
import { convergeRoles, endInheritedLogins, lockOut, takeAwayExcess, type Converged } from './converge.ts';
import { credentialsName, mayHaveRole, stageCredentials, store } from './credentials.ts';
import type { DataPlane } from './data-plane.ts';
import { besideDatabase, lockRole, reach, RECHECK_MS, standby, waitFor, writable } from './primary.ts';
import { restartDeployments } from './restarts.ts';
import { roleNameOf } from './role.ts';
import { nextRotation, startOverlap, type Credentials } from './rotation.ts';
import { followSource, shareWithStandbys } from './standby.ts';

const SCHEMA_RECHECK_MS = 15_000;

export async function reconcile(asked: User, ctx: Context<User>, plane: DataPlane): Promise<Outcome> {
  const view = ctx.get(statusOf(Database), besideDatabase(asked));
  const following = standby(view);
  if (following) return followSource(asked, following, ctx, plane);
  const database = writable(view);
  if (!database) {
    // Stale means unknown: an edit to the Database is no reason to call a working User unready.
    const unknown = view && view.metadata.uid === asked.status?.database?.uid && !current(view, 'Writable');
    return unknown && isTrue(asked, 'Ready')
      ? ready(current(asked, 'Ready')?.message, RECHECK_MS)
      : waitFor(asked, view);
  }

  if (!allowedOf(asked, database).spec && !(await mayHaveRole(asked, ctx))) return notAllowed(asked);

  const target = await reach(database, ctx);
  await using roles = await lockRole(roleNameOf(asked), database, target, plane);
  // Read under the lock, so that a process whose cache is behind neither takes a login away nor gives one back.
  const needsLeave = isGuest(asked) || asked.spec.superuser === true || asked.spec.createRole === true;
  const latest = needsLeave ? await ctx.live.get(statusOf(Database), besideDatabase(asked)) : undefined;
  const allowed = allowedOf(asked, latest ? (latest.status ?? {}) : database);
  if (!allowed.spec) {
    await lockOut(asked, roles, ctx);
    return { ...allowed.fault, requeueAfterMs: RECHECK_MS };
  }
  const user = { ...asked, spec: allowed.spec };
  const giveUp = (outcome: Outcome): Promise<Outcome> => takeAwayExcess(user, database, roles, ctx).then(() => outcome);

  // The password goes on record, then into PostgreSQL, and last to the application, which so never sees one too early.
  // The lock covers all three, so a lost record is never rebuilt from a Secret that another pass is about to change.
  const secretName = bindingName(user);
  const binding = ctx.child(Secret, secretName);
  const staged = user.spec.login === false ? undefined : await stageCredentials(user, roles, ctx, plane);
  if (staged && 'state' in staged) {
    await endInheritedLogins(user, roles, ctx);
    return await giveUp(staged);
  }
  const converged = await convergeRoles(user, database, staged, roles, ctx).catch(async (error: unknown) => {
    if (!isConflict(error)) await takeAwayExcess(user, database, roles, ctx);
    throw error;
  });
  if ('state' in converged) return await giveUp(converged);
  const { name } = user.spec.databaseRef;
  ctx.status.set({
    roleName: roleNameOf(user),
    deletionPolicy: user.spec.deletionPolicy ?? 'Delete',
    database: { name, uid: database.uid },
    adminSecretName: database.adminSecretName,
  });

  if (!staged) {
    await pruneSecrets([], ctx);
    ctx.status.set({ binding: undefined, rotation: undefined });
    return conclude(user, converged, allowed.fault ?? converged.fault);
  }

  await shareWithStandbys(user, database, staged.credentials.password, roles, ctx);
  const certificate =
    user.spec.clientCertificate && (await clientCertificate(staged.credentials.username, binding, database, ctx));
  await ctx.apply(
    Secret,
    bindingSecret(user, database, staged.credentials, { 'ca.crt': target.tls.ca, ...certificate }),
    {
      over: binding ?? 'absent',
    },
  );
  ctx.status.set({ binding: { name: secretName } });
  await pruneSecrets([secretName, credentialsName(user)], ctx);

  const credentials = startOverlap(user, staged.credentials, ctx.now());
  await store(user, credentials, staged.secret, ctx);
  const rotation = await followRotation(user, credentials, ctx);
  return conclude(user, converged, allowed.fault ?? staged.fault ?? converged.fault ?? rotation.fault, rotation.dueMs);
}

function conclude(user: User, converged: Converged, fault: Outcome | undefined, dueMs = Infinity): Outcome {
  const [noDatabase] = converged.missingDatabases;
  const [noSchema] = converged.missingSchemas;
  const cure =
    "Add it to that Database's spec.databases, or wait for its import. One that follows its source needs a cutover.";
  const outcome =
    fault ??
    (noDatabase === undefined
      ? ready(describe(user, noSchema))
      : waiting(
          'UnknownDatabase',
          `spec.grants names "${noDatabase}", which Database "${user.spec.databaseRef.name}" does not have. ${cure}`,
        ));
  const recheckMs = converged.fault?.requeueAfterMs ?? (noSchema === undefined ? RECHECK_MS : SCHEMA_RECHECK_MS);
  return { ...outcome, requeueAfterMs: Math.min(outcome.requeueAfterMs ?? recheckMs, dueMs) };
}

async function followRotation(
  user: User,
  credentials: Credentials,
  ctx: Context<User>,
): Promise<{ dueMs: number; fault?: Outcome }> {
  const before = user.status?.rotation;
  const lastTime = credentials.rotated ? credentials.issuedAt : undefined;
  const overlapEndsAt = credentials.previous?.until;
  const next = user.spec.passwordFrom ? undefined : nextRotation(user, credentials);

  if (lastTime && lastTime !== before?.lastTime)
    await ctx.event('Rotated', `The Secret has a new password, for role "${credentials.username}".`);
  const fault =
    lastTime && lastTime !== before?.restartedFor ? await restartDeployments(user, lastTime, ctx) : undefined;
  const rotation = {
    lastTime,
    nextTime: next === undefined ? undefined : timestamp(next),
    overlapEndsAt,
    requestedAt: credentials.request,
    restartedFor: fault ? before?.restartedFor : lastTime,
  };
  ctx.status.set({ rotation: Object.values(rotation).some(Boolean) ? rotation : undefined });
  return { fault, dueMs: Math.max(0, (overlapEndsAt ? Date.parse(overlapEndsAt) : (next ?? Infinity)) - ctx.now()) };
}

function describe(user: User, noSchema: string | undefined): string {
  const role = `Role "${roleNameOf(user)}"`;
  const { login = true, grants, inRoles = [], superuser } = user.spec;
  const later = noSchema === undefined ? '' : ` Its grant on the schema "${noSchema}" applies once that exists.`;
  if (!login) return `${role} is a group, with no login.${later}`;
  if (grants.length === 0 && !superuser && inRoles.every((name) => BUILT_IN_ROLES.includes(name)))
    return `${role} can connect to no database until spec.grants names one.`;
  return `${role} can log in with the Secret "${bindingName(user)}".${later}`;
}
