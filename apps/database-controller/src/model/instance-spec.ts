/** What the instances' agents are asked to do. It comes of what is stored, so no agent is ever ahead of the status. */
import type { InstanceSpec } from '@howdah/agent-protocol';
import { fencedIn, type Database } from '@howdah/api';
import type { Pod } from '@howdah/kube';
import { digest } from '@howdah/naming';
import { standbySpec } from './standby.ts';
import { mayYetSwitchOver, upgradeSpec } from './upgrade.ts';

export function instanceSpec(
  database: Database,
  instances: { name: string; address?: string; pod?: Pod }[],
): InstanceSpec {
  const { metadata, status } = database;
  const { id, time = '', timeline = 0, primary = '', restoreOn = '', phase } = status?.rewind ?? {};
  const addresses = Object.fromEntries(instances.flatMap(({ name, address }) => (address ? [[name, address]] : [])));
  const swap = phase === 'Swapping';
  const spec = {
    fenced: fencedIn(metadata),
    standby: standbySpec(database),
    upgrade: upgradeSpec(database, instances),
    keepsLogged: mayYetSwitchOver(database, instances) || undefined,
    upgradedTo: status?.upgrade?.phase === 'Done' ? status.upgrade.to : undefined,
    rewind:
      id && (swap || phase === 'Restoring') ? { id, time, timeline, primary, restoreOn, addresses, swap } : undefined,
  };
  return { version: digest(spec), ...spec };
}
