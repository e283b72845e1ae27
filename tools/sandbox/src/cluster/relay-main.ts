/** Runs on the router. Passes each connection to a socket that listens on the host on to the API server. */
import { connect, Server } from 'node:net';
import { apiServerPort, controlPlaneNode } from './topology.ts';

process.once('message', (_message, server) => {
  if (!(server instanceof Server)) throw new Error('The relay was not given a listening socket.');
  server.on('connection', (outside) => {
    const inside = connect({ host: controlPlaneNode.address, port: apiServerPort, noDelay: true });
    outside.setNoDelay().pipe(inside).pipe(outside);
    outside.on('error', () => inside.destroy());
    inside.on('error', () => outside.destroy());
  });
  process.disconnect();
});
