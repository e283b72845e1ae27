"""The user's own queries, as metrics. One that fails costs no other series, and says so in a series of its own."""

import contextlib
import datetime
import json
import pathlib
import time

import psycopg2
from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

from .errors import cause_of

FILE = pathlib.Path("/etc/howdah/config/queries.json")
MOST_ROWS = 1000
# All of them together, which leaves a scrape its usual ten seconds.
BUDGET_S = 7


class Refused(Exception):
    """Its text holds no value from a row."""


def fetch(query, deadline):
    """The names of the columns and the rows, or None where it is not to run."""
    left_ms = int((deadline - time.monotonic()) * 1000)
    if left_ms <= 0:
        raise Refused(f"the queries before it took all {BUDGET_S} s")
    options = f"-c default_transaction_read_only=on -c statement_timeout={min(left_ms, 5000)}"
    login = {"user": "howdah_monitor", "dbname": query.get("database", "postgres"), "connect_timeout": 2}
    connection = psycopg2.connect(application_name="howdah queries", options=options, **login)
    with contextlib.closing(connection):
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_is_in_recovery()")
            if query.get("primary") and cursor.fetchone()[0]:
                return None
        # A cursor on the server sends no more rows than are asked for.
        with connection.cursor("query") as cursor:
            cursor.execute(query["sql"])
            rows = cursor.fetchmany(MOST_ROWS + 1)
            return [column.name for column in cursor.description], rows


def families_of(query, columns, rows):
    labels, counters = query.get("labels", []), query.get("counters", [])
    if len(rows) > MOST_ROWS:
        raise Refused(f"it returns over {MOST_ROWS} rows")
    if missing := [name for name in [*labels, *counters] if name not in columns]:
        raise Refused(f"it returns no column {missing[0]}")
    keys = [tuple("" if (value := row[columns.index(name)]) is None else str(value) for name in labels) for row in rows]
    if len(set(keys)) < len(keys):
        raise Refused("two of its rows have the same labels")

    for index, column in enumerate(columns):
        if column in labels:
            continue
        if not (column.isascii() and column.isidentifier()):
            raise Refused(f"its column {index + 1} needs a plain name: give it one with AS")
        kind = CounterMetricFamily if column in counters else GaugeMetricFamily
        family = kind(f"howdah_query_{query['name']}_{column}", f"From the query {query['name']}.", labels=labels)
        for key, row in zip(keys, rows, strict=True):
            if row[index] is not None:
                family.add_metric(key, number(row[index], column))
        yield family


def number(value, column):
    if type(value) is datetime.date:
        value = datetime.datetime.combine(value, datetime.time(), datetime.UTC)
    for conversion in ("timestamp", "total_seconds", "__float__"):
        if hasattr(value, conversion):
            return getattr(value, conversion)()
    raise Refused(f"its column {column} is no number: list it in labels")


class Queries:
    def __init__(self):
        self.said = {}
        self.took = {}

    def collect(self):
        deadline = time.monotonic() + BUDGET_S
        failed = GaugeMetricFamily("howdah_query_failed", "1 if it failed. The log says why.", labels=["query"])
        taken = set()
        queries = json.loads(FILE.read_text()) if FILE.exists() else []
        # The quickest first, so that those which run out of time take none from the others.
        for query in sorted(queries, key=lambda query: self.took.get(query["name"], 0)):
            began = time.monotonic()
            cause = None
            try:
                found = fetch(query, deadline)
                families = list(families_of(query, *found)) if found else []
                names = [family.name for family in families]
                if len(taken | set(names)) < len(taken) + len(names):
                    raise Refused("two columns come to the same name")
                taken.update(names)
                yield from families
            except Refused as error:
                cause = str(error)
            except psycopg2.Error as error:
                cause = cause_of(error)
            except (ValueError, OverflowError):
                cause = "one of its values is out of range, or one of its names cannot be a metric's or a label's"
            if cause and cause != self.said.get(query["name"]):
                print(json.dumps({"level": "ERROR", "message": f"Query {query['name']} failed: {cause}"}), flush=True)
            self.said[query["name"]] = cause
            self.took[query["name"]] = time.monotonic() - began
            failed.add_metric([query["name"]], cause is not None)
        yield failed

    def text(self):
        return generate_latest(self)
