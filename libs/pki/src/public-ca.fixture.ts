/** A CA as an ACME client meets it: an RSA root that it is not given, and an intermediate that comes with each certificate. */
import 'reflect-metadata';
import { KeyObject } from 'node:crypto';
import * as x509 from '@peculiar/x509';
import { issue } from './index.ts';

const RSA = {
  name: 'RSASSA-PKCS1-v1_5',
  hash: 'SHA-256',
  modulusLength: 2048,
  publicExponent: new Uint8Array([1, 0, 1]),
};

export async function publicCa() {
  const generate = (algorithm) => crypto.subtle.generateKey(algorithm, true, ['sign', 'verify']);
  const [rootKeys, keys] = await Promise.all([generate(RSA), generate({ name: 'ECDSA', namedCurve: 'P-256' })]);
  const sign = async (subject, { publicKey }) => {
    const certificate = await x509.X509CertificateGenerator.create({
      subject,
      issuer: 'CN=Root',
      notBefore: new Date(Date.now() - 7_200_000),
      signingAlgorithm: RSA,
      signingKey: rootKeys.privateKey,
      publicKey,
      extensions: [
        new x509.BasicConstraintsExtension(true, undefined, true),
        await x509.SubjectKeyIdentifierExtension.create(publicKey),
        await x509.AuthorityKeyIdentifierExtension.create(rootKeys.publicKey),
      ],
    });
    return `${certificate.toString('pem')}\n`;
  };
  const intermediate = {
    cert: await sign('CN=Intermediate', keys),
    key: KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' }),
  };
  return {
    root: await sign('CN=Root', rootKeys),
    async issue(...dnsNames) {
      const { cert, key } = await issue(intermediate, { commonName: dnsNames[0], dnsNames }, Date.now());
      return { cert: cert + intermediate.cert, key };
    },
  };
}
