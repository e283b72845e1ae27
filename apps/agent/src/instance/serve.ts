/** The one agent that keeps running beside an instance. PostgreSQL serves on while it is started again. */
import { constants, open } from 'node:fs/promises';
import { Path, Port } from '@howdah/agent-protocol';
import { onMountsChanged } from '../mounts.ts';
import { oneAtATime, serve, usageRoute } from '../server.ts';
import { restoreCommand } from '../standby/restore-command.ts';
import { Source } from '../standby/source.ts';
import { StandbyWatcher } from '../standby/watch.ts';
import { archiveCommand } from './archive-command.ts';
import { serveCalls } from './calls.ts';
import { changesRoute, describeInstance } from './changes.ts';
import { isMarked } from './cloned-volume.ts';
import { Divergence } from './divergence.ts';
import { stopAfterFailedRecovery } from './failed-recovery.ts';
import { SpecFollower } from './follow-spec.ts';
import { signalPatroni } from './hold.ts';
import { endConsumersAtShutdown, endLongReplicaTransactions } from './holdouts.ts';
import { copyLogicalSlots } from './logical-slots.ts';
import { copyLogs } from './logs.ts';
import { unlabelLostReplicas } from './lost-replicas.ts';
import { scrape } from './metrics.ts';
import { OwnSession } from './own-session.ts';
import { pausePoolers } from './pause-poolers.ts';
import { Readiness } from './readiness.ts';
import { SecondArchive } from './second-archive.ts';
import { watchSpec } from './spec.ts';
import { StallDetector } from './stall-detector.ts';
import { firstArchive, watchArchive } from './watch-archive.ts';
import { watchCollations } from './watch-collations.ts';

export async function serveInstance(): Promise<void> {
  const session = new OwnSession();
  const [first, second] = [firstArchive(), new SecondArchive()];
  const readiness = new Readiness(session);
  const volume = new StallDetector(readiness);
  const follower = new SpecFollower(new Divergence(readiness), session);
  const source = new Source();
  const standby = new StandbyWatcher(source, session, second);
  const isReady = oneAtATime(() => readiness.check());
  const status = oneAtATime(async () => ({
    body: JSON.stringify({ ...(await follower.status()), standby: standby.report, canBeCloned: await isMarked() }),
  }));

  watchSpec();
  onMountsChanged(() => {
    signalPatroni('SIGHUP');
    // Its container may be between two starts, and then reads the new files anyway.
    reloadPgBackRest().catch(() => undefined);
  });
  await Promise.all([
    copyLogs(),
    serveCalls((line, caller) => {
      if (line === 'pause') return pausePoolers(caller);
      return line.startsWith('restore ')
        ? restoreCommand(line, source, caller)
        : archiveCommand(line, first.reporter, caller);
    }),
    standby.watch(),
    watchArchive(session, first),
    watchArchive(session, second),
    second.keepSending(),
    volume.watch(),
    follower.watch(),
    watchCollations(readiness),
    copyLogicalSlots(session),
    endConsumersAtShutdown(readiness),
    stopAfterFailedRecovery(readiness),
    endLongReplicaTransactions(session),
    unlabelLostReplicas(session),
    serve(Port.metrics, {
      '/ready': async () => ({ status: !volume.isStalled() && (await isReady()) ? 200 : 503 }),
      '/status': status,
      '/changes': changesRoute(() => describeInstance(session, status)),
      '/volume': usageRoute(Path.volume),
      '/wal-volume': usageRoute(Path.walVolume),
      '/metrics': oneAtATime(scrape),
    }),
  ]);
}

/** `bin/run-pgbackrest` reads this pipe, in the other container. */
async function reloadPgBackRest(): Promise<void> {
  await using pipe = await open('/tmp/reload-pgbackrest', constants.O_WRONLY | constants.O_NONBLOCK);
  await pipe.write('\n');
}
