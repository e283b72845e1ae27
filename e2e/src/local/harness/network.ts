/** A network for pods that is no part of the host's. From it, only the API server can be reached. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';

/** Each has the first address of a range for Services, which the API server's certificate has. */
export const FAMILIES = {
  4: { gateway: '10.96.0.1', prefix: '/16', address: (n) => `10.96.${1 + (n >> 7)}.${1 + (n & 127)}` },
  6: { gateway: 'fd00:10:96::1', prefix: '/64 nodad', address: (n) => `fd00:10:96::1:${n}` },
};
export const script = (name) => join(import.meta.dirname, 'scripts', name);

export function splice(one, other) {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ])
    from
      .setNoDelay()
      .on('error', () => to.destroy())
      .pipe(to);
}

/** The kernel kills it when the test's process ends, however that happens. */
export function tethered(command, stdio) {
  const env = { ...process.env, ...JSON.parse(process.env.HOWDAH_LOCAL).programs };
  return spawn('setpriv', ['--pdeathsig=KILL', ...command], { stdio, env });
}

const unlessExited = (child, started) =>
  Promise.race([started, once(child, 'exit').then(() => Promise.reject(new Error(`${child.spawnargs} has exited`)))]);

export async function startNetwork(apiPort, ipv6) {
  const version = ipv6 ? '6' : '4';
  const family = FAMILIES[version];
  const router = tethered(
    ['unshare', '--net', process.execPath, script('router.ts'), version],
    ['ignore', 1, 2, 'ipc'],
  );
  await unlessExited(router, once(router, 'message'));
  router.on('message', (_, client) => client && splice(client, connect(apiPort, '127.0.0.1')));
  const servers = [];
  let pods = 0;

  return {
    gateway: family.gateway,

    /** New namespaces for a pod, which last until `leave`. */
    async join() {
      const address = family.address(++pods);
      const command = [
        'unshare',
        '--net',
        '--ipc',
        script('join-network'),
        String(router.pid),
        address + family.prefix,
      ];
      const holder = tethered(command, ['pipe', 'pipe', 2]);
      await unlessExited(holder, once(holder.stdout, 'data'));
      return { address, enter: ['nsenter', `--target=${holder.pid}`, '--net', '--ipc'], leave: () => holder.kill() };
    },

    /** Resolves to a port on the host's loopback that leads there. */
    async forward(host, port) {
      const server = createServer({ pauseOnConnect: true }, (client) => router.send({ host, port }, client));
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return server.address().port;
    },

    stop() {
      for (const server of servers) server.close();
      router.kill();
    },
  };
}
