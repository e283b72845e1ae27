import { expect, test } from 'vitest';
import { isRemovable } from './undeploy.ts';

const ours = { 'app.kubernetes.io/name': 'howdah' };
const object = (kind, labels) => ({ apiVersion: 'v1', kind, metadata: { name: 'x', labels } });

test.each(['Deployment', 'ServiceAccount', 'ClusterRole', 'RoleBinding'])("Howdah's own %s is removed", (kind) => {
  expect(isRemovable(object(kind, ours))).toBe(true);
});

test.each(['CustomResourceDefinition', 'Namespace', 'Database', 'User', 'Backup', 'PersistentVolumeClaim', 'Secret'])(
  'a %s stays, whatever its labels',
  (kind) => expect(isRemovable(object(kind, ours))).toBe(false),
);

test("somebody else's Deployment stays, and so does a Database's", () => {
  expect(isRemovable(object('Deployment', undefined))).toBe(false);
  expect(isRemovable(object('Deployment', { ...ours, 'howdah.dev/database': 'shop' }))).toBe(false);
});

test("a controller's NetworkPolicy is removed, and those of the Databases stay", () => {
  expect(isRemovable(object('NetworkPolicy', { ...ours, 'app.kubernetes.io/component': 'user-controller' }))).toBe(
    true,
  );
  expect(isRemovable(object('NetworkPolicy', ours))).toBe(false);
});
