"""Scoring a game that was played anywhere."""

import re
from collections.abc import Iterable

import click

from pbem.cli.shell import pbem
from pbem.errors import Mistake


@pbem.command()
@click.option(
    "--system",
    metavar="NAME",
    help="Such as sum-of-squares, draw-size, c-diplo, carnage or tribute; leave out to see all.",
)
@click.option(
    "--eliminated",
    multiple=True,
    metavar="YEARS",
    help="A year for each power with 0 centres, in the same order: 1904,1906.",
)
@click.option(
    "--draw",
    multiple=True,
    metavar="POWERS",
    help="Who shares a voted draw, if not all survivors: 2,3,7.",
)
@click.option("--concession", metavar="POWER", help="To whom the game was conceded: 3.")
@click.option("--stalemate", is_flag=True, help="The leader was stopped (for Walker's system).")
@click.option("--board", default=34, metavar="CENTRES", help="On the whole board, if not 34.")
@click.argument("centres", nargs=-1)
def score(
    system: str | None,
    eliminated: tuple[str, ...],
    draw: tuple[str, ...],
    concession: str | None,
    stalemate: bool,
    board: int,
    centres: tuple[str, ...],
) -> None:
    """Score a finished game from each power's centres.

    \b
    pbem score --system sum-of-squares 0 10 12 0 3 4 5

    Scores come one a line, in the order given. Options name a power by its place in that order,
    from 1. A power with more than half of the board has won.
    """
    from pbem.scoring.figures import show
    from pbem.scoring.systems import SYSTEMS, Finish, YearsNeeded, system_name

    if system is None:
        raise Mistake(f"Give --system, as one of {', '.join(SYSTEMS)}.")
    scorer = SYSTEMS[system_name(system)]
    counts = _counts(centres, board)
    winners = _winners(counts, board, draw, concession)
    try:
        scores = scorer(Finish(counts, _years(counts, eliminated), winners, stalemate))
    except YearsNeeded as needed:
        raise Mistake(f"{needed} {_ask_years(counts)}") from None
    click.echo("\n".join(map(show, scores)))


def _numbers(texts: Iterable[str], what: str) -> list[int]:
    words = " ".join(texts).replace(",", " ").split()
    for word in words:
        if not re.fullmatch(r"\d{1,4}", word):
            raise Mistake(f'"{word}" is not {what}.')
    return [int(word) for word in words]


def _counts(centres: Iterable[str], board: int) -> tuple[int, ...]:
    counts = _numbers(centres, "a number of centres")
    if len(counts) < 2:
        raise Mistake("Give each power's centres, such as 0 10 12 0 3 4 5.")
    if max(counts) > 1900:
        raise Mistake(f"{max(counts)} looks like a year. Join years by commas: 1904,1906.")
    if sum(counts) > board:
        raise Mistake(
            f"These centres add up to {sum(counts)}, but the board has {board}. "
            "For another board, give its number of centres with --board."
        )
    return tuple(counts)


def _years(counts: tuple[int, ...], eliminated: Iterable[str]) -> dict[int, int]:
    years = _numbers(eliminated, "a year, such as 1904, for --eliminated")
    dead = [seat for seat, count in enumerate(counts) if not count]
    if years and not dead:
        raise Mistake("No power has 0 centres, so leave out --eliminated.")
    if years and (len(years) != len(dead) or min(years) < 1000):
        raise Mistake(_ask_years(counts))
    return dict(zip(dead, years, strict=False))


def _ask_years(counts: tuple[int, ...]) -> str:
    example = ",".join(str(1904 + each) for each in range(counts.count(0)))
    return f"Give a year for each power with 0 centres, in order, like --eliminated {example}."


def _winners(
    counts: tuple[int, ...], board: int, draw: tuple[str, ...], concession: str | None
) -> frozenset[int]:
    solo = frozenset(seat for seat, count in enumerate(counts) if 2 * count > board)
    if draw and concession is not None:
        raise Mistake("Give --draw or --concession, not both.")
    if draw:
        voted = _powers(draw, "--draw", counts)
        if len(voted) < 2:
            raise Mistake("--draw needs two powers or more, like 2,3. For one, use --concession.")
    elif concession is not None:
        voted = _powers([concession], "--concession", counts)
        if len(voted) != 1:
            raise Mistake("--concession names one power. For several, use --draw.")
    else:
        return solo
    if solo and solo != voted:
        raise Mistake(f"A power with {max(counts)} centres has won, so there was no vote.")
    return voted


def _powers(texts: Iterable[str], option: str, counts: tuple[int, ...]) -> frozenset[int]:
    what = f"a power's place in your list, from 1 to {len(counts)}, for {option}"
    places = _numbers(texts, what)
    for place in places:
        if not 1 <= place <= len(counts):
            raise Mistake(f'"{place}" is not {what}.')
        if not counts[place - 1]:
            raise Mistake(f"{option} names power {place}, which has no centres.")
        if places.count(place) > 1:
            raise Mistake(f"{option} names power {place} twice.")
    return frozenset(place - 1 for place in places)
