/** Azurite, an emulator of Google Cloud Storage and SeaweedFS, at one address of the pods' network. */
import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { chmodSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publicCa } from '@howdah/pki/fixture';
import { condaProgram, installAzurite, installConda, installGcsEmulator, run } from '@howdah/sandbox';
import { eventually } from './machine.ts';
import { script, tethered } from './network.ts';

const NAMES = ['account.blob.test', 'login.test', 'gcs', 's3', 'metadata.google.internal'];

export async function startClouds(machine) {
  const [azurite, gcs] = await Promise.all([installAzurite(), installGcsEmulator(), installConda('s3')]);
  const { address, enter } = await machine.network.join();
  for (const name of NAMES) machine.addHost(name, address);

  const folder = mkdtempSync(join(JSON.parse(process.env.HOWDAH_LOCAL).folder, 'clouds-'));
  chmodSync(folder, 0o755);
  const ca = await publicCa();
  const azureKey = randomBytes(64).toString('base64');
  const identities = [{ name: 'app', credentials: [{ accessKey: 'id', secretKey: 'secret' }], actions: ['Admin'] }];
  const files = {
    ...(await ca.issue(...NAMES)),
    ca: ca.root,
    token: 'federated\n',
    s3: JSON.stringify({ identities }),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text, { mode: 0o644 });
  const [cert, key] = [join(folder, 'cert'), join(folder, 'key')];

  const clouds = { log: '', ca: ca.root, azureKey, gcsKey: gcsKey() };
  const servers = [
    [process.execPath, script('identity-server.ts'), cert, key],
    [
      'env',
      `AZURITE_ACCOUNTS=account:${azureKey}`,
      ...azurite,
      '--blobHost=0.0.0.0',
      '--inMemoryPersistence',
      '--disableTelemetry',
      '--oauth=basic',
      `--cert=${cert}`,
      `--key=${key}`,
    ],
    [
      'env',
      `--chdir=${folder}`,
      ...gcs,
      'start',
      '--host=0.0.0.0',
      '--port=4443',
      '--in-memory',
      '--default-bucket=backups',
    ],
    [
      ...[
        'unshare',
        '--mount',
        'sh',
        '-c',
        `exec 9<"$0" && mount -t tmpfs tmpfs /tmp && cat <&9 >/tmp/s3 && exec "$@"`,
        join(folder, 's3'),
      ],
      ...[
        condaProgram('s3', 'weed'),
        'server',
        '-dir=/tmp',
        '-ip=127.0.0.1',
        '-master.electionTimeout=1s',
        '-master.volumeSizeLimitMB=256',
        '-volume.max=32',
      ],
      ...['-s3', `-s3.ip.bind=${address}`, '-s3.port.iceberg=0', '-s3.config=/tmp/s3'],
    ],
  ].map((command) => tethered([...enter, ...command], ['ignore', 'pipe', 'pipe']));
  for (const output of servers.flatMap(({ stdout, stderr }) => [stdout, stderr]))
    output.setEncoding('utf8').on('data', (text) => (clouds.log += text));

  const curl = (...args) =>
    run([
      ...enter,
      'curl',
      '--silent',
      '--show-error',
      '--fail',
      '--noproxy',
      '*',
      `--cacert`,
      join(folder, 'ca'),
      '--connect-to',
      `::${address}:`,
      ...args,
    ]);
  await eventually(async () => {
    const { access_token: token } = JSON.parse(
      await curl('--data', 'client_id=app&client_assertion=federated', 'https://login.test/tenant/oauth2/v2.0/token'),
    );
    await curl(
      '-XPUT',
      '-H',
      `authorization: Bearer ${token}`,
      '-H',
      'x-ms-version: 2020-12-06',
      'https://account.blob.test:10000/backups?restype=container',
    );
  });
  await eventually(() => curl('http://gcs:4443/storage/v1/b/backups'));
  await eventually(() =>
    curl(
      '-XPUT',
      '--aws-sigv4',
      'aws:amz:us-east-1:s3',
      '--user',
      'id:secret',
      '-H',
      'x-amz-content-sha256: UNSIGNED-PAYLOAD',
      'http://s3:8333/my.backups',
    ),
  );

  machine.injected = {
    mounts: [[folder, '/mnt', 'ro']],
    env: {
      AZURE_CLIENT_ID: 'app',
      AZURE_TENANT_ID: 'tenant',
      AZURE_FEDERATED_TOKEN_FILE: '/mnt/token',
      AZURE_AUTHORITY_HOST: 'https://login.test/',
      NODE_EXTRA_CA_CERTS: '/mnt/ca',
    },
  };
  return Object.assign(clouds, { stop: () => servers.forEach((server) => server.kill('SIGKILL')) });
}

function gcsKey() {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const key = { client_email: 'app@project.test', token_uri: 'https://login.test/token' };
  return JSON.stringify({ ...key, private_key: privateKey.export({ type: 'pkcs8', format: 'pem' }) });
}
