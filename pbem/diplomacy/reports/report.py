"""The results of a phase, and the position, as a zine prints them."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from pbem.diplomacy.model.board import Unit
from pbem.diplomacy.model.orders import Order, Waive
from pbem.diplomacy.model.phase import PhaseKind
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.reading.problems import Problem, explain
from pbem.diplomacy.rules.adjudication.outcomes import Dislodged, Ruling, Void
from pbem.diplomacy.rules.play import Adjudication
from pbem.diplomacy.turns.amendments import berth_of
from pbem.diplomacy.turns.game import Ending
from pbem.diplomacy.wording import templates
from pbem.text import marks


class _Section(NamedTuple):
    power: str
    missed: bool
    rulings: list[Ruling]
    dislodged: list[tuple[Unit, Dislodged]]

    def tried(self, supplied: Ruling) -> bool:
        """Whether the player did write something for a unit that the rules had to order."""
        at = berth_of(supplied.order)
        return any(berth_of(each.order) == at for each in self.rulings if not each.by_default)


class _Holding(NamedTuple):
    """A row of the centre chart."""

    power: str
    centres: list[str]
    gained: list[str]
    lost: list[str]
    surplus: int  # centres less units
    adjustment: int


def results(
    played: Adjudication,
    missed: Collection[str] = (),
    refused: Sequence[Problem] = (),
    ending: Ending | None = None,
    *,
    retreats_follow: bool = False,
    builds_due: bool = False,
) -> str:
    """`missed` are the powers that owed orders and sent none; `refused` is printed last."""
    sections = [_section(played, power, power in missed) for power in played.before.board.powers]
    if played.winner:
        ending = Ending((played.winner,), "won")
    sections = [each for each in sections if each.rulings]
    printed = _print(played, sections, refused, ending, retreats_follow=retreats_follow)
    return marks.joined([printed, _chart_so_far(played)]) if builds_due else printed


def _chart_so_far(played: Adjudication) -> str:
    """For those who must order builds together with the Fall's retreats."""
    now = played.position
    counted = replace(now, centres=now.centres_after_fall(now.units))
    return templates(now.board).say("so_far.txt", "chart", _chart(played.before, counted), now)


def trial(played: Adjudication) -> str:
    """Only the orders that were given, and what came of them."""
    given = replace(played, rulings=tuple(each for each in played.rulings if not each.by_default))
    sections = [_section(given, power, False) for power in played.before.board.powers]
    return _print(played, [each for each in sections if each.rulings or each.dislodged], trial=True)


def _print(
    played: Adjudication,
    sections: Sequence[_Section],
    refused: Sequence[Problem] = (),
    ending: Ending | None = None,
    *,
    trial: bool = False,
    retreats_follow: bool = False,
) -> str:
    before, after = played.before, played.position
    dislodged = [pair for section in sections for pair in section.dislodged]
    return templates(before.board).render(
        "results.txt",
        played=played,
        phase=before.phase,
        sections=sections,
        reasons=reasons(played),
        retreating=[(unit, fate) for unit, fate in dislodged if fate.retreats],
        destroyed=[unit for unit, fate in dislodged if not fate.retreats],
        chart=_chart(before, after) if played.ends_fall else [],
        neutral=_neutral(after),
        refused=refused,
        ending=ending,
        trial=trial,
        retreats_follow=retreats_follow,
    )


def reasons(played: Adjudication) -> dict[Order, str]:
    """Why each order that was void was impossible."""
    void = (ruling.order for ruling in played.rulings if isinstance(ruling.outcome, Void))
    return {order: explain(played.before, order) for order in void}


def _section(played: Adjudication, power: str, missed: bool) -> _Section:
    rulings = [ruling for ruling in played.rulings if ruling.order.power == power]
    if played.before.phase.kind is not PhaseKind.ADJUSTMENT:
        rulings.sort(key=lambda ruling: (_unit_name(ruling), ruling.by_default))
    dislodged = [(unit, fate) for unit, fate in played.dislodged.items() if unit.power == power]
    return _Section(power, missed, rulings, sorted(dislodged, key=lambda pair: str(pair[0])))


def _unit_name(ruling: Ruling) -> str:
    return "" if isinstance(ruling.order, Waive) else str(ruling.order.unit)


def _chart(before: Position, after: Position) -> list[_Holding]:
    chart = []
    for power in after.board.powers:
        had, has = set(before.centres_of(power)), set(after.centres_of(power))
        surplus = len(has) - len(after.units_of(power))
        if had or has or surplus:
            changes = sorted(has - had), sorted(had - has)
            chart.append(_Holding(power, sorted(has), *changes, surplus, after.adjustment(power)))
    return chart


def _neutral(position: Position) -> list[str]:
    return sorted(position.board.centres - position.centres.keys())


def _listed(position: Position, power: str) -> list[Unit]:
    """An army on a fleet of its own power is there already, as half of an A/F."""
    units = position.units_of(power)
    carried = [unit.passenger for unit in units if unit.aboard]
    return sorted((unit for unit in units if unit not in carried), key=str)


def standing(position: Position, template: str = "position.txt") -> str:
    """The units, retreats and centres of each power that has any."""
    powers = position.board.powers
    return templates(position.board).render(
        template,
        position=position,
        units={power: _listed(position, power) for power in powers},
        dislodged=[
            unit for power in powers for unit in sorted(position.dislodged_of(power), key=str)
        ],
        centres={power: sorted(position.centres_of(power)) for power in powers},
        neutral=_neutral(position),
    )
