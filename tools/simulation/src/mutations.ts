/** Guards that can be taken out of the real source as it is loaded, to show that the simulation notices. */
import { readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';

interface Edit {
  /** From the root of the repository. */
  file: string;
  from: string;
  to: string;
}

export const MUTATIONS = {
  // The operation is stored over whatever version the Database has by then.
  'operation-precondition': [
    {
      file: 'apps/database-controller/src/operations/arbiter.ts',
      from: 'import type { Backup, Database, Operation }',
      to: 'import { Database, type Backup, type Operation }',
    },
    {
      file: 'apps/database-controller/src/operations/arbiter.ts',
      from: 'if (!operation) return record();',
      to: `if (!operation) return record();
        const ctx = pass.kube;
        const { metadata } = (await ctx.live.get(Database, database.metadata.name)) ?? database;
        ctx.owner = { ...ctx.owner, metadata: { ...ctx.owner.metadata, resourceVersion: metadata.resourceVersion } };`,
    },
  ],
  // A Backup takes an admission that was given to an earlier one of its name.
  'uid-check': [
    {
      file: 'apps/backup-controller/src/admission.ts',
      from: 'operation?.holder.uid !== backup.metadata.uid',
      to: 'operation?.holder.name !== backup.metadata.name',
    },
  ],
  // A condition counts whichever generation it was written for.
  'staleness-check': [
    {
      file: 'libs/conditions/src/index.ts',
      from: 'return condition?.observedGeneration === object?.metadata.generation ? condition : undefined;',
      to: 'return condition;',
    },
  ],
  // The StatefulSet gets the size and version of whichever status the process has cached.
  'version-check': [
    {
      file: 'apps/database-controller/src/workloads/instances.ts',
      from: 'if (live.status?.version !== version || live.status.operation?.offline !== offline) return undefined;',
      to: '',
    },
  ],
} satisfies Record<string, Edit[]>;

export type Mutation = keyof typeof MUTATIONS;

export function isMutation(name: string): name is Mutation {
  return Object.hasOwn(MUTATIONS, name);
}

/** Call it before the controllers are imported. It changes nothing on disk, and affects only this thread. */
export function removeGuard(name: Mutation): void {
  const sources = new Map<string, string>();
  for (const { file, from, to } of MUTATIONS[name]) {
    const url = new URL(`../../../${file}`, import.meta.url);
    const parts = (sources.get(url.href) ?? readFileSync(url, 'utf8')).split(from);
    if (parts.length !== 2) {
      throw new Error(`Cannot remove the ${name}: ${file} must have this text exactly once.\n${from}`);
    }
    sources.set(url.href, parts.join(to));
  }
  registerHooks({
    load(url, context, next) {
      const loaded = next(url, context);
      return { ...loaded, source: sources.get(url) ?? loaded.source };
    },
  });
}
