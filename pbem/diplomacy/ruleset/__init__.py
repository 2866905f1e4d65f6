"""Diplomacy on any board, as the judge sees it.

Its turns and its end are here, and the rest in `setting_up`, `filing` and `showing`.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pbem.diplomacy import resolution
from pbem.diplomacy.model.board import Board, load_board
from pbem.diplomacy.model.notation import short_order
from pbem.diplomacy.model.orders import Hold
from pbem.diplomacy.model.phase import Phase, PhaseKind
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.reading.headings import names_phase, phase_named, sequence
from pbem.diplomacy.reports.order_sheet import order_list
from pbem.diplomacy.reports.trial import try_orders
from pbem.diplomacy.reports.tutor import DiplomacyTutor
from pbem.diplomacy.ruleset.base import DiplomacyRuleset
from pbem.diplomacy.ruleset.filing import Filings
from pbem.diplomacy.ruleset.setting_up import SettingUp
from pbem.diplomacy.ruleset.showing import Showing
from pbem.diplomacy.turns.game import open_filing
from pbem.diplomacy.turns.options import STANDARD_NEUTRAL_ORDERS
from pbem.diplomacy.turns.suggesting import inaction, suggestion
from pbem.diplomacy.turns.unsure import unanswered
from pbem.ruleset import Audience, Filing, OrderList, Outcome, Posed, Query, State, Turn

__all__ = ["Diplomacy", "DiplomacyRuleset"]


class Diplomacy(SettingUp, Filings, Showing, Posed):
    def __init__(self, board: Board | None = None) -> None:
        super().__init__(board)
        self.queries = (Query("TRY", self._say("trial.txt", "help"), self._try),)

    def guide(self) -> str:
        return f"{self._say('phrases.txt', 'guide')}\n\n{self._briefing}".strip()

    def tutor(self, state: State | None) -> DiplomacyTutor:
        return DiplomacyTutor(self._open(state or self.start(list(self._seats), {}, 0)))

    def list_orders(self, state: State, seat: str, text: str) -> OrderList:
        return order_list(self._open(state).position, seat, text)

    def turn(self, state: State) -> Turn:
        return self._open(state).turn

    def names_turn(self, state: State, text: str) -> bool:
        outlook = self._open(state).outlook
        return any(
            names_phase(self._board, phase, text, exactly=phase != outlook.chief)
            for phase in outlook.phases
        )

    def later_turn(self, state: State, name: str) -> str | None:
        game = self._open(state)
        now = game.outlook.phases[-1]
        phase = phase_named(name, now.year)
        if phase is None or game.ending or sequence(phase) <= sequence(now):
            return None
        return None if 0 < game.options.last_year < phase.year else phase.title

    def neutral_orders(self, state: State, seat: str) -> str:
        game = self._open(state)
        if game.position == Position.opening_on(self._board):
            board, standard = self._board, load_board("standard")
            same_power = board.powers[seat] == standard.powers.get(seat)
            usual = (
                STANDARD_NEUTRAL_ORDERS if same_power and board.borders == standard.borders else {}
            )
            if orders := game.options.neutral_orders.get(seat) or usual.get(seat):
                return orders
        holds = map(Hold, game.position.units_of(seat))
        return ", ".join(short_order(self._board, order) for order in holds)

    def computer_orders(self, state: State, seat: str, seed: str, *, easy: bool) -> str:
        game = self._open(state)
        powers = list(filter(game.outlook.may_file, game.table.group_of(seat)))
        return (
            suggestion(game.outlook, powers, seed, "easy" if easy else "strong") if powers else ""
        )

    def holding_orders(self, state: State, seat: str) -> str:
        game = self._open(state)
        return inaction(game.outlook, game.table.group_of(seat))

    def resolve(self, state: State, filings: Mapping[str, Filing]) -> State:
        game = self._open(state)
        plans = {
            power: unanswered(game.position, power, open_filing(filings.get(power)))
            for power in self._board.powers
            if not game.ending and game.outlook.may_file(power)
        }
        return resolution.resolve(game, plans).to_state()

    def carried_over(self, state: State, seat: str) -> Filing | None:
        return self._open(state).carried.get(seat)

    def _try(self, state: State, viewer: str | Audience, filing: Filing | None, text: str) -> str:
        outlook = self._open(state).outlook
        return try_orders(outlook.position, outlook.phases, text)

    def conclude(self, state: State, winners: Sequence[str]) -> State:
        agreed = tuple(power for power in self._board.powers if power in winners)
        return replace(self._open(state), agreed=agreed, carried={}).to_state()

    def outcome(self, state: State) -> Outcome | None:
        game = self._open(state)
        if (end := game.ending) is None:
            return None
        return Outcome(end.winners, self._say("endings.txt", end.how, game.position, end.winners))

    # For a ruleset that wraps this one, and should not open its states

    def year(self, state: State) -> int:
        return self._open(state).position.phase.year

    def moves(self, state: State) -> Phase | None:
        """The movement phase among those of the open turn."""
        return self._open(state).outlook.phase(PhaseKind.MOVEMENT)

    def played(self, state: State) -> list[tuple[Position, Position]]:
        """The position before and after each phase of the last turn."""
        on_board = partial(Position.from_dict, board=self._board)
        return [
            (on_board(it["position"]), on_board(it["after"])) for it in self._open(state).played
        ]

    def renouncing(self, state: State, provinces: Iterable[str]) -> State:
        """The same turn, with more provinces to be given up when centres are next counted."""
        game = self._open(state)
        renounced = game.position.renounced.union(provinces)
        return replace(game, position=replace(game.position, renounced=renounced)).to_state()

    def with_separate_seasons(self, state: State) -> State:
        """A turn that has just opened, cut down to its first phase."""
        return replace(self._open(state), seasons="separate").to_state()
