/** One test for each file in config/images/postgres/patches. The later ones take the replica away, so order matters. */
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { Port } from '@howdah/agent-protocol';
import { ConfigMap, Pod } from '@howdah/kube';
import { beforeAll, expect, test } from 'vitest';
import { LocalDatabase } from './harness/database.ts';
import { eventually, NAMESPACE, useMachine } from './harness/machine.ts';
import { longTest } from '../long.ts';

const machine = useMachine();
const db = new LocalDatabase(machine, 'db', { replicas: 2, synchronous: true });

const WAITING = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'";
const RELEASE = "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE wait_event = 'SyncRep'";

/** Runs Patroni's code in that instance, and resolves to the pauses that it made, in seconds. */
async function pausesOf(instance, code) {
  const program = `
import json, time, types
from patroni.postgresql import Postgresql, STOP_POLLING_INTERVAL
pauses, sleep = [], time.sleep
time.sleep = lambda seconds: (pauses.append(seconds), sleep(seconds))
${code}
print(json.dumps(pauses))`;
  return JSON.parse(await instance.main.exec(['python3', '-'], program));
}

async function askPatroni(of, line, { withCertificate = true } = {}) {
  const { host, port, serverName: servername, tls } = await of.target(Port.patroni);
  const [method, path] = line.split(' ');
  const options = { host, port, servername, method, path, agent: false, ...(withCertificate ? tls : { ca: tls.ca }) };
  const response = await new Promise((resolve, reject) => request(options, resolve).on('error', reject).end());
  return { status: response.statusCode, body: await text(response) };
}

beforeAll(async () => {
  await db.start();
  await db.sql('CREATE TABLE notes (note text)');
});

test('every patch has a test, here or with the feature that needs it', () => {
  const files = ['patroni-patches', 'lease', 'standby', 'upgrade'].map(
    (name) => `${import.meta.dirname}/${name}.test.ts`,
  );
  const source = files.map((file) => readFileSync(file, 'utf8')).join('\n');
  const patches = readdirSync('config/images/postgres/patches').map((file) => file.replace('.patch', ''));
  expect(patches.filter((name) => !new RegExp(`^(test|longTest)\\(\\s*.${name}: `, 'm').test(source))).toEqual([]);
});

test('2-poll-sooner: Patroni looks ten times a second for a start, a promotion and a stop', async () => {
  const code = `
states = iter(['in archive recovery', 'in archive recovery', 'in production'])
Postgresql._wait_promote(types.SimpleNamespace(controldata=lambda: {'Database cluster state': next(states)}, set_role=str), 60)
time.sleep(STOP_POLLING_INTERVAL)
answers, ages = iter(['not responding', 'running']), iter([0, 60])
starting = types.SimpleNamespace(cancellable=types.SimpleNamespace(is_cancelled=False), pg_isready=lambda: next(answers), state='running',
  is_starting=lambda: True, check_startup_state_changed=iter([False, False, True]).__next__, time_in_state=lambda: next(ages))
Postgresql.wait_for_port_open(starting, types.SimpleNamespace(is_running=lambda: True), 60)
Postgresql.wait_for_startup(starting)`;
  expect(await pausesOf(db.primary, code)).toEqual([0.1, 0.1, 0.1, 0.1, 0.1, 1]);
});

test('3-release-lock-sooner: Patroni waits for its replicas only while a WAL sender is left', async () => {
  expect(await pausesOf(db.primary, 'Postgresql.wait_for_walsenders(None, 0.2)')).toContain(0.02);
  expect(await pausesOf(db.replica, 'Postgresql.wait_for_walsenders(None, 60)')).toEqual([]);
  for (const method of ['demote', 'shutdown']) {
    const show = `import inspect, patroni.postgresql, patroni.ha; print(inspect.getsource(patroni.ha.Ha.${method}))`;
    expect(await db.primary.main.exec(['python3', '-c', show])).toContain('wait_for_walsenders(1)');
  }
});

test('12-preload-modules: they are preloaded beside the libraries that are asked for, with no restart pending', async () => {
  const asking = await new LocalDatabase(machine, 'asking', { shared_preload_libraries: ['auto_explain'] }).start();
  expect(await asking.sql('SHOW shared_preload_libraries')).toMatch(/^auto_explain(,[$]libdir.plugins.howdah_\w+){5}$/);
  expect((await askPatroni(asking, 'GET /patroni')).body).not.toContain('pending_restart');
  expect(await db.sql('SHOW shared_preload_libraries')).toMatch(/^[$]libdir.plugins.howdah_await_standby,/);
  await asking.primary.kill();
});

