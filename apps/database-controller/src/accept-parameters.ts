/** Which of the user's parameters are in force. */
import { isDeepStrictEqual } from 'node:util';
import type { Database } from '@howdah/api';
import { current } from '@howdah/conditions';
import type { Context } from '@howdah/controller';
import type { Cluster } from './instances.ts';
import { asText, isSafeUnchecked, PRELOAD, preloading, refusals, takenBack } from './parameters.ts';
import type { Note } from './report.ts';
import { wantsSynchrony } from './synchrony.ts';

const LONGEST_FAILOVER_MS = 60_000;

/** A change is taken whole or not at all: half of a misspelt rename would be the removal of a setting. */
export async function acceptParameters(
  database: Database,
  { primary }: Cluster,
  ctx: Context<Database>,
): Promise<{ accepted: Record<string, string>; problem?: Note }> {
  const { spec, status } = database;
  const wanted = { ...asText(spec.parameters), ...preloading(spec) };
  const before = status?.parameters;
  const faults = refusals(spec.parameters, wantsSynchrony(spec));
  const sound = (): Record<string, string> =>
    Object.fromEntries(Object.entries(wanted).filter(([name]) => !Object.hasOwn(faults, name)));

  let accepted =
    before ?? Object.fromEntries(Object.entries(sound()).filter(([name, value]) => isSafeUnchecked(name, value)));
  if (primary && !isDeepStrictEqual(wanted, before)) {
    Object.assign(faults, await primary.server.checkParameters(sound()));
    if (!before || Object.keys(faults).length === 0) accepted = sound();
    ctx.status.set({ parameters: accepted });
  } else if (!primary && before && Object.keys(faults).length === 0) {
    // There is no server to ask, perhaps because of the very setting that is being taken back.
    const part = takenBack(before, wanted);
    if (isDeepStrictEqual(part, wanted) || isLongDown(database, ctx.now())) accepted = part;
    ctx.status.set({ parameters: accepted });
  }

  const given = asText(spec.parameters);
  const field = (name: string): string =>
    name === PRELOAD && !(name in given) ? `spec.${name}` : `spec.parameters.${name}`;
  const causes = Object.entries(faults).map(([name, fault]) => `${field(name)} ${fault}`);
  const message = `${causes.join('; ')}. Correct or remove it. The settings accepted before stay in force.`;
  return { accepted, problem: causes.length > 0 ? { reason: 'InvalidParameters', message } : undefined };
}

function isLongDown(database: Database, now: number): boolean {
  const writable = current(database, 'Writable');
  return writable?.reason === 'NoPrimary' && now - Date.parse(writable.lastTransitionTime) > LONGEST_FAILOVER_MS;
}
