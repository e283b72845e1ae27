/** `shop` and its standbys: `far` through the archive, and `near` by streaming. Each test goes on from the one before. */
import { Annotation } from '@howdah/api';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { RESERVED } from '../../../apps/agent/src/archive/timelines.ts';
import { postgres } from '../../../apps/database-controller/src/postgres/plane.ts';
import { startClouds } from './harness/clouds.ts';
import { LocalDatabase } from './harness/database.ts';
import { backUp, planRestore } from './harness/jobs.ts';
import { eventually, useMachine } from './harness/machine.ts';
import { pass, reaches, startStandby } from './harness/standby.ts';

const machine = useMachine();
const PASSWORD = String.raw`a pass:word \ that's shared`;
const archive = { s3: { bucket: 'my.backups', endpoint: 'http://s3:8333', credentialsSecret: 'cloud' } };
const common = {
  secrets: { cloud: { AWS_ACCESS_KEY_ID: 'id', AWS_SECRET_ACCESS_KEY: 'secret' }, shared: { key: `${PASSWORD}\n` } },
  standbyPasswordFrom: { name: 'shared', key: 'key' },
};
const streamOf = (database) => ({ database, streaming: { host: `${database}-rw.default.svc` } });
const shop = new LocalDatabase(machine, 'shop', {
  ...common,
  replicas: 2,
  archive,
  parameters: { max_connections: '150' },
});
const far = new LocalDatabase(machine, 'far', {
  ...common,
  replicas: 2,
  archive,
  pooler: {},
  standbyOf: { database: 'shop', archive },
});
const near = new LocalDatabase(machine, 'near', {
  ...common,
  walStorage: { size: '1Gi' },
  standbyOf: streamOf('shop'),
});
let clouds;

const note = (db, word) => db.sql(`INSERT INTO notes (word) VALUES ('${word}'); SELECT pg_switch_wal()`);
const has = (db, word) =>
  eventually(async () => {
    for (const instance of db.instances)
      expect(await instance.sql(`SELECT count(*) FROM notes WHERE word = '${word}'`, 'app')).toBe('1');
  });
const inodes = (db) =>
  Promise.all(db.instances.map((instance) => instance.shell('stat --format=%i /var/lib/howdah/pgdata')));
const follows = { phase: 'Following', remark: expect.stringContaining('It is a standby') };

/** Under a writer whose commits do not even wait for the disk. */
async function move(from, to, standbyOf) {
  const before = await inodes(from);
  const client = await from.connect(from.primary, { options: '-c synchronous_commit=off' });
  const word = `to ${to.names.instances}`;
  let committed = 0;
  const writing = (async () => {
    for (;;) committed += (await client.query('INSERT INTO notes (word) VALUES ($1)', [word])).rowCount;
  })().catch(String);

  delete to.object.spec.standbyOf;
  await reaches(to, { phase: 'Waiting', reason: 'AwaitingLastCommit' });
  from.object.spec.standbyOf = standbyOf;
  await reaches(from, { phase: 'Following', reason: 'AwaitingSuccessor' });
  expect((await reaches(to, { phase: 'Promoted' })).loss).toBeUndefined();
  await writing;
  expect(committed).toBeGreaterThan(0);
  expect(Number(await to.sql(`SELECT count(*) FROM notes WHERE word = '${word}'`))).toBeGreaterThanOrEqual(committed);

  await note(to, `${word}, done`);
  await has(from, `${word}, done`);
  await reaches(from, follows);
  expect(await inodes(from), 'the old side needed no new copy').toEqual(before);
}

beforeAll(async () => {
  clouds = await startClouds(machine);
  await shop.start();
  await using admin = await postgres.connect(await shop.target());
  await admin.admitStandbys(PASSWORD);
  await admin.servePooler();
  await shop.sql(
    `CREATE ROLE app LOGIN PASSWORD 'secret' IN ROLE howdah_owner_app; SET ROLE app; CREATE TABLE notes (word text)`,
  );
  await eventually(async () => expect(await backUp(shop, 'first')).toHaveProperty('backupId'));
  await note(shop, 'first');
  await Promise.all([startStandby(far, shop), startStandby(near)]);
});
afterAll(() => clouds?.stop());

test('each serves the reads of its source, and says how far behind it is', async () => {
  await note(shop, 'second');
  await Promise.all([has(far, 'second'), has(near, 'second')]);
  expect(await reaches(far, follows)).toMatchObject({ streaming: false, limits: { max_connections: 150 } });
  expect((await reaches(near, { ...follows, streaming: true })).lagSeconds).toBeLessThan(60);

  far.pooler = await far.startPooler('pooler');
  await using client = await far.connect(far.pooler);
  expect((await client.query('SELECT count(*)::int FROM notes')).rows).toEqual([{ count: 2 }]);
  await expect(client.query('DELETE FROM notes')).rejects.toThrow('read-only');
});

