import { unreleased } from '@howdah/manifests';
import { expect, it } from 'vitest';
import { howdah } from '../howdah.ts';
import { REGISTRY } from '../pinned.fixture.ts';
import { byId, config, kustomize, ofKind, overlay, variablesOf } from '../programs.fixture.ts';

const namesOf = (objects, kind: string): string[] => ofKind(objects, kind).map(({ metadata }) => metadata.name);
const ALL = ['high-availability', 'network-policies', 'registry', 'pull-secret'].map((name) => `components/${name}`);
const SETTINGS = {
  configMapGenerator: [{ name: 'howdah-install', literals: [`registry=${REGISTRY}`, 'pullSecret=regcred'] }],
};

it('each controller alone has the CRDs that it reads, and together they are the whole suite', async () => {
  const whole = byId(await kustomize(config('default')));
  const union = {};
  const needs = { database: ['backups', 'databases'], backup: ['backups', 'databases'], user: ['databases', 'users'] };
  for (const [app, plurals] of Object.entries(needs)) {
    const objects = await kustomize(config(`only/${app}-controller`));
    expect(namesOf(objects, 'Deployment')).toEqual([`${app}-controller`]);
    expect(namesOf(objects, 'CustomResourceDefinition')).toEqual(plurals.map((plural) => `${plural}.howdah.dev`));
    expect(whole).toMatchObject(byId(objects));
    Object.assign(union, byId(objects));
  }
  expect(union).toEqual(whole);
});

it('an overlay can hold any two controllers', async () => {
  const parts = ['database-controller', 'user-controller'].flatMap((app) => [`rbac/${app}`, `manager/${app}`]);
  const objects = await overlay(['crd', 'rbac/aggregated', 'manager/namespace', ...parts], []);
  expect(namesOf(objects, 'Deployment')).toEqual(['database-controller', 'user-controller']);
});

it('the namespaced install has nothing cluster-wide, and watches wherever it runs', async () => {
  const objects = await kustomize(config('namespaced'));
  const kinds = new Set(objects.map(({ kind }) => kind));
  expect(kinds).toEqual(new Set(['ServiceAccount', 'Role', 'RoleBinding', 'Deployment']));
  expect(JSON.stringify(objects)).not.toContain('howdah-system');
  const watched = ofKind(objects, 'Deployment').map((deployment) => variablesOf(deployment).WATCH_NAMESPACE);
  expect(watched).toEqual(Array(3).fill('metadata.namespace'));
});

it.each([
  ['default', 3],
  ['namespaced', 3],
  ['only/user-controller', 1],
])('every component fits %s, in a namespace of the choice of the user', async (base, count) => {
  const objects = await overlay([base], ALL, { ...SETTINGS, namespace: 'team' });
  expect(new Set(objects.map(({ metadata }) => metadata.namespace).filter(Boolean))).toEqual(new Set(['team']));
  expect(ofKind(objects, 'ConfigMap')).toEqual([]);
  expect(JSON.stringify(objects)).not.toMatch(/localhost\/|howdah-system/);

  const deployments = ofKind(objects, 'Deployment');
  expect(deployments).toHaveLength(count);
  for (const { metadata, spec } of deployments) {
    const selector = { matchLabels: spec.template.metadata.labels };
    expect(spec.replicas).toBe(2);
    expect(spec.template.spec).toMatchObject({
      containers: [{ image: `${REGISTRY}/${metadata.name}:${unreleased(howdah).version}` }],
      imagePullSecrets: [{ name: 'regcred' }],
      topologySpreadConstraints: [{ labelSelector: selector }],
    });
    expect(byId(objects)).toMatchObject({
      [`PodDisruptionBudget/team/${metadata.name}`]: { spec: { selector, maxUnavailable: 1 } },
      [`NetworkPolicy/team/${metadata.name}`]: { spec: { podSelector: selector } },
    });
  }
});

it('the registry and the pull secret reach the pods that the Database controller starts', async () => {
  const objects = byId(await overlay(['default'], ALL.slice(2), SETTINGS));
  expect(variablesOf(objects['Deployment/howdah-system/database-controller'])).toMatchObject({
    RELATED_IMAGE_AGENT: `${REGISTRY}/agent:${unreleased(howdah).version}`,
    RELATED_IMAGE_POSTGRES_15: `${REGISTRY}/postgres-15:${unreleased(howdah).version}`,
    RELATED_IMAGE_POSTGRES_18: `${REGISTRY}/postgres-18:${unreleased(howdah).version}`,
    IMAGE_PULL_SECRETS: 'regcred',
  });
});
