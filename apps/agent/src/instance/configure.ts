/** The part of Patroni's configuration that depends on this pod. It goes over the part that the controller mounts. */
import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { isIPv6 } from 'node:net';
import { MOST_INSTANCES, Path, Port } from '@howdah/agent-protocol';
import { exists, remove } from '../files.ts';
import { optionsFor } from '../sessions.ts';
import { PATRONI_CONFIG, self } from './self.ts';

/** `bin/run-instance` reads both. */
const FOLDER = '/tmp/patroni';
const VARIABLES = '/tmp/variables';
const CLIENT_CAS = `${Path.tls}/clients.crt`;

export async function configure(): Promise<void> {
  // Members find each other by address, so that replication and failover do not depend on DNS.
  const host = isIPv6(self.address) ? `[${self.address}]` : self.address;
  const own = {
    name: self.name,
    kubernetes: { pod_ip: self.address },
    restapi: { connect_address: `${host}:${Port.patroni}` },
    postgresql: {
      data_dir: Path.data,
      connect_address: `${host}:${Port.postgres}`,
      pre_promote: 'reserve-timeline',
      parameters: {
        // A replica then keeps each WAL file until the archive has it, and can send what a primary could not.
        archive_mode: 'always',
        // The CA of Users' certificates is in this file alone, so Patroni and pgBackRest do not accept those.
        ...((await exists(CLIENT_CAS)) && { ssl_ca_file: CLIENT_CAS }),
      },
    },
  };
  await remove(FOLDER);
  await mkdir(FOLDER);
  await symlink(PATRONI_CONFIG, `${FOLDER}/1-database.yml`);
  await writeFile(`${FOLDER}/2-instance.yml`, JSON.stringify(own));

  // The image's patches to Patroni read these.
  const variables = { HOWDAH_SESSION_OPTIONS: optionsFor(self), HOWDAH_ANY_STANDBY: anyInstance() };
  const lines = Object.entries(variables).map(([name, value]) => `export ${name}='${value}'\n`);
  await writeFile(VARIABLES, lines.join(''));
}

/** In place of `*` in `synchronous_standby_names`. The first name matches nobody, and tells this list from any other. */
function anyInstance(): string {
  const database = self.name.replace(/-\d+$/, '');
  return ['*', ...Array(MOST_INSTANCES).keys()].map((ordinal) => `"${database}-${ordinal}"`).join();
}