test('11-record-quorum-sooner: a replica that begins to stream wakes Patroni, and its later reports do not', async () => {
  const program = `
import inspect, json, threading, unittest.mock as mock, patroni.postgresql, patroni.ha
from patroni.dcs.kubernetes import ObjectCache
dcs = mock.Mock(event=threading.Event())
with mock.patch.object(ObjectCache, 'start'):
    pods = ObjectCache(dcs, None, None, threading.Condition())
for version, status in enumerate(json.loads(input()), 1):
    metadata = {'name': 'db-1', 'resourceVersion': str(version), 'annotations': {'status': status}}
    pods._process_event({'type': 'MODIFIED', 'object': {'kind': 'Pod', 'metadata': metadata}})
    print(dcs.event.is_set())
    dcs.event.clear()
print('time.sleep(0.1)' in inspect.getsource(patroni.ha.Ha._process_quorum_replication))`;
  const streaming = await eventually(async () => {
    const { metadata } = await machine.api.kube.get(Pod, { name: db.replica.name, namespace: NAMESPACE });
    expect(JSON.parse(metadata.annotations.status).replication_state).toBe('streaming');
    return metadata.annotations.status;
  });
  const reports = JSON.stringify(['{"state":"starting"}', streaming, streaming]);
  expect(await db.primary.main.exec(['python3', '-c', program], reports)).toBe('False\nTrue\nFalse\nTrue');
});

test("5-session-options: a setting on the superuser does not reach Patroni's sessions", async ({ onTestFinished }) => {
  const { primary } = db;
  onTestFinished(() => primary.sql('SET ROLE NONE; ALTER ROLE postgres RESET role'));
  // That role is not shown the state of a replica.
  await primary.sql(`ALTER ROLE postgres SET role = howdah_owner_app;
    SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE application_name = 'Patroni restapi'`);
  const { replication } = await eventually(async () => {
    const { status, body } = await askPatroni(db, 'GET /patroni');
    expect([status, JSON.parse(body).state]).toEqual([200, 'running']);
    return JSON.parse(body);
  });
  expect(replication).toMatchObject([{ application_name: db.replica.name, state: 'streaming' }]);
});

test('7-api-certificate: with no certificate, Patroni answers only the probe, and with nothing but a code', async () => {
  const ask = (line) => askPatroni(db, line, { withCertificate: false });
  expect(await ask('GET /liveness')).toEqual({ status: 200, body: '' });
  const paths = '/ /config /patroni /cluster /history /metrics /failsafe /health /liveness/../config'.split(' ');
  for (const line of [...paths.map((path) => `GET ${path}`), 'OPTIONS /liveness', 'POST /reload'])
    expect(await ask(line), line).toEqual({ status: 403, body: 'client certificate required' });
  expect((await askPatroni(db, 'GET /config')).body).toContain('pg_hba');
});

test('8-tls-on-command-line: ALTER SYSTEM cannot turn TLS off', async ({ onTestFinished }) => {
  onTestFinished(() => db.sql('ALTER SYSTEM RESET ALL; SELECT pg_reload_conf()'));
  await db.sql(`ALTER SYSTEM SET ssl = off; ALTER SYSTEM SET ssl_ca_file = ''; ALTER SYSTEM SET work_mem = '9MB';
    SELECT pg_reload_conf()`);
  await eventually(async () => expect(await db.sql('SHOW work_mem')).toBe('9MB'));
  expect(await db.sql('SHOW ssl; SHOW ssl_ca_file')).toBe('on\n/etc/howdah/tls/clients.crt');
});

