import { once } from 'node:events';
import { metadataOf, withLabels } from '@howdah/cache';
import { current, finding, statusFaults } from '@howdah/conditions';
import { ConfigMap, Event, Secret } from '@howdah/kube';
import { generationChanged } from '@howdah/predicates';
import { describe, expect, it } from 'vitest';
import { asUser, until, useCluster } from './cluster.fixture.ts';
import { watch, type Declaration } from './declaration.ts';
import { ready, stalled, waiting } from './outcome.ts';
import { painter, Widget } from './widget.fixture.ts';

const cluster = useCluster();
const FINALIZER = 'example.com/painter';

async function setUp(changes: Partial<Declaration<Widget>> = {}) {
  const user = await cluster.namespace();
  const controller = cluster.start(changes, { namespaces: [user.name] });
  await controller.filled;
  return { user, controller };
}

async function events(namespace: string) {
  const { items } = await cluster.admin.list(Event, { namespace });
  return items.sort((a, b) => a.eventTime.localeCompare(b.eventTime)).map(({ type, reason }) => `${type} ${reason}`);
}

describe('converging', () => {
  it('takes one pass: finalizer, child, status, Event', async () => {
    const { user, controller } = await setUp();
    await user.add('a');
    const widget = await user.reaches('a');
    await controller.idle();

    expect(controller.writes).toEqual(['patch Widget', 'apply ConfigMap', 'replaceStatus Widget', 'create Event']);
    expect(widget).toMatchObject({
      metadata: { finalizers: [FINALIZER] },
      status: { painted: 'red', observedGeneration: 1 },
    });
    expect(statusFaults(widget)).toEqual([]);
    expect(await cluster.admin.get(ConfigMap, user.ref('a'))).toMatchObject({
      metadata: { ownerReferences: [{ uid: widget.metadata.uid, controller: true }] },
      data: { colour: 'red' },
    });
    expect(await events(user.name)).toEqual(['Normal Ready']);
  });

  it('is not woken by the echoes of its own writes', async () => {
    const { user, controller } = await setUp();
    await user.add('a');
    await user.reaches('a');
    await user.add('b');
    await user.reaches('b');
    // Each watch is in order, so once it has reported a later change it has reported the echoes.
    await cluster.admin.delete(ConfigMap, user.ref('b'));
    await until(() => expect(controller.passes.filter((name) => name === 'b').length).toBeGreaterThan(1));
    await controller.idle();
    expect(controller.passes).toEqual(['a', 'b', 'b']);
  });

  it('writes nothing at rest, nor after a restart', async () => {
    const { user, controller } = await setUp();
    await user.add('a');
    await user.reaches('a');
    await controller.idle();
    controller.writes.length = 0;
    await user.edit('a', { metadata: { labels: { poked: 'yes' } } });
    await until(() => expect(controller.passes).toEqual(['a', 'a']));
    await controller.idle();
    await controller.stop();

    const restarted = cluster.start({}, { namespaces: [user.name] });
    await restarted.idle();
    expect(restarted.passes).toEqual(['a']);
    expect([...controller.writes, ...restarted.writes]).toEqual([]);
  });

  it('follows an edit, and repairs a child that is edited or deleted', async () => {
    const { user } = await setUp();
    const childIsBlue = () =>
      until(async () => expect((await cluster.admin.get(ConfigMap, user.ref('a')))?.data).toEqual({ colour: 'blue' }));
    await user.add('a');
    await user.reaches('a');
    await user.edit('a', { spec: { colour: 'blue' } });
    expect((await user.reaches('a')).status).toMatchObject({ painted: 'blue', observedGeneration: 2 });

    await cluster.admin.patch(ConfigMap, user.ref('a'), { data: { colour: 'green' } }, asUser);
    await childIsBlue();
    await cluster.admin.delete(ConfigMap, user.ref('a'));
    await childIsBlue();
  });

  it('leaves alone an object of the same name that is not its own', async () => {
    const { user } = await setUp();
    const theirs = await cluster.admin.create(ConfigMap, { metadata: user.ref('a'), data: { k: 'v' } }, asUser);
    await user.add('a');
    await user.reaches('a', 'NameConflict');
    expect(await cluster.admin.get(ConfigMap, user.ref('a'))).toEqual(theirs);
  });

  it('runs again after a pass edits its own object', async () => {
    const { user } = await setUp({
      async reconcile(widget, ctx) {
        if (widget.spec.colour === 'grey') await ctx.patch(Widget, widget, { spec: { colour: 'blue' } });
        else ctx.status.set({ painted: widget.spec.colour });
        return ready();
      },
    });
    await user.add('a', { colour: 'grey' });
    expect((await user.reaches('a')).status?.painted).toBe('blue');
  });
});

