import { expect, it } from 'vitest';
import { REGISTRY } from '../pinned.fixture.ts';
import { byId, config, helm, idOf, kustomize, ofKind, outputOf, render, variablesOf } from '../programs.fixture.ts';

const DATABASE_CONTROLLER = 'Deployment/howdah-system/database-controller';

it('passes the strict lint', async () => {
  expect(outputOf(await helm(['lint', '--strict', config('chart')]))).toContain('0 chart(s) failed');
});

it('with no values it is config/default, less the Namespace and the guard, since Helm deletes no CRD', async () => {
  const all = await kustomize(config('default'));
  const expected = byId(all.filter(({ kind }) => !/^(Namespace|ValidatingAdmissionPolicy)/.test(kind)));
  const rendered = byId(await render());
  expect(Object.keys(rendered).sort()).toEqual(Object.keys(expected).sort());
  // Helm lists the variables by name. None refers to another, so their order means nothing.
  for (const { spec } of ofKind([rendered, expected].flatMap(Object.values), 'Deployment'))
    spec.template.spec.containers[0].env?.sort((a, b) => a.name.localeCompare(b.name));
  expect(rendered).toMatchObject(expected);
});

it('a controller that is off leaves nothing of its own, but the CRD that the others read', async () => {
  const controllers = { backup: { enabled: false, replicas: 2 } };
  const ids = (await render({ controllers, networkPolicies: { enabled: true } })).map(idOf);
  expect(ids.filter((id) => id.includes('backup-controller'))).toEqual([]);
  expect(ids).toContain('CustomResourceDefinition/backups.howdah.dev');
  expect(ids).toContain('NetworkPolicy/howdah-system/user-controller');
});

it('watchNamespaces gives Roles in those namespaces, and can do without anything cluster-wide', async () => {
  const off = { enabled: false };
  const objects = await render({ watchNamespaces: ['no', '123'], crds: off, aggregatedRoles: off });
  expect(objects.filter(({ metadata }) => !metadata.namespace)).toEqual([]);
  expect(variablesOf(byId(objects)[DATABASE_CONTROLLER]).WATCH_NAMESPACE).toBe('no,123');
  expect(byId(objects)['RoleBinding/123/howdah-user-controller']).toMatchObject({
    metadata: { namespace: '123' },
    roleRef: { kind: 'Role' },
    subjects: [{ name: 'user-controller', namespace: 'howdah-system' }],
  });
});

it("images, replicas, resources and scheduling are each controller's own", async () => {
  const digest = `sha256:${'a'.repeat(64)}`;
  const scheduling = {
    nodeSelector: { disk: 'fast' },
    tolerations: [{ operator: 'Exists' }],
    affinity: { podAntiAffinity: {} },
    priorityClassName: 'high',
  };
  const database = {
    ...scheduling,
    replicas: 2,
    resources: { limits: { memory: '1Gi' } },
    env: { KUBE_API_QPS: 1_000_000, LEADER_ELECT: true },
    podLabels: { team: 'db', 'app.kubernetes.io/component': 'other' },
  };
  const extra = { ports: [{ port: 4318 }] };
  const objects = byId(
    await render({
      image: { registry: REGISTRY, tag: '2', digests: { 'postgres-18': digest } },
      controllers: { database, user: { replicas: 0 } },
      networkPolicies: { enabled: true, extraEgress: [extra] },
    }),
  );

  const { spec } = objects[DATABASE_CONTROLLER];
  expect(spec.replicas).toBe(2);
  expect(spec.template.metadata.labels).toEqual({ ...spec.selector.matchLabels, team: 'db' });
  expect(spec.template.spec).toMatchObject({
    ...scheduling,
    topologySpreadConstraints: [{ labelSelector: spec.selector }],
    containers: [{ image: `${REGISTRY}/database-controller:2`, resources: { limits: { memory: '1Gi' } } }],
  });
  expect(variablesOf({ spec })).toMatchObject({
    RELATED_IMAGE_AGENT: `${REGISTRY}/agent:2`,
    RELATED_IMAGE_POSTGRES_17: `${REGISTRY}/postgres-17:2`,
    RELATED_IMAGE_POSTGRES_18: `${REGISTRY}/postgres-18@${digest}`,
    KUBE_API_QPS: '1000000',
    LEADER_ELECT: 'true',
  });
  expect(objects['NetworkPolicy/howdah-system/database-controller'].spec.egress.slice(3)).toEqual([extra]);

  const user = objects['Deployment/howdah-system/user-controller'].spec;
  expect([user.replicas, user.template.spec.nodeSelector]).toEqual([0, undefined]);
  const budgets = ofKind(Object.values(objects), 'PodDisruptionBudget');
  expect(budgets.map(idOf)).toEqual(['PodDisruptionBudget/howdah-system/database-controller']);
});

