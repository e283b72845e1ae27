import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { planMigrations } from './plan.ts';

const ran = (name, sql = '') => ({ name, sha256: createHash('sha256').update(sql).digest('hex'), format: 2 });
const plan = (source, migrations = []) =>
  planMigrations({ database: 'app' }, { configMap: 'files' }, source, { migrations });
const filesOf = ({ task }) => task.call.request.files.map(([name]) => name);

test('files run in the order of their numbers, and other keys are left alone', () => {
  const data = { '10_c.sql': '', '2_b.sql': '', '01_a.sql': '', 'README.md': '' };
  expect(filesOf(plan({ data }))).toEqual(['01_a.sql', '2_b.sql', '10_c.sql']);
  expect(plan({ data }, [ran('2_b.sql'), ran('01_a.sql')])).toMatchObject({ version: '2_b.sql', pending: 1 });
});

test('it is the same task while its files run, and another after an edit', () => {
  const data = { '1.sql': '', '2.sql': '' };
  expect(plan({ data }, [ran('1.sql')]).task.id).toBe(plan({ data }).task.id);
  expect(plan({ data: { ...data, '2.sql': ';' } }).task.id).not.toBe(plan({ data }).task.id);
});

test('a file that has run may be removed', () => {
  expect(plan({ data: {} }, [ran('1.sql')])).toEqual({ version: '1.sql', pending: 0, finished: expect.any(String) });
});

test.each([
  [{ data: { '2.sql': 'edited', '3.sql': '' } }, 'MigrationEdited', '2.sql'],
  [{ data: { '1.sql': '', '2.sql': '' } }, 'MigrationOutOfOrder', '1.sql'],
  [{ binaryData: { '3.sql': '/w==' } }, 'InvalidMigration', '3.sql'],
  [
    { data: Object.fromEntries(Array.from({ length: 501 }, (_, n) => [`${n + 3}.sql`, ''])) },
    'InvalidMigration',
    '503.sql',
  ],
])('fault %# runs nothing, and names the file', (source, reason, file) => {
  const { task, problem } = plan(source, [ran('2.sql')]);
  expect(task).toBeUndefined();
  expect(problem).toEqual({ reason, message: expect.stringContaining(`"${file}"`) });
});

const empty = (...names) => Object.fromEntries(names.map((name) => [name, '']));
/** As 0.1.0 recorded it. */
const ranBefore = (name, sql) => ({ ...ran(name, sql), format: undefined });

test.each([
  ['golang-migrate', ['0002_seed.up.sql'], ['0002_seed.down.sql']],
  ['golang-migrate, in capitals', ['2_SEED.UP.SQL'], ['2_SEED.DOWN.SQL']],
  ['one whose other half has been removed', ['3.sql'], ['2_seed.down.sql']],
  ['Flyway', ['V1__init.sql', 'V1.1__more.sql'], ['U1__init.sql', 'U1.1__more.sql']],
  ['Postgrator', ['001.do.users.sql'], ['001.undo.users.sql']],
  ['yoyo', ['0001.users.sql'], ['0001.users.rollback.sql']],
  ['db-migrate', ['20240101-users-up.sql'], ['20240101-users-down.sql']],
  ['Diesel', ['up.sql'], ['down.sql']],
  ['a suffix', ['1_users.sql'], ['1_users_rollback.sql']],
  ['a prefix', ['1_users.sql'], ['undo_1_users.sql']],
  ['a prefix, of a step that ends in up', ['2_sign_up.sql'], ['2_down_sign_up.sql', 'undo_2_sign_up.sql']],
  ['a step that ends in down', ['7_scale_down_up.sql'], ['7_scale_down_down.sql']],
  ['the longer words', ['1_a_upgrade.sql', '2_b.sql'], ['1_a_downgrade.sql', '2_b.downgrade.sql']],
  ['words that are run together', ['1up.sql', '2_seed.sql'], ['1down.sql', '2_seedDown.sql']],
  ['a word in the middle', ['1_up_users.sql'], ['1_down_users.sql']],
  [
    'steps that only sound like it',
    ['1_scale_down.sql', '2_revert_prices.sql', '3_undo.up.sql', '4_countdown.sql'],
    [],
  ],
  ["Flyway's steps that do", ['V1__a.sql', 'V2__scale_down.sql'], ['U2__scale_down.sql']],
])('an undo file never runs: %s', (_, run, ignored) => {
  const planned = plan({ data: empty(...ignored, ...run) });
  expect([filesOf(planned), planned.ignored ?? []]).toEqual([run, ignored]);
});

test.each([
  [empty('2_add_users.sql', '2_rollback.sql'), [], '2_rollback.sql'],
  [empty('2_undo_it.sql'), [ran('2_add_users.sql')], '2_undo_it.sql'],
  [empty('2_users.sql', 'undo_2_sign_up.sql'), [], 'undo_2_sign_up.sql'],
  [empty('1.sql', 'rollback_2.sql'), [], 'rollback_2.sql'],
  [{ '1.sql': '-- Up: make it\nCREATE TABLE t ();\n-- Down: drop it\nDROP TABLE t;' }, [], '1.sql'],
  [empty('1.sql', 'all_down.sql'), [], 'all_down.sql'],
  [empty('V1__a.sql', 'afterMigrate__grants.sql'), [], 'afterMigrate__grants.sql'],
  [empty('V1__a.sql', 'beforeClean.sql'), [], 'beforeClean.sql'],
  [{ '1.sql': 'CREATE TABLE t ();\n-- Rollback:\nDROP TABLE t;' }, [], '1.sql'],
])('unclearLine %# runs nothing, and names the file', (data, ledger, file) => {
  const { task, problem } = plan({ data }, ledger);
  expect([task, problem]).toEqual([
    undefined,
    { reason: 'InvalidMigration', message: expect.stringContaining(`"${file}"`) },
  ]);
});

