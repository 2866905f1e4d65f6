"""The GM invites players."""

import re
from itertools import count

from pbem.errors import Mistake
from pbem.judge import houserules
from pbem.judge.commands import joining
from pbem.judge.commands.registry import Who, command
from pbem.judge.open_game import OpenGame
from pbem.judge.play import founding, invitations
from pbem.judge.request.call import Call
from pbem.judge.seats import seating
from pbem.judge.transaction import say
from pbem.store import games
from pbem.store.games import Status


@command(
    "INVITE <addresses>",
    Who.GM | Who.FOUNDER,
    "Asks one or more people to play in a forming game. Each answers yes or no.",
    common_word=True,
)
def invite(call: Call, addresses: str) -> None:
    game = call.state.founded or call.game
    if game.row.status is not Status.FORMING:
        raise Mistake(say("inviting.too_late", game))
    written = re.findall(r"[^\s,;<>()]+@[^\s,;<>()]+", addresses) or [addresses]
    _invite(call, game, [seating.usable_address(call.tx, each) for each in written])


@command(
    "REMATCH [<name>]",
    Who.GM,
    "After a game's end, opens another under the same rules, and invites its players.",
    common_word=True,
    leads=True,
)
def rematch(call: Call, name: str = "") -> None:
    tx, old = call.tx, call.game
    if not (old.started and old.row.status is Status.ENDED):
        raise Mistake(say("inviting.not_over", old))
    gm = joining.founder_of_game(call)
    stem = re.sub(r"-\d{1,2}$", "", old.name)[:28]
    names = (f"{stem}-{at}" for at in count(2))
    name = name or next(each for each in names if not games.game_named(tx.db, each))
    row = founding.create(
        tx, name, gm, variant=tx.rulesets.names()[0], rules=houserules.DEFAULT
    ).row
    row.variant, row.options = old.row.variant, old.row.options
    row.rules = old.row.rules | {"number": ""}
    game = OpenGame(tx, row.id)
    joining.note_created(call, game)
    _invite(call, game, [role.address for role in old.players])


def _invite(call: Call, game: OpenGame, addresses: list[str]) -> None:
    seated = {each.address for each in founding.joined(game)}
    new = [address for address in dict.fromkeys(addresses) if address not in seated]
    invitations.check_room(game, len(new) + len(call.state.invited))
    if not call.state.invited:
        call.state.deferred.append(lambda: _send(call))  # after any SET below it
    call.state.invited += [(game, address) for address in new]
    text = say("inviting.invited", new, [each for each in addresses if each in seated])
    call.tell(text, "" if call.state.founded else "inviting.invited_subject")


def _send(call: Call) -> None:
    for game, address in dict.fromkeys(call.state.invited):
        invitations.invite(game, address)
    call.state.invited = []
