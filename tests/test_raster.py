"""Pictures as PNG and as one SVG document."""

import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image

from pbem import raster
from pbem.ruleset import Picture
from tests.shared import ROOT


def layer(body, size=60):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}">{body}</svg>'


BLUE = layer('<rect width="60" height="60" fill="#00f"/>')
RED_HALF = layer('<rect width="30" height="60" fill="#f00"/>')


def pixels(png, *points):
    image = Image.open(BytesIO(png)).convert("RGB")
    return [image.getpixel(point) for point in points]


def test_the_overlay_goes_on_top_in_both_formats():
    picture = Picture(BLUE, RED_HALF, "")
    for png in (raster.png(picture), resvg_py.svg_to_bytes(svg_string=raster.svg(picture))):
        assert pixels(png, (10, 10), (50, 10)) == [(255, 0, 0), (0, 0, 255)]


def test_the_base_may_be_empty():
    assert pixels(raster.png(Picture("", RED_HALF, "")), (10, 10)) == [(255, 0, 0)]


@pytest.mark.parametrize("style", ["", 'font-family="sans-serif"', 'font-family="No Such Font"'])
def test_text_shows_whatever_font_it_asks_for(style):
    lettered = Picture(BLUE, layer(f'<text x="5" y="30" {style}>Par</text>'), "")
    assert raster.png(lettered) != raster.png(Picture(BLUE, layer(""), ""))


def test_a_base_is_rendered_once_for_all_threads(monkeypatch):
    rendered, render = [], resvg_py.svg_to_bytes

    def counting(svg_string, **options):
        rendered.append(svg_string)
        return render(svg_string=svg_string, **options)

    monkeypatch.setattr(resvg_py, "svg_to_bytes", counting)
    base = layer('<circle r="41" fill="#123"/>')
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(raster.png, [Picture(base, RED_HALF, "")] * 8))) == 1
    assert rendered.count(base) == 1


def test_a_picture_too_rich_is_made_to_fit(monkeypatch):
    chance = random.Random(1)
    dots = "".join(
        f'<circle cx="{chance.randrange(200)}" cy="{chance.randrange(200)}" r="5" '
        f'fill="#{chance.getrandbits(24):06x}"/>'
        for _ in range(900)
    )
    picture = Picture("", layer(dots, 200), "")
    monkeypatch.setattr(raster, "MOST_BYTES", len(raster.png(picture)) // 2)
    assert len(raster.png(picture)) < raster.MOST_BYTES


def test_the_description_stays_text():
    root = ElementTree.fromstring(raster.svg(Picture(BLUE, RED_HALF, "</title><b>&")))
    assert root.find("{*}title").text == "</title><b>&"


def test_the_libraries_are_loaded_only_for_a_png():
    code = "import sys, pbem.raster; print({'PIL', 'resvg_py'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "set()\n"
