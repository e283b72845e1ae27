import type { Bootstrap, RestorePlan } from '@howdah/agent-protocol';
import type { Session } from '@howdah/postgres/session';
import { PgBackRest } from '../archive/pgbackrest.ts';
import { upgradeBackups, upgradeStanzaOf } from '../archive/upgrade-stanza.ts';
import { AgentError } from '../failure.ts';
import { log } from '../log.ts';
import { databasesOf, textsOf } from '../sessions.ts';
import { causeOf } from '../sql-errors.ts';
import { mask } from './mask.ts';
import { recover, restoreFiles, type Connect } from './recover.ts';

const LOGINS = `SELECT format('ALTER ROLE %I NOLOGIN', rolname) FROM pg_roles
                WHERE rolcanlogin AND rolname <> 'postgres' AND NOT starts_with(rolname, 'howdah_')`;

/** Fills the folder from the archive, and leaves it shut down cleanly. */
export async function restore(
  plan: RestorePlan,
  data: string,
  walFolder?: string,
  scripts?: Bootstrap['mask'],
): Promise<void> {
  const archive = PgBackRest.open(plan);
  const isOfUpgrade = (await upgradeBackups(archive)).some(({ id }) => id === plan.backupId);
  const stanza = isOfUpgrade ? upgradeStanzaOf(archive) : archive;
  await restoreFiles(stanza, plan.backupId, data, walFolder);
  const env = { ...archive.env, ...(isOfUpgrade && { HOWDAH_UPGRADE_STANZA: stanza.lineage }) };
  await recover({ env }, data, plan, (connect) => makeCopy(connect, scripts));
  log(`Restored backup ${plan.backupId} of lineage ${plan.lineage}.`);
}

export async function makeCopy(connect: Connect, scripts: Bootstrap['mask']): Promise<void> {
  await detach(connect).catch((error: unknown) => {
    throw new AgentError('Error', `its logins and subscriptions cannot be turned off: ${causeOf(error)}`);
  });
  await mask(connect, scripts);
}

/** With no slot name, dropping a subscription here leaves the publisher's slot alone. */
export function disableSubscriptions(session: Session): Promise<void> {
  return session.run('UPDATE pg_subscription SET subenabled = false, subslotname = NULL');
}

/** The copy must not let in the source's clients, consume its publishers' slots or run its scheduled jobs. */
async function detach(connect: Connect): Promise<void> {
  // A prepared transaction may hold a lock for ever.
  const settings = { lock_timeout: '10s' };
  await using outside = await connect({ settings });
  for (const statement of await textsOf(outside, LOGINS)) await outside.run(statement);
  await disableSubscriptions(outside);
  for (const database of await databasesOf(outside)) {
    await using session = await connect({ database, settings });
    if ((await textsOf(session, `SELECT extname FROM pg_extension WHERE extname = 'pg_cron'`)).length > 0)
      await session.run('SET session_replication_role = replica; UPDATE cron.job SET active = false');
  }
}
