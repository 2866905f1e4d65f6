"""Who sits where, with which code."""

import re
from collections.abc import Sequence

from pbem.errors import Mistake
from pbem.judge import buttons, hooks, pictures
from pbem.judge.codes import new_code
from pbem.judge.open_game import OpenGame
from pbem.judge.seats import teams
from pbem.judge.transaction import Transaction, close_mail, say
from pbem.mail.reading.incoming import envelope
from pbem.ruleset import Pictured, Taught
from pbem.store import games, outbox, people, submissions
from pbem.store.games import Code, LeaveReason, Role, RoleKind, Status
from pbem.store.outbox import MailKind, SendStatus
from pbem.store.people import Alias, Person
from pbem.store.submissions import SubmissionStatus
from pbem.text.address import check_address


def usable_address(tx: Transaction, text: str) -> str:
    address = check_address(text).lower()
    if tx.address in (address, re.sub(r"\+[^@]*", "", address)):
        raise Mistake(say("seating.own_address", address))
    if envelope(f"From: {address}\n".encode()).automatic:
        raise Mistake(say("seating.robot_address", address))
    return address


def appoint(tx: Transaction, duty: RoleKind, address: str, **columns: object) -> Role:
    person = people.ensure_person(tx.db, address)
    role = Role(duty=duty, address=address, person_id=person.id, since=tx.now, **columns)
    tx.db.add(role)
    tx.db.flush()
    return role


def welcome(game: OpenGame, role: Role, past: str = "") -> None:
    if role.is_computer:
        return
    code, own = issue_code(game.tx, role), game.ruleset
    has_map = game.started and isinstance(own, Pictured)
    picture = pictures.of_turn(game, game.turn, role) if has_map else None
    team = teams.roster(game, role) if game.commanders else ""
    if role.seat:
        tutor = own.tutor(game.state) if isinstance(own, Taught) else None
        goal, lesson = (tutor.goal(), tutor.lessons[0]) if tutor else (own.goal(), "")
        shown = picture, goal, lesson, names(game), hooks.billing(game.tx, game.row)
        post = game.post(MailKind.WELCOME, role, "welcome.player", code, past, *shown, team)
        buttons.offer_sheet(game, post, role, game.filing(role.seat, role.is_standby))
    else:
        post = game.post(MailKind.WELCOME, role, "welcome.gm", code, past, picture, team)
    post.enclosures = [picture.id] if picture else None


def names(game: OpenGame) -> dict[str, str | None]:
    """What the player of each seat that has one is called. Empty while that is a secret."""
    if game.rules.anonymous and game.row.status is not Status.ENDED:
        return {}
    seated = ((seat, game.roles[seat]) for seat in game.seats)
    return {
        seat: game.db.get_one(Person, role.person_id).name
        for seat, role in seated
        if not role.until
    }


def unseat(game: OpenGame, role: Role, parting: LeaveReason, farewell: str | None = None) -> None:
    """End a role. Nothing more reaches its holder, and nothing of his works."""
    if role.until:
        return
    for post in outbox.queued(game.db, role):
        if post.kind is not MailKind.RECEIPT or parting is LeaveReason.REMOVED:
            close_mail(post, SendStatus.VOID)
    if farewell:
        game.post(MailKind.NOTICE, role, farewell)
    if parting is not LeaveReason.DROPPED:  # which a rollback can undo
        for held in submissions.held_from(game.db, role):
            held.standing = SubmissionStatus.SPENT
    role.until, role.last_turn_id, role.parting = game.tx.now, game.turn_id, parting
    game.reload()


def remove_player(game: OpenGame, seat: str, *, farewell: bool = True) -> bool:
    """The GM's doing. Returns whether orders were dropped."""
    role = game.roles[seat]
    # In a turn that is being corrected, the orders that were played stand.
    stands = game.row.status is Status.ROLLED_BACK or role.until
    dropped = not stands and game.filing(seat) is not None
    if dropped:
        for each in game.filed(seat):
            each.standing = SubmissionStatus.SPENT
    unseat(game, role, LeaveReason.REMOVED, "mails.replaced" if farewell else None)
    return dropped


def send_new_code(tx: Transaction, role: Role, *, at_once: bool) -> None:
    """Unless `at_once`, the old code works until the new one is used: a forger gains nothing."""
    if at_once:
        retire(tx, games.live_codes(tx.db, role))
    game = OpenGame(tx, role.game_id) if role.game_id else None
    mail = say("welcome.code", game, role, issue_code(tx, role), at_once)
    post = tx.post(MailKind.NEW_CODE, role.address, mail, role_id=role.id)
    if game:
        game.record("record.new_code", role)
    if at_once:
        post.rank = outbox.SendPriority.RESULTS.value


def note_use(tx: Transaction, code: Code) -> None:
    """The first use of a new code ends those before it."""
    if code.has_older is not False:
        retire(tx, [old for old in games.live_codes(tx.db, code.role) if old.id < code.id])


def check_name(tx: Transaction, name: str, person: Person | None) -> None:
    """Whether this person may go by this name in public."""
    if not re.fullmatch(r"[^\W\d_][\w .'-]{0,39}", name):
        raise Mistake(say("account.bad_name"))
    if people.person_named(tx.db, name) not in (None, person):
        raise Mistake(say("account.name_taken"))


def change_address(game: OpenGame, role: Role, address: str, *, by_host: bool = False) -> None:
    """The old address is told, in case it was a thief who asked."""
    for post in outbox.queued(game.db, role):
        if post.recipient == role.address and post.mail_id is None:
            post.recipient, post.not_before = address, game.tx.now
    game.post(MailKind.NOTICE, role, "account.old_address", address, by_host)
    role.address, role.unreachable_at = address, None
    role.address_unconfirmed = True
    if by_host:
        confirm_address(game.tx, role)
    change = game.record("record.new_address", role)
    if role.seat:
        game.post(MailKind.NOTICE, game.gm, "account.to_gm", change, role)


def confirm_address(tx: Transaction, role: Role) -> None:
    role.address_unconfirmed = False
    if people.person_at(tx.db, role.address) is None:
        tx.db.add(Alias(address=role.address, person_id=role.person_id))


def issue_code(tx: Transaction, role: Role) -> str:
    code = new_code()
    tx.db.add(Code(role=role, digest=tx.key.digest(code), issued_at=tx.now))
    return code


def retire(tx: Transaction, codes: Sequence[Code]) -> None:
    for code in codes:
        code.retired_at = tx.now
