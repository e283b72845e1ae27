/** A small certificate authority. Keys are ECDSA P-256, and everything goes in and out as PEM. */
import { createPrivateKey, createPublicKey, KeyObject, X509Certificate } from 'node:crypto';
import { isIPv4 } from 'node:net';
import type * as X509 from '@peculiar/x509';

export { anchorFor, bundleOf, hasAnchor } from './anchors.ts';
export { certificatesIn, whyUnusable } from './foreign.ts';

export interface KeyPair {
  cert: string;
  key: string;
}

export interface Subject {
  commonName: string;
  /** An IPv4 address may be among them. Without any, the certificate is for a client only. */
  dnsNames: string[];
}

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const YEAR_MS = 365 * 24 * 3600_000;
/** So that a node whose clock is a little behind accepts a new certificate. */
const BACKDATE_MS = 3600_000;

/**
 * It lasts ten years. Made again with the key of an `earlier` one, it stands in for that one: whoever trusts either
 * accepts what the other issued.
 */
export async function createAuthority(commonName: string, now: number, earlier?: KeyPair): Promise<KeyPair> {
  const x509 = await loadX509();
  const keys = earlier
    ? {
        privateKey: createPrivateKey(earlier.key).toCryptoKey(ALGORITHM, true, ['sign']),
        publicKey: createPublicKey(earlier.key).toCryptoKey(ALGORITHM, true, ['verify']),
      }
    : await crypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    name: [{ CN: [commonName] }],
    notBefore: new Date(now - BACKDATE_MS),
    notAfter: new Date(now + 10 * YEAR_MS),
    signingAlgorithm: ALGORITHM,
    keys,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  });
  return toPem(certificate, KeyObject.from(keys.privateKey));
}

/** The certificate lasts a year. */
export async function issue(authority: KeyPair, { commonName, dnsNames }: Subject, now: number): Promise<KeyPair> {
  const x509 = await loadX509();
  const issuer = new x509.X509Certificate(authority.cert);
  const keys = await crypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const { clientAuth, serverAuth } = x509.ExtendedKeyUsage;
  const names = dnsNames.map((value) => ({ type: isIPv4(value) ? ('ip' as const) : ('dns' as const), value }));
  const certificate = await x509.X509CertificateGenerator.create({
    // As an object, since a string would be searched for quotes and escapes.
    subject: new x509.Name([{ CN: [{ utf8String: commonName }] }]),
    issuer: issuer.subjectName,
    notBefore: new Date(now - BACKDATE_MS),
    notAfter: new Date(now + YEAR_MS),
    signingAlgorithm: ALGORITHM,
    publicKey: keys.publicKey,
    signingKey: createPrivateKey(authority.key).toCryptoKey(ALGORITHM, false, ['sign']),
    extensions: [
      new x509.BasicConstraintsExtension(false, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      new x509.ExtendedKeyUsageExtension(names.length > 0 ? [serverAuth, clientAuth] : [clientAuth]),
      await x509.AuthorityKeyIdentifierExtension.create(issuer.publicKey),
      ...(names.length > 0 ? [new x509.SubjectAlternativeNameExtension(names)] : []),
    ],
  });
  return toPem(certificate, KeyObject.from(keys.privateKey));
}

/** Whether the pair is whole, and is what this authority would issue for this subject. */
export function fits(pair: KeyPair, authority: Pick<KeyPair, 'cert'>, { commonName, dnsNames }: Subject): boolean {
  try {
    const certificate = new X509Certificate(pair.cert);
    return (
      certificate.toLegacyObject().subject.CN === commonName &&
      (certificate.subjectAltName ?? '') ===
        dnsNames.map((name) => `${isIPv4(name) ? 'IP Address' : 'DNS'}:${name}`).join(', ') &&
      certificate.checkPrivateKey(createPrivateKey(pair.key)) &&
      certificate.verify(new X509Certificate(authority.cert).publicKey)
    );
  } catch {
    return false;
  }
}

/** Whether two thirds of its life are over. The rest is the margin for a controller that is down. */
export function isDue({ cert }: Pick<KeyPair, 'cert'>, now: number): boolean {
  const { validFromDate: from, validToDate: to } = new X509Certificate(cert);
  return now > (from.getTime() + 2 * to.getTime()) / 3;
}

/** When the first certificate in the text runs out, if there is one. */
export function expiryOf(pem: string): number | undefined {
  try {
    return new X509Certificate(pem).validToDate.getTime();
  } catch {
    return undefined;
  }
}

/** Most processes never issue a certificate, and are spared its memory. */
async function loadX509(): Promise<typeof X509> {
  await import('reflect-metadata');
  return import('@peculiar/x509');
}

function toPem(certificate: X509.X509Certificate, key: KeyObject): KeyPair {
  return { cert: `${certificate.toString('pem')}\n`, key: key.export({ type: 'pkcs8', format: 'pem' }).toString() };
}
