/** A Database to which things happen, and what it held after each. */
import { current } from '@howdah/conditions';
import { expect } from 'vitest';
import { bucketSecret, inBucket, s3 } from './bucket.ts';
import { backup, database, eventually, Namespace } from './cluster.ts';

const ROWS = `SELECT coalesce(string_agg(n::text, ',' ORDER BY n), '') FROM log`;
const PATRONI = `$(grep -l '^patroni$' /proc/[0-9]*/comm | cut -d/ -f3)`;

export class History {
  /** After each write: the time, the rows, and whether they have to be restorable. */
  moments = [];
  /** When each full backup ended, and the last row that it has. */
  #fulls = [];
  #written = 0;
  #backups = 0;
  #outage = false;

  constructor(name, replicas) {
    this.space = new Namespace(name);
    this.instances = Array.from({ length: replicas }, (_, ordinal) => `db-${ordinal}`);
  }

  async begin(retention) {
    const spec = { replicas: this.instances.length, synchronous: false, archive: { ...inBucket(), retention } };
    await this.space.create();
    await this.space.apply(bucketSecret(), database('db', { ...spec, deletionPolicy: 'Delete' }));
    await this.space.until('pgdb/db');
    const { window } = await this.#archiveWhen(({ window }) => expect(window).toBeDefined());
    this.#fulls.push({ time: window.from, rows: '' });
    await this.#sql('CREATE TABLE log (n int PRIMARY KEY)');
    await this.write();
  }

