/**
 * Every parameter that a session can feel, at an awkward value, on the server and on a logical database.
 * HOWDAH_SETTINGS_SEED runs another seed.
 */
import { asOptions, sessionSettings } from '@howdah/postgres/session-settings';
import { current } from '@howdah/conditions';
import { awkwardValues, FELT } from '@howdah/postgres/awkward';
import { loadPostgres } from '@howdah/sandbox';
import { Random } from '@howdah/testing';
import { expect, onTestFinished } from 'vitest';
import { backup, database, eventually, Namespace, sandbox, user } from '../cluster.ts';
import { longTest } from '../long.ts';

const MOST_PARAMETERS = 200;

longTest.each([
  [Number(process.env.HOWDAH_SETTINGS_SEED ?? 1), 18],
  [2, 15],
  [3, 16],
  [4, 17],
])('seed %d, on version %d', withAwkwardSettings);

async function withAwkwardSettings(seed, version) {
  if (version !== 18) await loadPostgres(sandbox, version);
  const random = new Random(seed);
  const odd = new Namespace(`odd-${seed}`);
  const primary = async () => (await odd.get('pgdb/db')).status.primary;
  const psql = [
    'env',
    `PGOPTIONS=${asOptions(sessionSettings(version, { superuser: true }))}`,
    'psql',
    '-qAt',
    '--set=ON_ERROR_STOP=1',
  ];
  const inPod = (pod, sql, logical = 'postgres') => odd.kubectl(['exec', '--stdin', pod, '--', ...psql, logical], sql);
  const sql = async (...what) => inPod(await primary(), ...what);

  await odd.create();
  onTestFinished(() => odd.remove());
  const databases = [{ name: 'app' }, { name: 'plain' }];
  const spec = { version, replicas: 2, archive: { volume: {} }, pooler: {}, databases, deletionPolicy: 'Delete' };
  await odd.apply(database('db', spec));
  await Promise.all([odd.startClient(), odd.until('pgdb/db')]);
  await sql('CREATE TABLE public.orders AS SELECT generate_series(1, 10000) AS n', 'app');

  const felt = JSON.parse(await sql(FELT));
  const shuffled = (items) =>
    items
      .map((item) => [random.next(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const parameters = await setOnServer(
    odd,
    new Map(felt.map((setting) => [setting.name.toLowerCase(), shuffled(awkwardValues(setting))])),
  );
  const onDatabase = felt
    .filter(({ name, context }) => context === 'user' && !/^transaction_[ird]/.test(name))
    .map((setting) => [setting.name, random.pick(awkwardValues(setting))])
    .filter(([, value]) => value !== undefined);
  console.log(`Seed ${seed}`, JSON.stringify({ parameters, onDatabase: Object.fromEntries(onDatabase) }));
  expect(parameters).toHaveProperty('datestyle');
  expect(parameters).toHaveProperty('default_transaction_isolation');
  await sql(onDatabase.map(([name, value]) => `ALTER DATABASE app SET "${name}" = '${value}';`).join('\n'));

  // A User, and its login through the pooler, which looks up the password.
  const grants = databases.map(({ name }) => ({ database: name, access: 'ReadOnly' }));
  await odd.apply(user('reader', 'db', { grants }));
  await odd.until('pguser/reader');
  const { uri, username } = await odd.secret('reader');
  expect(await sql(`SELECT has_table_privilege('${username}', 'public.orders', 'SELECT')`, 'app')).toBe('t');
  // The settings are meant for this session, so its statement may run out of time.
  const pooled = uri.replace('-rw.', '-pooler.').replace('/app?', '/plain?');
  const logIn = () =>
    eventually(async () => expect(await odd.psql(pooled, 'SHOW search_path')).toBe(parameters.search_path));
  await logIn();

  // A crash of the primary, which must then be rewound to follow its successor.
  const old = await primary();
  await sql('INSERT INTO public.orders VALUES (0)', 'app');
  await odd.kubectl(['exec', old, '--', 'bash', '-c', 'pg_ctl stop --mode=immediate && touch "$PGDATA/crashed"']);
  await odd.kubectl(['delete', 'pod', old]);
  await eventually(async () => expect(await primary()).not.toBe(old));
  await eventually(async () => expect(await inPod(old, 'SELECT count(*) FROM public.orders', 'app')).toBe('10001'));
  await odd.until('pgdb/db');
  await logIn();

  await odd.apply(backup('drilled', 'db', { verify: { sql: 'SELECT count(*) = 10001 FROM public.orders' } }));
  const metrics = `exec 3<>/dev/tcp/127.0.0.1/9187; printf 'GET /metrics HTTP/1.0\r\n\r\n' >&3; cat <&3`;
  const scraped = await odd.kubectl(['exec', await primary(), '--', 'bash', '-c', metrics]);
  expect(scraped).toMatch(/^pg_up 1$/m);
  expect(scraped).not.toMatch(/^pg_scrape_collector_success\{collector="(database|locks|stat_database)"\} 0$/m);
  const verified = await eventually(async () => {
    const found = current(await odd.get('pgbackup/drilled'), 'Verified');
    expect(found?.status).toMatch(/True|False/);
    return found;
  });
  expect(verified.status, verified.message).toBe('True');
  await odd.kubectl(['wait', '--for=condition=Recoverable', 'pgdb/db', '--timeout=180s']);

  await odd.kubectl(['delete', 'pguser/reader']);
  expect(await sql(`SELECT count(*) FROM pg_roles WHERE rolname = '${username}' AND rolcanlogin`)).toBe('0');
}

/** Offers each parameter its values in turn, until the Database accepts what is left. Returns that. */
async function setOnServer(namespace, values) {
  for (;;) {
    const left = [...values].filter(([, [value]]) => value !== undefined).map(([name, [value]]) => [name, value]);
    const parameters = Object.fromEntries(left.slice(0, MOST_PARAMETERS));
    const replace = [{ op: 'add', path: '/spec/parameters', value: parameters }];
    await namespace.kubectl(['patch', 'pgdb/db', '--type=json', `--patch=${JSON.stringify(replace)}`]);
    const { reason, message } = await eventually(async () => {
      const ready = current(await namespace.get('pgdb/db'), 'Ready');
      expect(ready?.reason, ready?.message).toMatch(/^(Ready|InvalidParameters)$/);
      return ready;
    });
    if (reason === 'Ready') {
      expect(left.length).toBeLessThanOrEqual(MOST_PARAMETERS);
      return parameters;
    }
    for (const [, name] of message.matchAll(/spec\.parameters\.(\w+)/g)) values.get(name)?.shift();
  }
}
