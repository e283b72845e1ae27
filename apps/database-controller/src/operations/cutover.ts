/** The Job that ends an import which follows its source. Nothing here does any I/O. */
import { Annotation, type Database } from '@howdah/api';
import { digest } from '@howdah/naming';
import type { Follower } from '../data-plane.ts';
import { isAsked, requestsOf } from '../model/following.ts';
import type { Login, Plan } from '../model/task.ts';
import type { Source } from './import-source.ts';

export function cutoverId(database: Database, slot: string): string {
  return digest([slot, requestsOf(database)]);
}

/** Undefined unless it is asked for. One that has failed must not run later by itself, at a moment when the source happens to be quiet. */
export function planCutover(database: Database, follower: Follower, source: Source, login: Login): Plan | undefined {
  const { slot } = source.request;
  if (!isAsked(database, follower, 'cutoverRequest') || slot !== follower.slot) return undefined;
  if (source.obstacle) return source.obstacle;
  return {
    task: {
      id: cutoverId(database, slot),
      type: 'Import',
      database: follower.database,
      title: `The cutover of "${follower.database}"`,
      event: 'CutoverStarted',
      cure: `It goes on following. Ask again, or remove the annotation ${Annotation.cutoverRequestedAt}.`,
      needsBackup: false,
      once: true,
      asReplica: true,
      env: source.env,
      call: { command: 'cut-over', request: { ...login, ...source.request, slot } },
    },
  };
}
