/** The other side of each standby. It is in another cluster, so all that is simulated of it is what it says. */
import { demotionAt, type StandbyReport, type StandbySpec } from '@howdah/agent-protocol';
import { timestamp } from '@howdah/clock';
import type { World } from '../world.ts';
import type { Instance } from './instance.ts';

export const SOURCE = 'far';

export class Sources {
  /** Set once the faults have stopped, so that every standby can be promoted. */
  allHandOver = false;
  /** The Databases whose source has stepped down for them, and those that have been told to do without. */
  readonly handedOver = new Set<string>();
  readonly lossAccepted = new Set<string>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** What the leader's agent finds. */
  report({ database, volume: { data } }: Instance, { id, phase, source = '' }: StandbySpec): StandbyReport {
    const end = { timeline: data?.timeline ?? 0, position: 1 };
    const hasSteppedDown = this.allHandOver || this.handedOver.has(database);
    return {
      id,
      ...end,
      streaming: true,
      limits: {},
      currentAsOf: timestamp(this.#world.clock.now()),
      fault: source === SOURCE || hasSteppedDown ? undefined : { code: 'SourceUnknown', message: 'it has other data' },
      demotion: phase === 'Demoting' && data?.isStandby ? demotionAt(end, source) : undefined,
      sourceDemotion: hasSteppedDown ? demotionAt(end, database) : undefined,
    };
  }

  /** Patroni has made a standby's leader take writes. */
  promoted({ name, database }: Instance): void {
    const [isSafe, isAccepted] = [
      this.handedOver.delete(database) || this.allHandOver,
      this.lossAccepted.delete(database),
    ];
    if (!isSafe && !isAccepted) this.#world.fail('one primary', `${name} was promoted while its source took writes.`);
    this.#world.count(isSafe ? 'standbys promoted' : 'standbys forced');
  }
}
