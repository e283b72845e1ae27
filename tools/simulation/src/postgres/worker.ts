/** The agent's `migrate` and `import-database`, and the role with which they log in. */
import { createHash } from 'node:crypto';
import { JOBS } from '@howdah/agent-protocol';
import { ConfigMap, type Pod } from '@howdah/kube';
import type { Program } from '../cluster/kubelet.ts';
import { requestOf } from '../cluster/pods.ts';
import { named } from '../world.ts';
import type { Instance } from './instance.ts';
import type { Plane } from './plane.ts';
import { ledgerOf, type Data } from './storage.ts';
import { onPrimary, type Stage, type TaskJob } from './task-job.ts';

/** The text of a file that PostgreSQL always refuses. */
export const BAD_SQL = 'SELEKT';

/** The Job that was last logged in to each primary. */
const sessions = new WeakMap<Instance, TaskJob>();

export function sha256Of(sql: string): string {
  return createHash('sha256').update(sql).digest('hex');
}

export function admitWorker(primary: Instance, data: Data, owner: string): undefined {
  sessions.get(primary)?.fail({ cause: 'terminating connection due to administrator command' });
  data.workerActsAs = owner;
}

function asOwner(pod: Pod, data: Data, stage: Stage): Stage {
  return () =>
    data.workerActsAs === requestOf(pod, JOBS['import-database']).owner
      ? stage()
      : { cause: 'permission denied', reason: 'Refused' };
}

export function migrate(plane: Plane, pod: Pod): ReturnType<Program> {
  const { world, tasks } = plane;
  const { database, files } = requestOf(pod, JOBS.migrate);
  const source = named(pod.spec?.volumes?.find(({ configMap }) => configMap)?.configMap?.name ?? '');

  function apply(data: Data, name: string, sha256: string): ReturnType<Stage> {
    const sql = world.server.get(ConfigMap, source)?.data?.[name];
    if (sql === undefined || sha256Of(sql) !== sha256) return { cause: `file "${name}" has changed meanwhile` };
    const ledger = ledgerOf(data, database);
    if (ledger.migrations.some((file) => file.name === name)) return undefined;
    if (sql === BAD_SQL) return { cause: `file "${name}" has a syntax error`, reason: 'Refused' };
    tasks.runs(pod, data, `${name} in ${database}`);
    data.ledgers.set(database, { ...ledger, empty: false, migrations: [...ledger.migrations, { name, sha256 }] });
    world.count('migration files run');
    return undefined;
  }

  return onPrimary(plane, pod, (job, data, primary) => {
    sessions.set(primary, job);
    tasks.needsBackup(pod, data);
    job.work(files.map(([name, sha256]) => asOwner(pod, data, () => apply(data, name, sha256))));
  });
}

export function importDatabase(plane: Plane, pod: Pod): ReturnType<Program> {
  const { database, slot } = requestOf(pod, JOBS['import-database']);

  function copy(data: Data): ReturnType<Stage> {
    const ledger = ledgerOf(data, database);
    if (ledger.imported) return undefined;
    plane.tasks.runs(pod, data, `the import of ${database}`);
    const imported = { tables: 1, rows: 1, completionTime: '2030-01-01T00:00:00Z' };
    data.ledgers.set(database, { ...ledger, empty: false, imported });
    plane.world.count('imports');
    return undefined;
  }

  return onPrimary(plane, pod, (job, data, primary) => {
    sessions.set(primary, job);
    job.work([asOwner(pod, data, () => copy(data)), ...(slot ? [() => void plane.slots.add(slot)] : [])]);
  });
}

export function inspectSource(plane: Plane, pod: Pod): ReturnType<Program> {
  const language = { encoding: 'UTF8', provider: 'libc', collate: 'C', ctype: 'C' };
  return onPrimary(plane, pod, (job) => job.work([], { totalBytes: 1, extensions: [], language }));
}
