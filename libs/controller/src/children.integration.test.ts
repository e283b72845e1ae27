import { ConfigMap, Deployment, PodDisruptionBudget, Service, ServiceAccount } from '@howdah/kube';
import { expect, test } from 'vitest';
import { asUser, until, useCluster } from './cluster.fixture.ts';
import { ready } from './outcome.ts';

const cluster = useCluster();

async function keeping(kind, manifestOf, options) {
  const namespace = await cluster.namespace();
  const reconcile = async (widget, ctx) => {
    await ctx.apply(kind, { metadata: { name: 'child' }, ...manifestOf(widget.spec.colour) }, options);
    return ready();
  };
  const running = cluster.start({ owns: [kind], reconcile, finalize: undefined }, { namespaces: [namespace.name] });
  const ref = namespace.ref('child');
  return { ...namespace, running, ref, child: () => cluster.admin.get(kind, ref) };
}

test('a field that leaves the manifest leaves the child', async () => {
  const { add, edit, child } = await keeping(ConfigMap, (colour) => ({
    data: { base: '1', ...(colour === 'red' && { red: '1' }) },
  }));
  await add('w');
  await until(async () => expect((await child())?.data).toEqual({ base: '1', red: '1' }));
  await edit('w', { spec: { colour: 'blue' } });
  await until(async () => expect((await child())?.data).toEqual({ base: '1' }));
});

test('an edited list is put back, also when the edit came with the loss of our labels', async () => {
  const { add, reaches, child, ref } = await keeping(Service, () => ({ spec: { ports: [{ name: 'main', port: 1 }] } }));
  await add('w');
  await reaches('w');
  for (const metadata of [{}, { labels: null, annotations: null }]) {
    await cluster.admin.patch(Service, ref, { metadata, spec: { ports: [{ name: 'main', port: 2 }] } }, asUser);
    await until(async () => expect((await child()).spec.ports.map(({ port }) => port)).toEqual([1]));
  }
});

test('a child that is only ever replaced by compare-and-swap gets back the label that the cache goes by', async () => {
  const { add, reaches, child, ref } = await keeping(ConfigMap, () => ({ data: { k: 'v' } }), { over: 'absent' });
  await add('w');
  await reaches('w');
  const { labels } = (await child()).metadata;
  await cluster.admin.patch(ConfigMap, ref, { metadata: { labels: null } }, asUser);
  await until(async () => expect((await child()).metadata.labels).toEqual(labels));
});

test("somebody else's object is left as it is, and the owner stalls", async () => {
  const { add, reaches, child, ref } = await keeping(ConfigMap, () => ({ data: { ours: '1' } }));
  const theirs = await cluster.admin.create(ConfigMap, { metadata: ref, data: { theirs: '1' } }, asUser);
  await add('w');
  await reaches('w', 'NameConflict');
  expect(await child()).toEqual(theirs);
});

test("an earlier owner's child is waited for, not taken over", async () => {
  const { add, remove, reaches, child, ref } = await keeping(ConfigMap, () => ({}));
  await add('w');
  await reaches('w');
  await remove('w');
  const second = await add('w');
  await reaches('w', 'NameInUse');
  await cluster.admin.delete(ConfigMap, ref);
  await reaches('w');
  expect((await child()).metadata.ownerReferences).toMatchObject([{ uid: second.metadata.uid }]);
});

test('a retained child has no owner reference, and only an owner of the same name adopts it', async () => {
  const { add, remove, reaches, child } = await keeping(ConfigMap, (colour) => ({ data: { colour } }), {
    retain: true,
  });
  await add('w');
  await reaches('w');
  const { metadata } = await child();
  expect(metadata.ownerReferences).toBeUndefined();

  await remove('w');
  await add('stranger', { colour: 'green' });
  await reaches('stranger', 'NameConflict');
  await add('w', { colour: 'blue' });
  await reaches('w');
  expect(await child()).toMatchObject({ metadata: { uid: metadata.uid }, data: { colour: 'blue' } });
});

test('a child with a field that its kind does not have stalls its owner, and the field is named', async () => {
  const { add, edit, reaches } = await keeping(ConfigMap, (colour) => ({ [colour]: { a: '1' } }));
  await add('w', { colour: 'data' });
  await reaches('w');
  await edit('w', { spec: { colour: 'dtaa' } });
  expect(JSON.stringify((await reaches('w', 'InvalidChild')).status)).toContain('.dtaa: field not declared');
});

test('a child that the API server refuses stalls its owner with the cause', async () => {
  const { add, edit, reaches } = await keeping(ConfigMap, (colour) => ({ data: { [colour]: '1' } }));
  await add('w', { colour: 'not a key' });
  expect(JSON.stringify((await reaches('w', 'InvalidChild')).status)).toContain('data[not a key]');
  await edit('w', { spec: { colour: 'blue' } });
  await reaches('w');
});

