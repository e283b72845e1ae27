import { Database, Label } from '@howdah/api';
import { PersistentVolumeClaim, Secret } from '@howdah/kube';
import type { Plane } from '../postgres/plane.ts';
import { LOST_NODE_TIMEOUT_S, named, PERSON } from '../world.ts';

/**
 * An instance's volume goes only for a rebuild that was asked for, when another leads and it has lost its node or is of another class, or after its Database was deleted under `deletionPolicy: Delete`, and not once a
 * later Database has adopted it. An archive's never does, nor the CA that it was made under. The simulated PostgreSQL checks roles and lineages itself.
 */
export function checkVolumes({ world, storage, lostSince }: Plane): void {
  const condemned = new Set<string>();
  /** The claims that a person has asked to have replaced: those of data by UID, and those of WAL by name. */
  const rebuilt = new Set<string>();
  /** By UID, the claims of data that are on record as being left for another class. */
  const moved = new Set<string>();
  const seen = new Set<string>();
  /** The last of each name. A WAL volume has none of its own. */
  const lineages = new Map<string, string>();
  /** Databases for which an old leader made an archive's volume too late for it to hold anything. */
  const unused = new Set<string>();

  world.server.onWriteTo(Database, ({ before, object: { metadata, spec, status } }) => {
    if (status?.rebuild?.claimUid) rebuilt.add(status.rebuild.claimUid).add(`wal-${status.rebuild.instance}`);
    const { claimUid, phase, instance } = status?.storageMove ?? {};
    const extra =
      phase === 'ScalingDown' ? world.server.get(PersistentVolumeClaim, named(`data-${instance ?? ''}`)) : undefined;
    for (const uid of [claimUid, extra?.metadata.uid]) if (uid) moved.add(uid);
    if (before && status?.onlyInstance !== before.status?.onlyInstance) world.count('single instances moved');
    if (!before) unused.delete(metadata.name);
    const lineage = status?.lineage;
    if (!lineage) return;
    if (!before?.status?.lineage && seen.has(lineage)) {
      world.count('volumes adopted');
      condemned.delete(lineage);
    }
    seen.add(lineage);
    lineages.set(metadata.name, lineage);
    if (metadata.deletionTimestamp && spec.deletionPolicy === 'Delete') condemned.add(lineage);
  });

  world.server.onWriteTo(Secret, ({ user, verb, object: { metadata } }) => {
    if (verb !== 'delete' || !metadata.name.endsWith('-tls-ca')) return;
    const database = metadata.labels?.[Label.database] ?? '';
    if (world.server.get(PersistentVolumeClaim, named(`archive-${database}`)) && !unused.has(database))
      world.fail(
        'no data removed without a request',
        `${user} deleted ${metadata.name}, although its archive is kept.`,
      );
  });

  world.server.onWriteTo(PersistentVolumeClaim, ({ user, verb, before, object: { metadata } }) => {
    if (!before && metadata.name.startsWith('archive-')) {
      const name = metadata.labels?.[Label.database] ?? '';
      const database = world.server.get(Database, named(name));
      if (!database || database.metadata.deletionTimestamp) unused.add(name);
    }
    // A task's has only what was restored for it.
    if (verb !== 'delete' || metadata.labels?.[Label.task]) return;
    if (user !== PERSON && (rebuilt.has(metadata.uid) || rebuilt.has(metadata.name))) {
      world.count('replicas rebuilt');
      return;
    }
    const ofData =
      world.server.get(PersistentVolumeClaim, named(metadata.name.replace(/^wal-/, 'data-')))?.metadata ?? metadata;
    const volume = storage.mount(ofData.name);
    // A pod's conditions have their times in whole seconds.
    const isOverdue = world.clock.now() + 1000 - (lostSince.get(ofData.uid) ?? Infinity) > LOST_NODE_TIMEOUT_S * 1000;
    if (user !== PERSON && (isOverdue || moved.has(ofData.uid)) && volume?.data?.lastLedFrom !== volume) {
      world.count(isOverdue ? 'replicas rebuilt elsewhere' : 'volumes left for new ones');
      return;
    }
    world.count(user === PERSON ? 'volumes replaced' : 'volumes deleted');
    const { [Label.lineage]: own, [Label.database]: database = '' } = metadata.labels ?? {};
    const lineage = metadata.name.startsWith('wal-') ? lineages.get(database) : own;
    if (user !== PERSON && !condemned.has(lineage ?? '')) {
      world.fail('no data removed without a request', `${user} deleted the volume ${metadata.name}.`);
    }
  });
}
