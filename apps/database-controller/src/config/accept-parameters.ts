/** Which of the user's parameters are in force, and with them which resources, since the two must fit each other. */
import { isDeepStrictEqual } from 'node:util';
import type { Database } from '@howdah/api';
import { current } from '@howdah/conditions';
import type { Note } from '../model/note.ts';
import { asText, isSafeUnchecked, PRELOAD, takenBack } from '../model/parameters.ts';
import { acceptResources } from '../model/resources.ts';
import { wantedParameters, without, type Parameters } from '../model/wanted-parameters.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Report } from '../status/pass.ts';

const LONGEST_FAILOVER_MS = 60_000;

/** A change is taken whole or not at all: half of a misspelt rename would be the removal of a setting. */
export function acceptParameters(seen: Snapshot): Report & { accepted: Parameters } {
  const {
    database,
    cluster: { primary, instances },
    parameterCheck,
    now,
  } = seen;
  const before = database.status?.parameters;
  const { wanted, faults } = wantedParameters(database);
  const sound = (): Parameters => without(wanted, (name) => Object.hasOwn(faults, name));
  const { report } = instances.find(({ name }) => name === primary?.name) ?? {};

  let accepted = before ?? without(sound(), (name, value) => !isSafeUnchecked(name, value));
  let kept = database.status?.keptParameters ?? {};
  let status: Report['status'];
  let awaited: Note | undefined;
  if (parameterCheck && 'refused' in parameterCheck) {
    const { refused } = parameterCheck;
    // Where nobody has asked for less, the data came with its need, as when it was restored.
    const running = {
      max_prepared_transactions: String(report?.limits.max_prepared_transactions),
      wal_level: 'logical',
    };
    const needed = without(running, (name) => !(name in refused) || (!!before && before[name] !== wanted[name]));
    Object.assign(
      faults,
      without(refused, (name) => Object.hasOwn(needed, name)),
    );
    if (!before || Object.keys(faults).length === 0) accepted = sound();
    kept = { ...without(kept, (name) => name in accepted && accepted[name] === wanted[name]), ...needed };
    status = { parameters: accepted, keptParameters: Object.keys(kept).length > 0 ? kept : undefined };
  } else if (parameterCheck && 'preloadedExtensions' in parameterCheck) {
    const { preloadedExtensions: found } = parameterCheck;
    status = { preloadedExtensions: Object.keys(found).length > 0 ? found : undefined };
    awaited = { reason: 'ApplyingSettings', message: 'Working out what its extensions need.' };
  } else if (!primary && before && Object.keys(faults).length === 0) {
    // There is no server to ask, perhaps because of the very setting that is being taken back.
    const part = takenBack(before, wanted);
    if (isDeepStrictEqual(part, wanted) || isLongDown(database, now)) accepted = part;
    status = { parameters: accepted };
  }

  const resources = acceptResources(database, accepted);
  return {
    accepted: { ...accepted, ...kept },
    status: { ...status, resources: resources.accepted },
    problem: problemOf(database, faults, resources.faults),
    awaited,
  };
}

function problemOf({ spec }: Database, faults: Parameters, resourceFaults: string[]): Note | undefined {
  if (resourceFaults.length > 0) {
    const message = `${resourceFaults.join(' ')} The resources accepted before stay in force.`;
    return { reason: 'InvalidResources', message };
  }
  const given = asText(spec.parameters);
  const field = (name: string): string =>
    name === PRELOAD && !(name in given)
      ? spec.shared_preload_libraries
        ? `spec.${name}`
        : 'spec.databases'
      : `spec.parameters.${name}`;
  const causes = Object.entries(faults).map(([name, fault]) => `${field(name)} ${fault}`);
  const cure = Object.keys(faults).some((name) => name in given || name === PRELOAD) ? ' Correct or remove it.' : '';
  const message = `${causes.join('; ')}.${cure} The settings accepted before stay in force.`;
  return causes.length > 0 ? { reason: 'InvalidParameters', message } : undefined;
}

function isLongDown(database: Database, now: number): boolean {
  const writable = current(database, 'Writable');
  const isMeantToRun = database.spec.replicas > 0 && !database.status?.operation?.offline;
  return (
    isMeantToRun && writable?.status === 'False' && now - Date.parse(writable.lastTransitionTime) > LONGEST_FAILOVER_MS
  );
}
