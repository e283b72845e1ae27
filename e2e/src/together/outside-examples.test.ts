/** The examples that have no children in the cluster: one edits pods, and one keeps buckets. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { askS3, s3 } from '../bucket.ts';
import { eventually, Namespace, pod } from '../cluster.ts';
import { startExample } from '../example.ts';

const ns = new Namespace('outside-examples');
beforeAll(() => ns.create());
afterAll(() => ns.remove());

test('pod-labeller labels a running pod for as long as it is annotated', async () => {
  const example = await startExample('pod-labeller', { WATCH_NAMESPACE: ns.name });
  onTestFinished(() => example.stop());
  const labelled = () => ns.kubectl(['get', 'pods', '--selector=labeller.example.com/name=web', '--output=name']);

  const web = pod('web', { image: 'localhost/howdah-sandbox/pause:1' });
  web.metadata.annotations = { 'labeller.example.com/add-name': 'true' };
  web.spec.securityContext.runAsUser = 65535;
  await ns.apply(web);
  await ns.kubectl(['wait', '--for=condition=Ready', 'pod/web', '--timeout=120s']);
  await eventually(async () => expect(await labelled()).toBe('pod/web'));

  await ns.kubectl(['annotate', 'pod/web', 'labeller.example.com/add-name-']);
  await eventually(async () => expect(await labelled()).toBe(''));
  expect(example.log()).not.toMatch(/forbidden: User/);
});

describe('bucket', () => {
  const folder = mkdtempSync(join(tmpdir(), 'howdah-bucket-'));
  const authority = join(folder, 'ca.crt');
  let example;

  beforeAll(async () => {
    expect(s3.admin, "This sandbox's S3 server has no admin. Reset the sandbox.").toBeDefined();
    writeFileSync(authority, s3.ca);
    const settings = { WATCH_NAMESPACE: ns.name, CHECK_SECONDS: '2', NODE_EXTRA_CA_CERTS: authority };
    example = await startExample('bucket', { ...settings, ...s3.admin, S3_ENDPOINT: s3.endpoint });
  });
  afterAll(async () => {
    await example?.stop();
    rmSync(folder, { recursive: true });
  });

  async function create(name, spec) {
    await ns.apply({ apiVersion: 'storage.example.com/v1alpha1', kind: 'Bucket', metadata: { name }, spec });
    return (await ns.until(`bucket/${name}`)).status.bucketName;
  }

  const versioning = (status) => `<VersioningConfiguration><Status>${status}</Status></VersioningConfiguration>`;

  test('drift is repaired with no event in the cluster, and the bucket is retained', async () => {
    const name = await create('photos', { versioning: true });
    const isVersioned = async () => expect(await askS3('GET', `${name}?versioning`)).toContain('>Enabled<');
    await isVersioned();

    expect(await askS3('PUT', `${name}?versioning`, versioning('Suspended'))).toMatch(/^200/);
    await eventually(isVersioned);
    expect(await askS3('DELETE', name)).toMatch(/^204/);
    await eventually(isVersioned);
    expect(await ns.kubectl(['events', '--for=bucket/photos'])).toMatch(/Warning +Recreated/);

    await ns.kubectl(['delete', 'bucket/photos', '--timeout=120s']);
    await isVersioned();
  });

  test('under the policy Delete, the bucket goes only once it is empty', async () => {
    const name = await create('scratch', { deletionPolicy: 'Delete' });
    await askS3('PUT', `${name}/letter`, 'Dear all');
    await ns.kubectl(['delete', 'bucket/scratch', '--wait=false']);
    await ns.until('bucket/scratch', 'NotEmpty');
    expect(await askS3('GET', `${name}/letter`)).toBe('200 Dear all');

    await askS3('DELETE', `${name}/letter`);
    await ns.kubectl(['wait', '--for=delete', 'bucket/scratch', '--timeout=120s']);
    expect(await askS3('GET', name)).toMatch(/^404/);
  });

  test("a bucket that has become another's is neither changed nor deleted", async () => {
    const name = await create('lost', { deletionPolicy: 'Delete' });
    const tag = '<Tag><Key>bucket-uid</Key><Value>another</Value></Tag>';
    await askS3('PUT', `${name}?tagging`, `<Tagging><TagSet>${tag}</TagSet></Tagging>`);
    await ns.patch('bucket/lost', { spec: { versioning: true } });
    await ns.until('bucket/lost', 'NotOurs');

    await ns.kubectl(['delete', 'bucket/lost', '--timeout=120s']);
    expect(await askS3('GET', `${name}?versioning`)).toMatch(/^200 (?!.*Enabled)/s);
    expect(example.log()).not.toMatch(/forbidden: User/);
    expect(example.log()).not.toContain(s3.admin.AWS_SECRET_ACCESS_KEY);
  });
});
