/** What someone on call sees of one Database. Each test goes on from the one before. */
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bucketSecret, inBucket, s3 } from '../bucket.ts';
import { backup, database, eventually, Namespace, user } from '../cluster.ts';
import { labelValues, query, rules, spansOf } from '../observers.ts';
import { longTest } from '../long.ts';

const watched = new Namespace('watched');
const ITS = '{namespace="watched",database="db"}';

const queries = [
  { name: 'orders', database: 'app', sql: 'SELECT state, count(*) AS rows FROM orders GROUP BY 1', labels: ['state'] },
  { name: 'self', primary: true, sql: 'SELECT rolsuper AS super FROM pg_roles WHERE rolname = current_user' },
  { name: 'verifiers', sql: 'SELECT count(rolpassword) AS seen FROM pg_authid' },
  { name: 'twins', sql: "SELECT 'same' AS kind, n FROM generate_series(1, 2) n", labels: ['kind'] },
  { name: 'wide', sql: "SELECT repeat('x', 3000000) AS kind, 1 AS n", labels: ['kind'] },
  { name: 'writing', database: 'app', sql: "SELECT nextval('ids')" },
];

const inPod = (container, ...command) =>
  watched.kubectl(['exec', 'db-0', `--container=${container}`, '--', ...command]);
const valuesBy = async (label, promql) =>
  Object.fromEntries((await query(promql)).map((found) => [found[label], found.value]));
const eventsOf = async (name) =>
  (await watched.get('events.events.k8s.io')).items.filter(
    ({ regarding }) => regarding.name === name && regarding.kind === 'Database',
  );

beforeAll(async () => {
  await watched.create();
  const spec = { replicas: 2, archive: inBucket(), pooler: {}, monitoring: { queries }, deletionPolicy: 'Delete' };
  await watched.apply(
    bucketSecret(),
    database('db', spec),
    user('app', 'db', { grants: [{ database: 'app', access: 'Owner' }] }),
  );
  await watched.until('pgdb/db');
  await watched.admin(
    'db',
    `CREATE TABLE orders (state text); INSERT INTO orders VALUES ('new'), ('new'), ('a "quoted" one'); CREATE SEQUENCE ids;
     GRANT SELECT ON orders TO howdah_monitor; GRANT USAGE ON ids TO howdah_monitor`,
    'app',
  );
  await watched.apply(backup('drill', 'db', { verify: {} }), backup('nightly', 'db', { schedule: '0 3 29 2 *' }));
});
afterAll(() => watched.remove());

test('one trace follows a Backup through both controllers, and costs no write', async () => {
  const { status } = await eventually(async () => {
    const found = await watched.get('pgbackup/drill');
    expect(found.status?.verification).toHaveProperty('restoreSeconds');
    return found;
  });
  const spans = await eventually(async () => {
    const spans = await spansOf(status.traceparent.split('-')[1]);
    const steps = spans.flatMap(({ name, service, reason }) =>
      /^(reconcile|admit)/i.test(name) ? `${service} ${reason ?? name}` : [],
    );
    expect([...new Set(steps)].join(', ')).toMatch(
      /backup-controller Queued, .*database-controller admit backup, .*backup-controller Running, .*backup-controller Ready/i,
    );
    // A span is sent when it ends, and so after its children.
    const ids = spans.map(({ id }) => id);
    expect(spans.filter(({ parent }) => !ids.includes(parent))).toMatchObject([{ name: 'reconcile backup' }]);
    return spans;
  });

  // The context has the id of the first pass, which wrote a status anyway.
  const first = spans.filter(
    ({ parent, name }) => parent === status.traceparent.split('-')[2] && /^kube put/i.test(name),
  );
  expect(first).toHaveLength(1);
});

test('every instance and the pooler are scraped, and the exporter is no superuser', async () => {
  await eventually(async () => {
    expect(await valuesBy('pod', `pg_up${ITS}`)).toEqual({ 'db-0': 1, 'db-1': 1 });
    expect(await query(`pgbouncer_up${ITS}`)).toMatchObject([{ value: 1 }]);
    expect(await valuesBy('pod', `howdah_query_self_super${ITS}`)).toEqual({ 'db-0': 0 });
  });
  const inPooler = (...command) =>
    watched.kubectl(['exec', 'deploy/db-pooler', '--container=metrics', '--', ...command]);
  await expect(inPooler('cat', '/etc/howdah/tls/tls.key')).rejects.toThrow('No such file');
});

test("the user's queries become series, and a bad one costs no other", async () => {
  await eventually(async () => {
    expect(await valuesBy('state', `max by (state) (howdah_query_orders_rows${ITS})`)).toEqual({
      new: 2,
      'a "quoted" one': 1,
    });
    const failed = await valuesBy('query', `max by (query) (howdah_query_failed${ITS})`);
    expect(failed).toEqual({ orders: 0, self: 0, verifiers: 1, twins: 1, wide: 1, writing: 1 });
  });
  const log = await watched.kubectl(['logs', 'db-0']);
  expect(log).toContain('Query twins failed: two of its rows have the same labels');
  expect(log).toContain('Query wide failed: its rows are larger than 2 MB');
  expect(log).toContain('Query verifiers failed: insufficient privilege (SQLSTATE 42501)');
  expect(log).toContain('Query writing failed: read only sql transaction');

  const elsewhere = { spec: { monitoring: { queries: [{ name: 'q', database: 'other', sql: 'SELECT 1' }] } } };
  await expect(watched.patch('pgdb/db', elsewhere)).rejects.toThrow('spec.databases lists');
});

