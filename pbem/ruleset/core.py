"""What every game must provide."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from pbem.ruleset import values
from pbem.ruleset.values import Audience, Filing, Reading, State


class Ruleset(ABC):
    title: str  # the game's name in a sentence: "Diplomacy"
    about = ""  # what its GM should know of a variant

    @classmethod
    def files(cls) -> dict[str, str]:
        """The texts that it is built from, by argument. A game keeps those that it began with."""
        return {}

    @abstractmethod
    def guide(self) -> str:
        """A few lines for HELP on how orders are written."""

    def goal(self) -> str:
        """How the game is won, for one that has no tutor to say it."""
        return ""

    @abstractmethod
    def seating(self, options: Mapping[str, Any]) -> values.Seating: ...

    @abstractmethod
    def start(self, seats: Sequence[str], options: Mapping[str, Any], seed: int) -> State:
        """The first state, for seats as a person typed them; raises Mistake if they won't do."""

    @abstractmethod
    def seats(self, state: State) -> Mapping[str, str]:
        """Each seat's id and its title, {"FRANCE": "France"}, in the order that reports use."""

    @abstractmethod
    def seat_named(self, state: State, word: str) -> str | None:
        """The one seat that a word names ("france", "French", "Fra", "F"), if any."""

    @abstractmethod
    def turn(self, state: State) -> values.Turn: ...

    @abstractmethod
    def read(self, state: State, seat: str, on_file: Filing | None, text: str) -> Reading: ...

    @abstractmethod
    def resolve(self, state: State, filings: Mapping[str, Filing]) -> State:
        """Play the turn. A seat that owed orders and has no filing has missed it."""

    @abstractmethod
    def view(self, state: State, viewer: str | Audience) -> values.View: ...

    @abstractmethod
    def tallies(self, state: State) -> Mapping[str, values.Tally]: ...

    @abstractmethod
    def conclude(self, state: State, winners: Sequence[str]) -> State:
        """End by a vote or the GM's word: a concession, a draw, or with no winner."""

    @abstractmethod
    def outcome(self, state: State) -> values.Outcome | None: ...
