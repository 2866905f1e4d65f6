"""A game's past results and its end-game report."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from pbem.errors import Mistake
from pbem.judge.open_game import OpenGame
from pbem.judge.transaction import say
from pbem.ruleset import Chronicled
from pbem.scoring.figures import show
from pbem.scoring.systems import SYSTEMS, Finish
from pbem.store import games, submissions
from pbem.store.games import Role, Status, Turn
from pbem.store.people import Person
from pbem.text import marks


@dataclass(frozen=True)
class Tenure:
    """One person's time in a seat, as far as a reader may know it."""

    role: Role
    name: str | None
    address: str | None
    first: str | None  # the title of a turn
    last: str | None


def history(game: OpenGame) -> str:
    """What a newcomer needs to catch up."""
    return marks.joined([chronicle(game), game.view().report])


def reports(game: OpenGame, reader: Role | None) -> list[str]:
    """The results of each turn that was played, oldest first."""
    turns = games.latest_turns(game.db, game.row)[::-1]
    # A game that was ended by a vote repeats its last report.
    return [text for text, _ in groupby(game.view(reader, turn).report for turn in turns) if text]


def chronicle(game: OpenGame) -> str:
    if not isinstance(game.ruleset, Chronicled):
        return ""
    turns = reversed(games.latest_turns(game.db, game.row))
    return game.ruleset.chronicle([turn.state for turn in turns])


def summary(game: OpenGame, *, for_players: bool, reader: Role | None = None) -> str:
    """Who has played and how it has gone; once it is over, the end-game report."""
    over = game.row.status is Status.ENDED
    played = roster(game, with_addresses=for_players and over)
    statements = submissions.statements(game.db, game.row) if over else []
    points = {seat: show(score) for seat, score in scores(game, game.rules.scoring).items()}
    return say("results.summary", game.facts(reader), chronicle(game), played, points, statements)


def scores(game: OpenGame, system: str) -> dict[str, Fraction]:
    """Empty unless the game has been won or drawn."""
    outcome = game.outcome
    if system not in SYSTEMS or not (outcome and outcome.winners):
        return {}
    tallies = [game.ruleset.tallies(game.state)[seat] for seat in game.seats]
    try:
        finish = Finish(
            tuple(tally.count for tally in tallies),
            {at: tally.out_in for at, tally in enumerate(tallies) if tally.out_in is not None},
            frozenset(game.seats.index(seat) for seat in outcome.winners),
        )
        return dict(zip(game.seats, SYSTEMS[system](finish), strict=True))
    except Mistake:  # a game that is not won by counting
        return {}


def roster(game: OpenGame, *, with_addresses: bool) -> list[Tenure]:
    """Empty while who plays is secret."""
    if game.rules.anonymous and game.row.status is not Status.ENDED:
        return []

    def title(turn_id: int | None) -> str | None:
        return game.db.get_one(Turn, turn_id).title if turn_id else None

    seated = [role for role in game.all_roles if not role.is_standby]
    seated = [role for role in seated if role.parting or not role.until]  # no stand-in for nobody
    seated = [role for role in seated if role.seat or not role.is_computer]
    order = [*game.seats, None]
    return [
        Tenure(
            role,
            game.db.get_one(Person, role.person_id).name,
            role.address if with_addresses else None,
            title(role.first_turn_id),
            title(role.last_turn_id),
        )
        for role in sorted(seated, key=lambda role: order.index(role.seat))
    ]
