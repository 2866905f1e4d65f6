"""Leaving a game and ending one."""

from collections.abc import Sequence

from pbem.errors import Mistake
from pbem.judge.commands.common import IN_PLAY, game_in
from pbem.judge.commands.players.voting import check_alive
from pbem.judge.commands.registry import Takes, Who, command
from pbem.judge.mailed_orders import orders
from pbem.judge.open_game import OpenGame
from pbem.judge.play import standbys, turns
from pbem.judge.press import freetext, sending
from pbem.judge.request.call import Call
from pbem.judge.seats import seating, teams
from pbem.judge.transaction import say
from pbem.store import people
from pbem.store.games import LeaveReason, Status
from pbem.store.outbox import MailKind
from pbem.store.people import Wish
from pbem.store.submissions import Letter


@command(
    "RESIGN",
    Who.SEAT,
    "Gives up your seat. Orders on file, or in the same mail, are still played.",
    also=("I RESIGN", "WITHDRAW"),
    final=True,
)
def resign(call: Call) -> None:
    game_in(call, *IN_PLAY)
    call.state.deferred.append(lambda: _leave_seat(call))  # after any final orders below it


@command(
    "EJECT <power>", Who.GM, "Removes a player and his orders, and seats a standby if there is one."
)
def eject(call: Call, power: str) -> None:
    game = game_in(call, *IN_PLAY)
    if game.roles[power].until:
        raise Mistake(say("gm.already_empty", game, power))
    seating.remove_player(game, power)
    call.tell(say("gm.all_told", _refill(call, power, "record.ejected")), "replaced")


@command(
    "END GAME [<powers>]",
    Who.GM,
    "Ends the game: won by one power, drawn by several, or with no result if you name none.",
    also=("END GAME (?:DRAW|WIN|WON BY|DRAWN BY) <powers>", "TERMINATE"),
    final=True,
)
def end_game(call: Call, powers: Sequence[str] = ()) -> None:
    game = call.game
    if game.row.status is Status.FORMING:
        _call_off(call, game)
        return
    game_in(call, *IN_PLAY)
    check_alive(game, powers)
    turns.conclude(game, powers, call.arrival.mail.received_at, "record.ended")
    call.tell(say("gm.ended", game), "ended")


@command("END GAME (?:IN A )?DRAW", Who.GM, "", final=True)
def end_in_draw(call: Call) -> None:
    end_game(call, call.game.survivors())


@command(
    "STATEMENT",
    Who.PLAYER | Who.COMMANDER | Who.GM,
    "Your statement for the end-game report: the lines below it, up to END. "
    "It stays secret until the game is over.",
    takes=Takes.TEXT,
)
def statement(call: Call, below: str) -> None:
    game = call.game
    sending.check_length(call, below)
    freetext.check_no_letter(call, below)
    below = sending.without_addresses(call, below)
    letter = Letter(game_id=game.row.id, writer=call.writer, text=below, is_statement=True)
    letter.sent_at = call.tx.now
    game.db.add(letter)
    if over := game.row.status is Status.ENDED:
        game.announce("statement", say("results.statement", game, letter), but=[call.writer])
    call.tell(say("results.statement_kept", below, over), "statement")


def _leave_seat(call: Call) -> None:
    game, role = call.game, call.writer
    if role.until or game.outcome:
        return
    orders.take_lines(call)
    seating.unseat(game, role, LeaveReason.RELEASED if role.is_standby else LeaveReason.RESIGNED)
    standbys.strike_off(game, role.address)
    if role.is_commander:
        game.announce("team", game.record("teams.left", role, teams.called(game, role)))
    elif not role.is_standby:
        _refill(call, call.seat, "record.resigned")
    has_orders = bool(not role.is_standby and role.seat and game.filing(role.seat))
    call.tell(say("answers.resigned", game, has_orders), "resigned")


def _refill(call: Call, seat: str, why: str) -> str:
    game = call.game
    has_team = bool(game.team(seat))
    what, filled = game.record(why, seat), standbys.fill(game, seat)
    text = say("gm.refilled", game, what, seat, filled, game.survivors(), has_team)
    game.announce("replaced", text, but=[call.writer, game.roles[seat]])
    return text


def _call_off(call: Call, game: OpenGame) -> None:
    game.row.status = Status.ENDED
    text = game.record("record.called_off")
    for wish in Wish:
        for place in people.enlisted(game.db, game.row, wish):
            place.until = call.tx.now
            game.tx.post(MailKind.NOTICE, place.address, say("forming.called_off", game))
    call.tell(say("gm.all_told", text), "ended")
