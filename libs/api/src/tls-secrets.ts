/** How a Database's Secrets hold its certificates. The User controller reads the administrator's. */
import { File } from '@howdah/agent-protocol';
import { decodeSecret, type Secret } from '@howdah/kube';

export function pairIn(
  secret: Secret | undefined,
): { ca: string; cert: string; key: string; sslmode?: string } | undefined {
  const { 'ca.crt': ca, 'tls.crt': cert, 'tls.key': key, sslmode } = decodeSecret(secret);
  return ca && cert && key ? { ca, cert, key, sslmode } : undefined;
}

/** The CA of Users' certificates. */
export function clientAuthorityIn(admin: Secret | undefined): { cert: string; key: string } | undefined {
  const { 'client-ca.crt': cert, 'client-ca.key': key } = decodeSecret(admin);
  return cert && key ? { cert, key } : undefined;
}

/** `spec.standbyPasswordFrom`, once it has been accepted. */
export function standbyPasswordIn(secret: Secret | undefined): string | undefined {
  return decodeSecret(secret)[File.standbyPassword];
}
