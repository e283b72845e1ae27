/** How long a cutover takes after the source's last write, and what comes of an import that follows when something is killed. */
import { parseArgs } from 'node:util';
import { Annotation, Label, type Database } from '@howdah/api';
import { figure, table } from '@howdah/bench';
import { isTrue } from '@howdah/conditions';
import { sandboxToMeasure } from '@howdah/sandbox';
import { Clients } from './failures/clients.ts';
import { Subject } from './failures/subject.ts';
import { writersOf } from './failures/trial.ts';

export const usage = `An import that follows a server of version 15 under writing clients, and its cutover. Every table is compared.

  --no-kills      Leaves out the trial with a kill in each step.
  --sandbox NAME  Uses that running sandbox as it is. Default: a new one, which is deleted afterwards.`;

const LIMIT_S = 5;
const JOB = 'batch.kubernetes.io/job-name';
const LEFT_IN_SOURCE = `SELECT slot_name FROM pg_replication_slots WHERE slot_type = 'logical' UNION SELECT pubname FROM pg_publication`;

const streams = ({ status }: Database): boolean => status?.following?.[0]?.streaming === true;

/** Resolves to whether every promise was kept. */
export async function run(args: string[]): Promise<boolean> {
  const options = { kills: { type: 'boolean', default: true }, sandbox: { type: 'string' } } as const;
  const flags = parseArgs({ args, options, allowNegative: true }).values;
  using sandbox = sandboxToMeasure(flags.sandbox, 'chaos');
  await using source = new Subject(sandbox, 'moving-out');
  const rows: string[][] = [];
  await source.kubectl('create', 'namespace', source.namespace);
  try {
    await source.create({ version: 15, replicas: 1, pooler: undefined, parameters: { wal_level: 'logical' } });
    await source.addAwkwardTables();
    const password = crypto.randomUUID();
    await source.sql(`CREATE ROLE mover LOGIN REPLICATION BYPASSRLS IN ROLE howdah_owner_app PASSWORD '${password}'`);
    for (const kills of [false, false, ...(flags.kills ? [true] : [])]) {
      await using target = new Subject(sandbox, 'moving-in');
      await target.kubectl('create', 'namespace', target.namespace);
      try {
        const uri = `postgresql://mover:${password}@${source.host('rw')}/app`;
        await target.kubectl('create', 'secret', 'generic', 'source', `--from-literal=uri=${uri}`);
        rows.push([kills ? 'With kills' : 'Plain', ...(await moveIn(source, target, kills))]);
        console.error(rows.at(-1)?.join(', '));
      } finally {
        await target.kubectl('delete', 'namespace', target.namespace);
      }
    }
  } finally {
    await source.kubectl('delete', 'namespace', source.namespace);
  }
  console.log(table(['Trial', 'Last write to first login, s', 'Rows lost', 'Verdict'], rows));
  return rows.every((row) => row.at(-1) === 'met');
}

async function moveIn(source: Subject, target: Subject, kills: boolean): Promise<string[]> {
  async function killInTurn(...victims: (() => Promise<void>)[]): Promise<void> {
    for (const kill of kills ? victims : [])
      await target.until('there is something to kill', () => kill().then(() => undefined));
  }
  const primaries = [target, source].map((side) => () => side.kill(`${Label.role}=primary`));
  const others = [() => target.kill(JOB), () => target.kill('controller')];
  const isOpen = ({ status }: Database): boolean => status?.databases?.some(({ name }) => name === 'app') === true;

  const clients = new Clients(source.sandbox, await source.login());
  try {
    await clients.start(writersOf(source).filter(({ route }) => route === 'direct'));
    const importFrom = { uriFrom: { name: 'source', key: 'uri' }, follow: true };
    await target.declare({
      replicas: 2,
      archive: undefined,
      pooler: undefined,
      databases: [{ name: 'app', importFrom }],
    });
    await target.reaches('the copy has begun', ({ status }) => status?.following !== undefined);
    await killInTurn(...others, ...primaries);
    await target.reaches('it follows', streams);
    await killInTurn(() => target.kill('controller'), ...primaries);
    await target.whole();
    await clients.committedSince(Date.now());
    await source.sql(`SET ROLE howdah_owner_app; INSERT INTO orders (person) VALUES (1); INSERT INTO unlogged (word) VALUES ('more');
      SELECT lo_from_bytea(0, 'more'); REFRESH MATERIALIZED VIEW counted`);
  } finally {
    await clients[Symbol.asyncDispose]();
  }

  await target.ask(Annotation.cutoverRequestedAt);
  if (kills) {
    await killInTurn(...others, ...primaries);
    await Promise.all([source.whole(), target.reaches('the cutover is over', ({ status }) => !status?.operation)]);
    await target.reaches('it follows or is open', (database) => streams(database) || isOpen(database));
    await target.ask(Annotation.cutoverRequestedAt);
  }
  await target.kubectl('wait', '--for=condition=Ready', 'pguser/app', '--timeout=300s');
  const seconds = (Date.now() - Math.max(...clients.times)) / 1000;

  await target.reaches(
    'it has left its source',
    (database) => isTrue(database, 'Ready') && !database.status?.following,
  );
  const lost = await target.lacks(clients.acknowledged);
  const faults = [
    lost > 0 && 'rows were lost',
    (await source.checksums()) !== (await target.checksums()) && 'a table differs',
    (await source.sql(LEFT_IN_SOURCE)) !== '' && 'the source keeps a slot or a publication',
    !kills && seconds > LIMIT_S && `over ${LIMIT_S} s`,
  ].filter(Boolean);
  return [
    figure(seconds),
    `${lost} of ${clients.acknowledged.length}`,
    faults.length > 0 ? `**missed**: ${faults.join('; ')}` : 'met',
  ];
}
