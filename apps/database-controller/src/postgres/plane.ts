import * as pki from '@howdah/pki';
import { isVerifierOf, openSession, writeLineage } from '@howdah/postgres';
import type { DataPlane } from '../data-plane.ts';
import { awaitChange, statusOf, usageOf } from './agent.ts';
import { checkParameters } from './check-parameters.ts';
import { ensureExtensions, preloadedExtensions } from './extensions.ts';
import { follow, leaveSource } from './follow.ts';
import { forgetSource, stopFollowing } from './followers.ts';
import { admitWorker, readLedger } from './ledger.ts';
import { renewSlot, resetSystem } from './mend.ts';
import { failOver, rebuild, reload, restartIfPending, switchOver } from './patroni.ts';
import { admitMonitor, admitStandbys, claimLineage, ensureDatabase, servePooler } from './prepare.ts';
import { ensurePublication } from './publications.ts';
import { reportAsPrimary, reportInstance } from './reports.ts';
import { findUnrepaired } from './sort-order.ts';
import { ensureSubscription } from './subscriptions.ts';

export const postgres: DataPlane = {
  pki,
  awaitChange,
  isVerifierOf,
  failOver,
  rebuild,
  reload,
  restartIfPending,
  statusOf,
  switchOver,
  usageOf,
  async connect(target) {
    const session = await openSession(target);
    return {
      [Symbol.asyncDispose]: () => session[Symbol.asyncDispose](),
      report: () => reportInstance(session, target),
      resetSystem: (names) => resetSystem(session, names),
      reportAsPrimary: () => reportAsPrimary(session),
      renewSlot: (slot) => renewSlot(session, slot),
      checkParameters: (parameters) => checkParameters(session, parameters),
      preloadedExtensions: () => preloadedExtensions(session, target),
      claimLineage: (lineage) => claimLineage(session, lineage),
      ensureDatabase: (wanted, owner) => ensureDatabase(session, wanted, owner),
      takeOverLineage: (lineage) => writeLineage(session, lineage),
      admitStandbys: (password) => admitStandbys(session, password),
      servePooler: () => servePooler(session),
      admitMonitor: (databases) => admitMonitor(session, databases),
      ensureExtensions: (database, extensions) => ensureExtensions(target, database, extensions),
      findUnrepaired: (database) => findUnrepaired(target, database),
      readLedger: (database) => readLedger(target, database),
      admitWorker: (...what) => admitWorker(target, ...what),
      ensurePublication: (...what) => ensurePublication(target, ...what),
      ensureSubscription: (...what) => ensureSubscription(target, ...what),
      follow: (...what) => follow(target, ...what),
      stopFollowing: (follower) => stopFollowing(session, target, follower),
      leaveSource: (follower) => leaveSource(target, follower),
      forgetSource: (follower) => forgetSource(session, follower),
      wakeArchiver: () => session.run('SELECT pg_reload_conf()'),
    };
  },
};
