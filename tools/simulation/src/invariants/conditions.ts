import type { Condition, HasConditions } from '@howdah/conditions';

/** A condition at the present generation. The checks have their own reader, as a mutation can break the lib's. */
export function fresh(object: HasConditions | undefined, type: string): Condition | undefined {
  return object?.status?.conditions?.find(
    (condition) => condition.type === type && condition.observedGeneration === object.metadata.generation,
  );
}

export function holds(object: HasConditions | undefined, type: string): boolean {
  return fresh(object, type)?.status === 'True';
}
