"""Pictures of a game, as SVG: a position, the results of a turn, or one player's orders."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from pbem.diplomacy.model.board import Board
from pbem.diplomacy.model.orders import Order
from pbem.diplomacy.model.phase import PhaseKind
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.picture import backdrop, legend, scene
from pbem.diplomacy.picture.chart import Chart, artwork_for, points_for
from pbem.diplomacy.picture.overlay import Overlay
from pbem.diplomacy.rules.play import Adjudication
from pbem.ruleset import Picture
from pbem.text.wording import Templates

__all__ = ["chart_for", "draw_orders", "draw_position", "draw_results"]

_say = partial(Templates(__name__).say, "captions.txt")


def draw_position(position: Position) -> Picture:
    return _draw(scene.of_position(position), position.phase.title, _say("position"))


def draw_results(played: Sequence[Adjudication]) -> Picture:
    """The phases of one turn, in the sequence played, and the position that follows."""
    phases = [each.before.phase for each in played]
    main = next((phase for phase in phases if phase.kind is PhaseKind.MOVEMENT), phases[0])
    others = [phase.kind.name for phase in phases if phase != main]
    return _draw(scene.of_results(played), main.title, _say("results", others))


def draw_orders(position: Position, orders: Iterable[Order]) -> Picture:
    """Orders on file. Only those given here are shown, so pass one player's."""
    orders = list(orders)
    powers = sorted({position.board.powers[order.power].name for order in orders})
    return _draw(scene.of_orders(position, orders), position.phase.title, _say("orders", powers))


def _draw(shown: scene.Scene, heading: str, subheading: str) -> Picture:
    position = shown.position
    chart = chart_for(position.board)
    base = backdrop.draw(chart, position.board)
    powers = position.board.powers.values()
    counts = [(power.name, len(position.centres_of(power.id))) for power in powers]
    caption = legend.caption(chart, position.board)
    description = _say("description", caption, heading, subheading, counts)
    return Picture(base, Overlay(chart, shown).draw(heading, subheading), description)


@lru_cache(maxsize=64)
def chart_for(board: Board) -> Chart:
    """Its artwork; or a map made from points, which wins if all are given; or else a diagram."""
    if any(it.at is None for it in board.provinces.values()) and (chart := artwork_for(board)):
        return chart
    from pbem.diplomacy.picture import diagram, regions  # they need libraries that load slowly

    points = points_for(board)
    return regions.chart_of(board, points) if points else diagram.chart_of(board)
