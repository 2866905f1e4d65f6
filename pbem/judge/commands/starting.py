"""Playing with fewer people: the games for two, the computer player, and practice."""

from pbem.errors import Mistake
from pbem.judge import houserules
from pbem.judge.commands.arguments import seat_to_fill
from pbem.judge.commands.common import IN_PLAY, game_in, sender_of
from pbem.judge.commands.joining import forming, give_seat
from pbem.judge.commands.registry import Who, command
from pbem.judge.open_game import OpenGame
from pbem.judge.play import founding, newcomers, practice
from pbem.judge.request.call import Call
from pbem.judge.seats import preferences, seating
from pbem.judge.transaction import say
from pbem.store import people
from pbem.store.games import COMPUTER, NOBODY, Status
from pbem.store.people import Wish


@command("PLAYER <name> (?:THE )?COMPUTER", Who.GM | Who.FOUNDER, "")
def seat_computer(call: Call, name: str) -> None:
    give_seat(call, name, COMPUTER)


@command("PLAYER <name> NOBODY", Who.GM | Who.FOUNDER, "")
def seat_nobody(call: Call, name: str) -> None:
    give_seat(call, name, NOBODY)


@command("PLAYER <name> OPEN", Who.GM, "")
def free_seat(call: Call, name: str) -> None:
    game = forming(call.game)
    titles = founding.seating_of(game).seats
    freed = preferences.read(titles, name) if titles else [name]
    for place in people.enlisted(game.db, game.row, Wish.PLAY):
        if place.placed:
            place.preferences = [title for title in place.preferences if title not in freed]
            place.until = None if place.preferences else call.tx.now
    call.tell(say("starting.freed", freed), "starting.free")


@command(
    "START WITH COMPUTERS",
    Who.GM,
    "Starts a forming game, with the computer player in the empty seats.",
    also=("START WITH (?:THE )?(?:COMPUTER|BOTS?)",),
    leads=True,
    final=True,
)
def start_with_computers(call: Call) -> None:
    game = forming(call.game)
    founding.check_holding(game, COMPUTER, ())
    founding.start_with_joiners(game, computers=True)
    call.tell(say("forming.begun", game), "started")


@command(
    "START AS <variant>",
    Who.GM,
    'Starts a game that two have joined, as the "rulebook" has it or as a duel.',
    leads=True,
    final=True,
)
def start_as(call: Call, variant: str) -> None:
    game, name = forming(call.game), variant.lower()
    joiners, duels = founding.joined(game), founding.games_for_two(game)
    if len(joiners) != 2 or name not in (*duels, "rulebook"):
        raise Mistake(say("starting.no_such_duel", len(joiners), list(duels)))
    if name in duels:
        game = call.game = _as_duel(game, name)
    founding.start_with_joiners(game)
    call.tell(say("forming.begun", game), "started")


def _as_duel(game: OpenGame, name: str) -> OpenGame:
    """What was wished or given, and is not in the duel, lapses."""
    rulesets, row = game.tx.rulesets, game.row
    digest = rulesets.keep(game.db, name)
    own = rulesets.ruleset(game.db, digest)
    settings = houserules.Settings(row.rules, row.options)
    row.options = houserules.changed(settings, own, "neutral_orders", "none").options
    row.variant, row.position = digest, None
    titles = own.seating(row.options).seats
    for place in people.enlisted(game.db, row, Wish.PLAY):
        place.preferences = [title for title in place.preferences if title in titles][:1]
        if place.address in (COMPUTER, NOBODY):
            place.until = game.tx.now
        place.placed = place.placed and bool(place.preferences)
    return OpenGame(game.tx, row.id)


@command(
    "REPLACE <power> computer",
    Who.GM,
    "Has the computer player take over a power, until you seat a person again.",
    also=("REPLACE <power> (?:WITH |BY )?(?:THE |A )?COMPUTER",),
    as_written=True,
)
def replace_by_computer(call: Call, power: str) -> None:
    game = game_in(call, *IN_PLAY)
    founding.check_holding(game, COMPUTER, ())
    power = seat_to_fill(call, power)
    seating.remove_player(game, power)
    newcomers.take_over(game, power, COMPUTER)
    text = game.record("computer.took_over", power)
    game.announce("replaced", text, but=[call.writer])
    call.tell(say("computer.to_gm", call.as_seen(game), text), "replaced")


@command(
    "PRACTICE [<power>]",
    Who.ANYONE,
    "Starts a private game against the computer. Each turn is played once you have ordered.",
    also=("PRACTI(?:C|S)E AS <power>", "PRACTISE [<power>]"),
    as_written=True,
    common_word=True,
)
def practise(call: Call, power: str = "") -> None:
    sender = sender_of(call)
    chosen = preferences.read(practice.powers(call.tx), power)
    power = chosen[0].split(preferences.TIE)[0] if chosen else ""
    practice.check_room(call.tx, sender)
    if not call.needs_confirming(say("practice.confirm", power)):
        game = call.reply.listed = practice.start(call.tx, sender, power)
        call.tell(say("practice.begun", game), "started")


@command(
    "UNDO",
    Who.PLAYER,
    "In a practice game, takes your last turn back.",
    also=("TAKE (?:IT |THAT |THE TURN |A TURN )?BACK",),
    common_word=True,
    leads=True,
)
def undo(call: Call) -> None:
    game = _practice_game(call, "practice.no_undo")
    if game.row.status is Status.ENDED:
        practice.check_room(call.tx, call.writer.address)
    practice.take_back(game, call.writer)
    call.tell(say("practice.back_in", game, call.writer), "practice.back")


@command(
    "HINT",
    Who.PLAYER,
    "In a practice game, shows what the computer would order in your place.",
    common_word=True,
)
def hint(call: Call) -> None:
    game = _practice_game(call, "practice.no_hints")
    if call.seat not in game.turn_info.may_file:
        raise Mistake(say("practice.nothing_to_hint", game))
    practice.ask_for_hint(game)
    call.tell(say("practice.hint_follows"), "practice.thinking")


def _practice_game(call: Call, refusal: str) -> OpenGame:
    if not call.game.row.is_practice:
        raise Mistake(say(refusal))
    return call.game
