/** What `importFrom.follow` asks for. Nothing here does any I/O. */
import { Path, sourceCaFile } from '@howdah/agent-protocol';
import { Annotation, type Database } from '@howdah/api';
import { decodeSecret, type Secret } from '@howdah/kube';
import { digest } from '@howdah/naming';
import { forLibpq } from '@howdah/postgres/source-uri';
import type { Follower, LogicalDatabase } from '../data-plane.ts';
import { connectionOf } from './connection.ts';

type ImportFrom = NonNullable<LogicalDatabase['importFrom']>;

/** A restore or a clone has another lineage, and so never takes the slot of its original. */
export function slotOf(lineage: string, database: string): string {
  return `howdah_import_${digest([lineage, database], 16)}`;
}

export function followedBy({ spec }: Database, database: string): ImportFrom | undefined {
  const { importFrom } = spec.databases.find(({ name }) => name === database) ?? {};
  return importFrom?.follow ? importFrom : undefined;
}

export function requestsOf({
  metadata: { annotations },
}: Database): Pick<Follower, 'cutoverRequest' | 'reimportRequest'> {
  const valueOf = (key: string): string => annotations?.[key]?.slice(0, 253) ?? '';
  return {
    cutoverRequest: valueOf(Annotation.cutoverRequestedAt),
    reimportRequest: valueOf(Annotation.reimportRequestedAt),
  };
}

/** One that was there when the copy began may have been left in Git. */
export function isAsked(
  database: Database,
  follower: Follower,
  request: 'cutoverRequest' | 'reimportRequest',
): boolean {
  return ![follower[request], ''].includes(requestsOf(database)[request]);
}

/** The source's URI, as the primary is given it. `why` never quotes that. */
export function connectionTo(
  { uriFrom, caFrom, database }: ImportFrom,
  slot: string,
  secrets: ReadonlyMap<string, Secret>,
): ReturnType<typeof connectionOf> {
  const { address = '', parameters = [] } = forLibpq(decodeSecret(secrets.get(uriFrom.name))[uriFrom.key] ?? '') ?? {};
  const url = URL.parse(address);
  if (!url) return connectionOf('');
  const query = [];
  for (const parameter of parameters) {
    const [, name, value = ''] = /^(\w+)=(.*)/.exec(parameter) ?? [];
    if (name === 'user') url.username = value;
    else if (name === 'password') url.password = value;
    else if (name === 'dbname') url.pathname = value;
    else if (name !== 'connect_timeout') query.push(parameter);
  }
  url.search = query.join('&');
  if (database) url.pathname = encodeURIComponent(database);
  const found = connectionOf(url.href);
  if ('why' in found) return found;
  const verified = caFrom ? ` sslmode=verify-full sslrootcert=${Path.tls}/${sourceCaFile(slot)}` : '';
  return { connection: `${found.connection} connect_timeout=4${verified}` };
}

/** For the instances, by file name. */
export function sourceAuthorities(
  { spec }: Database,
  lineage: string,
  secrets: ReadonlyMap<string, Secret>,
): Record<string, string> {
  return Object.fromEntries(
    spec.databases.flatMap(({ name, importFrom: { follow, caFrom } = {} }) => {
      const ca = follow && caFrom && decodeSecret(secrets.get(caFrom.name))[caFrom.key];
      return ca && ca.length <= 256 * 1024 ? [[sourceCaFile(slotOf(lineage, name)), ca]] : [];
    }),
  );
}
