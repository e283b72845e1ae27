import { readFileSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  attempt,
  type Command,
  condaCreate,
  freePort,
  lastLines,
  run,
  startTethered,
  waitUntil,
  withLock,
} from '@howdah/host';

export interface Postgres extends AsyncDisposable {
  /** On 127.0.0.1. */
  readonly port: number;
}

const NOBODY = 65534;
/** PostgreSQL refuses to run as root, so for root it runs as `nobody`. */
const isRoot = process.getuid?.() === 0;

/**
 * The download is cached, but the prefix is not: the programs have its path built in, and `nobody` cannot enter
 * the home folder that holds the cache.
 */
function install(prefix: string) {
  const create = condaCreate(prefix, ['postgresql=17']);
  return withLock('conda', () => run([...create, '--offline']).catch(() => run(create)));
}

/** A real server with this certificate, which admits the superuser by a certificate from this CA. It dies with the caller. */
export async function startPostgres(tls: { ca: string; cert: string; key: string }): Promise<Postgres> {
  await using stack = new AsyncDisposableStack();
  const folder = await mkdtemp(join(tmpdir(), 'howdah-postgres-'));
  stack.defer(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
  const [prefix, home] = [join(folder, 'programs'), join(folder, 'home')];
  const data = join(home, 'data');
  await chmod(folder, 0o755);
  await install(prefix);

  // A change of user would clear the signal that tethers the server.
  const user = isRoot ? [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups', '--pdeathsig=keep'] : [];
  const program = (name: string, ...args: string[]): Command => [
    'setpriv',
    ...user,
    join(prefix, 'bin', name),
    ...args,
  ];

  const files = {
    ssl_ca_file: tls.ca,
    ssl_cert_file: tls.cert,
    ssl_key_file: tls.key,
    hba_file: 'hostssl all postgres 127.0.0.1/32 cert\nhostssl all all 127.0.0.1/32 scram-sha-256\n',
  };
  await mkdir(home);
  for (const [name, text] of Object.entries(files)) await writeFile(join(home, name), text, { mode: 0o600 });
  if (isRoot) await run(['chown', '--recursive', `${NOBODY}:${NOBODY}`, home]);
  await run(program('initdb', '-D', data, '--username=postgres', '--no-locale', '--encoding=UTF8', '--no-sync'));

  const port = await freePort();
  const settings = [
    `--port=${port}`,
    '--listen_addresses=127.0.0.1',
    '--unix_socket_directories=',
    '--fsync=off',
    '--wal_level=logical',
    '--max_prepared_transactions=5',
    '--ssl=on',
    ...Object.keys(files).map((name) => `--${name}=${join(home, name)}`),
  ];
  const server = startTethered(program('postgres', '-D', data, ...settings), join(folder, 'postgres.log'));
  stack.defer(async () => {
    // A server that is only killed leaves its shared memory behind.
    await attempt(program('pg_ctl', 'stop', '-D', data, '--mode=immediate'));
    await server.kill();
  });
  await waitUntil('PostgreSQL is ready', async () => {
    if (server.hasExited()) throw new Error(`PostgreSQL exited:\n${lastLines(readFileSync(server.log, 'utf8'))}`);
    const { code, stdout } = await attempt(program('pg_isready', '--host=127.0.0.1', `--port=${port}`));
    return code === 0 ? undefined : stdout;
  });

  const started = stack.move();
  return { port, [Symbol.asyncDispose]: () => started.disposeAsync() };
}
