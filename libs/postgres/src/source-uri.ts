/** The URI of an import's source, as libpq wants it, from the way that an application's driver has it. */

const HOST = String.raw`(\[[^\]@]+\]|[^@/:?,]+)(:\d+)?`;
const URI = new RegExp(
  String.raw`^(?<jdbc>jdbc:)?(postgres|postgresql|postgis|pgsql)(\+\w+)?://` +
    String.raw`(?<address>([^@/]+@)?${HOST}(,${HOST})*(/[^@?]*)?)(\?(?<query>.*))?$`,
);
/** Those of Prisma, JDBC, SQLAlchemy, Doctrine and pgx that say nothing of where the server is or how far to trust it. */
const FOR_THE_DRIVER = new RegExp(
  String.raw`^(schema|currentSchema|search_path|connection_limit|pool|pool_\w+|pgbouncer|socket_timeout` +
    '|statement_cache_size|max_(idle_)?connection_lifetime|prepared_statement_cache_size|ApplicationName' +
    '|(connect|socket|login)Timeout|prepareThreshold|reWriteBatchedInserts|stringtype|tcpKeepAlive|charset' +
    '|serverVersion|TimeZone|uselibpqcompat|sslaccept=accept_invalid_certs|ssl=false)$',
  'i',
);
const RESPELLED = new Map([
  ['sslaccept=strict', 'sslmode=verify-full&sslrootcert=system'],
  ['sslmode=no-verify', 'sslmode=require'],
  ...['disable', 'prefer', 'require', 'verify-ca', 'verify-full'].map(
    (mode) => [`ssl=${mode}`, `sslmode=${mode}`] as const,
  ),
]);

/** Undefined if it cannot be read. Part of a password with a / or an @ must not pass for a host. */
export function forLibpq(uri: string): { address: string; parameters: string[] } | undefined {
  const { jdbc, address, query = '' } = URI.exec(uri.trim().replaceAll(/^["']+|["']+$/g, ''))?.groups ?? {};
  if (!address || (!jdbc && query.includes('@'))) return undefined;

  const parameters = query.split('&').flatMap((parameter) => {
    const [, name = '', value = ''] = /^([^=]*=?)(.*)/.exec(parameter) ?? [];
    if (!parameter || FOR_THE_DRIVER.test(name.replace('=', '')) || FOR_THE_DRIVER.test(parameter)) return [];
    const encoded = encodeURIComponent(jdbc ? value.replaceAll('+', ' ') : value).replaceAll('%25', '%');
    return RESPELLED.get(parameter) ?? name + encoded;
  });
  // The last sslmode counts, and Prisma's sslaccept makes its sslmode stricter.
  const isStrict = (parameter: string): number => Number(parameter.includes('verify-full'));
  return { address: `postgresql://${address}`, parameters: parameters.sort((a, b) => isStrict(a) - isStrict(b)) };
}
