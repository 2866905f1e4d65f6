"""What a player can order."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Verb(StrEnum):
    BUILD = auto()
    GIVE = auto()
    SELL = auto()
    SPY = auto()
    DECLARE = auto()
    FIRE = auto()
    BONUS = auto()
    HOLD = auto()
    MESSAGE = auto()


class Good(StrEnum):
    CASH = auto()
    MISSILE = auto()
    ANTI = auto()
    THIRD = auto()


@dataclass(frozen=True)
class Order:
    verb: Verb
    target: str = ""
    amount: int | None = None  # None is all that is left
    good: Good | None = None
    by: str = ""  # the minor that is to fire
    text: str = ""  # of a message
