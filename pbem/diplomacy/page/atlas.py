"""Boards as data for the page's script, whose `board.js` has the types."""

import hashlib
import json
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Any

from pbem.diplomacy.model.board import Board, BuildIn, UnitType
from pbem.diplomacy.picture import chart_for, svg, tokens
from pbem.diplomacy.picture.chart import Chart, Site
from pbem.diplomacy.picture.colours import Colours, PowerStyle, power_styles
from pbem.diplomacy.picture.geometry import Line, Point

_STEPS_TO_A_PIXEL = 2
_BLANK = PowerStyle(Colours("colour", "ink", "land"), "", ())  # which the script fills in


class Atlas:
    """What several boards have in common, such as the shapes of Europe, is held once."""

    def __init__(self, boards: Iterable[Board]) -> None:
        self._symbols = {
            "hold-A": tokens.stand(0, UnitType.ARMY),
            "hold-F": tokens.stand(0, UnitType.FLEET),
            "waves": tokens.waves(0),
            "cross": tokens.cross(0),
            "alarm": tokens.alarm(0),
            "plus": tokens.plus(0),
            "centre": tokens.centre(0, None),
            **{str(type): tokens.unit(0, type, _BLANK) for type in UnitType},
        }
        self.data: dict[str, list[Any]] = {"boards": [], "maps": [], "charts": [], "homes": []}
        for board in boards:
            self._place("boards", self._board(board))

    @property
    def symbols(self) -> str:
        """The signs of the judge's pictures, for the script to place."""
        return "".join(svg.group(drawn, id=id) for id, drawn in self._symbols.items())

    def _place(self, table: str, entry: object) -> int:
        if entry not in self.data[table]:
            self.data[table].append(entry)
        return self.data[table].index(entry)

    def _board(self, board: Board) -> dict[str, Any]:
        styles, rules = power_styles(board), _rules(board)
        for power in rules["powers"]:  # where any centre will do, all have one list
            power["homes"] = self._place("homes", power["homes"])
        return rules | {
            "key": key(board),
            "map": self._place("maps", _map(board)),
            "chart": self._place("charts", _chart(chart_for(board))),
            "looks": [self._look(styles[power]) for power in board.powers],
        }

    def _look(self, style: PowerStyle) -> dict[str, str]:
        emblem = tokens.centre(0, _BLANK._replace(emblem=style.emblem))
        self._symbols[id := f"s{_digest(emblem)}"] = emblem
        colour, ink, land = style.colours
        return {"colour": colour, "ink": ink, "land": land, "letters": style.letters, "emblem": id}


@lru_cache(maxsize=64)
def key(board: Board) -> str:
    """How a link names a board. Two of one name may differ, and a game keeps the one it had."""
    return _digest([_rules(board), _map(board)])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]


def _rules(board: Board) -> dict[str, Any]:
    powers = [
        {
            "name": power.name,
            "adjective": power.adjective,
            "homes": sorted(board.building_centres(id)),
            "bases": sorted(power.bases),
        }
        | ({"needs": board.home_centres(id)} if board.build_in is BuildIn.ANY_WHILE_HOME else {})
        for id, power in board.powers.items()
    ]
    optional = {"carries": "armies-aboard" in board.rules, "swaps": "exchange" in board.rules}
    # Left out where there are none, so that the key in a link stays what it was.
    ports = {"ports": sorted(board.convoying - board.seas)} if board.convoying - board.seas else {}
    return {"powers": powers, "centres": sorted(board.centres)} | optional | ports


def _map(board: Board) -> dict[str, Any]:
    provinces = {id: [at.name, at.short, at.terrain] for id, at in board.provinces.items()}
    return {"provinces": provinces} | {
        str(type): {str(place): sorted(map(str, beside)) for place, beside in borders.items()}
        for type, borders in board.borders.items()
    }


@lru_cache(maxsize=64)
def _chart(chart: Chart) -> dict[str, Any]:
    return {
        "width": chart.width,
        "height": chart.height,
        "wraps": chart.wraps,
        "sites": {id: _site(site) for id, site in chart.sites.items()},
        "impassable": _packed(chart.impassable),
        "seaBorders": _packed(chart.sea_borders),
        "canals": _packed(chart.canals),
        "crossings": _packed(chart.crossings),
        "roads": _packed(chart.roads),
        "lanes": _packed(chart.lanes),
    }


def _site(site: Site) -> dict[str, Any]:
    data = {
        "rings": _packed(site.rings),
        "waters": _packed(site.waters),
        "unit": _pair(site.unit),
        "names": [_pair(at) for at in site.names],
        "centre": None if site.centre is None else _pair(site.centre),
        "coasts": {coast: [_pair(at.unit), _pair(at.name)] for coast, at in site.coasts.items()},
    }
    return {name: value for name, value in data.items() if value}


def _pair(point: Point, scale: int = 1) -> tuple[int, int]:
    return round(point.real * scale), round(point.imag * scale)


def _packed(lines: Iterable[Line]) -> str:
    """As encoded polylines, with spaces between: about two characters to a point."""
    return " ".join(
        "".join(
            _number(b[0] - a[0]) + _number(b[1] - a[1])
            for a, b in pairwise([(0, 0), *(_pair(point, _STEPS_TO_A_PIXEL) for point in line)])
        )
        for line in lines
    )


def _number(step: int) -> str:
    """The sign in the lowest bit, and then five bits to a character."""
    rest, written = ~(step << 1) if step < 0 else step << 1, ""
    while rest >= 32:
        written += chr(63 + 32 + rest % 32)
        rest //= 32
    return written + chr(63 + rest)