test('4-close-api: while Patroni waits for PostgreSQL to stop, its port refuses connections', async ({
  onTestFinished,
}) => {
  const { replica } = db;
  onTestFinished(() => replica.kill());
  const knock = () => replica.shell(`timeout 2 bash -c ': </dev/tcp/127.0.0.1/${Port.patroni}'`);
  await knock();
  // PostgreSQL cannot stop without it.
  const checkpointer = await replica.sql("SELECT pid FROM pg_stat_activity WHERE backend_type = 'checkpointer'");
  await replica.shell(`kill -STOP ${checkpointer}`);
  await replica.main.terminate();
  await eventually(() => replica.shell('grep --quiet stopping $PGDATA/postmaster.pid'));
  await expect(knock()).rejects.toThrow('Connection refused');
  expect(replica.main.isRunning()).toBe(true);
});

test('6-any-standby: with no replica, a replication client that is no instance releases no commit', async ({
  onTestFinished,
}) => {
  const { primary } = db;
  await eventually(async () => expect(await primary.sql('SHOW synchronous_standby_names')).toContain('*'));
  const stranger = primary
    .shell('pg_receivewal --username=howdah_replicator --synchronous --no-loop --directory="$(mktemp -d)"')
    .catch(() => undefined);
  await eventually(async () => expect(await primary.sql('SELECT state FROM pg_stat_replication')).toBe('streaming'));
  const commit = db.sql("INSERT INTO notes VALUES ('unconfirmed')").catch(() => undefined);
  onTestFinished(async () => {
    await primary.sql(`${RELEASE}; SELECT pg_terminate_backend(pid) FROM pg_stat_replication`);
    await Promise.all([stranger, commit]);
  });

  expect(await primary.sql('SELECT sync_state FROM pg_stat_replication')).toBe('async');
  await eventually(async () => expect(await primary.sql(WAITING)).toBe('1'));
  const confirmed = 'SELECT flush_lsn >= pg_current_wal_flush_lsn() FROM pg_stat_replication';
  await eventually(async () => expect(await primary.sql(confirmed)).toBe('t'));
  expect(await primary.sql(WAITING)).toBe('1');
});

test('1-strict-quorum: a primary that restarts with no replica acknowledges nothing alone', async () => {
  await eventually(async () => expect((await db.syncState()).sync_standby).toBeUndefined());
  // In a new pod it starts as a replica, and is promoted. After a mere crash it would keep its settings.
  const ordinal = db.instances.indexOf(db.primary);
  await db.primary.stop();
  await db.startInstance(ordinal);
  const primary = db.instances[ordinal];
  // It must be the first to write, since Patroni would mend the setting in its next loop.
  let acknowledged = false;
  primary.shell(`until psql app -c "INSERT INTO notes VALUES ('alone')"; do sleep 0.05; done`).then(
    () => (acknowledged = true),
    () => undefined,
  );
  await eventually(async () => expect(acknowledged || (await primary.sql(WAITING)) === '1').toBe(true));
  expect(acknowledged).toBe(false);
  await primary.kill();
});

test('9-start-with-what-data-needs: data with a prepared transaction and a logical slot opens without its settings', async () => {
  const parameters = { max_prepared_transactions: '5', wal_level: 'logical' };
  const before = await new LocalDatabase(machine, 'needy', { parameters }).start();
  await before.sql(`SELECT pg_create_logical_replication_slot('capture', 'pgoutput');
    CREATE TABLE orders (n int); BEGIN; INSERT INTO orders VALUES (7); PREPARE TRANSACTION 'pending'`);
  await before.primary.stop();

  const adopted = await new LocalDatabase(machine, 'needy').start();
  expect(await adopted.sql("COMMIT PREPARED 'pending'; SELECT n, slot_name FROM orders, pg_replication_slots")).toBe(
    '7|capture',
  );
  const { pending_restart_reason: pending } = JSON.parse((await askPatroni(adopted, 'GET /patroni')).body);
  expect(Object.keys(pending).sort()).toEqual(Object.keys(parameters));
});

