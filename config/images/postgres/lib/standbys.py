"""What Patroni writes in `synchronous_standby_names` in place of `*`, which any replication client would match."""

import os

# The most that `spec.replicas` allows.
MOST_INSTANCES = 16


def any_instance():
    """The first name matches nobody. It tells this list from one of the replicas that Patroni has recorded."""
    database = os.environ["POD_NAME"].rpartition("-")[0]
    return ",".join(f'"{database}-{ordinal}"' for ordinal in ["*", *range(MOST_INSTANCES)])
