"""Sea routes for convoys."""

from collections.abc import Collection

from pbem.diplomacy.board import Board, Terrain
from pbem.diplomacy.position import Position


def fleets_at_sea(position: Position) -> set[str]:
    return position.units.keys() & position.board.seas


def has_route(board: Board, origin: str, to: str, seas: Collection[str]) -> bool:
    """Whether some of these seas form a chain from one coast to another."""
    if origin == to or board.provinces[to].terrain is not Terrain.COAST:
        return False
    ends = board.seas_beside(to)
    reached = [sea for sea in board.seas_beside(origin) if sea in seas]
    for sea in reached:  # grows as it is walked
        if sea in ends:
            return True
        reached += [on for on in board.seas_beside(sea) if on in seas and on not in reached]
    return False


def is_on_route(board: Board, sea: str, origin: str, to: str, seas: Collection[str]) -> bool:
    """Whether some chain of these seas needs this one: a detour does not count."""
    ends = board.seas_beside(to)

    def extend(last: str, passed: set[str], used: bool) -> bool:
        if last in ends:
            return used
        onward = {on for on in board.seas_beside(last) if on in seas} - passed
        return any(extend(on, passed | onward, used or on == sea) for on in onward)

    return has_route(board, origin, to, seas) and extend(origin, set(), used=False)
