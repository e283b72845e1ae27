/** How long writes stop when the primary role moves to a standby, and what comes of a move in which something is killed. */
import { parseArgs } from 'node:util';
import type { Database, Standby } from '@howdah/api';
import { figure, table } from '@howdah/bench';
import { isTrue } from '@howdah/conditions';
import { ensureS3, sandboxToMeasure } from '@howdah/sandbox';
import { Clients } from './failures/clients.ts';
import { Subject } from './failures/subject.ts';

export const usage = `Moves the primary role between two Databases of two instances, under writing clients: by streaming, through the
archives alone, and with a kill in each phase.

  --no-kills      Leaves out the kills.
  --sandbox NAME  Uses that running sandbox as it is. Default: a new one, which is deleted afterwards.`;

interface Trial {
  streams: boolean;
  kill?: { phase: Standby['phase']; victim: 'controller' | 'leader' };
}

const KILLS = (['Demoting', 'Promoting'] as const).flatMap((phase) =>
  (['controller', 'leader'] as const).map((victim): Trial => ({ streams: true, kill: { phase, victim } })),
);

/** Resolves to whether every promise was kept. */
export async function run(args: string[]): Promise<boolean> {
  const options = { kills: { type: 'boolean', default: true }, sandbox: { type: 'string' } } as const;
  const flags = parseArgs({ args, options, allowNegative: true }).values;
  using sandbox = sandboxToMeasure(flags.sandbox, 'chaos');
  await using one = new Subject(sandbox, 'move-one');
  await using two = new Subject(sandbox, 'move-two');

  const { bucket, endpoint, first: login, ca } = await ensureS3(sandbox);
  const s3 = {
    bucket,
    endpoint,
    path: `move-${Date.now()}`,
    forcePathStyle: true,
    endpointCA: { name: 'shared', key: 'ca' },
    credentialsSecret: 'shared',
  };
  const spec = {
    replicas: 2,
    archive: { s3 },
    pooler: undefined,
    standbyPasswordFrom: { name: 'shared', key: 'password' },
  };
  const standbyOf = (source: Subject, streams: boolean): Database['spec']['standbyOf'] => ({
    database: 'db',
    archive: { namespace: source.namespace, s3 },
    streaming: streams ? { host: source.host('rw') } : undefined,
  });

  const rows: string[][] = [];
  try {
    const literals = Object.entries({ ...login, ca, password: crypto.randomUUID() }).map(
      (pair) => `--from-literal=${pair.join('=')}`,
    );
    for (const side of [one, two]) {
      await side.kubectl('create', 'namespace', side.namespace);
      await side.kubectl('create', 'secret', 'generic', 'shared', ...literals);
    }
    await one.create(spec);
    await two.apply({ ...spec, standbyOf: standbyOf(one, true) });

    const plain = [true, true, false, false].map((streams): Trial => ({ streams }));
    for (const [index, trial] of [...plain, ...(flags.kills ? KILLS : [])].entries()) {
      const [from, to] = index % 2 === 0 ? [one, two] : [two, one];
      await to.edit({ standbyOf: { ...standbyOf(from, trial.streams), ...(!trial.streams && { streaming: null }) } });
      rows.push(await move(from, to, standbyOf(to, trial.streams), trial));
      console.error(rows.at(-1)?.join(', '));
    }
  } finally {
    await one.kubectl('delete', 'namespace', '--ignore-not-found', one.namespace, two.namespace);
  }
  console.log(table(['Trial', 'Gap, s', 'Rows lost', 'Verdict'], rows));
  return rows.every((row) => row.at(-1) === 'met');
}

async function move(from: Subject, to: Subject, standbyOf: unknown, { streams, kill }: Trial): Promise<string[]> {
  const settle = (side: Subject): Promise<void> =>
    side.reaches(
      `${side.namespace} is Ready`,
      (database) =>
        isTrue(database, 'Ready') &&
        !database.status?.operation &&
        (side !== from || !isTrue(database, 'Writable') || isTrue(database, 'Recoverable')),
    );
  await Promise.all([from, to].map(settle));

  // Each side has its own CA. The clients of the standby fail until it is promoted.
  await using before = new Clients(from.sandbox, await from.login());
  await using after = new Clients(to.sandbox, await to.login());
  const writerOf = (side: Subject): Parameters<Clients['start']>[0] => [
    { name: side.namespace, host: side.host('rw'), route: 'direct', reconnects: true },
  ];
  await before.start(writerOf(from));
  const promoted = after.start(writerOf(to));
  await to.edit({ standbyOf: null });
  await from.edit({ standbyOf });
  if (kill) {
    const side = kill.phase === 'Demoting' ? from : to;
    const phases = [kill.phase, kill.phase === 'Demoting' ? 'Following' : 'Promoted'];
    const { name } = await side.primary();
    await side.reaches(`it is ${kill.phase}`, ({ status }) => phases.includes(status?.standby?.phase ?? ''));
    await side.kill(kill.victim === 'leader' ? name : 'controller');
  }
  await promoted;
  await Promise.all([from, to].map(settle));

  const acknowledged = [...before.acknowledged, ...after.acknowledged];
  const lost = await to.lacks(acknowledged);
  const gap = (Math.min(...after.times) - Math.max(...before.times)) / 1000;
  const faults = [
    lost > 0 && 'rows were lost',
    gap < 0 && 'both took writes at once',
    (await to.status())?.standby?.loss && 'it was forced',
  ].filter(Boolean);
  const title = kill ? `The ${kill.victim} killed while ${kill.phase}` : streams ? 'Streaming' : 'Through the archives';
  return [
    title,
    figure(gap),
    `${lost} of ${acknowledged.length}`,
    faults.length > 0 ? `**missed**: ${faults.join('; ')}` : 'met',
  ];
}
