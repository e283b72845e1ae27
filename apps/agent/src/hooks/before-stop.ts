/** The pod's preStop hook. Failing here does not keep the pod from stopping. */
import { setTimeout } from 'node:timers/promises';
import { isReplica, self } from '../instance/self.ts';
import { getMetadata, podsWithRole } from '../kubernetes.ts';
import { localSession } from '../sessions.ts';

export async function beforeStop(): Promise<void> {
  if (!(await isReplica())) await Promise.allSettled([checkpoint(), awaitStandby()]);
}

/** Written out while it still serves, the buffers no longer hold up the shutdown that a successor waits for. */
export async function checkpoint(): Promise<void> {
  await using session = await localSession(self, undefined, AbortSignal.timeout(30_000));
  await session.run('CHECKPOINT');
}

/** A drain evicts the primary as soon as the last replica is ready, which is seconds before Patroni would promote it. */
async function awaitStandby(): Promise<void> {
  for (const deadline = Date.now() + 15_000; Date.now() < deadline;) {
    const { annotations } = await getMetadata(`configmaps/${self.scope}-sync`, 1000);
    if (!annotations.leader || annotations.sync_standby) return;
    const replicas = await Promise.all(['replica', 'demoted'].map((role) => podsWithRole(self.scope, role, 1000)));
    if (replicas.flat().every(({ deletionTimestamp }) => deletionTimestamp)) return;
    await setTimeout(500);
  }
}
