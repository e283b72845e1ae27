/** Copying restored data from one instance to the others, so that each has the very same files. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer, get } from 'node:https';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { TLSSocket } from 'node:tls';
import { Port, type RewindSpec } from '@howdah/agent-protocol';
import { AgentError, failureOf } from '../failure.ts';
import { statusAt } from '../instance/peers.ts';
import { readSpec } from '../instance/spec.ts';
import { run } from '../programs.ts';
import { clientTls } from '../sessions.ts';
import { requireRoom } from './room.ts';

const BYTES_HEADER = 'x-bytes';
const TRIES = 5;

/** The same CA has signed for poolers and Jobs, which may not read the data. */
function isInstance({ socket }: IncomingMessage): boolean {
  return socket instanceof TLSSocket && socket.getPeerCertificate().subject.CN === 'howdah-instance';
}

/** Rejects if the port cannot be had, and otherwise serves for ever. */
export async function serveCopies(folder: string): Promise<void> {
  const server = createServer({ ...clientTls(), requestCert: true }, (request, response) => {
    if (isInstance(request)) send(folder, response).catch(() => response.destroy());
    else response.writeHead(403).end();
  });
  await once(server.listen(Port.secondCopy), 'close');
}

/** The answer ends only if it is whole. tar itself takes an archive that stops between two files. */
async function send(folder: string, response: ServerResponse): Promise<void> {
  response.setHeader(BYTES_HEADER, parseInt(await run(['du', '--summarize', '--block-size=1', folder])));
  const tar = spawn('tar', ['--create', `--directory=${folder}`, '.'], { stdio: ['ignore', 'pipe', 'ignore'] });
  await Promise.all([pipeline(tar.stdout, response, { end: false }), once(tar, 'close')]);
  if (tar.exitCode === 0) response.end();
  else response.destroy();
}

export async function copyFrom(folder: string, { id, restoreOn }: RewindSpec): Promise<void> {
  for (let tries = 0; ;) {
    await setTimeout(500 * (tries + 1));
    // Its pod may have been replaced.
    const host = readSpec()?.rewind?.addresses[restoreOn] ?? '';
    const { rewind } = (await statusAt(host)) ?? {};
    if (rewind?.id !== id || rewind.state !== 'Restored') continue;
    try {
      await receive(folder, host);
      return;
    } catch (error) {
      if (error instanceof AgentError) throw error;
      if (++tries === TRIES)
        throw new AgentError(
          'Error',
          `it cannot copy from port ${Port.secondCopy} of "${restoreOn}": ${failureOf(error).message}`,
        );
    }
  }
}

async function receive(folder: string, host: string): Promise<void> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    // No certificate names an address.
    const options = {
      host,
      port: Port.secondCopy,
      ...clientTls(),
      checkServerIdentity: () => undefined,
      timeout: 60_000,
    };
    const sent = get(options, resolve).on('error', reject);
    sent.on('timeout', () => sent.destroy(new Error('it does not answer')));
  });
  if (!isInstance(response) || response.statusCode !== 200) throw new Error('it is refused');
  await requireRoom(Number(response.headers[BYTES_HEADER]));
  const tar = spawn('tar', ['--extract', '--ignore-zeros', `--directory=${folder}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  await Promise.all([pipeline(response, tar.stdin), once(tar, 'close')]);
  if (tar.exitCode !== 0) throw new Error('its files cannot be written');
}
