"""A Database's archive, through pgBackRest. The controller says where it is, in a mounted file that can change."""

import configparser
import contextlib
import dataclasses
import datetime
import fcntl
import functools
import hashlib
import json
import os
import pathlib
import re
import subprocess
import sys
import time

from .timelines import Timeline, position, timeline_of
from .versions import version_of

ACCESS = pathlib.Path("/etc/howdah/archive/archive.json")
VOLUME = pathlib.Path("/var/lib/howdah-archive")
LONGEST_CAUSE = 500


class Failure(Exception):
    """Says what went wrong in words that hold no secret. `reason` is for the controller's conditions."""

    def __init__(self, message, reason=None):
        super().__init__(message)
        self.reason = reason


@dataclasses.dataclass(frozen=True)
class Backup:
    id: str
    type: str
    version: int
    # Both in Unix seconds. pgBackRest cuts off the fraction, so the data is consistent by `ended + 1`.
    began: int
    ended: int
    first_wal: str
    last_wal: str
    # The position in the log from which it is consistent.
    end: int
    # It copied a page with a wrong checksum.
    damaged: bool
    database_bytes: int
    stored_bytes: int
    made_for: str | None
    # None if no drill was asked for, and otherwise `asked` until one is known to have passed.
    drill: str | None

    @property
    def full(self):
        """The id of the full backup that it rests on."""
        return self.id.partition("_")[0]


@dataclasses.dataclass(frozen=True)
class Catalog:
    # The newest. Each version that a lineage has had has its own WAL, and its own mark.
    version: int
    wal_folders: dict[int, str]
    # Oldest first.
    backups: list[Backup]

    def backups_of(self, version):
        return [backup for backup in self.backups if backup.version == version]


