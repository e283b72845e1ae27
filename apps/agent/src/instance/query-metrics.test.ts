import { types } from 'pg';
import { Registry } from 'prom-client';
import { expect, test } from 'vitest';
import { metricsOf } from './query-metrics.ts';

/** Each column is `name:TYPE`. */
async function series(query, columns, ...rows) {
  const fields = columns.split(' ').map((column) => {
    const [name, type] = column.split(':');
    return { name, dataTypeID: types.builtins[type] };
  });
  const registry = new Registry();
  for (const metric of metricsOf({ name: 'q', ...query }, { fields, rows }).values()) registry.registerMetric(metric);
  return (await registry.metrics()).split('\n').filter((line) => line.startsWith('howdah'));
}

test.each([
  ['NUMERIC', '1.5', '1.5'],
  ['BOOL', 't', '1'],
  ['DATE', '1970-01-02', '86400'],
  ['TIMESTAMP', '1970-01-01 00:01:00.5', '60.5'],
  ['TIMESTAMPTZ', '1970-01-01 05:45:01+05:45', '1'],
  ['TIMESTAMPTZ', '1969-12-31 21:00:01-03', '1'],
  ['TIMESTAMPTZ', '-infinity', '-Inf'],
  ['INTERVAL', '1 mon 2 days -00:00:01.5', '2764798.5'],
])('a %s of %s is %s', async (type, text, value) => {
  expect(await series({}, `v:${type}`, [text])).toEqual([`howdah_query_q_v ${value}`]);
});

test('a NULL gives no series, and a counter ends in _total once', async () => {
  expect(
    await series({ counters: ['a', 'b_total', 'c'] }, 'a:INT8 b_total:INT8 c:INT8 d:INT8', ['1', '2', null, null]),
  ).toEqual(['howdah_query_q_a_total 1', 'howdah_query_q_b_total 2']);
});

test('labels tell rows apart', async () => {
  expect(await series({ labels: ['k', 'on'] }, 'k:TEXT on:BOOL v:INT4', ['a"', 't', '1'], [null, 'f', '2'])).toEqual([
    String.raw`howdah_query_q_v{k="a\"",on="True"} 1`,
    'howdah_query_q_v{k="",on="False"} 2',
  ]);
});

test.each([
  [{}, 'v:TEXT', [['secret']], 'its column v is no number: list it in labels'],
  [{}, '?column?:INT4', [['1']], 'its column 1 needs a plain name: give it one with AS'],
  [{}, 'v:INT4', [['1'], ['2']], 'two of its rows have the same labels'],
  [{}, 'v:INT4 v:INT4', [['1', '2']], 'two columns come to the same name'],
  [{ labels: ['k'] }, 'v:INT4', [], 'it returns no column k'],
  [{ counters: ['v'] }, 'v:INT4', [['-1']], 'its counter v has a value that is negative or not finite'],
  [{}, 'v:INT4', Array(1001).fill(['1']), 'it returns over 1000 rows'],
])('%j with %s is refused, in words that quote no value', async (query, columns, rows, message) => {
  await expect(series(query, columns, ...rows)).rejects.toThrow(new Error(message));
});
