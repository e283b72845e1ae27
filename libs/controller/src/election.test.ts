import { sleep } from '@howdah/clock';
import { Lease, type Kube } from '@howdah/kube';
import { createLogger } from '@howdah/telemetry';
import { connectTo, FakeClock, MemoryApiServer } from '@howdah/testing';
import { expect, it } from 'vitest';
import { Election } from './election.ts';

const lease = { name: 'painter', namespace: 'n' };

function setUp() {
  const clock = new FakeClock();
  const server = new MemoryApiServer(clock);

  function candidate(identity: string, skewMs = 0) {
    const direct = connectTo(server);
    const stopping = new AbortController();
    const self = { state: 'standby', link: 'up', skewMs, stop };

    async function reach(signal?: AbortSignal) {
      if (self.link === 'hung') await sleep(clock, 3_600_000, signal);
      if (self.link !== 'up') throw new Error('unreachable');
    }
    const kube: Kube = {
      ...direct,
      get: (kind, ref, options) => reach(options?.signal).then(() => direct.get(kind, ref, options)),
      patch: (kind, ref, patch, options) => reach(options.signal).then(() => direct.patch(kind, ref, patch, options)),
    };
    const own = {
      now: () => clock.now() + self.skewMs,
      steady: () => clock.now(),
      after: clock.after.bind(clock),
      random: () => 0.5,
    };
    const election = new Election({ kube, clock: own, log: createLogger('silent'), lease, identity });
    const ended = election.acquire(stopping.signal).then(async (won) => {
      if (won) self.state = 'leading';
      if (won) await election.hold(stopping.signal);
      self.state = 'ended';
    });
    async function stop() {
      stopping.abort();
      await ended;
      await election.release();
    }
    return self;
  }
  return { clock, server, candidate, spec: () => server.get(Lease, lease)?.spec };
}

it('elects one of two that start together, and keeps it', async () => {
  const { clock, candidate, spec } = setUp();
  const [a, b] = [candidate('a'), candidate('b')];
  await clock.advance(120_000);
  expect([a.state, b.state, spec()?.holderIdentity]).toEqual(['leading', 'standby', 'a']);
});

it('hands over within one retry after a release', async () => {
  const { clock, candidate, spec } = setUp();
  const [a, b] = [candidate('a'), candidate('b')];
  await clock.advance(5000);
  await a.stop();
  await clock.advance(2000);
  expect(b.state).toBe('leading');
  expect(spec()).toMatchObject({ holderIdentity: 'b', leaseTransitions: 1 });
});

it('does not release the lease of another', async () => {
  const { clock, candidate, spec } = setUp();
  const [, b] = [candidate('a'), candidate('b')];
  await clock.advance(5000);
  await b.stop();
  expect([b.state, spec()?.holderIdentity]).toEqual(['ended', 'a']);
});

it.each(['down', 'hung'])('gives up, with its link %s, well before a standby takes over', async (link) => {
  const { clock, candidate } = setUp();
  const [a, b] = [candidate('a'), candidate('b')];
  await clock.advance(4000);
  a.link = link;
  await clock.advance(10_000);
  expect(a.state).toBe('ended');
  await clock.advance(4999);
  expect(b.state).toBe('standby');
  await clock.advance(4000);
  expect(b.state).toBe('leading');
});

it('rides out a short outage', async () => {
  const { clock, candidate } = setUp();
  const a = candidate('a');
  await clock.advance(4000);
  a.link = 'down';
  await clock.advance(7000);
  a.link = 'up';
  await clock.advance(60_000);
  expect(a.state).toBe('leading');
});

it('does not go by the time in the lease, as clocks differ', async () => {
  const { clock, candidate } = setUp();
  const [a, b] = [candidate('a'), candidate('b', 3_600_000)];
  await clock.advance(60_000);
  expect([a.state, b.state]).toEqual(['leading', 'standby']);
});

it('stops leading at the next renewal once another holds the lease', async () => {
  const { clock, server, candidate } = setUp();
  const a = candidate('a');
  await clock.advance(0);
  server.patch(Lease, lease, { spec: { holderIdentity: 'other' } }, 'other');
  await clock.advance(4000);
  expect(a.state).toBe('ended');
});

it('makes the lease again if it is deleted', async () => {
  const { clock, server, candidate, spec } = setUp();
  const a = candidate('a');
  await clock.advance(0);
  server.delete(Lease, lease, 'user');
  await clock.advance(60_000);
  expect([a.state, spec()?.holderIdentity]).toEqual(['leading', 'a']);
});

it('gives up in time although its time of day is set back', async () => {
  const { clock, candidate } = setUp();
  const [a, b] = [candidate('a'), candidate('b')];
  await clock.advance(5000);
  Object.assign(a, { link: 'down', skewMs: -60_000 });
  await clock.advance(12_000);
  expect([a.state, b.state]).toEqual(['ended', 'standby']);
});
