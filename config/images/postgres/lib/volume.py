"""Notices a volume that has stopped taking writes. Patroni writes nothing there, and would renew its lease for ever."""

import contextlib
import logging
import os
import threading
import time

import psutil

PERIOD_S = 2
LONGEST_WRITE_S = 25
# A replica whose volume stalled in the same moment has noticed by then.
GIVE_UP_S = 30
IN_PLACE = os.O_WRONLY | os.O_CREAT | os.O_DSYNC

unanswered_periods = 0


def is_stalled():
    return unanswered_periods * PERIOD_S > LONGEST_WRITE_S


def watch(ha):
    threading.Thread(target=write, daemon=True).start()
    threading.Thread(target=guard, args=[ha], daemon=True).start()


def write():
    global unanswered_periods
    path = os.path.join(os.path.dirname(os.environ["PGDATA"]), ".write-check")
    while True:
        # An error, as from a full disk, is an answer too, and PostgreSQL deals with its own.
        with contextlib.suppress(OSError), open(os.open(path, IN_PLACE, 0o600), "wb", buffering=0) as file:
            file.write(b"\n")
        unanswered_periods = 0
        time.sleep(PERIOD_S)


def guard(ha):
    """It counts its own turns and not the time, so a machine that was suspended does not look like a stalled volume."""
    global unanswered_periods
    while True:
        time.sleep(PERIOD_S)
        unanswered_periods += 1
        if not is_stalled():
            continue
        logging.error("The volume has taken no write for %d s", unanswered_periods * PERIOD_S)
        try:
            is_primary = ha.is_leader() or ha.state_handler.role == "primary"
            if is_primary and unanswered_periods * PERIOD_S >= GIVE_UP_S and has_successor(ha) and is_stalled():
                give_up(ha)
        except Exception:
            logging.exception("Could not make way for a replica")


def has_successor(ha):
    """Where the storage of all has stalled, a failover would gain nothing."""

    def is_ready(member):
        with contextlib.suppress(Exception):
            return ha.patroni.request(member, endpoint="health", timeout=2, retries=0).status == 200

    others = (member for member in ha.cluster.members if member.name != ha.state_handler.name)
    return ha.is_failover_possible() and any(map(is_ready, others))


def give_up(ha):
    """A shutdown would have to write. A killed process may linger in its write, but never answers a client again."""
    os.write(2, b"Killing PostgreSQL and Patroni, so that a replica takes over\n")
    if postmaster := ha.state_handler.is_running():
        # Stopped, it starts no process that would be missed here.
        postmaster.suspend()
        for process in [*postmaster.children(), postmaster]:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
    try:
        ha.dcs.delete_leader(ha.cluster.leader)
    finally:
        psutil.Process().kill()
