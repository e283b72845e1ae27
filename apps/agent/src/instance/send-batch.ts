/** Sends several segments of WAL at once, as pgBackRest's `archive-async` would in the background. */
import { link, mkdir, readdir, symlink, writeFile } from 'node:fs/promises';
import { Path } from '@howdah/agent-protocol';
import { WAL_PROCESSES, type PgBackRest } from '../archive/pgbackrest.ts';
import { exists, remove } from '../files.ts';
import { WAL } from './self.ts';

/** Resolves to those that are now stored. */
export async function sendBatch(archive: PgBackRest, names: string[]): Promise<string[]> {
  // It sends whatever is ready in the folder that it is given, which must pass for the data's. It follows no link to a file.
  const folder = `${(await exists(Path.walVolume)) ? Path.walVolume : Path.volume}/.batch`;
  const results = `${folder}/archive/${archive.lineage}/out`;
  await remove(folder);
  try {
    for (const each of [results, `${folder}/archive_status`]) await mkdir(each, { recursive: true });
    await symlink(`${Path.data}/global`, `${folder}/global`);
    for (const name of names) {
      await link(`${WAL}/${name}`, `${folder}/${name}`);
      await writeFile(`${folder}/archive_status/${name}.ready`, '');
    }
    const flags = ['--io-timeout=10', '--archive-async', `--process-max=${WAL_PROCESSES}`];
    await archive.run([...flags, `--pg1-path=${folder}`, `--spool-path=${folder}`, 'archive-push:async', folder]);
    const reported = await readdir(results);
    return names.filter((name) => reported.includes(`${name}.ok`));
  } finally {
    await remove(folder);
  }
}
