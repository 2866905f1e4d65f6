"""A movement phase in which armies board fleets and leave them."""

from collections.abc import Mapping, Sequence

from pbem.diplomacy.model.board import Place, Unit, UnitType
from pbem.diplomacy.model.orders import Hold, Move, Order, Support, TakeAboard
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.rules.adjudication import outcomes
from pbem.diplomacy.rules.adjudication.battle import Battle, Given, MayPass, Question
from pbem.diplomacy.rules.adjudication.movement import Aftermath


class Voyages(Battle):
    def __init__(self, position: Position, orders: Mapping[str, Order], may_pass: MayPass) -> None:
        # An army that would get off a fleet that does not hold stays aboard.
        self.kept_aboard = {
            berth: carrying
            for berth, order in orders.items()
            if isinstance(order, Move) and order.unit.afloat
            if (carrying := orders.get(order.unit.province)) and not isinstance(carrying, Hold)
        }
        super().__init__(position, may_pass)
        # A move that attacks nothing, and whether its fleet is willing.
        self.boardings = {
            berth: orders.get(sea) == TakeAboard(self.units[sea], order.unit)
            for berth, order in orders.items()
            if isinstance(order, Move) and order.unit.type is UnitType.ARMY
            if (sea := order.to.province) in self.board.seas and berth not in self.kept_aboard
        }
        self.take(given for given in orders.items() if given[0] not in self.kept_aboard)

    def take(self, orders: Given) -> None:
        super().take(orders)
        for berth in self.boardings:
            self.attackers[self.targets[berth]].remove(berth)

    def answer(self, question: Question, hopeful: bool) -> bool:
        """A boarding needs a willing fleet that is not dislodged."""
        if not isinstance(question, str) or question not in self.boardings:
            return super().answer(question, hopeful)
        return (
            self.boardings[question]
            and self.sets_out(question, hopeful)
            and not self.is_entered(self.targets[question], not hopeful)
        )

    def goes_by_sea(self, move: Move, convoying: Sequence[Unit]) -> bool:
        board, army, to = self.board, move.unit, move.to.province
        if army.afloat or (army.type is UnitType.ARMY and to in board.seas):
            return to not in board.beside(army.province)
        return super().goes_by_sea(move, convoying)

    def threats_to(self, at: str, support: Support) -> Sequence[str]:
        """An attack from the sea does not protect the fleets that carry it."""
        target = support.to and support.to.province
        return [it for it in super().threats_to(at, support) if target not in self._carriers(it)]

    def meet_head_on(self, berth: str) -> bool:
        return self.targets[berth] not in self.boardings and super().meet_head_on(berth)

    def _carriers(self, berth: str) -> list[str]:
        """Where the fleets are that bring an army that began aboard."""
        army, crossing = self.moves[berth].unit, self.crossings.get(berth)
        return [army.province, *(crossing.seas if crossing else ())] if army.afloat else []


class Landfall(Aftermath):
    _battle: Voyages

    def outcome(self, berth: str, order: Order) -> outcomes.Outcome:
        if carrying := self._battle.kept_aboard.get(berth):
            return outcomes.CarrierBusy(carrying)
        if not isinstance(order, TakeAboard):
            return super().outcome(berth, order)
        army = order.army.berth
        if self._battle.targets.get(army) != order.unit.province:
            return self._unmatched(order.army)
        return outcomes.Done() if army in self._moved else self._move(army)

    def _move(self, berth: str) -> outcomes.Outcome:
        battle = self._battle
        if berth in battle.boardings and berth not in self._moved:
            fleet = self._before[battle.targets[berth]]
            if not battle.boardings[berth]:
                return outcomes.NotTakenAboard(fleet)
            if battle.sets_out(berth, False):
                return outcomes.BoardingFoiled(fleet)
        return super()._move(berth)

    def _unmatched(self, unit: Unit) -> outcomes.Outcome:
        if carrying := self._battle.kept_aboard.get(unit.berth):
            return outcomes.CarrierBusy(carrying)
        return super()._unmatched(unit)

    def _journeys(self) -> dict[Unit, Place]:
        """Where each army went that boarded a fleet or left one."""
        return {
            move.unit: move.to
            for berth, move in self._moved.items()
            if move.unit.afloat or berth in self._battle.boardings
        }

    def _setting_out(self) -> dict[str, Unit]:
        """Armies board and leave before the fleets meet their fate."""
        units = dict(self._before)
        for army, to in self._journeys().items():
            if army.afloat:
                units[army.province] = units[army.province]._replace(aboard=None)
            else:
                del units[army.province]
            if to.province in self._battle.board.seas:
                units[to.province] = units[to.province]._replace(aboard=army.power)
        return units

    def _retreats(self, unit: Unit, attacker: str) -> list[Place]:
        """An A/F stays at sea if it can. If not, its army may get ashore."""
        free = super()._retreats(unit, attacker)
        if not unit.aboard:
            return free
        seas = [to for to in free if to.province in self._battle.board.seas]
        return seas or list({Place(to.province) for to in free})
