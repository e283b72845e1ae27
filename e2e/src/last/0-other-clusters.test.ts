/** What other clusters do to a Database, where that disturbs the whole sandbox. Each test goes on from the one before. */
import { parseQuantity } from '@howdah/kube';
import { current } from '@howdah/conditions';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { backup, database, eventually, kubectl, Namespace, user } from '../cluster.ts';
import { LONG } from '../long.ts';
import { changePods } from '../webhook.ts';

const home = new Namespace('openshift');
const group = 'security.openshift.io';
const CONSTRAINTS = JSON.stringify({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: `securitycontextconstraints.${group}` },
  spec: {
    group,
    scope: 'Cluster',
    names: { kind: 'SecurityContextConstraints', plural: 'securitycontextconstraints' },
    versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } }],
  },
});
const archiveServer = async () =>
  (await home.get('pods', '--selector=app.kubernetes.io/component=archive')).items.find(
    ({ metadata }) => !metadata.deletionTimestamp,
  );

describe.runIf(LONG)('in a cluster like OpenShift', () => {
  let endWebhook;
  beforeAll(async () => {
    await kubectl(['apply', '--filename=-'], CONSTRAINTS);
    await eventually(() => kubectl(['get', 'securitycontextconstraints']));
    await home.create();
    endWebhook = await changePods(home, 'openshift');
    await home.apply(
      database('db', { version: 16, archive: { volume: {} }, pooler: {}, deletionPolicy: 'Delete' }),
      user('owner', 'db', { grants: [{ database: 'app', access: 'Owner' }] }),
    );
    await home.startClient();
  });
  afterAll(async () => {
    await kubectl(['delete', '--filename=-'], CONSTRAINTS);
    await endWebhook?.();
    await home.remove();
  });

  test('a Database runs with the ids that it is given, in an image that the sandbox builds on demand', async () => {
    await home.kubectl(['wait', '--for=condition=Recoverable', 'pgdb/db', '--timeout=400s']);
    await home.until('pguser/owner');
    expect(await home.as('owner', 'SHOW server_version')).toMatch(/^16[.]/);
    expect(await home.kubectl(['exec', 'db-0', '--', 'id', '-u'])).toBe('1000650000');
  });

  test("a backup and its drill run although the archive's node has no memory left to request", async () => {
    const { nodeName } = (await archiveServer()).spec;
    const { allocatable } = (await home.get(`node/${nodeName}`)).status;
    const { items } = await home.get(
      'pods',
      '--all-namespaces',
      `--field-selector=spec.nodeName=${nodeName},status.phase=Running`,
    );
    const requested = items.flatMap(({ spec }) =>
      spec.containers.map(({ resources }) => parseQuantity(resources.requests?.memory ?? 0)),
    );
    const memory = String(requested.reduce((left, bytes) => left - bytes, parseQuantity(allocatable.memory) - 2 ** 24));
    await home.startPod('filler', { args: ['sleep', 'infinity'], resources: { requests: { memory } } }, { nodeName });

    await home.apply(backup('squeezed', 'db', { verify: {} }));
    await eventually(async () =>
      expect(current(await home.get('pgbackup/squeezed'), 'Verified')).toMatchObject({ status: 'True' }),
    );
    expect((await home.get('pgbackup/squeezed')).status.requestsNothing).toBe(true);
    await home.kubectl(['delete', 'pod/filler']);
  });

  test("the archive's server is bound to no pod, its own last one included", async () => {
    const { podAffinity } = (await archiveServer()).spec.affinity;
    expect(podAffinity.requiredDuringSchedulingIgnoredDuringExecution).toBeUndefined();
  });

  test('a volume that grows only as it is mounted gets a new pod', async () => {
    const uids = async () => [await home.get('pod/db-0'), await archiveServer()].map(({ metadata }) => metadata.uid);
    const before = await uids();
    const pending = { type: 'FileSystemResizePending', status: 'True', lastTransitionTime: new Date().toISOString() };
    for (const claim of ['pvc/data-db-0', 'pvc/archive-db'])
      await home.kubectl([
        'patch',
        claim,
        '--subresource=status',
        '--type=merge',
        `--patch=${JSON.stringify({ status: { conditions: [pending] } })}`,
      ]);
    await eventually(async () => expect(new Set(await uids()).isDisjointFrom(new Set(before))).toBe(true), 400_000);
    await home.until('pgdb/db');
  });
});
