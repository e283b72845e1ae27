import type { Backup, User } from '@howdah/api';
import type { Invocation } from '../cli/invocation.ts';
import { diagnose, diagnoseGuest, type Diagnosis } from '../doctor/diagnose.ts';
import { renderDiagnosis } from '../doctor/render.ts';
import { Exit, Failure } from '../exit.ts';
import { findControllers } from '../facts/controllers.ts';
import { gatherEvidence, checkLiveness } from '../facts/evidence.ts';
import { databaseOf, gatherFacts, needsDatabase, takeSnapshot, type Snapshot } from '../facts/gather.ts';
import { Refusal } from '../kubectl.ts';
import { get } from '../objects.ts';
import { print, printJson } from '../text.ts';

export async function run({ kubectl, names: [name], kind, flags }: Invocation): Promise<number> {
  let snapshot = await takeSnapshot(kubectl, ['Event']);
  const controllers = await findControllers(kubectl, snapshot.namespace);
  const asking = { probing: flags.probe, timeoutMs: flags.timeout || undefined };
  const liveness = await checkLiveness(kubectl, snapshot, controllers, asking);
  // What a controller has just taken up has a new status.
  if (Object.values(liveness.answers).some(({ answered }) => answered))
    snapshot = await takeSnapshot(kubectl, ['Event']);

  const examine = async (database: string, focus?: User | Backup): Promise<Diagnosis> =>
    diagnose({ ...(await gatherEvidence(kubectl, await gatherFacts(kubectl, snapshot, database), liveness)), focus });

  const all: Diagnosis[] = [];
  if (name === undefined) {
    for (const database of everyDatabase(snapshot)) all.push(await examine(database));
    for (const user of snapshot.of('User') ?? [])
      if (!databaseOf(user, snapshot.namespace))
        all.push(diagnoseGuest(user, kubectl.clusterFlags, liveness, Date.now()));
  } else if (kind === 'users') {
    const user = await get(kubectl, 'User', name);
    const database = databaseOf(user, snapshot.namespace);
    all.push(
      database ? await examine(database, user) : diagnoseGuest(user, kubectl.clusterFlags, liveness, Date.now()),
    );
  } else if (kind === 'backups') {
    const backup = await get(kubectl, 'Backup', name);
    all.push(await examine(backup.spec.databaseRef.name, backup));
  } else {
    all.push(await examine(name));
  }

  if (all.length === 0) throw new Failure('failed', `There is no Database in namespace "${snapshot.namespace}".`);
  const healthy = all.every(({ healthy }) => healthy);
  if (flags.output === 'json') printJson(name === undefined ? { healthy, items: all } : all[0]);
  else print(all.map(renderDiagnosis).join('\n\n'));
  return healthy ? Exit.ok : Exit.failed;
}

/** Those that exist, and those that something waits for. */
function everyDatabase(snapshot: Snapshot): Set<string> {
  const databases = snapshot.of('Database');
  if (!databases) throw new Refusal('You may not list the Databases here, so name one.');
  const waiting = [...(snapshot.of('User') ?? []), ...(snapshot.of('Backup') ?? [])].filter(needsDatabase);
  return new Set([
    ...databases.map(({ metadata }) => metadata.name),
    ...waiting.flatMap((object) => databaseOf(object, snapshot.namespace) ?? []),
  ]);
}
