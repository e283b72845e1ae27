/**
 * The init container that gives the first instance of a new lineage its data, empty or restored. Patroni is never
 * allowed to, so a Database that loses its volumes cannot come back empty by mistake.
 */
import { mkdir, stat, writeFile } from 'node:fs/promises';
import { setInterval } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Bootstrap, File, Path, Prepared, type RestorePlan } from '@howdah/agent-protocol';
import { AgentError } from '../failure.ts';
import { exists, ifMissing, readIfThere, renameDurably } from '../files.ts';
import { readMounted } from '../mounts.ts';
import { endMove, takeRecordedData } from '../online-upgrade/record.ts';
import { programOf, requireVersion, run } from '../programs.ts';
import { restore } from '../restore/restore.ts';
import { copySource } from '../standby/first-data.ts';
import { undoHalfSwap } from '../rewind/folders.ts';
import { matchVersion } from '../upgrade/match-version.ts';
import { becomeCopy, becomeReplica, clonedFrom, mark } from './cloned-volume.ts';
import { configure } from './configure.ts';
import { self } from './self.ts';
import { DRAFT, moveWal, newWalFolder, removeData } from './wal-volume.ts';

/** The controller compares the plan that gave the volume its data with the one that it has on record. */
const FOLLOWED = `${Path.volume}/followed-plan.json`;

/** The controller takes up a corrected `restoreFrom` only once this has stopped with that code. */
const UNDECIDED = new AgentError('Undecided', 'it is not known yet what to restore');

const readPlan = (): Bootstrap | undefined => readMounted(Bootstrap, Path.config, File.bootstrap);

export async function prepare(): Promise<Prepared> {
  await requireVersion(self.version);
  await refuseOtherOwner();
  if (self.otherVersion) await takeRecordedData(await endMove());
  await configure();
  await undoHalfSwap();
  const source = await clonedFrom();
  if (source) await takeOverClone(source, readPlan());
  // The volume may be full. It is then not cloned.
  await mark().catch((error: unknown) =>
    source ? Promise.reject(new Error('its volume is full', { cause: error })) : undefined,
  );
  // Here, where no probe cuts it short, since an upgrade may leave indexes to rebuild.
  await matchVersion(self.version);
  const plan = readPlan();
  if (plan?.instance === self.name && !(await exists(Path.data))) await makeData(plan);
  await moveWal();
  const followed = await readIfThere(FOLLOWED);
  return { restored: followed ? Prepared.shape.restored.parse(JSON.parse(followed)) : undefined };
}

/** PostgreSQL opens only data of its own uid. */
async function refuseOtherOwner(): Promise<void> {
  const { uid = process.getuid?.() } = (await stat(Path.data).catch(ifMissing)) ?? {};
  if (uid !== process.getuid?.())
    throw new AgentError(
      'Refused',
      `its data belongs to uid ${uid ?? ''}. Set spec.podSecurityContext.runAsUser to that`,
    );
}

async function takeOverClone(source: string, plan: Bootstrap | undefined): Promise<void> {
  const databaseOf = (pod: string): string => pod.replace(/-\d+$/, '');
  if (databaseOf(source) === databaseOf(self.name)) return becomeReplica(source);
  // A person has put another Database's volume here.
  if (plan?.instance !== self.name) return;
  if (plan.restore === 'undecided') throw UNDECIDED;
  const cure = 'Delete this Database and its volumes, and apply it again';
  if (databaseOf(plan.clone ?? '') !== `data-${databaseOf(source)}`)
    throw new AgentError('Refused', `its volume has the data of "${source}". ${cure}`);
  await becomeCopy(plan.mask);
  if (!isDeepStrictEqual(readPlan(), plan)) throw UNDECIDED;
  await writeFile(FOLLOWED, 'null', { flush: true });
}

/** The data gets its real name only when it is whole, so this can be killed at any point and run again. */
async function makeData(plan: Bootstrap): Promise<void> {
  const stopIfChanged = (): void => {
    if (!isDeepStrictEqual(readPlan(), plan)) throw UNDECIDED;
  };
  if (plan.restore === 'undecided') throw UNDECIDED;

  if (plan.clone) {
    const cure = 'Remove spec.cloneVolumes from the source, delete this Database and its volumes, and apply it again';
    throw new AgentError('Refused', `its storage class has made an empty volume, and no clone. ${cure}`);
  }
  await removeData(DRAFT);
  await mkdir(DRAFT, { mode: 0o700 });
  using finished = new DisposableStack();
  const watching = finished.adopt(new AbortController(), (controller) => controller.abort());
  const watchPlan = async (): Promise<void> => {
    for await (const check of setInterval(200, stopIfChanged, watching)) check();
  };
  await Promise.race([fill(plan.restore, plan), watchPlan()]);

  stopIfChanged();
  await writeFile(FOLLOWED, JSON.stringify(plan.restore ?? null), { flush: true });
  await renameDurably(DRAFT, Path.data);
}

async function fill(plan: RestorePlan | undefined, { standby, mask }: Bootstrap): Promise<void> {
  if (standby) return copySource(plan, DRAFT, await newWalFolder());
  return plan ? restore(plan, DRAFT, await newWalFolder(), mask) : initialize(DRAFT);
}

async function initialize(data: string): Promise<void> {
  const options = ['--encoding=UTF8', '--locale=C.UTF-8', '--data-checksums', '--auth=reject', '--no-instructions'];
  await run([programOf(self.version, 'initdb'), `--pgdata=${data}`, ...options]);
  await run([programOf(self.version, 'postgres'), '--single', '-D', data, '-c', 'exit_on_error=on', 'postgres'], {
    input: 'CREATE ROLE howdah_replicator LOGIN REPLICATION\n',
  });
}
