/** The first Job of an import: reports the source's size, locale, extensions and roles, or says why it cannot be copied. */
import { Language, LANGUAGE_SQL, type RequestOf, type ResultOf } from '@howdah/agent-protocol';
import * as z from 'zod';
import { AgentError } from '../failure.ts';
import { remoteSession } from '../sessions.ts';
import { requestOf, rolesOf } from './access.ts';
import { refuseUnfollowable } from './publish.ts';
import { startRestored } from './restored-source.ts';
import { BEGIN, openSource, type Source } from './source.ts';

const MOST_EXTENSIONS = 32;

const Overview = z.object({ version: z.int(), totalBytes: z.int(), language: Language });
const OVERVIEW = `SELECT current_setting('server_version_num')::int / 10000 AS version, ${LANGUAGE_SQL} AS language,
                         pg_database_size(datname) AS "totalBytes" FROM pg_database d WHERE datname = current_database()`;

/** Each table in which an extension keeps its user's rows, and what tells those from its own. */
const EXTENSION_DATA = `SELECT c.oid::regclass::text AS table, condition FROM pg_extension,
                        unnest(extconfig, extcondition) listed (oid, condition) JOIN pg_class c USING (oid) WHERE relkind = 'r'`;

export async function inspectSource(request: RequestOf<'inspect-source'>): Promise<ResultOf<'inspect-source'>> {
  await using restored = await startRestored(request);
  using source = await openSource(request, restored);
  await source.run(BEGIN);
  const [{ version, totalBytes, language }] = z.tuple([Overview]).parse(await source.rows(Overview, OVERVIEW));
  if (version > request.version)
    throw new AgentError('Refused', `the source is of version ${version}, which is newer than ${request.version}`);
  if (request.slot) await refuseUnfollowable(source, version, request);
  const extensions = (await extensionsOf(source)).map(({ name, schema }) => ({ name, schema }));
  if (extensions.length > MOST_EXTENSIONS)
    throw new AgentError('Refused', `the source has over ${MOST_EXTENSIONS} extensions`);
  if (!request.skipExtensionData) await refuseExtensionData(source, restored ? 'restoreFrom' : 'importFrom');

  const { host, version: own, database } = request;
  await using here = await remoteSession(host, { version: own, database, user: 'howdah_worker' });
  const { roles, memberships } = await rolesOf(source);
  // Restored roles are this server's own, and what has been revoked from them since stays revoked.
  await here.run(requestOf({ roles, memberships: restored ? [] : memberships }));
  return { totalBytes, extensions, language };
}

export function extensionsOf(source: Source): Promise<{ name: string; schema: string; quoted: string }[]> {
  return source.rows(
    z.object({ name: z.string(), schema: z.string(), quoted: z.string() }),
    `SELECT extname AS name, nspname AS schema, quote_ident(nspname) AS quoted FROM pg_extension e
     JOIN pg_namespace n ON n.oid = extnamespace WHERE extname <> 'plpgsql' ORDER BY e.oid`,
  );
}

async function refuseExtensionData(source: Source, field: string): Promise<void> {
  const tables = await source.rows(z.object({ table: z.string(), condition: z.string() }), EXTENSION_DATA);
  for (const { table, condition } of tables) {
    if ((await source.rows(z.unknown(), `SELECT 1 FROM ${table} ${condition}\nLIMIT 1`)).length === 0) continue;
    const cure = `To go without them, set ${field}.skipExtensionData`;
    throw new AgentError('Refused', `${table} has rows that only a superuser could add to an extension here. ${cure}`);
  }
}