describe('the finalizer', () => {
  it('is stored before any work', async () => {
    const stored: unknown[] = [];
    const { user } = await setUp({
      async reconcile({ metadata }) {
        stored.push((await cluster.admin.get(Widget, metadata))?.metadata.finalizers);
        return ready();
      },
    });
    await user.add('a');
    await user.reaches('a');
    expect(stored).toEqual([[FINALIZER]]);
  });

  it('stays while clean-up fails or waits, and then goes without those of others', async () => {
    let step = () => Promise.reject<ReturnType<typeof ready>>(new Error('no luck'));
    const { user } = await setUp({ finalize: () => step() });
    await user.add('a');
    await user.reaches('a');
    await user.edit('a', { metadata: { finalizers: ['other.org/keep', FINALIZER] } });
    await user.remove('a');
    expect((await user.reaches('a', 'Retrying')).metadata.finalizers).toContain(FINALIZER);

    step = async () => waiting('Draining', 'Not yet.', 10);
    expect((await user.reaches('a', 'Draining')).metadata.finalizers).toContain(FINALIZER);

    step = async () => ready();
    await until(async () => expect((await user.get('a'))?.metadata.finalizers).toEqual(['other.org/keep']));
  });

  it('lets the object go once its child is pruned', async () => {
    const { user, controller } = await setUp();
    await user.add('a');
    await user.reaches('a');
    await user.remove('a');
    await until(async () => expect(await user.get('a')).toBeUndefined());
    await controller.idle();
    expect(await cluster.admin.get(ConfigMap, user.ref('a'))).toBeUndefined();
    expect(controller.logs.filter(({ level }) => level === 'error')).toEqual([]);
  });
});

describe('outcomes', () => {
  it('become conditions, and one Event for each change', async () => {
    const outcomes = { red: waiting('Drying', 'Still wet.'), blue: stalled('NoBlue', 'Choose another.') };
    const { user, controller } = await setUp({
      reconcile: async ({ spec }) => (spec.colour === 'red' ? outcomes.red : outcomes.blue),
    });
    await user.add('a');
    expect(current(await user.reaches('a', 'Drying'), 'Reconciling')).toMatchObject({ status: 'True' });
    await user.edit('a', { spec: { colour: 'blue' } });
    const widget = await user.reaches('a', 'NoBlue');
    await controller.idle();

    expect(current(widget, 'Stalled')).toMatchObject({ status: 'True', message: 'Choose another.' });
    expect(statusFaults(widget)).toEqual([]);
    expect(await events(user.name)).toEqual(['Normal Drying', 'Warning NoBlue']);
    expect(await controller.metric('controller_runtime_terminal_reconcile_errors_total')).toBe(1);
  });

  it('keep what a pass reported before it threw, and the pass is repeated', async () => {
    let broken = true;
    const { user, controller } = await setUp({
      async reconcile(_, ctx) {
        ctx.status.report(finding('Primed', true, 'Primed', ''));
        if (broken) throw new Error('out of paint');
        return ready();
      },
    });
    await user.add('a');
    const widget = await user.reaches('a', 'Retrying');
    expect(current(widget, 'Ready')?.message).toContain('out of paint');
    expect(current(widget, 'Primed')?.status).toBe('True');
    broken = false;
    await user.reaches('a');
    expect(controller.logs.find(({ level }) => level === 'error')).toMatchObject({
      controller: controller.name,
      object: `${user.name}/a`,
      pass: 1,
      err: { message: 'out of paint' },
    });
  });

  it('count an error that a pass caught and reported', async () => {
    const { user, controller } = await setUp({
      reconcile: async () => ({ ...waiting('Retrying', 'One part failed.'), failed: true }),
    });
    await user.add('a');
    await user.reaches('a', 'Retrying');
    await controller.idle();
    expect(await controller.metric('controller_runtime_reconcile_errors_total')).toBeGreaterThan(0);
  });

  it('count no error when the object is edited or deleted during its pass', async () => {
    const { user, controller } = await setUp({
      finalize: undefined,
      async reconcile({ metadata, spec }) {
        if (spec.colour === 'red') await cluster.admin.patch(Widget, metadata, { spec: { colour: 'blue' } }, asUser);
        else await cluster.admin.delete(Widget, metadata);
        return ready();
      },
    });
    await user.add('a');
    await until(async () => expect(await user.get('a')).toBeUndefined());
    await controller.idle();
    expect(await controller.metric('controller_runtime_reconcile_errors_total')).toBe(0);
    expect(await events(user.name)).toEqual([]);
  });
});

