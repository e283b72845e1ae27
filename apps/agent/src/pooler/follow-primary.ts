/**
 * Keeps the PgBouncer beside it pointed at the primary, and paused while there is none, so that clients only wait.
 *
 * It holds one connection to the primary. Before a planned stop, `pause-poolers` speaks on it. After a crash it breaks.
 * No controller takes part.
 */
import { setTimeout } from 'node:timers/promises';
import { Port, STANDBY_SETTING } from '@howdah/agent-protocol';
import { startSession, type Session } from '@howdah/postgres/session';
import * as z from 'zod';
import { log } from '../log.ts';
import { onMountsChanged } from '../mounts.ts';
import { answers } from '../reachable.ts';
import { clientTls } from '../sessions.ts';
import { causeOf } from '../sql-errors.ts';
import { drain } from './drain.ts';
import { endClientsOfLostServers } from './lost-servers.ts';
import { Pooler } from './pooler.ts';
import { PAUSED_LOCK, STOPPING_CHANNEL } from './signals.ts';
import { pod } from './survey.ts';

const LONGEST_PAUSE_MS = 60_000;
const LONGEST_STOP_MS = 15_000;
const TUNE_EVERY_MS = 1000;
const LONGEST_SILENCE_MS = 14_000;
/** If its address does not answer either. So a lost node is noticed before its successor is elected. */
const LONGEST_LOSS_MS = 5500;
const LONGEST_ANSWER_MS = 2000;

interface Primary {
  session: Session;
  address: string;
  isStandby?: true;
  /** Resolves when the connection has ended. */
  ended: Promise<undefined>;
  /** Resolves to the addresses of its possible successors, if it says that it is about to stop. */
  stopping: Promise<string[]>;
}

export async function followPrimary(): Promise<never> {
  const pooler = new Pooler();
  onMountsChanged(() => void pooler.reload());
  void endClientsOfLostServers();
  let hasPrimary = false;
  process.once('SIGTERM', () => void drain(pooler, () => hasPrimary));
  for (let successors: string[] = []; ;) {
    const primary = await findPrimary(successors, pod.PRIMARY_SERVICE);
    if (typeof primary === 'string') {
      log(`Found no primary in ${LONGEST_PAUSE_MS / 1000} s, so clients wait no longer: ${primary}`, 'WARNING');
      successors = [];
      await pooler.giveUp();
      continue;
    }
    try {
      await pooler.follow(primary.session, primary.address);
    } catch (error) {
      log(`Lost the primary as soon as it was found: ${causeOf(error)}`, 'WARNING');
      close(primary.session);
      await setTimeout(TUNE_EVERY_MS);
      continue;
    }
    log(`The primary is ${primary.address}`);
    void keepTuning(pooler, primary);
    hasPrimary = true;
    successors = await pauseWhenGone(pooler, primary);
    hasPrimary = false;
    log('The primary has stopped');
  }
}

/** Its questions are also how a lost node is noticed. */
async function keepTuning(pooler: Pooler, { session, address, isStandby }: Primary): Promise<void> {
  for (let heard = Date.now(); Date.now() < heard + LONGEST_SILENCE_MS;) {
    await setTimeout(TUNE_EVERY_MS);
    if (session.client.connection.stream.destroyed) return;
    // It is being promoted.
    if (isStandby && (await roleOf(session).catch(() => undefined))?.standby === false) break;
    await pooler.tune(session).then(
      () => (heard = Date.now()),
      () => undefined,
    );
    if (Date.now() > heard + LONGEST_LOSS_MS && !(await answers(address, Port.postgres))) break;
  }
  close(session);
}

/** Asks the successors themselves, since the Service follows a second later. Says why, if none is found in time. */
async function findPrimary(successors: string[], service: string): Promise<Primary | string> {
  const replicas = new Map<string, Session>();
  let cause = 'only replicas answer';
  try {
    for (const deadline = Date.now() + LONGEST_PAUSE_MS; Date.now() < deadline;) {
      for (const host of [...successors, service]) {
        let session = replicas.get(host);
        replicas.delete(host);
        try {
          session ??= await connect(host);
          const primary = await attachIfPrimary(session, host === service);
          if (primary) return primary;
          if (host !== service) replicas.set(host, session);
        } catch (error) {
          cause = causeOf(error);
        }
        if (!replicas.has(host)) close(session);
      }
      await setTimeout(100);
    }
    return cause;
  } finally {
    replicas.forEach(close);
  }
}

/** The settings of its session are those of the role, as for PgBouncer's own. */
function connect(host: string): Promise<Session> {
  return startSession({
    host,
    port: Port.postgres,
    user: 'howdah_pooler',
    database: 'postgres',
    application_name: 'howdah pooler',
    // An instance is reached by its address, which no certificate names.
    ssl: { ...clientTls('trust.crt'), checkServerIdentity: () => undefined },
    connectionTimeoutMillis: LONGEST_ANSWER_MS,
    query_timeout: LONGEST_ANSWER_MS,
  });
}

function roleOf(session: Session): Promise<{ replica: boolean; standby: boolean; address: string }> {
  return session.row(
    z.object({ replica: z.boolean(), standby: z.boolean(), address: z.string() }),
    `SELECT pg_is_in_recovery() AS replica, current_setting('${STANDBY_SETTING}', true) IS NOT DISTINCT FROM 'on' AS standby,
            host(inet_server_addr()) AS address`,
  );
}

/** A standby's leader has the primary's label, and so stands in for it. It can give no notice that it is about to stop. */
async function attachIfPrimary(session: Session, hasLabel: boolean): Promise<Primary | undefined> {
  const { replica, standby, address } = await roleOf(session);
  if (replica && !(standby && hasLabel)) return undefined;
  const { client } = session;
  const ended = new Promise<undefined>((resolve) => client.once('end', () => resolve(undefined)));
  if (replica) return { session, address, isStandby: true, ended, stopping: new Promise(() => undefined) };
  const stopping = new Promise<string[]>((resolve) =>
    client.on('notification', ({ processId, payload = '' }) => {
      // A User that may create databases can notify here too.
      const sender = `SELECT FROM pg_stat_activity WHERE pid = $1 AND usename = 'postgres'`;
      session.rows(z.unknown(), sender, [processId]).then(
        ({ length }) => length > 0 && resolve(payload.split(' ').filter(Boolean)),
        () => undefined,
      );
    }),
  );
  await session.run(`LISTEN ${STOPPING_CHANNEL}; SELECT pg_advisory_lock_shared(${PAUSED_LOCK})`);
  return { session, address, ended, stopping };
}

/** Pauses PgBouncer when the primary is about to stop, or has. Returns the successors that it named. */
async function pauseWhenGone(pooler: Pooler, { session, ended, stopping }: Primary): Promise<string[]> {
  const successors = await Promise.race([stopping, ended]);
  await pooler.pause();
  if (successors) {
    await session.run(`SELECT pg_advisory_unlock_shared(${PAUSED_LOCK})`).catch(() => undefined);
    await Promise.race([ended, setTimeout(LONGEST_STOP_MS)]);
  }
  close(session);
  return successors ?? [];
}

/** Without a goodbye, which a server that has gone would never answer. */
function close(session: Session | undefined): void {
  session?.client.connection.stream.destroy();
}
