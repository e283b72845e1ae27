/** Sends a WAL file that PostgreSQL's archiver has not sent, and for which it therefore does not wait. */
import { copyFile, mkdtempDisposable } from 'node:fs/promises';
import { PgBackRest, secondArchiveId } from '../archive/pgbackrest.ts';
import { exists, ifMissing } from '../files.ts';
import { WAL } from './self.ts';

/** Resolves to whether the file was to be had. The second archive gets from the first what has left this instance. */
export async function sendWal(archive: PgBackRest, name: string): Promise<boolean> {
  await using folder = await mkdtempDisposable('/tmp/wal-');
  const [file, copy] = [`${WAL}/${name}`, `${folder.path}/${name}`];
  // PostgreSQL may recycle it at any moment. It then first gives it another name.
  const isHere = await copyFile(file, copy).then(() => exists(file), ifMissing);
  if (!isHere && !(archive.access.id === secondArchiveId() && (await fetchFromFirst(name, copy)))) return false;
  await archive.push(copy, 600);
  return true;
}

function fetchFromFirst(name: string, copy: string): Promise<boolean> {
  return Promise.try(() =>
    PgBackRest.open().run(['--io-timeout=10', 'archive-get', name, copy], { timeoutS: 60 }),
  ).then(
    () => true,
    () => false,
  );
}
