"""What may be said of an error in SQL that reads the user's data. Any message can quote a row, so none is repeated."""

from psycopg2 import errorcodes


def described(state):
    try:
        return f"{errorcodes.lookup(state).lower().replace('_', ' ')} (SQLSTATE {state})"
    except KeyError:
        return f"SQLSTATE {state}"


def cause_of(error):
    """One without a SQLSTATE is libpq's own, about the connection."""
    return described(error.pgcode) if error.pgcode else str(error).strip().partition("\n")[0]
