"""Who has which powers at the start, where that need not be one each."""

import random
from collections.abc import Mapping, Sequence

from pbem.errors import Mistake
from pbem.judge.seats.preferences import TIE, deal
from pbem.judge.transaction import say
from pbem.ruleset import AND
from pbem.store.games import COMPUTER, NOBODY
from pbem.store.people import Enlistment


def one_seat_each(players: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """A person's powers make one seat. The computer plays each of its own apart."""
    held: dict[str, list[str]] = {}
    for title, address in players:
        held.setdefault(address, []).append(title)
    computers = [(title, COMPUTER) for title in held.pop(COMPUTER, ())]
    return [(AND.join(titles), address) for address, titles in held.items()] + computers


def dealt(
    powers: Sequence[str],
    offered: Sequence[str],
    joiners: Sequence[Enlistment],
    given: Mapping[str, Sequence[str]],
    lot: random.Random,
) -> tuple[list[str], list[tuple[str, str | None]]]:
    """Each joiner's seat of those offered; then the rest, with whom the GM gave them to, if anyone.

    A wish for a power, or the GM's gift of it, is one for the seat that has it.
    """
    if len(joiners) > len(offered):
        raise Mistake(say("starting.too_many", len(joiners), offered))
    seat_of = {power: seat for seat in offered for power in seat.split(AND)}
    held = {
        holder: [*dict.fromkeys(seat_of[power] for power in own if power in seat_of)]
        for holder, own in given.items()
    }
    taken = [seat for seats in held.values() for seat in seats]
    unseated = {p for holder in given if holder != NOBODY for p in given[holder]} - seat_of.keys()
    free = [seat for seat in offered if seat not in taken]
    if unseated or len(set(taken)) < len(taken) or len(free) < sum(not e.placed for e in joiners):
        doubled = [p for own in given.values() for p in own if taken.count(seat_of.get(p, "")) > 1]
        not_people = [p for holder in (NOBODY, COMPUTER) for p in given.get(holder, ())]
        every = [p for own in given.values() for p in own]
        misfits = sorted(unseated) or doubled or [p for p in not_people if p in seat_of] or every
        raise Mistake(say("starting.does_not_fit", offered, misfits))
    lists = [
        [
            TIE.join(seat_of[p] for p in choice.split(TIE) if seat_of.get(p) in free)
            for choice in own
        ]
        for own in (each.preferences for each in joiners if not each.placed)
    ]
    drawn = deal(free, [list(filter(None, own)) for own in lists], lot)
    left = [seat for seat in free if seat not in drawn] + [p for p in powers if p not in seat_of]
    rest: list[tuple[str, str | None]] = [
        (power, None) for seat in left for power in seat.split(AND)
    ]
    rest += [(seat, COMPUTER) for seat in held.get(COMPUTER, ())]
    rest += [(power, NOBODY) for seat in held.get(NOBODY, ()) for power in seat.split(AND)]
    return [AND.join(held[e.address]) if e.placed else drawn.pop(0) for e in joiners], rest
