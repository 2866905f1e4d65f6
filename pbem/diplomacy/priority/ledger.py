"""All that Priority keeps beside the game: the secret choices, and who has held what."""

from enum import StrEnum
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from pbem.diplomacy.priority.checkpoint import Lack
from pbem.diplomacy.priority.terms import Terms


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Rank(StrEnum):
    MAIN = "main"
    LIMITED = "limited"


class Choice(Record):
    power: str
    rank: Rank
    numbers: tuple[int, ...]  # in ascending order
    points: float  # less the half that a change costs
    since: int  # the year in which it was filed
    partner: str | None = None
    dropped: bool = False  # at half time; it is kept only to be published
    run_from: int | None = None  # while it is accomplished: since when, without a break
    lacks: tuple[Lack, ...] = ()  # at the last checkpoint

    @property
    def accomplished(self) -> bool:
        return self.run_from is not None and not self.dropped


class Wishes(Record):
    """What a seat has filed besides its orders."""

    choices: dict[Rank, tuple[int, ...]] = {}  # no numbers: no limited objective
    partner: str | None = None  # "" for nobody
    neutralise: tuple[str, ...] = ()
    stop: bool | None = None


class News(Record):
    """What the turn just played has to report."""

    filed: bool = False  # choices were made or changed
    reverted: bool = False
    neutralised: dict[str, str] = {}  # by whom
    not_neutralised: dict[str, str] = {}
    checkpoint: int | None = None


class Ledger(Record):
    terms: Terms
    land: dict[str, str]  # the holder of each land province that has one
    captured: tuple[str, ...] = ()  # the land that its holder took from another power
    years: dict[int, dict[str, str]] = {}  # the holders, of seas too, at each checkpoint
    choices: tuple[Choice, ...] = ()
    stopping: tuple[str, ...] = ()  # who would end the game at the next checkpoint
    carried: dict[str, Wishes] = {}  # filed with moves that were put off to a turn of their own
    reverted: bool = False
    winners: tuple[str, ...] | None = None  # once the objectives have ended the game
    news: News = News()

    def chosen(self, power: str) -> dict[Rank, Choice]:
        own = [each for each in self.choices if each.power == power and not each.dropped]
        return {each.rank: each for each in sorted(own, key=lambda it: it.rank is Rank.LIMITED)}
