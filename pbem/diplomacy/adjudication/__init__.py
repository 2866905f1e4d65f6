"""The adjudicator: a position and orders in, the next position and a ruling on each order out."""

from pbem.diplomacy.adjudication.outcomes import Ruling
from pbem.diplomacy.adjudication.play import Adjudication, adjudicate

__all__ = ["Adjudication", "Ruling", "adjudicate"]
