/** From a location and the user's Secrets to the one file from which the image's scripts learn how to reach an archive. */
import type { Database, Location } from '@howdah/api';
import type { Context } from '@howdah/controller';
import { decodeSecret, encodeSecret, Secret } from '@howdah/kube';
import { z } from 'zod';
import { childMetadata } from '../names.ts';
import type { Note } from '../report.ts';

/** Read by the image's `lib/archive.py`. The options are pgBackRest's, and reach it as environment variables. */
const Access = z.object({
  id: z.string(),
  options: z.record(z.string(), z.string()),
  ca: z.string().optional(),
  /** The `restoreFrom` that gave the lineage its data, which the archive keeps on record. */
  restoredFrom: z.string().optional(),
});
export type Access = z.infer<typeof Access>;

const FILE = 'archive.json';
export const CIPHER_KEY = 'repo1-cipher-pass';
const LONGEST_CA = 256 * 1024;

type SecretKey = NonNullable<Location['encryption']>['keyFrom'];

/** The Secrets that `openArchive` reads. */
export function secretsOf({ s3, encryption }: Pick<Location, 's3' | 'encryption'> = {}): string[] {
  return [s3?.credentialsSecret, s3?.endpointCA?.name, encryption?.keyFrom.name].flatMap((name) => name ?? []);
}

/** `host` serves the volume, if that is what it is. `field` is where the user gave the location. */
export async function openArchive(
  location: Location,
  host: string,
  field: string,
  ctx: Context<Database>,
): Promise<Access | Note> {
  const secrets = new Map<string, Partial<Record<string, string>>>();
  for (const name of secretsOf(location)) {
    const secret = await ctx.whole(Secret, name);
    if (!secret) return { reason: 'SecretMissing', message: `${field} needs Secret "${name}". Create it.` };
    secrets.set(name, decodeSecret(secret));
  }
  return accessTo(location, host, field, ({ name, key }) => secrets.get(name)?.[key]?.trim());
}

export function accessTo(
  { id, s3, encryption }: Location,
  host: string,
  field: string,
  read: (from: SecretKey) => string | undefined,
): Access | Note {
  if (s3?.bucket.includes('.')) {
    const message = `${field} has s3.bucket "${s3.bucket}", and pgBackRest refuses a name with a dot. Use a bucket with no dot.`;
    return { reason: 'InvalidBucket', message };
  }
  const faults: string[] = [];
  function checked(from: SecretKey, isGood: (value: string) => boolean, what: string): string {
    const value = read(from) ?? '';
    if (!isGood(value)) faults.push(`${field} needs the key "${from.key}" of Secret "${from.name}" to hold ${what}.`);
    return value;
  }
  const line = (from: SecretKey, least: number, most: number): string =>
    checked(
      from,
      (value) => value.length >= least && value.length <= most && !/[\p{Cc}\uFFFD]/u.test(value),
      `one line of text, of ${least} to ${most} characters`,
    );

  const options: Access['options'] = s3 ? bucketOptions(s3) : { 'repo1-host': host };
  const name = s3?.credentialsSecret;
  if (name) {
    options['repo1-s3-key'] = line({ name, key: 'AWS_ACCESS_KEY_ID' }, 1, 1024);
    options['repo1-s3-key-secret'] = line({ name, key: 'AWS_SECRET_ACCESS_KEY' }, 1, 1024);
    const token = { name, key: 'AWS_SESSION_TOKEN' };
    if (read(token)) options['repo1-s3-token'] = line(token, 1, 16_384);
  }
  if (encryption) {
    options['repo1-cipher-type'] = 'aes-256-cbc';
    options[CIPHER_KEY] = line(encryption.keyFrom, 16, 1024);
  }
  const isPem = (text: string): boolean => text.includes('-----BEGIN CERTIFICATE-----') && text.length <= LONGEST_CA;
  const ca = s3?.endpointCA && checked(s3.endpointCA, isPem, 'certificates in PEM, of at most 256 kB');
  return faults.length > 0 ? { reason: 'InvalidSecret', message: faults.join(' ') } : { id, options, ca };
}

function bucketOptions(s3: NonNullable<Location['s3']>): Access['options'] {
  const { bucket, path = '/', region = 'us-east-1', endpoint = `s3.${region}.amazonaws.com` } = s3;
  return {
    'repo1-type': 's3',
    'repo1-path': path,
    'repo1-s3-bucket': bucket,
    'repo1-s3-region': region,
    'repo1-s3-endpoint': endpoint,
    'repo1-s3-uri-style': s3.forcePathStyle ? 'path' : 'host',
    'repo1-s3-key-type': s3.credentialsSecret ? 'shared' : 'web-id',
  };
}

export function accessIn(secret: Secret | undefined): Access | undefined {
  try {
    return Access.parse(JSON.parse(decodeSecret(secret)[FILE] ?? ''));
  } catch {
    return undefined;
  }
}

export function storeAccess(
  database: Database,
  name: string,
  access: Access | undefined,
  over: Secret | undefined,
  ctx: Context<Database>,
): Promise<Secret> {
  const data = encodeSecret({ [FILE]: JSON.stringify(access ?? {}) });
  return ctx.apply(Secret, { metadata: childMetadata(database, name), data }, { over: over ?? 'absent' });
}
