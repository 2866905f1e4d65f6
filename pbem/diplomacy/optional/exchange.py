"""`exchange`: an army and a fleet of one power, on neighbouring coasts, may change places."""

from pbem.diplomacy.adjudication.rulebook import Rulebook
from pbem.diplomacy.board import Unit


class Exchange(Rulebook):
    def may_change_places(self, one: Unit, other: Unit) -> bool:
        return one.power == other.power and one.type is not other.type
