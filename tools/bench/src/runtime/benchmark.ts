/** One small controller on our libs, on client-node and as a bare loop. docs/figures.md gives the method. */
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { figure, median, table, targetTable, type Benchmark } from '../report.ts';
import { WidgetServer } from './widget-server.ts';
import { bundleContenders, CONTENDERS, type Contender } from './contender.ts';
import { Trial, type Convergence } from './trial.ts';

const FEW = 1000;
const MANY = 10_000;

export const benchmark: Benchmark = async ({ rounds }) => {
  const bundles = mkdtempDisposableSync(join(tmpdir(), 'howdah-bench-'));
  process.on('exit', () => bundles.remove());
  await bundleContenders(bundles.path);
  await using server = await WidgetServer.open();
  const trialOf = async (count: number): Promise<Trial> => new Trial(server, bundles.path, await server.seed(count));

  // Otherwise the first contender would pay for growing the server's heap.
  console.error('Warming up the API server');
  await (await trialOf(FEW)).converge('bare-loop');

  const runs: (Convergence & { contender: Contender })[] = [];
  for (let round = 1; round <= rounds; round++) {
    for (const contender of round % 2 ? CONTENDERS : CONTENDERS.toReversed()) {
      const run = await (await trialOf(FEW)).converge(contender);
      console.error(
        `Round ${round} of ${rounds}: ${contender}, ${figure(run.perSecond)} objects/s, ${run.cpuSeconds} s of CPU`,
      );
      runs.push({ ...run, contender });
    }
  }
  const typical = (contender: Contender): Convergence => {
    const of = (field: keyof Convergence): number =>
      median(runs.filter((run) => run.contender === contender).map((run) => run[field]));
    return { perSecond: of('perSecond'), cpuSeconds: of('cpuSeconds'), peakMb: of('peakMb') };
  };

  console.error(`Converging ${figure(MANY)} objects, and restarting twice`);
  const trial = await trialOf(MANY);
  const many = await trial.converge('howdah');
  const restart = await trial.restart();
  const editSeconds = await trial.restartWithEdits();

  const [ours, stock, bare] = [typical('howdah'), typical('client-node'), typical('bare-loop')];
  const row = (name: string, objects: number, { perSecond, cpuSeconds, peakMb }: Convergence): string[] => [
    name,
    ...[objects, perSecond, cpuSeconds, peakMb].map(figure),
  ];
  const results = table(
    ['Controller', 'Objects', 'Objects/s', 'CPU, s', 'Peak memory, MB'],
    [
      row('Our libs', FEW, ours),
      row('Stock client-node', FEW, stock),
      row('Bare loop', FEW, bare),
      row('Our libs', MANY, many),
    ],
  );
  const targets = targetTable([
    { what: "Rate, against client-node's", measured: ours.perSecond / stock.perSecond, atLeast: 3.5, unit: '×' },
    { what: "CPU, against client-node's", measured: (100 * ours.cpuSeconds) / stock.cpuSeconds, atMost: 20, unit: '%' },
    {
      what: "Rate, against the bare loop's",
      measured: (100 * ours.perSecond) / bare.perSecond,
      atLeast: 85,
      unit: '%',
    },
    {
      what: 'Time for each of 10,000, against each of 1,000',
      measured: ours.perSecond / many.perSecond,
      atMost: 1.3,
      unit: '×',
    },
    {
      what: 'Peak memory at 10,000, restart included',
      measured: Math.max(many.peakMb, restart.peakMb),
      under: 250,
      unit: ' MB',
    },
    { what: 'Writes by a restart at 10,000', measured: restart.writes, atMost: 0 },
    {
      what: 'From the full cache to serving an edit made in that restart',
      measured: editSeconds,
      atMost: 1,
      unit: ' s',
    },
  ]);
  return `${results}\n\n${targets}`;
};
