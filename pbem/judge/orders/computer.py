"""Which seats the computer player orders for, and the filing of what it has thought of."""

from dataclasses import dataclass
from typing import Any

from pbem.judge.open_game import OpenGame
from pbem.judge.orders import submit
from pbem.ruleset import ComputerPlayed, Filing, Reading, State
from pbem.store import games
from pbem.store.games import Status, Variant
from pbem.store.submissions import Origin, Submission

_AS_LETTERS = str.maketrans("0123456789 ", "abcdefghijk")  # the key reads only letters


@dataclass(frozen=True)
class Task:
    """All that the computer is given to think with. It holds no filing."""

    definition: dict[str, Any]
    turn_id: int
    state: State
    seat: str
    seed: str
    easy: bool


def stands_in_for(game: OpenGame) -> list[str]:
    """The seats in civil disorder that it plays until a person does."""
    if not game.rules.computer_stands_in or not _can_play(game):
        return []
    alone = (seat for seat in game.survivors() if seat not in game.standbys)
    return [seat for seat in alone if game.in_disorder(seat)]


def stand_in_filings(game: OpenGame) -> dict[str, Filing]:
    silent = (seat for seat in stands_in_for(game) if not game.has_ordered(seat))
    return {seat: filing for seat in silent if (filing := game.filing(seat, standby=True))}


def due(game: OpenGame) -> list[str]:
    """The seats for which it has yet to order in this turn."""
    if not _can_play(game):
        return []
    own = [seat for seat in game.seats if _is_own(game, seat) and not game.has_ordered(seat)]
    seats = (seat for seat in (*own, *stands_in_for(game)) if seat in game.turn_info.may_file)
    return [seat for seat in seats if not _has_thought(game, seat)]


def is_thinking(game: OpenGame) -> bool:
    """The turn cannot be played until it has done."""
    return game.row.to_think and bool(due(game))


def task_for(game: OpenGame, seat: str, *, purpose: str = "orders") -> Task:
    """The seed comes from the judge's key, so that no player can work it out."""
    turns = len(games.latest_turns(game.db, game.row))  # not the turn's id, which a restore changes
    numbers = f"{game.row.id} {turns} {game.seats.index(seat)}"
    seed = game.tx.key.digest(f"computer {purpose}{numbers.translate(_AS_LETTERS)}")
    definition = game.db.get_one(Variant, game.row.variant).definition
    return Task(definition, game.turn.id, game.state, seat, seed, game.rules.computer == "easy")


def file(game: OpenGame, task: Task, text: str) -> bool:
    """Unless the game has moved on. Returns False if a text had no order that could be filed.

    Without one, the seat holds: the computer misses no turn.
    """
    if (task.turn_id, task.state) != (game.turn.id, game.state) or task.seat not in due(game):
        return True
    assert isinstance(game.ruleset, ComputerPlayed)
    if _is_filed(game, task.seat, text):
        return True
    if not _is_filed(game, task.seat, game.ruleset.holding_orders(game.state, task.seat)):
        submit.clear(game, _submission(game, task.seat, None))  # it has had its turn
    return not text.strip()


def _is_filed(game: OpenGame, seat: str, text: str) -> bool:
    return isinstance(submit.submit(game, _submission(game, seat, text)), Reading)


def _submission(game: OpenGame, seat: str, text: str | None) -> Submission:
    own = _is_own(game, seat)
    return Submission(
        seat=seat,
        standby=not own,  # so that the seat's player neither sees them nor is credited with them
        role_id=(game.roles[seat] if own else game.gm).id,
        origin=Origin.COMPUTER,
        text=text,
        received_at=game.tx.now,
        vouched=True,
    )


def _can_play(game: OpenGame) -> bool:
    in_play = game.started and game.row.status is not Status.ENDED
    return in_play and isinstance(game.ruleset, ComputerPlayed)


def _is_own(game: OpenGame, seat: str) -> bool:
    return game.roles[seat].is_computer and not game.roles[seat].until


def _has_thought(game: OpenGame, seat: str) -> bool:
    filed = game.filed(seat, standby=not _is_own(game, seat))
    return any(each.origin is Origin.COMPUTER for each in filed)
