/**
 * Holds the pods' bridge, in a network namespace of its own. A socket stays in the namespace that made it, so
 * connections cross between that and the test's by being handed over.
 */
import { execFileSync } from 'node:child_process';
import { connect, createServer } from 'node:net';
import { FAMILIES, splice } from '../network.ts';

const { gateway, prefix } = FAMILIES[process.argv[2]];
const commands = ['link set lo up', 'link add pods type bridge', `address add ${gateway}${prefix} dev pods`];
// Without an address of its own, a bridge takes the lowest of its ports', which changes as pods come and go.
execFileSync('ip', ['-batch', '-'], {
  input: [...commands, 'link set pods address 02:00:00:00:00:01 up\n'].join('\n'),
});

process.on('message', (target, client) => client && splice(client, connect(target)));
process.on('disconnect', () => process.exit());
createServer({ pauseOnConnect: true }, (client) => process.send('client', client)).listen(443, gateway, () =>
  process.send('ready'),
);
