import { encodeSecret } from '@howdah/kube';
import { expect, test } from 'vitest';
import { connectionTo, isAsked } from './following.ts';

const connection = (uri, more) =>
  connectionTo(
    { uriFrom: { name: 's', key: 'uri' }, ...more },
    'slot',
    new Map([['s', { data: encodeSecret({ uri }) }]]),
  );

test.each([
  'postgresql://me:p%40ss@old/shop\n',
  '\uFEFFpostgres://me:p%40ss@old:5432/shop?schema=public\r\n',
  'jdbc:postgresql://old/shop?user=me&password=p%40ss',
  'postgresql+psycopg://me:p%40ss@old/other?dbname=shop&connect_timeout=99',
])('the primary logs in with %j as the Job does', (uri) => {
  expect(connection(uri)).toEqual({
    connection: "host='old' port='5432' dbname='shop' user='me' password='p@ss' connect_timeout=4",
  });
});

test("importFrom's own fields come last, and so count", () => {
  expect(connection('postgresql://me:pass@old/x?sslmode=disable', { database: "it's", caFrom: {} }).connection).toMatch(
    /dbname='it\\'s' .* sslmode=verify-full sslrootcert=\S+\/slot\.crt$/,
  );
});

test.each([
  'postgresql://me:hunter@old/shop?sslkey=/etc/tls.key',
  'postgresql://me@old/shop',
  'host=old password=hunter',
])('%s is refused, and not quoted', (uri) =>
  expect(connection(uri)).toEqual({ why: expect.not.stringContaining('hunter') }),
);

test.each([
  ['a new request counts', 'new', true],
  ['one that was there when the copy began does not', 'old', false],
  ['taking that away asks for nothing', undefined, false],
])('%s', (_, value, counts) => {
  const database = { metadata: { annotations: { 'howdah.dev/cutover-requested-at': value } } };
  expect(isAsked(database, { cutoverRequest: 'old' }, 'cutoverRequest')).toBe(counts);
});
