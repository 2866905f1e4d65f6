"""From a player's text to what is on file, and the receipt for it."""

from collections.abc import Sequence
from dataclasses import replace

from pbem.diplomacy.reports.order_sheet import order_sheet
from pbem.diplomacy.reports.turn_receipt import TurnReceipt
from pbem.diplomacy.ruleset.base import OnBoard
from pbem.diplomacy.turns.game import Game, open_filing, to_filing
from pbem.diplomacy.turns.intake import Intake, take_in
from pbem.diplomacy.turns.plan import Plan
from pbem.diplomacy.turns.unsure import confirmed
from pbem.ruleset import Filing, Reading, SheetLine, State


class Filings(OnBoard):
    _last_read: tuple[tuple[object, ...], Intake] | None = None

    def read(self, state: State, seat: str, on_file: Filing | None, text: str) -> Reading:
        return self._read(state, seat, on_file, text, sure=True)

    def read_as_unsure(self, state: State, seat: str, on_file: Filing | None, text: str) -> Reading:
        return self._read(state, seat, on_file, text, sure=False)

    def settle(self, state: State, seat: str, on_file: Filing, *, yes: bool) -> Filing | None:
        plan, position = open_filing(on_file), self._open(state).position
        return to_filing(confirmed(position, seat, plan) if yes else replace(plan, unsure=None))

    def _read(
        self, state: State, seat: str, on_file: Filing | None, text: str, *, sure: bool
    ) -> Reading:
        game = self._open(state)
        outlook, old = game.outlook, open_filing(on_file)
        may_file = not game.ending and outlook.may_file(seat)
        strict = may_file and game.options.reading == "strict"
        # The judge reads a text by itself, and then over what is on file.
        asked, last = (game, seat, text, old if outlook.phases[1:] else None), self._last_read
        if last is None or last[0][0] is not game or last[0][1:] != asked[1:]:
            last = self._last_read = asked, take_in(outlook, seat, old, text, strict=strict)
        intake = last[1] if sure else last[1].all_unsure()
        return self._reading(game, *self._receipt(game, seat, old, intake))

    def _receipt(
        self, game: Game, power: str, old: Plan, intake: Intake
    ) -> tuple[TurnReceipt, Intake]:
        intake = intake.beside(old)
        filed = intake if not game.ending and game.outlook.may_file(power) else intake.unfiled()
        return TurnReceipt(game.outlook, power, old, filed), intake

    def _reading(self, game: Game, receipt: TurnReceipt, intake: Intake) -> Reading:
        may_file = receipt.intake is intake
        reading = Reading(
            filing=to_filing(receipt.plan),
            taken=receipt.count_taken,
            refused=receipt.count_refused + (0 if may_file else len(intake.sure.orders)),
            botched=intake.botched,
            swept=min(len(intake.the_rest), receipt.count_taken),
            bare=intake.bare,
            complete=lambda: not (receipt.still_due or receipt.count_unsure),
            summary=receipt.summary,
            listing=receipt.listing,
            orders=receipt.orders_on_file,
            echo=receipt.echo,
            remarks=receipt.remarks,
            unsure=receipt.count_unsure,
            unused=intake.unused,
            cautions=receipt.cautions,
        )
        if not game.ending:
            return reading
        say = self._say
        summary, listing = say("receipt.txt", "summary", 0, 0), say("receipt.txt", "game_over")
        return replace(
            reading, complete=True, summary=summary, listing=listing, orders="", remarks=""
        )

    def order_sheet(self, state: State, seat: str, on_file: Filing | None) -> Sequence[SheetLine]:
        return order_sheet(self._open(state).outlook, seat, open_filing(on_file))

    def holds_orders(self, filing: Filing) -> bool:
        plan = open_filing(filing)
        return bool(plan.orders or plan.later or plan.unsure)
