"""Bringing someone into a game that is under way."""

from pbem.judge.open_game import OpenGame
from pbem.judge.play.endgame import history
from pbem.judge.seats.seating import appoint, unseat, welcome
from pbem.ruleset import Grouped
from pbem.store import games
from pbem.store.games import NOBODY, LeaveReason, Role, RoleKind


def make_seat(game: OpenGame, name: str) -> None:
    """If this names an unplayed power, give it an empty seat.

    The turns that have been played get it too, so that a rollback cannot take it away.
    """
    own = game.ruleset
    if not isinstance(own, Grouped) or own.with_seat(game.state, name) == game.state:
        return
    for turn in games.latest_turns(game.db, game.row):
        turn.state = own.with_seat(turn.state, name)
    for edit in games.edits(game.db, game.row):
        edit.before, edit.after = own.with_seat(edit.before, name), own.with_seat(edit.after, name)
    where = {"game_id": game.row.id, "seat": game.seat_named(name), "until": game.tx.now}
    appoint(game.tx, RoleKind.PLAYER, NOBODY, **where)
    game.reload()


def seat(game: OpenGame, duty: RoleKind, seat: str | None, address: str) -> Role:
    """His welcome tells him the story so far."""
    where = {"game_id": game.row.id, "seat": seat, "first_turn_id": game.turn_id}
    role = appoint(game.tx, duty, address, **where)
    game.reload()
    welcome(game, role, past=history(game) if game.last_played else "")
    return role


def take_over(game: OpenGame, power: str, address: str) -> Role:
    """Seat the GM's choice of player, and let any standby go."""
    if standby := game.standbys.get(power):
        unseat(game, standby, LeaveReason.RELEASED, "mails.released")
    return seat(game, RoleKind.PLAYER, power, address)
