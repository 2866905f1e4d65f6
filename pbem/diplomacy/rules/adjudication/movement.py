"""What became of each order of a movement phase, once its battle is resolved."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from pbem.diplomacy.model.board import Place, Unit
from pbem.diplomacy.model.orders import Convoy, Hold, Move, Order, Support
from pbem.diplomacy.rules.adjudication import outcomes
from pbem.diplomacy.rules.adjudication.battle import Battle, Crossing, support_matches
from pbem.diplomacy.rules.adjudication.outcomes import Dislodged, Opponent, Outcome, Stance

_HELD, _SUPPORTED = outcomes.Held(), outcomes.Supported()
_WALKED, _SAILED = outcomes.Moved(), outcomes.Moved(by_convoy=True)


@cache  # one object for each, which is then quick to compare and look up
def _arrived(unit: Unit, to: Place) -> Unit:
    return Unit(unit.power, unit.type, to, unit.aboard)


class Aftermath:
    """Reads a resolved battle. No doubt is left in it, so `hopeful` is always False here."""

    def __init__(self, battle: Battle, orders: Mapping[str, Order]) -> None:
        self._battle = battle
        self._orders = orders
        self._before = battle.units
        moved: dict[str, Move] = {}  # by berth
        entered: dict[str, str] = {}  # from which berth; an army that boards enters nothing
        for berth, target in battle.targets.items():
            if battle.ask(berth):
                moved[berth] = battle.moves[berth]
                if berth in battle.attackers[target]:
                    entered[target] = berth
        self._moved, self._entered = moved, entered
        self.units = units = self._setting_out()
        for berth in moved:
            units.pop(berth, None)
        self._beaten: dict[str, Unit] = {}
        for at, berth in entered.items():
            if at in units:
                self._beaten[at] = units.pop(at)
            move = moved[berth]
            units[at] = _arrived(move.unit, move.to)
        self.retreats: dict[Unit, tuple[Place, ...]] = {}  # of the dislodged units that have any
        for at, unit in self._beaten.items():
            free = self._retreats(unit, self._entered[at])
            if free and unit.power not in battle.board.neutrals:
                self.retreats[unit] = tuple(sorted(free))

    def dislodged(self) -> Mapping[Unit, Dislodged]:
        return MappingProxyType({unit: self._dislodgement(unit) for unit in self._beaten.values()})

    def _setting_out(self) -> dict[str, Unit]:
        return self._before.copy()

    def outcome(self, berth: str, order: Order) -> Outcome:
        if isinstance(order, Move):
            return self._move(berth)
        if isinstance(order, Support):
            return self._support(order)
        if isinstance(order, Convoy):
            return self._convoy(berth, order)
        return self._dislodgement(self._beaten[berth]) if berth in self._beaten else _HELD

    def _move(self, berth: str) -> Outcome:
        battle = self._battle
        crossing = battle.crossings.get(berth)
        if berth in self._moved:
            return _SAILED if crossing else _WALKED
        if crossing and not battle.ask(crossing):
            return self._failed_crossing(crossing)
        strength, resistance = battle.clash(berth, False)
        if resistance and not strength:
            return outcomes.BlockedByOwnUnit(self._before[battle.targets[berth]])
        return self._bounce(berth, strength, resistance)

    def _bounce(self, berth: str, strength: int, resistance: int) -> outcomes.Bounced:
        battle, target = self._battle, self._battle.targets[berth]
        opponents = [
            Opponent(battle.moves[rival].unit, battle.prevention(rival, False), Stance.RIVAL)
            for rival in sorted(battle.attackers[target])
            if rival != berth
        ]
        discounted = []
        if resistance:
            occupant = self._before[target]
            stance = Stance.HEAD_ON if battle.is_head_on(berth) else Stance.STAYED
            opponents.insert(0, Opponent(occupant, resistance, stance))
            discounted = [
                support.unit
                for support in battle.supports.get(berth, {}).values()
                if support.unit.power == occupant.power and self._support(support) is _SUPPORTED
            ]
        stronger = [opponent for opponent in opponents if opponent.strength >= strength]
        return outcomes.Bounced(strength, tuple(stronger), tuple(sorted(discounted, key=str)))

    def _support(self, support: Support) -> Outcome:
        if not support_matches(support, self._battle.moves.get(support.supported.berth)):
            return self._unmatched(support.supported)
        cutters = self._battle.cutters(support.unit.province, support, False)
        return outcomes.SupportCut(tuple(sorted(cutters, key=str))) if cutters else _SUPPORTED

    def _convoy(self, at: str, convoy: Convoy) -> Outcome:
        if self._battle.targets.get(convoy.army.berth) != convoy.to.province:
            return self._unmatched(convoy.army)
        crossing = self._battle.crossings.get(convoy.army.berth)
        if crossing is None:
            return outcomes.WentByLand()
        if at not in crossing.seas:
            return outcomes.NoConvoy()
        if not self._battle.ask(crossing):
            return self._failed_crossing(crossing)
        return outcomes.ConvoyBroken((convoy.unit,)) if at in self._entered else outcomes.Convoyed()

    def _failed_crossing(self, crossing: Crossing) -> Outcome:
        if not crossing.seas:
            return outcomes.NoConvoy()
        if crossing in self._battle.paradoxes and crossing.answer(self._battle, False):
            return outcomes.Paradox()
        lost = [self._before[sea] for sea in crossing.seas if sea in self._entered]
        return outcomes.ConvoyBroken(tuple(lost))

    def _unmatched(self, unit: Unit) -> Outcome:
        return outcomes.Unmatched(self._orders.get(unit.berth) or Hold(unit))

    def _dislodgement(self, unit: Unit) -> Dislodged:
        attacker = self._entered[unit.province]
        strength, defence = self._battle.clash(attacker, False)
        return Dislodged(self._moved[attacker].unit, strength, defence, self.retreats.get(unit, ()))

    def _retreats(self, unit: Unit, attacker: str) -> list[Place]:
        battle, free = self._battle, []
        for to in battle.board.steps[unit]:
            at = to.province
            if at in self.units or (at == attacker and attacker not in battle.crossings):
                continue
            for berth in battle.attackers.get(at, ()):
                if battle.prevention(berth, False):  # a stand-off
                    break
            else:
                free.append(to)
        return free
