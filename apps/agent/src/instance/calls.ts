/** The other end of the scripts in `bin` that must not wait for a Node to start. Each sends one line, and reads one. */
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { LoopbackPort } from '@howdah/agent-protocol';

/** Any process of the pod can call. As a command of its own would, the work ends with its caller. */
export async function serveCalls(answer: (line: string, caller: AbortSignal) => Promise<boolean>): Promise<void> {
  const server = createServer((socket) => {
    const caller = new AbortController();
    socket.on('error', () => undefined).once('close', () => caller.abort());
    createInterface(socket)
      .on('error', () => undefined)
      .once('line', (line) => void answer(line, caller.signal).then((ok) => socket.end(ok ? 'done\n' : 'failed\n')));
  });
  await once(server.listen(LoopbackPort.calls, '127.0.0.1'), 'close');
}
