import { ConfigMap } from '@howdah/kube';
import { expect, test } from 'vitest';
import { collectGarbage } from './garbage-collector.ts';
import { Scheduler } from './scheduler.ts';

function setUp() {
  const scheduler = new Scheduler(1);
  const { server } = scheduler;
  collectGarbage(server, (work) => scheduler.soon(work));
  const make = (name, owners = [], finalizers = undefined) => {
    const ownerReferences = owners.map(({ apiVersion, kind, metadata: { name, uid } }) => ({
      ...{ apiVersion, kind, name, uid },
      blockOwnerDeletion: true,
    }));
    return server.create(ConfigMap, { metadata: { name, namespace: 'a', ownerReferences, finalizers } }, 'test');
  };
  const left = async () => {
    await scheduler.clock.advance(1000);
    return server.all(ConfigMap).map(({ metadata }) => metadata.name);
  };
  return { server, make, left };
}

test('deletes dependents at any depth, but not one that has another owner', async () => {
  const { server, make, left } = setUp();
  const [going, staying] = [make('going'), make('staying')];
  make('grandchild', [make('child', [going])]);
  make('shared', [going, staying]);
  server.delete(ConfigMap, going.metadata, 'test');
  expect(await left()).toEqual(['staying', 'shared']);
});

test('deletes a child made for an owner that has been replaced', async () => {
  const { server, make, left } = setUp();
  const old = make('owner');
  server.delete(ConfigMap, old.metadata, 'test');
  make('owner');
  make('late', [old]);
  expect(await left()).toEqual(['owner']);
});

test('keeps an owner deleted in the foreground until its last descendant is gone', async () => {
  const { server, make, left } = setUp();
  const owner = make('owner');
  const grandchild = make('grandchild', [make('child', [owner])], ['test/hold']);
  server.delete(ConfigMap, owner.metadata, 'test', { foreground: true });
  expect(await left()).toEqual(['owner', 'child', 'grandchild']);
  server.patch(ConfigMap, grandchild.metadata, { metadata: { finalizers: null } }, 'test');
  expect(await left()).toEqual([]);
});
