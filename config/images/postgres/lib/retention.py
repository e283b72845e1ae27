"""How many full backups to keep. Each is kept with those that rest on it, and with all WAL since."""


def doubted_sets(backups, passed, excused, abandoned=()):
    """The full backups that may not lead to the present data.

    Such a one's set has a damaged page, or has not passed the last drill that was asked of it, those excused aside.
    Or it was taken on a timeline that a failover has abandoned.
    """
    last = {backup.full: backup for backup in backups if backup.drill and backup.id not in excused}
    failed = {full for full, backup in last.items() if backup.drill != "passed" and backup.id not in passed}
    return failed | {backup.full for backup in backups if backup.damaged} | set(abandoned)


def fulls_to_keep(backups, policy, drills, abandoned, now):
    """The policy has `count` or `seconds`, and the ids that are being restored. Drills are `passed` or `running`.

    A doubted set of backups is kept like any other, but does not count, so it never displaces one that restores.
    """
    fulls = [backup for backup in backups if backup.type == "full"]
    excused = set(drills["running"]) - {backup.id for backup in fulls}
    doubted = doubted_sets(backups, drills["passed"], excused, abandoned)
    spared = [*policy["restoring"], *drills["running"]]
    sound = [backup for backup in fulls if backup.id not in doubted]
    if "count" in policy:
        enough = sound[: max(0, len(sound) - policy["count"] + 1)]
    else:
        enough = [backup for backup in sound if backup.ended < now - policy["seconds"]]
    if not enough:
        return len(fulls)
    oldest = min([enough[-1].id, *(backup.full for backup in backups if backup.id in spared)])
    return sum(backup.id >= oldest for backup in fulls)
