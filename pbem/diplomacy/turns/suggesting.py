"""The computer player's orders for a whole turn, as text. It is given only what is public."""

from collections.abc import Sequence
from dataclasses import replace

from pbem.diplomacy.computer import Level, suggest_orders
from pbem.diplomacy.model.board import Place, Unit, UnitType
from pbem.diplomacy.model.orders import Build, Order
from pbem.diplomacy.model.phase import PhaseKind
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.rules.play import adjudicate
from pbem.diplomacy.turns.outlook import Outlook
from pbem.diplomacy.wording import templates


def suggestion(outlook: Outlook, powers: Sequence[str], seed: str, level: Level) -> str:
    """Later phases are ordered as they would stand if the others played in a simple way."""
    position, say = outlook.position, templates(outlook.position.board).say
    if len(powers) > 1 and len(outlook.phases) == 1 and outlook.moves_first:
        as_one = _as_one(position, powers)
        if not as_one.winner:
            return say("turn.txt", "example", suggest_orders(as_one, powers[0], seed, level=level))
    foresight = outlook.moves_first and len(outlook.phases) > 1
    orders: list[Order] = []
    while position.phase in outlook.phases and not position.winner:
        own = [
            each for power in powers for each in suggest_orders(position, power, seed, level=level)
        ]
        orders += own
        if foresight or position.phase == outlook.phases[-1]:
            break
        others = (power for power in position.board.powers if power not in powers)
        guessed = [
            each for it in others for each in suggest_orders(position, it, seed, level="easy")
        ]
        position = adjudicate(position, [*own, *guessed]).position
    texts = {}
    for power in powers:
        builds = (
            _builds(position, power) if foresight and outlook.phase(PhaseKind.ADJUSTMENT) else []
        )
        retreating = foresight and bool(position.units_of(power))
        own = [order for order in orders if order.power == power]
        texts[power] = say("turn.txt", "example", own, retreating, builds)
    return _one_text(outlook, texts)


def inaction(outlook: Outlook, powers: Sequence[str]) -> str:
    """What the rules supply for want of orders, written out."""
    position, say = outlook.position, templates(outlook.position.board).say
    orders: list[Order] = []
    while position.phase in outlook.phases:
        played = adjudicate(position, ())
        orders += [ruling.order for ruling in played.rulings]
        position = played.position
    own = {power: [order for order in orders if order.power == power] for power in powers}
    texts = {power: say("turn.txt", "example", own[power]) for power in powers}
    return _one_text(outlook, texts)


def _one_text(outlook: Outlook, texts: dict[str, str]) -> str:
    say = templates(outlook.position.board).say
    return say("groups.txt", "headed", texts) if len(texts) > 1 else "".join(texts.values())


def _as_one(position: Position, powers: Sequence[str]) -> Position:
    """So that one player's powers help each other."""
    lead = powers[0]
    units = {
        at: unit._replace(power=lead) if unit.power in powers else unit
        for at, unit in position.units.items()
    }
    centres = {at: lead if owner in powers else owner for at, owner in position.centres.items()}
    return replace(position, units=units, centres=centres)


def _builds(position: Position, power: str) -> list[Build]:
    """For a Winter that cannot be foreseen: in each home centre, the kind that it began with."""
    first = {unit.province: unit for unit in Position.opening_on(position.board).units_of(power)}
    homes = position.homes_owned(power)
    return [Build(first.get(at) or Unit(power, UnitType.ARMY, Place(at))) for at in homes]
