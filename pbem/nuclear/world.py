"""The countries and what they own. Cash and people are in millions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

INCOME = 5
THIRDS = 3  # to a factory


@dataclass(frozen=True)
class Player:
    name: str
    people: int
    began_with: int  # people
    cash: int = 100
    thirds: int = 9 * THIRDS
    missiles: int = 20
    antis: int = 10
    out_in: int | None = None

    @property
    def factories(self) -> int:
        """Only whole ones work."""
        return self.thirds // THIRDS


@dataclass(frozen=True)
class Minor:
    name: str
    people: int = 10
    began_with: int = 10
    cash: int = 0
    factories: int = 1
    missiles: int = 5
    indexes: Mapping[str, int] = field(default_factory=dict)  # of living players, all above 0

    @cached_property
    def favourites(self) -> tuple[str, ...]:
        """It obeys one favourite, and holds its fire while it has several."""
        best = max(self.indexes.values(), default=0)
        return tuple(name for name, index in self.indexes.items() if index == best)

    def ranks_high(self, name: str) -> bool:
        """Whether that player is first or second here."""
        own = self.indexes.get(name, 0)
        return own > 0 and sum(index > own for index in self.indexes.values()) <= 1


@dataclass(frozen=True)
class World:
    """How things stand as a turn opens, with its income already paid."""

    players: tuple[Player, ...]
    minors: tuple[Minor, ...]
    round_up: bool = False
    turn: int = 1
    starters: tuple[str, ...] = ()
    first_battle: int | None = None
    winners: tuple[str, ...] | None = None  # None until the end

    @cached_property
    def countries(self) -> Mapping[str, Player | Minor]:
        everyone: tuple[Player | Minor, ...] = (*self.players, *self.minors)
        return {country.name: country for country in everyone}

    @cached_property
    def survivors(self) -> Mapping[str, Player]:
        return {player.name: player for player in self.players if player.people}

    @cached_property
    def living_minors(self) -> Mapping[str, Minor]:
        return {minor.name: minor for minor in self.minors if minor.people}

    @property
    def is_over(self) -> bool:
        return self.winners is not None

    @property
    def is_battle(self) -> bool:
        return self.first_battle is not None and (self.turn - self.first_battle) % 2 == 0

    @property
    def has_seen_battle(self) -> bool:
        """From then on, every country's population is known."""
        return self.first_battle is not None and self.turn > self.first_battle

    def anti_cap(self, player: Player) -> int:
        return (player.factories + self.round_up) // 2

    def has_surprise(self, name: str) -> bool:
        return self.turn == self.first_battle and name in self.starters

    def obeying(self, name: str) -> list[Minor]:
        return [minor for minor in self.living_minors.values() if minor.favourites == (name,)]

    def wavering(self, name: str) -> list[Minor]:
        tied = (minor for minor in self.living_minors.values() if len(minor.favourites) > 1)
        return [minor for minor in tied if name in minor.favourites]

    def friendly(self, name: str) -> list[Minor]:
        return [minor for minor in self.living_minors.values() if minor.ranks_high(name)]

    def next_player(self, name: str) -> str:
        names = list(self.survivors)
        return names[(names.index(name) + 1) % len(names)]
