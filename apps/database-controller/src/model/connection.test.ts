import { expect, test } from 'vitest';
import { connectionOf } from './connection.ts';

test('a URI as a Secret holds it becomes keywords, with each value quoted', () => {
  expect(connectionOf("postgres://cdc:a%40b'%5C@[fd00::1]/my%20app?sslmode=require\r\n")).toEqual({
    connection: String.raw`host='fd00::1' port='5432' dbname='my app' user='cdc' password='a@b\'\\' sslmode='require'`,
  });
});

test.each([
  'host=db password=hunter',
  'postgresql://cdc@db/app',
  'postgresql://cdc:hunter@db',
  'postgresql://cdc:hunter%zz@db/app',
  'postgresql://cdc:hun#ter@db/app',
  'postgresql://postgres:hunter@%2Frun%2Fpostgresql/app',
  'postgresql://postgres:hunter@db/app?host=/run/postgresql',
  'postgresql://postgres:hunter@db/app?sslcert=/etc/howdah/tls/tls.crt',
  'postgresql://postgres:hunter@db/sslcert=tls.crt',
])('%s is refused, and not quoted', (uri) => {
  expect(connectionOf(uri)).toEqual({ why: expect.not.stringContaining('hun') });
});
