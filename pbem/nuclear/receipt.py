"""What a mail does to a player's orders on file, and what he is told about it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pbem.nuclear.orders import Order, Verb
from pbem.nuclear.plan import plan
from pbem.nuclear.reading import Problem, read_orders
from pbem.nuclear.speech import say
from pbem.nuclear.world import Player, World

_MOST_PROBLEMS = 20  # that are explained one by one


@dataclass(frozen=True)
class Receipt:
    world: World
    player: Player
    orders: Sequence[Order]  # now on file
    taken: Sequence[Order]
    dropped: Sequence[Order]
    problems: Sequence[Problem]
    spellings: dict[str, str]
    bare: bool

    @property
    def is_complete(self) -> bool:
        return any(order.verb is not Verb.MESSAGE for order in self.orders)

    def listing(self) -> str:
        return say("receipt.listing", self, plan(self.world, self.player, self.orders))

    def remarks(self) -> str:
        shown = self.problems[:_MOST_PROBLEMS]
        return say("receipt.remarks", self, shown, len(self.problems) - len(shown))


def amend(world: World, player: Player, on_file: Sequence[Order], text: str) -> Receipt:
    """New orders replace all the old. A message replaces only one to the same player."""
    found = read_orders(world, player, text)
    void = plan(world, player, found.orders).void
    problems = found.problems + [
        Problem("", fault, (found.orders[at], world)) for at, fault in sorted(void.items())
    ]
    taken = _joined([order for at, order in enumerate(found.orders) if at not in void])
    replaced = {_slot(order) for order in taken}
    kept = [order for order in on_file if _slot(order) not in replaced]
    again = set(taken)
    dropped = [order for order in on_file if _slot(order) in replaced and order not in again]
    orders = sorted([*kept, *taken], key=lambda order: order.verb is Verb.MESSAGE)
    bare = found.bare and bool(taken)
    return Receipt(world, player, orders, taken, dropped, problems, found.spellings, bare)


def _slot(order: Order) -> str:
    return order.target if order.verb is Verb.MESSAGE else ""


def _joined(orders: Sequence[Order]) -> list[Order]:
    """With one HOLD, one declaration, and one message to each player."""
    joined: list[Order] = []
    messages: dict[str, list[str]] = {}
    once: set[Verb] = set()
    for order in orders:
        if order.verb is Verb.MESSAGE:
            messages.setdefault(order.target, []).append(order.text)
        elif order.verb not in once:
            joined.append(order)
            once |= {order.verb} & {Verb.HOLD, Verb.DECLARE}
    return joined + [
        Order(Verb.MESSAGE, name, text="\n\n".join(texts)) for name, texts in messages.items()
    ]
