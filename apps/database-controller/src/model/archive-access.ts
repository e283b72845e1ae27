/** From a location and the user's Secrets to the one file from which the agent learns how to reach an archive. */
import { ArchiveAccess, File } from '@howdah/agent-protocol';
import { GROUP, type Database, type Location } from '@howdah/api';
import { decodeSecret, encodeSecret, type Manifest, type Secret } from '@howdah/kube';
import * as z from 'zod';
import { childMetadata } from './names.ts';
import type { Note } from './note.ts';

/** On an instance's pod: the version of that file's Secret. */
export const ACCESS_VERSION = `${GROUP}/archive-access-version`;
export const CIPHER_KEY = 'repo1-cipher-pass';
const LONGEST_CA = 256 * 1024;

const GcsKey = z.object({ client_email: z.string(), private_key: z.string(), token_uri: z.string() });

type SecretKey = NonNullable<Location['encryption']>['keyFrom'];

/** The Secrets that `openArchive` reads. */
export function secretsOf({ s3, gcs, azure, encryption }: Omit<Location, 'id'> = {}): string[] {
  const keys = [gcs?.credentialsFrom, (s3 ?? gcs ?? azure)?.endpointCA, encryption?.keyFrom];
  return [(s3 ?? azure)?.credentialsSecret, ...keys.map((key) => key?.name)].flatMap((name) => name ?? []);
}

/** `host` serves the volume, if that is what it is. `field` is where the user gave the location. */
export function openArchive(
  location: Location,
  host: string,
  field: string,
  secrets: ReadonlyMap<string, Secret>,
): ArchiveAccess | Note {
  const missing = secretsOf(location).find((name) => !secrets.has(name));
  if (missing) return { reason: 'SecretMissing', message: `${field} needs Secret "${missing}". Create it.` };
  return accessTo(location, host, field, ({ name, key }) => decodeSecret(secrets.get(name))[key]?.trim());
}

export function accessTo(
  { id, s3, gcs, azure, encryption }: Location,
  host: string,
  field: string,
  read: (from: SecretKey) => string | undefined,
): ArchiveAccess | Note {
  if (s3?.bucket.includes('.') && s3Options(s3)['repo1-s3-uri-style'] === 'host') {
    const message = `${field} has s3.bucket "${s3.bucket}", and no certificate covers a host with that dot. Set s3.forcePathStyle to true.`;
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

  const options = (s3 && s3Options(s3)) ??
    (gcs && gcsOptions(gcs)) ??
    (azure && azureOptions(azure)) ?? { 'repo1-host': host };
  const name = (s3 ?? azure)?.credentialsSecret;
  if (name && azure) {
    const [token, key] = [
      { name, key: 'AZURE_STORAGE_SAS_TOKEN' },
      { name, key: 'AZURE_STORAGE_KEY' },
    ];
    const isKey = (value: string): boolean => /^[A-Za-z0-9+/]{16,1024}={0,2}$/.test(value);
    options['repo1-azure-key-type'] = read(token) ? 'sas' : 'shared';
    options['repo1-azure-key'] = read(token)
      ? checked(
          token,
          (value) => /^\??(\w+=[^\s&]*&)*sig=\S+$/.test(value),
          'only the query of a SAS, such as sv=...&sig=...',
        )
      : checked(key, isKey, `an access key of the account, unless it has ${token.key}`);
  } else if (name) {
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
  const { endpointCA } = s3 ?? gcs ?? azure ?? {};
  const ca = endpointCA && checked(endpointCA, isPem, 'certificates in PEM, of at most 256 kB');
  const gcsKey =
    gcs?.credentialsFrom && checked(gcs.credentialsFrom, isGcsKey, "a service account's key file, in JSON");
  return faults.length > 0 ? { reason: 'InvalidSecret', message: faults.join(' ') } : { id, options, ca, gcsKey };
}

function isGcsKey(text: string): boolean {
  try {
    return text.length <= 16_384 && GcsKey.safeParse(JSON.parse(text)).success;
  } catch {
    return false;
  }
}

function s3Options(s3: NonNullable<Location['s3']>): ArchiveAccess['options'] {
  const { bucket, path = '/', region = 'us-east-1', endpoint = `s3.${region}.amazonaws.com` } = s3;
  return {
    'repo1-type': 's3',
    'repo1-path': path,
    'repo1-s3-bucket': bucket,
    'repo1-s3-region': region,
    'repo1-s3-endpoint': endpoint,
    // A Service has no name for each bucket.
    'repo1-s3-uri-style': (s3.forcePathStyle ?? endpoint.startsWith('http:')) ? 'path' : 'host',
    'repo1-s3-key-type': s3.credentialsSecret ? 'shared' : 'web-id',
  };
}

function gcsOptions(gcs: NonNullable<Location['gcs']>): ArchiveAccess['options'] {
  const { bucket, path = '/', endpoint = 'storage.googleapis.com' } = gcs;
  return {
    'repo1-type': 'gcs',
    'repo1-path': path,
    'repo1-gcs-bucket': bucket,
    'repo1-gcs-endpoint': endpoint,
    'repo1-gcs-key-type': gcs.credentialsFrom ? 'service' : 'auto',
  };
}

/** With no key, the agent makes a SAS from the pod's identity. */
function azureOptions(azure: NonNullable<Location['azure']>): ArchiveAccess['options'] {
  const { account, container, path = '/', endpoint = 'blob.core.windows.net' } = azure;
  return {
    'repo1-type': 'azure',
    'repo1-path': path,
    'repo1-azure-account': account,
    'repo1-azure-container': container,
    // The portal shows it with the account.
    'repo1-azure-endpoint': azure.forcePathStyle ? endpoint : endpoint.replace(new RegExp(`^${account}[.]`), ''),
    'repo1-azure-uri-style': (azure.forcePathStyle ?? endpoint.startsWith('http:')) ? 'path' : 'host',
    'repo1-azure-key-type': 'sas',
  };
}

export function accessIn(secret: Secret | undefined): ArchiveAccess | undefined {
  try {
    return ArchiveAccess.parse(JSON.parse(decodeSecret(secret)[File.archiveAccess] ?? ''));
  } catch {
    return undefined;
  }
}

export function accessSecret(database: Database, name: string, access: ArchiveAccess | undefined): Manifest<Secret> {
  return {
    metadata: childMetadata(database, name),
    data: encodeSecret({ [File.archiveAccess]: JSON.stringify(access ?? {}) }),
  };
}