it('lets only one of two processes past status.save', async () => {
  const user = await cluster.namespace();
  await user.add('a');
  const bothHaveRead = Promise.withResolvers<undefined>();
  const readers = new Set<string>();
  const winners: string[] = [];
  const rivals = ['one', 'two'].map((rival) =>
    cluster.start(
      {
        finalize: undefined,
        async reconcile({ status }, ctx) {
          if (status?.painted) return ready();
          if (readers.add(rival).size === 2) bothHaveRead.resolve(undefined);
          await bothHaveRead.promise;
          ctx.status.set({ painted: rival });
          await ctx.status.save();
          winners.push(rival);
          return ready();
        },
      },
      { namespaces: [user.name] },
    ),
  );
  const { status } = await user.reaches('a');
  for (const rival of rivals) await rival.idle();
  expect(winners).toEqual([status?.painted]);
});

describe('the signal', () => {
  it('fires at the deadline, and the status still says so', async () => {
    const { user } = await setUp({
      finalize: undefined,
      deadlineMs: 50,
      async reconcile(_, { signal }) {
        await once(signal, 'abort');
        throw signal.reason;
      },
    });
    await user.add('a');
    expect(current(await user.reaches('a', 'Retrying'), 'Ready')?.message).toContain('took over 0.05 s');
  });

  it('fires at a stop, which waits for the pass and writes no status', async () => {
    let ended = false;
    const { user, controller } = await setUp({
      async reconcile({ metadata }, { signal }) {
        await once(signal, 'abort');
        await cluster.admin.get(Widget, metadata);
        ended = true;
        throw signal.reason;
      },
    });
    await user.add('a');
    await until(() => expect(controller.passes).toEqual(['a']));
    await controller.stop();
    expect(ended).toBe(true);
    expect(controller.writes).toEqual(['patch Widget']);
  });

  it('fires when a pass throws, so that what it left running cannot write', async () => {
    const late = Promise.withResolvers<() => Promise<unknown>>();
    const { user } = await setUp({
      async reconcile(_, ctx) {
        late.resolve(() => ctx.create(ConfigMap, { metadata: { name: 'late' } }));
        throw new Error('out of paint');
      },
    });
    await user.add('a');
    await user.reaches('a', 'Retrying');
    await expect((await late.promise)()).rejects.toThrow('The pass has ended.');
  });
});

