/** All that the agent does. A command's code is loaded only when it runs, which keeps the others quick and small. */
import { asWorker } from './instance/worker.ts';
import { job, reporting } from './job.ts';

export const commands: Partial<Record<string, (args: string[]) => Promise<void>>> = {
  // The first init container of every pod, in the agent's own image.
  install: async () => (await import('./install.ts')).install(),

  // An instance's containers.
  prepare: () => reporting(async () => (await import('./instance/prepare.ts')).prepare()),
  'check-volume': async () => (await import('./instance/volume.ts')).checkVolume(),
  'serve-instance': async () => (await import('./instance/serve.ts')).serveInstance(),
  'prepare-rewind': async () => asWorker((await import('./rewind/prepare.ts')).prepareRewind),
  'build-subscriber': async () => asWorker((await import('./online-upgrade/build.ts')).buildSubscriber),

  // What Patroni and the kubelet call there.
  'before-stop': async () => (await import('./hooks/before-stop.ts')).beforeStop(),
  'clone-primary': async (args) => (await import('./hooks/clone-primary.ts')).clonePrimary(args),
  'reserve-timeline': async () => (await import('./hooks/reserve-timeline.ts')).reserveTimeline(),
  'unlabel-old-primary': async ([, role]) => (await import('./hooks/unlabel-old-primary.ts')).unlabelOldPrimary(role),

  // The other pods that keep running.
  'serve-archive': async ([server]) => (await import('./archive/serve.ts')).serveArchive(Number(server)),
  'follow-primary': async () => (await import('./pooler/follow-primary.ts')).followPrimary(),

  // Jobs.
  'copy-programs': ([version]) =>
    reporting(async () => (await import('./upgrade/copy-programs.ts')).copyPrograms(Number(version)).then(() => ({}))),
  ...job('take-backup', async () => (await import('./backup/take.ts')).takeBackup),
  ...job('expire-backups', async () => (await import('./backup/expire.ts')).expireBackups),
  ...job('verify-backup', async () => (await import('./backup/verify.ts')).verifyBackup),
  ...job('plan-restore', async () => (await import('./restore/plan.ts')).planRestore),
  ...job('inspect-source', async () => (await import('./import/inspect.ts')).inspectSource),
  ...job('import-database', async () => (await import('./import/copy.ts')).importDatabase),
  ...job('cut-over', async () => (await import('./import/cutover.ts')).cutOver),
  ...job('migrate', async () => (await import('./migration/migrate.ts')).migrate),
  ...job('check-image', async () => (await import('./check-image.ts')).checkImage),
  ...job('check-upgrade', async () => (await import('./upgrade/check.ts')).checkUpgrade),
  ...job('back-up-subscriber', async () => (await import('./backup/take.ts')).backUpSubscriber),
  ...job('convert-data', async () => (await import('./upgrade/convert.ts')).convertData),
  ...job('finish-upgrade', async () => (await import('./upgrade/finish.ts')).finishUpgrade),

  // For people: pgBackRest on this pod's archive, as in `agent pgbackrest info`.
  pgbackrest: async (args) => (await import('./archive/pgbackrest.ts')).PgBackRest.open().runInteractively(args),
};
