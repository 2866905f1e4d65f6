"""House rules: one flat TOML file that feeds the judge's model and the game's."""

from datetime import time, timedelta
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, available_timezones

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainSerializer,
    PlainValidator,
    ValidationError,
)

from pbem.errors import Mistake
from pbem.resources import resource
from pbem.ruleset import Ruleset
from pbem.settings import mistake_from, validated
from pbem.textfile import read_toml
from pbem.times import parse_duration

DEFAULT = "postal"


def _duration(value: object) -> timedelta:
    if not isinstance(value, str):
        raise ValueError('write a length of time in quotes, such as "3 days" or "36 hours"')
    return parse_duration(value)


def _zone(value: object) -> ZoneInfo:
    try:
        return ZoneInfo(str(value))
    except (KeyError, ValueError, OSError):
        for name in available_timezones():
            if name.lower() == str(value).lower():
                return ZoneInfo(name)
    raise ValueError('write a time zone such as "UTC", "Europe/London" or "America/New_York"')


def _hour(value: object) -> time | None:
    if str(value).lower() == "any":
        return None
    hours, _, minutes = str(value).partition(":")
    try:
        return time(int(hours), int(minutes.removesuffix(":00") or 0))
    except ValueError:
        raise ValueError('write a time of day such as "18:00", or "any"') from None


Duration = Annotated[
    timedelta,
    PlainValidator(_duration),
    PlainSerializer(lambda span: f"{span.total_seconds():.0f} seconds"),
]
Zone = Annotated[ZoneInfo, PlainValidator(_zone), PlainSerializer(str)]
Hour = Annotated[
    time | None,
    PlainValidator(_hour),
    PlainSerializer(lambda hour: f"{hour:%H:%M}" if hour else "any"),
]
AnyCase = BeforeValidator(lambda word: word.lower() if isinstance(word, str) else word)


class Periods(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    movement: Duration
    retreat: Duration
    adjustment: Duration


class HouseRules(BaseModel):
    """The judge's part. `houserules/postal.toml` explains each setting and gives its default."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    zone: Zone
    period: Periods
    hour: Hour
    reminders: tuple[Duration, ...]
    nmr: Annotated[Literal["hold", "ask"], AnyCase]

    def period_for(self, kind: str) -> timedelta:
        period: timedelta = getattr(self.period, kind, self.period.movement)
        return period


def load(name_or_path: str, ruleset: Ruleset) -> tuple[HouseRules, dict[str, Any]]:
    """The judge's rules and the game's options, from a shipped set or a GM's own file."""
    path = _find(name_or_path)
    defaults = read_toml(_find(DEFAULT))
    given = read_toml(path)
    ours = {key: _over(defaults[key], given.get(key)) for key in HouseRules.model_fields}
    theirs = {key: value for key, value in given.items() if key not in ours}
    if unknown := [key for key in theirs if key not in defaults]:
        raise Mistake(
            f'{path}: there is no setting "{unknown[0]}". The settings are {", ".join(defaults)}.'
        )
    try:
        options = ruleset.check_options(theirs)
    except ValidationError as error:
        raise mistake_from(error, source=str(path)) from None
    return validated(HouseRules, ours, source=str(path)), options


def _find(name_or_path: str) -> Path:
    shipped = {path.stem: path for path in resource("houserules").glob("*.toml")}
    path = shipped.get(name_or_path.lower(), Path(name_or_path))
    if not path.exists():
        raise Mistake(
            f'There are no house rules "{name_or_path}". '
            f"Give the path of a file, or one of: {', '.join(sorted(shipped))}."
        )
    return path


def _over(default: object, given: object) -> object:
    if isinstance(default, dict) and isinstance(given, dict):
        return default | given
    return default if given is None else given
