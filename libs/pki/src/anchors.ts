/**
 * Trusting a public CA for one server alone.
 *
 * A client that connects by address checks no name, and libpq cannot be told to trust one certificate. Trusting the CA
 * would let in whoever else has a certificate of it. So the client gets an anchor: a root with the name and key of the
 * server's issuer, and a constraint to the server's names. Nobody checks a root's own signature.
 */
import { X509Certificate } from 'node:crypto';
import { AsnConvert, OctetString } from '@peculiar/asn1-schema';
import * as asn from '@peculiar/asn1-x509';
import { certificatesIn } from './foreign.ts';

/** In place of a signature, which also tells an anchor from a CA's own certificate. */
const UNSIGNED = Buffer.from('Howdah anchor');
/** OpenSSL takes a certificate for a root only if its algorithm suits its key. */
const ALGORITHMS: Partial<Record<string, asn.AlgorithmIdentifier>> = {
  rsa: new asn.AlgorithmIdentifier({ algorithm: '1.2.840.113549.1.1.11', parameters: null }),
  ec: new asn.AlgorithmIdentifier({ algorithm: '1.2.840.10045.4.3.2' }),
};

const parse = (pem: string): asn.Certificate => AsnConvert.parse(new X509Certificate(pem).raw, asn.Certificate);
const extensionOf = ({ tbsCertificate }: asn.Certificate, id: string): asn.Extension | undefined =>
  tbsCertificate.extensions?.find(({ extnID }) => extnID === id);

export function hasAnchor(bundle: string): boolean {
  return certificatesIn(bundle).some((pem) => new X509Certificate(pem).raw.subarray(-UNSIGNED.length).equals(UNSIGNED));
}

/** For the first certificate in `chain`. Undefined unless its issuer is there too, or in `ca`, and it has a DNS name. */
export function anchorFor(chain: string, ca = ''): string | undefined {
  try {
    const [pem = '', ...others] = certificatesIn(chain + ca);
    const server = new X509Certificate(pem);
    const issuer = others.find((other) => server.verify(new X509Certificate(other).publicKey));
    const { extnValue = new OctetString() } = extensionOf(parse(pem), asn.id_ce_subjectAltName) ?? {};
    const names = AsnConvert.parse(extnValue, asn.SubjectAlternativeName);
    const domains = [...names].flatMap(({ dNSName }) => dNSName?.replace(/^\*\./, '') ?? []);
    const addresses = [...names].flatMap(({ iPAddress: ip }) => (ip ? `${ip}/${ip.includes(':') ? 128 : 32}` : []));
    // One that has signed itself is its own root, and OpenSSL would look for that very certificate.
    if (!issuer || server.verify(server.publicKey) || domains.length === 0) return undefined;
    // Without a permitted address, a certificate for any address would pass.
    const permitted = [
      ...domains.map((dNSName) => ({ dNSName })),
      ...[...addresses, '0.0.0.0/32'].map((iPAddress) => ({ iPAddress })),
    ];
    return constrained(
      issuer,
      permitted.map((name) => new asn.GeneralSubtree({ base: new asn.GeneralName(name) })),
    );
  } catch {
    return undefined;
  }
}

/** OpenSSL tries one root of each name. So anchors of one issuer become one, and give way to that CA's own certificate. */
export function bundleOf(trusted: string[]): string {
  const byIssuer = Map.groupBy(trusted, (pem) => {
    const { subject, publicKey } = new X509Certificate(pem);
    return subject + publicKey.export({ type: 'spki', format: 'pem' }).toString();
  });
  return [...byIssuer.values()]
    .flatMap(([first = '', ...rest]) => {
      const own = [first, ...rest].filter((pem) => !hasAnchor(pem));
      return own.length > 0 ? own : constrained(first, [first, ...rest].flatMap(permittedBy));
    })
    .join('');
}

function permittedBy(anchor: string): asn.GeneralSubtree[] {
  const { extnValue = new OctetString() } = extensionOf(parse(anchor), asn.id_ce_nameConstraints) ?? {};
  return [...(AsnConvert.parse(extnValue, asn.NameConstraints).permittedSubtrees?.values() ?? [])];
}

function constrained(issuer: string, permitted: asn.GeneralSubtree[]): string {
  const original = parse(issuer);
  const constraints = new asn.NameConstraints({ permittedSubtrees: new asn.GeneralSubtrees(permitted) });
  const extensions = new asn.Extensions([
    ...[asn.id_ce_basicConstraints, asn.id_ce_keyUsage, asn.id_ce_subjectKeyIdentifier].flatMap(
      (id) => extensionOf(original, id) ?? [],
    ),
    new asn.Extension({
      extnID: asn.id_ce_nameConstraints,
      extnValue: new OctetString(AsnConvert.serialize(constraints)),
    }),
  ]);
  const signature =
    ALGORITHMS[new X509Certificate(issuer).publicKey.asymmetricKeyType ?? ''] ?? original.signatureAlgorithm;
  const { version, serialNumber, subject, validity, subjectPublicKeyInfo } = original.tbsCertificate;
  const anchor = new asn.Certificate({
    tbsCertificate: new asn.TBSCertificate({
      version,
      serialNumber,
      signature,
      issuer: subject,
      subject,
      validity,
      subjectPublicKeyInfo,
      extensions,
    }),
    signatureAlgorithm: signature,
    signatureValue: new Uint8Array(UNSIGNED).buffer,
  });
  return new X509Certificate(Buffer.from(AsnConvert.serialize(anchor))).toString();
}
