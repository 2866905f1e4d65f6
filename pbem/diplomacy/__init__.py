"""Diplomacy: positions, reading orders, and adjudication. Pure: values in, values out."""

from pbem.diplomacy.position import Position

__all__ = ["Position"]
