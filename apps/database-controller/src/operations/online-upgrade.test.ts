import { describe, expect, test } from 'vitest';
import { mayYetSwitchOver, upgradeSpec } from '../model/upgrade.ts';
import { followMove } from './upgrade-move.ts';
import { planUpgrade } from './upgrade.ts';

const MINUTE = 60_000;
const databaseWith = ({ version = 17, retry, spec, serves = 15, ...status }) => ({
  metadata: { name: 'db', annotations: { 'howdah.dev/reconcile-requested-at': retry } },
  spec: { version, replicas: 2, ...spec },
  status: { version: serves, initialized: true, image: `image-${serves}`, ...status },
});

function plan({ succeeded = false, unsettled, used = 0, now = 0, programs = '17', reports = {}, sick, ...rest } = {}) {
  const database = databaseWith(rest);
  const pod = { spec: { containers: [{ env: [{ name: 'HOWDAH_NEW_VERSION', value: programs }] }] } };
  const instances = ['db-0', 'db-1'].map((name) => ({ name, pod, healthy: name !== sick }));
  const id = upgradeSpec(database, instances)?.id;
  const seen = {
    database,
    now,
    images: { byVersion: new Map([15, 17].map((version) => [version, `image-${version}`])) },
    disks: [{ claim: 'data-db-0', usedBytes: used * 2 ** 30, capacityBytes: 2 ** 30 }],
    cluster: { instances, primary: instances[0], leader: 'db-0' },
    agents: new Map(Object.entries(reports).map(([name, report]) => [name, { upgrade: { id, ...report } }])),
    configMaps: { get: () => ({ metadata: { resourceVersion: '7' } }) },
  };
  return planUpgrade(seen, succeeded, unsettled);
}

const pass = (facts) => plan({ ...facts, operation: { task: plan(facts).task.id }, succeeded: true }).progress;
const at = (phase, online) => ({ ...pass(), phase, online: { ...pass().online, ...online } });
const READY = { 'db-0': { state: 'Ready' } };
const TURN = { type: 'Upgrade', expiresAt: new Date(10 * MINUTE).toISOString() };
const WINDOW = { maintenanceWindow: { startTime: '03:00' } };

describe('before the move', () => {
  test.each([
    ['Preparing', 'Preparing', 'a pod lacks the programs', { programs: '16' }],
    ['Preparing', 'Preparing', 'an instance is restarting', { unsettled: {} }],
    ['Preparing', 'Copying', 'every pod has the programs', {}],
    ['Copying', 'Copying', 'only a replica says that it is ready', { reports: { 'db-1': { state: 'Ready' } } }],
    ['Copying', 'Copying', 'the report is of another request', { reports: { 'db-0': { id: 'old', state: 'Ready' } } }],
    ['Copying', 'Waiting', 'the window is closed', { reports: READY, operation: TURN, spec: WINDOW }],
    ['Waiting', 'Copying', 'the primary is no longer ready', { operation: TURN }],
    ['Waiting', 'Waiting', 'a backup runs', { reports: READY, operation: { type: 'Backup' } }],
    ['Waiting', 'Waiting', 'an instance is down', { reports: READY, operation: TURN, unsettled: {} }],
    ['Waiting', 'Moving', 'it has its turn', { reports: READY, operation: TURN }],
    ['Waiting', 'Moving', 'the window opens', { reports: READY, operation: TURN, spec: WINDOW, now: 180 * MINUTE }],
  ])('%s is followed by %s if %s', (from, to, _, facts) => {
    const { progress } = plan({ upgrade: at(from), ...facts });
    expect([progress.phase, progress.online.move]).toEqual([to, to === 'Moving' ? '7' : undefined]);
  });

  test.each([
    ['a replica fails', {}, { 'db-1': { state: 'Failed', message: 'no room.' } }, 'on "db-1", no room'],
    ['five moves were given up', { attempts: 5 }, READY, 'the move was tried 5 times'],
  ])('if %s, it stalls and frees the room, until it is asked again', (_, online, reports, cause) => {
    const upgrade = plan({ upgrade: at('Copying', online), reports, operation: TURN }).progress;
    expect(plan({ upgrade }).problem).toMatchObject({ message: expect.stringContaining(`${cause}. It keeps`) });
    expect(upgradeSpec(databaseWith({ upgrade }), [])).toBeUndefined();
    expect(pass({ upgrade, retry: 'now' })).toMatchObject({ phase: 'Preparing' });
    expect(pass({ upgrade, retry: 'now' }).online).toEqual({ image: 'image-17' });
  });

  test.each([
    ['has no room', { used: 0.6 }],
    ['fails the check', { failedTasks: [{ task: plan().task.id, message: 'It has a trigger.' }] }],
  ])('one that %s is done in place only if that is allowed', (_, facts) => {
    expect(plan(facts).progress.inPlaceFor).toBeUndefined();
    const allowed = { ...facts, spec: { archive: {}, upgrade: { inPlace: 'IfNeeded' } } };
    const upgrade = pass({ ...allowed, upgrade: plan(allowed).progress });
    expect(plan({ ...allowed, upgrade }).task.call.command).toBe('convert-data');
  });

  test('only a lone instance gets a second', () => {
    expect([pass({ spec: { replicas: 1 } }).extraInstance, pass().extraInstance]).toEqual(['db-1', undefined]);
  });

  test('setting the version back ends it', () => {
    expect(plan({ upgrade: at('Waiting'), version: 15, reports: READY }).progress).toBeUndefined();
  });
});

