"""The settings of Howdah's own sessions, which override whatever is set on the server, a database or a role."""

import os

SETTINGS = {
    "search_path": "pg_catalog,pg_temp",
    "role": "none",
    "default_transaction_read_only": "off",
    "default_transaction_isolation": "read committed",
    "DateStyle": "ISO,MDY",
    "statement_timeout": "0",
    "lock_timeout": "0",
    "idle_session_timeout": "0",
    "idle_in_transaction_session_timeout": "0",
    "local_preload_libraries": "",
}


def options(version=None, **overrides):
    """As libpq's `options`, for a server of this major version, by default the pod's."""
    since_17 = {"transaction_timeout": "0"} if int(version or os.environ["POSTGRES_VERSION"]) >= 17 else {}
    settings = SETTINGS | since_17 | overrides
    return " ".join(f"-c {name}={value.replace(' ', '\\ ')}" for name, value in settings.items())
