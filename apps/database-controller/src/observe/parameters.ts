import { isDeepStrictEqual } from 'node:util';
import type { Database } from '@howdah/api';
import { wantedParameters } from '../model/wanted-parameters.ts';
import type { Cluster } from './instances.ts';

/** For each parameter that the primary would not accept, why. Or the error with which asking it failed. */
export type ParameterCheck =
  | { refused: Record<string, string> }
  | { error: unknown }
  /** These are not on record yet, and what is wanted depends on them. */
  | { preloadedExtensions: Record<string, string> };

/** The primary is asked only when there is something to decide. */
export async function checkParameters(
  database: Database,
  { primary, instances }: Cluster,
): Promise<ParameterCheck | undefined> {
  if (!primary || database.spec.paused) return undefined;
  const { parameters: before, keptParameters: kept = {} } = database.status ?? {};
  const { wanted, sound } = wantedParameters(database);
  const restartPending = instances.find(({ name }) => name === primary.name)?.report?.restartPending;
  const isOpen =
    !isDeepStrictEqual(wanted, before) || restartPending || Object.keys(kept).some((name) => name in wanted);
  if (!isOpen) return undefined;
  try {
    const preloadedExtensions = await primary.server.preloadedExtensions();
    if (!isDeepStrictEqual(preloadedExtensions, database.status?.preloadedExtensions ?? {}))
      return { preloadedExtensions };
    return { refused: await primary.server.checkParameters(sound) };
  } catch (error) {
    return { error };
  }
}
