/** Writes all that Patroni and PostgreSQL say to the container's output, as one JSON object to a line. */
import { once } from 'node:events';
import { constants, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { Path } from '@howdah/agent-protocol';
import { instant } from '../log.ts';

/** A longer line is passed on in pieces, so that no statement can use up the agent's memory. */
const LONGEST_LINE = 4 * 2 ** 20;

/** A standby that follows an archive says this twice a second. */
const IDLE_STANDBY = '"error_severity":"LOG","message":"waiting for WAL to become available at ';

/** PostgreSQL writes JSON only to a file, so that file is a pipe. `output` is Patroni's, and its children's. */
export async function copyLogs(): Promise<void> {
  await Promise.all(['output', 'postgres.json', 'postgres.log'].map((name) => copy(`${Path.log}/${name}`)));
}

async function copy(pipe: string): Promise<void> {
  const fd = openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK);
  const source = new Socket({ fd, readable: true, writable: false }).setEncoding('utf8');
  let unfinished = '';
  source.on('data', (chunk: string) => {
    const end = unfinished.length > LONGEST_LINE ? chunk.length : chunk.lastIndexOf('\n') + 1;
    if (end > 0) process.stdout.write(asJsonLines(unfinished + chunk.slice(0, end)));
    unfinished = end > 0 ? chunk.slice(end) : unfinished + chunk;
  });
  await once(source, 'close');
}

/** A line that is not JSON, such as one of `pg_rewind`'s, is wrapped. */
function asJsonLines(text: string): string {
  const wrap = (message: string): string => JSON.stringify({ timestamp: instant(Date.now() / 1000), message });
  return text
    .split('\n')
    .filter((line) => line.trim() && !line.includes(IDLE_STANDBY))
    .map((line) => `${line.startsWith('{"') && line.endsWith('}') ? line : wrap(line)}\n`)
    .join('');
}
