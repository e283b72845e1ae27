/** The failures, and what is promised of each. */
import { setTimeout } from 'node:timers/promises';
import { Annotation } from '@howdah/api';
import { cutOff, loseNode, mend, reconnect, stopApiServer } from '@howdah/sandbox';
import type { Clients } from './clients.ts';
import type { InstancePod, Subject } from './subject.ts';

export interface Scene {
  subject: Subject;
  clients: Clients;
  primary: InstancePod;
  /** How long the API server stays down. */
  outageSeconds: number;
  /** Reports a promise of this fault's own that was broken. */
  miss: (promise: string) => void;
}

export interface Fault {
  title: string;
  /** Whose gaps and errors are judged. */
  route: 'direct' | 'pooler';
  longestGapSeconds?: number;
  withoutErrors?: true;
  /** A client of -rw with no timeouts then writes too, and its gap is judged as well. */
  planned?: true;
  /** Whether the primary must move, or must stay. Absent if either will do. */
  moves?: boolean;
  /** It strikes the primary's node, which must not be the pooler's or the control plane's. */
  strikesNode?: true;
  withoutControllers?: true;
  /** Resolves when the fault is over. The trial then waits until all is whole. */
  inject(scene: Scene): Promise<void>;
}

const PLANNED = { route: 'pooler', longestGapSeconds: 2, withoutErrors: true, moves: true, planned: true } as const;
/** Clients commit ten times a second or more, so a second without one is a gap. */
const UNNOTICED = { route: 'direct', longestGapSeconds: 1, withoutErrors: true, moves: false } as const;

const POD_DELETED = {
  route: 'direct',
  longestGapSeconds: 2,
  moves: true,
  planned: true,
  async inject({ subject, primary }: Scene): Promise<void> {
    await subject.kubectl('delete', 'pod', primary.name);
  },
} as const;

const REPLICA_LEAVES_S = 15;

async function lose({ subject, clients, primary }: Scene): Promise<void> {
  await loseNode(subject.sandbox, primary.node);
  await clients.committedSince(Date.now() + 1000);
  await mend(subject.sandbox);
}

const inPod = (subject: Subject, pod: string, script: string): Promise<string> =>
  subject.kubectl('exec', pod, '--', 'bash', '-c', script);

/** The postmaster and its children. It fails unless the postmaster was there to be killed. */
const KILL_POSTGRES = String.raw`read -r pid <"$PGDATA/postmaster.pid"
  children=$(grep -ls "^PPid:\s$pid$" /proc/*/status | cut -d/ -f3)
  kill -KILL "$pid" && { kill -KILL $children 2>/dev/null; true; }`;

/** For 30 s, which is longer than Patroni's lock lasts, 64 sessions keep every core busy and write WAL. */
const OVERLOAD = `pgbench --no-vacuum --client=64 --time=30 --file=- postgres <<<\\
  "SELECT pg_logical_emit_message(true, 'load', max(md5(n::text))) FROM generate_series(1, 100000) n"`;

const WAL_RECEIVER = '$(psql -Atc "SELECT pid FROM pg_stat_wal_receiver")';

