"""How the Jobs of an upgrade log in: as the superuser, with the controllers' certificate."""

import contextlib
import os

import psycopg2

from .archive import Failure
from .session import superuser_options

LOGIN = os.environ | {
    "PGHOST": os.environ["TARGET_HOST"],
    "PGUSER": "postgres",
    "PGSSLMODE": "verify-full",
    "PGSSLROOTCERT": "/etc/howdah/tls/ca.crt",
    "PGSSLCERT": "/etc/howdah/tls/tls.crt",
    "PGSSLKEY": "/etc/howdah/tls/tls.key",
    "PGCONNECT_TIMEOUT": "10",
    "PGAPPNAME": "howdah upgrade",
    "PGOPTIONS": superuser_options(client_connection_check_interval="2s"),
}


@contextlib.contextmanager
def session(database="postgres"):
    settings = {name[2:].lower(): value for name, value in LOGIN.items() if name.startswith(("PGSSL", "PGHOST"))}
    try:
        connection = psycopg2.connect(
            dbname=database, user="postgres", connect_timeout=10, options=LOGIN["PGOPTIONS"], **settings
        )
        with contextlib.closing(connection):
            connection.autocommit = True
            yield connection.cursor()
    except psycopg2.Error as error:
        raise passing(str(error)) from None


def passing(output):
    """A failure that is tried again."""
    return Failure(output.strip().partition("\n")[0])
