"""Priority's own house rules, and the years in which they say things happen."""

from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationInfo, field_validator

from pbem.diplomacy.model.board import Board
from pbem.diplomacy.priority.wording import templates

SHORTEST_GAME = 6  # years


class Terms(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    time_limit: int = 10  # in years; 0 for none
    last_year: int = 0  # the standard game's way to set a limit, which wins if it is used
    by_lot: bool = False
    lenient: bool = False
    earliest: bool = False
    baltic: bool = False

    @field_validator("time_limit", mode="before")
    @classmethod
    def _from_text(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        text = value.lower().removesuffix("years").strip()
        return 0 if text in ("none", "no", "off") else text

    @field_validator("time_limit", "last_year")
    @classmethod
    def _long_enough(cls, value: int, info: ValidationInfo) -> int:
        if value and isinstance(board := info.context, Board):
            years = value if info.field_name == "time_limit" else value - board.first_year + 1
            if not SHORTEST_GAME <= years < 1000:
                raise ValueError(templates(board).say("rules.txt", "too_short", SHORTEST_GAME))
        return value

    def calendar(self, board: Board) -> "Calendar":
        first = board.first_year
        years = self.last_year - first + 1 if self.last_year else self.time_limit
        earliest = first + SHORTEST_GAME - 1
        if not years:
            return Calendar(first, earliest, earliest, None)
        return Calendar(first, first + years // 2, earliest, first + years - 1)


class Calendar(NamedTuple):
    first: int
    half_time: int  # choices may be changed with this year's Spring orders
    earliest_end: int
    last: int | None
