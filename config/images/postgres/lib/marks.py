"""The mark: what the primary has confirmed of an archive.

Its WAL from `firstWal` to `lastWal` has every commit up to `time`. `earlier` has the same for each stretch before a
gap, oldest first, `began` says when each timeline did, and `restoredFrom` which `restoreFrom` made the lineage.
"""

from .timelines import segment

SPAN = ("firstWal", "lastWal", "time")


def spans_of(mark):
    """Oldest first."""
    return [*mark.get("earlier", []), {key: mark[key] for key in SPAN}] if mark else []


def backups_in(span, backups, timeline):
    """Those from which this stretch of WAL leads to the timeline. Some may have ended after the span's `time`."""
    return [b for b in backups if segment(b.first_wal) >= segment(span["firstWal"]) and timeline.follows(b)]


def extend(spans, timeline, last, oldest, is_stored):
    """Looks back from the segment `last`. Returns the first that follows no gap, and the spans that lie before it.

    A gap is looked at each time, since another instance may yet fill it. No backup needs a segment before `oldest`.
    """
    first, spans = last + 1, list(spans)
    while spans:
        known = timeline.shared_until(spans[-1]["lastWal"])
        known = max(oldest, segment(spans[-1]["firstWal"])) - 1 if known is None else known
        while first - 1 > known and is_stored(timeline.wal_name(first - 1)):
            first -= 1
        if first - 1 > known:
            break
        first = min(first, segment(spans.pop()["firstWal"]))
    return first, spans
