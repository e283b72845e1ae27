import { once } from 'node:events';
import { connect, createServer } from 'node:tls';
import { expect, test } from 'vitest';
import { createAuthority, fits, issue } from './index.ts';

const now = Date.now();
const server = { commonName: 'server', dnsNames: ['db', 'db.store.svc'] };
const client = { commonName: 'client', dnsNames: [] };
const [authority, stranger] = await Promise.all([createAuthority('Ours', now), createAuthority('Ours', now)]);

/** The client's name as the server saw it. */
async function handshake(serverPair, servername) {
  const listener = createServer({ ...serverPair, ca: authority.cert, requestCert: true }, (socket) =>
    socket.end(socket.getPeerCertificate().subject.CN),
  );
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  try {
    const pair = await issue(authority, client, now);
    return String(
      await once(
        connect({ host: '127.0.0.1', port: listener.address().port, servername, ca: authority.cert, ...pair }),
        'data',
      ),
    );
  } finally {
    listener.close();
  }
}

test('both ends of a TLS connection verify each other, under the issued names only', async () => {
  const pair = await issue(authority, server, now);
  expect(await handshake(pair, 'db.store.svc')).toBe('client');
  await expect(handshake(pair, 'other')).rejects.toThrow('altnames');
  await expect(handshake(await issue(stranger, server, now), 'db')).rejects.toThrow();
});

test('a pair fits only its own authority, subject and key', async () => {
  const pair = await issue(authority, server, now);
  expect(fits(pair, authority, server)).toBe(true);
  expect(fits(await issue(authority, client, now), authority, client)).toBe(true);
  expect(fits(pair, stranger, server)).toBe(false);
  expect(fits(pair, authority, { ...server, dnsNames: ['db'] })).toBe(false);
  expect(fits({ ...pair, key: stranger.key }, authority, server)).toBe(false);
  expect(fits({ ...pair, cert: 'edited' }, authority, server)).toBe(false);
});
