"""Which backup and which timeline give the latest data, or the data of some time."""

from .archive import seconds
from .marks import backups_in, spans_of
from .timelines import SEGMENT_BYTES, segment, timeline_of


def choose(mark, backups, wal, until):
    """The backup, the timeline, and the file that the replay must reach unless it stops at `until`. None if no way."""
    span = next((span for span in spans_of(mark) if until <= seconds(span["time"])), None) if until else mark
    if not span:
        return None
    timeline = way_to_time(mark, span, wal, until) if until else way_to_end(mark, wal)
    usable = [backup for backup in backups_in(span, backups, timeline) if not until or backup.ended + 1 <= until]
    if not usable:
        return None
    # The WAL has no part in damage to a page, so an older backup gives the same rows without it.
    backup = max(usable, key=lambda backup: (not backup.damaged, backup.id))
    leads_there = timeline.shared_until(span["lastWal"]) == segment(span["lastWal"])
    last = span["lastWal"] if leads_there else wal.last_of(timeline.id)
    return {"backupId": backup.id, "timeline": timeline.id, "lastWal": last}


def way_to_end(mark, wal):
    """A primary that was lost before it left a mark has the newest data all the same."""
    confirmed = timeline_of(mark["lastWal"])
    later = [number for number in wal.timeline_ids() if number > confirmed and wal.last_of(number)]
    return wal.timeline(max(later, default=confirmed))


def way_to_time(mark, span, wal, until):
    """The timeline that has the most of the one that was live at that time.

    A failover may have abandoned its end. Then it, or another of its children, has more of it than the present one.
    """
    confirmed = wal.timeline(timeline_of(span["lastWal"]))
    began = mark.get("began", {})
    known = [number for number in {*wal.timeline_ids(), *confirmed.forks, confirmed.id} if number <= confirmed.id]
    # One that began at an unknown time counts only if the present data came of it.
    on_the_way = {*confirmed.forks, confirmed.id}
    begun = [n for n in known if (began[str(n)] <= until if str(n) in began else n in on_the_way)]
    for live in sorted(begun, reverse=True):
        if live == confirmed.id:
            break
        others = [wal.timeline(n) for n in known if n > live and n not in on_the_way and wal.last_of(n)]
        reaches = [(way.forks[live], way.id) for way in (confirmed, *others) if live in way.forks]
        if last := wal.last_of(live):
            reaches.append(((segment(last) + 1) * SEGMENT_BYTES, live))
        if reaches:
            return wal.timeline(max(reaches)[1])
    return confirmed
