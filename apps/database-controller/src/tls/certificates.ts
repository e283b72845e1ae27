/** A Database's own CA, and the certificates with which its parts know each other. */
import { File, sourceCaFile } from '@howdah/agent-protocol';
import { clientAuthorityIn, GROUP, pairIn, type Database } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import { decodeSecret, encodeSecret, Secret } from '@howdah/kube';
import type { KeyPair, Subject } from '@howdah/pki';
import type { DataPlane } from '../data-plane.ts';
import { sourceAuthorities } from '../model/following.ts';
import { childMetadata, hostOf, namesOf, secretName } from '../model/names.ts';
import { HOLDERS, holdersOf, type Holder } from '../model/tls.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass, Report } from '../status/pass.ts';
import { RECHECK_MS } from '../status/summary.ts';
import { bindPassword } from './bind-password.ts';
import { planServing, SPREAD_MS, wantedServer, type Serving } from './serving.ts';
import { standbyPassword } from '../model/standby-password.ts';

const TRUST_CHANGED_AT = `${GROUP}/trust-changed-at`;
const SPREADING = {
  reason: 'SpreadingTrust',
  message: 'The new server certificate follows once its CA has had three minutes to reach every client.',
};

/** Applied together with its Certificate, a Database is there before the Secret. Beginning without that costs three minutes. */
const AWAIT_SECRET_MS = 60_000;

interface CertificatesPlan extends Report {
  seen: Snapshot;
  /** The CA that it has, and whether that is to be made or renewed. */
  authority?: KeyPair;
  renews: boolean;
}

export function planCertificates(seen: Snapshot, pki: DataPlane['pki']): CertificatesPlan {
  const { database, ownSecrets, userSecrets, now } = seen;
  const name = secretName(database, 'ca');
  const authority = pairIn(ownSecrets.get(name));
  const issued = HOLDERS.map((holder) => secretName(database, holder)).filter((name) => ownSecrets.has(name));
  const theirs = database.spec.certificates?.serverTLSSecret;
  const isNew = issued.length === 0 && now - Date.parse(database.metadata.creationTimestamp) < AWAIT_SECRET_MS;
  if (isNew && theirs !== undefined && !userSecrets.has(theirs))
    return { seen, renews: false, hint: `It first waits up to a minute for Secret "${theirs}".` };
  // A new CA would cut the running instances off from each other, so that is left for a person to decide.
  if (authority || issued.length === 0) return { seen, authority, renews: !authority || pki.isDue(authority, now) };
  const message = `The CA in Secret "${name}" is gone. Put it back, or delete the Secrets ${issued.join(', ')} and then the pods, to start with a new one.`;
  return { seen, renews: false, problem: { reason: 'AuthorityMissing', message } };
}

