"""The settings of Howdah's own sessions, which override whatever is set on the server, a database or a role.

`npm run generate` writes the list, from libs/postgres.
"""

import json
import os
import re

with open(os.path.join(os.path.dirname(__file__), "session-settings.json")) as file:
    GROUPS = json.load(file)["groups"]


def options(version=None, **overrides):
    """As libpq's `options`, for any role on a server of this major version, by default the pod's.

    An override of None leaves that setting as the server, the database or the role has it.
    """
    settings = _settings(version, superuser=False) | overrides
    escaped = {name: re.sub(r"([\\\s])", r"\\\1", value) for name, value in settings.items() if value is not None}
    return " ".join(f"-c {name}={value}" for name, value in escaped.items())


def superuser_options(version=None, **overrides):
    """With those too that only a superuser may set."""
    return options(version, **_settings(version, superuser=True) | overrides)


def _settings(version, superuser):
    version = int(version or os.environ["POSTGRES_VERSION"])
    groups = (group for group in GROUPS if group["since"] <= version and group["superuser"] == superuser)
    return {name: value for group in groups for name, value in group["settings"].items()}
