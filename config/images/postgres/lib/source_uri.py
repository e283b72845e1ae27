"""The URI of an import's source, as libpq wants it, from the way that an application's driver has it."""

import re
from urllib.parse import quote

HOST = r"(\[[^]@]+\]|[^@/:?,]+)(:\d+)?"
URI = re.compile(
    rf"(?P<jdbc>jdbc:)?(postgres|postgresql|postgis|pgsql)(\+\w+)?://(?P<place>([^@/]+@)?{HOST}(,{HOST})*(/[^@?]*)?)"
    r"(\?(?P<query>(?(jdbc).*|[^@]*)))?"
)
# Those of Prisma, JDBC, SQLAlchemy, Doctrine and pgx that say nothing of where the server is or how far to trust it.
FOR_THE_DRIVER = re.compile(
    r"schema|currentSchema|search_path|connection_limit|pool|pool_\w+|pgbouncer|socket_timeout|statement_cache_size"
    r"|max_(idle_)?connection_lifetime|prepared_statement_cache_size|ApplicationName|(connect|socket|login)Timeout"
    r"|prepareThreshold|reWriteBatchedInserts|stringtype|tcpKeepAlive|charset|serverVersion|TimeZone|uselibpqcompat"
    r"|sslaccept=accept_invalid_certs|ssl=false",
    re.IGNORECASE,
)
RESPELLED = {
    "sslaccept=strict": "sslmode=verify-full&sslrootcert=system",
    "sslmode=no-verify": "sslmode=require",
    **{f"ssl={mode}": f"sslmode={mode}" for mode in ("disable", "prefer", "require", "verify-ca", "verify-full")},
}


def for_libpq(uri):
    """Its address and its parameters, or None. Part of a password with a / or an @ must not pass for a host."""
    found = URI.fullmatch(uri.strip().strip("\"'"))
    if not found:
        return None
    parameters = []
    for parameter in filter(None, (found["query"] or "").split("&")):
        name, equals, value = parameter.partition("=")
        if not (FOR_THE_DRIVER.fullmatch(name) or FOR_THE_DRIVER.fullmatch(parameter)):
            value = quote(value.replace("+", " ") if found["jdbc"] else value, safe="%")
            parameters.append(RESPELLED.get(parameter, name + equals + value))
    # The last sslmode counts, and Prisma's sslaccept makes its sslmode stricter.
    return f"postgresql://{found['place']}", sorted(parameters, key=lambda parameter: "verify-full" in parameter)
