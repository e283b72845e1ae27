/**
 * Patroni's callback for a change of role: a new primary takes the `primary` label off every other pod.
 *
 * Each pod labels itself, so one on a lost node would keep its label, and its share of the clients, until Kubernetes
 * gave up on the node. If this comes late and strips a real primary, that one's Patroni puts the label back.
 */
import { setTimeout } from 'node:timers/promises';
import { failureOf } from '../failure.ts';
import { LEADER_LOCK, self } from '../instance/self.ts';
import { getMetadata, patchMetadata, podsWithRole } from '../kubernetes.ts';
import { log } from '../log.ts';

export async function unlabelOldPrimary(role: string | undefined): Promise<void> {
  // Patroni ends this at the next change of role.
  while (role === 'primary' || role === 'standby_leader') {
    try {
      await unlabelOthers();
      return;
    } catch (error) {
      log(`Could not take the label off the old primary: ${failureOf(error).message}`, 'WARNING');
      await setTimeout(1000);
    }
  }
}

async function unlabelOthers(): Promise<void> {
  for (const { name } of await podsWithRole(self.scope, 'primary')) {
    if (name !== self.name && (await getMetadata(LEADER_LOCK)).annotations.leader === self.name)
      await patchMetadata(`pods/${name}`, { labels: { 'howdah.dev/role': null } });
  }
}
