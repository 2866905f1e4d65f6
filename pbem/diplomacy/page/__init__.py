"""The order page: one static file on which a player taps out his orders, and which writes the mail.

`atlas` gives it the boards, and `fragment` a position. The files in `script/` are joined, so they
share one scope.
"""

import base64
import hashlib
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from pbem.diplomacy.model.board import Board
from pbem.diplomacy.page.atlas import Atlas
from pbem.diplomacy.picture import colours

_SCRIPTS = (
    "board",
    "link",
    "offers",
    "plan",
    "slips",
    "arrows",
    "signs",
    "map",
    "viewport",
    "mail",
    "page",
)
_JINJA = Environment(loader=PackageLoader(__name__), autoescape=True, undefined=StrictUndefined)
_JINJA.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def write(boards: Iterable[Board], address: str, fragment: str = "") -> str:
    """The page for these boards, whose mail goes to that address. A fragment may be built in."""
    atlas, script = Atlas(boards), _script()
    style = _JINJA.get_template("style.css").render(colours=colours)
    return _JINJA.get_template("order.html").render(
        site={"address": address, "fragment": fragment} | atlas.data,
        symbols=Markup(atlas.symbols),
        script=Markup(script),
        style=Markup(style),
        digest=_digest,
    )


def _digest(source: str) -> str:
    """By which the page's policy lets its own script and style run, and nothing else."""
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


@cache
def _script() -> str:
    folder = Path(__file__).parent / "script"
    sources = ((folder / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
    whole = "\n".join(('"use strict";', *sources))
    return re.sub(r"(?ms)/\*\*.*?\*/|^ +", "", whole)  # types and indentation are a quarter of it
