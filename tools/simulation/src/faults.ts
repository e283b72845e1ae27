import type { Fleet, Target } from './fleet.ts';
import type { World } from './world.ts';

const anyWrite: Target = () => true;
const anyAct: Target = (request) => request === undefined || request.verb === 'delete' || request.kind.kind === 'Job';

/** Most writes are dull, so a fault is as often aimed at one of the few that decide or do something. */
const TARGETS: [Target, ...Target[]] = [
  anyWrite,
  anyWrite,
  (request) => request?.subresource === 'status',
  anyAct,
  (request) => request?.kind.kind === 'Secret',
];

/** What goes wrong with the controllers and with their view of the cluster. */
export class Faults {
  /** When the last delayed watch catches up. */
  lastsUntil = 0;
  readonly #world: World;
  readonly #fleets: Fleet[];

  constructor(world: World, fleets: Fleet[]) {
    this.#world = world;
    this.#fleets = fleets;
  }

  /** The worst case for any check that comes before an act: the leader freezes between the two. */
  delayAnAct(): void {
    const { random } = this.#world;
    random.pick(this.#fleets)?.arm({ fault: 'depose', moment: 'sent', target: anyAct, skip: random.pick([0, 0, 1]) });
  }

  strike(): void {
    const { random } = this.#world;
    const fleet = random.pick(this.#fleets);
    if (!fleet) return;
    const roll = random.next();
    if (roll < 0.3) this.#trap(fleet, 'kill');
    else if (roll < 0.55) this.#trap(fleet, 'depose');
    else if (roll < 0.6) fleet.kill();
    else if (roll < 0.65) fleet.depose();
    else if (roll < 0.93) this.#delay(fleet);
    else if (roll < 0.97) this.#compact(fleet);
    else this.#jump();
  }

  #trap(fleet: Fleet, fault: 'kill' | 'depose'): void {
    const { random } = this.#world;
    const moment = random.pick(['sent', 'stored']);
    const target = random.pick(TARGETS);
    fleet.arm({ fault, moment, target, skip: random.between(0, target === anyWrite ? 8 : 1) });
  }

  /** The watches of the three kinds are the ones that carry the coordination, so they get more than their share. */
  #delay(fleet: Fleet): void {
    const { random, clock } = this.#world;
    for (const process of fleet.processes) {
      for (const watch of process.watches) {
        if (!random.chance(watch.kind.group === 'howdah.dev' ? 0.5 : 0.2)) continue;
        const ms = random.spread(200, 30_000);
        watch.delay(ms);
        this.lastsUntil = Math.max(this.lastsUntil, clock.now() + ms);
        this.#world.count('delayed watches');
        this.#world.note(`${process.name} hears nothing of ${watch.kind.plural} for ${ms} ms`);
      }
    }
  }

  #compact(fleet: Fleet): void {
    this.#world.count('compactions');
    this.#world.note(`the history is compacted, and ${fleet.name} loses its watches`);
    this.#world.server.compact();
    for (const process of fleet.processes) for (const watch of process.watches) watch.cut();
  }

  #jump(): void {
    const ms = this.#world.random.spread(10_000, 8 * 3600_000);
    this.#world.count('clock jumps');
    this.#world.note(`the clock jumps ${ms} ms`);
    this.#world.clock.jump(ms);
  }
}
