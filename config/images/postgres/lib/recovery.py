"""Turning a backup and its WAL into data that is consistent, with a server that has no port and archives nothing."""

import contextlib
import pathlib
import re
import subprocess
import tempfile
import time

import psycopg2

from . import session
from .archive import Failure, cause_in
from .timelines import segment
from .versions import programs_of, version_of

ENDED_EARLY = "recovery ended before configured recovery target was reached"
TOO_MANY_PREPARED = "maximum number of prepared transactions reached"
# PostgreSQL takes any small exit code for the end of the log, but only 1 says that the file is not there.
FETCH = "pgbackrest --log-level-console=off --log-level-stderr=error archive-get %f %p || exit $(($? > 1 ? 255 : 1))"
# Removes the WAL files before a given one. PostgreSQL keeps all since the source's last checkpoint, which may not fit.
PRUNE = """ls pg_wal | awk 'length == 24 && substr($0, 9) < "%s" { print "pg_wal/" $0 }' | xargs rm -f; """


def restore(archive, backup_id, folder):
    archive.run("restore", f"--pg1-path={folder}", f"--set={backup_id}", "--target-timeline=current")
    # These hold the source's settings, and the way back into its archive.
    (folder / "patroni.dynamic.json").unlink(missing_ok=True)
    (folder / "postgresql.auto.conf").write_text("")


@contextlib.contextmanager
def recovered(archive, folder, until=None, through_wal=None, timeline=None):
    """Replays WAL, and yields the folder of the running server's socket. It is shut down cleanly afterwards.

    With neither a time nor a WAL file that must be reached, it stops where the backup ended.
    """
    target = {"recovery_target_time": until} if until else {} if through_wal else {"recovery_target": "immediate"}
    way = {"recovery_target_timeline": timeline or ("latest" if through_wal else "current")}
    # The promotion copies the file in which replay ends. Where a time will end it is not known.
    kept_from = None if target else through_wal

    with contextlib.ExitStack() as stack:
        server = stack.enter_context(_Server(archive, folder, target | way, kept_from))
        promoted = server.wait()
        # The source raised max_prepared_transactions after the backup. Replaying that has put it in the control file.
        while not promoted and TOO_MANY_PREPARED in server.log() and _most_prepared(folder) > server.most_prepared:
            server = stack.enter_context(_Server(archive, folder, target | way, kept_from))
            promoted = server.wait()
        ran_out = promoted and not target or not promoted and until and ENDED_EARLY in server.log()
        # PostgreSQL takes a file that is missing for the end of the log.
        if ran_out and not server.has_reached(through_wal):
            raise Failure(f"its WAL stops short of {through_wal}: a file is missing from the archive")
        if ran_out and not promoted:
            # Nothing was committed after that time. By now something may have been, so this end becomes the target.
            end = re.findall(r"redo done at (\S+)", server.log())[-1]
            server = stack.enter_context(_Server(archive, folder, {"recovery_target_lsn": end} | way))
            promoted = server.wait()
        if not promoted:
            raise Failure(server.cause())
        yield server.home


@contextlib.contextmanager
def cursor_in(socket, folder, database="postgres", user="postgres", **settings):
    options = (session.superuser_options if user == "postgres" else session.options)(version_of(folder), **settings)
    with contextlib.closing(psycopg2.connect(host=str(socket), dbname=database, user=user, options=options)) as opened:
        opened.autocommit = True
        yield opened.cursor()


def databases_in(socket, folder):
    """Those that take connections."""
    with cursor_in(socket, folder) as cursor:
        cursor.execute("SELECT datname FROM pg_database WHERE datallowconn AND datconnlimit <> -2")
        return [name for (name,) in cursor.fetchall()]


class _Server:
    def __init__(self, archive, folder, target, kept_from=None):
        self.folder = folder
        self.home = pathlib.Path(tempfile.mkdtemp())
        (self.home / "pg_hba.conf").write_text("local all all trust\n")
        programs = programs_of(version_of(folder))
        postgres = [programs / "postgres", "-D", folder]
        self.most_prepared = _most_prepared(folder)
        settings = {
            "hba_file": self.home / "pg_hba.conf",
            "listen_addresses": "",
            "unix_socket_directories": self.home,
            "shared_buffers": "64MB",
            "max_wal_size": "128MB",
            "autovacuum": "off",
            # No subscription and no extension's scheduler may act on the outside world for a copy.
            "max_worker_processes": 0,
            "max_logical_replication_workers": 0,
            # Without it, no setting needs to be as high as the source's was, but for the next.
            "hot_standby": "off",
            "max_prepared_transactions": self.most_prepared,
            "shared_preload_libraries": _ask(r"([-\w,]*)", *postgres, "-C", "shared_preload_libraries"),
            # A prepared transaction is read back from the WAL at the next checkpoint.
            "restore_command": PRUNE % kept_from[8:] + FETCH if kept_from and not self.most_prepared else FETCH,
            "recovery_target_action": "promote",
            **target,
        }
        quoted = {name: str(value).replace("'", "''") for name, value in settings.items()}
        (self.home / "postgresql.conf").write_text("".join(f"{name} = '{value}'\n" for name, value in quoted.items()))
        command = [*postgres, f"--config_file={self.home}/postgresql.conf"]
        with (self.home / "log").open("w") as log:
            environment = archive.environment | {"PGBACKREST_PG1_PATH": str(folder)}
            self.process = subprocess.Popen(command, env=environment, stdout=log, stderr=log)

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        if self.process.poll() is None:
            self.process.terminate()
            if self.process.wait() != 0 and not kind:
                raise Failure(self.cause())

    def wait(self):
        """Whether it came to take connections."""
        while self.process.poll() is None:
            with contextlib.suppress(FileNotFoundError):
                if (self.folder / "postmaster.pid").read_text().split()[-1:] == ["ready"]:
                    return True
            time.sleep(0.05)
        return False

    def log(self):
        return (self.home / "log").read_text(errors="replace")

    def has_reached(self, wal_name):
        """A deposed primary may have archived as far, on the timeline that it was left on."""
        restored = re.findall(r'restored log file "([0-9A-F]{24})"', self.log())
        return any(name[:8] >= wal_name[:8] and segment(name) >= segment(wal_name) for name in restored)

    def cause(self):
        if fetching := re.search(r"ERROR: \[\d+\].*?(?=^\d{4}-|\Z)", self.log(), re.DOTALL | re.MULTILINE):
            return f"its WAL cannot be read: {cause_in(fetching[0])}"
        fatal = re.search(r"(?:FATAL|PANIC): +(.*)", self.log())
        return f"PostgreSQL could not recover it: {fatal[1] if fatal else 'it gave no cause'}"


def _most_prepared(folder):
    controldata = programs_of(version_of(folder)) / "pg_controldata"
    return int(_ask(r"max_prepared_xacts setting: *(\d+)", controldata, folder) or 0)


def _ask(pattern, *command):
    found = re.search(pattern, subprocess.run(command, capture_output=True, text=True, check=False).stdout)
    return found[1] if found else ""
