"""Games that the club starts for people, with no GM's hand in it."""

from collections.abc import Sequence
from itertools import count

from pbem.errors import Mistake
from pbem.judge import houserules
from pbem.judge.open_game import OpenGame
from pbem.judge.play import founding
from pbem.judge.seats import seating
from pbem.judge.transaction import Transaction
from pbem.store import games
from pbem.store.club import Tournament

STANDARD = "standard"  # the variant of a tournament that names none


def create(tx: Transaction, name: str, gm: str, variant: str) -> OpenGame:
    """Under that name, or the nearest that is free."""
    names = (f"{name}.{n}" if n > 1 else name for n in count(1))
    free = next(each for each in names if not games.game_named(tx.db, each))
    return founding.create(tx, free, gm, variant=variant, rules=houserules.DEFAULT)


def create_board(tx: Transaction, tournament: Tournament, number: int) -> OpenGame:
    """For the round that was drawn last."""
    name = f"{tournament.name}-R{len(tournament.rounds)}-B{number}"
    game = create(tx, name, tournament.director.address, tournament.variant or STANDARD)
    game.row.rules, game.row.options = tournament.rules, tournament.options
    founding.change_setting(game, "scoring", "none")  # or its end-game report would tell
    return game


def start(game: OpenGame, players: Sequence[tuple[str, str]]) -> None:
    game.db.flush()  # so that the welcomes can say what the game is part of
    founding.start(game, players, None)
    seating.welcome(game, game.gm)


def side_names(game: OpenGame, own: Sequence[str], plain: Sequence[str]) -> Sequence[str]:
    """The players' own names, if the game takes them for its sides."""
    try:
        founding.first_state(game, own, None)
    except Mistake:
        return plain
    return own
