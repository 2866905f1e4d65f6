"""The values that pass between the judge and a ruleset. Text is plain, ready for a mail."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from datetime import timedelta
from enum import Enum
from typing import Any, TypeAlias

from pbem.errors import Mistake
from pbem.lazy import Lazy
from pbem.text import marks

State: TypeAlias = dict[str, Any]
Filing: TypeAlias = dict[str, Any]

AND = "+"  # in the title of a seat that has several powers: "Austria+France"


def opened(data: dict[str, Any], version: int) -> dict[str, Any]:
    """Stored JSON, unless a later version than this wrote it."""
    if data["version"] > version:
        raise Mistake("This game was saved by a newer version of pbem. Upgrade to go on with it.")
    return data


class Audience(Enum):
    """A viewer who is not a seat."""

    GM = "gm"
    PUBLIC = "public"


@dataclass(frozen=True)
class Seating:
    """Who can play, before there is a state."""

    seats: tuple[str, ...]  # their titles; empty where players name their own
    least: int
    most: int


@dataclass(frozen=True)
class Turn:
    """What one deadline decides.

    If the next has the same id it is this turn going on, and mail for one is in time for both.
    """

    id: str  # "F1901M"
    title: str  # "Fall 1901", "Fall 1901 retreats", "Winter 1901"
    kind: str  # picks the period in the house rules: "movement", "retreat", "adjustment"
    owing: tuple[str, ...]  # the seats that miss the turn if they send nothing
    may_file: tuple[str, ...]
    runs_on_receipt: bool = False  # it is played as soon as the filings of `owing` are complete
    period: timedelta | None = None  # if set, the exact time allowed, whatever the house rules say
    attachment_bytes: int = 0  # files up to this size in all go from a filed mail into the results
    chief: str = ""  # the id of its main part, if the parts before it can be played by themselves

    def goes_on_in(self, following: "Turn") -> bool:
        """Whether its main part is still to be played, so that nobody has missed it yet."""
        return (self.chief or self.id) == (following.chief or following.id)


@dataclass(frozen=True)
class Reading:
    """What a text does to a seat's filing. An empty text describes the filing as it stands."""

    filing: Filing | None  # None while nothing is on file
    taken: int  # orders that this text gave
    refused: int  # pieces of it that looked like orders and were not taken
    bare: bool  # some line of it is orders and no other words, as no letter would be
    complete: Lazy[bool] = Lazy()  # the filing leaves nothing to order
    summary: Lazy[str] = Lazy()  # for a subject: "2 of 3 orders"
    listing: Lazy[str] = Lazy()  # the whole filing, an order a line, with what still lacks one
    orders: Lazy[str] = Lazy()  # the same, with nothing on what it lacks
    echo: Lazy[str] = Lazy()  # only the orders that this text gave, in the same layout
    remarks: Lazy[str] = Lazy()  # what was refused and how to write it, then likely slips
    botched: int = 0  # of the pieces refused, those that were meant as orders for its own units
    swept: int = 0  # of the orders taken, those given to "the rest", which would fit any turn
    ends_turn: bool = False  # once this is filed the turn is played, and nobody has missed it
    unsure: int = 0  # orders of the filing that wait for a YES or a NO; `listing` sets them apart
    unused: tuple[str, ...] = ()  # pieces of the text that were neither taken nor refused
    cautions: Lazy[str] = Lazy("")  # the part of `remarks` that other orders could make untrue

    @property
    def remarks_on_part(self) -> str:
        """For a text that was read by itself, although more may be on file."""
        if self.complete:
            return self.remarks
        return marks.edited(
            self.remarks, lambda it: it.replace(marks.source(self.cautions), "").strip()
        )


@dataclass(frozen=True)
class OrderList:
    """A text's orders, each in the one spelling that it has however it was written."""

    given: tuple[str, ...]
    implied: tuple[str, ...]  # what the units that it leaves out would do
    refused: tuple[str, ...]  # why, for each piece
    sure: bool  # every word was accounted for


class SheetLineKind(Enum):
    ON_FILE = "on file"
    DEFAULT = "default"  # an order that is not on file for sure, but would be played
    PROMPT = "prompt"  # no order until the player has written on it


@dataclass(frozen=True)
class SheetLine:
    text: str
    kind: SheetLineKind


@dataclass(frozen=True)
class View:
    """What one viewer may see of a state."""

    report: str  # of the turn that led here, headed "Results of" and its title; empty at first
    position: str  # how things stand now; for STATUS and welcomes, not mailed with the results
    task: str  # a sentence on what this seat has to order now; empty if nothing, or not a seat
    example: str  # legal orders that this seat could send now; empty likewise
    data: Mapping[str, Any]  # the position as JSON
    _: KW_ONLY
    alert: str = ""  # what this seat must not miss in the report; it goes on top of his results
    advice: str = ""  # what else it may send; it goes below the results, as `task` goes above
    briefing: str = ""  # what else a welcome should tell this seat, such as its secret aims


@dataclass(frozen=True)
class Picture:
    """SVG in two layers of one size, so that the first is rendered once and kept."""

    base: str  # the same for every picture of a board; may be empty
    overlay: str
    description: str  # for those who cannot see it


@dataclass(frozen=True)
class RecordFile:
    """A game's record, for another program."""

    name: str
    media_type: str
    text: str


@dataclass(frozen=True)
class Tally:
    """How a seat stands, as all may know it."""

    count: int  # what the game is scored by: centres, in Diplomacy
    out_in: int | None = None  # the game year in which it was put out; None while it lives


@dataclass(frozen=True)
class Progress:
    """How far a rated game has got."""

    year: int  # of the turn to be played
    season: str  # "SPRING", "FALL" or "WINTER"
    moves_made: bool  # only the season's retreats are to come
    tally_year: int  # the earliest year that is not over; the turn may end it and begin the next
    units: Mapping[str, int]  # by seat


@dataclass(frozen=True)
class Outcome:
    winners: tuple[str, ...]  # several for a draw; none if nobody won
    summary: str  # "France wins with 18 centres."


@dataclass(frozen=True)
class Query:
    """A mail command of the game's own. It is answered privately and changes nothing."""

    word: str  # "TRY": the rest of its line and the lines below it are its text
    help: str
    answer: Callable[[State, str | Audience, Filing | None, str], str]
