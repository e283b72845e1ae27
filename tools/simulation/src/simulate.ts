import { Database, GROUP } from '@howdah/api';
import * as backup from '@howdah/backup-controller';
import * as database from '@howdah/database-controller';
import { type Aim, collectGarbage, Faults, Fleet, type SimulatedApp } from '@howdah/testing/parts';
import * as user from '@howdah/user-controller';
import type { Result } from './batch.ts';
import { protectClaims } from './cluster/claims.ts';
import { runDeployments } from './cluster/deployments.ts';
import { runJobs } from './cluster/jobs.ts';
import { runKubelet, type LoseNode } from './cluster/kubelet.ts';
import { runStatefulSets } from './cluster/stateful-sets.ts';
import { Installation } from './installation.ts';
import { checkAdoption } from './invariants/adoption.ts';
import { checkBackups } from './invariants/backups.ts';
import { checkBindings } from './invariants/bindings.ts';
import { whatIsUnsettled } from './invariants/convergence.ts';
import { checkFollowers } from './invariants/followers.ts';
import { checkRestores } from './invariants/restores.ts';
import { checkRewinds } from './invariants/rewinds.ts';
import { checkUpdates } from './invariants/updates.ts';
import { checkVolumes } from './invariants/volumes.ts';
import { checkWriters } from './invariants/writers.ts';
import { Person } from './person.ts';
import { databasePort } from './postgres/database-port.ts';
import { checkImage } from './postgres/check-image.ts';
import { expireBackups } from './postgres/expire-backups.ts';
import { cutOver } from './postgres/following.ts';
import { Plane } from './postgres/plane.ts';
import { planRestore, verifyBackup } from './postgres/read-archive.ts';
import { runInstance } from './postgres/run-instance.ts';
import { takeBackup } from './postgres/take-backup.ts';
import { backUpSubscriber, convertData, visitPrimary } from './postgres/upgrade.ts';
import { userPort } from './postgres/user-port.ts';
import { importDatabase, inspectSource, migrate } from './postgres/worker.ts';
import { THEMES, type Theme } from './scenario.ts';
import { World } from './world.ts';

const TRACE_LINES = 40;

const AIM: Aim = {
  act: (request) => request === undefined || request.verb === 'delete' || request.kind.kind === 'Job',
  also: [(request) => request?.kind.kind === 'Secret'],
  coordinates: ({ group }) => group === GROUP,
};

const CLIMAX_PATIENCE_MS = 8000;
/** One for a task that a fault stalled, and one for a task that was under way as the faults stopped. */
const RETRIES = 2;
/** Longer than the slowest message, so that nothing is still on its way. */
const QUIET_MS = 6000;
/** Enough for several failed base backups in a row, each waiting twice as long as the last. */
const PATIENCE_MS = 90 * 60_000;
/** Past the longest backoff, and short of a User's own recheck, which would hide a lost wake-up. */
const USER_PATIENCE_MS = 150_000;
/** Past the longest time after which a controller looks again by itself. */
const RECHECK_MS = 6 * 60_000;

/** One run: a few things that a person does, amid faults, and then calm. */
export async function simulate(seed: number, verbose: boolean): Promise<Result> {
  const world = new World(seed);
  const plane = new Plane(world);
  const installation = new Installation();
  const person = new Person(plane, installation, startCluster(plane));
  checkRestores(world);
  checkRewinds(plane);
  checkUpdates(world, installation);
  checkWriters(world);
  checkVolumes(plane);
  checkAdoption(plane);
  checkBackups(plane);
  checkBindings(plane);
  checkFollowers(plane);
  const fleets = appsOn(plane, installation).map((app) => new Fleet(world, app, verbose));
  installation.onRelease = () => databaseFleet(fleets)?.depose();

  await storm(world, fleets, person);
  await settle(plane, fleets, person);
  await rest(world, fleets);
  for (const fleet of fleets) for (const process of fleet.processes) process.kill();

  const { violation, coverage } = world;
  const trace = verbose || violation ? world.trace.last(verbose ? Infinity : TRACE_LINES) : [];
  return { seed, violation, coverage, trace };
}

function startCluster(plane: Plane): LoseNode {
  const { world } = plane;
  collectGarbage(world.server, (work) => world.clock.after(world.workMs(), work));
  runStatefulSets(world);
  runDeployments(world);
  runJobs(world);
  protectClaims(world);
  return runKubelet(world, {
    'run-instance': (pod) => runInstance(plane, pod),
    'take-backup': (pod) => takeBackup(plane, pod),
    'expire-backups': (pod) => expireBackups(plane, pod),
    'verify-backup': (pod) => verifyBackup(plane, pod),
    'plan-restore': (pod) => planRestore(plane, pod),
    'check-image': (pod) => checkImage(plane, pod),
    'check-upgrade': (pod) => visitPrimary(plane, pod),
    'back-up-subscriber': (pod) => backUpSubscriber(plane, pod),
    'convert-data': (pod) => convertData(plane, pod),
    'finish-upgrade': (pod) => visitPrimary(plane, pod),
    'inspect-source': (pod) => inspectSource(plane, pod),
    'import-database': (pod) => importDatabase(plane, pod),
    'cut-over': (pod) => cutOver(plane, pod),
    migrate: (pod) => migrate(plane, pod),
  });
}

