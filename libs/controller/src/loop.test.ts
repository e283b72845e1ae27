import { once } from 'node:events';
import { statusOf } from '@howdah/cache';
import { ApiError, Event } from '@howdah/kube';
import { createLogger, exposeMetrics } from '@howdah/telemetry';
import { connectTo, FakeClock, MemoryApiServer } from '@howdah/testing';
import { expect, it, onTestFinished } from 'vitest';
import { defineController } from './controller.ts';
import type { Declaration } from './declaration.ts';
import { startControllers } from './manager.ts';
import { objectGauge } from './object-metrics.ts';
import { ready, stalled } from './outcome.ts';
import { GROUP, Widget } from './widget.fixture.ts';

function setUp(declaration: Omit<Declaration<Widget>, 'name' | 'for'>, leading?: Promise<void>) {
  const clock = Object.assign(new FakeClock(undefined, 0), { random: () => 0 });
  const server = new MemoryApiServer(clock);
  const passes: string[] = [];
  const controller = defineController({
    ...declaration,
    name: 'painter',
    for: Widget,
    reconcile(widget, ctx) {
      passes.push(`${widget.metadata.name}@${clock.now()}`);
      return declaration.reconcile(widget, ctx);
    },
  });
  const warnings: unknown[] = [];
  const log = createLogger('warn', { write: (line) => warnings.push(JSON.parse(line)) });
  const options = { name: 'painter', group: GROUP, kube: connectTo(server), clock, log };
  const running = startControllers([controller], { ...options, leading });
  onTestFinished(() => running.stop());
  const ref = (name: string) => ({ name, namespace: 'n' });
  return {
    clock,
    server,
    options,
    passes,
    warnings,
    running,
    add: (name: string, colour = 'red') => server.create(Widget, { metadata: ref(name), spec: { colour } }, 'user'),
    paint: (name: string, colour: string) => server.patch(Widget, ref(name), { spec: { colour } }, 'user'),
    remove: (name: string) => server.delete(Widget, ref(name), 'user'),
  };
}

async function failIfRed({ spec }: Widget) {
  if (spec.colour === 'red') throw new Error('out of red');
  return ready();
}

it('backs off for each object on its own', async () => {
  const { clock, passes, add } = setUp({ reconcile: failIfRed });
  add('a');
  await clock.advance(400);
  add('b');
  await clock.advance(350);
  expect(passes).toEqual(['a@0', 'a@50', 'a@150', 'a@350', 'b@400', 'b@450', 'b@550', 'a@750', 'b@750']);
});

it('serves an edit without waiting out the backoff, and starts afresh after a success', async () => {
  const { clock, passes, add, paint } = setUp({ reconcile: failIfRed });
  add('a');
  await clock.advance(10_000);
  passes.length = 0;
  paint('a', 'blue');
  await clock.advance(10_000);
  paint('a', 'red');
  await clock.advance(50);
  expect(passes).toEqual(['a@10000', 'a@20000', 'a@20050']);
});

it('is quiet about a conflict, unless it lasts', async () => {
  const { clock, warnings, add } = setUp({ reconcile: () => Promise.reject(new ApiError(409, 'Conflict', 'stale')) });
  add('a');
  await clock.advance(6000);
  expect(warnings).toEqual([]);
  await clock.advance(1000);
  expect(warnings).toMatchObject([{ level: 'warn', failures: 8 }]);
});

it('looks again when asked to, until the object is gone', async () => {
  const { clock, passes, add, remove } = setUp({ reconcile: async () => ready('Dry.', 1000) });
  add('a');
  await clock.advance(2500);
  remove('a');
  await clock.advance(5000);
  expect(passes).toEqual(['a@0', 'a@1000', 'a@2000']);
});

it('never polls a stalled object', async () => {
  const { clock, passes, add } = setUp({ reconcile: async () => stalled('NoRed', 'Choose another.') });
  add('a');
  await clock.advance(3_600_000);
  expect(passes).toEqual(['a@0']);
});

