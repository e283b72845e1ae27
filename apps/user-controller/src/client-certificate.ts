/** `spec.clientCertificate`: the keys that it adds to the User's Secret. */
import { clientAuthorityIn, type User } from '@howdah/api';
import type { Context } from '@howdah/controller';
import { decodeSecret, Secret } from '@howdah/kube';
import type { WritableDatabase } from './primary.ts';

/** The one that the Secret has, unless that is due or is not for this role and this CA. */
export async function clientCertificate(
  role: string,
  binding: Secret | undefined,
  { namespace, adminSecretName: name }: WritableDatabase,
  ctx: Context<User>,
): Promise<Record<string, string>> {
  const authority = clientAuthorityIn(await ctx.whole(Secret, { name, namespace }));
  if (!authority) throw new Error(`The Database's Secret "${name}" has no CA for Users yet.`);
  // Most installations never need it, and it takes some memory.
  const pki = await import('@howdah/pki');
  const { 'tls.crt': cert = '', 'tls.key': key = '' } = decodeSecret(binding);
  const subject = { commonName: role, dnsNames: [] };
  const isGood = pki.fits({ cert, key }, authority, subject) && !pki.isDue({ cert }, ctx.now());
  const pair = isGood ? { cert, key } : await pki.issue(authority, subject, ctx.now());
  return { 'tls.crt': pair.cert, 'tls.key': pair.key };
}
