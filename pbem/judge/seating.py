"""Who sits where, with which code."""

import re
from collections.abc import Sequence

from pbem.address import check_address
from pbem.errors import Mistake
from pbem.judge.codes import new_code
from pbem.judge.desk import Desk, close_post, say
from pbem.judge.endgame import history
from pbem.judge.table import Table
from pbem.mail.incoming import envelope
from pbem.store import games, outbox, papers, people
from pbem.store.games import Code, Duty, Parting, Role, Status
from pbem.store.outbox import Kind, Progress
from pbem.store.papers import Standing
from pbem.store.people import Alias, Person


def usable_address(desk: Desk, text: str) -> str:
    address = check_address(text).lower()
    if desk.address in (address, re.sub(r"\+[^@]*", "", address)):
        raise Mistake(say("seating.own_address", address))
    if envelope(f"From: {address}\n".encode()).automatic:
        raise Mistake(say("seating.robot_address", address))
    return address


def appoint(desk: Desk, duty: Duty, address: str, **columns: object) -> Role:
    person = people.ensure_person(desk.db, address)
    role = Role(duty=duty, address=address, person_id=person.id, since=desk.now, **columns)
    desk.db.add(role)
    desk.db.flush()
    return role


def seat(table: Table, duty: Duty, seat: str | None, address: str) -> Role:
    """Bring someone into a game that is under way, and welcome him."""
    where = {"game_id": table.game.id, "seat": seat, "first_turn_id": table.turn_id}
    role = appoint(table.desk, duty, address, **where)
    table.reload()
    welcome(table, role, past=history(table) if table.last_played else "")
    return role


def welcome(table: Table, role: Role, past: str = "") -> None:
    phrase = "welcome.player" if role.seat else "welcome.gm"
    table.post(Kind.WELCOME, role, phrase, issue_code(table.desk, role), past)


def unseat(table: Table, role: Role, parting: Parting, farewell: str | None = None) -> None:
    """End a role. Nothing more reaches its holder, and nothing of his works."""
    if role.until:
        return
    for post in outbox.queued(table.db, role):
        if post.kind is not Kind.RECEIPT or parting is Parting.REMOVED:
            close_post(post, Progress.VOID)
    if farewell:
        table.post(Kind.NOTICE, role, farewell)
    if parting is not Parting.DROPPED:  # which a rollback can undo
        for held in papers.held_from(table.db, role):
            held.standing = Standing.SPENT
    role.until, role.last_turn_id, role.parting = table.desk.now, table.turn_id, parting
    table.reload()


def remove_player(table: Table, seat: str, *, farewell: bool = True) -> bool:
    """The GM's doing. Returns whether orders were dropped."""
    role = table.roles[seat]
    # In a turn that is being corrected, the orders that were played stand.
    stands = table.game.status is Status.ROLLED_BACK or role.until
    dropped = not stands and table.filing(seat) is not None
    if dropped:
        for each in papers.submissions(table.db, table.turn, Standing.FILED, seat):
            each.standing = Standing.SPENT
    unseat(table, role, Parting.REMOVED, "mails.replaced" if farewell else None)
    return dropped


def send_new_code(desk: Desk, role: Role, *, at_once: bool) -> None:
    """Unless `at_once`, the old code works until the new one is used: a forger gains nothing."""
    if at_once:
        retire(desk, games.live_codes(desk.db, role))
    table = Table(desk, role.game_id) if role.game_id else None
    mail = say("welcome.code", table, role, issue_code(desk, role), at_once)
    post = desk.post(Kind.NEW_CODE, role.address, mail, role_id=role.id)
    if table:
        table.record("record.new_code", role)
    if at_once:
        post.rank = outbox.Rank.RESULTS.value


def note_use(desk: Desk, code: Code) -> None:
    """The first use of a new code ends those before it."""
    retire(desk, [old for old in games.live_codes(desk.db, code.role) if old.id < code.id])


def check_name(desk: Desk, name: str, person: Person | None) -> None:
    """Whether this person may go by this name in public."""
    if not re.fullmatch(r"[^\W\d_][\w .'-]{0,39}", name):
        raise Mistake(say("account.bad_name"))
    if people.person_named(desk.db, name) not in (None, person):
        raise Mistake(say("account.name_taken"))


def change_address(table: Table, role: Role, address: str, *, by_host: bool = False) -> None:
    """The old address is told, in case it was a thief who asked."""
    for post in outbox.queued(table.db, role):
        if post.recipient == role.address and post.mail_id is None:
            post.recipient, post.not_before = address, table.desk.now
    table.post(Kind.NOTICE, role, "account.old_address", address, by_host)
    role.address, role.unreachable_at = address, None
    if people.person_at(table.db, address) is None:
        table.db.add(Alias(address=address, person_id=role.person_id))
    change = table.record("record.new_address", role)
    if role.seat:
        table.post(Kind.NOTICE, table.gm, "account.to_gm", change, role)


def issue_code(desk: Desk, role: Role) -> str:
    code = new_code()
    desk.db.add(Code(role=role, digest=desk.key.digest(code), issued_at=desk.now))
    return code


def retire(desk: Desk, codes: Sequence[Code]) -> None:
    for code in codes:
        code.retired_at = desk.now
