/** Other CPU and memory, a smaller volume and another storage class, under writing clients. */
import { parseArgs } from 'node:util';
import { Label, type Database } from '@howdah/api';
import { figure, table } from '@howdah/bench';
import { current, isTrue } from '@howdah/conditions';
import { sandboxToMeasure } from '@howdah/sandbox';
import { Subject } from './failures/subject.ts';
import { runTrial } from './failures/trial.ts';

export const usage = `Other CPU and memory, a smaller volume and another storage class, under the same clients. Every table is compared.

  --only PATTERN  Runs only those whose title matches.
  --sandbox NAME  Uses that running sandbox as it is. Default: a new one, which is deleted afterwards.`;

interface Change {
  replicas: number;
  spec: Partial<Database['spec']>;
  /** How often the primary may move, with no error for a pooled client. Without it, the controller and the primary are killed at each step. */
  switchovers?: number;
}

const CHANGES: Record<string, Change> = {
  'More CPU and memory': {
    replicas: 3,
    spec: { resources: { requests: { cpu: '200m', memory: '1Gi' } } },
    switchovers: 0,
  },
  'A smaller volume': { replicas: 3, spec: { storage: { size: '1Gi' } }, switchovers: 1 },
  'Another class, with kills': { replicas: 3, spec: { storage: { size: '1Gi', storageClassName: 'cloning' } } },
  'Another class, for one instance': {
    replicas: 1,
    spec: { storage: { size: '1Gi', storageClassName: 'standard' } },
    switchovers: 1,
  },
  'Another class, for one instance, with kills': {
    replicas: 1,
    spec: { storage: { size: '1Gi', storageClassName: 'cloning' } },
  },
};

/** Resolves to whether every promise was kept. */
export async function run(args: string[]): Promise<boolean> {
  const flags = parseArgs({ args, options: { sandbox: { type: 'string' }, only: { type: 'string' } } }).values;
  using sandbox = sandboxToMeasure(flags.sandbox, 'chaos');
  await using subject = new Subject(sandbox, 'resizes');
  const rows: string[][] = [];
  await subject.kubectl('create', 'namespace', subject.namespace);
  try {
    await subject.create();
    await subject.addAwkwardTables();
    for (const [title, change] of Object.entries(CHANGES)) {
      if (!new RegExp(flags.only ?? '').test(title)) continue;
      rows.push([title, ...(await trial(subject, title, change))]);
      console.error(rows.at(-1)?.join(', '));
    }
  } finally {
    await subject.kubectl('delete', 'namespace', subject.namespace);
  }
  console.log(table(['Change', 'Takes, s', 'Pooled gap, s', 'Rows lost', 'Verdict'], rows));
  return rows.every((row) => row.at(-1) === 'met');
}

async function trial(subject: Subject, title: string, { replicas, spec, switchovers }: Change): Promise<string[]> {
  await subject.edit({ replicas });
  await subject.whole();
  const [checksums, { timeline = 0 } = {}] = [await subject.checksums(), await subject.status()];
  const steps = new Set<string>();
  let [fewest, seconds] = [Infinity, 0];

  async function obstacle(): Promise<string | undefined> {
    const database = await subject.database();
    const copies = (await subject.pods()).filter(
      ({ metadata }) => metadata.labels?.[Label.role] && !metadata.deletionTimestamp,
    );
    const { storageMove, operation, readyReplicas } = database?.status ?? {};
    fewest = Math.min(fewest, operation?.step?.action === 'switchOver' ? Infinity : copies.length);
    const step = JSON.stringify(storageMove);
    if (switchovers === undefined && storageMove && !steps.has(step) && readyReplicas === copies.length) {
      steps.add(step);
      await subject.kill((await subject.primary()).name);
      await subject.kill('controller');
    }
    return isTrue(database, 'Ready') ? undefined : (current(database, 'Ready')?.message ?? 'no status');
  }

  const { gapSeconds, lost, acknowledged, broken } = await runTrial(subject, {
    title,
    route: 'pooler',
    withoutErrors: switchovers === undefined ? undefined : true,
    async inject() {
      const began = performance.now();
      await subject.edit(spec);
      await subject.until('the change is made', obstacle, 900);
      seconds = (performance.now() - began) / 1000;
    },
  });

  const moves = ((await subject.status())?.timeline ?? 0) - timeline;
  const faults = [
    ...broken,
    checksums !== (await subject.checksums()) && 'a table has changed',
    moves !== (switchovers ?? moves) && `the primary moved ${moves} times`,
    switchovers !== undefined && fewest < replicas && `there were only ${fewest} copies`,
    spec.storage && steps.size === 0 && switchovers === undefined && 'nothing was killed',
  ].filter(Boolean);
  return [
    figure(seconds),
    figure(gapSeconds.pooler),
    `${lost} of ${acknowledged}`,
    faults.length > 0 ? `**missed**: ${faults.join('; ')}` : 'met',
  ];
}
