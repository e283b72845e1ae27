/** The parameters that the spec asks for, and what is wrong with them whatever a server would say. */
import { isDeepStrictEqual } from 'node:util';
import type { Database } from '@howdah/api';
import { extensionSettings } from './extensions.ts';
import { inMi, tooLarge } from './memory.ts';
import { asText, inForce, refusals } from './parameters.ts';
import { acceptResources, memoryLimit, resourcesInForce } from './resources.ts';

export type Parameters = Record<string, string>;

/** `sound` are those without a fault. */
export function wantedParameters(database: Database): { wanted: Parameters; faults: Parameters; sound: Parameters } {
  const { spec, status } = database;
  const publishes = spec.databases.some(({ publications }) => publications?.some(({ ensure }) => ensure !== 'absent'));
  const wanted = {
    ...(publishes && { wal_level: 'logical' }),
    ...extensionSettings(database),
    ...asText(spec.parameters),
  };
  const changed = !isDeepStrictEqual(wanted, status?.parameters);
  const faults = { ...(changed && beyondLimit(database, wanted)), ...refusals(spec.parameters, wantsSynchrony(spec)) };
  return { wanted, faults, sound: without(wanted, (name) => Object.hasOwn(faults, name)) };
}

export function wantsSynchrony({ replicas, synchronous, parameters }: Database['spec']): boolean {
  if (replicas === 1) return false;
  // Below three instances, a `synchronous_commit` that does not wait says as much as `synchronous: false`.
  const given = asText(parameters);
  return synchronous ?? (replicas >= 3 || inForce(given, true).synchronous_commit === given.synchronous_commit);
}

/** Judged by the limit that they would get: the new one if it suits them, or else the one that is in force. */
function beyondLimit(database: Database, wanted: Parameters): Parameters {
  const suitsThem = acceptResources(database, wanted).accepted.instance === database.spec.resources;
  const limit = memoryLimit(suitsThem ? database.spec.resources : resourcesInForce(database).instance);
  return Object.fromEntries(
    tooLarge(wanted, limit).map(({ name, needs }) => [
      name,
      `brings the memory that an instance needs to ${inMi(needs)}, beyond the ${inMi(limit)} of spec.resources.limits.memory`,
    ]),
  );
}

export function without(parameters: Parameters, isLeftOut: (name: string, value: string) => boolean): Parameters {
  return Object.fromEntries(Object.entries(parameters).filter(([name, value]) => !isLeftOut(name, value)));
}
