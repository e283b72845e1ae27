/** Reading `status.standby`. This needs no schema, so the plugin can bundle it. */
import type { Standby } from './standby.ts';

/** Its instances are all in recovery, or are about to be. */
export function isStandby(status: { standby?: Standby } | undefined): boolean {
  return ['Demoting', 'Following', 'Waiting'].includes(status?.standby?.phase ?? '');
}

/** A standby that is not known to have the commits of this long ago is not Ready. */
export const STANDBY_LAG_S = 300;

export function describeLoss({ after, bytes }: NonNullable<Standby['loss']>): string {
  const known = bytes ? ` The source had at least ${bytes} bytes more of WAL.` : '';
  return `It lacks any commit that its source made after ${after ?? 'its last replay'}.${known}`;
}
