"""What the GM may know of each seat: who has ordered and when, but not what."""

from collections.abc import Sequence
from dataclasses import dataclass

from pbem.judge.open_game import OpenGame
from pbem.judge.orders import submit
from pbem.store import games
from pbem.store.games import Miss, Role
from pbem.store.submissions import Submission


@dataclass(frozen=True)
class Score:
    role: Role
    owes: bool
    in_disorder: bool
    standby: Role | None
    standby_summary: str
    latest: Submission | None  # None while nothing is on file
    summary: str
    held: Sequence[Submission]
    misses: Sequence[Miss]


def scorecard(game: OpenGame) -> list[Score]:
    return [_score(game, seat) for seat in game.seats]


def _score(game: OpenGame, seat: str) -> Score:
    filed = game.filed(seat)
    return Score(
        role=game.roles[seat],
        owes=seat in game.turn_info.owing,
        in_disorder=game.in_disorder(seat),
        standby=game.standbys.get(seat),
        standby_summary=game.on_file(seat, True).summary if seat in game.standbys else "",
        latest=filed[-1] if filed and filed[-1].filing else None,
        summary=game.on_file(seat).summary,
        held=submit.held_for(game, seat),
        misses=games.misses_of(game.db, game.roles[seat]),
    )
