/** What a `Kube` must do. The same cases run against the in-memory server and the real one. */
import { defineKind, keyedList } from '@howdah/crd';
import { ConfigMap, PersistentVolumeClaim, Pod, Secret, Service, StatefulSet, type Kube } from '@howdah/kube';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';

export const Widget = defineKind({
  apiVersion: 'contract.test/v1',
  kind: 'Widget',
  plural: 'widgets',
  description: 'A kind for tests.',
  spec: z.object({
    size: z.int().default(1),
    colour: z.string().optional(),
    tags: z.array(z.string()).optional(),
    parts: keyedList(z.object({ name: z.string(), count: z.int().default(2) }), 'name', 8).optional(),
  }),
  status: { phase: z.string() },
});

const me = { fieldManager: 'me' };
const other = { fieldManager: 'other' };
const namespace = 'default';
const HOLD = 'contract.test/hold';
const conflict = { code: 409, reason: 'Conflict' };
const invalid = { code: 422, reason: 'Invalid' };

export function describeContract(server: { kube(): Kube; expiredVersion(): Promise<string> }) {
  let count = 0;
  const fresh = () => ({ name: `object-${String(++count).padStart(3, '0')}`, namespace });
  const kube = () => server.kube();
  const widget = (spec = {}, metadata = {}) =>
    kube().create(Widget, { metadata: { ...fresh(), ...metadata }, spec }, me);
  const refOf = ({ metadata: { name } }) => ({ name, namespace });

  async function watching(kind, options = {}) {
    const { resourceVersion } = await kube().list(kind, { namespace });
    const stop = new AbortController();
    const events = [];
    const ended = kube()
      .watch(kind, { namespace, resourceVersion, timeoutSeconds: 60, signal: stop.signal, ...options }, (event) => {
        if (event.type !== 'BOOKMARK') events.push(event);
      })
      .catch((error) => error);
    onTestFinished(() => stop.abort());
    const first = async (length) => {
      await vi.waitFor(() => expect(events.length).toBeGreaterThanOrEqual(length), { timeout: 20_000 });
      return events;
    };
    return { first, stop, ended };
  }

  describe('create', () => {
    test('fills in identity and defaults, and ignores a status', async () => {
      const manifest = { metadata: fresh(), spec: { parts: [{ name: 'a' }] }, status: { phase: 'Mine' } };
      const made = await kube().create(Widget, manifest, me);
      expect(made).toEqual({
        apiVersion: 'contract.test/v1',
        kind: 'Widget',
        metadata: {
          ...manifest.metadata,
          uid: expect.stringMatching(/^[0-9a-f-]{36}$/),
          resourceVersion: expect.stringMatching(/^\d+$/),
          creationTimestamp: expect.stringMatching(/^[\d-]+T[\d:]+Z$/),
          generation: 1,
        },
        spec: { size: 1, parts: [{ name: 'a', count: 2 }] },
        status: { observedGeneration: -1 },
      });
      expect(await kube().get(Widget, manifest.metadata)).toEqual(made);
    });

    test('gives an absent spec its defaults', async () => {
      expect((await kube().create(Widget, { metadata: fresh() }, me)).spec).toEqual({ size: 1 });
    });

    test('refuses a name in use, and gives a freed one a new UID', async () => {
      const first = await widget();
      await expect(widget({}, refOf(first))).rejects.toMatchObject({ code: 409, reason: 'AlreadyExists' });
      await kube().delete(Widget, refOf(first));
      expect((await widget({}, refOf(first))).metadata.uid).not.toBe(first.metadata.uid);
    });

    test('counts generations for workloads, and not for plain data', async () => {
      const labels = { app: 'a' };
      const template = { metadata: { labels }, spec: { containers: [{ name: 'a', image: 'a' }] } };
      const spec = { selector: { matchLabels: labels }, template };
      const set = await kube().create(StatefulSet, { metadata: fresh(), spec }, me);
      const scaled = await kube().patch(StatefulSet, refOf(set), { spec: { replicas: 2 } }, me);
      const secret = await kube().create(Secret, { metadata: fresh() }, me);
      expect([set, scaled, secret].map(({ metadata }) => metadata.generation)).toEqual([1, 2, undefined]);
    });
  });

  test.each([
    [{ expressions: [{ key: 'tier', operator: 'In', values: ['web', 'db'] }] }, [0, 1]],
    [{ expressions: [{ key: 'tier', operator: 'NotIn', values: ['web'] }] }, [1, 2]],
    [{ expressions: [{ key: 'tier', operator: 'Exists' }] }, [0, 1]],
    [{ expressions: [{ key: 'tier', operator: 'DoesNotExist' }] }, [2]],
    [{ fields: { type: 'a,b=c' } }, [0]],
    [{ fields: { type: { not: 'a,b=c' } }, expressions: [{ key: 'tier', operator: 'Exists' }] }, [1]],
  ])('selects by %j', async (selector, wanted) => {
    const labels = { batch: fresh().name };
    const made = [];
    for (const [type, more] of [
      ['a,b=c', { tier: 'web' }],
      ['Opaque', { tier: 'db' }],
      ['Opaque', {}],
    ])
      made.push(await kube().create(Secret, { metadata: { ...fresh(), labels: { ...labels, ...more } }, type }, me));
    const { items } = await kube().list(Secret, { ...selector, labels });
    const positions = items.map((item) => made.findIndex(({ metadata }) => metadata.uid === item.metadata.uid));
    expect(positions.sort()).toEqual(wanted);
  });

  describe('patch', () => {
    test('merges maps, replaces lists, removes nulls and restores defaults', async () => {
      const made = await widget({ size: 5, colour: 'red', tags: ['a', 'b'] }, { labels: { a: '1' } });
      const patch = { metadata: { labels: { b: '2' } }, spec: { size: null, colour: null, tags: ['c'] } };
      const { spec, metadata } = await kube().patch(Widget, refOf(made), patch, me);
      expect([spec, metadata.labels]).toEqual([
        { size: 1, tags: ['c'] },
        { a: '1', b: '2' },
      ]);
    });

    test('moves the generation for the spec alone', async () => {
      const made = await widget();
      const labelled = await kube().patch(Widget, refOf(made), { metadata: { labels: { a: '1' } } }, me);
      const edited = await kube().patch(Widget, refOf(made), { spec: { size: 2 } }, me);
      expect([labelled.metadata.generation, edited.metadata.generation]).toEqual([1, 2]);
      expect(Number(labelled.metadata.resourceVersion)).toBeGreaterThan(Number(made.metadata.resourceVersion));
    });

    test('keeps the version when nothing changes, and cannot reach the status', async () => {
      const edited = await kube().patch(Widget, refOf(await widget()), { spec: { size: 3 } }, me);
      const patch = { spec: { size: 3 }, status: { phase: 'Mine' } };
      expect(await kube().patch(Widget, refOf(edited), patch, me)).toEqual(edited);
    });

    test("moves the version at the first write, which stores the status's default", async () => {
      const made = await widget();
      const { metadata } = await kube().patch(Widget, refOf(made), {}, me);
      expect(metadata.resourceVersion).not.toBe(made.metadata.resourceVersion);
      expect(metadata.generation).toBe(1);
    });

    test('takes a resourceVersion as a precondition, even when nothing would change', async () => {
      const made = await widget();
      const patch = { metadata: { resourceVersion: made.metadata.resourceVersion }, spec: { size: 2 } };
      await kube().patch(Widget, refOf(made), patch, me);
      await expect(kube().patch(Widget, refOf(made), patch, me)).rejects.toMatchObject(conflict);
    });

    test('stores no empty labels or finalizers', async () => {
      const made = await widget({}, { labels: { a: '1' }, finalizers: [HOLD] });
      const patch = { metadata: { labels: { a: null }, finalizers: [] } };
      const { metadata } = await kube().patch(Widget, refOf(made), patch, me);
      expect([metadata.labels, metadata.finalizers]).toEqual([undefined, undefined]);
    });

    test('answers 404 for a missing object, which get and delete report as undefined', async () => {
      await expect(kube().patch(Widget, fresh(), {}, me)).rejects.toMatchObject({ code: 404, reason: 'NotFound' });
      expect([await kube().get(Widget, fresh()), await kube().delete(Widget, fresh())]).toEqual([undefined, undefined]);
    });
  });

  describe('status', () => {
    test('changes nothing else, and keeps the version when it is the same', async () => {
      const made = await widget();
      const metadata = { ...made.metadata, labels: { a: '1' } };
      const saved = await kube().replaceStatus(
        Widget,
        { ...made, metadata, spec: { size: 9 }, status: { phase: 'A' } },
        me,
      );
      expect(saved).toEqual({
        ...made,
        metadata: { ...made.metadata, resourceVersion: saved.metadata.resourceVersion },
        status: { phase: 'A' },
      });
      expect(await kube().replaceStatus(Widget, saved, me)).toEqual(saved);
    });

    test('is refused for an old version, a replaced object and a missing one', async () => {
      const made = await widget();
      const save = () => kube().replaceStatus(Widget, { ...made, status: { phase: 'A' } }, me);
      await kube().patch(Widget, refOf(made), { spec: { size: 2 } }, me);
      await expect(save()).rejects.toMatchObject(conflict);
      await kube().delete(Widget, refOf(made));
      await expect(save()).rejects.toMatchObject({ code: 404 });
      await widget({}, refOf(made));
      await expect(save()).rejects.toMatchObject(conflict);
    });
  });

  describe('apply', () => {
    const applyData = (metadata, data, as = me) => kube().apply(ConfigMap, { metadata, data }, as);

    test('creates, and keeps the version when repeated', async () => {
      const ref = fresh();
      const made = await applyData(ref, { a: '1' });
      expect(await applyData(ref, { a: '1' })).toEqual(made);
    });

    test("removes what its manager stops applying, and leaves others' fields", async () => {
      const ref = fresh();
      await applyData({ ...ref, labels: { gone: 'soon' } }, { kept: '1', dropped: '1', shared: '1', taken: '1' });
      await applyData(ref, { shared: '1', theirs: '1' }, other);
      await kube().patch(ConfigMap, ref, { data: { taken: '2', patched: '1' } }, other);
      const { data, metadata } = await applyData(ref, { kept: '1' });
      expect(data).toEqual({ kept: '1', shared: '1', theirs: '1', taken: '2', patched: '1' });
      expect(metadata.labels).toBeUndefined();
    });

    test('takes over a field that another manager set', async () => {
      const ref = fresh();
      await applyData(ref, { a: 'theirs' }, other);
      expect((await applyData(ref, { a: 'mine' })).data).toEqual({ a: 'mine' });
      expect((await applyData(ref, {})).data).toBeUndefined();
    });

    test('merges a keyed list by item, and replaces any other', async () => {
      const metadata = fresh();
      await kube().apply(Widget, { metadata, spec: { tags: ['x'], parts: [{ name: 'theirs' }] } }, other);
      await kube().apply(Widget, { metadata, spec: { parts: [{ name: 'a' }, { name: 'b', count: 5 }] } }, me);
      const { spec } = await kube().apply(Widget, { metadata, spec: { tags: ['y'], parts: [{ name: 'b' }] } }, me);
      expect(spec.tags).toEqual(['y']);
      expect(Object.fromEntries(spec.parts.map(({ name, count }) => [name, count]))).toEqual({ theirs: 2, b: 2 });
    });

    test("replaces a Service's selector as a whole", async () => {
      const manifest = { metadata: fresh(), spec: { selector: { a: '1' }, ports: [{ port: 80 }] } };
      await kube().apply(Service, manifest, me);
      await kube().patch(Service, manifest.metadata, { spec: { selector: { b: '2' } } }, other);
      expect((await kube().apply(Service, manifest, me)).spec.selector).toEqual({ a: '1' });
    });

    test("drops its own owner reference and keeps another's finalizer", async () => {
      const ref = fresh();
      const ownerReferences = [{ apiVersion: 'v1', kind: 'ConfigMap', name: 'a', uid: 'a' }];
      await applyData({ ...ref, ownerReferences }, {});
      await kube().patch(ConfigMap, ref, { metadata: { finalizers: [HOLD] } }, other);
      const { metadata } = await applyData(ref, {});
      expect([metadata.ownerReferences, metadata.finalizers]).toEqual([undefined, [HOLD]]);
    });

    test('with a uid, neither creates nor touches a replacement', async () => {
      const ref = fresh();
      const { uid } = (await applyData(ref, { a: '1' })).metadata;
      expect((await applyData({ ...ref, uid }, { a: '2' })).data).toEqual({ a: '2' });
      await kube().delete(ConfigMap, ref);
      await expect(applyData({ ...ref, uid }, {})).rejects.toMatchObject(conflict);
      await applyData(ref, {});
      await expect(applyData({ ...ref, uid }, {})).rejects.toMatchObject(invalid);
    });

    test('checks a resourceVersion only if the object exists', async () => {
      const ref = fresh();
      const { resourceVersion } = (await applyData({ ...ref, resourceVersion: '1' }, { a: '1' })).metadata;
      await expect(applyData({ ...ref, resourceVersion: '1' }, { a: '1' })).rejects.toMatchObject(conflict);
      expect((await applyData({ ...ref, resourceVersion }, { a: '2' })).data).toEqual({ a: '2' });
    });
  });

  describe('delete', () => {
    test('honours both preconditions', async () => {
      const made = await widget();
      const { uid, resourceVersion } = made.metadata;
      const remove = (preconditions) => kube().delete(Widget, refOf(made), { preconditions });
      await expect(remove({ uid: 'another' })).rejects.toMatchObject(conflict);
      await expect(remove({ resourceVersion: '1' })).rejects.toMatchObject(conflict);
      expect(await remove({ uid, resourceVersion })).toBeUndefined();
      expect(await kube().get(Widget, refOf(made))).toBeUndefined();
    });

    test('waits for finalizers, moves the generation once, and lets none be added', async () => {
      const ref = refOf(await widget({}, { finalizers: [HOLD] }));
      const going = await kube().delete(Widget, ref);
      expect(going.metadata).toMatchObject({ generation: 2, deletionTimestamp: expect.any(String) });
      expect(await kube().delete(Widget, ref)).toEqual(going);

      const setFinalizers = (finalizers) => kube().patch(Widget, ref, { metadata: { finalizers } }, me);
      await expect(setFinalizers([HOLD, 'contract.test/more'])).rejects.toMatchObject(invalid);
      const { metadata } = await setFinalizers([]);
      expect([metadata.finalizers, metadata.resourceVersion]).toEqual([undefined, going.metadata.resourceVersion]);
      expect(await kube().get(Widget, ref)).toBeUndefined();
    });

    test('in the foreground leaves the object to the garbage collector, until a plain delete overrules it', async () => {
      const ref = refOf(await widget());
      const going = await kube().delete(Widget, ref, { foreground: true });
      expect(going.metadata).toMatchObject({ finalizers: ['foregroundDeletion'], generation: 2 });
      expect(await kube().delete(Widget, ref)).toBeUndefined();
    });

    test('gives a grace period only to a pod on a node that has not ended', async () => {
      const pod = (nodeName) =>
        kube().create(Pod, { metadata: fresh(), spec: { nodeName, containers: [{ name: 'a', image: 'a' }] } }, me);
      const [running, pending, ended] = [await pod('node'), await pod(undefined), await pod('node')];
      await kube().replaceStatus(Pod, { ...ended, status: { ...ended.status, phase: 'Succeeded' } }, me);
      expect((await kube().delete(Pod, refOf(running))).metadata.deletionGracePeriodSeconds).toBe(30);
      for (const gone of [pending, ended]) {
        expect([await kube().delete(Pod, refOf(gone)), await kube().get(Pod, refOf(gone))]).toEqual([
          undefined,
          undefined,
        ]);
      }
    });

    test('keeps a claim until its protection is lifted', async () => {
      const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
      const claim = await kube().create(PersistentVolumeClaim, { metadata: fresh(), spec }, me);
      const going = await kube().delete(PersistentVolumeClaim, refOf(claim));
      expect(going.metadata.finalizers).toEqual(['kubernetes.io/pvc-protection']);
    });
  });

  describe('list', () => {
    test('pages through one snapshot, in order of name', async () => {
      const labels = { list: 'paged' };
      for (const name of ['page-c', 'page-a', 'page-b']) await widget({}, { name, labels });
      const first = await kube().list(Widget, { namespace, labels, limit: 2 });
      await widget({}, { name: 'page-d', labels });
      const second = await kube().list(Widget, { namespace, labels, limit: 2, continue: first.continue });
      expect([first, second].map(({ items }) => items.map(({ metadata }) => metadata.name))).toEqual([
        ['page-a', 'page-b'],
        ['page-c'],
      ]);
      expect([second.resourceVersion, second.continue]).toEqual([first.resourceVersion, undefined]);
    });

    test('selects by namespace, and can leave out all but metadata', async () => {
      const labels = { list: 'metadata' };
      const { apiVersion, kind, metadata } = await widget({}, { labels });
      await widget({}, { labels, namespace: 'kube-public' });
      const { items } = await kube().list(Widget, { namespace, labels, metadataOnly: true });
      expect(items).toEqual([{ apiVersion, kind, metadata }]);
      expect((await kube().list(Widget, { labels })).items).toHaveLength(2);
    });
  });

  describe('watch', () => {
    test('reports each change once and in order, and a deletion with a version of its own', async () => {
      const { first } = await watching(Widget);
      const made = await widget();
      const edited = await kube().patch(Widget, refOf(made), { spec: { size: 2 } }, me);
      await kube().patch(Widget, refOf(made), { spec: { size: 2 } }, me);
      await kube().delete(Widget, refOf(made));
      const events = await first(3);
      expect(events).toMatchObject([
        { type: 'ADDED', object: made },
        { type: 'MODIFIED', object: edited },
        { type: 'DELETED', object: { spec: edited.spec } },
      ]);
      expect(Number(events[2].object.metadata.resourceVersion)).toBeGreaterThan(
        Number(edited.metadata.resourceVersion),
      );
    });

    test('reports the removal of the last finalizer as a deletion alone', async () => {
      const ref = refOf(await widget({}, { finalizers: [HOLD] }));
      await kube().delete(Widget, ref);
      const { first } = await watching(Widget);
      await kube().patch(Widget, ref, { metadata: { finalizers: null } }, me);
      expect(await first(1)).toMatchObject([{ type: 'DELETED', object: { metadata: { finalizers: [HOLD] } } }]);
    });

    test('adds an object that enters a selector, and deletes one that leaves it', async () => {
      const { first } = await watching(Widget, { labels: { seen: 'yes' }, metadataOnly: true });
      const ref = refOf(await widget());
      await kube().patch(Widget, ref, { metadata: { labels: { seen: 'yes' } } }, me);
      const left = await kube().patch(Widget, ref, { metadata: { labels: { seen: 'no' } } }, me);
      const events = await first(2);
      const { resourceVersion } = left.metadata;
      expect(events).toMatchObject([
        { type: 'ADDED' },
        { type: 'DELETED', object: { metadata: { labels: { seen: 'yes' }, resourceVersion } } },
      ]);
      expect(events[0].object).not.toHaveProperty('spec');
    });

    test('starts just after the given version', async () => {
      const [before, after] = [await widget(), await widget()];
      const { first } = await watching(Widget, { resourceVersion: before.metadata.resourceVersion });
      expect(await first(1)).toEqual([{ type: 'ADDED', object: after }]);
    });

    test('answers 410 for a version that is too old', async () => {
      await widget();
      const { ended } = await watching(Widget, { resourceVersion: await server.expiredVersion() });
      expect(await ended).toMatchObject({ code: 410, reason: 'Expired' });
    });

    test("rejects with its signal's reason", async () => {
      const { first, stop, ended } = await watching(Widget);
      await widget();
      await first(1);
      const reason = new Error('Enough.');
      stop.abort(reason);
      expect(await ended).toBe(reason);
    });
  });
}
