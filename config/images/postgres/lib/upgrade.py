"""pg_upgrade, and the files that it leaves on an instance's volume.

A conversion changes none of the old data's files. It makes a second folder of hard links to them, and until a server
has started on that one, either can be used. Which it will be is the controller's decision, which reaches the pod as
POSTGRES_VERSION. Whoever touches the volume holds the lock on it, as a running instance does.
"""

import contextlib
import os
import pathlib
import re
import shutil
import subprocess
import tempfile

from . import session
from .archive import Failure
from .versions import programs_of, version_of

DATA = pathlib.Path(os.environ["PGDATA"])
DRAFT = DATA.with_suffix(".converting")
CONVERTED = DATA.with_suffix(".converted")
OLD = DATA.with_suffix(".old")
# In converted data, until its first start.
UNOPENED = "howdah_unopened"

# A server for this script alone. With no command, WAL waits for the archiver, whereas with archiving off it would go.
PRIVATE = (
    "-c listen_addresses= -c ssl=off -c logging_collector=off -c log_destination=stderr -c archive_command="
    " -c synchronous_standby_names= -c shared_buffers=32MB -c huge_pages=off -c max_wal_size=128MB"
)

# Each version has an ICU of its own, and two may sort differently. An index in the wrong order misses rows.
ICU_INDEXES = """
    SELECT indexrelid::regclass::text FROM pg_index JOIN pg_class c ON c.oid = indexrelid
    WHERE relkind = 'i' AND relpersistence <> 't' AND indisvalid = %s AND indcollation::oid[] && ARRAY(
        SELECT l.oid FROM pg_collation l, pg_database WHERE datname = current_database()
        AND (collprovider = 'i' OR collprovider = 'd' AND datlocprovider = 'i'))"""


def run(version, program, *arguments, explain=None, **options):
    command = [programs_of(version) / program, *arguments]
    if not command[0].exists():
        raise Failure(f"the image has no PostgreSQL {version}", "Refused")
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False, **options)
    if result.returncode != 0:
        raise (explain or first_error)(result.stdout + result.stderr)
    return result.stdout


def first_error(output):
    """The lines after it can repeat a statement, and one that makes a role has its password's verifier."""
    found = re.search(r".*(?:ERROR|FATAL|PANIC|error): +(.*)", output)
    return Failure(found[1] if found else "it gave no cause", "Refused")


def dump_options(version):
    """With no conversion, since a database in SQL_ASCII may have names and comments that are not UTF-8."""
    return session.superuser_options(version, client_encoding="SQL_ASCII", client_connection_check_interval="2s")


def initialize(version, folder):
    options = ["--encoding=UTF8", "--locale=C.UTF-8", "--data-checksums", "--auth-local=peer", "--auth-host=reject"]
    run(version, "initdb", f"--pgdata={folder}", "--no-sync", *options)


def rows_of(cursor, *query):
    cursor.execute(*query)
    return [value for (value,) in cursor.fetchall()]


@contextlib.contextmanager
def running(folder):
    """Yields the folder of its socket, and shuts it down cleanly."""
    home = pathlib.Path(tempfile.mkdtemp())
    control = [version_of(folder), "pg_ctl", f"--pgdata={folder}", "--timeout=3600", f"--log={home}/log"]
    options = f"--options={PRIVATE} -c port=5432 -c unix_socket_directories={home}"
    run(*control, options, "start", explain=lambda _: first_error((home / "log").read_text(errors="replace")))
    try:
        yield home
    finally:
        run(*control, "stop")


def convert(old, new, version, *flags):
    initialize(version, new)
    # The control file keeps these. If they were higher there than in its settings, Patroni would need another restart.
    control = run(version_of(old), "pg_controldata", old)
    with (new / "postgresql.conf").open("a") as settings:
        for name, value in re.findall(r"^(max_\w+) setting: +(\d+)", control, re.MULTILINE):
            settings.write(f"{name.replace('xact', 'transaction')} = {value}\n")
    run(
        version,
        "pg_upgrade",
        *("--link", "--jobs=2", f"--old-bindir={programs_of(version_of(old))}", *flags),
        *(f"--old-datadir={old}", f"--new-datadir={new}", f"--old-options={PRIVATE}", f"--new-options={PRIVATE}"),
        cwd=tempfile.mkdtemp(),
        env=os.environ | {"PGOPTIONS": dump_options(version_of(old))},
        explain=why_refused,
    )


def why_refused(output):
    """pg_upgrade names a file that has the particulars, which nobody could read once the pod has gone."""
    # The first failure stops the server, which fails the other job too.
    told = re.split(r"\bfatal\n|\*failure\*", output, maxsplit=1)[-1]
    named = re.search(r"/\S+\.(txt|log)", told)
    particulars = pathlib.Path(named[0]).read_text(errors="replace") if named else ""
    if named and named[1] == "log":
        subject = re.search(r"from TOC entry \d+; \d+ \d+ (.*) \S+", particulars)
        return Failure(f"{f'{subject[1]}: ' if subject else ''}{first_error(particulars)}", "Refused")
    verdict = re.search(r"Your installation.*?\.(?=\s)", told, re.DOTALL)
    last_words = re.split(r"^Checking .*", told.partition("Failure, exiting")[0], flags=re.MULTILINE)[-1][-400:]
    return Failure(" ".join(f"{verdict[0] if verdict else last_words} {particulars[:400]}".split()), "Refused")


def take_back():
    """pg_upgrade hides the old data's control file, so that nobody starts both."""
    hidden = DATA / "global/pg_control.old"
    # The converted data goes first. While it has its name, the old data has not been started since.
    if CONVERTED.exists():
        shutil.rmtree(DRAFT, ignore_errors=True)
        rename(CONVERTED, DRAFT)
    if hidden.exists():
        rename(hidden, hidden.with_suffix(""))
    shutil.rmtree(DRAFT, ignore_errors=True)


def rename(path, to):
    path.rename(to)
    folder = os.open(to.parent, os.O_RDONLY)
    os.fsync(folder)
    os.close(folder)
