"""All that the judge knows of a game.

A ruleset is pure. States and filings are versioned JSON that only their ruleset opens, and
secrets leave a state only through `view`. Text is plain, ready to stand in a mail.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, Protocol, TypeAlias

State: TypeAlias = dict[str, Any]
Filing: TypeAlias = dict[str, Any]


class Audience(Enum):
    """A viewer who is not a seat."""

    GM = "gm"
    PUBLIC = "public"


@dataclass(frozen=True)
class Turn:
    """What one deadline decides."""

    id: str  # "F1901M"
    title: str  # "Fall 1901", "Fall 1901 retreats", "Winter 1901"
    kind: str  # picks the period in the house rules: "movement", "retreat", "adjustment"
    owing: tuple[str, ...]  # the seats that miss the turn if they send nothing
    may_file: tuple[str, ...]


@dataclass(frozen=True)
class Reading:
    """What a text does to a seat's filing. An empty text describes the filing as it stands."""

    filing: Filing | None  # None while nothing is on file
    taken: int  # orders that this text gave
    refused: int  # pieces of it that looked like orders and were not taken
    bare: bool  # some line of it is orders and no other words, as no letter would be
    complete: bool  # the filing leaves nothing to order
    summary: str  # for a subject: "2 of 3 orders"
    listing: str  # the whole filing, an order a line, with what still lacks one
    echo: str  # only the orders that this text gave, in the same layout
    remarks: str  # what was refused and how to write it, then likely slips; may be empty


@dataclass(frozen=True)
class View:
    """What one viewer may see of a state."""

    report: str  # the results of the turn that led here; empty in the first state
    position: str  # how things stand now
    task: str  # a sentence on what this seat has to order now; empty if nothing, or not a seat
    example: str  # legal orders that this seat could send now; empty likewise
    data: Mapping[str, Any]  # the position as JSON


@dataclass(frozen=True)
class Outcome:
    winners: tuple[str, ...]
    summary: str  # "France wins with 18 centres."


class Ruleset(Protocol):
    @property
    def title(self) -> str:
        """The game's name in a sentence: "Diplomacy"."""

    def guide(self) -> str:
        """A few lines for HELP on how orders are written."""

    def check_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """The game's part of the house rules, as JSON; raises pydantic's ValidationError."""

    def start(self, seats: Sequence[str], options: Mapping[str, Any], seed: int) -> State:
        """The first state, for seats as a person typed them; raises Mistake if they won't do."""

    def seats(self, state: State) -> tuple[str, ...]:
        """The seats' ids ("FRANCE"), in the order that reports use."""

    def seat_title(self, state: State, seat: str) -> str:
        """The seat as people write it: "France"."""

    def seat_named(self, state: State, word: str) -> str | None:
        """The one seat that a word names ("france", "French", "Fra", "F"), if any."""

    def turn(self, state: State) -> Turn: ...

    def names_turn(self, state: State, text: str) -> bool:
        """Whether a subject or a heading in the text says that it is for this state's turn."""

    def read(self, state: State, seat: str, on_file: Filing | None, text: str) -> Reading: ...

    def resolve(self, state: State, filings: Mapping[str, Filing]) -> State:
        """Play the turn. A seat that owed orders and has no filing has missed it."""

    def view(self, state: State, viewer: str | Audience) -> View: ...

    def outcome(self, state: State) -> Outcome | None: ...
