"""Looks into pictures."""

from xml.etree import ElementTree

from pbem import raster


def marks(picture, kind):
    """The groups of one class, such as "move", in a picture or within another mark."""
    root = ElementTree.fromstring(picture.overlay) if hasattr(picture, "overlay") else picture
    return [each for each in root.iter() if each.get("class") == kind]


def failures(picture, kind):
    """For each mark of a kind whether it is crossed, those that are not coming first."""
    return sorted(bool(marks(mark, "failure")) for mark in marks(picture, kind))


def fits_a_mail(picture):
    """Whether its PNG is small enough without having had to shrink."""
    png = raster.png(picture)
    return len(png) < 250_000 and int.from_bytes(png[16:20]) > 1200


def words(picture):
    return [each.text for each in ElementTree.fromstring(picture.overlay).iterfind(".//{*}text")]