describe('after the move', () => {
  const moved = (phase) => ({ serves: 17, upgrade: { ...at(phase), moveTime: new Date(0).toISOString() } });

  test.each([
    ['Moved', 'Moved', 'an instance has yet to start', { sick: 'db-1' }],
    ['Moved', 'Reversible', 'all serve', {}],
    ['Moved', undefined, 'it has gone back', { serves: 15, version: 15 }],
    ['Reversible', 'Reversible', 'the hour is not over', { now: 59 * MINUTE }],
    ['Reversible', 'Finishing', 'the hour is over', { now: 60 * MINUTE }],
    ['Reversible', 'Finishing', 'no time is wanted', { spec: { upgrade: { reversibleMinutes: 0 } } }],
    ['Reversible', 'Finishing', 'the old version cannot follow', { reports: { 'db-0': { state: 'Failed' } } }],
    ['Reversible', 'Reversible', 'it is set back, but not yet compared', { version: 15, now: 61 * MINUTE }],
    ['Reversible', 'Moving', 'it is set back', { version: 15, reports: READY, operation: TURN, spec: WINDOW }],
  ])('%s is followed by %s if %s', (from, to, _, facts) => {
    expect(plan({ ...moved(from), ...facts }).progress?.phase).toBe(to);
  });
});

describe('the outcome of a move', () => {
  async function follow({ resourceVersion = '7', recorded, now = 0, ...facts }) {
    const record = { metadata: { resourceVersion, annotations: { 'howdah.dev/version': recorded } } };
    const done = { patches: 0 };
    const kube = { now: () => now, live: { child: async () => record }, patch: async () => done.patches++ };
    const database = databaseWith({ upgrade: at('Moving', { move: '7' }), operation: TURN, ...facts });
    await followMove(database, { child: () => record }, { kube, record: async (status) => (done.status = status) });
    return done;
  }

  test('is left open while it is wanted', async () => {
    expect(await follow({})).toEqual({ patches: 0 });
  });

  test.each([
    ['the version is set back', { version: 15 }],
    ['the Database is paused', { spec: { paused: true } }],
    ['its time is over', { now: 10 * MINUTE }],
  ])('is ruled out if %s', async (_, facts) => {
    const { patches, status } = await follow(facts);
    expect([patches, status.version, status.upgrade.phase, status.upgrade.online.attempts]).toEqual([
      1,
      undefined,
      'Copying',
      1,
    ]);
  });

  test('is what the ConfigMap says, even if it is no longer wanted', async () => {
    expect(await follow({ resourceVersion: '8', recorded: '17', version: 15 })).toMatchObject({
      patches: 0,
      status: { version: 17, image: 'image-17', earlierImages: { 15: 'image-15' }, upgrade: { phase: 'Moved' } },
    });
  });

  test('of a move back is the earlier image', async () => {
    const back = { serves: 17, version: 15, earlierImages: { 15: 'pinned' }, resourceVersion: '8' };
    expect((await follow({ ...back, recorded: '15' })).status).toMatchObject({ version: 15, image: 'pinned' });
    expect((await follow({ ...back, recorded: '17' })).status.upgrade.phase).toBe('Reversible');
  });
});

