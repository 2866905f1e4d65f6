"""What a power has to order in a turn, in a sentence and in an example."""

from pbem.diplomacy.model.orders import Build, Order
from pbem.diplomacy.model.phase import PhaseKind
from pbem.diplomacy.reports.example import example_orders, new_unit
from pbem.diplomacy.rules.play import adjudicate
from pbem.diplomacy.turns.amendments import has_choice, passengers_of, units_to_order
from pbem.diplomacy.turns.outlook import Outlook
from pbem.diplomacy.wording import templates


def task(outlook: Outlook, power: str) -> str:
    position, say = outlook.position, templates(outlook.position.board).say
    now = ""
    if has_choice(position, power):
        now = say("phrases.txt", "task", position, power, units_to_order(position, power))
    now = f"{now} {say('aboard.txt', 'staying', passengers_of(position, power))}".strip()
    if len(outlook.phases) == 1:
        return now
    units = sorted((unit for unit in position.units.values() if unit.power == power), key=str)
    return " ".join(say("turn.txt", "task", outlook, power, now, units).split())


def advice(outlook: Outlook) -> str:
    if outlook.moves_first or len(outlook.phases) == 1 or outlook.chief.kind != PhaseKind.MOVEMENT:
        return ""
    return templates(outlook.position.board).say("turn.txt", "advice", outlook)


def example(outlook: Outlook, power: str) -> str:
    position, board = outlook.position, outlook.position.board
    orders: list[Order] = example_orders(position, power)
    foresight = outlook.moves_first and len(outlook.phases) > 1
    last = orders
    while len(outlook.phases) > 1 and not foresight and position.phase != outlook.phases[-1]:
        position = adjudicate(position, last).position
        if position.phase not in outlook.phases:
            break
        last = example_orders(position, power)
        orders = [*orders, *last]
    builds = []
    if foresight and outlook.phase(PhaseKind.ADJUSTMENT):
        builds = [Build(new_unit(position, power, at)) for at in position.homes_owned(power)]
    retreating = foresight and bool(position.units_of(power))
    return templates(board).say("turn.txt", "example", orders, retreating, builds)
