import { readFile } from 'node:fs/promises';
import { RESERVED } from '../archive/timelines.ts';
import { WAL } from './self.ts';

/** Whether this file of `pg_wal` only keeps a timeline's number from being used. */
export async function isReserved(name: string): Promise<boolean> {
  return name.endsWith('.history') && (await readFile(`${WAL}/${name}`, 'utf8')) === RESERVED;
}
