import { expect, test } from 'vitest';
import { accessTo } from './archive-access.ts';
import { bucketOf } from './buckets.ts';

const good = { AWS_ACCESS_KEY_ID: 'id', AWS_SECRET_ACCESS_KEY: 'a$b "c" #d', key: 'k'.repeat(16) };
const location = {
  id: 'a',
  s3: { bucket: 'b', credentialsSecret: 's' },
  encryption: { keyFrom: { name: 's', key: 'key' } },
};
const open = (data, where = location) =>
  accessTo(where, 'host', 'spec.archive', ({ key }) => ({ ...good, ...data })[key]);

test('values arrive as they are', () => {
  expect(open({}).options).toMatchObject({
    'repo1-s3-key-secret': good.AWS_SECRET_ACCESS_KEY,
    'repo1-cipher-pass': good.key,
  });
});

test.each([
  ['a missing key', { AWS_ACCESS_KEY_ID: undefined }, '"AWS_ACCESS_KEY_ID" of Secret "s"'],
  ['two lines', { AWS_SECRET_ACCESS_KEY: 'hunter2\nmore' }, 'one line'],
  ['a short encryption key', { key: 'hunter2' }, '16 to 1024'],
  ['bytes that are not text', { key: 'hunter2hunter2\uFFFD\uFFFD' }, 'one line of text'],
])('%s is named, and not quoted', (_, data, cause) => {
  expect(open(data).message).toContain(cause);
  expect(open(data).message).not.toContain('hunter2');
});

test("with the pod's identity, no key is asked for and no metadata service is tried", () => {
  const { options } = open({}, { id: 'a', s3: { bucket: 'b', podIdentity: true, region: 'eu-west-1' } });
  expect(options).toMatchObject({ 'repo1-s3-key-type': 'web-id', 'repo1-s3-endpoint': 's3.eu-west-1.amazonaws.com' });
});

test('other spellings of a location are the same location', () => {
  const s3 = { path: '/a/b/ns/db', endpoint: 's3:9' };
  expect(bucketOf({ s3: { path: '/a/b/', endpoint: 'https://s3:9/' } }, 'ns', 'db')).toEqual({ s3 });
  expect(bucketOf({ s3: { path: 'a/b', endpoint: 's3:9' } }, 'ns', 'db')).toEqual({ s3 });
});

test('a bucket with a dot in its name is refused unless it goes in the path', () => {
  expect(open({}, { ...location, s3: { ...location.s3, bucket: 'my.backups', forcePathStyle: false } })).toEqual({
    reason: 'InvalidBucket',
    message: expect.stringMatching(/^spec\.archive .*"my\.backups".*forcePathStyle/),
  });
});

const azure = { id: 'a', azure: { account: 'shop', container: 'c', credentialsSecret: 's' } };

test.each([
  ['an access key', { AZURE_STORAGE_KEY: 'aHVudGVyMmh1bnRlcjI=' }, 'shared'],
  ['a SAS', { AZURE_STORAGE_SAS_TOKEN: 'sv=2020&sig=a%2Bb' }, 'sas'],
  ['a SAS as the portal shows it', { AZURE_STORAGE_SAS_TOKEN: '?sv=2020&sig=a%2Bb&sr=c' }, 'sas'],
])("Azure's Secret can hold %s", (_, data, type) => {
  expect(open(data, azure).options['repo1-azure-key-type']).toBe(type);
});

test.each([
  ['a connection string', azure, { AZURE_STORAGE_KEY: 'AccountName=shop;AccountKey=hunter2' }, 'an access key'],
  ['a whole URL', azure, { AZURE_STORAGE_SAS_TOKEN: 'https://shop/c?sig=hunter2' }, 'only the query'],
  ['a key that is no JSON', { id: 'a', gcs: { credentialsFrom: { name: 's', key: 'k' } } }, { k: 'hunter2' }, 'JSON'],
])('%s is named, and not quoted', (_, where, data, cause) => {
  expect(open(data, where).message).toContain(cause);
  expect(open(data, where).message).not.toContain('hunter2');
});
