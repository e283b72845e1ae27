import { isStandby, type Database } from '@howdah/api';
import { current } from '@howdah/conditions';
import type { Invocation } from '../cli/invocation.ts';
import { Failure } from '../exit.ts';
import { request } from '../instance-request.ts';
import { findInstances } from '../instances.ts';
import type { Kubectl } from '../kubectl.ts';
import { find, get } from '../objects.ts';
import { refuseIfIdle, requireInstance } from '../requests.ts';
import { bytes, remark } from '../text.ts';
import { promoteStandby } from './promote-standby.ts';

interface Replica {
  name: string;
  /** Of the WAL that it has. */
  position: number;
  /** The time of the last commit that it has replayed since it started. */
  lastCommit: string;
}

const POSITION = `SELECT greatest(pg_last_wal_receive_lsn(), pg_last_wal_replay_lsn()) - '0/0',
  to_char(pg_last_xact_replay_timestamp() AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"') WHERE pg_is_in_recovery()`;

export async function run(invocation: Invocation): Promise<number> {
  const { kubectl, flags } = invocation;
  const [name = '', wanted] = invocation.names;
  const database = await get(kubectl, 'Database', name);
  refuseIfIdle(database);
  if (isStandby(database.status)) {
    if (wanted)
      throw new Failure('misuse', `Database "${name}" is a standby, and is promoted as a whole. Name no instance.`);
    return promoteStandby(invocation, name);
  }
  if (wanted) requireInstance(database, wanted);
  if (current(database, 'Writable')?.reason !== 'NoPrimary')
    throw new Failure(
      'failed',
      `Database "${name}" is not without a primary. To move that, use "kubectl howdah switchover".`,
    );

  const pods = await findInstances(kubectl, name);
  const replicas = (await Promise.all(pods.map(({ metadata }) => positionOf(kubectl, metadata.name)))).flat();
  replicas.sort((a, b) => b.position - a.position);
  const chosen = replicas.find((replica) => replica.name === (wanted ?? replica.name));
  if (!chosen)
    throw new Failure(
      'failed',
      `${wanted ? `${wanted} does not run` : 'No instance runs'} as a replica. "kubectl howdah doctor ${name}" says why.`,
    );

  const lock = await find(kubectl, 'ConfigMap', `${name}-patroni-leader`);
  remark(lossOf(database, chosen, replicas, Number(lock?.metadata.annotations?.optime)).join('\n'));
  if (!flags.force)
    throw new Failure('misuse', 'Nothing was done. If the other instances are gone for good, add --force.');
  return request(invocation, 'promotion', chosen.name);
}

async function positionOf(kubectl: Kubectl, name: string): Promise<Replica[]> {
  const psql = ['exec', name, '--container=postgres', '--', 'psql', '-XAt', `--command=${POSITION}`];
  const answer = await kubectl.run(psql, { signal: AbortSignal.timeout(15_000) }).catch(() => '');
  const [position, lastCommit = ''] = answer.trim().split('|');
  return position ? [{ name, position: Number(position), lastCommit }] : [];
}

/** `published` is the position that the last primary gave Patroni, which it does every two seconds. */
export function lossOf(
  { status }: Database,
  chosen: Replica,
  [furthest = chosen]: Replica[],
  published: number,
): string[] {
  const { name, position, lastCommit } = chosen;
  const primary = status?.primary ?? 'The last primary';
  const archived = status?.archive?.window?.to;
  return [
    lastCommit && `The last commit that ${name} has is of ${lastCommit}.`,
    published > position
      ? `${primary} had written at least ${bytes(published - position)} of WAL more. Promoting ${name} loses every commit in that.`
      : `${name} has all WAL that ${primary} is known to have written. Any commit of its last two seconds may still be lost.`,
    furthest.position > position && `${furthest.name} has ${bytes(furthest.position - position)} more than ${name}.`,
    archived &&
      `The archive has every commit up to ${archived}. "kubectl howdah restore --time" can bring those back as a copy.`,
  ].flatMap((line) => line || []);
}
