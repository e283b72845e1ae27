/** Which certificate PostgreSQL shows to its clients, and which CAs they must trust for that. */
import { decodeSecret } from '@howdah/kube';
import type { Target } from '@howdah/postgres';
import type { DataPlane } from '../data-plane.ts';
import { hostOf, namesOf } from '../model/names.ts';
import type { Note } from '../model/note.ts';
import type { Snapshot } from '../observe/snapshot.ts';

type Server = Omit<Target['tls'], 'sslmode'>;

export interface Serving {
  server: Server;
  trusted: string[];
  /** When a CA was last added, or went out of use. */
  changedAt: number;
}

/** A kubelet takes up to about two minutes to bring a Secret's change into a pod. */
export const SPREAD_MS = 3 * 60_000;
const LONGEST_PEM = 64 * 1024;

/** A CA is trusted everywhere before anything shows a certificate of it, and for as long as anything still might. */
export function planServing(
  stored: Serving | undefined,
  wanted: Server,
  ownCa: string,
  pki: Pick<DataPlane['pki'], 'certificatesIn'>,
  now: number,
): Serving {
  const union = (...bundles: string[]): string[] => [
    ...new Set(bundles.flatMap((bundle) => pki.certificatesIn(bundle))),
  ];
  if (!stored) return { server: wanted, trusted: union(ownCa, wanted.ca), changedAt: now };

  const spread = now - stored.changedAt >= SPREAD_MS;
  const isNew = (ca: string): boolean => !stored.trusted.includes(ca);
  const known = [ownCa, stored.server.ca].includes(wanted.ca) || (spread && !union(wanted.ca).some(isNew));
  const server = known ? wanted : stored.server;
  const switched = server.ca !== stored.server.ca;
  const trusted = union(ownCa, wanted.ca, server.ca, ...(spread && !switched ? [] : stored.trusted));
  return { server, trusted, changedAt: switched || trusted.some(isNew) ? now : stored.changedAt };
}

/** The user's certificate if it works. Otherwise the one that did, while it does, and failing that our own. */
export async function wantedServer(
  { database, userSecrets }: Snapshot,
  own: Server,
  served: Server | undefined,
  pki: DataPlane['pki'],
): Promise<{ wanted: Server; problem?: Note; awaited?: Note }> {
  const name = database.spec.certificates?.serverTLSSecret;
  if (name === undefined) return { wanted: own };

  const host = hostOf(database, namesOf(database).rw);
  const secret = userSecrets.get(name);
  const { 'ca.crt': bundle = '', 'tls.crt': cert = '', 'tls.key': key = '' } = decodeSecret(secret);
  const found = await judge({ cert, key, ca: pki.certificatesIn(bundle).join('') }, host, served, pki);
  if (typeof found !== 'string') return { wanted: found };

  const wanted = served && served.ca !== own.ca && !(await pki.whyUnusable(served)) ? served : own;
  const what = `Secret "${name}", which spec.certificates.serverTLSSecret names`;
  if (!secret) return { wanted, awaited: { reason: 'CertificateMissing', message: `Waiting for ${what}.` } };
  const cure = 'It needs tls.crt and tls.key, valid now for a DNS name, and the issuer in tls.crt or ca.crt.';
  return { wanted, problem: { reason: 'InvalidCertificate', message: `${what}, cannot be used (${found}). ${cure}` } };
}

/** The pair with what clients are to trust for it, or why it cannot be used. */
async function judge(
  brought: Server,
  host: string,
  served: Server | undefined,
  pki: DataPlane['pki'],
): Promise<Server | string> {
  const { cert, key, ca } = brought;
  if (!cert || !key || [cert, key, ca].some(({ length }) => length > LONGEST_PEM))
    return 'a key is missing, or is not PEM of at most 64 KiB';
  // `ca.crt` may hold a public CA's intermediate, which is no root.
  const fault = ca && (await pki.whyUnusable(brought));
  if (fault && !pki.anchorFor(pki.certificatesIn(cert)[0] ?? '', ca)) return fault;
  const namesHost = ca !== '' && !(await pki.whyUnusable(brought, host));
  // An anchor that clients have would refuse another name from its issuer, so each later certificate gets one too.
  if (namesHost && !pki.hasAnchor(served?.ca ?? '')) return brought;
  const anchor = pki.anchorFor(cert, ca);
  if (!anchor) return namesHost ? brought : `it does not name ${host}, and has no DNS name or no issuer to be known by`;
  const anchored = { cert, key, ca: anchor };
  return (await pki.whyUnusable(anchored)) ?? anchored;
}
