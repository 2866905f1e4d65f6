"""Sea routes for convoys."""

from collections.abc import Collection

from pbem.diplomacy.model.board import Board, Terrain, UnitType
from pbem.diplomacy.model.position import Position


def fleets_at_sea(position: Position) -> set[str]:
    """Where the fleets are that could convoy: one with an army aboard cannot."""
    units, fleet = position.units, UnitType.FLEET
    held = position.board.convoying.intersection(units)
    return {at for at in held if units[at].type is fleet and not units[at].aboard}


def has_route(board: Board, origin: str, to: str, seas: Collection[str]) -> bool:
    """Whether some of these seas form a chain from one coast to another."""
    is_coast = board.provinces[to].terrain is Terrain.COAST
    return origin != to and is_coast and has_chain(board, origin, to, seas)


def has_chain(board: Board, origin: str, to: str, seas: Collection[str]) -> bool:
    """The same, whatever lies at either end."""
    ends, seas = board.seas_into(to), _between(board, origin, to, seas)
    reached = [sea for sea in board.seas_beside(origin) if sea in seas]
    for sea in reached:  # grows as it is walked
        if sea in ends:
            return True
        reached += [on for on in board.seas_beside(sea) if on in seas and on not in reached]
    return False


def shortest_chain(board: Board, origin: str, to: str, seas: Collection[str]) -> tuple[str, ...]:
    """Of several, the first in the alphabet; empty if there is none."""
    left = set(_between(board, origin, to, seas))
    chains: list[tuple[str, ...]] = [(origin,)]
    for chain in chains:  # grows as it is walked
        if len(chain) > 1 and chain[-1] in board.seas_into(to):
            return chain[1:]
        onward = left & board.seas_beside(chain[-1])
        left -= onward
        chains += [(*chain, sea) for sea in sorted(onward)]
    return ()


def is_link(board: Board, sea: str, origin: str, to: str, seas: Collection[str]) -> bool:
    """Whether some chain of these seas needs this one: a detour does not count."""
    ends, seas = board.seas_into(to), _between(board, origin, to, seas)
    if board.provinces[origin].convoys:  # the army stands there, and no fleet
        ends -= {origin}
    if sea in ends and sea in seas and sea in board.seas_beside(origin):
        return origin not in ends

    def extend(last: str, passed: set[str], used: bool) -> bool:
        if last in ends:
            return used
        onward = {on for on in board.seas_beside(last) if on in seas} - passed
        return any(extend(on, passed | onward, used or on == sea) for on in onward)

    return extend(origin, set(), used=False)


def _between(board: Board, origin: str, to: str, seas: Collection[str]) -> Collection[str]:
    """A fleet on a coast that convoys is no link in a chain from or to that coast."""
    if board.provinces[origin].convoys or board.provinces[to].convoys:
        return set(seas) - {at for at in (origin, to) if board.provinces[at].convoys}
    return seas
