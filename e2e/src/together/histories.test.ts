/**
 * Random histories of writes, moves of the primary, outages of the archive, backups and expiry. Afterwards the latest
 * data, and times in the window that status gives, must restore exactly the rows that were acknowledged by then.
 */
import { Random } from '@howdah/testing';
import { expect } from 'vitest';
import { History } from '../history.ts';
import { longTest } from '../long.ts';

const STEPS = ['burst', 'outage', 'switchover', 'backup', 'expiry', 'lagging', 'missed'];
const seeds = (process.env.HOWDAH_HISTORIES ?? '5,118').split(',').map(Number);

function planOf(seed) {
  const random = new Random(seed);
  const steps = Array.from({ length: 4 }, () => random.pick(STEPS));
  return { seed, random, steps, retention: random.pick([1, 2, '30d']) };
}

longTest.concurrent.for(seeds.map(planOf))(
  'seed $seed: $steps, with a retention of $retention',
  { timeout: 900_000 },
  async ({ seed, random, steps, retention }) => {
    const history = new History(`history-${seed}`, steps.includes('missed') ? 3 : 2);
    await history.begin(retention);
    for (const step of steps) await history[step]();
    const { from, to } = await history.end();

    const inWindow = history.moments.filter(
      ({ time, promised }) => promised && Date.parse(from) <= Date.parse(time) && Date.parse(time) <= Date.parse(to),
    );
    // The times at which the Database held rows that it has since given up are the hardest.
    const sampled = new Set([random.pick(inWindow.filter(({ abandoned }) => abandoned)), random.pick(inWindow)]);
    const wanted = [{ rows: history.moments.at(-1).rows }, ...sampled].filter(Boolean);
    const restored = await Promise.all(wanted.map(({ time }, index) => history.restore(`copy-${index}`, time)));
    expect(restored).toEqual(wanted.map(({ rows }) => rows));
    await history.space.remove();
  },
);
