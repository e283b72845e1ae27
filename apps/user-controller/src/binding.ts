import type { User } from '@howdah/api';
import { metadataOf, type Context } from '@howdah/controller';
import { encodeSecret, Secret, type Manifest } from '@howdah/kube';
import { isGuest } from './allowance.ts';
import type { WritableDatabase } from './primary.ts';

export function bindingName({ metadata, spec }: User): string {
  return spec.secretName ?? metadata.name;
}

/** The binding as it is stored. Around a change of `secretName`, neither the spec nor the status need name it. */
export async function findBinding(user: User, ctx: Context<User>): Promise<Secret | undefined> {
  const firstOf = async (names: string[]): Promise<Secret | undefined> => {
    for (const name of new Set(names)) {
      const secret = await ctx.live.child(Secret, name);
      if (secret?.data?.password) return secret;
    }
    return undefined;
  };
  const published = user.status?.binding?.name;
  const named = await firstOf([bindingName(user), published ?? bindingName(user)]);
  if (named || !published) return named;
  const all = (await ctx.live.list(metadataOf(Secret))).map(({ metadata }) => metadata);
  const own = all.filter(({ ownerReferences }) => ownerReferences?.some(({ uid }) => uid === user.metadata.uid));
  return firstOf(own.map(({ name }) => name));
}

/** The Secret that an application mounts, in the layout of servicebinding.io. */
export function bindingSecret(
  user: User,
  {
    endpoint: { host, port, readOnlyHost, poolerHost, poolerReadOnlyHost },
    databases,
  }: Pick<WritableDatabase, 'endpoint' | 'databases'>,
  { username, password }: { username: string; password: string },
  tls: Record<string, string>,
): Manifest<Secret> {
  const granted = user.spec.grants.find((grant) => databases.some(({ name }) => name === grant.database));
  // A guest is not told of databases that it has no grant on.
  const database = granted?.database ?? (isGuest(user) ? undefined : databases[0]?.name) ?? '';
  // `require` encrypts with no file mounted. With `ca.crt` mounted, a client can ask for `verify-full`.
  const sslmode = 'require';
  const addresses = (prefix: string, at?: string): Record<string, string> => {
    if (!at) return {};
    const address = `${at}:${port}/${escape(database)}`;
    return {
      [`${prefix}host`]: at,
      [`${prefix}uri`]: `postgresql://${escape(username)}:${escape(password)}@${address}?sslmode=${sslmode}`,
      [`${prefix}jdbc-uri`]: `jdbc:postgresql://${address}?user=${escape(username)}&password=${escape(password)}&sslmode=${sslmode}`,
    };
  };
  return {
    metadata: { name: bindingName(user), ...user.spec.secretTemplate },
    type: 'servicebinding.io/postgresql',
    data: encodeSecret({
      type: 'postgresql',
      provider: 'howdah',
      port: String(port),
      database,
      username,
      password,
      sslmode,
      ...addresses('', host),
      ...addresses('ro-', readOnlyHost),
      ...addresses('pooler-', poolerHost),
      ...addresses('pooler-ro-', poolerReadOnlyHost),
      ...tls,
    }),
  };
}

/** Also escapes the few characters that `encodeURIComponent` leaves, as URIs get pasted into shells. */
function escape(text: string): string {
  return encodeURIComponent(text).replaceAll(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
}

export async function pruneSecrets(kept: string[], ctx: Context<User>): Promise<void> {
  for (const { metadata } of ctx.related(Secret)) {
    if (kept.includes(metadata.name)) continue;
    // To a pass that has missed a change of `secretName`, the new binding looks like an old one.
    await ctx.live.confirm();
    await ctx.prune(Secret, metadata.name);
  }
}
