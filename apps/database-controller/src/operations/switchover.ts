/** A switchover that a person asks for, by annotation. `status.switchover` says what became of the request. */
import { Annotation, instanceNames, type Database } from '@howdah/api';

export type Switchover = NonNullable<NonNullable<Database['status']>['switchover']>;

const LONGEST = 253;

export function judgeRequest(database: Database, primary: string | undefined): Switchover | undefined {
  const { metadata, status } = database;
  const noted = (key: string): string | undefined => metadata.annotations?.[key]?.slice(0, LONGEST) || undefined;
  const requestedAt = noted(Annotation.switchoverRequestedAt);
  const before = status?.switchover;
  const settled = before?.outcome === 'Pending' ? undefined : before;
  if (requestedAt === undefined || requestedAt === settled?.requestedAt) return settled;

  const from = (before?.requestedAt === requestedAt ? before.from : undefined) ?? primary;
  const to = noted(Annotation.switchoverTo);
  const request = { requestedAt, from, to };
  const names = instanceNames(database);
  if (primary !== undefined && (to ? primary === to : primary !== from)) {
    return { ...request, outcome: 'Done', message: `"${primary}" is the primary.` };
  }
  if (names.length < 2)
    return { ...request, outcome: 'Refused', message: 'A switchover needs a replica. Raise spec.replicas.' };
  if (to && !names.includes(to)) {
    return {
      ...request,
      outcome: 'Refused',
      message: `Set ${Annotation.switchoverTo} to one of ${names.join(', ')}, and ask again.`,
    };
  }
  return { ...request, outcome: 'Pending' };
}
