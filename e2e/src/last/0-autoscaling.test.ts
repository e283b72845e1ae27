/** Kubernetes' own autoscaler, fed by a metrics API of the test's. While that is down, no namespace can be deleted. */
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { database, eventually, kubectl, Namespace, user } from '../cluster.ts';

const elastic = new Namespace('elastic');
const API = 'v1beta1.external.metrics.k8s.io';

const instances = (count) =>
  eventually(async () =>
    expect((await elastic.until('pgdb/db')).status).toMatchObject({ replicas: count, readyReplicas: count }),
  );

test('a HorizontalPodAutoscaler adds a replica for readers, and removes it when they leave', async () => {
  await elastic.create();
  onTestFinished(async () => {
    await kubectl(['delete', 'apiservice', API, '--ignore-not-found']);
    await elastic.remove();
  });
  await elastic.apply(
    database('db', { replicas: 2, deletionPolicy: 'Delete' }),
    user('reader', 'db', { grants: [{ database: 'app', access: 'ReadOnly' }] }),
  );
  await elastic.until('pguser/reader');
  await elastic.startPod(
    'client',
    {
      args: ['python3', '-c', readFileSync('e2e/scripts/count-readers', 'utf8')],
      volumeMounts: [{ name: 'binding', mountPath: '/binding' }],
    },
    { volumes: [{ name: 'binding', secret: { secretName: 'reader' } }] },
  );
  await elastic.kubectl(['label', 'pod/client', 'app=readers']);
  await elastic.kubectl(['expose', 'pod/client', '--name=readers', '--port=443', '--target-port=8443']);
  await elastic.apply(
    {
      apiVersion: 'apiregistration.k8s.io/v1',
      kind: 'APIService',
      metadata: { name: API },
      spec: {
        group: 'external.metrics.k8s.io',
        version: 'v1beta1',
        service: { namespace: elastic.name, name: 'readers' },
        insecureSkipTLSVerify: true,
        groupPriorityMinimum: 100,
        versionPriority: 100,
      },
    },
    {
      apiVersion: 'autoscaling/v2',
      kind: 'HorizontalPodAutoscaler',
      metadata: { name: 'db' },
      spec: {
        scaleTargetRef: { apiVersion: 'howdah.dev/v1alpha1', kind: 'Database', name: 'db' },
        minReplicas: 2,
        maxReplicas: 3,
        metrics: [
          {
            type: 'External',
            external: { metric: { name: 'readers' }, target: { type: 'AverageValue', averageValue: '2' } },
          },
        ],
        behavior: { scaleDown: { stabilizationWindowSeconds: 0 } },
      },
    },
  );
  await instances(2);

  const uri = (await elastic.secret('reader')).uri.replace('db-rw', 'db-ro');
  const readers = Array.from({ length: 8 }, () => elastic.psql(uri, 'SELECT pg_sleep(400)').catch(() => undefined));
  await instances(3);
  expect(await elastic.kubectl(['exec', 'db-2', '--', 'psql', '-Atc', 'SELECT pg_is_in_recovery()'])).toBe('t');

  const end = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep'`;
  for (const name of ['db-0', 'db-1', 'db-2']) await elastic.kubectl(['exec', name, '--', 'psql', '-c', end]);
  await Promise.all(readers);
  await instances(2);
});
