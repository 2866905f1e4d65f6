"""A game's played phases, in the terms that the judges have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from pbem.diplomacy.exchange.found import refusal
from pbem.diplomacy.model.board import Board, UnitType, load_board
from pbem.diplomacy.model.codec import decode
from pbem.diplomacy.model.orders import Convoy, Move, Order
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.model.routes import fleets_at_sea, shortest_chain
from pbem.diplomacy.rules.adjudication import outcomes as o
from pbem.diplomacy.rules.adjudication.battle import goes_by_sea
from pbem.diplomacy.rules.play import Adjudication, adjudicate
from pbem.diplomacy.turns.game import Game

_TAGS: dict[type, tuple[str, ...]] = {
    o.Bounced: ("bounce",),
    o.BlockedByOwnUnit: ("bounce",),
    o.SupportCut: ("cut",),
    o.Unmatched: ("void",),
    o.WentByLand: ("void",),
    o.NoConvoy: ("no convoy",),
    o.ConvoyBroken: ("no convoy",),
    o.Paradox: ("no convoy",),
    o.RetreatClash: ("bounce", "destroyed"),
}


class Result(NamedTuple):
    order: Order
    tags: tuple[str, ...]  # none if it succeeded
    seas: tuple[str, ...]  # of a move by convoy
    by_default: bool


class Step(NamedTuple):
    played: Adjudication
    results: tuple[Result, ...]  # of the orders that counted, which no other judge can rule out
    at: datetime


@dataclass(frozen=True)
class History:
    name: str
    began: datetime
    steps: tuple[Step, ...]
    now: Position
    is_over: bool

    @classmethod
    def of(cls, name: str, games: Sequence[tuple[Game, datetime]]) -> "History":
        last = games[-1][0]
        if "armies-aboard" in last.position.board.rules:
            raise refusal("armies_aboard")
        steps: dict[str, Step] = {}  # a state that was concluded repeats its last turn
        for (earlier, _), (game, at) in zip([games[0], *games], games, strict=False):
            for each in game.played:
                if (phase := each["position"]["phase"]) not in steps:
                    before = Position.from_dict(each["position"], earlier.position.board)
                    played = adjudicate(before, map(decode, each["orders"]))
                    played = earlier.table.without_retreats(played)
                    steps[phase] = Step(played, _results(played), at)
        return cls(name, games[0][1], tuple(steps.values()), last.position, bool(last.ending))

    @property
    def board(self) -> Board:
        return self.now.board

    @property
    def is_standard(self) -> bool:
        """Whether a program that knows only the standard board can show it."""
        standard = load_board("standard")
        return self.board.provinces.keys() == standard.provinces.keys() and (
            self.board.powers.keys() <= standard.powers.keys()
        )


def _results(played: Adjudication) -> tuple[Result, ...]:
    rulings = [each for each in played.rulings if not isinstance(each.outcome, o.Ignored)]
    convoys = [each.order for each in rulings if isinstance(each.order, Convoy)]
    results = []
    for order, outcome, by_default in rulings:
        tags = _TAGS.get(type(outcome), ())
        if getattr(order, "unit", None) in played.dislodged:
            tags = ("dislodged",) if isinstance(outcome, o.ConvoyBroken) else (*tags, "dislodged")
        seas = _seas(played, order, convoys) if isinstance(order, Move) else ()
        results.append(Result(order, tags, seas, by_default))
    sequence = list(played.before.board.powers)
    return tuple(sorted(results, key=lambda result: sequence.index(result.order.power)))


def _seas(played: Adjudication, move: Move, convoys: Sequence[Convoy]) -> tuple[str, ...]:
    """The way that it took if it had one, and otherwise one that it might have had."""
    board, origin, to = played.before.board, move.unit.province, move.to.province
    fleets = [it.unit for it in convoys if (it.army, it.to.province) == (move.unit, to)]
    if move.unit.type is UnitType.FLEET or not goes_by_sea(board, move, fleets):
        return ()
    choices = (
        {fleet.province for fleet in fleets if fleet not in played.dislodged},
        {fleet.province for fleet in fleets},
        fleets_at_sea(played.before),
    )
    return next(filter(None, (shortest_chain(board, origin, to, seas) for seas in choices)), ())
