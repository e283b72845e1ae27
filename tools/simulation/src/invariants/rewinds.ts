import { Database } from '@howdah/api';
import type { Plane } from '../postgres/plane.ts';

/** Status says that a rewind is done only if it is, and that it changed nothing only if it did not. No request runs twice. */
export function checkRewinds({ world, agents }: Plane): void {
  const done = new Set<string>();
  world.server.onWriteTo(Database, ({ before, after }) => {
    const { id = '', phase, request = '' } = after?.status?.rewind ?? {};
    const was = before?.status?.rewind;
    if (!phase || (phase === was?.phase && request === was.request)) return;
    if (phase === 'Skipped') world.count('rewinds skipped');
    if (phase === 'Cancelled' || phase === 'Failed') world.count('rewinds given up');
    if (phase === 'Restoring' && done.has(request))
      world.fail('no data removed without a request', `The request of rewind ${id} runs a second time.`);
    if (phase === 'Done') done.add(request);
    if (agents.swapped.has(id) !== (phase === 'Done'))
      world.fail('no data removed without a request', `Rewind ${id} is ${phase}, which is not so of its data.`);
  });
}
