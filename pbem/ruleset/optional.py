"""What a game may add. It inherits those that it wants, and the judge asks with `isinstance`."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from fractions import Fraction
from typing import Any

from pbem.ruleset import values
from pbem.ruleset.core import Ruleset
from pbem.ruleset.values import Audience, Filing, Reading, State


class Configurable(Ruleset):
    """It has house rules of its own, called options."""

    @abstractmethod
    def check_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """As JSON, with defaults for the rest; raises pydantic's ValidationError.

        A value may come as the text that a GM mailed, such as "1910" or "yes".
        """

    @abstractmethod
    def explain_options(self, options: Mapping[str, Any]) -> str:
        """The options in plain words, a sentence or two a line."""

    @abstractmethod
    def with_options(self, state: State, options: Mapping[str, Any]) -> State:
        """The same turn under changed options; raises Mistake if they cannot change now."""


class FromPosition(Ruleset):
    @abstractmethod
    def move_in(self, state: State, position: str) -> State:
        """A first state, changed to that of a game in progress as its GM wrote it down."""

    @abstractmethod
    def remarks_on(self, position: str) -> tuple[str, ...]:
        """Sentences on what `move_in` passes over in such a position, such as a title."""


class Posed(FromPosition):
    """A position can be set as a problem, and the answers compared order by order."""

    @abstractmethod
    def list_orders(self, state: State, seat: str, text: str) -> values.OrderList: ...


class Editable(Ruleset):
    """The GM can mend its position in play."""

    @abstractmethod
    def edit(self, state: State, text: str) -> State:
        """The same turn with the changes that he wrote; raises Mistake if any won't do."""


class Compared(Ruleset):
    @abstractmethod
    def differences(self, before: State, after: State) -> str:
        """What all may know of how two states differ, a line each; empty if in nothing."""


class Grouped(Ruleset):
    """One seat may have several of the powers that `seating` names, and a power may have none."""

    @abstractmethod
    def seats_for_fewer(self) -> Mapping[int, tuple[str, ...]]:
        """The titles of the seats by the number of players. A power in none is unplayed."""

    @abstractmethod
    def start_grouped(
        self, seats: Sequence[str], unplayed: Sequence[str], options: Mapping[str, Any], seed: int
    ) -> State:
        """`start`, where a seat may be several names joined by `AND`."""

    @abstractmethod
    def with_seat(self, state: State, name: str) -> State:
        """With a seat for the unplayed power so named. Unchanged if there is no such power."""


class ComputerPlayed(Ruleset):
    @abstractmethod
    def computer_orders(self, state: State, seat: str, seed: str, *, easy: bool) -> str:
        """A text of orders for the turn, from only what that seat may see. It may be slow."""

    @abstractmethod
    def holding_orders(self, state: State, seat: str) -> str:
        """Orders that do nothing, to be filed if that fails."""


class NamedTurns(Ruleset):
    """Players can say which turn their orders are for, and so can order for a later one."""

    @abstractmethod
    def names_turn(self, state: State, text: str) -> bool:
        """Whether a subject or a heading in the text says that it is for this state's turn."""

    @abstractmethod
    def later_turn(self, state: State, name: str) -> str | None:
        """The title of the turn so named, if it is yet to come. `names_turn` knows that title."""


class Phased(Ruleset):
    """It has minor turns between the main ones, each kind with its period in the house rules."""

    minor_kinds: tuple[str, ...]  # to miss one calls no standby, and leads to no civil disorder

    @abstractmethod
    def carried_over(self, state: State, seat: str) -> Filing | None:
        """What is already on file when this turn opens, such as moves sent before a separation."""


class MissRules(Ruleset):
    """It has a say in who has missed a turn, and in what is played for him."""

    @abstractmethod
    def holds_orders(self, filing: Filing) -> bool:
        """Whether a filing saves its seat from a miss, and is not only a request of some kind."""

    @abstractmethod
    def neutral_orders(self, state: State, seat: str) -> str:
        """Harmless orders for a seat that misses the game's very first turn."""


class UnsureOrders(Ruleset):
    @abstractmethod
    def settle(self, state: State, seat: str, on_file: Filing, *, yes: bool) -> Filing | None:
        """The filing once its writer has made its unsure orders sure, or has dropped them."""


class UnsureTexts(UnsureOrders):
    """A whole text can be filed as unsure, as when its mail was copied to other people."""

    @abstractmethod
    def read_as_unsure(self, state: State, seat: str, on_file: Filing | None, text: str) -> Reading:
        """`read`, with every order of the text unsure."""


