"""Whose fault a silence is. Only one who was told in time, and could be heard, is charged."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import Enum, auto

from pbem.judge import limits
from pbem.judge.open_game import OpenGame
from pbem.store import games, inbox, outbox
from pbem.store.games import Miss, Role
from pbem.store.submissions import Origin

_NO_PERSON = (games.COMPUTER, games.NOBODY)
_AT_ONCE = timedelta(minutes=1)


class Excuse(Enum):
    UNHEARD = auto()  # orders of his might not have reached the judge, or not been read
    UNTOLD = auto()  # the mail that opened the turn never reached him
    TOLD_LATE = auto()  # it left him less than half the period, as it may a newcomer
    PARDONED = auto()


class Standstill(Enum):
    """Why a game does not play on by itself."""

    DESERTED = auto()  # no person is left to wait for
    SILENT = auto()


def charge(
    game: OpenGame, missing: Sequence[str], closed_at: datetime, *, unheard: bool
) -> dict[str, Excuse]:
    """Put the open turn's misses on the record. Returns those that do not count, by seat."""
    if not missing:
        return {}
    pardoned = {miss.role_id for miss in games.misses_in(game.db, game.turn) if miss.excused_at}
    unread = {mail.sender for mail in inbox.holdups(game.db, game.turn)}
    told = _told_at(game)
    excuses = {}
    for seat in missing:
        role = game.roles[seat]
        if unheard or role.address in unread:
            excuses[seat] = Excuse.UNHEARD
        elif role.id in pardoned:
            excuses[seat] = Excuse.PARDONED
        elif role.id not in told:
            excuses[seat] = Excuse.UNTOLD
        elif not _in_time(game, told[role.id], game.turn.closed_at or closed_at):
            excuses[seat] = Excuse.TOLD_LATE
        excused_at = game.tx.now if seat in excuses else None
        game.db.add(Miss(turn_id=game.turn.id, role_id=role.id, excused_at=excused_at))
    return excuses


def pardon(game: OpenGame, missing: Sequence[str]) -> None:
    """For a turn that waits: `charge` will find this when the GM has it played."""
    now = game.tx.now
    for role in (game.roles[seat] for seat in missing):
        game.db.add(Miss(turn_id=game.turn.id, role_id=role.id, excused_at=now, voided_at=now))


def standstill(game: OpenGame) -> Standstill | None:
    if game.is_minor() or game.turn_info.period:  # such a game's own clock ends it
        return None
    had_people = any(role.seat and role.address not in _NO_PERSON for role in game.all_roles)
    if game.row.is_practice or not had_people:
        return None  # there is no GM to ask, or he has set computers to play each other
    if not game.standbys and not any(_is_there(game, game.roles[s]) for s in game.survivors()):
        return Standstill.DESERTED
    main_turns = 0
    for turn in games.latest_turns(game.db, game.row, 4 * limits.SILENT_TURNS):
        if any(each.origin in (Origin.MAIL, Origin.GM) for each in game.filed(turn=turn)):
            return None
        main_turns += not game.is_minor(turn)
        if main_turns >= limits.SILENT_TURNS:
            return Standstill.SILENT
    return None


def _is_there(game: OpenGame, role: Role) -> bool:
    return role.seat is not None and not (role.is_computer or game.in_disorder(role.seat))


def _told_at(game: OpenGame) -> dict[int | None, datetime]:
    """By role, when the mail that opened the turn left, unless it came back."""
    posts = outbox.openers(game.db, game.turn)
    return {post.role_id: post.sent_at for post in posts if post.sent_at and not post.problem}


def _in_time(game: OpenGame, told_at: datetime, closed_at: datetime) -> bool:
    if game.awaits_replay and told_at > closed_at:
        return True  # that was the second time, after a restore
    opened_at = game.turn.opened_at
    period = game.turn_info.period or game.rules.period_for(game.turn.kind)
    fair = min(period, closed_at - opened_at) / 2
    return told_at - opened_at <= _AT_ONCE or closed_at - told_at >= fair
