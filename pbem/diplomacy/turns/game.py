"""A game between two turns, and its JSON.

The results are kept as they were printed and the orders as they were played, so that no later
change to the adjudicator can rewrite the past.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from pbem.diplomacy.model.board import Board
from pbem.diplomacy.model.phase import Season
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.turns.facts import Event
from pbem.diplomacy.turns.options import Options
from pbem.diplomacy.turns.outlook import Outlook, phases_of_turn
from pbem.diplomacy.turns.plan import Plan
from pbem.diplomacy.turns.table import Table
from pbem.ruleset import Filing, State, Turn, opened
from pbem.text import marks

VERSION = 1
_TABLE = TypeAdapter(Table)


class Ending(NamedTuple):
    winners: tuple[str, ...]
    how: str  # a macro in templates/endings.txt


@dataclass(frozen=True)
class Game:
    options: Options
    position: Position
    played: tuple[Mapping[str, Any], ...] = ()  # the last turn's phases: position, orders, after
    report: str = ""
    out: Mapping[str, int] = field(default_factory=dict)  # the year of each elimination
    agreed: tuple[str, ...] | None = None  # the winners, if a vote or the GM has ended it
    carried: Mapping[str, Filing] = field(default_factory=dict)
    events: tuple[str, ...] = ()  # that a condition can look back on
    seasons: str | None = None  # how this turn is played, if the options have changed since
    edited: bool = False  # the GM has changed the position since the last turn
    table: Table = field(default_factory=Table)

    @classmethod
    def open(cls, board: Board, state: State) -> "Game":
        opened(state, VERSION)
        table = _TABLE.validate_python(state.get("table", {}))
        return cls(
            Options.model_construct(**state["options"]),
            Position.from_dict(state["position"], table.board(board)),
            tuple(state["played"]),
            marks.with_marks(state["report"], state.get("report_marks")),
            state["out"],
            None if state["agreed"] is None else tuple(state["agreed"]),
            state["carried"],
            tuple(state["events"]),
            state["seasons"],
            edited=state.get("edited", False),
            table=table,
        )

    def to_state(self) -> State:
        return {
            "version": VERSION,
            "options": self.options.model_dump(),
            "position": self.position.to_dict(),
            "played": list(self.played),
            "report": str(self.report),
            **({"report_marks": said} if (said := marks.marks_of(self.report)) else {}),
            "out": dict(self.out),
            "agreed": None if self.agreed is None else list(self.agreed),
            "carried": dict(self.carried),
            "events": list(self.events),
            "seasons": self.seasons,
            **({"edited": True} if self.edited else {}),
            **({"table": _TABLE.dump_python(self.table, mode="json")} if self.table else {}),
        }

    @cached_property
    def outlook(self) -> Outlook:
        seasons = (
            "separate"
            if self.ending or self.table.neutral
            else self.seasons or self.options.seasons
        )
        phases = phases_of_turn(self.position, seasons, self.options.last_year)
        return Outlook(self.position, phases, tuple(map(Event.parse, self.events)), self.table)

    @cached_property
    def turn(self) -> Turn:
        outlook, powers = self.outlook, () if self.ending else self.position.board.powers
        chief = outlook.chief
        # After a separation the next turn has the same title, but not the same id.
        id = "+".join(map(str, outlook.phases[: outlook.phases.index(chief) + 1]))
        owing, may_file = filter(outlook.owes, powers), filter(outlook.may_file, powers)
        kind = chief.kind.name.lower()
        return Turn(id, chief.title, kind, tuple(owing), tuple(may_file), chief=str(chief))

    @cached_property
    def ending(self) -> Ending | None:
        if self.agreed is not None:
            return _shared(self.agreed, "agreed", self.table)
        return ending(self.position, self.options, self.table)


def ending(position: Position, options: Options, table: Table | None = None) -> Ending | None:
    """How the rules end the game in this position, if they do."""
    if position.winner:
        return Ending((position.winner,), "won")
    table = table or Table()
    if group := table.winning_group(position):
        return Ending(group, "together")
    if options.last_year and years_counted(position) >= options.last_year:
        survivors = (power for power in position.board.powers if position.centres_of(power))
        played = tuple(power for power in survivors if power not in table.unplayed)
        return _shared(played, "out_of_time", table)
    return None


def _shared(winners: tuple[str, ...], how: str, table: Table) -> Ending:
    """One player's powers do not draw with each other."""
    one_player = len(winners) > 1 and len(set(map(table.seat_of, winners))) == 1
    return Ending(winners, "together" if one_player else how)


def years_counted(position: Position) -> int:
    """The last year whose Fall has been played, retreats and all."""
    phase, step = position.phase, position.board.season_years
    back = {Season.WINTER: 0, Season.SPRING: step or 1, Season.FALL: 2 * step or 1}
    return phase.year - back[phase.season]


def open_filing(filing: Filing | None) -> Plan:
    if not filing:
        return Plan()
    opened(filing, VERSION)
    return Plan.from_dict(filing)


def to_filing(plan: Plan) -> Filing | None:
    return {"version": VERSION} | plan.to_dict() if plan else None