it.each([
  '{{ fail "ran" }}',
  'a"\n---\nkind: Secret\nmetadata: {name: x}\n',
  "off # it's: [é, 🐘]",
  '0123',
  'a <no value> b',
])('the text %j stays text', async (text) => {
  const spec = { parameters: { application_name: text, work_mem: 4_000_000, random_page_cost: 1.1, jit: false } };
  const objects = await render({
    controllers: { database: { env: { NOTE: text }, podAnnotations: { note: text } } },
    databases: [{ name: 'no', annotations: { note: text }, spec }],
  });
  expect(ofKind(objects, 'Secret')).toEqual([]);
  expect(ofKind(objects, 'Database')).toMatchObject([{ metadata: { name: 'no', annotations: { note: text } }, spec }]);
  const deployment = byId(objects)[DATABASE_CONTROLLER];
  expect([variablesOf(deployment).NOTE, deployment.spec.template.metadata.annotations.note]).toEqual([text, text]);
});

it('without a cluster a declared object is never a hook, which Argo CD would delete and make again', async () => {
  const annotations = { 'helm.sh/resource-policy': 'delete' };
  const [{ metadata }] = ofKind(await render({ databases: [{ name: 'shop', annotations }] }), 'Database');
  expect(metadata).toEqual({ name: 'shop', namespace: 'default', annotations: { 'helm.sh/resource-policy': 'keep' } });
});

it.each([
  [{ imagePullSecret: [] }, 'imagePullSecret'],
  [{ controllers: { backups: { enabled: false } } }, 'backups'],
  [{ controllers: { user: { enabled: 'no' } } }, '/controllers/user/enabled'],
  [{ image: { registry: 'https://example.com' } }, '/image/registry'],
  [{ image: { digests: { agent: 'latest' } } }, '/image/digests/agent'],
  [{ watchNamespaces: ['a,b'] }, '/watchNamespaces/0'],
  [{ databases: [{ name: 'shop', spec: { replica: 3 } }] }, 'replica'],
  [{ users: [{ name: 'app' }] }, 'spec'],
  [{ databases: [{ name: 'shop' }, { name: 'shop', namespace: 'default' }] }, 'is declared twice'],
  [{ databases: [{ name: 'shop', namespace: 'howdah-system' }] }, "deleted along with the controllers' namespace"],
  [{ watchNamespaces: ['a'], databases: [{ name: 'shop', namespace: 'b' }] }, 'would never be seen'],
])('refuses %j', async (values, message) => {
  await expect(render(values)).rejects.toThrow(message);
});

it('monitoring is the kustomize component, with labels added and no alert for a controller that is off', async () => {
  const without = byId(await render());
  const added = async (values: object) => (await render(values)).filter((object) => !(idOf(object) in without));
  const component = await kustomize(config('components/monitoring'));
  expect(byId(await added({ monitoring: { enabled: true } }))).toEqual(byId(component));

  const monitoring = { enabled: true, dashboards: false, labels: { release: 'mine' } };
  const objects = await added({ monitoring, controllers: { backup: { enabled: false } } });
  expect(objects.map(({ metadata }) => metadata.labels.release)).toEqual(['mine', 'mine', 'mine', 'mine']);
  const [{ rules }] = ofKind(objects, 'PrometheusRule')[0].spec.groups;
  expect(rules.flatMap(({ labels }) => labels.controller ?? [])).toEqual(['database-controller', 'user-controller']);
});
