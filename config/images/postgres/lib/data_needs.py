"""The parameters without which a primary cannot start on its data. Patroni itself sees only to a replica's.

The controller learns of them from the restart that is then pending, and keeps them.
"""

import pathlib

# Where the file of a replication slot has its database, which only a logical one has.
SLOT_DATABASE = slice(80, 84)


def meet(postgresql, parameters):
    """`parameters`, raised as far as the data of this Patroni's `postgresql` needs."""
    data, control = pathlib.Path(postgresql.data_dir), postgresql.controldata()
    needs = {}
    had = int(control.get("max_prepared_xacts setting", 0))
    # After a crash, a prepared transaction may be only in the WAL.
    prepared = any(data.glob("pg_twophase/*")) or control.get("Database cluster state") != "shut down"
    if prepared and had > int(parameters["max_prepared_transactions"]):
        needs["max_prepared_transactions"] = had
    logical = any(any(slot.read_bytes()[SLOT_DATABASE]) for slot in data.glob("pg_replslot/*/state"))
    if logical and parameters["wal_level"].lower() != "logical":
        needs["wal_level"] = "logical"
    if not needs:
        return parameters

    pending = postgresql.pending_restart_reason.copy()
    pending.update({name: {"old_value": str(need), "new_value": str(parameters[name])} for name, need in needs.items()})
    postgresql.set_pending_restart_reason(pending)
    raised = parameters.copy()
    raised.update(needs)
    return raised
