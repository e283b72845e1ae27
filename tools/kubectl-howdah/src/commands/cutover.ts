import { Annotation, type Database } from '@howdah/api';
import { current } from '@howdah/conditions';
import type { Invocation } from '../cli/invocation.ts';
import { Failure } from '../exit.ts';
import { conclude, refuseIfIdle, update } from '../requests.ts';
import { counted } from '../text.ts';
import { follow, NOT_SEEN_YET } from '../waiting.ts';

const KEY = Annotation.cutoverRequestedAt;

export async function run(invocation: Invocation): Promise<number> {
  const { kubectl, flags } = invocation;
  const [name = ''] = invocation.names;
  const requestedAt = new Date().toISOString();
  let names: string[] = [];
  let hadFailed: string[] = [];

  const asked = await update(kubectl, name, (database) => {
    refuseIfIdle(database);
    const following = database.status?.following?.filter(({ phase }) => phase !== 'Leaving') ?? [];
    const copying = following.find(({ phase }) => phase === 'Copying');
    if (following.length === 0) throw new Failure('failed', `No import of Database "${name}" follows its source.`);
    if (copying)
      throw new Failure('failed', `"${copying.database}" is still being copied. Ask again when it follows its source.`);
    names = following.map(({ database }) => database);
    if (!flags.yes)
      throw new Failure(
        'misuse',
        `After a cutover, nothing that is written to the source reaches ${names.map((each) => `"${each}"`).join(', ')}. Stop its clients, and add --yes.`,
      );
    hadFailed = database.status?.failedTasks?.map(({ task }) => task) ?? [];
    return { metadata: { annotations: { [KEY]: requestedAt } } };
  });
  if (flags.wait === false) return conclude(invocation, asked, `A cutover of Database "${name}" is asked for.`);

  const done = await follow(invocation, 'Database', asked, (seen) => progressOf(seen, requestedAt, names, hadFailed));
  const lines = names.map((each) => {
    const { tables = 0, rows = 0 } = done.status?.imports?.find(({ database }) => database === each) ?? {};
    return `"${each}" is the same as its source, in ${counted(tables, 'table')} with ${counted(rows, 'row')}. Its Users can get in.`;
  });
  return conclude(invocation, done, lines.join('\n'));
}

/** `hadFailed` are the tasks that had failed before it was asked for. */
export function progressOf(
  database: Database,
  requestedAt: string,
  names: string[],
  hadFailed: string[],
): true | string {
  const { metadata, spec, status: { databases = [], failedTasks = [] } = {} } = database;
  const isFollowed = (wanted: string): boolean =>
    spec.databases.some(({ name, importFrom }) => name === wanted && importFrom?.follow);
  if (metadata.annotations?.[KEY] !== requestedAt || !names.every(isFollowed))
    throw new Failure('failed', 'Somebody has withdrawn this request, or removed importFrom.follow.');
  const failure = failedTasks.find(
    ({ task, message }) => !hadFailed.includes(task) && message.startsWith('The cutover'),
  );
  if (failure) throw new Failure('failed', failure.message);
  const { reason, message = NOT_SEEN_YET } = current(database, 'Ready') ?? {};
  if (reason === 'SlotLost') throw new Failure('failed', message);
  return (
    names.every((wanted) => databases.some(({ name }) => name === wanted)) ||
    (reason === 'Importing' ? message : NOT_SEEN_YET)
  );
}