/** Each is renewed when it is due. The programs in the pods reload their Secret's files, so nothing restarts. */
export async function issueCertificates(
  plan: CertificatesPlan,
  { kube, plane: { pki } }: Pass,
): Promise<Report | undefined> {
  const { database, ownSecrets, now } = plan.seen;
  const stored = (purpose: Holder | 'ca'): Secret | undefined => ownSecrets.get(secretName(database, purpose));
  const store = (
    purpose: Holder | 'ca',
    data: Record<string, string>,
    annotations?: Record<string, string>,
  ): Promise<Secret> => {
    const metadata = childMetadata(database, secretName(database, purpose), annotations);
    // The CA is retained, so that clients which trust it still can after the Database is deleted and applied again.
    const options = { over: stored(purpose) ?? ('absent' as const), retain: purpose === 'ca' };
    return kube.apply(Secret, { metadata, type: 'kubernetes.io/tls', data: encodeSecret(data) }, options);
  };

  const authority = plan.renews
    ? await pki.createAuthority(`Howdah ${database.metadata.name}`, now, plan.authority)
    : plan.authority;
  if (!authority) return undefined;
  const authoritySecret = await store('ca', files(authority, authority.cert));

  const pairFor = async (holder: Holder): Promise<KeyPair> => {
    const [kept, subject] = [pairIn(stored(holder)), subjectOf(database, holder)];
    if (kept && pki.fits(kept, authority, subject) && !pki.isDue(kept, now)) return kept;
    // The cache may still show the CA of an earlier Database of this name.
    await kube.live.confirm([Secret, authoritySecret]);
    if (kept)
      await kube.event('CertificateRenewed', `Secret "${secretName(database, holder)}" gets a new certificate.`);
    return pki.issue(authority, subject, now);
  };

  const own = { ...(await pairFor('instance')), ca: authority.cert };
  const served = servingIn(stored('instance'), pki);
  const { wanted, problem, awaited } = await wantedServer(plan.seen, own, served?.server, pki);
  const { server, trusted, changedAt } = planServing(served, wanted, authority.cert, pki, now);
  const trust = pki.bundleOf(trusted);
  // An anchor admits only the names of its own server, which need not be those of the Service.
  const verifying = (pair: KeyPair): Record<string, string> => ({
    ...files(pair, trust),
    ...(pki.hasAnchor(trusted.join('')) && { sslmode: 'verify-ca' }),
  });
  const serves = ({ cert, key }: KeyPair): Record<string, string> => ({
    'server.crt': cert,
    'server.key': key,
    'trust.crt': trust,
  });

  // The User controller signs with this one. Only PostgreSQL trusts it.
  const kept = clientAuthorityIn(stored('admin'));
  const clients =
    kept && !pki.isDue(kept, now)
      ? kept
      : await pki.createAuthority(`Howdah ${database.metadata.name} clients`, now, kept);
  const ldap = bindPassword(plan.seen, decodeSecret(stored('instance'))[File.ldapPassword]);
  const standby = standbyPassword(plan.seen);
  const shared = standby.password === undefined ? undefined : { [File.standbyPassword]: standby.password };
  // A CA stays until the slot on its source has been dropped.
  const following = database.status?.following ?? [];
  const keptAuthorities = Object.entries(decodeSecret(stored('instance'))).filter(([name]) =>
    following.some(({ slot }) => name === sourceCaFile(slot)),
  );
  const instanceFiles = {
    ...shared,
    ...Object.fromEntries(keptAuthorities),
    ...sourceAuthorities(database, database.status?.lineage ?? '', plan.seen.userSecrets),
    ...files(own, authority.cert),
    ...serves(server),
    'server-ca.crt': server.ca,
    ...(trust !== trusted.join('') && { 'trusted.crt': trusted.join('') }),
    'clients.crt': authority.cert + clients.cert,
    [File.ldapPassword]: ldap.option,
  };
  await store('instance', instanceFiles, { [TRUST_CHANGED_AT]: timestamp(changedAt) });

  const filesOf = {
    archive: (pair: KeyPair) => files(pair, authority.cert),
    admin: (pair: KeyPair) => ({
      ...verifying(pair),
      ...shared,
      'client-ca.crt': clients.cert,
      'client-ca.key': clients.key,
    }),
    pooler: (pair: KeyPair) => ({ ...files(pair, authority.cert), ...serves(server === own ? pair : server) }),
    worker: verifying,
  };
  for (const holder of HOLDERS.filter((holder) => holder !== 'instance')) {
    if (holdersOf(database).includes(holder)) await store(holder, filesOf[holder](await pairFor(holder)));
    else await kube.prune(Secret, secretName(database, holder));
  }
  return {
    problem: problem ?? ldap.problem ?? standby.problem,
    awaited: awaited ?? ldap.awaited ?? (server === wanted ? undefined : SPREADING),
    recheckMs: trusted.length > 1 && now - changedAt < SPREAD_MS ? RECHECK_MS : undefined,
  };
}

/** The common names are what `pg_ident.conf` and the agent's `pgbackrest.conf` let in. */
function subjectOf(database: Database, holder: Holder): Subject {
  const { rw, ro, agent, archive, source, pooler } = namesOf(database);
  const { namespace = '' } = database.metadata;
  const services = { instance: [rw, ro, agent], archive: [archive, source], admin: [], pooler: [pooler], worker: [] }[
    holder
  ];
  const endings = ['', `.${namespace}`, `.${namespace}.svc`, `.${namespace}.svc.cluster.local`];
  // By this name a backup reaches one replica.
  const eachPod = holder === 'instance' ? [`*.${hostOf(database, namesOf(database).pods)}`] : [];
  const added =
    holder === 'instance' || holder === 'pooler' ? database.spec.certificates?.serverAltDNSNames : undefined;
  return {
    commonName: `howdah-${holder}`,
    dnsNames: [
      ...services.flatMap((service) => endings.map((ending) => service + ending)),
      ...eachPod,
      ...(added ?? []),
    ],
  };
}

function files({ cert, key }: KeyPair, ca: string): Record<string, string> {
  return { 'ca.crt': ca, 'tls.crt': cert, 'tls.key': key };
}

function servingIn(secret: Secret | undefined, pki: DataPlane['pki']): Serving | undefined {
  const { 'server.crt': cert, 'server.key': key, 'server-ca.crt': ca, ...rest } = decodeSecret(secret);
  const trust = rest['trusted.crt'] ?? rest['trust.crt'];
  const changedAt = Date.parse(secret?.metadata.annotations?.[TRUST_CHANGED_AT] ?? '');
  return cert && key && ca && changedAt
    ? { server: { cert, key, ca }, trusted: pki.certificatesIn(trust), changedAt }
    : undefined;
}
