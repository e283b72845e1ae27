/** What the user adds to an instance's pod. */
import { Path, Port } from '@howdah/agent-protocol';
import { resourcesOf, RESTRICTED, type Database } from '@howdah/api';
import type { Container } from '@howdah/kube';
import { resourcesInForce } from '../model/resources.ts';

/** An application's own ConfigMap may have these. They would lead `kubectl exec` and the plugin to another server. */
const OVER_ENV_FROM = {
  PGHOST: Path.socket,
  PGPORT: String(Port.postgres),
  PGUSER: 'postgres',
  PGDATABASE: 'postgres',
  PGOPTIONS: ' ',
  NODE_OPTIONS: ' ',
};

export function extrasOf(database: Database): { env: NonNullable<Container['env']>; sidecars: Container[] } {
  const { env = [], envFrom, sidecars = [] } = database.spec;
  return {
    env: [...env, ...Object.entries(envFrom ? OVER_ENV_FROM : {}).map(([name, value]) => ({ name, value }))],
    // Unless it says otherwise, each passes the `restricted` level and a quota, as Howdah's own do.
    sidecars: sidecars.map((sidecar) => ({
      resources: resourcesOf(resourcesInForce(database).sidecar),
      ...sidecar,
      securityContext: { ...RESTRICTED.securityContext, readOnlyRootFilesystem: false, ...sidecar.securityContext },
    })),
  };
}
