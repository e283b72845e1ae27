/** The Jobs of a local Database, from the controllers' own builders. Each resolves to the agent's result or failure. */
import { ConfigMap } from '@howdah/kube';
import { drillJob } from '../../../../apps/backup-controller/src/drill.ts';
import { runJob } from '../../../../apps/backup-controller/src/job.ts';
import { restoreJob } from '../../../../apps/database-controller/src/children/restore-job.ts';
import { taskFiles, taskJob } from '../../../../apps/database-controller/src/children/task-job.ts';
import { instanceLabels } from '../../../../apps/database-controller/src/model/names.ts';
import { LocalDatabase } from './database.ts';

const images = { agent: 'agent' };
const like = ({ lineage: { version, assignedIds }, secrets }) => ({ version, assignedIds, secrets });
let count = 0;
const operation = (type) => ({ type, id: String(++count), expiresAt: new Date(Date.now() + 600_000).toISOString() });

/** `name` is its Backup's. `known` are the backups that retention must know of. */
export function backUp(db, name, { command = 'take-backup', retention, known, replicaHost, ...spec } = {}) {
  const archive = { ...(spec.secondArchive ? db.second : db.archive), retention, replicaHost };
  const admission = { ...db.images, operation: operation('Backup'), lineage: db.lineage.id, pods: db.pods, archive };
  const backups = { restoring: [], drilling: [], verified: [], ...known };
  return db.machine.runJob(runJob({ metadata: { name, uid: name }, spec }, command, admission, backups, Date.now()));
}

export function drill(db, backupId, verify = {}, archive = db.archive) {
  const name = `drill-${++count}`;
  const status = { archive, lineage: db.lineage.id, backupId };
  const database = { metadata: {}, status: { ...db.images, pods: db.pods, archive } };
  return db.machine.runJob(drillJob({ metadata: { name, uid: name }, spec: { verify }, status }, name, database));
}

/** What a new Database of that name would restore of `source`, which is running. */
export async function planRestore(source, name, from = {}, key = source.object.spec.archive.key) {
  const copy = new LocalDatabase(source.machine, name, like(source));
  await copy.applyChildren();
  await copy.applyAccess(copy.names.sourceAccess, copy.names.source, source.archive, key);
  const seen = { database: copy.object, lineage: copy.lineage, images };
  const where = { archive: source.archive, running: true };
  const named = { secretVersions: [] };
  return copy.machine.runJob(restoreJob(seen, { database: source.names.instances, ...from }, where, named, Date.now()));
}

/** What `ownArchive` would find, if the Database were applied again. */
export async function planOwnRestore(db) {
  await db.applyAccess(db.names.sourceAccess, db.names.source, db.archive);
  const seen = { database: db.object, lineage: db.lineage, images };
  const named = { secretVersions: [String(++count)] };
  return db.machine.runJob(restoreJob(seen, { ownArchive: true }, { archive: db.archive }, named, Date.now()));
}

/** Resolves to the new Database, once it is ready. */
export async function restore(source, name, from = {}) {
  const plan = await planRestore(source, name, from);
  if (plan.code) throw new Error(`The restore cannot be planned: ${plan.message}`);
  const restore = { ...plan, time: from.time, archive: source.archive, source };
  return new LocalDatabase(source.machine, name, {
    ...like(source),
    walStorage: source.object.spec.walStorage,
    restore,
  }).start();
}

/** An import's, a migration's or an upgrade's. With `instance`, it works on that one's volume. */
export async function runTask(db, task, instance) {
  const started = operation(task.type);
  if (task.files) await db.machine.api.apply(ConfigMap, taskFiles(db.object, task.files, started));
  const claims = db
    .instancePod(0)
    .claims.map(({ metadata }) => ({ metadata: { ...metadata, labels: instanceLabels(db.object) } }));
  return db.machine.runJob(taskJob({ database: db.object, images, now: Date.now(), claims }, task, started, instance));
}