  async write() {
    await eventually(() => this.#sql(`INSERT INTO log VALUES (${++this.#written})`));
    const [rows, time] = (await this.#sql(`${ROWS}; SELECT to_json(clock_timestamp()) #>> '{}'`)).split('\n');
    this.moments.push({ time, rows, promised: true });
  }

  /** More WAL than an instance keeps, and the checkpoints that remove it. */
  async burst() {
    await this.#sql(`SELECT pg_logical_emit_message(true, '', ''); SELECT pg_switch_wal();`.repeat(10) + 'CHECKPOINT;');
    await this.write();
    await this.#sql('CHECKPOINT');
  }

  /** Begins or ends an outage of the archive. */
  async outage() {
    this.#outage = !this.#outage;
    const key = this.#outage ? 'mistaken' : s3.first.AWS_SECRET_ACCESS_KEY;
    await this.space.apply(bucketSecret({ ...s3.first, AWS_SECRET_ACCESS_KEY: key }));
    await eventually(async () => {
      await this.#sql(`SELECT pg_logical_emit_message(true, '', ''); SELECT pg_switch_wal()`);
      const reason = this.#outage ? 'ArchiveFailing' : 'WalArchived';
      expect(current(await this.#fresh(), 'Archiving')).toMatchObject({ reason });
    });
    await this.write();
  }

  async backup(type = 'Incremental') {
    if (this.#outage) return;
    const name = `run-${++this.#backups}`;
    await this.space.apply(backup(name, 'db', { type }));
    const { status } = await this.space.until(`pgbackup/${name}`);
    if (status.type === 'Full') this.#fulls.push({ time: status.completionTime, rows: this.moments.at(-1).rows });
    await this.write();
  }

  /** Retention follows each run, and removes something after a full one. */
  expiry() {
    return this.backup('Full');
  }

  async switchover() {
    const from = await this.#primary();
    await this.space.kubectl([
      'annotate',
      '--overwrite',
      'pgdb/db',
      `howdah.dev/switchover-requested-at=${Date.now()}`,
    ]);
    await eventually(async () => expect(await this.#primary()).not.toBe(from));
    await this.#settle();
    expect(await this.#sql(ROWS)).toBe(this.moments.at(-1).rows);
    await this.write();
  }

  /** A replica falls behind, the primary writes on and takes a full backup, and that replica is made the primary. */
  lagging() {
    return this.#forceBack(() => this.expiry());
  }

  /** A replica misses another's promotion, and is then made the primary. */
  missed() {
    return this.#forceBack(async (behind) => {
      const primary = await this.#primary();
      await this.#force(this.instances.find((name) => name !== primary && name !== behind));
      await this.write();
    });
  }

  /** Ends any outage, and returns the window once it has the last write. */
  async end() {
    if (this.#outage) await this.outage();
    const { window } = await this.#confirm();
    // Nothing here loses WAL, so only retention may move the window's start, and never past the newest full backup.
    const live = this.moments.at(-1).rows;
    const newest = this.#fulls.findLast(({ rows }) => rows === '' || `${live},`.startsWith(`${rows},`));
    expect(Date.parse(window.from)).toBeLessThanOrEqual(Date.parse(newest.time) + 1000);
    return window;
  }

  async restore(name, time) {
    await this.space.apply(database(name, { restoreFrom: { database: 'db', time }, deletionPolicy: 'Delete' }));
    await this.space.until(`pgdb/${name}`);
    const rows = await this.space.admin(name, ROWS, 'app');
    await this.space.kubectl(['delete', `pgdb/${name}`, '--wait=false']);
    return rows;
  }

  async #forceBack(meanwhile) {
    const primary = await this.#primary();
    const behind = this.instances.findLast((name) => name !== primary);
    const receiver = await this.#in(behind, `psql -Atc 'SELECT pid FROM pg_stat_wal_receiver'`);
    await this.#in(behind, `kill -STOP ${receiver}`);
    await this.write();
    await meanwhile(behind);
    if (!this.#outage) await this.#confirm();
    const { to } = (await this.#fresh()).status.archive.window;

    await this.#force(behind, `kill -TERM ${receiver}; kill -CONT ${receiver}`);
    await this.#settle();
    // What the failover gave up can be had back only if status had said that the archive has it.
    const live = `${await this.#sql(ROWS)},`;
    for (const moment of this.moments)
      if (!live.startsWith(`${moment.rows},`) && !moment.abandoned)
        Object.assign(moment, { abandoned: true, promised: Date.parse(moment.time) < Date.parse(to) });
    await this.write();
  }

  /** Kills the primary, and does what `patronictl failover` does. The others are held until it has taken over. */
  async #force(candidate, release = 'true') {
    const primary = await this.#primary();
    const others = this.instances.filter((name) => name !== candidate);
    await Promise.all(others.map((name) => this.#in(name, `kill -STOP ${PATRONI}`)));
    await this.#in(primary, 'pg_ctl stop --mode=immediate');
    await this.#in(candidate, release);
    await this.space.kubectl(['annotate', '--overwrite', 'configmap/db-patroni-failover', `member=${candidate}`]);
    await this.space.kubectl(['annotate', 'configmap/db-patroni-leader', 'leader-']);
    await eventually(async () => expect(await this.#in(candidate, `psql -Atc 'SELECT pg_is_in_recovery()'`)).toBe('f'));
    await Promise.all(others.map((name) => this.#in(name, `kill -CONT ${PATRONI}`)));
    await eventually(async () => expect(await this.#primary()).toBe(candidate));
  }

  #settle() {
    const following = `SELECT count(*) FROM pg_stat_replication WHERE state = 'streaming' AND replay_lsn = pg_current_wal_lsn()`;
    return eventually(async () => expect(await this.#sql(following)).toBe(String(this.instances.length - 1)));
  }

  async #confirm() {
    await this.#sql('SELECT pg_sleep(1); SELECT pg_current_xact_id(); SELECT pg_switch_wal()');
    const time = Date.parse(this.moments.at(-1).time);
    return this.#archiveWhen(({ window }) => expect(Date.parse(window?.to)).toBeGreaterThan(time));
  }

  #archiveWhen(check) {
    return eventually(async () => {
      const { archive } = (await this.#fresh()).status;
      check(archive);
      return archive;
    });
  }

  /** Asks for a pass, which would otherwise come in up to 20 s. */
  async #fresh() {
    await this.space.kubectl(['annotate', '--overwrite', 'pgdb/db', `howdah.dev/reconcile-requested-at=${Date.now()}`]);
    return this.space.get('pgdb/db');
  }

  async #primary() {
    return (await this.space.get('pgdb/db')).status.primary;
  }

  async #sql(sql) {
    return this.#in(await this.#primary(), 'psql -qAt -v ON_ERROR_STOP=1 app', sql);
  }

  #in(instance, script, input) {
    return this.space.kubectl(['exec', '--stdin', instance, '--', 'bash', '-c', script], input);
  }
}
