import { describe, expect, test } from 'vitest';
import { checkParameters } from '../observe/parameters.ts';
import { acceptParameters } from './accept-parameters.ts';
import { MB, sharedMemory } from '../model/memory.ts';
import { resourcesInForce } from '../model/resources.ts';

/** One pass over a Database with this spec and status. `server` is what its primary refuses, if it has one. */
async function pass(spec, status, server = {}, report = {}, installed = {}) {
  const database = { spec: { replicas: 1, databases: [], ...spec }, status };
  const primary = server && {
    name: 'db-0',
    server: { checkParameters: async () => server, preloadedExtensions: async () => installed },
  };
  const instances = [{ name: 'db-0', report: { limits: { max_prepared_transactions: 5 }, ...report } }];
  const cluster = { primary, instances };
  const result = acceptParameters({
    database,
    cluster,
    parameterCheck: await checkParameters(database, cluster),
    now: 0,
  });
  const next = { ...status, ...result.status };
  return { ...result, status: next, resources: resourcesInForce({ ...database, status: next }) };
}

const limit = (memory) => ({ limits: { memory } });

describe('memory', () => {
  const parameters = { shared_buffers: '512MB' };
  const running = { parameters, resources: { instance: limit('1Gi') }, pods: {} };

  test.each([
    [{ resources: limit('512m') }, /^spec.resources.limits.memory is 512m.*thousandth of a byte.*512Mi/],
    [{ resources: limit(512) }, /less than a megabyte/],
    [{ resources: { requests: { memory: '512m' } } }, /^spec.resources.requests.memory/],
    [{ resources: { limits: { 'ephemeral-storage': '100m' } } }, /ephemeral-storage/],
    [{ resources: limit('512Mi') }, /limits.memory is 512Mi.*Raise it to 6[23]\dMi.*shared_buffers/],
    [{ resources: { ...limit('1Gi'), requests: { memory: '2Gi' } } }, /requests.memory is 2Gi, above its limit/],
    [{ resources: { limits: { cpu: 1 }, requests: { cpu: '1500m' } } }, /requests.cpu/],
    [{ pooler: { resources: limit('4Mi') } }, /^spec.pooler.resources.limits.memory.*16Mi/],
    [{ sidecarResources: limit('16Mi') }, /^spec.sidecarResources.limits.memory.*64Mi/],
  ])('%j is refused, and the containers keep what they have', async (change, message) => {
    const spec = { parameters, resources: limit('1Gi'), ...change };
    const { problem, resources, accepted } = await pass(spec, running);
    expect(problem).toEqual({ reason: 'InvalidResources', message: expect.stringMatching(message) });
    expect(resources).toEqual(running.resources);
    expect(resourcesInForce({ spec, status: running })).toEqual(running.resources);
    expect(accepted).toEqual(parameters);
  });

  test.each([
    ['shared_buffers', '1GB'],
    ['shared_buffers', 131_072],
    ['wal_buffers', '600MB'],
    ['max_connections', 10_000],
    ['max_locks_per_transaction', 100_000],
    ['pg_stat_statements.max', 2_000_000],
  ])('%s: %s is refused for the limit, with a primary or without', async (name, value) => {
    const spec = { parameters: { ...parameters, [name]: value }, resources: limit('1Gi') };
    for (const server of [{}, null]) {
      const { problem, accepted } = await pass(spec, running, server);
      expect(problem.message).toMatch(new RegExp(`^spec.parameters.${name} .*1024Mi of spec.resources.limits.memory`));
      expect(accepted).toEqual(parameters);
    }
  });

  test.each([
    ['raised', '2GB', '4Gi'],
    ['lowered', '32MB', '144Mi'],
  ])('the buffers and the limit can be %s together', async (_, buffers, memory) => {
    const result = await pass({ parameters: { shared_buffers: buffers }, resources: limit(memory) }, running);
    expect(result).toMatchObject({
      problem: undefined,
      accepted: { shared_buffers: buffers },
      resources: { instance: limit(memory) },
    });
  });

  test('a lower limit waits while the parameters that would suit it are refused', async () => {
    const spec = { parameters: { shared_buffers: '32MB', fsync: false }, resources: limit('144Mi') };
    expect(await pass(spec, running)).toMatchObject({ accepted: parameters, resources: running.resources });
  });

  test.each([
    ['without a limit that is too small', { resources: limit('512m') }, {}, undefined],
    ['without buffers that are too large', { parameters, resources: limit('256Mi') }, {}, limit('256Mi')],
    [
      'with a small limit that its buffers suit',
      { parameters: { shared_buffers: '32MB' }, resources: limit('144Mi') },
      { shared_buffers: '32MB' },
      limit('144Mi'),
    ],
  ])('a new Database starts %s', async (_, spec, accepted, instance) => {
    const result = await pass(spec, undefined, null);
    expect([result.accepted, result.resources.instance]).toEqual([accepted, instance]);
    expect(resourcesInForce({ spec }).instance).toEqual(instance);
  });

  test('pods from before the check keep their small limit, and so are not restarted', async () => {
    const { problem, resources } = await pass({ resources: limit('150Mi') }, { parameters: {}, pods: {} });
    expect([problem.reason, resources.instance]).toEqual(['InvalidResources', limit('150Mi')]);
  });

  // By `postgres -C shared_memory_size`, on version 17.
  test.each([
    [{}, 143],
    [{ shared_buffers: '10GB' }, 10_527],
    [{ max_connections: '10100' }, 621],
    [{ max_locks_per_transaction: '100064' }, 4800],
    [{ max_pred_locks_per_transaction: '100064' }, 3045],
    [{ track_activity_query_size: '1MB' }, 272],
    [{ transaction_buffers: '1GB' }, 1177],
  ])('with %j, shared memory is about %d MB', (given, measured) => {
    const estimate = sharedMemory({ max_wal_senders: '10', ...given }, 0) / MB;
    expect(Math.abs(estimate / measured - 1)).toBeLessThan(0.06);
  });
});

