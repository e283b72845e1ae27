/** What an import that follows its source makes there: a publication and a slot. */
import { spawn } from 'node:child_process';
import { hash, randomBytes } from 'node:crypto';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import type { RequestOf } from '@howdah/agent-protocol';
import { literal } from '@howdah/postgres/quoting';
import * as z from 'zod';
import { AgentError } from '../failure.ts';
import { attempt } from '../programs.ts';
import { clientOf, libpqFailure, SETTINGS, sourceFailure, type Source } from './source.ts';
import { relationsOf, type Relation } from './tables.ts';

type Request = RequestOf<'import-database'>;

export const LEFT_OUT = [
  '--exclude-schema=howdah_ledger',
  '--exclude-extension=*',
  '--no-publications',
  '--no-subscriptions',
];

const Abilities = z.object({ logical: z.boolean(), primary: z.boolean(), creates: z.boolean(), free: z.int() });

export async function refuseUnfollowable(source: Source, version: number, request: Request): Promise<void> {
  const refuse = (why: string): AgentError => new AgentError('Refused', `the source cannot be followed: ${why}`);
  if (version < 12) throw refuse(`it is of version ${version}, and 12 is the oldest that can`);
  const [able] = await source.rows(
    Abilities,
    `SELECT current_setting('wal_level') = 'logical' AS logical, NOT pg_is_in_recovery() AS primary,
       has_database_privilege(current_database(), 'CREATE') AS creates,
       current_setting('max_replication_slots')::int - count(*) AS free FROM pg_replication_slots WHERE slot_name <> '${request.slot ?? ''}'`,
  );
  if (!able?.primary) throw refuse('it is a replica. Name its primary');
  if (!able.logical) throw refuse('its wal_level is not logical');
  if (able.free < 2) throw refuse('it needs two unused replication slots. Raise its max_replication_slots');
  if (!able.creates) throw refuse('the role needs CREATE on its database, to make a publication');
  const foreign = (await relationsOf(source)).find(({ kind, logged, owned }) => kind === 'r' && logged && !owned);
  if (foreign) throw refuse(`only the owner of ${foreign.name} can publish it. Make the role a member of that one`);
  const { code, stderr } = await attempt([...replicationClient(source, request), '--command=IDENTIFY_SYSTEM'], source);
  if (code !== 0)
    throw refuse(`the role needs REPLICATION, and a direct connection (${stderr.trim().split('\n')[0] ?? ''})`);
}

function replicationClient({ uri }: Source, { version }: Request): [string, ...string[]] {
  const flags = ['-XqAtw', '--set=ON_ERROR_STOP=1', '--set=VERBOSITY=verbose'];
  return [clientOf(version, 'psql'), ...flags, `--dbname=${uri}&replication=database`];
}

/** Every table that logical replication can carry. The cutover copies the others. */
export async function publish(source: Source, slot: string): Promise<void> {
  // Its walsender ends once the subscription that an earlier copy had is dropped.
  await source.rows(
    z.unknown(),
    `SELECT pg_drop_replication_slot(slot_name) FROM pg_replication_slots WHERE slot_name = '${slot}'`,
  );
  const published: string[] = [];
  await source.run(`SET lock_timeout = '2s'`);
  for (const table of await relationsOf(source)) {
    if (table.kind !== 'r' || !table.logged || !(table.identified || (await identifyByAllColumns(source, table))))
      continue;
    published.push(`ONLY ${table.name}`);
  }
  await source.run(
    `DROP PUBLICATION IF EXISTS ${slot}; CREATE PUBLICATION ${slot} ${published.length > 0 ? `FOR TABLE ${published.join()}` : ''}`,
  );
  await source.run('SET lock_timeout = 0');
}

/** The source would refuse to update or delete in a published table that has no identity. Not possible with a column such as json. */
async function identifyByAllColumns(source: Source, { name, columns, generates }: Relation): Promise<boolean> {
  if (generates) return false;
  await source.run(
    `DO ${literal(`BEGIN
    EXECUTE ${literal(`SELECT DISTINCT ${columns || '1'} FROM ONLY ${name} LIMIT 0`)};
    PERFORM set_config('howdah.comparable', 'yes', false);
  EXCEPTION WHEN undefined_function THEN PERFORM set_config('howdah.comparable', 'no', false); END`)}`,
  );
  const [row] = await source.rows(
    z.object({ comparable: z.boolean(), full: z.boolean() }),
    `SELECT current_setting('howdah.comparable') = 'yes' AS comparable, relreplident = 'f' AS full FROM pg_class WHERE oid = ${literal(name)}::regclass`,
  );
  if (row?.comparable && !row.full) await source.run(`ALTER TABLE ONLY ${name} REPLICA IDENTITY FULL`);
  return row?.comparable === true;
}

export interface Start extends Disposable {
  /** It has every commit before the slot's position, and none after it. */
  snapshot: string;
  /** Until then the slot goes with this process, so a copy that fails leaves nothing that keeps WAL on the source. */
  keepAs(slot: string): Promise<void>;
}

export async function startSlot(source: Source, request: Request): Promise<Start> {
  const name = temporarySlotName();
  const [program, ...flags] = replicationClient(source, request);
  const psql = spawn(program, flags, { env: source.env });
  const [lines, errors] = [createInterface(psql.stdout)[Symbol.asyncIterator](), text(psql.stderr)];
  psql.stdin.on('error', () => undefined);

  async function answerTo(command: string): Promise<string[]> {
    psql.stdin.write(`${command};\n`);
    const line = await lines.next();
    if (line.done) throw sourceFailure(await errors);
    return line.value.split('|');
  }

  await answerTo(`SELECT count(q) FROM (${SETTINGS}) q`);
  const [, , snapshot = ''] = await answerTo(
    `CREATE_REPLICATION_SLOT ${name} TEMPORARY LOGICAL pgoutput EXPORT_SNAPSHOT`,
  );
  return {
    snapshot,
    async keepAs(slot) {
      await answerTo(`SELECT pg_copy_logical_replication_slot('${name}', '${slot}', false)`);
    },
    [Symbol.dispose]: () => void psql.stdin.end(),
  };
}

export function temporarySlotName(): string {
  return `howdah_temporary_${randomBytes(6).toString('hex')}`;
}

/** Of all that pg_dump says of the schema, with its grants. */
export async function schemaDigest(source: Source, version: number, ...flags: string[]): Promise<string> {
  const dump = [
    clientOf(version, 'pg_dump'),
    '--schema-only',
    '--no-blobs',
    ...LEFT_OUT,
    ...flags,
    `--dbname=${source.uri}`,
  ];
  const { code, stdout, stderr } = await attempt(dump, source);
  if (code !== 0) throw libpqFailure(/pg_dump: error: .*/.exec(stderr)?.[0] ?? 'pg_dump gave no cause', stderr);
  return hash('sha256', stdout.replaceAll(/^(--|\\(un)?restrict ).*/gm, ''));
}
