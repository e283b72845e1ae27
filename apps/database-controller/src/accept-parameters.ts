/** Which of the user's parameters are in force, and with them which resources, since the two must fit each other. */
import { isDeepStrictEqual } from 'node:util';
import type { Database } from '@howdah/api';
import { current } from '@howdah/conditions';
import type { Context } from '@howdah/controller';
import type { Cluster } from './instances.ts';
import { inMi, tooLarge } from './memory.ts';
import { asText, isSafeUnchecked, PRELOAD, preloading, refusals, takenBack } from './parameters.ts';
import type { Note } from './report.ts';
import { acceptResources, memoryLimit, resourcesInForce } from './resources.ts';
import { wantsSynchrony } from './synchrony.ts';

const LONGEST_FAILOVER_MS = 60_000;

type Parameters = Record<string, string>;

/** A change is taken whole or not at all: half of a misspelt rename would be the removal of a setting. */
export async function acceptParameters(
  database: Database,
  { primary, instances }: Pick<Cluster, 'primary' | 'instances'>,
  ctx: Context<Database>,
): Promise<{ accepted: Parameters; problem?: Note }> {
  const { spec, status } = database;
  const wanted = { ...asText(spec.parameters), ...preloading(spec) };
  const before = status?.parameters;
  const changed = !isDeepStrictEqual(wanted, before);
  const faults = { ...(changed && beyondLimit(database, wanted)), ...refusals(spec.parameters, wantsSynchrony(spec)) };
  const sound = (): Parameters => without(wanted, (name) => Object.hasOwn(faults, name));
  const { report } = instances.find(({ name }) => name === primary?.name) ?? {};

  let accepted = before ?? without(sound(), (name, value) => !isSafeUnchecked(name, value));
  let kept = status?.keptParameters ?? {};
  if (primary && (changed || report?.restartPending || Object.keys(kept).some((name) => name in wanted))) {
    const refused = await primary.server.checkParameters(sound());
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
    ctx.status.set({ parameters: accepted, keptParameters: Object.keys(kept).length > 0 ? kept : undefined });
  } else if (!primary && before && Object.keys(faults).length === 0) {
    // There is no server to ask, perhaps because of the very setting that is being taken back.
    const part = takenBack(before, wanted);
    if (isDeepStrictEqual(part, wanted) || isLongDown(database, ctx.now())) accepted = part;
    ctx.status.set({ parameters: accepted });
  }

  const resources = acceptResources(database, accepted);
  ctx.status.set({ resources: resources.accepted });
  return { accepted: { ...accepted, ...kept }, problem: problemOf(database, faults, resources.faults) };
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

function problemOf({ spec }: Database, faults: Parameters, resourceFaults: string[]): Note | undefined {
  if (resourceFaults.length > 0) {
    const message = `${resourceFaults.join(' ')} The resources accepted before stay in force.`;
    return { reason: 'InvalidResources', message };
  }
  const given = asText(spec.parameters);
  const field = (name: string): string =>
    name === PRELOAD && !(name in given) ? `spec.${name}` : `spec.parameters.${name}`;
  const causes = Object.entries(faults).map(([name, fault]) => `${field(name)} ${fault}`);
  const cure = Object.keys(faults).some((name) => name in given || name === PRELOAD) ? ' Correct or remove it.' : '';
  const message = `${causes.join('; ')}.${cure} The settings accepted before stay in force.`;
  return causes.length > 0 ? { reason: 'InvalidParameters', message } : undefined;
}

function without(parameters: Parameters, isLeftOut: (name: string, value: string) => boolean): Parameters {
  return Object.fromEntries(Object.entries(parameters).filter(([name, value]) => !isLeftOut(name, value)));
}

function isLongDown(database: Database, now: number): boolean {
  const writable = current(database, 'Writable');
  return writable?.reason === 'NoPrimary' && now - Date.parse(writable.lastTransitionTime) > LONGEST_FAILOVER_MS;
}
