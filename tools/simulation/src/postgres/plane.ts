import { Operations } from '../invariants/operations.ts';
import { Staleness } from '../invariants/staleness.ts';
import { Tasks } from '../invariants/tasks.ts';
import { Upgrades } from '../invariants/upgrades.ts';
import type { World } from '../world.ts';
import { Agents } from './agents.ts';
import { Patroni } from './patroni.ts';
import { Sources } from './sources.ts';
import { Storage, type Data } from './storage.ts';
import { Subscribers } from './subscribers.ts';

/** All that really runs and is really stored, whatever the statuses say. */
export class Plane {
  readonly world: World;
  readonly storage: Storage;
  readonly patroni: Patroni;
  readonly sources: Sources;
  readonly subscribers: Subscribers;
  readonly agents: Agents;
  readonly operations: Operations;
  readonly staleness: Staleness;
  readonly tasks: Tasks;
  readonly upgrades: Upgrades;
  /** The data that each lineage was recorded in, or what an upgrade has made of that. */
  readonly lineages = new Map<string, Data>();
  /** Every verifier that any role has had. */
  readonly verifiers = new Set<string>();
  /** Those whose private Secret was deleted before the User had published any. No process can keep such a password. */
  readonly forgotten = new Set<string>();

  /** The instances that a person has ever asked to have promoted by force. */
  readonly promotionsAsked = new Set<string>();
  /** By a data claim's UID: when its node was first lost. */
  readonly lostSince = new Map<string, number>();

  /** The replication slots on the sources of imports. */
  readonly slots = new Set<string>();
  /** By UID, the Databases from which `follow` has been removed, which an old leader may act on late. */
  readonly unfollowed = new Set<string>();

  constructor(world: World) {
    this.world = world;
    this.storage = new Storage(world);
    this.operations = new Operations(world);
    this.staleness = new Staleness(world);
    this.tasks = new Tasks(world, this.storage);
    this.upgrades = new Upgrades(this);
    this.sources = new Sources(world);
    this.patroni = new Patroni(world, (instance) => this.operations.endRestart(instance.name), this.sources);
    this.subscribers = new Subscribers(this);
    this.agents = new Agents(this);
    this.operations.followDeletions(this.patroni);
  }
}

/** The Database that a host such as `shop-rw.namespace.svc` belongs to. */
export function databaseAt(host: string): string {
  return host.slice(0, host.lastIndexOf('-', host.indexOf('.')));
}
