/** Beside the server of an archive volume: says how full that is, and has the server reload its certificates. */
import { Path, Port } from '@howdah/agent-protocol';
import { onMountsChanged } from '../mounts.ts';
import { serve, usageRoute } from '../server.ts';

export function serveArchive(pgbackrestPid: number): Promise<void> {
  onMountsChanged(() => process.kill(pgbackrestPid, 'SIGHUP'));
  return serve(Port.metrics, { '/volume': usageRoute(Path.archiveVolume) });
}