function appsOn(plane: Plane, installation: Installation): SimulatedApp[] {
  const apps: Omit<SimulatedApp, 'group'>[] = [
    {
      name: database.app.name,
      controllers: (process) =>
        database.controllers(databasePort(plane, process), installation.imagesFor(process.name)),
    },
    { name: backup.app.name, controllers: () => backup.controllers({ progressOf: () => Promise.resolve(undefined) }) },
    { name: user.app.name, controllers: (process) => user.controllers(userPort(plane, process)) },
  ];
  return apps.map((app) => ({
    name: app.name,
    group: GROUP,
    controllers(process) {
      plane.staleness.started(process.name);
      return app.controllers(process);
    },
  }));
}

function databaseFleet(fleets: Fleet[]): Fleet | undefined {
  return fleets.find(({ name }) => name === database.app.name);
}

async function storm(world: World, fleets: Fleet[], person: Person): Promise<void> {
  const { random } = world;
  const theme = random.pick(THEMES);
  const faults = new Faults(
    world,
    theme.apps.flatMap((app) => fleets.filter(({ name }) => name === app)),
    AIM,
  );
  world.note(`the theme is ${theme.name}`);
  for (const action of theme.opening) person[action]();
  // Mostly the trouble begins once the Database is serving, and otherwise while it is being made.
  if (random.chance(0.8)) await world.run(random.between(1000, 2500));

  const faultShare = faults.begin();
  if (theme.carriers) freezeDuringRequest(world, databaseFleet(fleets), random.pick(theme.carriers));
  if (theme.request) person[theme.request]();
  for (let left = random.between(4, 10); left > 0; left--) {
    if (theme.climax && random.chance(0.4)) await awaitClimax(world, theme);
    if (random.chance(faultShare)) faults.strike();
    person[random.pick(theme.actions)]();
    await world.run(random.spread(50, 5000));
  }

  person.suspendSchedule();
  // A rewind waits for the first backup, and most would be withdrawn before they had begun.
  if (theme.request === 'rewind') await world.run(60_000);
  person.withdrawRewind();
  await world.run(faults.end(fleets));
  person.promoteAll();
}

/** Makes an old leader that has heard nothing of the request, or one that was about to carry out a part of it. */
function freezeDuringRequest({ random }: World, fleet: Fleet | undefined, kind: string): void {
  const target: Aim['act'] = (request) => request?.kind.kind === kind;
  const skip = random.between(0, { Job: 4, Database: 12 }[kind] ?? 1);
  const roll = random.next();
  if (roll < 0.25) fleet?.depose();
  else if (roll < 0.7) fleet?.arm({ fault: 'depose', moment: random.pick(['sent', 'sent', 'stored']), target, skip });
}

async function awaitClimax(world: World, theme: Theme): Promise<void> {
  const reached = (): boolean => world.server.all(Database).some((database) => theme.climax?.(database));
  for (let ms = 0; ms < CLIMAX_PATIENCE_MS && !reached(); ms += 50) await world.run(50);
  if (world.random.chance(0.6)) await world.run(world.random.between(200, 2000));
}

async function settle(plane: Plane, fleets: Fleet[], person: Person): Promise<void> {
  const { world } = plane;
  const { clock } = world;
  const deadline = clock.now() + PATIENCE_MS;
  let onlyUsersSince = clock.now();
  let retries = RETRIES;
  while (!world.violation) {
    const { attempts } = world;
    const allUp = fleets.every(({ hasLeader }) => hasLeader);
    await world.run(QUIET_MS);
    const unsettled = whatIsUnsettled(plane);
    if (!unsettled && allUp && world.attempts === attempts) return;
    const stalled = world.server
      .all(Database)
      .some(
        ({ status }) =>
          status?.failedTasks?.some(({ retryAt }) => !retryAt) === true ||
          status?.conditions?.some(({ reason }) => reason === 'UpgradeFailed'),
      );
    if (unsettled && stalled && allUp && world.attempts === attempts && retries-- > 0) person.askForRetry();
    if (!allUp || !unsettled?.message.startsWith('User ')) onlyUsersSince = clock.now();
    if (clock.now() > Math.min(deadline, onlyUsersSince + USER_PATIENCE_MS)) {
      world.violation ??= unsettled ?? { invariant: 'writes cease', message: 'The controllers go on writing.' };
    }
  }
}

/** Neither looking again nor starting afresh may write anything, not even what is there already. */
async function rest(world: World, fleets: Fleet[]): Promise<void> {
  if (world.violation) return;
  const { attempts } = world;
  world.note('all has settled');
  // A jump in the middle of a pass would carry it past its deadline, which is a fault.
  const busy = (): boolean => fleets.some(({ processes }) => processes.some((process) => process.busy));
  for (let tries = 0; tries < 100 && busy(); tries++) await world.run(50);
  if (world.random.chance(0.25)) for (const fleet of fleets) fleet.kill(0);
  else world.clock.jump(RECHECK_MS);
  await world.run(QUIET_MS);
  if (world.attempts > attempts) world.fail('writes cease', `After all had settled, ${world.lastAttempt}.`);
}
