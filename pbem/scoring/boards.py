"""Who plays which country on which board in one round of a tournament, in the DipCon XII form."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from itertools import combinations, cycle, islice
from random import Random
from typing import TypeAlias

from pbem.errors import Mistake
from pbem.scoring.assignment import cheapest

# Each wish outweighs any number of lesser ones.
_OUTWEIGHS = 10**9
_ATTEMPTS = 4


@dataclass(frozen=True)
class Player:
    """An entrant or a standby."""

    id: str
    family: str = ""
    locality: str = ""  # a name or a ZIP code
    played: tuple[str, ...] = ()  # his countries in earlier rounds


class Wish(Enum):
    NEW_COUNTRY = auto()
    BOARD_BY_STANDING = auto()
    RELATIVES_APART = auto()
    NEIGHBOURS_APART = auto()
    ONE_GAME_AT_A_TIME = auto()


@dataclass(frozen=True)
class Unmet:
    wish: Wish
    board: int  # from 1
    players: tuple[str, ...]


@dataclass(frozen=True)
class Draw:
    boards: tuple[Mapping[str, str], ...]  # the player of each country; the top board first
    unmet: tuple[Unmet, ...]


@dataclass(frozen=True)
class _DrawPlayer(Player):
    """With his family and locality spelt so that they can be compared."""

    standby: bool = False


_Boards: TypeAlias = list[list[_DrawPlayer]]  # each in the order of the countries


def draw_by_lot(
    entrants: Iterable[Player], standbys: Iterable[Player], countries: Sequence[str], seed: int
) -> Draw:
    """Random boards, with standbys spread evenly and relatives, then neighbours, kept apart."""
    lot = Random(seed)
    field, fillers = _muster(entrants, standbys, len(countries), lot)
    attempts = []
    for _ in range(_ATTEMPTS):
        boards = _deal(field, fillers, countries, lot)
        _separate(boards)
        attempts.append(boards)
        if not any(_lopsided(*pair) for pair in combinations(boards, 2)):
            break
    return _publish(min(attempts, key=_friction), countries, {})


def draw_by_standing(
    entrants: Iterable[Player],
    standbys: Iterable[Player],
    countries: Sequence[str],
    seed: int,
    totals: Mapping[str, Fraction],
) -> Draw:
    """The best on the top board, and so on down, but for the swaps that spare a repeat."""
    lot, size = Random(seed), len(countries)
    field, fillers = _muster(entrants, standbys, size, lot)
    field.sort(key=lambda each: totals.get(each.id, 0), reverse=True)
    count = (len(field) + len(fillers)) // size
    games = Counter(filler.id for filler in fillers)
    # The bottom board takes every standby once, then the board above it does.
    order: list[_DrawPlayer] = []
    for from_bottom in reversed(range(count)):
        filling = fillers[from_bottom * len(games) :][: len(games)]
        order += [*(field.pop(0) for _ in range(size - len(filling))), *filling]

    def cost(place: int, board: int, country: str) -> int:
        sitter, moved = order[place], abs(board - place // size)
        # Moved, a standby with several games might meet himself.
        barred = moved > 0 and games[sitter.id] > 1
        places_off = max(board * size - place, place - (board + 1) * size + 1, 0)
        return _weigh(barred, _repeats(sitter, country), moved, places_off**2)

    seats = [(board, country) for board in range(count) for country in countries]
    lot.shuffle(seats)
    chosen = cheapest([[cost(place, *seat) for seat in seats] for place in range(len(order))])
    seated = {seats[column]: sitter for sitter, column in zip(order, chosen, strict=True)}
    boards = [[seated[board, country] for country in countries] for board in range(count)]
    earned = {each.id: place // size + 1 for place, each in enumerate(order) if not each.standby}
    return _publish(boards, countries, earned)


def _muster(
    entrants: Iterable[Player], standbys: Iterable[Player], size: int, lot: Random
) -> tuple[list[_DrawPlayer], list[_DrawPlayer]]:
    """The entrants in random order, and a standby for each seat left over, the least used first."""
    field = _shuffled(entrants, lot, standby=False)
    reserve = _shuffled(standbys, lot, standby=True)
    if not field:
        raise Mistake("There are no entrants to draw boards for.")
    if twice := [id for id, n in Counter(each.id for each in field + reserve).items() if n > 1]:
        raise Mistake(f"{twice[0]} is entered twice.")
    vacancies = -len(field) % size
    boards = (len(field) + vacancies) // size
    if len(reserve) * boards < vacancies:
        raise Mistake(
            f"The boards cannot be filled. Entrants: {len(field)}; standbys: {len(reserve)}; "
            f"standbys needed: {-(-vacancies // boards)}."
        )
    reserve.sort(key=lambda standby: len(standby.played))
    return field, list(islice(cycle(reserve), vacancies))


def _shuffled(players: Iterable[Player], lot: Random, *, standby: bool) -> list[_DrawPlayer]:
    sitters = [
        _DrawPlayer(each.id, _tag(each.family), _area(each.locality), each.played, standby)
        for each in sorted(players, key=lambda player: player.id)
    ]
    lot.shuffle(sitters)
    return sitters


def _tag(written: str) -> str:
    return " ".join(written.casefold().split())


def _area(locality: str) -> str:
    return re.sub(r"^(\d{3})\d\d(-\d{4})?$", r"\1", _tag(locality))


def _weigh(*counts: int) -> int:
    """One cost from several counts, the weightiest first."""
    cost = 0
    for count in counts:
        cost = cost * _OUTWEIGHS + count
    return cost


def _repeats(sitter: _DrawPlayer, country: str) -> int:
    return 0 if sitter.standby else sitter.played.count(country)


def _deal(
    field: list[_DrawPlayer], fillers: list[_DrawPlayer], countries: Sequence[str], lot: Random
) -> _Boards:
    """Boards with the fewest repeated countries, and otherwise as they fall."""
    count = (len(field) + len(fillers)) // len(countries)
    seats = [(country, nth) for country in countries for nth in range(count)]
    lot.shuffle(seats)
    # Standbys are left the countries that most entrants have had, or later rounds would run short.
    had = Counter(country for sitter in field for country in set(sitter.played))
    chosen = cheapest(
        [
            [_weigh(_repeats(each, country), had[country] + nth) for country, nth in seats]
            for each in field
        ]
    )
    chosen += sorted(set(range(len(seats))) - set(chosen))
    holders: dict[str, list[_DrawPlayer]] = {country: [] for country in countries}
    for sitter, column in zip(field + fillers, chosen, strict=True):
        holders[seats[column][0]].append(sitter)
    columns = [lot.sample(holders[country], count) for country in countries]
    return [list(board) for board in zip(*columns, strict=True)]


def _separate(boards: _Boards) -> None:
    """Trade like countries between two boards at a time, until no trade helps.

    Any two boards can be evened out in this way, so it ends at the best draw there is, unless
    groups cut across each other, as a family does that lives in two places.
    """
    improved = True
    while improved:
        improved = False
        for one, other in combinations(boards, 2):
            if _lopsided(one, other):
                for seat in _best_trade(one, other):
                    one[seat], other[seat] = other[seat], one[seat]
                    improved = True


def _groups(sitter: _DrawPlayer) -> tuple[object, ...]:
    """What he should share with nobody on his board, the weightiest first."""
    return sitter.standby and sitter.id, sitter.standby, sitter.family, sitter.locality


def _clash(one: _DrawPlayer, other: _DrawPlayer) -> int:
    return _weigh(*(bool(a) and a == b for a, b in zip(_groups(one), _groups(other), strict=True)))


def _friction(boards: _Boards) -> int:
    return sum(_clash(*pair) for board in boards for pair in combinations(board, 2))


def _lopsided(one: list[_DrawPlayer], other: list[_DrawPlayer]) -> bool:
    """Whether some group has at least two more on one of the boards."""
    surplus = Counter(group for each in one for group in enumerate(_groups(each)))
    surplus.subtract(group for each in other for group in enumerate(_groups(each)))
    return any(tag and abs(count) > 1 for (_, tag), count in surplus.items())


def _best_trade(one: list[_DrawPlayer], other: list[_DrawPlayer]) -> tuple[int, ...]:
    """The seats whose players should change boards; none if that gains nothing."""
    # What it costs to trade one of two seats and not the other.
    change = {}
    for a, b in combinations(range(len(one)), 2):
        before = _clash(one[a], one[b]) + _clash(other[a], other[b])
        if (after := _clash(one[a], other[b]) + _clash(other[a], one[b])) != before:
            change[a, b] = after - before
    # To trade some seats is to trade all the rest, so half of them are enough.
    trades = (t for size in range(len(one) // 2 + 1) for t in combinations(range(len(one)), size))
    return min(trades, key=lambda t: sum(c for (a, b), c in change.items() if (a in t) != (b in t)))


def _publish(boards: _Boards, countries: Sequence[str], earned: Mapping[str, int]) -> Draw:
    seatings = [dict(zip(countries, board, strict=True)) for board in boards]
    return Draw(
        tuple({country: each.id for country, each in seating.items()} for seating in seatings),
        tuple(_unmet(seatings, earned)),
    )


def _unmet(seatings: list[dict[str, _DrawPlayer]], earned: Mapping[str, int]) -> Iterator[Unmet]:
    games = Counter(sitter.id for seating in seatings for sitter in seating.values())
    for board, seating in enumerate(seatings, 1):
        for country, sitter in seating.items():
            if _repeats(sitter, country):
                yield Unmet(Wish.NEW_COUNTRY, board, (sitter.id,))
            if earned.get(sitter.id, board) != board:
                yield Unmet(Wish.BOARD_BY_STANDING, board, (sitter.id,))
            if games[sitter.id] > 1:
                yield Unmet(Wish.ONE_GAME_AT_A_TIME, board, (sitter.id,))
        for one, other in combinations(seating.values(), 2):
            if one.family and one.family == other.family:
                yield Unmet(Wish.RELATIVES_APART, board, (one.id, other.id))
            elif one.locality and one.locality == other.locality:
                yield Unmet(Wish.NEIGHBOURS_APART, board, (one.id, other.id))
