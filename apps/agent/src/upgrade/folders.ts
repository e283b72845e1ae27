/**
 * The folders that an upgrade leaves on an instance's volume.
 *
 * A conversion changes none of the old data's files. It makes a second folder of hard links or copies, and until a server
 * has started on that one, either can be used. Which it will be is the controller's decision, which reaches the pod as
 * its version. Every container that touches the volume is started under a lock on it.
 */
import { Path, Port } from '@howdah/agent-protocol';
import { exists, remove, renameDurably } from '../files.ts';

export const CONVERTING = `${Path.data}.converting`;
export const CONVERTED = `${Path.data}.converted`;
export const OLD = `${Path.data}.old`;
/** A file in converted data, until its first start. */
export const UNOPENED = 'howdah_unopened';
/** What that file is then called, until Patroni has seen it and started the data as the primary. */
export const OPENED = 'howdah_converted';
/** A file in data that logical replication has brought up to date. It has the version that the writes came from. */
export const MOVED_FROM = 'howdah.moved-from';

/** The data of an upgrade by logical replication. It gets this name only when it is whole. After a move, the data that served has it. */
export const SUBSCRIBER = `${Path.data}.subscriber`;
/** It has the subscriber's socket, settings and log. */
export const SUBSCRIBER_HOME = '/tmp/subscriber';
/** For pgBackRest. */
export const SUBSCRIBER_FLAGS = [
  `--pg1-path=${SUBSCRIBER}`,
  `--pg1-socket-path=${SUBSCRIBER_HOME}`,
  `--pg1-port=${Port.secondCopy}`,
];

/** Makes the old data usable again. pg_upgrade hides its control file, so that nobody starts both. */
export async function undoConversion(): Promise<void> {
  // The converted data goes first. While it has its name, the old data has not been started since.
  if (await exists(CONVERTED)) {
    await remove(CONVERTING);
    await renameDurably(CONVERTED, CONVERTING);
  }
  const control = `${Path.data}/global/pg_control`;
  if (await exists(`${control}.old`)) await renameDurably(`${control}.old`, control);
  await remove(CONVERTING);
}