export const FAULTS = {
  switchover: { ...PLANNED, title: 'Switchover on request', inject: ({ subject }) => subject.switchOver() },

  drain: {
    ...PLANNED,
    title: "Drain of the primary's node",
    strikesNode: true,
    async inject({ subject, primary }) {
      await subject
        .kubectl('drain', primary.node, '--delete-emptydir-data', '--force', '--timeout=240s')
        .finally(() => subject.kubectl('uncordon', primary.node));
    },
  },

  'rolling-restart': {
    ...PLANNED,
    title: 'Rolling restart',
    async inject({ subject }) {
      const asked = await subject.ask(Annotation.restartRequestedAt);
      await subject.until('every pod is new', async () => {
        const fresh = (await subject.pods()).filter(
          ({ metadata }) => metadata.annotations?.[Annotation.restartRequestedAt] === asked,
        );
        return fresh.length === 3 ? undefined : `${fresh.length} are`;
      });
    },
  },

  'pod-deleted': {
    ...POD_DELETED,
    title: 'Primary pod deleted',
  },

  'pod-deleted-alone': {
    ...POD_DELETED,
    title: 'That pod deleted, with all controllers stopped',
    withoutControllers: true,
  },

  'postgres-killed': {
    title: 'PostgreSQL killed on the primary',
    route: 'direct',
    longestGapSeconds: 10,
    async inject({ subject, primary }) {
      await inPod(subject, primary.name, KILL_POSTGRES);
    },
  },

  'node-lost': {
    title: "The primary's node lost",
    route: 'direct',
    longestGapSeconds: 12,
    moves: true,
    strikesNode: true,
    inject: lose,
  },

  'node-cut-off': {
    title: "The primary's node cut off, with a client on it",
    route: 'direct',
    longestGapSeconds: 12,
    moves: true,
    strikesNode: true,
    async inject({ subject, clients, primary }) {
      await clients.start(
        [false, true].map((asynchronous) => ({
          name: `beside${asynchronous ? ', asynchronous' : ''}`,
          route: 'beside',
          host: primary.address,
          reconnects: false,
          asynchronous,
        })),
        primary.node,
      );
      await cutOff(subject.sandbox, primary.node);
      await clients.committedSince(Date.now() + 1000);
      await reconnect(subject.sandbox, primary.node);
    },
  },

  'node-lost-alone': {
    title: 'That node lost, with all controllers stopped',
    route: 'direct',
    longestGapSeconds: 12,
    moves: true,
    strikesNode: true,
    withoutControllers: true,
    inject: lose,
  },

  'replica-lost': {
    ...UNNOTICED,
    title: `A replica's node lost, which leaves -ro within ${REPLICA_LEAVES_S} s`,
    withoutControllers: true,
    async inject({ subject, miss }) {
      const { node, address } = await subject.exposedReplica();
      const began = performance.now();
      await loseNode(subject.sandbox, node);
      await subject.until('it has left -ro', async () =>
        (await subject.readers()).includes(address) ? 'it has not' : undefined,
      );
      const seconds = (performance.now() - began) / 1000;
      console.error(`It left -ro after ${seconds.toFixed(1)} s.`);
      if (seconds > REPLICA_LEAVES_S) miss(`it stayed in -ro for ${seconds.toFixed(1)} s`);
      await mend(subject.sandbox);
    },
  },

  'api-server-down': {
    ...UNNOTICED,
    title: 'API server down for two minutes',
    async inject({ subject, outageSeconds }) {
      await stopApiServer(subject.sandbox);
      await setTimeout(outageSeconds * 1000);
      await mend(subject.sandbox);
    },
  },

  'network-stall': {
    title: "A 5 s stall of the primary's network",
    route: 'direct',
    moves: false,
    strikesNode: true,
    async inject({ subject, primary }) {
      await cutOff(subject.sandbox, primary.node);
      await setTimeout(5000);
      await reconnect(subject.sandbox, primary.node);
    },
  },

  'busy-primary': {
    title: 'A busy primary',
    route: 'direct',
    moves: false,
    async inject({ subject, primary }) {
      await inPod(subject, primary.name, OVERLOAD);
    },
  },

  'volume-destroyed': {
    ...UNNOTICED,
    title: "A replica's volume destroyed",
    async inject({ subject, primary }) {
      const name = (await subject.instances()).find(({ name }) => name !== primary.name)?.name ?? '';
      await inPod(subject, name, 'rm -rf /var/lib/howdah/* || true');
      await subject.kubectl('delete', `pvc/data-${name}`, '--timeout=240s');
    },
  },

  'all-killed': {
    title: 'Every instance killed at once, one replica behind',
    route: 'direct',
    longestGapSeconds: 12,
    async inject({ subject, clients, primary }) {
      const names = (await subject.instances()).map(({ name }) => name);
      await inPod(subject, names.find((name) => name !== primary.name) ?? '', `kill -STOP ${WAL_RECEIVER}`);
      await clients.committedSince(Date.now() + 1000);
      // The shell dies with its container, so it has no exit code to give.
      await Promise.allSettled(names.map((name) => inPod(subject, name, 'kill -KILL -1')));
      await subject.until('every container has died', async () => {
        const died = (await subject.pods()).filter(({ status }) =>
          status?.containerStatuses?.some(({ state, lastState }) => state?.terminated ?? lastState?.terminated),
        );
        return died.length === names.length ? undefined : `${died.length} have`;
      });
      // New pods have new addresses, which nothing that the old ones wrote down can lead to.
      await subject.kubectl('delete', 'pods', ...names);
    },
  },
} satisfies Record<string, Fault>;