test('the Job is given the up half and no more, so that no image can run the other', () => {
  const up = '-- migrate:up\nCREATE TABLE t ();\n';
  const { task } = plan({ data: { '1.sql': `${up}-- migrate:down\nDROP TABLE t;\n`, '1.down.sql': 'DROP TABLE t' } });
  expect(task.files).toEqual({ '1.sql': '\nCREATE TABLE t ();\n' });
  const ledger = task.call.request.files.map(([name, sha256]) => ({ name, sha256 }));
  expect(ledger).toMatchObject([{ sha256: ran('1.sql', task.files['1.sql']).sha256 }]);
  expect(plan({ data: { '1.sql': `${up}-- migrate:down\nDROP TABLE t CASCADE;` } }, ledger).finished).toBeDefined();
});

test.each([
  [['V1__a.sql', 'V1.1__b.sql', 'V1_2__c.sql', 'V1.10__d.sql', 'v2__e.sql', 'V10__f.sql', 'R__a.sql', 'R__b.sql']],
  [['1.sql', '1.1.sql', '1.2_a.sql', '2_B.SQL', '10_c.Sql']],
])('%j run in that order', (names) => {
  expect(filesOf(plan({ data: empty(...names.toReversed()) }))).toEqual(names);
});

test("Flyway's repeatable files run again after each change, also back to an earlier text", () => {
  const ledger = [ran('V1__a.sql')];
  for (const [sql, entry] of [
    ['a', 'R__view.sql'],
    ['b', 'R__view.sql.2'],
    ['a', 'R__view.sql.3'],
  ]) {
    const source = { data: { 'V1__a.sql': '', 'R__view.sql': sql } };
    const { task } = plan(source, ledger);
    expect(task.files).toEqual({ [entry]: sql });
    ledger.push(ran(entry, sql));
    expect(plan(source, ledger)).toEqual({ version: 'V1__a.sql', pending: 0, finished: task.id });
  }
  expect(filesOf(plan({ data: empty('V2__b.sql') }, ledger))).toEqual(['V2__b.sql']);
});

test("Flyway's newest baseline stands for the files up to it, but only where none has run", () => {
  const source = { data: empty('B1__all.sql', 'B2__all.sql', 'V1__a.sql', 'V2__b.sql', 'V2.1__c.sql') };
  expect(filesOf(plan(source))).toEqual(['B2__all.sql', 'V2.1__c.sql']);
  expect(filesOf(plan(source, [ran('B2__all.sql')]))).toEqual(['V2.1__c.sql']);
  expect(filesOf(plan(source, [ran('V1__a.sql')]))).toEqual(['V2__b.sql', 'V2.1__c.sql']);
});

test.each([
  [{}, []],
  [empty('schema.pgsql'), []],
  [empty('1.down.sql'), []],
  [empty('2.sql.txt'), [ran('1.sql')]],
])('status says that %j has no file to run', (data, ledger) => {
  expect(plan({ data }, ledger).awaited).toEqual({
    reason: 'MigrationsMissing',
    message: expect.stringContaining('ends in .sql'),
  });
});

const both = '-- migrate:up\nSELECT 1;\n-- migrate:down\nSELECT 2;';

test.each([
  ['undo files', ['1.down.sql', '1.up.sql', '2.down.sql'], ['2.up.sql']],
  ['an undo file that sorted last', ['1_a.sql', '1_a_undo.sql', 'undo_1_a.sql'], ['2_b.sql']],
  ["all of Flyway's kinds", ['B1__a.sql', 'R__a.sql', 'U1__a.sql', 'V1__a.sql', 'afterMigrate.sql'], ['V2__b.sql']],
  ['its own order', ['V1.1__b.sql', 'V1__a.sql'], ['V1.2__c.sql']],
  ['half of its own order', ['V1.1__b.sql'], ['V1__a.sql', 'V2__c.sql']],
])('a ledger of 0.1.0 with %s goes on where it was', (_, before, next) => {
  const data = Object.fromEntries([...before, ...next].map((name) => [name, both]));
  const ledger = before.map((name) => ranBefore(name, both));
  expect(filesOf(plan({ data }, ledger))).toEqual(next);
});

test('a file in capitals that 0.1.0 went past does not run late', () => {
  const source = { data: empty('1.sql', '2_B.SQL', '3.sql', '4_D.SQL') };
  const planned = plan(source, [ranBefore('1.sql'), ranBefore('3.sql')]);
  expect([filesOf(planned), planned.ignored]).toEqual([['4_D.SQL'], ['2_B.SQL']]);
});

test.each([
  ['V1__a.sql', 'V1.1__b.sql'],
  ['2_B.SQL', '3.sql'],
])('in any other ledger, %s is too late after %s', (late, last) => {
  expect(plan({ data: empty(late, last) }, [ran(last)]).problem.reason).toBe('MigrationOutOfOrder');
});
