"""What is found in another program's text, and the words for what is wrong with it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from pbem.diplomacy.model.board import Board
from pbem.diplomacy.model.phase import SEASON_WORDS, Phase, PhaseKind, Season
from pbem.diplomacy.model.position import Position, known_power
from pbem.diplomacy.sheets.roster import SheetLine
from pbem.errors import Mistake
from pbem.text.wording import Templates

_TEMPLATES = Templates("pbem.diplomacy.exchange")


@dataclass(frozen=True)
class Imported:
    position: Position
    orders: Mapping[str, Sequence[SheetLine]]  # by power, for the phase that is to be played
    variant: str = ""  # as the text names it

    def remarks(self, *, to_play: bool) -> tuple[str, ...]:
        said = [other_variant(self.position.board, self.variant)]
        if to_play != any(self.orders.values()):
            said.append(say("no_orders" if to_play else "orders_left"))
        return tuple(filter(None, said))


def say(macro: str, *values: object) -> str:
    return _TEMPLATES.say("reading.txt", macro, *values)


def refusal(macro: str, *values: object) -> Mistake:
    return Mistake(say(macro, *values))


def other_variant(board: Board, named: str) -> str:
    """A warning, if the text is of a variant that has not this board's name."""
    theirs, *ours = (
        "".join(filter(str.isalnum, name.lower())) for name in (named, board.name, board.title)
    )
    return "" if not theirs or theirs in ours else say("other_variant", named, board.name)


@contextmanager
def on_variant(board: Board, named: str) -> Iterator[None]:
    """The wrong board is the likeliest cause of any mistake."""
    try:
        yield
    except Mistake as mistake:
        raise Mistake(f"{mistake} {other_variant(board, named)}".strip()) from None


def power_of(board: Board, name: str, line: SheetLine) -> str:
    # njudge calls each power of Chaos by a sign and its centre: "A-Ank".
    home = board.provinces.get(name[2:].upper()) if name[1:2] == "-" else None
    try:
        return home.home if home and home.home else known_power(board, name)
    except Mistake as mistake:
        raise line.mistake(str(mistake)) from None


def phase_of(board: Board, season: str, year: str, kind: str, line: SheetLine) -> Phase:
    """Some programs count the adjustments with the Fall. Hundred has only years: "A.D. 1430"."""
    if kind[0].upper() in "AB":
        return Phase(Season.WINTER, int(year), PhaseKind.ADJUSTMENT)
    known = SEASON_WORDS.get(season.lower())
    if known is None and (step := board.season_years):
        years = int(year) - board.first_year
        known = {0: Season.SPRING, step: Season.FALL}.get(years % (2 * step))
    moves_in_summer = (season.lower(), kind[0].upper()) == ("summer", "M")
    if known is None or known is Season.WINTER or moves_in_summer:
        raise line.mistake(say("no_such_season", season))
    return Phase(known, int(year), PhaseKind(kind[0].upper()))
