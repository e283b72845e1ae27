/**
 * `required`: with no replica, commits wait. `preferred`: with no replica, the primary goes on alone, and Patroni then
 * promotes nobody. Under neither does an automatic failover lose a commit.
 */
export type Synchrony = 'off' | 'preferred' | 'required';

/** What every instance should run with: our settings, and those of the user's that have been accepted. */
export interface Settings {
  /** Also one of the parameters, so that an instance can say which set it has loaded. */
  id: string;
  parameters: Record<string, string>;
  synchrony: Synchrony;
  /** Patroni promotes only a replica that has every commit, so it needs no other caution. */
  lossless: boolean;
  /** The user's lines of `pg_hba.conf`. */
  rules: string[];
  standbyCluster?: object;
}
