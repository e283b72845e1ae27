import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureS3, onSandboxNetwork } from '@howdah/sandbox';
import { command, sandbox } from './cluster.ts';

export const s3 = await ensureS3(sandbox);

/** The Secret that `inBucket` names. */
export const bucketSecret = (login = s3.first, more = {}) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: 'bucket' },
  stringData: { ...login, 'ca.crt': s3.ca, key: 'a key with $pecial "characters" #1\n', ...more },
});

/** The path is new for each run, because a sandbox that is used again still has the last one's. */
export const inBucket = (path = `run-${Date.now()}`, more = {}) => ({
  s3: {
    bucket: s3.bucket,
    path,
    endpoint: s3.endpoint,
    forcePathStyle: true,
    endpointCA: { name: 'bucket', key: 'ca.crt' },
    credentialsSecret: 'bucket',
    ...more,
  },
  encryption: { keyFrom: { name: 'bucket', key: 'key' } },
});

/** One request as its administrator. Resolves to the status and the body. */
export function askS3(method, path, body = '') {
  const authority = join(sandbox.folder, 's3', `ca-${process.pid}.crt`);
  writeFileSync(authority, s3.ca);
  const script = join(import.meta.dirname, '../scripts/ask-s3.js');
  const [program, ...args] = onSandboxNetwork(sandbox, [
    process.execPath,
    script,
    method,
    `${s3.endpoint}/${path}`,
    body,
  ]);
  return command(program, args, '', { ...s3.admin, NODE_EXTRA_CA_CERTS: authority });
}
