/** What changes too often to be in a status, read from inside a pod with the user's own right to exec. */
import { X509Certificate } from 'node:crypto';
import { ArchiveStatus, Path } from '@howdah/agent-protocol';
import type { Pod } from '@howdah/kube';
import { asOptions, sessionSettings } from '@howdah/postgres/session-settings';
import { z } from 'zod';
import { parseJson } from '../json.ts';
import { Refusal, type Kubectl } from '../kubectl.ts';
import { podScript } from '../pod-scripts.ts';
import { componentOf, containersOf } from '../pods.ts';

/** A pod on a lost node never answers. */
const TIMEOUT_MS = 30_000;

const Server = z.object({
  /** Null on a primary. */
  recovery: z.object({ waitsFor: z.string().nullable() }).nullable(),
  replicas: z.array(
    z.object({
      name: z.string(),
      state: z.string(),
      sync: z.string(),
      unreceivedBytes: z.number(),
      lagBytes: z.number(),
      lagSeconds: z.number().nullable(),
    }),
  ),
  slots: z.array(z.object({ name: z.string(), logical: z.boolean(), heldBytes: z.number() })),
  unarchivedFiles: z.number(),
  connections: z.object({
    used: z.number(),
    limit: z.number(),
    largest: z.array(
      z.object({
        role: z.string().nullable(),
        application: z.string(),
        state: z.string().nullable(),
        count: z.number(),
      }),
    ),
  }),
  transactionIds: z.object({
    database: z.string(),
    age: z.number(),
    holder: z
      .object({
        kind: z.enum(['session', 'prepared', 'slot', 'replica']),
        name: z.string(),
        database: z.string().nullable(),
        role: z.string().nullable(),
        state: z.string().nullable(),
        age: z.number(),
      })
      .nullable(),
  }),
});
export type Server = z.infer<typeof Server>;

/** When the first of these certificates expires. */
const expiry = z.string().transform((pem) => {
  try {
    return new Date(new X509Certificate(pem).validTo).toISOString();
  } catch {
    return undefined;
  }
});

const size = z.number().nullable();
const Live = z.object({
  disk: z.object({ used: z.number(), free: z.number(), pgdata: size, wal: size, temporary: size }),
  server: Server.nullable(),
  /** What psql said in place of an answer. */
  refusal: z.string().nullable(),
  /** A failure code that is newer than the plugin must not hide the disk and the server too. */
  archive: ArchiveStatus.nullable().catch(null),
  certificates: z.object({ server: expiry, own: expiry, authority: expiry }),
});
export type Live = z.infer<typeof Live>;

/** An instance's sidecar has the same volume and socket, and stays up when a full disk has stopped the main container. */
export function containerToAsk(pod: Pod): string | undefined {
  const running = containersOf(pod).filter(({ state }) => state?.running);
  return ['postgres', 'pgbackrest'].find((wanted) => running.some(({ name }) => name === wanted));
}

export function optionsFor({ spec }: Pod): string {
  const version = spec?.containers.flatMap(({ env = [] }) => env).find(({ name }) => name === 'POSTGRES_VERSION');
  const settings = sessionSettings(Number(version?.value), { superuser: true });
  // A warning would be taken for a refusal.
  return asOptions({ ...settings, statement_timeout: '5s', client_min_messages: 'error' });
}

export async function readLive(kubectl: Kubectl, pod: Pod, container: string): Promise<Live> {
  const args =
    componentOf(pod) === 'instance'
      ? [Path.volume, Path.tls, Path.data, Path.archiveStatus, podScript('inspect.sql'), optionsFor(pod)]
      : [Path.archiveVolume, Path.tls];
  const output = await kubectl.run(
    ['exec', '--stdin', pod.metadata.name, `--container=${container}`, '--', 'bash', '-s', '--', ...args],
    { input: podScript('inspect'), signal: AbortSignal.timeout(TIMEOUT_MS) },
  );
  const live = parseJson(Live, output);
  if (!live) throw new Refusal(`pod ${pod.metadata.name} gave an answer that cannot be read`);
  return live;
}

export function usedShare({ used, free }: Live['disk']): number {
  return used / Math.max(1, used + free);
}
