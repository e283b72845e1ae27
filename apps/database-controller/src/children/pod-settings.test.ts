import { expect, test } from 'vitest';
import { AGENT_NOTE, isAgentProven, podSettingsOf } from './pod-settings.ts';

const lineage = { initialized: true, agentImage: 'new', imagePullSecrets: [{ name: 'installed' }] };
const instance = (agent) => ({
  name: 'db-0',
  running: true,
  pod: { metadata: { annotations: { [AGENT_NOTE]: agent } } },
});

test("the pull secrets of a user's image come beside those that the agent's image needs", () => {
  const database = { spec: { imagePullSecrets: [{ name: 'own' }] } };
  expect(podSettingsOf(database, lineage).imagePullSecrets).toEqual([{ name: 'own' }, { name: 'installed' }]);
});

test.each([
  ['the primary runs it', 1, { instances: [instance('new')], primary: { name: 'db-0' } }, true],
  ['the Database is asleep', 0, { instances: [] }, true],
  ['the primary runs the old one', 1, { instances: [instance('old')], primary: { name: 'db-0' } }, false],
  ['the only pod is being replaced', 1, { instances: [] }, false],
  ['the leader has it, and does not serve yet', 1, { instances: [instance('new')], leader: 'db-0' }, false],
])('whether a new agent may reach the other pods when %s', (_, replicas, cluster, proven) => {
  expect(isAgentProven({ spec: { replicas } }, lineage, cluster)).toBe(proven);
});

test("the pods that read an archive with Azure's workload identity have the label that its webhook looks for", () => {
  const labels = (source) => podSettingsOf({ spec: {} }, {}, source).inheritedMetadata?.labels;
  expect(labels({ azure: { podIdentity: true } })).toEqual({ 'azure.workload.identity/use': 'true' });
  expect(labels({ azure: { credentialsSecret: 'key' } })).toBeUndefined();
});
