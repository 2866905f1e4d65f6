"""A game at one moment, as templates know it under the name `t`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from pbem.errors import Mistake
from pbem.judge.houserules import HouseRules
from pbem.judge.transaction import say
from pbem.ruleset import Audience, Outcome, Ruleset, State, View, optional
from pbem.ruleset import Turn as TurnToPlay
from pbem.store.games import COMPUTER, Game, Role, Turn
from pbem.text.times import show_time


@dataclass(frozen=True)
class Holder:
    """Who has a seat, or had it last."""

    address: str
    until: datetime | None


@dataclass(frozen=True)
class OpenTurn:
    row: Turn
    state: State
    turn_info: TurnToPlay
    titles: Mapping[str, str]  # of the seats
    closed: bool


@dataclass(frozen=True)
class GameFacts:
    """Its rows are frozen copies. `OpenGame.facts` makes it, and `say` calls that."""

    name: str
    status: str
    now: datetime
    judge_address: str
    row: Game
    rules: HouseRules
    ruleset: Ruleset
    roles: Mapping[str | None, Holder]
    fills_itself: bool
    last_played: Turn | None
    outcome: Outcome | None
    open_turn: OpenTurn | None  # None while the game is forming
    zone: ZoneInfo  # the reader's, if he has chosen one
    reader_is_ready: bool

    @property
    def _open(self) -> OpenTurn:
        if self.open_turn is None:
            raise Mistake(say("forming.not_started", self))
        return self.open_turn

    @property
    def allows_rollback(self) -> bool:
        return isinstance(self.ruleset, optional.Replayable)

    @property
    def has_own_clock(self) -> bool:
        return isinstance(self.ruleset, optional.Clocked)

    @property
    def has_computer_player(self) -> bool:
        return isinstance(self.ruleset, optional.ComputerPlayed)

    @property
    def computer_seats(self) -> list[str]:
        held = ((seat, self.roles[seat]) for seat in self.seats)
        return [seat for seat, holder in held if holder.address == COMPUTER and not holder.until]

    @property
    def has_teams(self) -> bool:
        return isinstance(self.ruleset, optional.Teamed)

    @property
    def has_minor_turns(self) -> bool:
        return isinstance(self.ruleset, optional.Phased)

    @property
    def options_explained(self) -> str:
        own = self.ruleset
        return (
            own.explain_options(self.row.options) if isinstance(own, optional.Configurable) else ""
        )

    @property
    def gm(self) -> Holder:
        return self.roles[None]

    @property
    def started(self) -> bool:
        return self.open_turn is not None

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(self._open.titles) if self.started else ()

    @property
    def turn(self) -> Turn:
        return self._open.row

    @property
    def turn_info(self) -> TurnToPlay:
        return self._open.turn_info

    @property
    def closed(self) -> bool:
        """The turn takes no more orders from players."""
        return self._open.closed

    def title(self, seat: str | None) -> str:
        return self._open.titles[seat] if seat else say("words.gm")

    def titles(self, seats: Iterable[str | None]) -> list[str]:
        return [self.title(seat) for seat in seats]

    def view(self, role: Role | None = None) -> View:
        return view_for(self.ruleset, self._open.state, role)

    def when(self, moment: datetime) -> str:
        return show_time(moment, self.zone)

    @property
    def may_run_early(self) -> bool:
        """As far as the reader may know, to whom others' orders are secret."""
        return (self.rules.early or self.reader_is_ready) and not self.turn_info.runs_on_receipt

    @property
    def due(self) -> str:
        assert self.row.deadline is not None
        return show_time(self.row.deadline, self.zone, now=self.now)

    @property
    def due_day(self) -> str:
        """Short enough for a subject: "Friday 15 January"."""
        return " ".join(self.due.split()[:3])


def viewer(role: Role | None) -> str | Audience:
    return Audience.PUBLIC if role is None else role.seat or Audience.GM


def view_for(ruleset: Ruleset, state: State, role: Role | None) -> View:
    if role and role.seat and role.is_commander and isinstance(ruleset, optional.Teamed):
        return ruleset.commanders_view(state, role.seat)
    return ruleset.view(state, viewer(role))
