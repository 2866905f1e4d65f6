"""One text of orders for several powers. Each reads it, and takes what is its own."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pbem.diplomacy.model.position import Position
from pbem.diplomacy.reading.problems import Cause, Problem
from pbem.diplomacy.reading.prose import read_text
from pbem.diplomacy.turns.intake import Intake, RefusedPassage
from pbem.diplomacy.turns.plan import Plan

_ANOTHERS = (Cause.NOT_YOURS, Cause.OTHER_HEADING, Cause.THOUGHT, Cause.LETTER)


def texts_for(position: Position, group: Sequence[str], text: str) -> dict[str, str]:
    """Orders under a power's name are its alone. Other lines stay, as they may lead into any."""
    powers = (position.board.powers[power] for power in group)
    names = {word.lower(): each.id for each in powers for word in (each.name, each.adjective)}
    choices = "|".join(map(re.escape, names))
    heading = re.compile(rf"[\s*#_=-]*(?:for )?({choices})(?: orders)?[ *_=-]*(?::|$)(.*)", re.I)
    lines: list[tuple[str | None, str]] = []
    under = None
    for line in text.splitlines():
        if found := heading.fullmatch(line):
            under, line = names.get(found[1].lower()), found[2].strip(" *_")
        is_order = under and line.strip() and read_text(position, under, line).statements
        if line or not found:
            lines.append((under if is_order else None, line))
    return {
        power: "\n".join(line for whose, line in lines if whose in (None, power)) for power in group
    }


def shared_out(intakes: Mapping[str, Intake]) -> dict[str, Intake]:
    """A piece is refused only if no power took it, and then only once."""
    takers = Counter(piece for each in intakes.values() for piece in each.pieces)
    refusals: dict[str, tuple[str, Problem | RefusedPassage]] = {}
    found = [(power, problem) for power, each in intakes.items() for problem in each.problems]
    for power, problem in sorted(found, key=lambda pair: _remoteness(*pair)):
        piece = problem.text if isinstance(problem, Problem) else problem.said
        if piece not in takers or _remoteness(power, problem) == 0:
            refusals.setdefault(piece, (power, problem))
    first, *others = intakes.values()
    unused = tuple(line for line in first.unused if all(line in each.unused for each in others))
    clean = not (refusals or unused or any(map(_has_doubts, intakes.values())))
    contested = {piece for piece, count in takers.items() if count > 1}
    return {
        power: replace(
            _doubting(_assured(each) if clean else each, contested),
            problems=[problem for whose, problem in refusals.values() if whose == power],
            unused=unused,
        )
        for power, each in intakes.items()
    }


def _remoteness(power: str, problem: Problem | RefusedPassage) -> int:
    """The power whose unit it was about can best say what is wrong."""
    if not isinstance(problem, Problem):
        return 2
    if problem.cause in _ANOTHERS:
        return 4
    places = [getattr(order, "unit", None) for order in problem.readings]
    units, provinces = problem.position.units_of(power), problem.position.board.provinces
    if problem.unit and problem.unit in (*units, *problem.position.dislodged_of(power)):
        return 0
    return 1 if any(unit and provinces[unit.province].home == power for unit in places) else 3


def _has_doubts(intake: Intake) -> bool:
    many = [wish for piece in intake.for_many for wish in intake.pieces[piece]]
    return any(wish not in many for wish in intake.unsure.wishes)


def _assured(intake: Intake) -> Intake:
    """An "all others hold" is sure again once the pieces above it prove to be a partner's."""
    return replace(intake, sure=intake.sure.plus(intake.unsure), unsure=Plan())


def _doubting(intake: Intake, contested: set[str]) -> Intake:
    """What fits a unit of two powers, as "Fleet to the Baltic" may, is sure for neither."""
    doubted = {
        wish
        for piece in contested
        if piece not in intake.for_many
        for wish in intake.pieces.get(piece, ())
    }
    if not doubted:
        return intake

    def part(*, in_doubt: bool) -> Plan:
        orders = (order for order in intake.sure.orders if (order in doubted) == in_doubt)
        later = (entry for entry in intake.sure.later if (entry.wish in doubted) == in_doubt)
        return Plan(tuple(orders), tuple(later))

    unsure = intake.unsure.plus(part(in_doubt=True))
    return replace(intake, sure=part(in_doubt=False), unsure=unsure)
