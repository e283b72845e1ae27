/** A Database's own CA, and the certificates with which its parts know each other. */
import type { Database } from '@howdah/api';
import type { Context } from '@howdah/controller';
import { decodeSecret, encodeSecret, Secret, type Manifest } from '@howdah/kube';
import type { KeyPair, Subject } from '@howdah/pki';
import type { Target } from '@howdah/postgres';
import type { DataPlane } from './data-plane.ts';
import { childLabels, namesOf, secretName } from './names.ts';
import type { Note } from './report.ts';

const HOLDERS = ['instance', 'archive', 'admin'] as const;

export async function ensureCertificates(
  database: Database,
  ctx: Context<Database>,
  { pki }: DataPlane,
): Promise<{ admin?: Target['tls']; problem?: Note }> {
  const name = secretName(database, 'ca');
  const stored = ctx.child(Secret, name) ?? (await ctx.live.child(Secret, name));
  const issued = (holder: (typeof HOLDERS)[number]): Secret | undefined =>
    ctx.child(Secret, secretName(database, holder));

  // A new CA would cut the running instances off from each other, so that is left for a person to decide.
  if (!pairIn(stored) && HOLDERS.some(issued)) {
    const others = HOLDERS.map((holder) => secretName(database, holder)).join(', ');
    const message = `The CA in Secret "${name}" is gone. Put it back, or delete the Secrets ${others} and then the pods, to start with a new one.`;
    return { admin: pairIn(issued('admin')), problem: { reason: 'AuthorityMissing', message } };
  }

  // Retained, so that clients which trust it still can after the Database is deleted and applied again.
  const authority = pairIn(stored) ?? (await pki.createAuthority(`Howdah ${database.metadata.name}`, ctx.now()));
  await ctx.apply(Secret, tlsSecret(database, name, authority, authority), { retain: true, over: stored ?? 'absent' });

  for (const holder of HOLDERS) {
    const subject = subjectOf(database, holder);
    const before = issued(holder) ?? (await ctx.live.child(Secret, secretName(database, holder)));
    const kept = pairIn(before);
    const pair = kept && pki.fits(kept, authority, subject) ? kept : await pki.issue(authority, subject, ctx.now());
    await ctx.apply(Secret, tlsSecret(database, secretName(database, holder), pair, authority), {
      over: before ?? 'absent',
    });
  }
  return { admin: pairIn(issued('admin')) };
}

/** The common names are what `pg_ident.conf` and the image's `pgbackrest.conf` let in. */
function subjectOf(database: Database, holder: (typeof HOLDERS)[number]): Subject {
  const { rw, ro, agent, archive, source } = namesOf(database);
  const { namespace = '' } = database.metadata;
  const services = { instance: [rw, ro, agent], archive: [archive, source], admin: [] }[holder];
  const endings = ['', `.${namespace}`, `.${namespace}.svc`, `.${namespace}.svc.cluster.local`];
  return {
    commonName: `howdah-${holder}`,
    dnsNames: services.flatMap((service) => endings.map((ending) => service + ending)),
  };
}

function pairIn(secret: Secret | undefined): Target['tls'] | undefined {
  const { 'ca.crt': ca, 'tls.crt': cert, 'tls.key': key } = decodeSecret(secret);
  return ca && cert && key ? { ca, cert, key } : undefined;
}

function tlsSecret(database: Database, name: string, { cert, key }: KeyPair, authority: KeyPair): Manifest<Secret> {
  return {
    metadata: { name, labels: childLabels(database) },
    type: 'kubernetes.io/tls',
    data: encodeSecret({ 'ca.crt': authority.cert, 'tls.crt': cert, 'tls.key': key }),
  };
}
