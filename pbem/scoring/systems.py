"""The ways of scoring one finished game. Each gives a score for every seat, in the seats' order."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import TypeAlias

from pbem.errors import Mistake
from pbem.scoring.figures import places, shared


@dataclass(frozen=True)
class Finish:
    """How a game ended. A seat is an index into `centres`."""

    centres: tuple[int, ...]
    out_in: Mapping[int, int] = field(default_factory=dict)  # years of elimination, by seat
    # One for a solo or a concession, several for a voted draw; with none, all survivors draw.
    winners: frozenset[int] = frozenset()
    stalemate: bool = False

    def __post_init__(self) -> None:
        if any(count < 0 for count in self.centres):
            raise Mistake("A power cannot have fewer than 0 centres.")
        if not self.survivors:
            raise Mistake("At least one power must have a centre.")
        if not self.winners <= set(self.survivors):
            raise Mistake("A power with no centres cannot win or share in a draw.")

    @property
    def seats(self) -> range:
        return range(len(self.centres))

    @property
    def survivors(self) -> list[int]:
        return [seat for seat in self.seats if self.centres[seat]]

    @property
    def leaders(self) -> list[int]:
        return [seat for seat in self.seats if self.centres[seat] == max(self.centres)]

    @property
    def lead(self) -> int:
        """How many centres the first is ahead of the second."""
        first, second, *_ = sorted([*self.centres, 0], reverse=True)
        return first - second

    @property
    def is_solo(self) -> bool:
        return len(self.winners) == 1


Scores: TypeAlias = tuple[Fraction, ...]
System: TypeAlias = Callable[[Finish], Scores]


class YearsNeeded(Mistake):
    """The scores depend on years of elimination that were not given."""


def _each(game: Finish, score: Callable[[int, int], Fraction | int]) -> Scores:
    return tuple(Fraction(score(seat, centres)) for seat, centres in enumerate(game.centres))


def _split(game: Finish, pot: int) -> Scores:
    sharers = game.winners or game.survivors
    return _each(game, lambda seat, _: Fraction(pot, len(sharers)) if seat in sharers else 0)


def walker(game: Finish, *, penalty: int = 2) -> Scores:
    """The winner takes the pot, and every centre that the others kept counts against them."""
    if game.is_solo:
        (winner,) = game.winners
    elif max(game.centres) >= 13 and game.lead >= 3 and not game.stalemate:
        (winner,) = game.leaders
    else:
        return _split(replace(game, winners=frozenset()), 34)
    return _each(game, lambda seat, centres: 34 if seat == winner else -penalty * centres)


def sum_of_squares(game: Finish) -> Scores:
    if game.is_solo:
        return _split(game, 100)
    squares = sum(centres**2 for centres in game.centres)
    return _each(game, lambda _, centres: Fraction(100 * centres**2, squares))


def c_diplo(
    game: Finish, *, solo: int = 100, playing: int = 1, prizes: Sequence[int] = (38, 14, 7)
) -> Scores:
    if game.is_solo:
        return _split(game, solo)
    covered = places(dict(enumerate(game.centres)))
    return _each(game, lambda seat, centres: playing + centres + shared(prizes, covered[seat]))


def carnage(game: Finish, *, dead_tie: bool = False, per_lead: int = 0) -> Scores:
    prizes = range(1000 * max(7, len(game.centres)), 0, -1000)
    if game.is_solo:
        return _split(game, sum(prizes) + 34)
    dead = [seat for seat in game.seats if not game.centres[seat]]
    merits = {seat: (game.centres[seat], 0) for seat in game.seats}
    if len(dead) > 1 and not dead_tie:
        if not all(seat in game.out_in for seat in dead):
            raise YearsNeeded("Carnage ranks the eliminated by their years of elimination.")
        merits |= {seat: (0, game.out_in[seat]) for seat in dead}
    covered = places(merits)
    bonus = {game.leaders[0]: per_lead * game.lead}
    return _each(
        game, lambda seat, centres: centres + shared(prizes, covered[seat]) + bonus.get(seat, 0)
    )


def tribute(game: Finish) -> Scores:
    if game.is_solo:
        return _split(game, 100)
    survivors, leaders = len(game.survivors), len(game.leaders)
    share = Fraction(66, survivors)
    paid = min(share, Fraction(max(0, max(game.centres) - 6)))
    received = paid * (survivors - leaders) / leaders

    def score(seat: int, centres: int) -> Fraction | int:
        return centres + share + (received if seat in game.leaders else -paid) if centres else 0

    return _each(game, score)


def open_tribute(game: Finish) -> Scores:
    if game.is_solo:
        return _split(game, 340)
    most = max(game.centres)
    received = sum(most - centres for centres in game.centres) // len(game.leaders) ** 2

    def score(seat: int, centres: int) -> int:
        paid = most - centres
        return 34 + 3 * centres + (-paid if paid else received) if centres else 0

    return _each(game, score)


SYSTEMS: Mapping[str, System] = {
    "calhamer": partial(_split, pot=1),
    "walker": walker,
    "walker-dipcon-xi": partial(walker, penalty=1),
    "draw-size": partial(_split, pot=100),
    "sum-of-squares": sum_of_squares,
    "c-diplo": c_diplo,
    "c-diplo-100": c_diplo,
    "c-diplo-80": partial(c_diplo, solo=80, playing=0, prizes=(25, 14, 7)),
    "carnage": carnage,
    "carnage-dead-tie": partial(carnage, dead_tie=True),
    "carnage-2023": partial(carnage, per_lead=300),
    "tribute": tribute,
    "open-tribute": open_tribute,
}


def system_name(written: str) -> str:
    """The key in SYSTEMS for a name in any letter case and spacing, such as "OpenTribute"."""
    for name in SYSTEMS:
        if name.replace("-", "") == re.sub(r"[\W_]", "", written.lower()):
            return name
    raise Mistake(f'There is no scoring system "{written}". There are {", ".join(SYSTEMS)}.')


def dropout_score(system: System, game: Finish, seat: int, year: int) -> Fraction:
    """What a player scores who left in `year`: as if his country had been eliminated then."""
    centres = tuple(0 if each == seat else game.centres[each] for each in game.seats)
    if game.is_solo or not any(centres):
        return Fraction(0)
    return system(Finish(centres, {**game.out_in, seat: year}))[seat]
