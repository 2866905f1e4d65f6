"""Whether a piece of a mail is the writer's own order, or stands under "Germany suggests:"."""

from pbem.diplomacy.board import Unit
from pbem.diplomacy.conditions.parsing import tokens_of
from pbem.diplomacy.notation import short_order
from pbem.diplomacy.orders import Move
from pbem.diplomacy.phase import Phase, PhaseKind
from pbem.diplomacy.position import Position
from pbem.diplomacy.reading import ProblemKind, read_orders


def in_earnest(position: Position, phase: Phase, power: str, before: str, after: str) -> bool:
    """The reader knows such things, so it is shown a plain move in the piece's place."""
    board = position.board
    if not (before + after).strip():
        return True
    tokens = [token for line in (before + after).splitlines() for token in tokens_of(board, line)]
    named = {at for token in tokens if token.name for at in token.name.provinces}
    moves = (
        Move(Unit(power, type, place), neighbours[0])
        for type, borders in board.borders.items()
        for place, neighbours in borders.items()
        if neighbours
    )
    move = min(moves, key=lambda move: move.unit.province in named)
    alone = {move.unit.province: move.unit}
    stand_in = Position(board, phase._replace(kind=PhaseKind.MOVEMENT), alone, {}, {})
    read = read_orders(stand_in, power, f"{before} {short_order(board, move)}{after}")
    clashes = any(p.kind is ProblemKind.AMBIGUOUS and move in p.readings for p in read.problems)
    return move in read.orders or (clashes and move.unit.province in named)
