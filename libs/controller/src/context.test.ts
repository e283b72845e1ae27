import { metadataOf } from '@howdah/cache';
import { ConfigMap, kind } from '@howdah/kube';
import { createLogger } from '@howdah/telemetry';
import { connectTo, FakeClock, MemoryApiServer } from '@howdah/testing';
import { expect, it, onTestFinished } from 'vitest';
import { defineController } from './controller.ts';
import { startControllers } from './manager.ts';
import { ready } from './outcome.ts';
import { GROUP, Widget } from './widget.fixture.ts';

const Route = kind('gateway.example.com/v1', 'Route', 'routes');
const ref = { name: 'a', namespace: 'n' };

/** Runs each declaration as an app of its own, on one object. */
async function settle(of, ...declarations) {
  const clock = new FakeClock();
  const server = new MemoryApiServer(clock);
  const errors = [];
  const log = createLogger('error', { write: (line) => errors.push(JSON.parse(line).err.message) });
  let passes = 0;
  for (const [i, { reconcile, ...declaration }] of declarations.entries()) {
    const counted = async (object, ctx) => (passes++, await reconcile(object, ctx), ready());
    const controller = defineController({ name: `app-${i}`, for: of, ...declaration, reconcile: counted });
    const running = startControllers([controller], {
      name: `app-${i}`,
      group: GROUP,
      kube: connectTo(server),
      clock,
      log,
    });
    onTestFinished(() => running.stop());
  }
  server.create(of, { metadata: ref, spec: { colour: 'red' } }, 'user');
  await clock.advance(10_000);
  return { server, errors, passes, status: server.get(of, ref).status };
}

it('lets two controllers keep their own parts of a status that others define, and adds nothing', async () => {
  const parent = (name) => ({
    writesStatus: true,
    reconcile({ status: { parents = [] } = {} }, ctx) {
      if (!parents.includes(name)) ctx.status.set({ parents: [...parents, name] });
    },
  });
  const { status, errors } = await settle(Route, parent('east'), parent('west'));
  expect([{ ...status, parents: status.parents.toSorted() }, errors]).toEqual([{ parents: ['east', 'west'] }, []]);
  expect(defineController({ for: Route, ...parent('east') }).rules).toContainEqual(
    expect.objectContaining({ resources: ['routes/status'] }),
  );
});

it.each([
  ['it is not declared', {}],
  ['only a view is watched', { for: metadataOf(Route), writesStatus: true }],
])('says why such a status cannot be written if %s', async (_, declaration) => {
  const reconcile = (_, ctx) => ctx.status.set({ parents: [] });
  const { status, errors } = await settle(Route, { ...declaration, reconcile });
  expect([status, errors[0]]).toEqual([undefined, expect.stringContaining('`writesStatus: true`')]);
});

it('owns children with generated names, and counts them before the watch has reported them', async () => {
  const { server } = await settle(Widget, {
    owns: [ConfigMap],
    async reconcile(_, ctx) {
      while (ctx.related(ConfigMap).length < 3)
        await ctx.create(ConfigMap, { metadata: { generateName: 'coat-' } }, { owned: true });
    },
  });
  const child = { name: expect.stringMatching(/^coat-\w{5}$/), ownerReferences: [{ name: 'a', controller: true }] };
  expect(server.all(ConfigMap)).toMatchObject([{ metadata: child }, { metadata: child }, { metadata: child }]);
});

it.each([
  ['related', (ctx) => ctx.related(ConfigMap).length, '1', 2],
  ['child', (ctx) => (ctx.child(ConfigMap, 'a') ? 1 : 0), '1', 2],
  ['nothing', () => 0, '0', 1],
])('a pass that reads %s before it applies a child leaves no stale status', async (_, count, painted, passes) => {
  const found = await settle(Widget, {
    owns: [ConfigMap],
    async reconcile(_, ctx) {
      ctx.status.set({ painted: String(count(ctx)) });
      await ctx.apply(ConfigMap, { metadata: { name: 'a' } });
    },
  });
  expect(found).toMatchObject({ status: { painted }, passes });
});
