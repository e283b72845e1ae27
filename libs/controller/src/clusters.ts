import type { Cluster, Source } from '@howdah/cache';
import type { Connection, Kube } from '@howdah/kube';

export function clusterKey({ cluster }: Source): string {
  return cluster ? JSON.stringify([cluster.kubeconfig, cluster.context]) : '';
}

export interface ClustersOptions {
  kube: Kube;
  /** Opens a connection for the sources from `inCluster`. */
  connect?: (cluster: Cluster) => Connection;
}

/** The controller's own cluster, and one connection to each other that its sources name. */
export class Clusters {
  readonly #options: ClustersOptions;
  readonly #others = new Map<string, Connection>();

  constructor(options: ClustersOptions) {
    this.#options = options;
  }

  of(source: Source): Kube {
    const { kube, connect } = this.#options;
    if (!source.cluster) return kube;
    if (!connect) throw new Error(`There is no second cluster here to read ${source.kind} from. Test with real ones.`);
    const connection = this.#others.get(clusterKey(source)) ?? connect(source.cluster);
    this.#others.set(clusterKey(source), connection);
    return connection;
  }

  async close(): Promise<void> {
    for (const connection of this.#others.values()) await connection[Symbol.asyncDispose]();
    this.#others.clear();
  }
}
