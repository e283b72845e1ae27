"""A lineage's history is a tree: each promotion begins a timeline, which leaves its parent at some position."""

import dataclasses

SEGMENT_BYTES = 16 << 20
# A history file with only this in it keeps PostgreSQL from choosing its number. It is never archived.
RESERVED = "# Another instance has used this timeline.\n"


def segment(wal_name):
    """A WAL file's place in the log, whatever its timeline."""
    return int(wal_name[8:16], 16) * 256 + int(wal_name[16:24], 16)


def timeline_of(file_name):
    return int(file_name[:8], 16)


def position(lsn):
    high, low = lsn.split("/")
    return (int(high, 16) << 32) + int(low, 16)


@dataclasses.dataclass(frozen=True)
class Timeline:
    id: int
    # For each ancestor, the position at which the way here leaves it.
    forks: dict[int, int]

    @classmethod
    def parse(cls, number, history):
        entries = [line.split()[:2] for line in history.splitlines() if line[:1].isdigit()]
        ends = [position(lsn) for _, lsn in entries]
        # A restore that stops early leaves its parent before that one began.
        return cls(number, {int(parent): min(ends[index:]) for index, (parent, _) in enumerate(entries)})

    def wal_name(self, number):
        """The segment's file on the way here. The one in which a timeline began belongs to that timeline."""
        owner = min((parent for parent, end in self.forks.items() if number < end // SEGMENT_BYTES), default=self.id)
        return f"{owner:08X}{number // 256:08X}{number % 256:08X}"

    def follows(self, backup):
        """Whether the backup ended on the way here."""
        own = timeline_of(backup.last_wal)
        return own == self.id or backup.end <= self.forks.get(own, -1)

    def shared_until(self, wal_name):
        """Of the files up to this one, the last segment that is on the way here too. None if it is no ancestor's."""
        own = timeline_of(wal_name)
        if own == self.id:
            return segment(wal_name)
        return min(segment(wal_name), self.forks[own] // SEGMENT_BYTES - 1) if own in self.forks else None
