/** Change-data capture through switchovers and failovers, and reports on a replica. Each test goes on from the one before. */
import { Path } from '@howdah/agent-protocol';
import { beforeAll, describe, expect, test } from 'vitest';
import { LocalDatabase } from './harness/database.ts';
import { eventually, useMachine } from './harness/machine.ts';

const machine = useMachine();
const SLOTS = `SELECT string_agg(slot_name, ' ' ORDER BY slot_name) FROM pg_replication_slots WHERE slot_type = 'logical'`;

describe.concurrent.each([18, 15])('on version %i', (version) => {
  const db = new LocalDatabase(machine, `db${version}`, {
    version,
    replicas: 2,
    synchronous: true,
    pooler: {},
    parameters: {
      wal_level: 'logical',
      max_standby_streaming_delay: '100ms',
      'howdah.replica_transaction_timeout': '12s',
      wal_keep_size: '16MB',
      max_wal_size: '32MB',
      min_wal_size: '32MB',
    },
  });
  const step = (name, body) => test(name, { concurrent: false }, body);
  async function copied(slots) {
    await eventually(async () => {
      expect(await db.replica.sql(SLOTS)).toBe(slots);
      expect((await db.replica.shell(`cat ${Path.wholeSlots}`)).split('\n')).toEqual(
        expect.arrayContaining(slots.split(' ')),
      );
    });
    await db.whole();
  }
  const login = `host=${db.host} user=app password=secret dbname=app connect_timeout=2 tcp_user_timeout=3000`;
  /** The pooler's pod stands in for the consumer's. It goes on from its own position whenever it has to connect again. */
  const consume = (slot) =>
    db.pooler.main.exec([
      'bash',
      '-c',
      `pg_recvlogical -d '${login}' -S ${slot} --start -F1 -s1 -f /tmp/${slot} &>/dev/null & echo $!`,
    ]);
  const received = async (slot) => {
    const changes = (await db.pooler.main.exec(['cat', `/tmp/${slot}`])).matchAll(/INSERT: id\[integer\]:(-?\d+)/g);
    return [...new Set(changes.map(([, id]) => Number(id)))].sort((a, b) => a - b).join();
  };
  const matchesTable = (slot) =>
    eventually(async () =>
      expect(await received(slot)).toBe(await db.sql(`SELECT string_agg(id::text, ',' ORDER BY id) FROM events`)),
    );
  let written = 0;
  async function whileWriting(disturbance) {
    await using client = await db.connect(db.pooler);
    const write = () => client.query('INSERT INTO events SELECT $1 FROM pg_sleep(0.02)', [++written]);
    let ended = false;
    const writing = async () => {
      while (!ended) await write();
      await write();
    };
    await Promise.all([writing(), disturbance().finally(() => (ended = true))]);
  }

  beforeAll(async () => {
    await db.start();
    await db.sql(`CREATE ROLE app LOGIN REPLICATION PASSWORD 'secret' IN ROLE howdah_owner_app; SET ROLE app;
      CREATE TABLE events (id int PRIMARY KEY); CREATE TABLE sales AS SELECT generate_series(1, 10000) AS n; VACUUM sales`);
  });

  step('a report on a replica outlasts a vacuum, until it has held that up for too long', async () => {
    await using report = await db.connect(db.replica);
    await report.query('BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT FROM sales LIMIT 1');
    await eventually(async () => expect(await db.sql('SELECT count(xmin) FROM pg_replication_slots')).toBe('1'));
    const end = await db.sql('DELETE FROM sales; VACUUM sales; SELECT pg_current_wal_lsn()');
    await eventually(async () => expect(await db.replica.sql(`SELECT pg_last_wal_replay_lsn() >= '${end}'`)).toBe('t'));
    expect((await report.query('SELECT count(*) FROM sales')).rows).toEqual([{ count: '10000' }]);

    await expect(report.query('SELECT pg_sleep(200)')).rejects.toMatchObject({ code: '57P01' });
    await eventually(async () => expect(await db.sql(`VACUUM sales; SELECT pg_relation_size('sales')`)).toBe('0'));
  });

  step(
    'a consumer misses no change through a switchover, and one that never confirms does not hold that up',
    async () => {
      await db.sql(
        `SELECT pg_create_logical_replication_slot(name, 'test_decoding') FROM unnest('{cdc,frozen,idle}'::name[]) name`,
      );
      await copied('cdc frozen idle');
      const [, frozen] = [await consume('cdc'), await consume('frozen')];
      await eventually(async () =>
        expect(await db.sql(`SELECT count(*) FROM pg_replication_slots WHERE active AND plugin IS NOT NULL`)).toBe('2'),
      );
      await db.pooler.main.exec(['bash', '-c', `kill -STOP ${frozen}`]);

      const { primary } = db;
      await whileWriting(() => db.switchOver());
      await matchesTable('cdc');
      expect(primary.main.log).not.toContain('replication timeout');
    },
  );

  step("the old primary's slots follow the new one's, and go with them", async () => {
    await db.sql(`SELECT pg_drop_replication_slot('frozen')`);
    await copied('cdc idle');
    const position = await db.sql(`SELECT confirmed_flush_lsn FROM pg_replication_slots WHERE slot_name = 'cdc'`);
    const follows = `SELECT confirmed_flush_lsn >= '${position}' FROM pg_replication_slots WHERE slot_name = 'cdc'`;
    await eventually(async () => expect(await db.replica.sql(follows)).toBe('t'));
  });

  step('in a failover, a consumer is told of nothing that the new primary lacks, and misses nothing', async () => {
    const { primary, replica } = db;
    // A transaction that only the primary and, but for the module, the consumer would get.
    const sender = await db.sql(`SELECT pid FROM pg_stat_replication WHERE usename = 'howdah_replicator'`);
    await primary.shell(`kill -STOP ${sender}`);
    const lost = db.sql('INSERT INTO events SELECT -generate_series(1, 5000)').catch(() => undefined);
    const held = `SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'`;
    await eventually(async () => expect(await db.sql(held)).toBe('2'));
    await primary.kill();
    await lost;

    await eventually(() => expect(db.primary).toBe(replica));
    await db.startInstance(db.instances.indexOf(primary));
    await db.whole();
    await whileWriting(() => copied('cdc idle'));
    await matchesTable('cdc');
    expect(await received('cdc')).not.toContain('-');
  });

  step(
    'a consumer that was away all that time gets every change, from a replica that had to fetch the WAL',
    async () => {
      const { replica } = db;
      // A slot whose restart_lsn lies where a transaction was open, which takes a snapshot file to decode from.
      await using open = await db.connect(db.primary);
      await using next = await db.connect(db.primary);
      const logRunning = () => db.sql('CHECKPOINT');
      const confirm = () => db.sql(`SELECT count(*) FROM pg_logical_slot_get_changes('busy', NULL, NULL)`);
      await db.sql(`SELECT pg_create_logical_replication_slot('busy', 'test_decoding')`);
      await copied('busy cdc idle');
      await open.query('BEGIN; INSERT INTO events VALUES (100001)');
      await logRunning();
      await next.query('BEGIN; INSERT INTO events VALUES (100002)');
      await open.query('COMMIT');
      for (let round = 0; round < 2; round++) await logRunning().then(confirm);
      await next.query('COMMIT');
      // Enough for a new copy of the primary to begin well after both slots.
      for (let files = 0; files < 3; files++)
        await db.sql(`SELECT pg_logical_emit_message(true, '', ''), pg_switch_wal()`);

      await replica.shell(
        `patronictl --insecure -c /tmp/patroni reinit --force --wait ${db.names.scope} ${replica.name}`,
      );
      await copied('busy cdc idle');
      // A new copy of the primary comes with its snapshot files, and loses them at its first restartpoint.
      await replica.shell(`rm $PGDATA/pg_logical/snapshots/*; psql -c "SELECT pg_drop_replication_slot('busy')"`);
      await copied('busy cdc idle');
      await db.switchOver();
      // First, since decoding the other slot would write the snapshot files again.
      expect(await db.sql(`SELECT data FROM pg_logical_slot_get_changes('busy', NULL, NULL)`)).toContain(':100002');
      await consume('idle');
      await matchesTable('idle');
    },
  );
});
