"""Priority Diplomacy: the standard game, won by secret objectives."""

from pbem.diplomacy.priority.catalogue import Catalogue
from pbem.diplomacy.priority.ruleset import Priority

__all__ = ["Catalogue", "Priority"]