describe('waking', () => {
  it('follows the predicate, except for deletion and the annotation that asks for a pass', async () => {
    const { user, controller } = await setUp({ when: generationChanged });
    await user.add('a');
    await user.reaches('a');
    await user.edit('a', { metadata: { annotations: { note: 'ignored' } } });
    await user.add('b');
    await user.reaches('b');
    expect(controller.passes).toEqual(['a', 'b']);

    await user.edit('a', { metadata: { annotations: { 'example.com/reconcile-requested-at': 'now' } } });
    await until(() => expect(controller.passes).toEqual(['a', 'b', 'a']));
    await user.remove('a');
    await until(async () => expect(await user.get('a')).toBeUndefined());
  });

  it('reaches only the objects that name a watched one', async () => {
    const secrets = metadataOf(Secret);
    const { user, controller } = await setUp({
      watches: [watch(secrets, { namedBy: ({ spec }) => (spec.uses ? [{ name: spec.uses }] : []) })],
      reconcile: async ({ spec }, ctx) => (ctx.get(secrets, spec.uses ?? '') ? ready() : waiting('NoSecret', 'None.')),
    });
    await user.add('a', { uses: 'one' });
    await user.reaches('a', 'NoSecret');
    await user.add('b', { uses: 'two' });
    await user.reaches('b', 'NoSecret');
    await cluster.admin.create(Secret, { metadata: user.ref('one') }, asUser);
    await user.reaches('a');
    await controller.idle();
    expect(controller.passes).toEqual(['a', 'b', 'a']);
  });

  it('tells apart two label selections of one kind', async () => {
    const [wet, dry] = [withLabels(Secret, { paint: 'wet' }), withLabels(Secret, { paint: 'dry' })];
    const { user } = await setUp({
      watches: [wet, dry].map((source) => watch(source, { belongsTo: () => 'a' })),
      reconcile: async (_, ctx) => waiting(`Wet${ctx.related(wet).length}Dry${ctx.related(dry).length}`, ''),
    });
    await user.add('a');
    await cluster.admin.create(Secret, { metadata: { ...user.ref('s'), labels: dry.labels } }, asUser);
    expect((await user.reaches('a', 'Wet0Dry1')).metadata.name).toBe('a');
  });

  it('fetches each version of a whole object once, where only its metadata is cached', async () => {
    const seen: unknown[] = [];
    const { user } = await setUp({
      watches: [watch(metadataOf(Secret), { namedBy: () => [{ name: 's' }] })],
      async reconcile(_, ctx) {
        const secret = await ctx.whole(Secret, 's');
        seen.push(secret);
        return waiting(`Saw${secret?.data?.key ?? ''}`, '');
      },
    });
    await user.add('a');
    await user.reaches('a', 'Saw');
    await cluster.admin.create(Secret, { metadata: user.ref('s'), data: { key: 'AAAA' } }, asUser);
    await user.reaches('a', 'SawAAAA');
    await user.edit('a', { spec: { colour: 'blue' } });
    await user.reaches('a', 'SawAAAA');
    expect(seen.at(-1)).toBe(seen.at(-2));
    await cluster.admin.patch(Secret, user.ref('s'), { data: { key: 'BBBB' } }, asUser);
    await user.reaches('a', 'SawBBBB');
  });

  it('ends a pass at `confirm` when the spec has changed under it', async () => {
    const confirmed: string[] = [];
    const { user } = await setUp({
      async reconcile({ spec: { colour } }, ctx) {
        if (colour === 'red') await user.edit('a', { spec: { colour: 'blue' } });
        await ctx.live.confirm();
        confirmed.push(colour);
        return ready();
      },
    });
    await user.add('a');
    await user.reaches('a');
    expect(new Set(confirmed)).toEqual(new Set(['blue']));
  });

  it('ends a pass at `save` when the object has changed under it, also with nothing to write', async () => {
    const saved: string[] = [];
    const { user } = await setUp({
      async reconcile({ spec: { colour }, status }, ctx) {
        if (!status) return waiting('Again', 'Once more.', 1);
        if (colour === 'red') await user.edit('a', { spec: { colour: 'blue' } });
        await ctx.status.save();
        saved.push(colour);
        return ready();
      },
    });
    await user.add('a');
    await user.reaches('a');
    expect(new Set(saved)).toEqual(new Set(['blue']));
  });

  it('goes on when a function of the declaration throws', async () => {
    const fail = () => {
      throw new Error('a mistake');
    };
    const { user, controller } = await setUp({
      when: fail,
      concurrencyGroup: { of: fail, limit: 1 },
      watches: [watch(metadataOf(ConfigMap), { namedBy: fail, belongsTo: fail, when: fail })],
    });
    await user.add('a');
    await user.reaches('a');
    await user.edit('a', { spec: { colour: 'blue' } });
    await user.reaches('a');
    expect(controller.logs.find(({ level }) => level === 'error')).toMatchObject({ err: { message: 'a mistake' } });
  });

  it('says so in the status when the server refuses what was drafted', async () => {
    const { user } = await setUp({
      reconcile: async (_, ctx) => (ctx.status.set({ painted: 'x'.repeat(64) }), ready()),
    });
    await user.add('a');
    expect(current(await user.reaches('a', 'Retrying'), 'Ready')?.message).toContain('status.painted');
  });

  it('refuses a read of a kind that is not declared', async () => {
    const { user } = await setUp({ reconcile: async (_, ctx) => ready(ctx.get(Secret, 's')?.type) });
    await user.add('a');
    expect(current(await user.reaches('a', 'Retrying'), 'Ready')?.message).toContain('neither owns nor watches');
  });

  it('serves what was edited or deleted while it was down before the rest', async () => {
    const { user, controller } = await setUp();
    for (const name of ['a', 'b', 'c', 'd']) await user.add(name).then(() => user.reaches(name));
    await controller.stop();
    await user.edit('c', { spec: { colour: 'blue' } });
    await user.remove('d');

    const order: string[] = [];
    const noting =
      (step: typeof painter.reconcile): typeof painter.reconcile =>
      (widget, ctx) => (order.push(widget.metadata.name), step(widget, ctx));
    const changes = { concurrency: 1, reconcile: noting(painter.reconcile), finalize: noting(async () => ready()) };
    await cluster.start(changes, { namespaces: [user.name] }).idle();
    expect([...new Set(order)]).toEqual(['c', 'd', 'a', 'b']);
  });
});
