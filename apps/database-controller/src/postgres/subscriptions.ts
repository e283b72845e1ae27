import { identifier, literal, openSession, refusalIn, type Session, type Target } from '@howdah/postgres';
import * as z from 'zod';
import type { Shortfall, Subscription } from '../data-plane.ts';

const UNDEFINED_OBJECT = '42704';

const Found = z.object({
  enabled: z.boolean(),
  hasSlot: z.boolean(),
  owner: z.string(),
  connection: z.string(),
  publications: z.array(z.string()),
  failing: z.boolean(),
});
const FIND = `
  SELECT subenabled AS enabled, subslotname IS NOT NULL AS "hasSlot", pg_get_userbyid(subowner) AS owner, subconninfo AS connection,
         subpublications AS publications,
         (SELECT apply_error_count FROM pg_stat_subscription_stats WHERE subid = s.oid) > 0
           AND NOT EXISTS (SELECT FROM pg_stat_subscription w JOIN pg_stat_activity USING (pid)
                           WHERE w.subid = s.oid AND relid IS NULL AND backend_start < now() - interval '2s')
         OR (SELECT sync_error_count FROM pg_stat_subscription_stats WHERE subid = s.oid) > 0
           AND EXISTS (SELECT FROM pg_subscription_rel WHERE srsubid = s.oid AND srsubstate <> 'r') AS failing
  FROM pg_subscription s WHERE subname = $1 AND subdbid = (SELECT oid FROM pg_database WHERE datname = current_database())`;

export async function ensureSubscription(
  target: Target,
  database: string,
  owner: string,
  wanted: Subscription,
): Promise<Shortfall | undefined> {
  await using session = await openSession(target, database);
  try {
    return await converge(session, owner, wanted);
  } catch (error) {
    // libpq names the host and the role, and never the password.
    const why = refusalIn(error);
    if (why === undefined) throw error;
    return {
      why: why.includes('statement timeout') ? 'its publisher does not answer in time' : why.replaceAll(/\s+/g, ' '),
    };
  }
}

async function converge(session: Session, owner: string, wanted: Subscription): Promise<Shortfall | undefined> {
  const { name, connection, publications, copyData = true, enabled = true } = wanted;
  const subscription = `SUBSCRIPTION ${identifier(name)}`;
  const [found] = await session.rows(Found, FIND, [name]);
  if (connection === undefined) return found && session.run(`DROP ${subscription}`).then(() => undefined);
  // A restore takes it away, since the slot is the original's.
  if (found && !found.hasSlot) {
    const cure = 'Remove its entry. To follow the publisher anew, set ensure: absent, and add one of another name';
    return { why: `it came with restored data, and stays off. ${cure}`, lasts: true };
  }

  const list = publications.map(identifier).join(', ');
  const target = `CONNECTION ${literal(connection)} PUBLICATION ${list}`;
  const isRenamed = found?.publications.join() !== publications.join();
  if (isRenamed && (await lacksPublication(session, target)))
    return { why: 'its publisher does not have all of its publications yet' };
  // A commit that its replicas lacked would be lost in a failover, since the publisher does not send it twice.
  if (!found)
    await session.run(
      `CREATE ${subscription} ${target} WITH (enabled = false, synchronous_commit = on, copy_data = ${copyData})`,
    );

  const subscriber = owner.replace('_owner_', '_sub_');
  const alterations = [
    ...(found && found.connection !== connection ? [`CONNECTION ${literal(connection)}`] : []),
    ...(found && isRenamed ? [`SET PUBLICATION ${list} WITH (refresh = false)`] : []),
    ...((found?.enabled ?? false) === enabled ? [] : [enabled ? 'ENABLE' : 'DISABLE']),
  ];
  const statements = [
    ...(found?.owner === subscriber ? [] : await handOver(session, subscription, subscriber, owner)),
    ...alterations.map((alteration) => `ALTER ${subscription} ${alteration}`),
  ];
  if (statements.length > 0) await session.run(statements.join(';\n'));
  if (!found || !enabled) return undefined;

  // It takes up the tables that have been published since, and shows that the publisher can be reached.
  await session.run(`SET statement_timeout = '5s'`);
  await session.run(`ALTER ${subscription} REFRESH PUBLICATION WITH (copy_data = ${copyData})`);
  return found.failing ? { why: `it cannot apply what it receives. The primary's log says why` } : undefined;
}

/** PostgreSQL only warns of that. But a slot cannot be read for a publication that is younger than its position. */
async function lacksPublication(session: Session, target: string): Promise<boolean> {
  const warnings: unknown[] = [];
  session.client.on('notice', ({ code }) => warnings.push(code));
  await session.run(`BEGIN; SET LOCAL statement_timeout = '5s'`);
  await session.run(
    `CREATE SUBSCRIPTION "Howdah's trial" ${target} WITH (enabled = false, create_slot = false, slot_name = NONE); ROLLBACK`,
  );
  return warnings.includes(UNDEFINED_OBJECT);
}

/** Its worker runs the tables' triggers, so it has no more rights than an Owner. Version 15 gives one only to a superuser. */
export async function handOver(
  session: Session,
  subscription: string,
  subscriber: string,
  owner: string,
): Promise<string[]> {
  const role = identifier(subscriber);
  const present = await session.rows(z.unknown(), 'SELECT FROM pg_roles WHERE rolname = $1', [subscriber]);
  return [
    // A worker needs LOGIN. `pg_hba.conf` turns this group away.
    'DO $$ BEGIN CREATE ROLE howdah_subscribers; EXCEPTION WHEN duplicate_object THEN END $$',
    ...(present.length > 0 ? [] : [`CREATE ROLE ${role} LOGIN IN ROLE howdah_subscribers, ${identifier(owner)}`]),
    `ALTER ROLE ${role} SUPERUSER`,
    `ALTER ${subscription} OWNER TO ${role}`,
    `ALTER ROLE ${role} NOSUPERUSER`,
  ];
}