class OrderSheets(Ruleset):
    @abstractmethod
    def order_sheet(
        self, state: State, seat: str, on_file: Filing | None
    ) -> Sequence[values.SheetLine]:
        """Lines for a player to edit and send back. All but prompts must read as sure orders."""


class FreeText(Ruleset):
    @abstractmethod
    def verbatim(self, lines: Sequence[str]) -> set[int]:
        """Which lines of a mail are the game's own free text, and so never mail commands."""


class OwnCommands(Ruleset):
    queries: Sequence[values.Query]


class Datelined(Ruleset):
    @abstractmethod
    def datelines(self, state: State, seat: str) -> tuple[str, ...]:
        """The names under which only this seat may write press: its own, and its capital's."""


class Clocked(Ruleset):
    """It keeps its own clock, in place of the periods in the house rules.

    `left` is how far off the deadline was when the turn closed. Pauses and extensions move the
    deadline, so they cost nobody anything.
    """

    @abstractmethod
    def resolve_timed(self, state: State, filings: Mapping[str, Filing], left: timedelta) -> State:
        """The judge calls this in place of `resolve`."""

    @abstractmethod
    def rule(self, state: State, ruling: str, left: timedelta) -> State:
        """Close the turn with the GM's ruling instead of playing it; raises Mistake if it can't."""


class Duel(Configurable):
    """For two, who name their seats. Its tallies are games won, and it has the option `title`."""

    knockout_options: Mapping[str, Any]

    @abstractmethod
    def promptness(self, state: State) -> Mapping[str, Fraction]:
        """The share of each seat's moves that were in time."""


class Teamed(Ruleset):
    """A seat may have commanders beside its player, their chief, who can do more than they."""

    @abstractmethod
    def read_commanders(
        self, state: State, seat: str, on_file: Filing | None, text: str
    ) -> Reading:
        """`read`, refusing what is for the chief alone."""

    @abstractmethod
    def commanders_view(self, state: State, seat: str) -> values.View: ...


class Replayable(Ruleset):
    """Playing a turn twice gives no secret away, so the GM may preview it and roll it back."""

    def preview(self, state: State, filings: Mapping[str, Filing]) -> str:
        return self.view(self.resolve(state, filings), Audience.GM).report


class Pictured(Ruleset):
    picture_is_public = False  # whether all viewers get the same picture, so that one will serve

    @abstractmethod
    def picture(
        self, state: State, viewer: str | Audience, filing: Filing | None = None
    ) -> values.Picture | None:
        """The turn that led here and the position now or, given a filing, those orders."""

    def colours(self, state: State) -> Mapping[str, str]:
        """The tint of each seat in the pictures, as "#rrggbb". Black text can be read on it."""
        return {}


class OrderPage(Ruleset):
    """Orders can be tapped out on a static web page, which writes the mail."""

    @abstractmethod
    def order_page(self, address: str, others: Sequence[Ruleset] = (), fragment: str = "") -> str:
        """The HTML, for this game and for those others that it can show too.

        Its mail goes to that address. Given a fragment, it needs no link.
        """

    @abstractmethod
    def page_fragment(self, state: State, game: str, seat: str) -> str:
        """What follows "#" in a link to the page. It holds nothing secret."""


class Chronicled(Ruleset):
    @abstractmethod
    def chronicle(self, states: Sequence[State]) -> str:
        """The public course of a game in brief, such as the centre chart by year."""


class Exported(Ruleset):
    @abstractmethod
    def export(self, states: Sequence[State]) -> dict[str, Any]:
        """The public record as JSON, from the states, oldest first, in place of `public_steps`."""


class Exchanged(Ruleset):
    """Other programs can read its public record."""

    formats: tuple[str, ...]

    @abstractmethod
    def export_as(
        self, format: str, game: str, states: Sequence[tuple[State, datetime]]
    ) -> values.RecordFile:
        """From the states, oldest first, each with the time at which it came about."""


class Rated(Ruleset):
    """It is Diplomacy on some board, so its tallies are centres that the club can rate."""

    is_variant: bool

    @abstractmethod
    def progress(self, state: State) -> values.Progress: ...


def public_steps(ruleset: Ruleset, states: Sequence[State]) -> dict[str, Any]:
    return {"steps": [dict(ruleset.view(state, Audience.PUBLIC).data) for state in states]}
