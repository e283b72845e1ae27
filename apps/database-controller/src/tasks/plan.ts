/** What each logical database needs, from its spec and its ledger. An import comes before any migration. */
import { Annotation, type Database } from '@howdah/api';
import { metadataOf, type Context } from '@howdah/controller';
import { ConfigMap, Secret } from '@howdah/kube';
import type { Ledger } from '../data-plane.ts';
import type { Disk } from '../disks.ts';
import { holdAfterRestore } from './hold.ts';
import { planImport, roomOf, type Progress } from './imports.ts';
import type { JobState } from './job.ts';
import { planMigrations } from './migrations.ts';
import type { Plan } from './task.ts';

export async function planTasks(
  database: Database,
  ledgers: Map<string, Ledger>,
  job: JobState,
  disks: Disk[],
  ctx: Context<Database>,
): Promise<Plan[]> {
  const { metadata, spec, status } = database;
  const retry = metadata.annotations?.[Annotation.reconcileRequestedAt];
  const plans: Plan[] = [];
  const imports: Progress[] = [];
  const migrations: NonNullable<NonNullable<typeof status>['migrations']> = [];

  for (const entry of spec.databases) {
    const { name, importFrom, migrations: wanted } = entry;
    const ledger = ledgers.get(name);
    if (ledger && importFrom) {
      const named = [importFrom.uriFrom, ...(importFrom.caFrom ? [importFrom.caFrom] : [])];
      // The cache says whether one exists, since a Secret that was removed after its import would be asked for at each pass.
      const secrets = await Promise.all(
        named.map(async ({ name }) => ctx.get(metadataOf(Secret), name) && (await ctx.whole(Secret, name))),
      );
      const planFrom = (known?: Progress): ReturnType<typeof planImport> =>
        planImport(entry, importFrom, ledger, known, secrets, retry, roomOf(database, disks));
      let plan = planFrom(status?.imports?.find(({ database }) => database === name));
      if (job.state === 'succeeded' && job.source && plan.task && plan.task.id === status?.operation?.task) {
        const { totalBytes, ...found } = job.source;
        plan = planFrom({ database: name, totalBytes, source: { task: plan.task.id, ...found } });
      }
      imports.push(plan.progress);
      plans.push(plan);
      if (!ledger.imported) continue;
    }
    if (ledger && wanted) {
      const { version, pending, ignored, ...plan } = planMigrations(
        name,
        wanted,
        await ctx.whole(ConfigMap, wanted.configMap),
        ledger,
        retry,
      );
      const hold = holdAfterRestore(database, name, plan);
      migrations.push({ database: name, version, pending, ignored, held: hold.held });
      plans.push(hold.plan);
    }
  }
  ctx.status.set({
    imports: imports.length > 0 ? imports : undefined,
    migrations: migrations.length > 0 ? migrations : undefined,
  });
  return plans;
}