it('lets no hung group delay another, and ends its passes at the deadline', async () => {
  const { clock, passes, add } = setUp({
    concurrency: 2,
    deadlineMs: 5000,
    concurrencyGroup: { of: ({ spec }) => spec.colour, limit: 1 },
    async reconcile({ spec }, { signal }) {
      if (spec.colour === 'red') await once(signal, 'abort');
      signal.throwIfAborted();
      return ready();
    },
  });
  for (const name of ['a', 'b', 'c']) add(name);
  add('d', 'blue');
  await clock.advance(5000);
  expect(passes).toEqual(['a@0', 'd@0', 'b@5000']);
});

it('fills its caches as a standby, and works only once it leads', async () => {
  const elected = Promise.withResolvers<undefined>();
  const { clock, passes, add, running } = setUp({ reconcile: async () => ready() }, elected.promise);
  add('a');
  await running.filled;
  await clock.advance(1000);
  elected.resolve(undefined);
  await clock.advance(0);
  expect(passes).toEqual(['a@1000']);
});

it('serves a new object first after a takeover, whatever the old leader wrote meanwhile', async () => {
  const { promise: leading, resolve: lead } = Promise.withResolvers<undefined>();
  const { clock, server, passes, add } = setUp({ concurrency: 1, reconcile: async () => ready() }, leading);
  await clock.advance(1);
  for (const name of ['a', 'b'])
    server.replaceStatus(Widget, { ...add(name), status: { observedGeneration: 1 } }, 'leader');
  server.replaceStatus(Widget, { ...add('new'), status: { observedGeneration: -1 } }, 'user');
  await clock.advance(1);
  lead(undefined);
  await clock.advance(1);
  expect(passes.map((pass) => pass.split('@')[0])).toEqual(['new', 'a', 'b']);
});

it('does not let objects that hang for ever starve the rechecks of the others', async () => {
  const { clock, passes, add } = setUp({
    concurrency: 1,
    async reconcile({ spec }, { signal }) {
      if (spec.colour === 'blue') return ready('', 1000);
      await once(signal, 'abort');
      throw signal.reason;
    },
  });
  await clock.advance(1);
  for (const [name, colour] of [
    ['fine', 'blue'],
    ['a', 'red'],
    ['b', 'red'],
    ['c', 'red'],
  ])
    add(name, colour);
  await clock.advance(20 * 60_000);
  expect(passes.filter((pass) => pass.startsWith('fine')).length).toBeGreaterThan(1);
});

it("leaves the app's finalizer to the controller that finalizes", async () => {
  const { clock, server, options, add, remove } = setUp({
    reconcile: async () => ready(),
    finalize: async () => stalled('Wet', ''),
  });
  const onlooker = defineController({ name: 'onlooker', for: statusOf(Widget), reconcile: async () => ready() });
  const running = startControllers([onlooker], options);
  onTestFinished(() => running.stop());
  add('a');
  await clock.advance(1000);
  remove('a');
  await clock.advance(1000);
  expect(server.all(Widget)).toHaveLength(1);
});

it('takes a pass that returns nothing for an error, and keeps the finalizer', async () => {
  const { clock, server, add } = setUp({ reconcile: async () => undefined, finalize: async () => ready() });
  add('a');
  await clock.advance(10);
  const [{ metadata, status }] = server.all(Widget);
  expect([metadata.finalizers?.length, status?.conditions?.[0].message]).toEqual([
    1,
    expect.stringContaining('must return'),
  ]);
});

const letters = objectGauge('widget_colour_letters', 'The length of its colour.', ['name', 'colour']);
const series = async () =>
  (await exposeMetrics()).body.split('\n').filter((line) => /^widget_|_condition\{.*"Ready",st/.test(line));

it("exports an object's conditions and what its last pass measured, only while it exists and this process leads", async () => {
  const elected = Promise.withResolvers<undefined>();
  const { clock, add, paint, remove, running } = setUp(
    {
      async reconcile({ metadata: { name }, spec: { colour } }, ctx) {
        ctx.measure(letters, { name, colour }, colour === 'clear' ? undefined : colour.length);
        return colour === 'red' ? ready() : stalled('NoPaint', 'Choose another.');
      },
    },
    elected.promise,
  );
  // Files share a process, and a controller that a simulation has killed never takes its series away.
  const own = async () => (await series()).filter((line) => !/kind="(?!Widget")/.test(line));
  const after = async (act: () => unknown) => (await act(), await clock.advance(1), own());
  const condition = (rest: string) =>
    expect.stringContaining(`{kind="Widget",namespace="n",name="a",type="Ready",${rest}} 1`);

  expect(await after(() => add('a'))).toEqual([]);
  expect(await after(elected.resolve)).toEqual(
    expect.arrayContaining([
      'widget_colour_letters{name="a",colour="red"} 3',
      condition('status="True",reason="Ready"'),
    ]),
  );
  expect(await after(() => paint('a', 'clear'))).toEqual([condition('status="False",reason="NoPaint"')]);
  expect(await after(() => paint('a', 'blue'))).toHaveLength(2);
  expect(await after(() => remove('a'))).toEqual([]);
  expect(await after(() => add('a'))).toHaveLength(2);
  expect(await after(() => running.stop())).toEqual([]);
});

