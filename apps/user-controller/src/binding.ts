import type { User } from '@howdah/api';
import { encodeSecret, type Manifest, type Secret } from '@howdah/kube';
import type { WritableDatabase } from './primary.ts';
import { roleNameOf } from './role.ts';

export function bindingName({ metadata, spec }: User): string {
  return spec.secretName ?? metadata.name;
}

/** The Secret that an application mounts, in the layout of servicebinding.io. */
export function bindingSecret(
  user: User,
  { endpoint: { host, port }, databases }: Pick<WritableDatabase, 'endpoint' | 'databases'>,
  password: string,
  ca: string,
): Manifest<Secret> {
  const username = roleNameOf(user);
  const granted = user.spec.grants.find((grant) => databases.some(({ name }) => name === grant.database));
  const database = granted?.database ?? databases[0]?.name ?? '';
  // `require` encrypts with no file mounted. With `ca.crt` mounted, a client can ask for `verify-full`.
  const sslmode = 'require';
  const place = `${host}:${port}/${escape(database)}`;
  return {
    metadata: { name: bindingName(user) },
    type: 'servicebinding.io/postgresql',
    data: encodeSecret({
      type: 'postgresql',
      provider: 'howdah',
      host,
      port: String(port),
      database,
      username,
      password,
      sslmode,
      uri: `postgresql://${escape(username)}:${escape(password)}@${place}?sslmode=${sslmode}`,
      'jdbc-uri': `jdbc:postgresql://${place}?user=${escape(username)}&password=${escape(password)}&sslmode=${sslmode}`,
      'ca.crt': ca,
    }),
  };
}

/** Also escapes the few marks that `encodeURIComponent` leaves, as URIs get pasted into shells. */
function escape(text: string): string {
  return encodeURIComponent(text).replaceAll(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