describe('with an archive', () => {
  const archive = { id: 'first' };
  const ASKED = { archiveId: 'first' };
  const [MADE, TAKEN] = [
    { ...ASKED, stanza: 'a' },
    { ...ASKED, stanza: 'a', taken: true },
  ];
  const saying = (state, stanza) => ({ reports: { 'db-0': { state, stanza } } });

  test.each([
    ['is asked for once all else is ready', undefined, saying('Ready'), ASKED, 'nothing'],
    ['waits for the window', undefined, { ...saying('Ready'), spec: WINDOW }, undefined, 'nothing'],
    ['begins once the stanza is there', ASKED, saying('Ready', 'a'), MADE, 'backup'],
    ['goes on after the window has closed', MADE, { ...saying('Ready', 'a'), spec: WINDOW }, MADE, 'backup'],
    ['goes on while the new version catches up', MADE, saying('Following', 'a'), MADE, 'backup'],
    ['goes on while the agent does not answer', MADE, {}, MADE, 'backup'],
    ['stops when the new version is built anew', MADE, saying('Copying'), ASKED, 'nothing'],
    ['lets the move begin', TAKEN, saying('Ready', 'a'), TAKEN, 'move'],
    ['does not count while the agent has not confirmed its stanza', TAKEN, saying('Ready'), TAKEN, 'nothing'],
    ['does not count for another stanza', TAKEN, saying('Ready', 'b'), { ...ASKED, stanza: 'b' }, 'backup'],
    ['does not count for another archive', { ...TAKEN, archiveId: 'old' }, saying('Ready', 'a'), ASKED, 'nothing'],
  ])('the backup of the new version %s', (_, before, facts, after, next) => {
    const { progress, task, wantsMove } = plan({ archive, upgrade: at('Waiting', { backup: before }), ...facts });
    expect([progress.online.backup, task ? 'backup' : wantsMove ? 'move' : 'nothing']).toEqual([after, next]);
  });

  test('only its own Job makes the backup count', () => {
    const facts = { archive, upgrade: at('Waiting', { backup: MADE }), ...saying('Ready', 'a') };
    expect(plan({ ...facts, succeeded: true, operation: { task: 'other' } }).progress.online.backup).toEqual(MADE);
    expect(pass(facts).online.backup).toEqual(TAKEN);
  });
});

test.each([
  [true, 'during the check', { upgrade: { phase: 'Checking' } }, []],
  [true, 'until no pod has both versions', {}, [{ name: 'HOWDAH_NEW_VERSION', value: '17' }]],
  [true, 'until the extra instance has gone', { upgrade: { phase: 'Done' }, storageMove: {} }, []],
  [false, 'afterwards', { upgrade: { phase: 'Done' } }, []],
])('it is %s that an upgrade may yet switch over, %s', (expected, _, status, env) => {
  expect(mayYetSwitchOver({ status }, [{ pod: { spec: { containers: [{ env }] } } }])).toBe(expected);
});
