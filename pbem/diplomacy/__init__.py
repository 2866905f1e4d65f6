"""Diplomacy: positions, reading orders, and adjudication. Pure: values in, values out."""

from pbem.diplomacy.adjudication import Adjudication, Ruling, adjudicate
from pbem.diplomacy.position import Position
from pbem.diplomacy.reading import read_orders

__all__ = ["Adjudication", "Position", "Ruling", "adjudicate", "read_orders"]
