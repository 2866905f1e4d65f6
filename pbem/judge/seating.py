"""Starting a game, and who sits where with which code."""

import re
import secrets
from collections.abc import Sequence
from datetime import datetime

from pbem.address import check_address
from pbem.errors import Mistake
from pbem.judge import houserules
from pbem.judge.codes import new_code
from pbem.judge.desk import Desk, close_post, say
from pbem.judge.table import Table
from pbem.store import games, outbox, papers
from pbem.store.games import Code, Game, Role, Status, Turn
from pbem.store.outbox import Kind, Progress
from pbem.store.papers import Standing

GAME_NAME = r"[A-Za-z0-9][A-Za-z0-9_.-]{0,31}"


def start_game(
    desk: Desk,
    name: str,
    gm: str,
    players: Sequence[tuple[str, str]],
    *,
    variant: str,
    rules: str,
    deadline: datetime | None = None,
) -> Table:
    """Seat the players, each given as (seat, address), and queue their welcomes.

    A deadline without a zone is in the game's.
    """
    if not re.fullmatch(GAME_NAME, name):
        raise Mistake(say("seating.bad_name", name))
    if games.game_named(desk.db, name):
        raise Mistake(say("seating.name_taken", name))
    variant = variant.lower()
    if variant not in desk.rulesets:
        raise Mistake(say("seating.no_variant", variant, sorted(desk.rulesets)))
    ruleset = desk.rulesets[variant]
    house, options = houserules.load(rules, ruleset)
    state = ruleset.start([seat for seat, _ in players], options, secrets.randbits(63))
    if deadline and deadline.tzinfo is None:
        deadline = deadline.replace(tzinfo=house.zone)

    game = Game(
        name=name,
        key=name.lower(),
        variant=variant,
        rules=house.model_dump(mode="json"),
        created_at=desk.now,
        status=Status.RUNNING,
        unannounced_since=desk.now,
    )
    seated = [(None, gm), *((ruleset.seat_named(state, seat), to) for seat, to in players)]
    desk.db.add_all(
        Role(game=game, seat=seat, address=usable_address(desk, address), since=desk.now)
        for seat, address in seated
    )
    desk.db.flush()
    desk.db.add(
        Turn(game_id=game.id, title=ruleset.turn(state).title, state=state, opened_at=desk.now)
    )
    table = Table(desk, game.id)
    if deadline and deadline <= desk.now:
        raise Mistake(say("gm.past", table, deadline))
    table.run_until(deadline)
    table.record("record.started")
    for role in table.everyone:
        welcome(table, role)
    return table


def usable_address(desk: Desk, text: str) -> str:
    address = check_address(text).lower()
    if re.sub(r"\+[^@]*", "", address) == desk.address.lower() or address == desk.address.lower():
        raise Mistake(say("seating.own_address", address))
    return address


def welcome(table: Table, role: Role, *, replacing: bool = False) -> None:
    phrase = "welcome.player" if role.seat else "welcome.gm"
    table.post(Kind.WELCOME, role, phrase, _issue_code(table.desk, role), replacing)


def send_new_code(table: Table, role: Role, *, at_once: bool) -> None:
    """Unless `at_once`, the old code works until the new one is used: a forger gains nothing."""
    if at_once:
        _retire(table.desk, games.live_codes(table.db, role))
    post = table.post(Kind.NEW_CODE, role, "welcome.code", _issue_code(table.desk, role), at_once)
    if at_once:
        post.rank = outbox.Rank.RESULTS.value


def note_use(desk: Desk, code: Code) -> None:
    """The first use of a new code ends those before it."""
    _retire(desk, [old for old in games.live_codes(desk.db, code.role) if old.id < code.id])


def change_address(table: Table, role: Role, address: str) -> None:
    """The old address is told, in case it was a thief who asked."""
    for post in outbox.queued(table.db, role):
        if post.recipient == role.address and post.mail_id is None:
            post.recipient, post.not_before = address, table.desk.now
    table.post(Kind.NOTICE, role, "account.old_address", address)
    role.address, role.unreachable_at = address, None
    change = table.record("record.new_address", role)
    if role.seat:
        table.post(Kind.NOTICE, table.gm, "account.to_gm", change, role)


def replace_player(table: Table, seat: str, address: str) -> Role:
    """Seat a new player. Nothing more reaches the old one, and nothing of his works."""
    desk, old = table.desk, table.roles[seat]
    old.until = desk.now
    _retire(desk, games.live_codes(desk.db, old))
    for post in outbox.queued(desk.db, old):
        close_post(post, Progress.VOID)
    for held in papers.held_from(desk.db, old):
        held.standing = Standing.SPENT
    new = table.roles[seat] = Role(game=table.game, seat=seat, address=address, since=desk.now)
    desk.db.add(new)
    desk.db.flush()
    return new


def _issue_code(desk: Desk, role: Role) -> str:
    code = new_code()
    desk.db.add(Code(role=role, digest=desk.key.digest(code), issued_at=desk.now))
    return code


def _retire(desk: Desk, codes: Sequence[Code]) -> None:
    for code in codes:
        code.retired_at = desk.now