describe('data with a prepared transaction', () => {
  const refusal = { max_prepared_transactions: 'must stay at 5' };
  const five = { max_prepared_transactions: '5' };

  test('keeps the parameter from being removed', async () => {
    const { accepted, problem } = await pass({}, { parameters: five }, refusal);
    expect(accepted).toEqual(five);
    expect(problem.message).toMatch(/^spec.parameters.max_prepared_transactions must stay at 5\. The settings/);
  });

  test.each([
    ['when it is restored', undefined],
    ['when it was prepared after the parameter was removed', { parameters: {} }],
  ])('has its need met %s, also while there is no primary, until the parameter is given', async (_, status) => {
    const first = await pass({}, status, refusal, { restartPending: true });
    expect(first).toMatchObject({ accepted: five, problem: undefined, status: { keptParameters: five } });
    expect((await pass({}, first.status, null)).accepted).toEqual(five);
    expect((await pass({ parameters: { jit: 'off' } }, first.status, refusal)).accepted).toEqual({
      ...five,
      jit: 'off',
    });

    const none = { parameters: { max_prepared_transactions: 0 } };
    expect((await pass(none, first.status, refusal)).accepted).toEqual(five);
    const last = await pass(none, first.status);
    expect([last.accepted, last.status.keptParameters]).toEqual([{ max_prepared_transactions: '0' }, undefined]);
  });
});

describe('extensions', () => {
  const databases = [{ name: 'app', extensions: ['pg_cron', 'wal2json', 'timescaledb'] }];

  test('that are listed get their libraries and settings, under those of the user', async () => {
    expect((await pass({ databases, parameters: { max_worker_processes: 40 } }, {})).accepted).toMatchObject({
      shared_preload_libraries: 'timescaledb,pg_cron',
      'cron.database_name': 'app',
      wal_level: 'logical',
      max_worker_processes: '40',
    });
  });

  test.each([
    ['are taken off the list', async () => (await pass({ databases }, {})).status],
    ['come with restored data', () => ({})],
  ])('that %s are preloaded for as long as they are installed', async (_, before) => {
    const installed = { timescaledb: 'app' };
    let status = await before();
    const seen = [];
    for (let passes = 0; passes < 3; passes++) {
      ({ status } = await pass({}, status, {}, {}, installed));
      seen.push(status.parameters?.shared_preload_libraries ?? (status.parameters ? 'none' : 'undecided'));
    }
    expect(seen).not.toContain('none');
    expect(seen.at(-1)).toBe('timescaledb');
  });
});
