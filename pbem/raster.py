"""Turns a game's picture into a file: a PNG for mail, or one SVG document for the web."""

import re
import threading
from base64 import b64encode
from functools import cache, lru_cache
from html import escape
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from pbem.ruleset import Picture

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_BYTES = 250_000
MOST_PIXELS = 1_650_000  # sharp on a phone, and quick to make

_FAMILY = "Alegreya Sans"
_FONTS = {
    "normal": Path(__file__).parent / "fonts" / "AlegreyaSans-Bold.ttf",
    "italic": Path(__file__).parent / "fonts" / "AlegreyaSans-BoldItalic.ttf",
}
_keeping = threading.Lock()


def png(picture: Picture) -> bytes:
    """Under `MOST_BYTES`: a picture too rich for that is scaled down until it fits."""
    from PIL import Image

    overlay = _render(picture.overlay)
    with _keeping:  # or two threads would both render a base that is new
        image = _ground(picture.base, overlay.size).copy()
    image.paste(overlay, mask=overlay)
    while len(data := _encode(image)) >= MOST_BYTES:
        image = image.resize((image.width * 4 // 5, image.height * 4 // 5), Image.Resampling.BOX)
    return data


def svg(picture: Picture) -> str:
    """Both layers in one document, which brings its font and scales to any width."""
    width, height = _size(picture.overlay)
    description = escape(re.sub("[\x00-\x1f]", " ", picture.description))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" role="img"><title>{description}</title>'
        f"<style>{_font_faces()}</style>{picture.base}{picture.overlay}</svg>\n"
    )


def _render(layer: str) -> "Image":
    import resvg_py
    from PIL import Image

    width, height = _size(layer)
    # resvg drops text without a word if it finds no font, so every family leads to ours.
    data = resvg_py.svg_to_bytes(
        svg_string=layer,
        zoom=min(1, (MOST_PIXELS / (width * height)) ** 0.5),
        skip_system_fonts=True,
        font_files=[str(file) for file in _FONTS.values()],
        font_family=_FAMILY,
        serif_family=_FAMILY,
        sans_serif_family=_FAMILY,
    )
    return Image.open(BytesIO(data))


@lru_cache(maxsize=6)
def _ground(base: str, size: tuple[int, int]) -> "Image":
    """The base on white, so that a mail program's dark mode shows through nowhere."""
    from PIL import Image

    ground = Image.new("RGB", size, "white")
    if base:
        layer = _render(base)
        ground.paste(layer, mask=layer)
    return ground


def _encode(image: "Image") -> bytes:
    from PIL import Image

    file = BytesIO()
    image.quantize(256, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


def _size(layer: str) -> tuple[float, float]:
    """The width and height that a layer's root element states."""
    attributes = dict(
        re.findall(r'([\w-]+)="([^"]*)"', layer.partition("<svg")[2].partition(">")[0])
    )
    return float(attributes["width"]), float(attributes["height"])


@cache
def _font_faces() -> str:
    return "".join(
        f"@font-face{{font-family:'{_FAMILY}';font-weight:bold;font-style:{style};"
        f"src:url(data:font/ttf;base64,{b64encode(file.read_bytes()).decode()})}}"
        for style, file in _FONTS.items()
    )
