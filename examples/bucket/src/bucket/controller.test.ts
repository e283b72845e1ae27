import { simulate } from 'howdah/testing';
import 'howdah/testing/matchers';
import { expect, test } from 'vitest';
import { app } from '../controller.ts';
import { bucketController } from './controller.ts';
import { Bucket } from './kind.ts';

/** An S3 server that is a Map. Through `process.call`, its requests are delayed, lost and cut short like any other. */
function s3Over(buckets, process) {
  const write = (change) => (name, value) => process.call(() => change(name, value), { writes: true });
  return {
    inspect: (name) => process.call(() => structuredClone(buckets.get(name))),
    create: write((name) => buckets.has(name) || buckets.set(name, { tagged: false, versioning: false, empty: true })),
    setOwner: write((name, owner) => Object.assign(buckets.get(name), { tagged: true, owner })),
    setVersioning: write((name, versioning) => Object.assign(buckets.get(name), { versioning })),
    remove: write((name) => buckets.delete(name)),
  };
}

const onS3 = {
  app,
  outside: () => new Map(),
  controllers: (process, buckets) => [bucketController(s3Over(buckets, process), 60_000)],
  seeds: 40,
};

const photos = (spec) => (cluster) => cluster.apply(Bucket, { metadata: { name: 'photos' }, spec });

test('through crashes and drift, an object ends with one bucket that is as its spec asks', async () => {
  await simulate({
    ...onS3,
    edits: [
      photos({}),
      photos({ versioning: true }),
      (_, buckets) => buckets.clear(),
      (_, buckets) => buckets.forEach((bucket) => (bucket.versioning = false)),
    ],
    invariants: { 'there is never a second bucket': (_, buckets) => buckets.size <= 1 },
    settled(cluster, buckets) {
      const { metadata, status } = cluster.get(Bucket, 'photos');
      expect(cluster.get(Bucket, 'photos')).toBeReady();
      expect(buckets.get(status.bucketName)).toMatchObject({ owner: metadata.uid, versioning: true });
    },
  });
});

test.for([
  ['holds data', { empty: false }],
  ["is another's", { tagged: true, owner: 'another' }],
])('a bucket that %s outlives its object, even under the policy Delete', async ([, change]) => {
  const precious = new WeakMap();
  await simulate({
    ...onS3,
    edits: [
      photos({ deletionPolicy: 'Delete' }),
      photos({ deletionPolicy: 'Delete', versioning: true }),
      (_, buckets) => {
        const [[name, bucket] = []] = buckets;
        if (!bucket?.tagged) return;
        precious.set(buckets, name);
        Object.assign(bucket, change);
      },
      (cluster) => cluster.delete(Bucket, 'photos'),
    ],
    invariants: { 'it is kept': (_, buckets) => !precious.has(buckets) || buckets.has(precious.get(buckets)) },
    settled: (cluster) => cluster.all(Bucket).forEach((left) => expect(left).toBeStalled('NotEmpty')),
  });
});
