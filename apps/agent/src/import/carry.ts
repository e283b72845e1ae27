/** What logical replication does not carry, and a cutover therefore does. The source takes no writes meanwhile. */
import { spawn } from 'node:child_process';
import type { RequestOf } from '@howdah/agent-protocol';
import { literal } from '@howdah/postgres/quoting';
import type { Session } from '@howdah/postgres/session';
import * as z from 'zod';
import { AgentError } from '../failure.ts';
import { programOf } from '../programs.ts';
import { remoteEnvironment } from '../sessions.ts';
import { describeState } from '../sql-errors.ts';
import { endOf } from './copy.ts';
import { clientOf, SETTINGS, type Source } from './source.ts';
import { textOfEach, type Relation, type Side } from './tables.ts';

const CHUNK_BYTES = 2 ** 20;
/** INV_READ. */
const FOR_READING = 0x4_00_00;

const LargeObject = z.object({ oid: z.string(), bytes: z.number(), checksum: z.string() });

const LARGE_OBJECTS = `
  SELECT oid::text, bytes::float8, (SELECT md5(string_agg(md5(lo_get(oid, at, ${CHUNK_BYTES})), '' ORDER BY at))
    FROM generate_series(0, bytes, ${CHUNK_BYTES}) at) AS checksum
  FROM pg_largeobject_metadata, lo_open(oid, ${FOR_READING}) opened, lo_lseek64(opened, 0, 2) bytes,
    lo_close(CASE WHEN bytes >= 0 THEN opened END) closed
  ORDER BY 1`;

export function largeObjectsOf(side: Side): Promise<z.infer<typeof LargeObject>[]> {
  return side.rows(LargeObject, LARGE_OBJECTS);
}

/** Only those that differ. */
export async function carryLargeObjects(source: Source, here: Session, grants: string[]): Promise<void> {
  const [theirs, ours] = await Promise.all([largeObjectsOf(source), largeObjectsOf(here)]);
  const [wanted, had] = [theirs, ours].map((all) => new Map(all.map(({ oid, checksum }) => [oid, checksum])));
  for (const { oid, checksum } of ours)
    if (wanted?.get(oid) !== checksum) await here.run('SELECT lo_unlink($1)', [oid]);
  for (const { oid, bytes } of theirs.filter(({ oid, checksum }) => had?.get(oid) !== checksum)) {
    await here.run('SELECT lo_create($1)', [oid]);
    for (let at = 0; at < bytes; at += CHUNK_BYTES) {
      const chunk = `SELECT encode(lo_get(${literal(oid)}, ${at}, ${CHUNK_BYTES}), 'hex') AS hex`;
      const [{ hex } = { hex: '' }] = await source.rows(z.object({ hex: z.string() }), chunk);
      await here.run('SELECT lo_put($1, $2, $3)', [oid, at, Buffer.from(hex, 'hex')]);
    }
  }
  for (const grant of grants) if (/ ON LARGE OBJECT \d+ TO /.test(grant)) await here.run(grant);
}

/** For each sequence, the arguments with which `setval` gives another the same state. */
export function statesOf(source: Side, sequences: Relation[]): Promise<string[]> {
  return textOfEach(source, sequences, ({ name }) => `SELECT last_value || ', ' || is_called FROM ${name}`);
}

export async function carrySequences(source: Side, here: Session, sequences: Relation[]): Promise<void> {
  const states = z.array(z.string().regex(/^-?\d+, (true|false)$/)).parse(await statesOf(source, sequences));
  const calls = sequences.map(({ name }, at) => `SELECT setval(${literal(name)}, ${states[at] ?? ''})::text`);
  await textOfEach(here, calls, (call) => call);
}

/** No trigger or foreign key acts on the rows, as the controller has made this session a replica's. */
export async function carryTable(
  source: Source,
  request: RequestOf<'cut-over'>,
  { name }: Relation,
  encoding: string,
): Promise<void> {
  const { host, version, database, owner } = request;
  const flags = ['-Xqw', '--set=ON_ERROR_STOP=1', '--set=VERBOSITY=sqlstate'];
  const copy = (way: string): string => `--command=COPY ${name} ${way} (ENCODING ${literal(encoding)})`;
  const reading = [
    `--dbname=${source.uri}`,
    `--command=DO ${literal(`BEGIN PERFORM count(q) FROM (${SETTINGS}) q; END`)}`,
    copy('TO STDOUT'),
  ];
  const from = spawn(clientOf(version, 'psql'), [...flags, ...reading], {
    env: source.env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const env = remoteEnvironment(host, { version, database, user: 'howdah_worker', settings: { role: owner } });
  const writing = ['--single-transaction', `--command=DELETE FROM ONLY ${name}`, copy('FROM STDIN')];
  const to = spawn(programOf(version, 'psql'), [...flags, ...writing], { env, stdio: [from.stdout, 'ignore', 'pipe'] });
  from.stdout.destroy();
  const ends = await Promise.all([endOf(to), endOf(from)]);
  const failure = ends.find(({ code }) => code !== 0);
  const state = /(?:ERROR|FATAL): +(\w{5})$/m.exec(failure?.said ?? '')?.[1];
  if (failure)
    throw new AgentError('Error', `${name} cannot be copied: ${state ? describeState(state) : 'a connection failed'}`);
}