test.each([
  ['false', ServiceAccount, { automountServiceAccountToken: false }],
  ['an empty string', ConfigMap, { data: { key: '' } }],
  ['0', PodDisruptionBudget, { spec: { maxUnavailable: 0 } }],
  ['an empty object', PodDisruptionBudget, { spec: { selector: {} } }],
])('a field that is to be %s is put back', async (_, kind, fields) => {
  const { add, reaches, child, ref } = await keeping(kind, () => fields);
  await add('w');
  await reaches('w');
  const [[field, value]] = Object.entries(fields);
  const patch = { [field]: typeof value === 'object' ? { [Object.keys(value)[0]]: null } : null };
  expect(await cluster.admin.patch(kind, ref, patch, asUser)).not.toMatchObject(fields);
  await until(async () => expect(await child()).toMatchObject(fields));
});

test('after a restart, only a child that has lost an empty value is applied, and none whose values the server dropped', async () => {
  const { name, add, reaches, ref } = await cluster.namespace();
  const labels = { app: 'w' };
  const container = {
    name: 'main',
    image: 'none',
    tty: false,
    args: [],
    ports: [{ containerPort: 1, name: '' }],
    securityContext: { privileged: false },
  };
  const pod = { hostNetwork: false, tolerations: [{ key: 'k', value: '' }], containers: [container] };
  const spec = { paused: false, selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } };
  const reconcile = async ({ metadata }, ctx) => (
    await ctx.apply(Deployment, { metadata: { name: metadata.name }, spec }),
    ready()
  );
  async function applies() {
    const running = cluster.start({ owns: [Deployment], reconcile, finalize: undefined }, { namespaces: [name] });
    await Promise.all([reaches('w'), until(() => expect(running.passes).toContain('w'))]);
    await running.idle().finally(running.stop);
    return running.writes.filter((write) => write.endsWith('Deployment')).length;
  }
  await add('w');
  expect(await applies()).toBe(1);
  await cluster.admin.patch(Deployment, ref('w'), { spec: { replicas: 2 } }, asUser);
  expect(await applies()).toBe(0);

  const path = '/spec/template/spec/containers/0/securityContext/privileged';
  await cluster.kubectl([
    'patch',
    'deployment/w',
    `--namespace=${name}`,
    '--type=json',
    `--patch=[{"op":"remove","path":"${path}"}]`,
  ]);
  expect(await applies()).toBe(1);
  expect((await cluster.admin.get(Deployment, ref('w'))).spec.template.spec.containers[0].securityContext).toEqual({
    privileged: false,
  });
});

test("the author's managed-by stays, and the child is still watched", async () => {
  const labels = { 'app.kubernetes.io/managed-by': 'mine' };
  const { add, reaches, child, ref } = await keeping(ConfigMap, () => ({ metadata: { name: 'child', labels } }));
  await add('w');
  await reaches('w');
  expect((await child()).metadata.labels).toMatchObject(labels);
  await cluster.admin.delete(ConfigMap, ref);
  await until(async () => expect(await child()).toBeDefined());
});

test('children with only an owner reference are related from the first pass on, and no stranger is touched', async () => {
  const { name, add, ref } = await cluster.namespace();
  const { apiVersion, kind, metadata } = await add('w');
  const make = (child, uid = metadata.uid) => {
    const ownerReferences = [{ apiVersion, kind, name: 'w', uid, controller: true }];
    return cluster.admin.create(ConfigMap, { metadata: { ...ref(child), ownerReferences }, data: { child } }, asUser);
  };
  await make('early');
  const stranger = await make('stranger', 'of-an-earlier-widget');
  const seen = [];
  const reconcile = async (_, ctx) => (seen.push(ctx.related(ConfigMap).map(({ data }) => data.child)), ready());
  await cluster.start({ reconcile, finalize: undefined }, { namespaces: [name] }).idle();
  await make('late');
  await until(() => expect(seen.at(-1).toSorted()).toEqual(['early', 'late']));
  expect(seen[0]).toEqual(['early']);
  expect(await cluster.admin.get(ConfigMap, ref('stranger'))).toEqual(stranger);
});

test('a child with a generated name loses a field that a later apply leaves out', async () => {
  const { name, add, edit, reaches } = await cluster.namespace();
  const reconcile = async ({ spec: { colour } }, ctx) => {
    const [child, data] = [ctx.related(ConfigMap)[0], { [colour]: '1' }];
    if (child) await ctx.apply(ConfigMap, { metadata: { name: child.metadata.name }, data });
    else await ctx.create(ConfigMap, { metadata: { generateName: 'w-' }, data }, { owned: true });
    return ready();
  };
  cluster.start({ reconcile, finalize: undefined }, { namespaces: [name] });
  await add('w');
  await reaches('w');
  await edit('w', { spec: { colour: 'blue' } });
  await reaches('w');
  expect((await cluster.admin.list(ConfigMap, { namespace: name })).items.map(({ data }) => data)).toEqual([
    { blue: '1' },
  ]);
});

test('a status that rests on a live read does not stay stale after the write that follows', async () => {
  const { name, add, get } = await cluster.namespace();
  const reconcile = async (_, ctx) => {
    ctx.status.set({ painted: String((await ctx.live.list(ConfigMap)).length) });
    await ctx.apply(ConfigMap, { metadata: { name: 'child' } });
    return ready();
  };
  cluster.start({ reconcile, finalize: undefined }, { namespaces: [name] });
  await add('w');
  await until(async () => expect((await get('w')).status.painted).toBe('1'));
});