test("13-standby-cluster: one that streams is never taken for the source's own replica, and its login opens no database", async () => {
  expect(
    await shop.sql(`SELECT application_name, sync_state FROM pg_stat_replication WHERE usename = 'howdah_standby'`),
  ).toBe('howdah_standby|async');
  await expect(shop.connect(shop.primary, { user: 'howdah_standby', password: PASSWORD })).rejects.toThrow('rejects');
});

test('both follow the source through a failover that passes over a timeline', async () => {
  await shop.replica.shell('echo "# Another instance has used this timeline." >$PGDATA/pg_wal/00000003.history');
  await shop.switchOver();
  await note(shop, 'third');
  await Promise.all([has(far, 'third'), has(near, 'third')]);
  expect(await shop.sql('SELECT left(pg_walfile_name(pg_current_wal_lsn()), 8)')).toBe('00000004');
});

test('a primary whose source is mistyped goes on taking writes', async () => {
  shop.object.spec.standbyOf = { database: 'fra', archive };
  await reaches(shop, { phase: 'Checking', reason: 'SourceUnknown' });
  shop.object.spec.standbyOf = streamOf('shop');
  expect((await reaches(shop, { phase: 'Checking', reason: 'SourceUnknown', address: {} })).message).toContain(
    'no standby',
  );
  await note(shop, 'still');
  delete shop.object.spec.standbyOf;
  expect((await pass(shop)).phase).toBeUndefined();
});

test('a move through the archives loses no commit, and the pooler follows it', async () => {
  await move(shop, far, { database: 'far', archive });
  await using client = await far.connect(far.pooler);
  expect((await client.query(`INSERT INTO notes VALUES ('pooled')`)).rowCount).toBe(1);
  await eventually(async () => expect(await backUp(far, 'second')).toHaveProperty('backupId'));
});

test("the old side's archive gives its data only to a restore that names the time", async () => {
  const { code, message } = await planRestore(shop, 'latest');
  expect(code).toBe('SourceIsStandby');
  expect(await planRestore(shop, 'then', { time: /ends at (\S+),/.exec(message)[1] })).toHaveProperty('backupId');
});

test('the move back, by streaming, loses none either', async () => {
  shop.object.spec.standbyOf = streamOf('far');
  await reaches(shop, { ...follows, streaming: true });
  await move(far, shop, streamOf('shop'));
  await has(near, 'to shop, done');
  await eventually(async () => expect(await backUp(shop, 'third')).toHaveProperty('backupId'));
});

test('a promotion without the last commit waits until the loss is accepted, and then says what that was', async () => {
  near.object.metadata.annotations = { [Annotation.lossAcceptedAt]: 'left in Git' };
  await pass(near);
  await near.sql('SELECT pg_wal_replay_pause()');
  await near.primary.shell(
    'pkill -STOP -f "wal[r]eceiver" || kill -STOP $(psql -Atc "SELECT pid FROM pg_stat_wal_receiver")',
  );
  await shop.sql(`INSERT INTO notes SELECT 'lost' FROM generate_series(1, 1000000)`);
  const lostAt = new Date().toISOString();
  delete near.object.spec.standbyOf;
  await eventually(async () => expect((await reaches(near, { phase: 'Waiting' })).lagBytes).toBeGreaterThan(50e6));
  expect((await pass(near)).phase).toBe('Waiting');

  await shop.sql(
    `ALTER ROLE howdah_standby NOLOGIN; SELECT pg_terminate_backend(pid) FROM pg_stat_replication WHERE usename = 'howdah_standby'`,
  );
  await near.primary.shell('kill -CONT $(psql -Atc "SELECT pid FROM pg_stat_wal_receiver")');
  near.object.metadata.annotations[Annotation.lossAcceptedAt] = 'now';
  const { loss } = await reaches(near, { phase: 'Promoted' });
  expect(await near.sql(`SELECT count(*) FROM notes WHERE word = 'lost'`)).toBe('0');
  expect(loss.bytes).toBeGreaterThan(30e6);
  expect(Date.parse(loss.after)).toBeLessThan(Date.parse(lostAt));
  await shop.sql('ALTER ROLE howdah_standby LOGIN');
});

test('one whose history has parted says so, keeps its data, and starts again', async () => {
  await note(near, 'only here');
  // The source must have the higher timeline, for PostgreSQL to want to follow it.
  await shop.replica.shell(
    `for n in {5..255}; do file=$PGDATA/pg_wal/$(printf %08X $n).history; [[ -e $file ]] || printf %s '${RESERVED}' >$file; done`,
  );
  await shop.switchOver();
  near.object.spec.standbyOf = { ...streamOf('shop'), archive };
  await reaches(near, { phase: 'Checking', reason: 'SourceDiverged' });
  await note(near, 'still the primary');
  near.object.metadata.annotations[Annotation.lossAcceptedAt] = 'once more';
  expect((await reaches(near, { phase: 'Following', reason: 'SourceDiverged' })).message).toMatch(
    /lacks this one's last \d+ bytes of WAL/,
  );
  await eventually(() => expect(near.primary.main.log).toContain('fetching timeline history file'));
  await near.primary.stop();
  await near.startInstance(0);
  await has(near, 'only here');
  expect(machine.logs()).not.toContain('shared');
});
