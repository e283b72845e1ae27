import { expect, test } from 'vitest';
import { inForce, isSafeUnchecked, refusals, takenBack } from './parameters.ts';
import { valueFault } from '@howdah/postgres/setting-values';

test.each([
  'archive_command',
  'ARCHIVE_Command',
  'restore_command',
  'ssl',
  'SSL_key_file',
  'hba_file',
  'data_directory',
  'include_dir',
  'shared_preload_libraries',
  'primary_conninfo',
  'port',
  'synchronous_standby_names',
  'howdah.settings',
  'a = 1\nb',
  'a b',
])('%j is refused whatever its value', (name) => {
  expect(Object.keys(refusals({ [name]: 'on' }))).toEqual([name.toLowerCase()]);
});

test.each([
  [{ work_mem: '1MB\narchive_command = x' }, /control character/],
  [{ TimeZone: 'UTC', timezone: 'CET' }, /twice/],
  [{ max_connections: 5 }, /at least 25/],
  [{ min_wal_size: '16MB' }, /from 32 to/],
  [{ wal_level: 'minimal' }, /replica or logical/],
  [{ fsync: false }, /must be on/],
  [{ Full_Page_Writes: 0 }, /must be on/],
  [{ zero_damaged_pages: true }, /must be off/],
  [{ lo_compat_privileges: 'yes' }, /every large object/],
  [{ session_replication_role: 'Replica' }, /foreign key/],
  [{ post_auth_delay: '1min' }, /developers/],
  [{ transaction_timeout: 999 }, /at least 1s/],
  [{ wal_sender_timeout: '5ms' }, /at least 1s/],
  [{ wal_receiver_status_interval: '400ms' }, /confirming commits/],
  [{ transaction_isolation: 'serializable' }, /default_/],
  [{ transaction_buffers: 17 }, /multiple of 16/],
  [{ notify_buffers: '200kB', serializable_buffers: '1MB' }, /multiple of 16/],
  [{ huge_pages: true }, /try or off/],
  [{ superuser_reserved_connections: 0 }, /at least 3/],
  [{ reserved_connections: 22, max_connections: 25 }, /none of the 25/],
])('%j is refused for its value', (parameters, cause) => {
  expect(Object.values(refusals(parameters))).toEqual([expect.stringMatching(cause)]);
});

test('ordinary settings pass, also those whose names resemble a refused one', () => {
  const parameters = {
    jit: false,
    search_path: 'app',
    archive_timeout: '5min',
    'app.mode': 'x',
    constructor: 1,
    max_connections: 25,
    fsync: true,
    post_auth_delay: 0,
    transaction_timeout: '1s',
    idle_session_timeout: 0,
    statement_timeout: '1ms',
  };
  expect(refusals(parameters)).toEqual({});
});

test('only numbers and switches reach a server that has not been asked', () => {
  expect(['8MB', '1.1', 'off', 'lots', 'Mars/Olympus'].filter((value) => isSafeUnchecked('any', value))).toEqual([
    '8MB',
    '1.1',
    'off',
  ]);
});

test.each([
  ['a removal is taken', {}, {}],
  ['so is a smaller number', { shared_buffers: '1GB', timezone: 'UTC' }, { shared_buffers: '1GB', timezone: 'UTC' }],
  ['a new name is not', { shared_bufers: '1GB' }, {}],
  ['nor is new text', { timezone: 'Mars/Olympus' }, { timezone: 'UTC' }],
])('with no server to ask: %s', (_, wanted, taken) => {
  expect(takenBack({ shared_buffers: '900GB', timezone: 'UTC' }, wanted)).toEqual(taken);
});

test('with no server to ask, what the data may need is raised and never lowered', () => {
  const needed = { max_prepared_transactions: '5', wal_level: 'logical' };
  expect(takenBack(needed, {})).toEqual(needed);
  expect(takenBack(needed, { max_prepared_transactions: '1', wal_level: 'replica' })).toEqual(needed);
  expect(takenBack({}, needed)).toEqual(needed);
});

test('commits may skip the replicas only in a Database that is not synchronous', () => {
  expect(refusals({ synchronous_commit: false }, true).synchronous_commit).toContain('spec.synchronous: false');
  expect(refusals({ synchronous_commit: 'remote_apply' }, true)).toEqual({});
  expect(refusals({ synchronous_commit: 'local' }, false)).toEqual({});
});

const pages = { type: 'integer', unit: '8kB', least: 16, most: 1000 };
test.each([
  [pages, '128kB', undefined],
  [pages, '64kB', 'must be from 16 to 1000, in units of 8kB'],
  [pages, '1 MB', undefined],
  [pages, '1mb', 'must be a number, with one of the units B, kB, MB, GB, TB or none'],
  [pages, '5s', 'must be a number, with one of the units B, kB, MB, GB, TB or none'],
  [{ type: 'real', unit: null, least: 0, most: 9 }, '1.1', undefined],
  [{ type: 'real', unit: null, least: 0, most: 9 }, '', 'must be a number'],
  [{ type: 'bool' }, 'maybe', 'must be on or off'],
  [{ type: 'enum', choices: ['ddl', 'all'] }, 'DDL', undefined],
  [{ type: 'enum', choices: ['ddl', 'all'] }, 'some', 'must be one of ddl, all'],
  [{ type: 'integer', context: 'internal' }, '1', 'is fixed when PostgreSQL is built'],
])('%j with the value %j', (setting, value, fault) => {
  expect(valueFault(setting, value)).toBe(fault);
});

test('commits that were allowed not to wait do so once synchronous replication is on', () => {
  const accepted = { synchronous_commit: 'off', jit: 'off' };
  expect(inForce(accepted, false)).toEqual(accepted);
  expect(inForce(accepted, true)).toEqual({ jit: 'off' });
  expect(inForce({ synchronous_commit: 'remote_apply' }, true)).toEqual({ synchronous_commit: 'remote_apply' });
});
