/** In place of `tcp_user_timeout`, for the server's side alone. The kernel knows which connections get no answer. */
import { setTimeout } from 'node:timers/promises';
import { readIfThere } from '../files.ts';
import { endClientsOf } from './pgbouncer.ts';

/** The wait doubles each time, so by then nothing has been acknowledged for twelve seconds. */
const MOST_RETRANSMITS = 5;

export async function endClientsOfLostServers(): Promise<never> {
  for (;;) {
    await setTimeout(1000);
    const tables = await Promise.all(['tcp', 'tcp6'].map((name) => readIfThere(`/proc/net/${name}`)));
    const ports = tables
      .flatMap((table) => table?.split('\n') ?? [])
      .map((line) => line.trim().split(/\s+/))
      .filter(([, , , , , , retransmits = '0']) => parseInt(retransmits, 16) > MOST_RETRANSMITS)
      .map(([, local = '']) => parseInt(local.slice(-4), 16));
    if (ports.length > 0) await endClientsOf(({ local_port: port }) => ports.includes(port));
  }
}
