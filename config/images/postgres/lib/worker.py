"""How the Job of an import or a migration logs in: as a role that can become one database's owner, and nothing else."""

import os
import re

import psycopg2
import psycopg2.extensions

from . import session
from .archive import Failure
from .errors import cause_of

OWNER = os.environ["OWNER"]


def target(**overrides):
    return psycopg2.extensions.make_dsn(
        host=os.environ["TARGET_HOST"],
        dbname=os.environ["TARGET_DATABASE"],
        user="howdah_worker",
        sslmode="verify-full",
        sslrootcert="/etc/howdah/tls/ca.crt",
        sslcert="/etc/howdah/tls/tls.crt",
        sslkey="/etc/howdah/tls/tls.key",
        client_encoding="UTF8",
        connect_timeout=10,
        keepalives_idle=10,
        keepalives_interval=5,
        # The server then notices that the Job has been ended, and rolls back.
        options=session.options(client_connection_check_interval="2s", **overrides),
    )


# Connections, rollbacks, too many clients, locks, shutdowns, and a primary that has just become a replica.
PASSING = ("08", "40", "53300", "55P03", "57P", "25006")
# A failure to connect, or one of pg_dump's, has words and no code.
LASTING = re.compile("authentication failed|no password|pg_hba|does not exist|certificate|permission denied")


def failure(message, state, text=""):
    """One with no reason is tried again. `text` may quote rows, and only serves to tell which it is."""
    passing = state.startswith(PASSING) if state else not LASTING.search(text)
    return Failure(message, None if passing else "Refused")


def failure_from(what, error):
    return failure(what + cause_of(error), error.pgcode, str(error))
