/** What only the running servers can tell. */
import { current } from '@howdah/conditions';
import type { Evidence } from '../facts/facts.ts';
import type { Server } from '../facts/live.ts';
import { componentOf, isReady, roleOf } from '../pods.ts';
import { bytes, counted, span } from '../text.ts';
import { edit, kubectl, literal, problem, sql, type Finding } from './finding.ts';
import { Limit } from './limits.ts';
import { lastError } from './pods.ts';

export function checkServers(evidence: Evidence): Finding[] {
  const servers = Object.entries(evidence.live).flatMap(([pod, live]) =>
    live?.server ? { pod, server: live.server } : [],
  );
  const primary = servers.find(({ server }) => !server.recovery)?.server;
  return [
    ...(primary
      ? servers.map(({ pod, server }) => server.recovery && checkReplica(evidence, pod, server.recovery, primary))
      : [checkElection(evidence)]),
    ...servers.map(({ pod, server }) => checkConnections(evidence, pod, server)),
    ...Object.entries(evidence.live).map(([pod, live]) => refusesAll(evidence, pod, live?.refusal)),
    primary && checkTransactionIds(evidence, primary),
    ...checkCertificates(evidence),
  ].flatMap((finding) => finding ?? []);
}

/** Longer than a failover takes. */
const ELECTION_MS = 60_000;

function checkElection(evidence: Evidence): Finding | undefined {
  const { database, pods = [], logs, now } = evidence;
  const writable = current(database, 'Writable');
  const replicas = pods.filter((pod) => componentOf(pod) === 'instance' && isReady(pod) && roleOf(pod) !== 'primary');
  const declining = replicas.find(({ metadata }) =>
    logs[metadata.name]?.some((line) => /not the healthiest node|exceeds maximum replication lag/.test(line)),
  );
  if (!declining || writable?.reason !== 'NoPrimary' || now - Date.parse(writable.lastTransitionTime) < ELECTION_MS)
    return undefined;
  const { name } = declining.metadata;
  return problem('NoSafeSuccessor', {
    summary: 'There is no primary, because no replica that is up is sure to have every commit.',
    evidence: [`Patroni on ${name} declines to take over from ${database?.status?.primary ?? 'the last primary'}.`],
    cure: 'Bring the other instances back. Only if they are gone for good, force a promotion, WHICH GIVES UP the commits that only they had. This command says what would be lost.',
    commands: [kubectl(evidence, 'howdah', 'promote', evidence.name)],
  });
}

function checkReplica(
  evidence: Evidence,
  pod: string,
  recovery: NonNullable<Server['recovery']>,
  primary: Server,
): Finding | undefined {
  const row = primary.replicas.find(({ name }) => name === pod);
  if (!row) {
    return problem('ReplicaNotStreaming', {
      summary: `Replica ${pod} is up, but gets no WAL from the primary.`,
      evidence: [lastError(evidence.logs[pod])],
      cure: 'After a restart or a failover this passes, and one that needs WAL which is gone gets a new copy by itself. Otherwise see that port 5432 is open between the pods.',
      commands: [kubectl(evidence, 'howdah', 'logs', evidence.name, '--instance', pod)],
    });
  }
  if (row.lagBytes < Limit.lagBytes && (row.lagSeconds ?? 0) < Limit.lagSeconds) return undefined;

  const lag = `${pod} is ${bytes(row.lagBytes)}${row.lagSeconds ? ` and ${span(row.lagSeconds * 1000)}` : ''} behind.`;
  const waitsFor = recovery.waitsFor ?? '';
  const lagging = (why: string, cure: string, command = edit(evidence)): Finding =>
    problem('ReplicaLag', {
      summary: `A replica is behind, because ${why}.`,
      evidence: [lag],
      cure,
      commands: [command],
    });
  if (waitsFor.includes('RecoveryApplyDelay'))
    return lagging('it is told to be', 'Remove recovery_min_apply_delay from spec.parameters.');
  if (/RecoveryConflict|^Lock:|^BufferPin:/.test(waitsFor)) {
    const oldest =
      "SELECT pid, usename, xact_start FROM pg_stat_activity WHERE backend_type = 'client backend' ORDER BY xact_start LIMIT 5";
    return lagging(
      'a query on it holds up the replay',
      'End that query with pg_terminate_backend, or lower max_standby_streaming_delay.',
      sql(evidence, oldest, '--instance', pod),
    );
  }
  return row.unreceivedBytes > row.lagBytes / 2
    ? lagging(
        'WAL reaches it more slowly than it is written',
        "Check the network between the nodes, and the replica's disk.",
        kubectl(evidence, 'get', 'pod', pod, '-o', 'wide'),
      )
    : lagging(
        'it replays WAL more slowly than it arrives',
        'Give it more CPU in spec.resources or a faster disk, or spread out the writes.',
      );
}

