/** What several phases need to know of an upgrade by logical replication. */
import type { UpgradeSpec } from '@howdah/agent-protocol';
import { instanceNames, type Database } from '@howdah/api';
import type { Pod } from '@howdah/kube';
import { digest } from '@howdah/naming';

export type Upgrade = NonNullable<NonNullable<Database['status']>['upgrade']>;
export type OnlineUpgrade = Upgrade & Required<Pick<Upgrade, 'online'>>;

/** From before the first copy until the old version is given up, the instances have both versions. */
export function onlineUpgradeOf({ status }: Database): OnlineUpgrade | undefined {
  const { upgrade } = status ?? {};
  return upgrade?.online && { ...upgrade, online: upgrade.online };
}

/** The new version serves, and the old one may yet come back. */
export function isReversible(database: Database): boolean {
  const upgrade = onlineUpgradeOf(database);
  return upgrade !== undefined && upgrade.to === database.status?.version;
}

/** The version whose programs an upgrade has given the pod, beside those of its image. */
export function newVersionIn({ spec }: Pod): number | undefined {
  const variable = spec?.containers.flatMap(({ env = [] }) => env).find(({ name }) => name === 'HOWDAH_NEW_VERSION');
  return variable && Number(variable.value);
}

/** Its last switchover is that of the restart which takes those programs away, or the one back from an extra instance. */
export function mayYetSwitchOver({ status }: Database, instances: { pod?: Pod }[]): boolean {
  const { upgrade, storageMove } = status ?? {};
  return (
    (upgrade?.phase ?? 'Done') !== 'Done' ||
    storageMove !== undefined ||
    instances.some(({ pod }) => pod && newVersionIn(pod))
  );
}

/** What the agents are asked. Without it, they remove the version that does not serve. */
export function upgradeSpec(
  database: Database,
  instances: { name: string; address?: string }[],
): UpgradeSpec | undefined {
  const upgrade = onlineUpgradeOf(database);
  // A rewind needs the room, and replaces the data that the other version follows.
  if (!upgrade || ['Restoring', 'Swapping'].includes(database.status?.rewind?.phase ?? '')) return undefined;
  const { phase, from, to, checked, online } = upgrade;
  const hasMoved = isReversible(database);
  const isAsked = hasMoved || (['Copying', 'Waiting', 'Moving'].includes(phase) && online.failure === undefined);
  if (!isAsked) return undefined;
  const goesBack = hasMoved && (phase === 'Moving' || database.spec.version === from);
  const addressOf = (wanted: string): string => instances.find(({ name }) => name === wanted)?.address ?? '';
  return {
    id: digest([checked, hasMoved]),
    version: goesBack ? from : to,
    addresses: Object.fromEntries(instanceNames(database).map((name) => [name, addressOf(name)])),
    archiveId: online.backup?.archiveId,
    move: online.move,
  };
}
