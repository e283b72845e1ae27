"""Making room in an archive. Call these only while holding the Database's turn."""

import contextlib
import json
import os
import re
import shutil
import time

from .archive import VOLUME, Wal
from .retention import fulls_to_keep

# pgBackRest must write its catalog before it removes anything, which a full volume would not let it do.
RESERVE = VOLUME / "reserve"
RESERVE_BYTES = 16 << 20
DRILLS = json.loads(os.environ["DRILLS"])


def abandoned(archive, catalog):
    """The backups that the newest timeline does not follow on from."""
    wal = Wal(archive, catalog, catalog.version)
    newest = wal.timeline(max(wal.timeline_ids(), default=1))
    return [backup.id for backup in catalog.backups_of(catalog.version) if not newest.follows(backup)]


def due(archive, catalog):
    """How many full backups to keep, if RETENTION says that it is fewer than there are."""
    if not catalog or "RETENTION" not in os.environ:
        return None
    policy = json.loads(os.environ["RETENTION"])
    keep = fulls_to_keep(catalog.backups, policy, DRILLS, abandoned(archive, catalog), time.time())
    return keep if keep < sum(backup.type == "full" for backup in catalog.backups) else None


def expire(archive, catalog):
    if keep := due(archive, catalog):
        RESERVE.unlink(missing_ok=True)
        archive.run("expire", f"--repo1-retention-full={keep}")
    # A drill cannot write, and its Backup may be deleted, so its verdict goes on record here.
    for backup in catalog.backups if catalog else []:
        if backup.drill == "asked" and backup.id in DRILLS["passed"]:
            archive.attempt("annotate", f"--set={backup.id}", "--annotation=howdah-drill=passed")
    if VOLUME.is_mount():
        with contextlib.suppress(OSError), RESERVE.open("a") as reserve:
            os.posix_fallocate(reserve.fileno(), 0, RESERVE_BYTES)


def discard_unfinished(archive):
    """What a failed run leaves on a volume would take the room that WAL needs. A finished backup has a manifest."""
    for folder in (VOLUME / "backup" / archive.lineage).glob("*"):
        if re.fullmatch(r"\d{8}-\d{6}F(_.+)?", folder.name) and not (folder / "backup.manifest").exists():
            shutil.rmtree(folder)
