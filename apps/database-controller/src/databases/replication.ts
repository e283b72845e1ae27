/** `publications` and `subscriptions`, in the logical databases that are ready. Only `ensure: absent` drops one. */
import { decodeSecret } from '@howdah/kube';
import { systemRole } from '@howdah/postgres';
import type { LogicalDatabase, Server, Shortfall } from '../data-plane.ts';
import { connectionOf } from '../model/connection.ts';
import type { Writes } from '../model/writes.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Report } from '../status/pass.ts';
import { RECHECK_MS } from '../status/summary.ts';

interface ReplicationPlan extends Report {
  seen: Snapshot;
  entries: LogicalDatabase[];
}

export function planReplication(seen: Snapshot, { ok }: Writes): ReplicationPlan {
  const { spec, status } = seen.database;
  const declared = spec.databases.filter(({ publications, subscriptions }) => publications ?? subscriptions);
  const entries = declared.filter(({ name }) => ok && status?.databases?.some((ready) => ready.name === name));
  const message = 'Waiting to create the publications and subscriptions.';
  return {
    seen,
    entries,
    recheckMs: entries.some(({ subscriptions }) => subscriptions?.length) ? RECHECK_MS : undefined,
    awaited: ok && entries.length < declared.length ? { reason: 'Replicating', message } : undefined,
  };
}

export async function ensureReplication({ seen, entries, awaited }: ReplicationPlan): Promise<Report> {
  const report: Report = { awaited };
  const { primary } = seen.cluster;
  function note(kind: 'Publication' | 'Subscription', name: string, database: string, shortfall?: Shortfall): void {
    if (!shortfall) return;
    const message = `${kind} "${name}" of "${database}": ${shortfall.why.slice(0, 600)}.`;
    if (shortfall.lasts) report.problem ??= { reason: `Invalid${kind}`, message };
    else report.awaited ??= { reason: `${kind}Pending`, message };
  }
  for (const { name: database, publications = [], subscriptions = [] } of entries) {
    if (!primary) break;
    for (const wanted of publications)
      note('Publication', wanted.name, database, await primary.server.ensurePublication(database, wanted));
    // A publisher that does not answer would slow every step of a restart.
    for (const wanted of seen.database.status?.operation?.type === 'Restart' ? [] : subscriptions)
      note('Subscription', wanted.name, database, await subscribe(seen, primary.server, database, wanted));
  }
  return report;
}

async function subscribe(
  { userSecrets }: Snapshot,
  server: Server,
  database: string,
  { uriFrom, ...wanted }: NonNullable<LogicalDatabase['subscriptions']>[number],
): Promise<Shortfall | undefined> {
  const owner = systemRole('owner', database);
  if (wanted.ensure === 'absent') return server.ensureSubscription(database, owner, wanted);
  const uri = decodeSecret(userSecrets.get(uriFrom.name))[uriFrom.key];
  const where = `the key "${uriFrom.key}" of Secret "${uriFrom.name}"`;
  if (uri === undefined) return { why: `it is waiting for ${where}` };
  const found = connectionOf(uri);
  return 'why' in found
    ? { why: `${where} ${found.why}`, lasts: true }
    : server.ensureSubscription(database, owner, { ...wanted, ...found });
}
