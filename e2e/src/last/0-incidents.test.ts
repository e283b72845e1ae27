/** The plugin's commands for mistakes and incidents, as somebody with the role `edit`. Each test goes on from the one before. */
import { current } from '@howdah/conditions';
import { loseNode, mend, workerNodes } from '@howdah/sandbox';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { database, eventually, kubectl, Namespace, sandbox, user } from '../cluster.ts';
import { LONG } from '../long.ts';
import { admitTenant, asTenant, problemsOf } from '../plugin.ts';

const home = new Namespace('incidents');
const sql = (statement) => eventually(() => home.as('app', statement));
const now = () => sql('SELECT clock_timestamp()');
const words = () => sql(`SELECT string_agg(word, ' ' ORDER BY id) FROM notes`);
const status = async () => (await home.get('pgdb/db')).status;
const replicaOf = ({ primary }) => (primary === 'db-0' ? 'db-1' : 'db-0');
const uidOf = async (object) => (await home.get(object)).metadata.uid;

async function howdah(...args) {
  const { code, stdout, stderr } = await asTenant(home, ...args);
  expect(code, stderr).toBe(0);
  return stdout;
}

describe.runIf(LONG)('a Database of two instances', () => {
  const spec = { replicas: 2, archive: { volume: {} }, walStorage: { size: '1Gi' }, pooler: {} };
  let beforeMistake;

  beforeAll(async () => {
    await home.create();
    await home.apply(database('db', spec), user('app', 'db', { grants: [{ database: 'app', access: 'Owner' }] }));
    await Promise.all([admitTenant(home), home.startClient(), home.until('pguser/app')]);
    await sql(
      `CREATE TABLE notes (id serial, word text); CREATE TABLE others (); INSERT INTO notes (word) VALUES ('kept')`,
    );
    await home.kubectl(['wait', '--for=condition=Recoverable', 'pgdb/db', '--timeout=300s']);
    await eventually(async () => expect(Date.parse((await status()).archive.window.from)).toBeLessThan(Date.now()));
    beforeMistake = await now();
    await sql(`INSERT INTO notes (word) VALUES ('mistake')`);
  });
  afterAll(async () => {
    await mend(sandbox);
    await home.remove();
  });

  test('says that nothing schedules its backups, and that restoreFrom comes too late', async () => {
    expect(await howdah('status', 'db')).toContain('Nothing schedules its backups');
    await home.patch('pgdb/db', { spec: { restoreFrom: { database: 'db', time: '2026-12-01T10:00:00Z' } } });
    expect((await home.until('pgdb/db')).message).toContain('kubectl howdah rewind db --time 2026-12-01T10:00:00Z');
    await home.patch('pgdb/db', { spec: { restoreFrom: null } });
  });

  test('gets one table back beside the live one, after a misspelt one, and leaves no volume behind', async () => {
    const restore = ['restore', 'db', '--database=app', '--as=before', `--time=${beforeMistake}`];
    expect(await asTenant(home, ...restore, '--table=ntoes')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no table ntoes'),
    });
    expect(await howdah(...restore, '--table=notes')).toContain('1 table with 1 row');
    expect([await home.admin('db', 'SELECT word FROM notes', 'before'), await words()]).toEqual([
      'kept',
      'kept mistake',
    ]);
    await eventually(async () => expect((await home.get('pvc', '--selector=howdah.dev/task')).items).toEqual([]));
  });

  test('is unchanged by a rewind that is cancelled', async () => {
    expect(await asTenant(home, 'rewind', 'db', `--time=${beforeMistake}`)).toMatchObject({ code: 2 });
    await howdah('rewind', 'db', `--time=${beforeMistake}`, '--yes', '--wait=false');
    await eventually(async () => expect((await status()).rewind?.phase).toMatch(/Waiting|Restoring/));
    expect(await howdah('rewind', 'db', '--cancel')).toContain('Nothing was changed');
    expect(await words()).toBe('kept mistake');
  });

  test('is rewound with the same pods and Secrets, and the command that it prints undoes that', async () => {
    const kept = async () => [
      await uidOf('pod/db-0'),
      await uidOf('pod/db-1'),
      await uidOf('service/db-rw'),
      await home.secret('app'),
    ];
    const before = await kept();
    const [, undo] = /--time (\S+)/.exec(await howdah('rewind', 'db', `--time=${beforeMistake}`, '--yes'));
    expect([await words(), await kept()]).toEqual(['kept', before]);
    await howdah('rewind', 'db', `--time=${undo}`, '--yes');
    expect(await words()).toBe('kept mistake');
    await howdah('backup', 'db', '--verify');
    await eventually(async () => expect(await problemsOf(home, 'db')).toEqual([]));
  });

  test('skips a request that was left in Git, when it is made again from its volumes', async () => {
    const { lineage, timeline } = await status();
    const rewind = { time: new Date(beforeMistake).toISOString(), lineage, timeline };
    await home.kubectl(['delete', 'pgdb/db']);
    await home.apply(database('db', { ...spec, rewind }));
    expect((await home.until('pgdb/db')).message).toContain('spec.rewind has no effect');
    expect(await words()).toBe('kept mistake');
  });

  test('serves on while its primary is fenced, and keeps that pod through a restart request', async () => {
    const { primary } = await status();
    const uid = await uidOf(`pod/${primary}`);
    await howdah('fence', 'db', primary);
    await sql(`INSERT INTO notes (word) VALUES ('fenced')`);
    await home.patch('pgdb/db', { spec: { env: [{ name: 'CHANGED', value: 'yes' }] } });
    // Its User may be refused once, until the Service leads to the new primary.
    await eventually(async () => expect((await problemsOf(home, 'db')).map(({ cause }) => cause)).toEqual(['Fenced']));
    expect([(await home.until('pgdb/db', 'InstanceNotReady')).message, await uidOf(`pod/${primary}`)]).toEqual([
      expect.stringContaining('fenced'),
      uid,
    ]);
    await home.patch('pgdb/db', { spec: { env: null } });
    await howdah('unfence', 'db');
  });

  test('promotes a replica that lacks a commit only by force, and says so first', async () => {
    const before = (await home.until('pgdb/db')).status;
    const replica = replicaOf(before);
    await howdah('fence', 'db', replica);
    await sql(`INSERT INTO notes (word) VALUES ('lost')`);
    await howdah('fence', 'db', before.primary);
    await howdah('unfence', 'db', replica, '--wait=false');
    await eventually(async () =>
      expect(await asTenant(home, 'promote', 'db')).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(`Promoting ${replica} loses`),
      }),
    );
    expect(current(await home.get('pgdb/db'), 'Writable').reason).toBe('NoPrimary');
    expect(await howdah('promote', 'db', '--force')).toContain(`"${replica}" is the primary`);
    expect(await words()).toBe('kept mistake fenced');
    await howdah('unfence', 'db');
  });

  test('rebuilds a replica on request, and never the primary', async () => {
    const before = (await home.until('pgdb/db')).status;
    const claims = () => Promise.all(['data', 'wal'].map((volume) => uidOf(`pvc/${volume}-${replicaOf(before)}`)));
    const old = await claims();
    expect(await asTenant(home, 'rebuild', 'db', before.primary)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is the primary'),
    });
    await howdah('rebuild', 'db', replicaOf(before));
    expect((await claims()).filter((uid) => old.includes(uid))).toEqual([]);
  });

  test('rebuilds elsewhere a replica whose node stays away', async () => {
    await home.patch('pgdb/db', { spec: { lostNodeTimeoutSeconds: 10 } });
    const nodeOf = async (name) => (await home.get(`pod/${name}`)).spec.nodeName;
    if (!workerNodes.includes(await nodeOf(replicaOf(await status())))) await howdah('switchover', 'db');
    const replica = replicaOf((await home.until('pgdb/db')).status);
    const node = await nodeOf(replica);
    // Kubernetes would take five minutes to move a controller off it.
    await kubectl(['cordon', node]);
    onTestFinished(() => kubectl(['uncordon', node]));
    await kubectl(['delete', 'pods', '--namespace=howdah-system', `--field-selector=spec.nodeName=${node}`]);
    await loseNode(sandbox, node);
    await eventually(async () => expect(await nodeOf(replica)).toMatch(new RegExp(`^(?!${node}$)`)));
    await eventually(async () =>
      expect(
        await home.kubectl(['exec', replica, '--', 'psql', '-At', 'app', '-c', 'SELECT count(*) FROM notes']),
      ).toBe('3'),
    );
  });
});
