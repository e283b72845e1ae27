/** Keeping an old leader from stopping the instances for a conversion that has been given up. */
import { GROUP, type Operation } from '@howdah/api';
import type { StatefulSet } from '@howdah/kube';

/** On the StatefulSet: the id of an operation for which it must not be emptied. */
export const CALLED_OFF = `${GROUP}/called-off`;

export function isCalledOff(set: StatefulSet | undefined, operation: Operation | undefined): boolean {
  return operation?.offline === true && set?.metadata.annotations?.[CALLED_OFF] === operation.id;
}
