/** One rewind under writing clients. Whatever is killed on the way, it must happen in full or not at all. */
import { waitUntil } from '@howdah/sandbox';
import { Clients } from './clients.ts';
import type { Subject } from './subject.ts';
import { writersOf, type Result } from './trial.ts';

export interface Kill {
  phase: 'Restoring' | 'Swapping';
  victim: 'controller' | 'primary' | 'replica';
}

const NOW = `SELECT to_char(clock_timestamp() AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')`;
const ENDED = ['Done', 'Failed'];

export async function runRewind(subject: Subject, kill?: Kill): Promise<Result & { outcome: string }> {
  await subject.whole();
  const clients = new Clients(subject.sandbox, await subject.login());
  let before: string[], mistake: string, began: number;
  try {
    await clients.start(writersOf(subject));
    before = clients.acknowledged;
    const time = await subject.sql(NOW);
    mistake = await subject.sql('INSERT INTO commits VALUES (gen_random_uuid()) RETURNING id');
    const { lineage, timeline } = (await subject.status()) ?? {};
    began = Date.now();
    await subject.edit({ rewind: { time, lineage, timeline } });
    const reach = (...phases: string[]): Promise<void> => {
      const obstacle = async (): Promise<string | undefined> => {
        const { rewind } = (await subject.status()) ?? {};
        return rewind?.time === time && phases.includes(rewind.phase)
          ? undefined
          : JSON.stringify(rewind ?? 'not seen');
      };
      return waitUntil(`the rewind is ${phases.join(' or ')}`, obstacle, { seconds: 900, everyMs: 200 });
    };
    if (kill) await reach(kill.phase, ...ENDED).then(() => strike(subject, kill));
    await reach(...ENDED);
    await subject.edit({ rewind: null });
    await subject.whole();
    await clients.committedSince(Date.now());
  } finally {
    await clients[Symbol.asyncDispose]();
  }

  const { phase: outcome = '', swapTime = '', message } = (await subject.status())?.rewind ?? {};
  const stored = new Set((await subject.sql('SELECT id FROM commits')).split('\n'));
  // Until the swap, PostgreSQL answers on the old data. It takes longer than this to start on the new.
  const kept =
    outcome === 'Done' ? [...before, ...clients.acknowledgedSince(Date.parse(swapTime) + 500)] : clients.acknowledged;
  const lost = kept.filter((id) => !stored.has(id)).length;
  await subject.sql('TRUNCATE commits');
  const broken = [
    lost > 0 && `${lost} acknowledged rows were lost`,
    stored.has(mistake) === (outcome === 'Done') && `it is ${outcome}, which is not so of the data`,
    outcome !== 'Done' && kill?.victim !== 'primary' && `it failed: ${message ?? ''}`,
  ];
  return {
    outcome,
    gapSeconds: { direct: clients.on('direct', began).gapSeconds, pooler: clients.on('pooler', began).gapSeconds },
    acknowledged: kept.length,
    lost,
    broken: broken.filter((promise) => typeof promise === 'string'),
  };
}

async function strike(subject: Subject, { victim }: Kill): Promise<void> {
  const { primary = '', restoreOn = '' } = (await subject.status())?.rewind ?? {};
  await subject.kill({ controller: 'controller', primary, replica: restoreOn }[victim]);
}