function checkConnections(
  evidence: Evidence,
  pod: string,
  { connections: { used, limit, largest } }: Server,
): Finding | undefined {
  if (used < limit * Limit.connectionShare) return undefined;
  const [top] = largest;
  const inTransaction = top?.state?.startsWith('idle in transaction');
  const pool = evidence.database?.spec.pooler
    ? `Connect through ${evidence.name}-pooler, and lower spec.pooler.defaultPoolSize if it does.`
    : 'Put spec.pooler in front.';
  return problem('ConnectionsNearLimit', {
    summary: `${pod} has ${used} of its ${limit} connections in use.`,
    evidence: largest.map(
      ({ role, application, state, count }) =>
        `${count} of role "${role ?? ''}"${application && ` from "${application}"`}, ${state ?? 'starting'}.`,
    ),
    cure: inTransaction
      ? "That application leaves transactions open. Fix it, and set idle_in_transaction_session_timeout in its User's parameters."
      : `Shrink that application's pool, or cap it with its User's connectionLimit. ${pool} Raising max_connections restarts the instances.`,
    commands: [edit(evidence)],
  });
}

function refusesAll(evidence: Evidence, pod: string, refusal: string | null | undefined): Finding | undefined {
  if (!refusal?.includes('too many clients')) return undefined;
  return problem('ConnectionsNearLimit', {
    summary: `${pod} has no connection left, not even for the superuser.`,
    evidence: [refusal],
    cure: 'Stop or scale down the application that holds them, and then ask again to see whose they were.',
    commands: [kubectl(evidence, 'howdah', 'doctor', evidence.name)],
  });
}

function checkTransactionIds(
  evidence: Evidence,
  { transactionIds: { database, age, holder } }: Server,
): Finding | undefined {
  if (age < Limit.transactionIdAge) return undefined;
  const summary = `The oldest transaction id in "${database}" is ${counted(age, 'transaction')} old. Near 2.1 billion, PostgreSQL stops taking writes.`;
  const vacuum = sql(evidence, 'VACUUM', '-d', database === 'template0' ? 'postgres' : database);
  // One that is young cannot be what has kept the rows old.
  if (!holder || holder.age < age / 4) {
    const cure =
      'Nothing holds it back, so vacuum has not kept up. Run it now, and raise autovacuum_vacuum_cost_limit.';
    return problem('TransactionIdAge', { summary, cure, commands: database === 'template0' ? [] : [vacuum] });
  }

  const { name, role } = holder;
  const there = holder.database ? ['-d', holder.database] : [];
  const { who, cure, command } = {
    session: {
      who: `Session ${name} of role "${role ?? ''}", which is ${holder.state ?? 'open'},`,
      cure: 'End that session',
      command: sql(evidence, `SELECT pg_terminate_backend(${name})`),
    },
    prepared: {
      who: `Prepared transaction "${name}"`,
      cure: 'Commit it or roll it back, as its coordinator would have',
      command: sql(evidence, `ROLLBACK PREPARED ${literal(name)}`, ...there),
    },
    slot: {
      who: `Replication slot "${name}"`,
      cure: "Start that slot's consumer, or drop the slot if it has none any more",
      command: sql(evidence, `SELECT pg_drop_replication_slot(${literal(name)})`, ...there),
    },
    replica: {
      who: `Feedback from the replica "${name}"`,
      cure: 'End the oldest query on that replica, or turn off hot_standby_feedback',
      command: edit(evidence),
    },
  }[holder.kind];
  return problem('TransactionIdAge', {
    summary,
    evidence: [`${who} has held vacuum back for ${counted(holder.age, 'transaction')}.`],
    cure: `${cure}, and then vacuum.`,
    commands: [command, vacuum],
  });
}

function checkCertificates(evidence: Evidence): Finding[] {
  const { database, now } = evidence;
  const brought = database?.spec.certificates?.serverTLSSecret;
  return Object.entries(evidence.live).flatMap(([pod, live]) => {
    const { server, own, authority } = live?.certificates ?? {};
    const expiring = (end: string | undefined, what: string, cure: string, commands: string[]): Finding[] => {
      const leftMs = Date.parse(end ?? '') - now;
      if (!end || leftMs >= Limit.certificateMs) return [];
      const summary = `${what} ${leftMs > 0 ? `expires in ${span(leftMs)}` : 'has expired'}.`;
      return [
        problem('CertificateExpiring', {
          summary,
          evidence: [`The one in ${pod} is valid until ${end}.`],
          cure,
          commands,
        }),
      ];
    };
    const unrenewed = database?.spec.paused
      ? 'Nothing is renewed while spec.paused is set. Remove it.'
      : 'database-controller renews it long before this, so see that it runs, and mend whatever stalls the Database.';
    return [
      ...(brought && server !== own
        ? expiring(
            server,
            `The certificate from Secret "${brought}"`,
            'Renew it in that Secret, or see why its issuer does not. It is served within about two minutes.',
            [kubectl(evidence, 'describe', 'secret', brought)],
          )
        : []),
      ...expiring(own, "A certificate from the Database's own CA", unrenewed, []),
      ...expiring(authority, "The Database's own CA", unrenewed, []),
    ];
  });
}
