import { chmod, mkdir, mkdtemp, readFile } from 'node:fs/promises';
import { remove } from '../files.ts';
import { firstError, programOf, run, versionOf } from '../programs.ts';

/** With no command, WAL waits for the archiver, whereas with archiving off it would go. No subscription or extension's job may run. */
export const PRIVATE =
  '-c listen_addresses= -c ssl=off -c logging_collector=off -c log_destination=stderr -c archive_command=' +
  ' -c synchronous_standby_names= -c shared_buffers=32MB -c huge_pages=off -c max_wal_size=128MB' +
  ' -c cron.launch_active_jobs=off -c timescaledb.max_background_workers=0 -c max_logical_replication_workers=0';

/** Starts a server that nobody else can reach. Disposing of it shuts it down cleanly. */
export async function startPrivately(
  data: string,
  { options = '', ...given }: { options?: string; socket?: string } = {},
): Promise<AsyncDisposable & { socket: string }> {
  await makeStartable(data);
  const socket = given.socket ?? (await mkdtemp('/tmp/server-'));
  await mkdir(socket, { recursive: true, mode: 0o700 });
  const control = [
    programOf(await versionOf(data), 'pg_ctl'),
    `--pgdata=${data}`,
    '--timeout=3600',
    `--log=${socket}/log`,
  ];
  await run(
    [...control, `--options=${PRIVATE} ${options} -c port=5432 -c unix_socket_directories=${socket}`, 'start'],
    {
      explain: async () => firstError(await readFile(`${socket}/log`, 'utf8')),
    },
  );
  return {
    socket,
    [Symbol.asyncDispose]: async () => {
      await run([...control, 'stop']);
    },
  };
}

/** The kubelet may have opened the folder to the pod's group, and the last server ran in another container. */
export async function makeStartable(data: string): Promise<void> {
  await chmod(data, 0o700);
  await remove(`${data}/postmaster.pid`);
}
