import { expect, it, onTestFinished } from 'vitest';
import { until, useCluster } from './cluster.fixture.ts';
import { ready } from './outcome.ts';

const cluster = useCluster();

it('serves an edit to a running object while 200 new ones wait for their first pass', async () => {
  const user = await cluster.namespace();
  const slow = Promise.withResolvers();
  const controller = cluster.start(
    {
      concurrencyGroup: { of: ({ status }) => (status?.conditions?.length ? undefined : 'new'), limit: 8 },
      async reconcile({ metadata }) {
        if (metadata.name !== 'running') await slow.promise;
        return ready();
      },
    },
    { namespaces: [user.name] },
  );
  onTestFinished(() => slow.resolve(undefined));
  await user.add('running');
  await user.reaches('running');
  await Promise.all(Array.from({ length: 200 }, (_, count) => user.add(`new-${count}`)));

  await user.edit('running', { spec: { colour: 'blue' } });
  await user.reaches('running');
  expect(controller.passes.filter((name) => name !== 'running')).toHaveLength(8);
  slow.resolve(undefined);
  await until(() => expect(new Set(controller.passes).size).toBe(201));
});
