import type { Database } from '@howdah/api';
import { metadataOf, type Context } from '@howdah/controller';
import { Secret } from '@howdah/kube';
import { secretsOf } from '../model/archive-access.ts';
import type { Lineage } from '../model/lineage.ts';
import { namesOf, secretName } from '../model/names.ts';
import { firstDataOf } from '../model/standby.ts';
import { holdersOf } from '../model/tls.ts';

export interface Secrets {
  /** Its children, by name. */
  ownSecrets: ReadonlyMap<string, Secret>;
  /** Those that its spec names. */
  userSecrets: ReadonlyMap<string, Secret>;
}

export async function observeSecrets(database: Database, lineage: Lineage, ctx: Context<Database>): Promise<Secrets> {
  const { spec } = database;
  const { access, sourceAccess } = namesOf(database);
  const expected = [
    ...(['ca', ...holdersOf(database)] as const).map((purpose) => secretName(database, purpose)),
    access,
    ...((firstDataOf(database) && !lineage.initialized) || spec.standbyOf?.archive ? [sourceAccess] : []),
  ];
  const ownSecrets = new Map(ctx.related(Secret).map((secret) => [secret.metadata.name, secret]));
  // One that is taken for missing would be made anew.
  await Promise.all(
    expected.map(async (name) => {
      const secret = ctx.child(Secret, name) ?? (await ctx.live.child(Secret, name));
      if (secret) ownSecrets.set(name, secret);
    }),
  );

  // The cache says whether these exist, since one that was removed after its import would be asked for at each pass.
  const imports = otherServersSecretsOf(database).filter((name) => ctx.get(metadataOf(Secret), name));
  const named = [
    spec.certificates?.serverTLSSecret ?? [],
    spec.ldapBindPasswordFrom?.name ?? [],
    spec.standbyPasswordFrom?.name ?? [],
    secretsOf(spec.archive),
    secretsOf(spec.secondArchive),
    secretsOf(spec.standbyOf?.archive),
    imports,
  ].flat();
  return { ownSecrets, userSecrets: await readSecrets(named, ctx) };
}

export function otherServersSecretsOf({ spec }: Database): string[] {
  return spec.databases.flatMap(({ importFrom, subscriptions = [] }) =>
    [importFrom?.uriFrom, importFrom?.caFrom, ...subscriptions.map(({ uriFrom }) => uriFrom)].flatMap(
      (key) => key?.name ?? [],
    ),
  );
}

/** Those that exist. */
export async function readSecrets(names: string[], ctx: Context<Database>): Promise<Map<string, Secret>> {
  const secrets = new Map<string, Secret>();
  for (const name of new Set(names)) {
    const secret = await ctx.whole(Secret, name);
    if (secret) secrets.set(name, secret);
  }
  return secrets;
}
