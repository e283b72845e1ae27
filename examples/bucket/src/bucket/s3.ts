import { hash } from 'node:crypto';
import { AwsClient } from 'aws4fetch';
import { z } from 'zod';

export const OWNER_TAG = 'bucket-uid';

export interface Found {
  /** Whether it has any tag at all. */
  tagged: boolean;
  owner?: string;
  versioning: boolean;
  /** Old versions count as contents. */
  empty: boolean;
}

/** All that the controller asks of the server, so that a test can stand in for it. */
export interface S3 {
  inspect(bucket: string, signal: AbortSignal): Promise<Found | undefined>;
  create(bucket: string, signal: AbortSignal): Promise<unknown>;
  /** Replaces all tags. */
  setOwner(bucket: string, uid: string, signal: AbortSignal): Promise<unknown>;
  setVersioning(bucket: string, on: boolean, signal: AbortSignal): Promise<unknown>;
  remove(bucket: string, signal: AbortSignal): Promise<unknown>;
}

export const S3Settings = z.object({
  S3_ENDPOINT: z
    .url({ protocol: /^https?$/ })
    .max(255)
    .optional()
    .describe("The server's address, such as https://s3.storage.svc."),
  S3_REGION: z
    .string()
    .regex(/^[-\w]{1,63}$/)
    .default('us-east-1')
    .describe('The region of the buckets.'),
  AWS_ACCESS_KEY_ID: z.string().max(255).optional().describe('A login that may create, tag and delete buckets.'),
  AWS_SECRET_ACCESS_KEY: z.string().max(255).optional().describe("That login's secret."),
});

const XMLNS = 'xmlns="http://s3.amazonaws.com/doc/2006-03-01/"';
const OWNER = new RegExp(`<Key>${OWNER_TAG}</Key>\\s*<Value>([^<]*)<`);

export function connectToS3(settings: z.infer<typeof S3Settings>): S3 {
  const { S3_ENDPOINT: endpoint, S3_REGION: region } = settings;
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = settings;

  /** Resolves to the answer, or to nothing if the server says that the bucket, or its tags, do not exist. */
  async function send(method: string, path: string, signal: AbortSignal, body?: string): Promise<string | undefined> {
    if (!endpoint || !accessKeyId || !secretAccessKey) {
      throw new Error('Give the controller S3_ENDPOINT, AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.');
    }
    const client = new AwsClient({ accessKeyId, secretAccessKey, region, service: 's3', retries: 0 });
    const headers: Record<string, string> = body ? { 'content-md5': hash('md5', body, 'base64') } : {};
    const response = await client.fetch(`${endpoint.replace(/\/$/, '')}/${path}`, { method, headers, body, signal });
    const text = await response.text();
    if (response.ok) return text;
    const code = /<Code>(\w+)</.exec(text)?.[1] ?? `status ${response.status}`;
    if (method !== 'PUT' && ['NoSuchBucket', 'NoSuchTagSet'].includes(code)) return undefined;
    // The rest of the answer can quote the login, and this message goes into the status.
    throw new Error(`The S3 server answered ${method} /${path} with ${code}.`);
  }

  return {
    async inspect(bucket, signal) {
      const versioning = await send('GET', `${bucket}?versioning`, signal);
      if (versioning === undefined) return undefined;
      const tags = (await send('GET', `${bucket}?tagging`, signal)) ?? '';
      const contents = (await send('GET', `${bucket}?versions&max-keys=1`, signal)) ?? '';
      return {
        tagged: tags.includes('<Key>'),
        owner: OWNER.exec(tags)?.[1],
        versioning: versioning.includes('<Status>Enabled<'),
        empty: contents.includes('<IsTruncated>false<') && !contents.includes('<Key>'),
      };
    },
    create(bucket, signal) {
      const location = `<CreateBucketConfiguration ${XMLNS}><LocationConstraint>${region}</LocationConstraint></CreateBucketConfiguration>`;
      return send('PUT', bucket, signal, region === 'us-east-1' ? undefined : location);
    },
    setOwner(bucket, uid, signal) {
      const tag = `<Tag><Key>${OWNER_TAG}</Key><Value>${uid}</Value></Tag>`;
      return send('PUT', `${bucket}?tagging`, signal, `<Tagging ${XMLNS}><TagSet>${tag}</TagSet></Tagging>`);
    },
    setVersioning(bucket, on, signal) {
      const body = `<VersioningConfiguration ${XMLNS}><Status>${on ? 'Enabled' : 'Suspended'}</Status></VersioningConfiguration>`;
      return send('PUT', `${bucket}?versioning`, signal, body);
    },
    remove: (bucket, signal) => send('DELETE', bucket, signal),
  };
}
