/** Moves a local Database's `status.standby` on, by the controller's own plan, and tells Patroni and the agents. */
import { decodeSecret, encodeSecret, Secret } from '@howdah/kube';
import { expect } from 'vitest';
import { accessSecret } from '../../../../apps/database-controller/src/model/archive-access.ts';
import { sourceArchiveOf } from '../../../../apps/database-controller/src/model/standby.ts';
import { postgres } from '../../../../apps/database-controller/src/postgres/plane.ts';
import { planStandby } from '../../../../apps/database-controller/src/standby/standby.ts';
import { planRestore } from './jobs.ts';
import { eventually } from './machine.ts';

async function leaderOf(db) {
  if (!db.primary || !(await db.primary.isReady())) return undefined;
  await using server = await postgres.connect(await db.target());
  if (db.object.status.standby?.phase === 'Promoting') {
    if ((await db.sql('SELECT pg_is_in_recovery()')) === 't') return undefined;
    await server.takeOverLineage(db.lineage.id);
  }
  return { ...(await server.reportAsPrimary()), name: db.primary.name };
}

/** Resolves to the phase, and to what `Ready` would say. */
export async function pass(db) {
  const primary = await leaderOf(db);
  db.object.status.conditions = [{ type: 'Archiving', status: 'True' }];
  const plan = planStandby({
    database: db.object,
    lineage: { ...db.lineage, initialized: db.instances.length > 0 },
    cluster: { primary },
    agents: new Map(primary && [[primary.name, await db.primary.status()]]),
    userSecrets: new Map(Object.entries(db.secrets).map(([name, data]) => [name, { data: encodeSecret(data) }])),
    claims: [],
    now: Date.now(),
  });
  Object.assign(db.object.status, plan.change ?? plan.status);
  if (db.instances.length > 0) {
    const secret = accessSecret(db.object, db.names.sourceAccess, plan.access);
    if (plan.access && plan.change) {
      await db.machine.api.apply(Secret, secret);
      for (const instance of db.instances) instance.renew('source-access', decodeSecret(secret));
    }
    if (plan.change) await db.tellAgents();
    await db.tellPatroni();
  }
  return { ...db.object.status.standby, ...(plan.problem ?? plan.awaited), remark: plan.remark };
}

export function reaches(db, wanted) {
  return eventually(async () => {
    const state = await pass(db);
    expect(state, JSON.stringify(state)).toMatchObject(wanted);
    return state;
  });
}

export async function startStandby(db, source) {
  db.object.metadata.creationTimestamp = new Date().toISOString();
  await pass(db);
  const archive = sourceArchiveOf(db.object);
  if (archive) db.lineage.restore = { ...(await planRestore(source, db.names.instances)), archive };
  await db.applyChildren();
  if (archive) await db.applyAccess(db.names.sourceAccess, db.names.source, archive);
  if (db.archive) await db.applyAccess(db.names.access, db.names.archive, db.archive);
  else await db.machine.api.apply(Secret, accessSecret(db.object, db.names.access));
  await Promise.all(Array.from({ length: db.object.spec.replicas }, (_, ordinal) => db.startInstance(ordinal)));
}
