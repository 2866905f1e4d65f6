"""A standby is called after one miss, and takes the seat only if its player misses again."""

from collections.abc import Collection

from pbem.judge.open_game import OpenGame
from pbem.judge.play import newcomers
from pbem.judge.seats import seating, teams
from pbem.judge.transaction import say
from pbem.ruleset import Filing
from pbem.store import people
from pbem.store.games import LeaveReason, Role, RoleKind, Turn
from pbem.store.people import Wish


def orders_to_use(game: OpenGame) -> dict[str, Filing]:
    """The standbys' orders for seats whose players have sent none."""
    silent = [seat for seat in game.standbys if seat and not game.has_ordered(seat)]
    return {seat: filing for seat in silent if (filing := game.filing(seat, standby=True))}


def settle(game: OpenGame, taking_over: list[str], excused: Collection[str]) -> list[str]:
    """As a turn closes: each standby whose seat owed orders gets it, or is let go.

    Beside a player whose miss is excused he stays for another turn. Returns the seats taken.
    """
    for seat in game.turn_info.owing:
        if not (standby := game.standbys.get(seat)) or seat in excused:
            continue
        if seat in taking_over:
            seating.unseat(game, game.roles[seat], LeaveReason.DROPPED, "mails.dropped")
            promote(game, standby)
        elif game.has_ordered(seat):
            seating.unseat(game, standby, LeaveReason.RELEASED, "mails.released")
        else:
            strike_off(game, standby.address)
            seating.unseat(game, standby, LeaveReason.RELEASED, "mails.struck_off")
    return [seat for seat in taking_over if seat not in excused]


def call_for(game: OpenGame, played: Turn, missing: list[str]) -> list[str]:
    """Call a standby for each seat that has just missed its moves. Returns those that got one."""
    if game.is_minor(played) or not game.rules.standbys:
        return []
    alive = [seat for seat in missing if seat in game.survivors() and seat not in game.standbys]
    called = []
    for seat in alive:
        if address := _next_on_list(game):
            newcomers.seat(game, RoleKind.STANDBY, seat, address)
            game.record("record.standby_called", seat)
            called.append(seat)
    return called


def fill(game: OpenGame, seat: str) -> bool:
    """Give an empty seat to a commander under it, to its standby, or to the next on the list."""
    if team := game.team(seat):
        teams.make_chief(game, team[0])
        told = game.record("teams.new_chief", team[0], teams.called(game, team[0]))
        game.notify(team[0], "seated", told)
    elif standby := game.standbys.get(seat):
        promote(game, standby)
        game.notify(standby, "seated", game.record("record.took_over", seat))
    elif address := _next_on_list(game):
        strike_off(game, address)
        newcomers.seat(game, RoleKind.PLAYER, seat, address)
        game.record("record.took_over", seat)
    return game.roles[seat].until is None


def fill_empty_seats(game: OpenGame) -> None:
    for seat in game.empty_seats():
        if fill(game, seat):
            game.announce("replaced", say("record.took_over", game, seat), but=[game.roles[seat]])


def promote(game: OpenGame, standby: Role) -> None:
    standby.duty, standby.first_turn_id = RoleKind.PLAYER, game.turn.id
    strike_off(game, standby.address)
    game.reload()


def undo(game: OpenGame, undone: Turn) -> None:
    """After a rollback, put back those who lost or won a seat when the turn was played."""
    for role in game.all_roles:
        if role.is_standby and role.first_turn_id == undone.id:
            seating.unseat(game, role, LeaveReason.RELEASED, "mails.released")
    for role in game.all_roles:
        successor = game.roles.get(role.seat)
        dropped = role.parting is LeaveReason.DROPPED and role.last_turn_id == game.turn.id
        if (
            dropped
            and successor
            and successor.first_turn_id == game.turn.id
            and not successor.until
        ):
            successor.duty = RoleKind.STANDBY
            role.until = role.last_turn_id = role.parting = None
    game.reload()


def _next_on_list(game: OpenGame) -> str | None:
    """Nobody plays two powers in one game."""
    seated = [
        role for role in game.all_roles if role.duty is not RoleKind.STANDBY or not role.until
    ]
    waiting = people.enlisted(game.db, game.row, Wish.STAND_BY)
    busy = {role.address for role in seated if not role.address_unconfirmed}
    return next((each.address for each in waiting if each.address not in busy), None)


def strike_off(game: OpenGame, address: str) -> None:
    for each in people.enlistments_of(game.db, address, game.row):
        each.until = game.tx.now
