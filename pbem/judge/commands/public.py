"""What anyone may ask."""

from pbem.judge.call import Call
from pbem.judge.commands.registry import COMMANDS, Who, command, describe
from pbem.judge.desk import say
from pbem.judge.table import Table
from pbem.store import games
from pbem.store.games import Game

_GAMES_LISTED = 100

describe("CODE <code>", Who.ROLE, "Shows who you are. Put it in every mail, above the rest.")


@command("HELP", Who.ANYONE, "Sends this list.")
def help(call: Call) -> None:
    audience = Who.GM if call.is_gm else Who.PLAYER
    guides = [ruleset.guide() for ruleset in call.desk.rulesets.values()]
    commands = [each for each in COMMANDS if each.who & audience]
    call.tell(say("answers.help", commands, dict.fromkeys(guides), call.is_gm), "help")


@command("LIST [<game>]", Who.ANYONE, "Lists the games here, or shows the position in one.")
def list_games(call: Call, game: Game | None = None) -> None:
    if game:
        table = Table(call.desk, game.id, lock=False)
        call.listed = table
        call.tell(say("answers.game", table), "position")
    else:
        every = games.all_games(call.desk.db)
        tables = [Table(call.desk, each.id, lock=False) for each in every[:_GAMES_LISTED]]
        call.tell(say("answers.games", tables, len(every) - len(tables)), "games")
