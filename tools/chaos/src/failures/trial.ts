import { forgetUnanswered } from '@howdah/sandbox';
import { Clients } from './clients.ts';
import type { Fault } from './faults.ts';
import type { Writer } from './plan.ts';
import type { Subject } from './subject.ts';

export interface Result {
  gapSeconds: Record<Fault['route'], number> & { patient?: number };
  acknowledged: number;
  lost: number;
  /** The promises that were broken, other than the length of the gap. */
  broken: string[];
}

const TIMELINE = 'SELECT left(pg_walfile_name(pg_current_wal_lsn()), 8)';

export function writersOf(subject: Subject): Writer[] {
  return (['direct', 'pooler'] as const).flatMap((route) => {
    const host = subject.host(route === 'direct' ? 'rw' : route);
    return [false, true].map((reconnects) => ({
      name: `${route}${reconnects ? ', reconnecting' : ''}`,
      route,
      host,
      reconnects,
    }));
  });
}

/** One fault, under writing clients, from a whole Database to a whole Database. */
export async function runTrial(subject: Subject, fault: Fault, outageSeconds = 120): Promise<Result> {
  await subject.whole();
  if (fault.strikesNode) await subject.exposePrimary();
  await forgetUnanswered(subject.sandbox);
  const [primary, timeline] = await Promise.all([subject.primary(), subject.sql(TIMELINE)]);

  const clients = new Clients(subject.sandbox, await subject.login());
  let began: number;
  let missed: string | undefined;
  try {
    const patient: Writer = { name: 'patient', route: 'patient', host: subject.host('rw'), reconnects: true };
    await clients.start([...writersOf(subject), ...(fault.planned ? [patient] : [])]);
    if (fault.withoutControllers) await scaleControllers(subject, 0);
    began = Date.now();
    await fault.inject({ subject, clients, primary, outageSeconds, miss: (promise) => (missed = promise) });
    if (fault.withoutControllers) await scaleControllers(subject, 1);
    await subject.whole();
    await clients.committedSince(Date.now());
  } finally {
    await clients[Symbol.asyncDispose]();
  }

  const lost = await subject.lacks(clients.acknowledged);
  const moved = (await subject.primary()).name !== primary.name;
  const promoted = (await subject.sql(TIMELINE)) !== timeline;
  await subject.sql('TRUNCATE commits');

  const routes = { direct: clients.on('direct', began), pooler: clients.on('pooler', began) };
  const { errors } = routes[fault.route];
  const broken = [
    lost > 0 && `${lost} acknowledged rows were lost`,
    clients.overlap,
    missed,
    fault.strikesNode &&
      !fault.planned &&
      routes.direct.errors.some((error) => error.includes('read-only')) &&
      '-rw led to a replica',
    fault.withoutErrors &&
      errors.length > 0 &&
      `clients had ${errors.length} errors: ${[...new Set(errors)].join('; ')}`,
    fault.moves === true && !moved && 'the primary did not move',
    fault.moves === false && (moved || promoted) && 'there was a failover',
  ];
  return {
    gapSeconds: {
      direct: routes.direct.gapSeconds,
      pooler: routes.pooler.gapSeconds,
      patient: clients.on('patient', began).gapSeconds,
    },
    acknowledged: clients.acknowledged.length,
    lost,
    broken: broken.filter((promise) => typeof promise === 'string'),
  };
}

async function scaleControllers(subject: Subject, replicas: number): Promise<void> {
  const where = '--namespace=howdah-system';
  await subject.kubectl('scale', 'deployments', '--all', where, `--replicas=${replicas}`);
  if (replicas === 0) await subject.kubectl('wait', '--for=delete', 'pods', '--all', where, '--timeout=120s');
  else await subject.kubectl('rollout', 'status', 'deployments', where, '--timeout=240s');
}