test('the controllers export its conditions, backups, lag, backlog, disks and certificates', async () => {
  const { status } = await watched.get('pgbackup/drill');
  const series = (name) => `howdah_database_${name}${ITS}`;
  await eventually(async () => {
    const drilledAt = Date.parse(status.verification.completionTime) / 1000;
    expect(await query(series('last_drill_timestamp_seconds'))).toMatchObject([{ value: drilledAt }]);
    expect(await query(`time() - ${series('last_backup_timestamp_seconds')} < 3600`)).toHaveLength(1);
    expect(await query(series('replication_lag_seconds'))).toMatchObject([{ pod: 'db-1' }]);
    expect(await query(series('archive_backlog_files'))).toHaveLength(1);
    const fullness = await query(`0.01 < ${series('volume_used_bytes')} / ${series('volume_capacity_bytes')} < 0.5`);
    expect(fullness.map(({ claim }) => claim).sort()).toEqual(['data-db-0', 'data-db-1']);
    const years = await valuesBy(
      'certificate',
      `round((${series('certificate_expiry_timestamp_seconds')} - time()) / 86400 / 365)`,
    );
    expect(years).toEqual({ ca: 10, server: 1, internal: 1 });
    const ready = await valuesBy(
      'kind',
      'max by (kind) (howdah_status_condition{namespace="watched",type="Ready",status="True"})',
    );
    expect(ready).toEqual({ Database: 1, User: 1, Backup: 1 });
  });
});

test("every panel's query has an answer, and every series that an alert reads exists", async () => {
  // The pooler has no pool until it has had a client.
  const { 'pooler-uri': uri } = await watched.secret('app');
  await inPod('postgres', 'psql', uri, '--command=SELECT 1');

  const chosen = { $namespace: 'watched', $database: 'db', $__rate_interval: '2m' };
  const filled = (text) => text.replaceAll(/\$\w+/g, (name) => chosen[name]);
  const dashboards = readdirSync('config/dashboards').map((file) =>
    JSON.parse(readFileSync(`config/dashboards/${file}`, 'utf8')),
  );
  const asked = dashboards.flatMap(({ panels }) =>
    panels.flatMap(({ targets }) => targets.map(({ expr }) => filled(expr))),
  );
  const all = await rules();
  // This Database is no standby.
  const read = all.flatMap(({ query }) => query.match(/\b(howdah|pg|leader)_(?!database_standby_)\w+/g) ?? []);
  expect(asked.length).toBeGreaterThan(40);
  expect(all.filter(({ health }) => health !== 'ok')).toEqual([]);

  await eventually(async () => {
    const empty = [];
    for (const promql of new Set([...asked, ...read])) if ((await query(promql)).length === 0) empty.push(promql);
    expect(empty).toEqual([]);
  });
  for (const { name, query: listing } of dashboards.flatMap(({ templating }) => templating.list.slice(1))) {
    const [, series, label] = /^label_values\((.+), (\w+)\)$/.exec(filled(listing));
    expect(await labelValues(label, series)).toContain(chosen[`$${name}`]);
  }
});

longTest('a broken archive fires its alert, which clears after the fix', async () => {
  const alerts = async () =>
    (await rules()).flatMap(({ alerts }) => alerts).filter(({ labels }) => labels.namespace === 'watched');
  await eventually(async () => expect(await alerts()).toEqual([]));

  await watched.apply(bucketSecret(s3.stranger));
  await eventually(async () => {
    const description = expect.stringContaining('kubectl howdah doctor db --namespace watched');
    expect(await alerts()).toMatchObject([
      { state: 'firing', labels: { alertname: 'HowdahArchiveFailing' }, annotations: { description } },
    ]);
  }, 400_000);

  await watched.apply(bucketSecret());
  await eventually(async () => expect(await alerts()).toEqual([]));
});

longTest('its Events tell that story, with none twice', async () => {
  await watched.kubectl(['delete', 'pod/db-0', '--wait=false']);
  await eventually(async () => {
    const events = await eventsOf('db');
    const told = events.map(({ type, reason }) => `${type} ${reason}`);
    const story = [
      'Normal BackedUp',
      'Normal DrillPassed',
      'Warning ArchiveFailing',
      'Normal ArchiveMended',
      'Warning FailedOver',
    ];
    expect(told).toEqual(expect.arrayContaining(story));
    expect(new Set(events.map(({ reason, note }) => reason + note)).size).toBe(events.length);
    expect(events.find(({ reason }) => reason === 'Ready').series.count).toBeGreaterThan(1);
  });
});

test("a deleted object's series go away", async () => {
  await watched.kubectl(['delete', 'howdah', '--all', '--timeout=300s']);
  await eventually(async () => expect(await query('{__name__=~"howdah_.+",namespace="watched"}')).toEqual([]));
});
