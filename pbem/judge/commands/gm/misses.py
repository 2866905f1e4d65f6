"""The GM's scorecard, and his overrides for missed moves."""

from pbem.errors import Mistake
from pbem.judge.commands.arguments import seat_to_fill
from pbem.judge.commands.common import IN_PLAY, game_in
from pbem.judge.commands.gm import editing
from pbem.judge.commands.registry import Who, command
from pbem.judge.mailed_orders.orders import send_copy
from pbem.judge.orders import submit
from pbem.judge.play import founding, invitations, newcomers, turns
from pbem.judge.play.scorecard import scorecard
from pbem.judge.request.call import Call
from pbem.judge.seats import seating
from pbem.judge.transaction import say
from pbem.ruleset import Replayable
from pbem.store import games, people
from pbem.store.games import NOBODY, Miss, Status

_EVENTS_SHOWN = 15


@command(
    "STATUS",
    Who.GM,
    "Shows who has ordered and when, the misses so far, and the record.",
    basic=True,
    only_shows=True,
)
def status(call: Call) -> None:
    game = call.game
    if game.row.status is Status.FORMING:
        call.tell(invitations.standing(game))
    events = games.events(game.db, game.row)[-_EVENTS_SHOWN:]
    lists = {wish.name: people.enlisted(game.db, game.row, wish) for wish in people.Wish}
    lists[people.Wish.PLAY.name] = founding.joined(game)
    call.tell(say("gm.scorecard", call.as_seen(game), scorecard(game), lists, events), "scorecard")


@command(
    "ORDERS FOR <power>",
    Who.GM,
    "Files the lines below it as that power's orders. The player gets a copy.",
    also=("ORDERS FOR <power>: <orders>", "BECOME <power>"),
    basic=True,
    after_restore=True,
    in_letter=True,
)
def orders_for(call: Call, power: str, orders: str = "") -> None:
    game_in(call, *IN_PLAY)
    call.state.order_seat = power
    call.state.order_lines.append(orders)


@command(
    "ACCEPT <power>",
    Who.GM,
    "Files that power's orders that came late or without a code.",
    basic=True,
    after_restore=True,
)
def accept(call: Call, power: str) -> None:
    game = game_in(call, *IN_PLAY)
    held = submit.held_for(game, power)
    if not held:
        raise Mistake(say("gm.nothing_to_accept", game, power))
    before = game.filing(power)
    readings = [submit.release(game, each) for each in held]
    if before and game.filing(power) == before:
        game.record("record.accepted", power, held)
        call.tell(say("gm.accepted_in_vain", game, power), "unchanged", power)
        return
    send_copy(game, power, game.record("record.accepted", power, held), readings[-1])
    call.tell(say("gm.accepted", call.as_seen(game), power, held, readings[-1]), "accepted", power)


@command(
    "ROLLBACK",
    Who.GM,
    "Takes back the last turn and holds it for you, or else your edit of this one.",
    also=("ROLL BACK", "ROLLBACK RESTORE", "ROLLBACK: <text>", "ROLLBACK,? BECAUSE <text>"),
    basic=True,
    leads=True,
    after_restore=True,
)
def rollback(call: Call, text: str = "") -> None:
    game = call.game
    call.state.reason = text or call.state.reason
    if game.started and (edit := games.last_edit(game.db, game.turn)):
        editing.undo_edit(call, edit)
        return
    if not isinstance(game.ruleset, Replayable):
        raise Mistake(say("gm.no_second_look", game))
    if game.last_played is None:
        raise Mistake(say("gm.nothing_to_roll_back"))
    turns.roll_back(game, call.state.reason)
    game.record("record.rolled_back")
    call.tell(say("gm.rolled_back", call.as_seen(game), scorecard(game)), "rolled_back")
    told = say("gm.was_rolled_back", game)
    call.retell(lambda: game.row.status is not Status.ROLLED_BACK, lambda: told)


@command(
    "EXCUSE <power>",
    Who.GM,
    "Strikes that power's latest miss from the record.",
    basic=True,
    after_restore=True,
)
def excuse(call: Call, power: str) -> None:
    game, now = call.game, call.tx.now
    role = game.roles[power]
    if game.turn.closed_at and power in game.missing():
        # It is charged only when the turn is played, which will find this pardon.
        miss = Miss(turn=game.turn, role_id=role.id, voided_at=now)
        game.db.add(miss)
    elif misses := games.misses_of(game.db, role):
        miss = misses[-1]
    else:
        raise Mistake(say("gm.no_miss", game, power))
    miss.excused_at = now
    text = game.record("record.excused", power, miss)
    game.notify(role, "excused", text)
    call.tell(say("gm.player_told", text), "excused")


@command(
    "REPLACE <power> <address>",
    Who.GM,
    "Seats a new player, with a new code. The old code stops working.",
    also=("REPLACE <power> (?:WITH|BY) <address>",),
    basic=True,
    as_written=True,
)
def replace(call: Call, power: str, address: str) -> None:
    game, address = game_in(call, *IN_PLAY), seating.usable_address(call.tx, address)
    power = seat_to_fill(call, power)
    had_player = game.roles[power].address != NOBODY
    dropped = seating.remove_player(game, power, farewell=game.roles[power].address != address)
    new = newcomers.take_over(game, power, address)
    game.announce("replaced", game.record("record.replaced", power), but=(call.writer, new))
    call.tell(say("gm.replaced", call.as_seen(game), new, dropped, had_player), "replaced")
