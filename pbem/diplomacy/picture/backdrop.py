"""The base layer: all that is the same in every picture of a board."""

from functools import lru_cache

from pbem.diplomacy.model.board import Board
from pbem.diplomacy.picture import legend, svg
from pbem.diplomacy.picture.chart import Chart
from pbem.diplomacy.picture.colours import BORDER, INK, LAND, NEUTRAL, PAPER, SEA

# Bands round the coast, widest first, as an engraver lines the water.
_SHALLOWS = ((26, "#d0e5e6"), (11, "#dfeeec"))
_COASTLINE = "#4d6f78"


@lru_cache(maxsize=16)
def draw(chart: Chart, board: Board) -> str:
    height = chart.height + legend.height(chart, board)
    return svg.document(
        chart.width,
        height,
        _diagram(chart, board) if chart.roads or chart.lanes else _atlas(chart, board),
        svg.rectangle(chart.height * 1j, chart.width, height - chart.height, fill=PAPER),
        legend.key(chart, board),
    )


def province(chart: Chart, id: str, fill: str) -> str:
    outline = svg.trace(chart.sites[id].rings)
    return svg.path(outline, fill, stroke=BORDER, stroke_width=1.2, fill_rule="evenodd")


def _land(chart: Chart, board: Board) -> list[str]:
    return [
        province(chart, id, NEUTRAL if id in board.centres else LAND)
        for id in chart.sites
        if id not in board.seas
    ]


def _atlas(chart: Chart, board: Board) -> str:
    rings = [ring for id, at in chart.sites.items() if id not in board.seas for ring in at.rings]
    coast = svg.element("path", id="coast", d=svg.trace([*rings, *chart.impassable]), fill="none")
    hatch = svg.element(
        "pattern",
        svg.rectangle(0, 7, 7, fill="#e3ddcb"),
        svg.rectangle(0, 1.3, 7, fill="#b3a990"),
        id="hatch",
        width=7,
        height=7,
        patternUnits="userSpaceOnUse",
        patternTransform="rotate(45)",
    )

    def offshore(width: float, colour: str) -> str:
        return svg.element("use", href="#coast", stroke=colour, stroke_width=width)

    return svg.group(
        svg.element("defs", coast, hatch),
        svg.rectangle(0, chart.width, chart.height, fill=SEA),
        *(offshore(*band) for band in _SHALLOWS),
        svg.stroke(svg.trace(chart.sea_borders), "#5f8d9c", 1.5),
        offshore(3, _COASTLINE),
        svg.path(svg.trace(chart.impassable), "url(#hatch)", fill_rule="evenodd"),
        *_land(chart, board),
    )


def _diagram(chart: Chart, board: Board) -> str:
    return svg.group(
        svg.rectangle(0, chart.width, chart.height, fill=PAPER),
        svg.stroke(svg.trace(chart.lanes), "#a5cbd6", 7),
        svg.stroke(svg.trace(chart.roads), BORDER, 2),
        *(province(chart, id, SEA) for id in sorted(board.seas)),
        *_land(chart, board),
    )


def waterways(chart: Chart) -> str:
    """Canals and crossings. They go in the overlay, where no owner's colour hides them."""
    canals, crossings = svg.trace(chart.canals), svg.trace(chart.crossings)
    drawn = svg.stroke(canals, _COASTLINE, 5.5) + svg.stroke(canals, "#dfeeec", 3) if canals else ""
    return drawn + (svg.stroke(crossings, INK, 4, "0.1 6") if crossings else "")
