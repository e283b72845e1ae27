import { expect, test } from 'vitest';
import { slotOf } from '../model/following.ts';
import { cutoverId } from './cutover.ts';
import { planTasks } from './tasks.ts';

test.each([
  ['is remembered while its Secret is missing, so that it does not run later by itself', 'asked', 1],
  ['is forgotten once it is asked for again', 'again', undefined],
])('a failed cutover %s', (_, now, failures) => {
  const asked = (at) => ({
    metadata: { name: 'db', annotations: { 'howdah.dev/cutover-requested-at': at } },
    spec: { databases: [{ name: 'app', importFrom: { follow: true, uriFrom: { name: 'gone', key: 'uri' } } }] },
  });
  const failedTasks = [{ task: cutoverId(asked('asked'), slotOf('lineage', 'app')), reason: 'ImportFailed' }];
  const seen = {
    database: { ...asked(now), status: { failedTasks } },
    lineage: { id: 'lineage' },
    taskJob: { state: 'absent' },
    userSecrets: new Map(),
  };
  expect(planTasks(seen, new Map(), {}).status.failedTasks?.length).toBe(failures);
});
