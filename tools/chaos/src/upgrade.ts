/** How long writes stop while a Database, with an archive and a pooler, goes from version 15 to 18 and back. */
import { parseArgs } from 'node:util';
import type { Database } from '@howdah/api';
import { figure, table } from '@howdah/bench';
import { SIZES } from '@howdah/bench/sizes';
import { current, isTrue } from '@howdah/conditions';
import { sandboxToMeasure, type Sandbox } from '@howdah/sandbox';
import { Subject } from './failures/subject.ts';
import { runTrial } from './failures/trial.ts';

export const usage = `A major upgrade and the way back, under the same clients. Every table is compared.
  --only PATTERN  Runs only those whose title matches.
  --sandbox NAME  Uses that running sandbox as it is. Default: a new one, which is deleted afterwards.`;

interface Upgrade {
  /** Of pgbench, which makes 15 MB for each. */
  scale: number;
  spec?: Partial<Database['spec']>;
  /** The versions that are asked for, one after the other. */
  versions: number[];
  /** The longest that writes may stop. Without it, the controller, the Job and the primary are killed at each step. */
  limitSeconds?: number;
}

const SMALL = SIZES[0]?.scale ?? 7;
const UPGRADES: Record<string, Upgrade> = {
  '100 MB': { scale: SMALL, versions: [18, 15], limitSeconds: 5 },
  '2 GB': { scale: 137, versions: [18, 15], limitSeconds: 5 },
  'One instance': {
    scale: SMALL,
    spec: { replicas: 1, upgrade: { reversibleMinutes: 0 } },
    versions: [18],
    limitSeconds: 5,
  },
  'With kills': { scale: SMALL, spec: { upgrade: { reversibleMinutes: 1 } }, versions: [18] },
  'In place': { scale: SMALL, spec: { upgrade: { inPlace: 'Always' } }, versions: [18], limitSeconds: 60 },
};

/** Resolves to whether every promise was kept. */
export async function run(args: string[]): Promise<boolean> {
  const flags = parseArgs({ args, options: { sandbox: { type: 'string' }, only: { type: 'string' } } }).values;
  using sandbox = sandboxToMeasure(flags.sandbox, 'chaos');
  const rows: string[][] = [];
  for (const [title, upgrade] of Object.entries(UPGRADES))
    if (new RegExp(flags.only ?? '').test(title)) rows.push(...(await trials(sandbox, title, upgrade)));
  console.log(table(['Upgrade', 'To', 'Takes, s', 'Direct gap, s', 'Pooled gap, s', 'Rows lost', 'Verdict'], rows));
  return rows.every((row) => row.at(-1) === 'met');
}

async function trials(sandbox: Sandbox, title: string, upgrade: Upgrade): Promise<string[][]> {
  await using subject = new Subject(sandbox, `upgrade-${title.toLowerCase().replace(' ', '-')}`);
  const rows = [];
  await subject.kubectl('create', 'namespace', subject.namespace);
  try {
    const size = upgrade.scale > SMALL ? '12Gi' : '2Gi';
    await subject.create({ version: 15, storage: { size }, archive: { volume: { size } }, ...upgrade.spec });
    await subject.addAwkwardTables();
    const load = ['pgbench', '--initialize', '--quiet', `--scale=${upgrade.scale}`, 'app'];
    await subject.kubectl('exec', (await subject.primary()).name, '--', ...load);
    for (const version of upgrade.versions) {
      rows.push([title, String(version), ...(await trial(subject, version, upgrade))]);
      console.error(rows.at(-1)?.join(', '));
    }
  } finally {
    await subject.kubectl('delete', 'namespace', subject.namespace);
  }
  return rows;
}

async function trial(subject: Subject, version: number, { limitSeconds, spec }: Upgrade): Promise<string[]> {
  const logged = await subject.checksums();
  let all = await subject.checksums({ unlogged: true });
  const killedAt = new Set<string>();
  let seconds = 0;

  async function obstacle(): Promise<string | undefined> {
    const database = await subject.database();
    const { upgrade: { phase = 'Done' } = {}, operation, version: reached } = database?.status ?? {};
    const hasJob = operation?.type === 'Upgrade' && operation.jobUid !== undefined;
    if (
      limitSeconds === undefined &&
      phase !== 'Done' &&
      !killedAt.has(phase) &&
      (hasJob || !/Checking|Finishing/.test(phase))
    ) {
      // The primary was killed before the check had made them logged, which empties them as any crash does.
      if (phase === 'Preparing') {
        await subject.sql(`INSERT INTO unlogged (word) VALUES ('again')`);
        all = await subject.checksums({ unlogged: true });
      }
      if (hasJob) await subject.kill('howdah.dev/task');
      // Only from then on is anything stopped.
      if (phase === 'Moving')
        await subject.until('the primary has stopped', () =>
          subject.sql('SELECT').then(
            () => 'it serves',
            () => undefined,
          ),
        );
      await subject.kill((await subject.primary()).name);
      await subject.kill('controller');
      killedAt.add(phase);
    }
    const isOver =
      phase === 'Done' || (phase === 'Reversible' && limitSeconds !== undefined && spec?.upgrade === undefined);
    return reached === version && isOver && isTrue(database, 'Ready')
      ? undefined
      : (current(database, 'Ready')?.message ?? 'no status');
  }

  const { gapSeconds, lost, acknowledged, broken } = await runTrial(subject, {
    title: 'Upgrade',
    route: 'pooler',
    withoutErrors: limitSeconds !== undefined && !spec?.upgrade?.inPlace ? true : undefined,
    async inject() {
      const began = performance.now();
      await subject.edit({ version });
      await subject.until(`it has version ${version}`, obstacle, 1200);
      seconds = (performance.now() - began) / 1000;
    },
  });

  const faults = [
    ...broken,
    logged !== (await subject.checksums()) && 'a logged table has changed',
    all !== (await subject.checksums({ unlogged: true })) && 'a table has changed',
    Math.max(gapSeconds.direct, gapSeconds.pooler) > (limitSeconds ?? Infinity) &&
      `writes stopped for over ${limitSeconds ?? 0} s`,
    limitSeconds === undefined && !killedAt.has('Moving') && 'nothing was killed during a move',
  ].filter(Boolean);
  return [
    ...[seconds, gapSeconds.direct, gapSeconds.pooler].map(figure),
    `${lost} of ${acknowledged}`,
    faults.length > 0 ? `**missed**: ${faults.join('; ')}` : 'met',
  ];
}
