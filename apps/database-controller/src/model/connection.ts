/** A subscription's URI, as the connection string that PostgreSQL is given. Nothing here does any I/O. */

/** Others could name a file of the instance's, such as the certificate with which it logs in as the superuser. */
const ALLOWED = /^(application_name|channel_binding|keepalives\w*|sslmode|target_session_attrs|tcp_user_timeout)$/;
const FORM =
  'must be written as postgresql://role:password@host/name, with any @ / ? # or % in the password percent-encoded';

/** `why` never quotes the URI. */
export function connectionOf(uri: string): { connection: string } | { why: string } {
  const url = URL.parse(uri.trim());
  if (!url || !/^postgres(ql)?:$/.test(url.protocol) || url.hash || !/^[-\w.:[\]]+$/.test(url.hostname))
    return { why: FORM };
  const isAllowed = ([name, value]: [string, string]): boolean =>
    ALLOWED.test(name) || `${name}=${value}` === 'sslrootcert=system';
  if (![...url.searchParams].every(isAllowed))
    return { why: 'has a parameter that a subscription cannot be given. Keep sslmode, and take out the others' };
  try {
    const [user = '', password = '', dbname = ''] = [url.username, url.password, url.pathname.slice(1)].map(
      decodeURIComponent,
    );
    const all = { host: url.hostname.replaceAll(/[[\]]/g, ''), port: url.port || '5432', dbname, user, password };
    const pairs = [...Object.entries(all), ...url.searchParams];
    // libpq would take a dbname with = or : in it for a whole connection string.
    if (pairs.some(([, value]) => value === '' || value.includes('\0')) || /[=:]/.test(dbname)) return { why: FORM };
    return {
      connection: pairs.map(([name, value]) => `${name}='${value.replaceAll(/['\\]/g, String.raw`\$&`)}'`).join(' '),
    };
  } catch {
    return { why: FORM };
  }
}
