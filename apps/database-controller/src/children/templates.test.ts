import { expect, test } from 'vitest';
import { archiveDeployment } from './archive-server.ts';
import { poolerDeployment } from './pooler.ts';
import { statefulSet } from './stateful-set.ts';

const database = { metadata: { name: 'db', namespace: 'ns' }, spec: { replicas: 1, storage: { size: '1Gi' } } };
const lineage = {
  id: 'lineage',
  version: 17,
  pinnedImage: 'image',
  agentImage: 'agent',
  imagePullSecrets: [{ name: 'pull' }],
};
const pods = { imagePullSecrets: lineage.imagePullSecrets };
const server = { component: 'archive', claimName: 'claim', image: 'image', agentImage: 'agent', pods, awake: true };

// A change here restarts these pods of every Database as Howdah is upgraded, and with the images that each already has.
test.each([
  ['instance', statefulSet(database, lineage)],
  ['archive', archiveDeployment(database, 'db-archive', server)],
  ['pooler', poolerDeployment(database, { role: 'pooler', spec: {}, settings: {} }, lineage, pods)],
])('the template of the %s is as it was', (_, { spec: { template } }) => {
  expect(template.spec.imagePullSecrets).toEqual([{ name: 'pull' }]);
  expect(JSON.parse(JSON.stringify(template))).toMatchSnapshot();
});
