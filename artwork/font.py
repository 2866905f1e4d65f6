"""Cuts a font down to what maps need: `python -m artwork.font FROM.ttf TO.ttf`."""

import sys

from fontTools import subset
from fontTools.ttLib import TTFont

_LATIN = "20-7E,A0-17F,218-21B,2013,2014,2018,2019,2026"
_GREEK_AND_CYRILLIC = "386-3CE,400-45F,490,491"


def cut_down(source: str, target: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    # Its old-style figures would make "1901" read as "I90I".
    for table in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            if digit in table.cmap:
                table.cmap[digit] = table.cmap[digit].partition(".")[0] + ".lf"
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=["*"]))
    cutter.populate(unicodes=subset.parse_unicodes(f"{_LATIN},{_GREEK_AND_CYRILLIC}"))
    cutter.subset(font)
    font.save(target)


if __name__ == "__main__":
    cut_down(*sys.argv[1:])
