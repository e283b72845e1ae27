/**
 * How Patroni makes a replica. Its own method starts as soon as the leader holds the lock, fails because the leader is
 * promoted during the copy, and then rests for five seconds. This one waits for the promotion.
 */
import { setTimeout } from 'node:timers/promises';
import { Path } from '@howdah/agent-protocol';
import { exists, remove, renameDurably } from '../files.ts';
import { followsSource } from '../instance/spec.ts';
import { DRAFT, newWalFolder, removeData, removeUnlinked } from '../instance/wal-volume.ts';
import { attempt, run } from '../programs.ts';
import { usageOf } from '../server.ts';
import { OLD } from '../upgrade/folders.ts';

export async function clonePrimary(args: string[]): Promise<void> {
  const given = args.find((arg) => arg.startsWith('--connstring='))?.replace(/^.*?=/, '') ?? '';
  const leader = `${given} target_session_attrs=${followsSource() ? 'any' : 'primary'} connect_timeout=5`;
  // The one parameter of the server's that could end a session of physical replication.
  const env = { PGOPTIONS: `${process.env.PGOPTIONS ?? ''} -c idle_session_timeout=0` };
  const identify = ['psql', `--dbname=${leader} replication=true`, '--command=IDENTIFY_SYSTEM'];
  for (let tries = 0; tries < 50 && (await attempt(identify, { env })).code !== 0; tries++) await setTimeout(200);

  await removeData(DRAFT);
  // The data from before an upgrade stays until the copy is whole, if there is room for both.
  if ((await exists(OLD)) && !(await hasRoomBeside(OLD))) {
    await run(identify, { env });
    await remove(OLD);
  }
  if (await exists(Path.walVolume)) {
    await run(identify, { env });
    await removeUnlinked();
  }
  const wal = await newWalFolder();
  const options = ['--checkpoint=fast', '--wal-method=stream', '--no-manifest', ...(wal ? [`--waldir=${wal}`] : [])];
  await run(['pg_basebackup', `--dbname=${leader}`, `--pgdata=${DRAFT}`, ...options], { env });
  await renameDurably(DRAFT, Path.data);
  await remove(OLD);
  await removeUnlinked();
}

async function hasRoomBeside(folder: string): Promise<boolean> {
  const { usedBytes, capacityBytes } = await usageOf(folder);
  return 2 * parseInt(await run(['du', '--summarize', '--block-size=1', folder])) <= capacityBytes - usedBytes;
}
