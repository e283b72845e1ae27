import type { Database } from '@howdah/api';
import { current, isTrue } from '@howdah/conditions';
import type { Invocation } from '../cli/invocation.ts';
import { Failure } from '../exit.ts';
import { get } from '../objects.ts';
import { conclude, patch, refuseIfIdle, refuseIfOutside, update } from '../requests.ts';
import { commandLine } from '../text.ts';
import { follow, NOT_SEEN_YET } from '../waiting.ts';

const isOpen = ({ status }: Database): boolean =>
  ['Waiting', 'Restoring', 'Swapping'].includes(status?.rewind?.phase ?? '');

export async function run(invocation: Invocation): Promise<number> {
  const { kubectl, flags } = invocation;
  const [name = ''] = invocation.names;
  const { time, cancel, yes } = flags;
  if (cancel && !time) return callOff(invocation, name);
  if (cancel === true || !time) throw new Failure('misuse', 'Give either --time or --cancel.');

  const requestedAt = new Date().toISOString();
  const asked = await update(kubectl, name, (database) => {
    const { lineage, timeline, rewind } = database.status ?? {};
    refuseIfIdle(database);
    refuseIfOutside(database, time);
    if (isOpen(database))
      throw new Failure('failed', `A rewind to ${rewind?.time ?? ''} is under way. Wait for it, or use --cancel.`);
    if (!lineage || !timeline) throw new Failure('failed', `Database "${name}" has no data yet.`);
    if (!yes)
      throw new Failure(
        'misuse',
        `This takes every logical database of "${name}" back to ${time}. To go on, add --yes.`,
      );
    return { spec: { rewind: { time, lineage, timeline, requestedAt } } };
  });
  if (flags.wait === false) return conclude(invocation, asked, `A rewind of Database "${name}" is asked for.`);

  const { status } = await follow(invocation, 'Database', asked, (seen) => progressOf(seen, requestedAt));
  const { phase, message = '', swapTime = '' } = status?.rewind ?? {};
  const ended = await update(kubectl, name, ({ spec }) =>
    spec.rewind?.requestedAt === requestedAt ? { spec: { rewind: null } } : {},
  );
  if (phase !== 'Done')
    throw new Failure('failed', `${phase === 'Cancelled' ? 'It was cancelled.' : message} Nothing was changed.`);
  const undo = ['kubectl', 'howdah', 'rewind', name, '--time', swapTime, '--yes', '-n', ended.metadata.namespace ?? ''];
  const held = status?.migrations?.length ? ' Any migration that this data lacks waits until you ask for it.' : '';
  const words = `Database "${name}" has the data of ${time}.${held}\nTo undo this: ${commandLine([...undo, ...kubectl.clusterFlags])}`;
  return conclude(invocation, ended, words);
}

/** True once it has ended, well or not. */
export function progressOf(database: Database, requestedAt: string): true | string {
  const { rewind } = database.status ?? {};
  if (rewind?.requestedAt !== requestedAt) {
    if (database.spec.rewind?.requestedAt === requestedAt) return NOT_SEEN_YET;
    throw new Failure('failed', 'Somebody has replaced this request with another, or withdrawn it.');
  }
  const isOver = !isOpen(database) && (rewind.phase !== 'Done' || isTrue(database, 'Writable'));
  const ready = current(database, 'Ready');
  // `Ready` names one thing only, which may have nothing to do with this.
  return isOver || (ready?.reason === 'Rewinding' ? ready.message : `The rewind is in the phase ${rewind.phase}.`);
}

async function callOff(invocation: Invocation, name: string): Promise<number> {
  const { kubectl, flags } = invocation;
  const before = await get(kubectl, 'Database', name);
  const asked = await patch(kubectl, 'Database', name, { spec: { rewind: null } });
  if (!isOpen(before) && !isOpen(asked))
    return conclude(invocation, asked, `No rewind of Database "${name}" is under way.`);
  if (flags.wait === false) return conclude(invocation, asked, `The rewind of Database "${name}" is withdrawn.`);
  const ended = await follow(invocation, 'Database', asked, (seen) => !isOpen(seen) || NOT_SEEN_YET);
  const { phase, swapTime = '' } = ended.status?.rewind ?? {};
  if (phase === 'Done')
    throw new Failure('failed', `The data had been swapped already. To undo that, rewind to ${swapTime}.`);
  return conclude(invocation, ended, `The rewind of Database "${name}" is cancelled. Nothing was changed.`);
}
