"""The editor and the commentators, whose codes belong to no game."""

from pbem.judge import seating
from pbem.judge.desk import Desk, close_post, say
from pbem.store import outbox, zine
from pbem.store.games import Duty, Parting, Role
from pbem.store.outbox import Kind, Progress
from pbem.store.station import station


def appoint_editor(desk: Desk) -> None:
    """Have the editor be the one that the config names."""
    if _editors_address(desk) == desk.zine.editor:
        return
    station(desk.db, lock=True)
    if _editors_address(desk) == desk.zine.editor:  # another judge was quicker
        return
    if former := zine.editor(desk.db):
        dismiss(desk, former, say("zine:staff.former_editor", desk.zine))
    if desk.zine.editor:
        role = seating.appoint(desk, Duty.EDITOR, desk.zine.editor)
        code = seating.issue_code(desk, role)
        write_to(desk, role, Kind.WELCOME, say("zine:staff.editor", desk.zine, code))


def dismiss(desk: Desk, role: Role, farewell: str) -> None:
    for post in outbox.queued(desk.db, role):
        close_post(post, Progress.VOID)
    role.until, role.parting = desk.now, Parting.RELEASED
    write_to(desk, role, Kind.NOTICE, farewell)


def write_to(desk: Desk, role: Role, kind: Kind, mail: str) -> None:
    desk.post(kind, role.address, mail, role_id=role.id)


def _editors_address(desk: Desk) -> str | None:
    return role.address if (role := zine.editor(desk.db)) else None
