/** `restore --database`: one logical database, beside the live ones. */
import { isDeepStrictEqual } from 'node:util';
import type { Database } from '@howdah/api';
import { current, isTrue } from '@howdah/conditions';
import type { Invocation } from '../cli/invocation.ts';
import { Failure } from '../exit.ts';
import { conclude, refuseIfIdle, refuseIfOutside, update } from '../requests.ts';
import { commandLine, counted } from '../text.ts';
import { follow, NOT_SEEN_YET } from '../waiting.ts';

export async function run(invocation: Invocation): Promise<number> {
  const { kubectl, flags } = invocation;
  const [name = '', other] = invocation.names;
  const { database: source, as: copy, time, table: tables, backup, backupId, replicas, size, archive, dryRun } = flags;
  if (!source || !copy || !time)
    throw new Failure('misuse', 'For one logical database, give --database, --as and --time.');
  if ([other, backup, backupId, replicas, size, archive, dryRun].some((given) => given !== undefined))
    throw new Failure(
      'misuse',
      '--database restores into the same Database. It goes with --as, --time and --table, and with nothing that is for a new one.',
    );

  const restoreFrom = { database: source, time, ...(tables && { tables }) };
  let hadFailed: string[] = [];
  const asked = await update(kubectl, name, (database) => {
    refuseIfIdle(database);
    refuseIfOutside(database, time);
    const { spec, status } = database;
    const earlier = spec.databases.find(({ name }) => name === copy);
    // An attempt that has failed has left an empty one.
    if (status?.databases?.some(({ name }) => name === copy) === true || (earlier && !earlier.restoreFrom))
      throw new Failure(
        'failed',
        `Database "${name}" has a logical database "${copy}", and a restore never overwrites one. Choose another name.`,
      );
    const isSame = isDeepStrictEqual(earlier?.restoreFrom, restoreFrom);
    hadFailed = isSame ? [] : (status?.failedTasks?.map(({ task }) => task) ?? []);
    return {
      spec: {
        databases: [...spec.databases.filter((entry) => entry !== earlier), { ...earlier, name: copy, restoreFrom }],
      },
    };
  });
  if (flags.wait === false) return conclude(invocation, asked, `A restore of "${source}" as "${copy}" is asked for.`);

  const done = await follow(invocation, 'Database', asked, (seen) => progressOf(seen, copy, hadFailed));
  const { tables: count = 0, rows = 0 } = done.status?.imports?.find(({ database }) => database === copy) ?? {};
  const psql = [
    'kubectl',
    'howdah',
    'psql',
    name,
    '-d',
    copy,
    '-n',
    done.metadata.namespace ?? '',
    ...kubectl.clusterFlags,
  ];
  const words = `"${copy}" has the data of "${source}" as of ${time}: ${counted(count, 'table')} with ${counted(rows, 'row')}.`;
  return conclude(invocation, done, `${words}\nTo look at it: ${commandLine(psql)}`);
}

/** `hadFailed` are the tasks that had failed before it was asked for. */
export function progressOf(database: Database, copy: string, hadFailed: string[]): true | string {
  const ready = current(database, 'Ready');
  const { imports, databases, failedTasks = [] } = database.status ?? {};
  if (!ready) return NOT_SEEN_YET;
  if (!database.spec.databases.some(({ name, restoreFrom }) => name === copy && restoreFrom))
    throw new Failure('failed', 'Somebody has taken this request out of spec.databases.');
  const isFilled = imports?.some(({ database, completionTime }) => database === copy && completionTime);
  if (isFilled && databases?.some(({ name }) => name === copy)) return true;
  const failures = failedTasks.filter(({ task, retryAt }) => !retryAt && !hadFailed.includes(task));
  const stalls = ['NotEmpty', 'InvalidTime', 'ImportTooLarge'].includes(ready.reason) ? [ready] : [];
  const failure = [...failures, ...stalls].find(({ message }) => message.includes(`of "${copy}"`));
  const again = 'To try again, correct the command and keep its --as.';
  const giveUp = `To give up, take "${copy}" out of spec.databases, and then drop that empty database.`;
  if (failure) throw new Failure('failed', `${failure.message}\n${again} ${giveUp}`);
  // A stall may be about something else.
  return isTrue(database, 'Stalled') ? `Waiting for the restore of "${copy}".` : ready.message;
}
