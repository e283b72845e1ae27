/** The process that puts a rewind's data beside the live data, by a restore or as a copy of another instance's. */
import { appendFile, mkdir, stat } from 'node:fs/promises';
import { Path } from '@howdah/agent-protocol';
import { exists, remove, renameDurably } from '../files.ts';
import { self } from '../instance/self.ts';
import { readSpec } from '../instance/spec.ts';
import { run } from '../programs.ts';
import { restoredOf } from './folders.ts';
import { restoreTo } from './restore.ts';
import { keepingRoom } from './room.ts';
import { copyFrom, serveCopies } from './transfer.ts';

const MOST_ATTEMPTS = 3;

export async function prepareRewind(): Promise<void> {
  const wanted = readSpec()?.rewind;
  if (!wanted) throw new Error('the request was withdrawn');
  const restored = restoredOf(wanted.id);
  const isSource = wanted.restoreOn === self.name;
  const serving = isSource ? serveCopies(restored) : undefined;

  const make = async (): Promise<void> => {
    if (await exists(restored)) return;
    await countAttempt(wanted.id);
    const draft = `${restored}.draft`;
    await remove(draft);
    await mkdir(draft, { mode: 0o700 });
    await keepingRoom(() => (isSource ? restoreTo(draft, wanted) : copyFrom(draft, wanted)));
    await run(['sync', '--file-system', Path.volume]);
    await renameDurably(draft, restored);
  };
  await Promise.all([make(), serving]);
}

/** The file outlasts the container, which the restore itself may be what kills. */
async function countAttempt(id: string): Promise<void> {
  const file = `/tmp/rewind-${id}`;
  await appendFile(file, '.');
  if ((await stat(file)).size > MOST_ATTEMPTS)
    throw new Error('its restore is killed each time, perhaps for lack of memory');
}
