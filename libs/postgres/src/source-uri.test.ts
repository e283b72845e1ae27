import { expect, test } from 'vitest';
import { forLibpq } from './source-uri.ts';

const PLAIN = 'postgresql://ann:p%40ss@db:5432/shop';

test.each([
  [`${PLAIN}\n`, [PLAIN, []]],
  [`"${PLAIN}?schema=public"`, [PLAIN, []]],
  [`${PLAIN}?pgbouncer=true&sslmode=require&connection_limit=1&pool_timeout=0`, [PLAIN, ['sslmode=require']]],
  [`${PLAIN}?sslaccept=strict&sslmode=require`, [PLAIN, ['sslmode=require', 'sslmode=verify-full&sslrootcert=system']]],
  [`${PLAIN}?options=endpoint=ep-1&unheard=of`, [PLAIN, ['options=endpoint%3Dep-1', 'unheard=of']]],
  [PLAIN.replace('postgresql', 'postgresql+psycopg'), [PLAIN, []]],
  [`${PLAIN.replace('postgresql', 'postgresql+asyncpg')}?ssl=require`, [PLAIN, ['sslmode=require']]],
  ['postgres://[::1]:5432,other/shop', ['postgresql://[::1]:5432,other/shop', []]],
  [
    'jdbc:postgresql://db/shop?user=ann@db&password=a+b%26&currentSchema=sales',
    ['postgresql://db/shop', ['user=ann%40db', 'password=a%20b%26']],
  ],
  ['postgresql://ann:p@ss@db/shop', null],
  ['postgresql://ann:12/3?4@db/shop', null],
  ['mysql://db/shop', null],
])('%j', (uri, expected) => {
  expect(forLibpq(uri)).toEqual(expected ? { address: expected[0], parameters: expected[1] } : undefined);
});
