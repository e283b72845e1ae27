/** Usage: ADDRESS PORT TO_PORT MS. Passes connections on, so that each answer comes that much later, until input ends. */
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const [host = '', port, to, ms] = process.argv.slice(2);
const later = (work: () => unknown): void => void setTimeout(work, Number(ms));

const server = createServer({ noDelay: true, allowHalfOpen: true }, (client) => {
  const upstream = connect({ host, port: Number(to), noDelay: true });
  client.on('error', () => upstream.destroy()).pause();
  // The handshake of TCP takes its turn too.
  later(() => client.pipe(upstream));
  upstream
    .on('data', (chunk) => later(() => client.write(chunk)))
    .on('error', () => client.destroy())
    .on('end', () => later(() => client.end()));
});
await once(server.listen(Number(port), host), 'listening');
console.log('listening');
await once(process.stdin.resume(), 'end');
process.exit(0);
