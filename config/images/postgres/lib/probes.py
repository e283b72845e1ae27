"""Patroni's API for a client with no certificate: the kubelet's two probes, which get a bare status code."""

import math
import time

from howdah import volume

LONGEST_LAG_S = 60


class Replay:
    """Whether a replica has replayed all that the primary had written a minute ago."""

    def __init__(self):
        self.is_current = True
        # When the primary was first seen at each position that is yet to be replayed.
        self.awaited = None

    def note(self, replayed, written, now):
        # How long a replica that has just started has been behind is not known, so it must catch up first.
        awaited = {written: -math.inf} if self.awaited is None else self.awaited
        # After a failover, the new primary may never get to where the old one was.
        awaited = {position: seen for position, seen in awaited.items() if replayed < position <= written}
        recent = {position: seen for position, seen in awaited.items() if now - seen <= LONGEST_LAG_S}
        # Of those that are overdue, only the furthest still matters.
        overdue = dict(sorted(awaited.items() - recent.items())[-1:])
        self.awaited = {written: now} | recent | overdue
        self.is_current = not overdue


replay = Replay()


def is_ready(handler):
    if volume.is_stalled():
        return False
    status = handler.get_postgresql_status()
    if status["state"] != "running" or status["role"] != "replica":
        return status["state"] == "running"
    cluster = handler.server.patroni.dcs.cluster
    leader = cluster.leader.member.data if cluster and cluster.leader else {}
    # With no primary to compare it with, it stays as it was.
    if (leader.get("role"), leader.get("state")) == ("primary", "running"):
        replay.note(status["xlog"]["replayed_location"], cluster.status.last_lsn, time.monotonic())
    return replay.is_current


def is_answered(handler):
    """Answers the readiness probe, and refuses what needs a certificate. Patroni answers the rest."""
    if handler.path == "/health":
        handler._write_status_code_only(200 if is_ready(handler) else 503)
        return True
    return (handler.command, handler.path) != ("GET", "/liveness") and not handler.server.check_access(handler)
