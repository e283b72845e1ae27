import { once } from 'node:events';
import { connect } from 'node:net';
import { hasCode } from './failure.ts';

/** The kernel does so however busy its processes are. A refusal is an answer too. */
export async function answers(host: string, port: number): Promise<boolean> {
  const socket = connect({ host, port });
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(1000) });
    return true;
  } catch (error) {
    return hasCode(error, 'ECONNREFUSED');
  } finally {
    socket.destroy();
  }
}
