"""What anyone may ask."""

from pbem.errors import Mistake
from pbem.judge import hooks, houserules
from pbem.judge.commands.common import visible
from pbem.judge.commands.registry import Who, command
from pbem.judge.game_facts import GameFacts
from pbem.judge.open_game import OpenGame
from pbem.judge.play import endgame, export, founding
from pbem.judge.request.call import Call
from pbem.judge.transaction import say
from pbem.ruleset import Reading
from pbem.store import enclosures, games, people
from pbem.store.games import Role, Status

_GAMES_LISTED = 100
_HISTORY_CHARACTERS = 300_000


@command(
    "LIST VARIANTS",
    Who.ANYONE,
    "Lists the variants and other games that CREATE can name.",
    also=("VARIANTS",),
    only_shows=True,
)
def list_variants(call: Call) -> None:
    rulesets, offered, faulty = call.tx.rulesets, [], []
    for name in (*rulesets.names(), *rulesets.hosted()):
        try:
            ruleset = rulesets.build(rulesets.define(name))
        except Mistake:
            faulty.append(name)
        else:
            seats = ruleset.seating(houserules.load(houserules.DEFAULT, ruleset).options)
            offered.append((name, ruleset.title, seats.least, seats.most))
    call.tell(say("answers.variants", offered, faulty), "variants")


@command(
    "LIST [<game>]",
    Who.ANYONE,
    "Lists the games here, or shows the position in one.",
    also=(
        "LIST (?:FULL|GAMES)",
        "(?-i:JOIN)",
    ),
    basic=True,
    only_shows=True,
)
def list_games(call: Call, game: OpenGame | None = None) -> None:
    if game or (call.state.signed_on and len(call.state.command.line.split()) == 1):
        opened = visible(call, game)
        billing = hooks.billing(call.tx, opened.row)
        call.tell(
            say("answers.game", call.as_seen(opened), founding.vacancies(opened), billing),
            "position",
        )
        return
    every = [game for game in games.all_games(call.tx.db) if not game.rules["private"]]
    every.sort(key=lambda game: (game.status is not Status.FORMING, game.status is Status.ENDED))
    shown = [OpenGame(call.tx, each.id, lock=False) for each in every[:_GAMES_LISTED]]
    listed = [(call.as_seen(opened), founding.vacancies(opened)) for opened in shown]
    others = [text for hook in hooks.LISTINGS for text in hook(call.tx)]
    call.tell(say("answers.games", listed, len(every) - len(shown), others), "games")


@command(
    "GAMES",
    Who.ANYONE,
    "Shows all your games, and what each awaits.",
    also=("MY GAMES",),
    only_shows=True,
)
def my_games(call: Call) -> None:
    """It goes only to the address that it is about, so it needs no code."""
    tx, address = call.tx, call.arrival.sender
    if address is None or call.sender.from_elsewhere:
        raise Mistake(say("answers.from_own_address"))
    roles = games.roles_at(tx.db, address)
    parts = [_part(OpenGame(tx, role.game_id, lock=False), role) for role in roles]
    lists = [
        (OpenGame(tx, each.game_id, lock=False), each)
        for each in people.enlistments_of(tx.db, address)
    ]
    call.tell(say("answers.my_games", parts, lists), "my_games")


@command(
    "RULES [<game>]", Who.ANYONE, "States a game's house rules in plain words.", only_shows=True
)
def rules(call: Call, game: OpenGame | None = None) -> None:
    call.tell(say("rules.all", visible(call, game)), "rules")


@command(
    "SUMMARY [<game>]",
    Who.ANYONE,
    "Shows who has played and how it has gone, year by year.",
    only_shows=True,
)
def summary(call: Call, game: OpenGame | None = None) -> None:
    opened = _under_way(visible(call, game))
    reader = call.sender.role_in(opened)
    call.tell(endgame.summary(opened, for_players=reader is not None, reader=reader), "summary")


@command(
    "HISTORY [<game>]", Who.ANYONE, "Sends the results of all the turns so far.", only_shows=True
)
def history(call: Call, game: OpenGame | None = None) -> None:
    opened = _under_way(visible(call, game))
    reports = endgame.reports(opened, call.sender.role_in(opened))
    while sum(map(len, reports)) > _HISTORY_CHARACTERS:
        reports = reports[1:]
    call.tell(say("answers.history", opened, reports), "history")


@command(
    "HISTORY [<game>] AS <word>",
    Who.ANYONE,
    "Attaches the record for another program: AS njudge for jDip and Realpolitik, "
    "AS saved-game for python-diplomacy.",
    also=("HISTORY [<game>] (?:AS |IN |FORMAT )?(?P<word>njudge|saved.?game)",),
    only_shows=True,
)
def history_file(call: Call, word: str, game: OpenGame | None = None) -> None:
    opened = visible(call, game)
    file = export.as_file(opened, word)
    kept = enclosures.kept_once(call.tx.db, file.name, file.media_type, file.text.encode())
    if kept.id not in call.reply.enclosures:
        call.reply.enclosures.append(kept.id)
        call.tell(say("answers.history_file", opened, file), "history")


def _under_way(game: OpenGame) -> OpenGame:
    if not game.started:
        raise Mistake(say("forming.not_started", game))
    return game


def _part(game: OpenGame, role: Role) -> tuple[GameFacts, Role, list[str], Reading | None]:
    """With it, who has yet to order for a GM, and for a player what he has on file."""
    facts = game.facts(role)
    if not game.started:
        return facts, role, [], None
    if role.seat:
        return facts, role, [], game.on_file(role.seat, role.is_standby)
    return facts, role, game.missing(), None