longTest(
  '10-unfinished-rewind: a replica comes back when a failover overtakes its rewind, or the WAL after that is removed',
  async () => {
    const three = await new LocalDatabase(machine, 'three', { replicas: 3, synchronous: false }).start();
    const restart = async (pod) => {
      const ordinal = three.instances.indexOf(pod);
      await three.startInstance(ordinal);
      return three.instances[ordinal];
    };
    const promote = async (pod) => {
      const failover = { name: `${three.names.scope}-failover`, namespace: NAMESPACE };
      const request = { metadata: { annotations: { member: pod.name } } };
      await machine.api.kube.patch(ConfigMap, failover, request, { fieldManager: 'test' });
      const promoted = await restart(pod);
      await eventually(() => promoted.sql('CHECKPOINT; INSERT INTO notes VALUES (0)', 'app'));
      return promoted;
    };
    const lacksWal = (pod) =>
      pod.shell(`pg_controldata | python3 -c "
import sys, types, patroni.postgresql.rewind as rewind
data = {name: value.strip() for name, value in (line.split(':', 1) for line in sys.stdin)}
print(rewind.Rewind(types.SimpleNamespace(pgcommand=str, wal_dir='$PGDATA/pg_wal'))._lacks_wal_for_consistency(data))"`);
    const diverge = async (old, next) => {
      await next.stop();
      await old.sql('INSERT INTO notes VALUES (1)', 'app');
      await old.stop();
      return promote(next);
    };
    /** Has the old primary rewound while the new one writes on, and its slot there is taken. */
    const rewindHalfway = async (old, next) => {
      const primary = await diverge(old, next);
      const slot = old.name.replace('-', '_');
      const receive = `pg_receivewal --username=howdah_replicator --slot=${slot}`;
      await primary.shell(`${receive} --create-slot --if-not-exists`);
      const busy = [
        `${receive} --synchronous --no-loop --directory="$(mktemp -d)"`,
        // With no commit this WAL stays in memory until its page is full, so pg_rewind cannot copy the last of it.
        `psql <<<"BEGIN; SELECT pg_logical_emit_message(false, '', '') \\watch 0.01" >/dev/null`,
      ];
      for (const script of busy) primary.shell(script).catch(() => undefined);
      const rewound = await restart(old);
      await eventually(() => expect(rewound.main.log).toContain('is active for PID'));
      expect(await lacksWal(rewound)).toBe('True');
      return { primary, rewound };
    };
    const follows = async (replica, primary, n) => {
      await primary.sql(`INSERT INTO notes VALUES (${n})`, 'app');
      await eventually(async () => expect(await replica.sql(`SELECT n FROM notes WHERE n = ${n}`, 'app')).toBe(`${n}`));
    };

    const [first, second, third] = [three.primary, ...three.instances.filter((pod) => pod !== three.primary)];
    await three.sql('CREATE TABLE notes (n int)');
    for (const replica of [second, third]) await follows(replica, first, replica === second ? 10 : 11);
    // A copy that is merely slow to start must be left alone.
    expect(await lacksWal(second)).toBe('False');
    // Patroni looks only once it has stopped waiting for PostgreSQL to start, which takes a minute by default.
    await first.shell('patronictl -c /tmp/patroni edit-config --force --set postgresql.pg_ctl_timeout=5');
    await third.stop();

    // A failover comes between the rewind and the start. The data opens, on a timeline that has ended.
    const brief = await diverge(first, second);
    const held = await restart(first);
    const signal = (name) => `kill -${name} $(grep -lx patroni /proc/[0-9]*/comm | cut -d/ -f3)`;
    const rewinds = `grep -qs -e '--source-[s]erver' /proc/[0-9]*/cmdline`;
    await held.shell(`until ${rewinds}; do :; done; ${signal('STOP')}; while ${rewinds}; do sleep 0.1; done`);
    await brief.stop();
    const successor = await promote(third);
    await held.shell(signal('CONT'));
    await follows(held, successor, 14);
    expect(held.main.log).toContain(`running pg_rewind from ${successor.name}`);

    // The same, and the data cannot become consistent.
    const overtaken = await rewindHalfway(successor, held);
    await overtaken.primary.stop();
    const last = await promote(brief);
    await follows(overtaken.rewound, last, 12);

    // The primary removes the WAL.
    const { primary, rewound } = await rewindHalfway(last, overtaken.rewound);
    await eventually(async () => {
      await primary.sql(`SELECT pg_logical_emit_message(true, '', ''), pg_switch_wal(); CHECKPOINT;
      SELECT pg_replication_slot_advance(slot_name, pg_current_wal_lsn()) FROM pg_replication_slots WHERE NOT active`);
      expect(rewound.main.log).toContain('reinitializing');
    });
    await primary.sql('SELECT pg_terminate_backend(pid) FROM pg_stat_replication WHERE client_addr IS NULL');
    await follows(rewound, primary, 13);
  },
);
