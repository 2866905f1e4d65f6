"""What is seen of a game: views, pictures and records."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from pbem.diplomacy import exchange
from pbem.diplomacy.model.orders import Order
from pbem.diplomacy.model.phase import PhaseKind
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.reports import record, report
from pbem.diplomacy.reports.task import advice, example, task
from pbem.diplomacy.reports.turn_receipt import TurnReceipt
from pbem.diplomacy.ruleset.base import OnBoard
from pbem.diplomacy.turns.game import Game, open_filing
from pbem.diplomacy.turns.intake import Intake
from pbem.diplomacy.turns.unsure import unanswered
from pbem.ruleset import Audience, Filing, Picture, Progress, RecordFile, State, Tally, View


class Showing(OnBoard):
    def view(self, state: State, viewer: str | Audience) -> View:
        game = self._open(state)
        position, asked = game.position, ("", "")
        if isinstance(viewer, str) and not game.ending and game.outlook.owes(viewer):
            asked = task(game.outlook, viewer), example(game.outlook, viewer)
        lost = record.destroyed(game, viewer) if isinstance(viewer, str) else []
        alert = self._say("phrases.txt", "destroyed", lost) if lost else ""
        shown, data = report.standing(position), position.to_dict()
        return View(
            game.report,
            shown,
            *asked,
            data,
            alert=alert,
            advice=advice(game.outlook) if asked[0] else "",
            briefing=self._briefing,
        )

    def picture(
        self, state: State, viewer: str | Audience, filing: Filing | None = None
    ) -> Picture | None:
        from pbem.diplomacy import picture  # most mail needs none

        game = self._open(state)
        if filing and isinstance(viewer, str):
            return picture.draw_orders(*self._planned(game, {viewer: filing}))
        if not game.edited and (played := record.replay(game)):
            return picture.draw_results(played)
        return picture.draw_position(game.position)

    def _planned(self, game: Game, filings: Mapping[str, Filing]) -> tuple[Position, list[Order]]:
        """The orders of one player's powers, with their units as they plan them for the moves."""
        units, shown = dict(game.position.units), game.position
        orders: list[Order] = []
        for power, filing in filings.items():
            plan = unanswered(game.position, power, open_filing(filing))
            foreseen = TurnReceipt(game.outlook, power, plan, Intake()).foreseen_moves
            shown, own = foreseen or (shown, plan.orders)
            orders += [order for order in own if order.power == power]
            if foreseen:
                units = {at: unit for at, unit in units.items() if unit.power != power}
                units |= {at: unit for at, unit in shown.units.items() if unit.power == power}
        return replace(shown, units=units), orders

    def colours(self, state: State) -> Mapping[str, str]:
        from pbem.diplomacy.picture.colours import power_styles

        return {power: style.colours.land for power, style in power_styles(self._board).items()}

    def page_fragment(self, state: State, game: str, seat: str) -> str:
        from pbem.diplomacy.page.fragment import fragment

        opened = self._open(state)
        own, neutral = opened.table.group_of(seat), opened.table.neutral
        return fragment(self._board, opened.outlook, game, own, neutral.land if neutral else ())

    def chronicle(self, states: Sequence[State]) -> str:
        return record.centre_chart([self._open(state) for state in states])

    def export(self, states: Sequence[State]) -> dict[str, Any]:
        return record.export([self._open(state) for state in states])

    def export_as(
        self, format: str, game: str, states: Sequence[tuple[State, datetime]]
    ) -> RecordFile:
        return exchange.written(format, game, [(self._open(each), at) for each, at in states])

    def tallies(self, state: State) -> Mapping[str, Tally]:
        game = self._open(state)
        return {
            power: Tally(len(game.position.centres_of(power)), game.out.get(power))
            for power in self._board.powers
        }

    def progress(self, state: State) -> Progress:
        game = self._open(state)
        chief, position = game.outlook.chief, game.position
        units = Counter(unit.power for unit in position.units.values())
        retreats = chief.kind is PhaseKind.RETREAT
        return Progress(chief.year, chief.season.name, retreats, position.phase.year, units)