it('counts an Event that happens again, and tells events once for each change that is stored', async () => {
  const { clock, options, add, paint } = setUp({
    async reconcile({ spec }, ctx) {
      await ctx.event('Looked', 'At it.');
      await ctx.event('Looked', 'At it.');
      return spec.colour === 'red' ? ready() : stalled('NoPaint', 'Choose another.');
    },
    events: (before) => (before.status?.conditions ? [] : [{ reason: 'Born', message: 'It has a status.' }]),
  });
  for (const act of [() => add('a'), () => paint('a', 'blue'), () => paint('a', 'red')]) {
    act();
    await clock.advance(1);
  }
  const { items } = await options.kube.list(Event, { namespace: 'n' });
  const counts = Object.fromEntries(items.map(({ reason, series }) => [reason, series?.count ?? 1]));
  expect(counts).toEqual({ Looked: 3, Born: 1, Ready: 2, NoPaint: 1 });
});

it('serves an object in no group at once, however many crowd a group', async () => {
  const { clock, passes, add, paint } = setUp({
    concurrencyGroup: { of: ({ metadata }) => (metadata.name === 'running' ? undefined : 'new'), limit: 8 },
    reconcile: () => new Promise((resolve) => clock.after(6000, () => resolve(ready()))),
  });
  add('running');
  await clock.advance(10_000);
  for (let count = 0; count < 200; count++) add(`new-${count}`);
  await clock.advance(1000);
  paint('running', 'blue');
  await clock.advance(200_000);
  expect(passes.filter((pass) => pass.startsWith('running'))).toEqual(['running@0', 'running@11000']);
  expect(new Set(passes.map((pass) => pass.split('@')[0])).size).toBe(201);
});

it('is woken by a watch outside the cluster, which ends with the next pass, the object or the controller', async () => {
  const watches = [];
  const watch = (signal) => new Promise((resolve) => watches.push({ signal, resolve }));
  const { clock, passes, add, paint, remove, running } = setUp({
    reconcile: async (_, ctx) => (ctx.wakeWhen(watch), ready()),
  });
  const open = () => watches.map(({ signal }) => !signal.aborted);
  add('a');
  await clock.advance(1000);
  watches[0].resolve();
  await clock.advance(1000);
  paint('a', 'blue');
  await clock.advance(1000);
  watches[1].resolve();
  await clock.advance(1000);
  expect([passes, open()]).toEqual([
    ['a@0', 'a@1000', 'a@2000'],
    [false, false, true],
  ]);
  remove('a');
  add('b');
  await clock.advance(1000);
  expect(open()).toEqual([false, false, false, true]);
  await running.stop();
  expect(open()).not.toContain(true);
});

it('backs off from a watch outside the cluster that fails', async () => {
  const { clock, passes, warnings, add } = setUp({
    reconcile: async (_, ctx) => (ctx.wakeWhen(() => Promise.reject(new Error('no route'))), ready()),
  });
  add('a');
  await clock.advance(7500);
  expect(passes).toEqual(['a@0', 'a@1000', 'a@3000', 'a@7000']);
  expect(warnings.at(-1)).toMatchObject({ failures: 4 });
});

it('looks again if the time has passed while the status was being written', async () => {
  const { clock, server, passes, add } = setUp({ reconcile: async () => ready('Dry.', 60_000) });
  server.onWrite(({ verb }) => verb === 'status' && clock.jump(61_000));
  add('a');
  await clock.advance(0);
  expect(passes).toEqual(['a@0', 'a@61000']);
});