def instant(seconds):
    return datetime.datetime.fromtimestamp(int(seconds), datetime.UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def seconds(text):
    return datetime.datetime.fromisoformat(text).timestamp()


def write_whole(path, text):
    draft = pathlib.Path(f"{path}.{os.getpid()}")
    draft.write_text(text)
    draft.replace(path)


def cause_in(output):
    """An S3 server's answer can repeat the request's credentials, so only its error code is kept."""
    told = output.partition("***")[0].rpartition("ERROR: ")[2]
    lines = [line.strip() for line in told.splitlines() if line.strip() and "HINT:" not in line]
    cause = re.sub(r"^\[\d+\]: ", "", " ".join(dict.fromkeys(lines))).rstrip(":") or "pgBackRest gave no cause"
    code = re.search(r"<Code>(\w{1,64})</Code>", output)
    cause = cause if len(cause) <= LONGEST_CAUSE else f"{cause[:150]} ... {cause[155 - LONGEST_CAUSE :]}"
    if code:
        return f"{cause}: {code[1]}"
    return f"{cause}: the credentials are wrong, or lack a right" if "failed with 403" in cause else cause


class Archive:
    """The archive as it is described at this moment. A later change to the description does not reach it."""

    def __init__(self, expected_id=None, lineage=None, patience_s=12):
        self.patience_s = patience_s
        access = json.loads(ACCESS.read_text()) if ACCESS.exists() else {}
        self.id = access.get("id")
        if not self.id or expected_id not in (None, self.id):
            raise Failure("the settings of this archive have not reached the pod", "Pending")

        self.restored_from = access.get("restoredFrom")
        options = access["options"]
        if VOLUME.is_mount():
            options.pop("repo1-host", None)
        if "ca" in access:
            ca_file = f"/tmp/archive-{hashlib.sha256(access['ca'].encode()).hexdigest()[:16]}.crt"
            write_whole(ca_file, access["ca"])
            options["repo1-storage-ca-file"] = ca_file
        if lineage:
            options["stanza"] = lineage
        named = {f"PGBACKREST_{name.upper().replace('-', '_')}": value for name, value in options.items()}
        self.environment = os.environ | named
        self.lineage = self.environment.get("PGBACKREST_STANZA")

    def attempt(self, *arguments, level="warn", text="", timeout=None):
        command = ["pgbackrest", "--log-level-console=off", f"--log-level-stderr={level}", *arguments]
        try:
            return subprocess.run(
                command,
                env=self.environment,
                input=text,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=timeout,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise Failure(f"it gave no answer in {timeout} s") from None

    def run(self, *arguments, **options):
        result = self.attempt(*arguments, **options)
        if result.returncode != 0:
            raise Failure(cause_in(result.stderr))
        return result.stdout

    def ask(self, *arguments, text=""):
        """For small requests, whose failure should be known soon."""
        return self.run("--io-timeout=5", *arguments, text=text, timeout=self.patience_s)

    def push(self, file, timeout=None):
        """The archive's server refuses a file while it takes another, or makes a place. That soon passes."""
        for tries_left in reversed(range(15)):
            try:
                self.run("--io-timeout=10", "archive-push", str(file), timeout=timeout)
                return
            except Failure as failure:
                if "LockAcquireError" not in str(failure) or not tries_left:
                    raise
            time.sleep(0.1)

    def read(self, path, *flags):
        result = self.attempt("--io-timeout=5", "repo-get", "--ignore-missing", *flags, path, timeout=self.patience_s)
        if result.returncode > 1:
            cause = cause_in(result.stderr)
            raise Failure(f"its encryption key is not this one ({cause})" if "cipher" in cause else cause)
        return result.stdout if result.returncode == 0 else None

    def names_in(self, folder):
        return self.ask("repo-ls", folder).split()

    def catalog(self):
        """None if the lineage has no place in the archive yet."""
        text = self.read(f"backup/{self.lineage}/backup.info")
        if text is None:
            return None
        if text.startswith("Salted__"):
            raise Failure("it is encrypted, and no key was given")
        info = configparser.ConfigParser(interpolation=None, strict=False)
        info.optionxform = str
        info.read_string(text)
        version = json.loads(info["db"]["db-version"])
        entries = info["backup:current"].items() if "backup:current" in info else []
        versions = {int(key): int(json.loads(entry)["db-version"]) for key, entry in info["db:history"].items()}
        backups = [_backup(label, json.loads(entry), versions) for label, entry in sorted(entries)]
        folders = {number: f"archive/{self.lineage}/{number}-{key}" for key, number in sorted(versions.items())}
        return Catalog(int(version), folders, backups)

    def make_place(self):
        """For the instance's data, if it is new or has been upgraded."""
        with open("/tmp/archive-place.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            catalog = self.catalog()
            if not has_place(catalog):
                self.run("--io-timeout=10", "stanza-upgrade" if catalog else "stanza-create")

    def mark(self, version):
        """What watch-archive last confirmed, as `marks.py` describes it."""
        text = self.read(self._mark_path(version), "--raw")
        return json.loads(text) if text else None

    def set_mark(self, mark):
        self.ask("repo-put", "--raw", self._mark_path(mark["version"]), text=json.dumps(mark))

    def _mark_path(self, version):
        return f"howdah/{self.lineage}-{version}.json"


class Wal:
    """The WAL of one version in an archive. Each folder is listed once."""

    def __init__(self, archive, catalog, version):
        self._archive, self._folder = archive, catalog.wal_folders[version]
        self._names_in = functools.cache(lambda folder="": archive.names_in(f"{self._folder}/{folder}".rstrip("/")))
        self.timeline = functools.cache(self._read_timeline)

    def beside(self, name):
        """The files in that one's folder. A segment is stored with its checksum after a dash."""
        stored = self._names_in() if name.endswith(".history") else self._names_in(name[:16])
        return {file.partition("-")[0] for file in stored if not file.endswith(".tmp")}

    def has(self, name):
        return name in self.beside(name)

    def timeline_ids(self):
        """Every one that has left a trace."""
        return sorted({timeline_of(name) for name in self._names_in()})

    def last_of(self, timeline):
        """Its last whole segment, or None. Without its history file, no restore can follow it."""
        if timeline == 1 or self.has(f"{timeline:08X}.history"):
            for folder in sorted(self._names_in(), reverse=True):
                if timeline_of(folder) == timeline and "." not in folder:
                    if whole := [name for name in self.beside(folder) if "." not in name]:
                        return max(whole)
        return None

    def _read_timeline(self, number):
        return Timeline.parse(number, self._archive.read(f"{self._folder}/{number:08X}.history") or "")


def has_place(catalog):
    return catalog is not None and catalog.version >= version_of(os.environ["PGDATA"])


def _backup(label, entry, versions):
    return Backup(
        id=label,
        type=entry["backup-type"],
        version=versions[entry["db-id"]],
        began=entry["backup-timestamp-start"],
        ended=entry["backup-timestamp-stop"],
        first_wal=entry["backup-archive-start"],
        last_wal=entry["backup-archive-stop"],
        end=position(entry["backup-lsn-stop"]),
        damaged=entry.get("backup-error", False),
        database_bytes=entry["backup-info-size"],
        stored_bytes=entry["backup-info-repo-size-delta"],
        made_for=entry.get("backup-annotation", {}).get("howdah-backup"),
        drill=entry.get("backup-annotation", {}).get("howdah-drill"),
    )


@contextlib.contextmanager
def reporting():
    """Yields a dict that becomes the container's termination message. So does a Failure, which ends the script."""
    report = {}
    try:
        yield report
    except Failure as failure:
        report = {"failure": {"reason": failure.reason, "message": str(failure)[:800]}}
    print(json.dumps(report), flush=True)
    pathlib.Path("/dev/termination-log").write_text(json.dumps(report))
    if "failure" in report:
        sys.exit(1)
