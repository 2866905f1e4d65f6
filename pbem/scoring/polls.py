"""The count of a Runestone poll. Zines and GMs are separate counts."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from pbem.scoring.figures import ranks


@dataclass(frozen=True)
class Ballot:
    voter: str
    marks: Mapping[str, int | str]  # by candidate, as written
    own: Collection[str] = ()  # the candidates that are the voter himself or his zine


class Void(Enum):
    NOT_A_MARK = auto()  # no whole number from 0 to 10
    OWN = auto()


@dataclass(frozen=True)
class Placing:
    candidate: str
    mean: Fraction
    marks: int
    rank: int | None  # None with too few marks


def void_marks(ballot: Ballot) -> dict[str, Void]:
    """The candidates whose marks will not count, so that the voter can be told."""
    void = {}
    for candidate, mark in ballot.marks.items():
        if candidate == ballot.voter or candidate in ballot.own:
            void[candidate] = Void.OWN
        elif not re.fullmatch(r"0?[0-9]|10", str(mark).strip()):
            void[candidate] = Void.NOT_A_MARK
    return void


def count(ballots: Iterable[Ballot], *, least_marks: int = 3) -> tuple[Placing, ...]:
    """The ranked, then the unranked, from ballots in the order in which they came."""
    marks: defaultdict[str, list[int]] = defaultdict(list)
    for ballot in {ballot.voter: ballot for ballot in ballots}.values():
        for candidate in ballot.marks.keys() - void_marks(ballot).keys():
            marks[candidate].append(int(str(ballot.marks[candidate]).strip()))
    merits = {
        candidate: (Fraction(sum(given), len(given)), len(given))
        for candidate, given in sorted(marks.items())
    }
    ranked = ranks({each: merit for each, merit in merits.items() if merit[1] >= least_marks})
    return tuple(Placing(each, *merits[each], ranked.get(each)) for each in ranked | ranks(merits))
