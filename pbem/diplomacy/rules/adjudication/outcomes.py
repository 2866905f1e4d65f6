"""What became of an order, and why. Whether it succeeded follows from the kind of outcome."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from pbem.diplomacy.model.board import Place, Unit
from pbem.diplomacy.model.orders import Order
from pbem.diplomacy.rules.legality import Fault


class Stance(Enum):
    """How a unit stood in the way of a move."""

    STAYED = auto()  # it was there, and did not leave
    HEAD_ON = auto()  # it came the other way
    RIVAL = auto()  # it made for the same province


class Opponent(NamedTuple):
    unit: Unit
    strength: int
    stance: Stance


class Outcome:
    __slots__ = ()


class Success(Outcome):
    """Any other outcome is a failure."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Held(Success):
    """The unit kept its place."""


@dataclass(frozen=True, slots=True)
class Moved(Success):
    by_convoy: bool = False


@dataclass(frozen=True, slots=True)
class Supported(Success):
    """The support was given, whatever came of the order that it helped."""


@dataclass(frozen=True, slots=True)
class Convoyed(Success):
    """The convoy held, whether or not its army got ashore."""


@dataclass(frozen=True, slots=True)
class Done(Success):
    """A unit was built, disbanded or taken aboard, or a build waived."""


@dataclass(frozen=True, slots=True)
class Void(Outcome):
    """The order was impossible, and was ignored."""

    fault: Fault


@dataclass(frozen=True, slots=True)
class Contradicted(Outcome):
    """The unit had other orders too, so none counts."""

    by: tuple[Order, ...]


@dataclass(frozen=True, slots=True)
class Bounced(Outcome):
    strength: int
    opponents: tuple[Opponent, ...]  # each at least as strong
    discounted: tuple[Unit, ...] = ()  # supporters that may not help against their own power


@dataclass(frozen=True, slots=True)
class BlockedByOwnUnit(Outcome):
    """No power may dislodge its own unit, at any strength."""

    unit: Unit


@dataclass(frozen=True, slots=True)
class Dislodged(Outcome):
    by: Unit
    strength: int
    defence: int
    retreats: tuple[Place, ...]  # with none, the unit is destroyed


@dataclass(frozen=True, slots=True)
class SupportCut(Outcome):
    by: tuple[Unit, ...]


@dataclass(frozen=True, slots=True)
class Unmatched(Outcome):
    """The unit to be supported or convoyed did something else."""

    actual: Order


@dataclass(frozen=True, slots=True)
class WentByLand(Outcome):
    """The army to be convoyed did not ask for it, and walked."""


@dataclass(frozen=True, slots=True)
class NoConvoy(Outcome):
    """The fleets that were ordered to convoy make no chain with this unit in it."""


@dataclass(frozen=True, slots=True)
class ConvoyBroken(Outcome):
    at: tuple[Unit, ...]  # the fleets that were dislodged


@dataclass(frozen=True, slots=True)
class Paradox(Outcome):
    """Whether the convoy held depended on itself, so it fails (the Szykman rule)."""


@dataclass(frozen=True, slots=True)
class NotTakenAboard(Outcome):
    """The fleet was not ordered to take this army."""

    fleet: Unit


@dataclass(frozen=True, slots=True)
class BoardingFoiled(Outcome):
    """The fleet was dislodged."""

    fleet: Unit


@dataclass(frozen=True, slots=True)
class CarrierBusy(Outcome):
    """An army could not get off its fleet, which had an order other than to hold."""

    order: Order


@dataclass(frozen=True, slots=True)
class StoppedAboard(Outcome):
    """The convoy broke, and left its army part of the way."""

    fleet: Unit
    broken_at: Unit


@dataclass(frozen=True, slots=True)
class RetreatClash(Outcome):
    """Others retreated to the same province, and all are destroyed."""

    rivals: tuple[Unit, ...]


@dataclass(frozen=True, slots=True)
class Surplus(Outcome):
    """Earlier orders had used up the power's builds or removals."""


@dataclass(frozen=True, slots=True)
class Repeated(Outcome):
    """An earlier order had built in that province, or removed that unit."""


Ignored = Void | Contradicted | Surplus | Repeated  # as if the order had not been written


class Ruling(NamedTuple):
    order: Order
    outcome: Outcome
    by_default: bool = False  # the rules supplied the order, for want of one that counts

    @property
    def succeeded(self) -> bool:
        return isinstance(self.outcome, Success)
