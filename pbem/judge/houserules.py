"""House rules: one flat TOML file that holds the judge's settings and the game's options."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import time, timedelta
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, available_timezones

import pydantic
from pydantic import BaseModel, BeforeValidator, PlainSerializer, PlainValidator

from pbem.config.settings import mistake_from, shaped, validated
from pbem.config.tomlfile import read_toml
from pbem.errors import Mistake
from pbem.resources import resource
from pbem.ruleset import Configurable, Ruleset
from pbem.scoring.systems import system_name
from pbem.text.times import parse_duration

DEFAULT = "postal"
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_BEFORE_THE_SETTING = {"code": "always"}  # for older games, where the default would change them


def _duration(value: object) -> timedelta:
    if not isinstance(value, str):
        raise ValueError('write a length of time in quotes, such as "3 days" or "36 hours"')
    return parse_duration(value)


def _optional_duration(value: object) -> timedelta | None:
    return None if str(value).lower() in ("none", "0", "no", "false") else _duration(value)


def _seconds(span: timedelta | None) -> str:
    return f"{span.total_seconds():.0f} seconds" if span else "none"


def _listed(value: object) -> object:
    """A list, also as a GM mails it: "Mon, Wed" or "none"."""
    if not isinstance(value, str):
        return value
    return [] if value.lower() == "none" else [item.strip() for item in value.split(",")]


def _weekdays(value: object) -> tuple[str, ...]:
    items = value if isinstance(value, list | tuple) else re.findall(r"\w+", str(value))
    days = {str(item)[:3].title() for item in items}
    if not days or not days <= set(WEEKDAYS):
        raise ValueError('write at least one day, as in ["Mon", "Wed", "Fri"]')
    return tuple(day for day in WEEKDAYS if day in days)


def zone_named(value: object) -> ZoneInfo:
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
    except (ValueError, OverflowError):
        raise ValueError('write a time of day such as "18:00", or "any"') from None


def _system(name: str) -> str:
    return "none" if name.lower() == "none" else system_name(name)


def _word(value: object) -> object:
    return value.strip().lower().replace("gray", "grey") if isinstance(value, str) else value


Duration = Annotated[timedelta, PlainValidator(_duration), PlainSerializer(_seconds)]
Allowance = Annotated[
    timedelta | None, PlainValidator(_optional_duration), PlainSerializer(_seconds)
]
Zone = Annotated[ZoneInfo, PlainValidator(zone_named), PlainSerializer(str)]
Hour = Annotated[
    time | None,
    PlainValidator(_hour),
    PlainSerializer(lambda hour: f"{hour:%H:%M}" if hour else "any"),
]
AnyCase = BeforeValidator(_word)
Count = Annotated[int, pydantic.Field(ge=0, le=1000)]


class Periods(BaseModel):
    model_config = pydantic.ConfigDict(frozen=True, extra="forbid")

    movement: Duration
    retreat: Duration
    adjustment: Duration


class HouseRules(BaseModel):
    """The judge's part. `houserules/postal.toml` explains each setting and gives its default."""

    model_config = pydantic.ConfigDict(frozen=True, extra="forbid")

    zone: Zone
    period: Periods
    hour: Hour
    weekdays: Annotated[tuple[str, ...], BeforeValidator(_weekdays)]
    reminders: Annotated[tuple[Duration, ...], BeforeValidator(_listed)]
    grace: Allowance
    early: bool
    time_to_read: Allowance
    longest_absence: Allowance
    nmr: Annotated[Literal["hold", "ask"], AnyCase]
    first_turn: Annotated[Literal["usual", "wait", "neutral"], AnyCase]
    standbys: bool
    disorder_after: Count
    perpetual: bool
    code: Annotated[Literal["always", "relaxed"], AnyCase]
    press: Annotated[Literal["none", "white", "grey", "black"], AnyCase]
    private_press: bool
    team_press: bool
    inherit_letters: bool
    anonymous: bool
    draws: Annotated[Literal["survivors", "any"], AnyCase]
    missing_vote: Annotated[Literal["no", "yes", "nmr"], AnyCase]
    scoring: Annotated[str, pydantic.AfterValidator(_system)]
    number: Annotated[str, shaped(r"[\w -]{0,24}", "up to 24 letters, digits, spaces and dashes")]
    private: bool
    join_word: Annotated[str, shaped(r"\S{0,40}", "one word of up to 40 characters")]
    players: Count
    computer: Annotated[Literal["strong", "easy"], AnyCase]
    computer_stands_in: bool

    def period_for(self, kind: str) -> timedelta:
        period: timedelta = getattr(self.period, kind, self.period.movement)
        return period


@dataclass(frozen=True)
class Settings:
    """A game's house rules, as they are stored."""

    rules: dict[str, Any]
    options: dict[str, Any]  # the ruleset's part


def shipped() -> dict[str, Path]:
    return {path.stem: path for path in sorted(resource("houserules").glob("*.toml"))}


def stored(rules: Mapping[str, Any]) -> HouseRules:
    return _stored(json.dumps(rules))


def load(name_or_path: str, ruleset: Ruleset) -> Settings:
    """From a shipped set or a GM's own file."""
    path = _find(name_or_path, Path())
    return _checked(_merged(_defaults(), _read(path)), ruleset, str(path))


def changed(settings: Settings, ruleset: Ruleset, key: str, value: str) -> Settings:
    """With one setting as a GM mailed it, its key perhaps dotted as in the file."""
    name, _, inner = key.lower().partition(".")
    if name not in HouseRules.model_fields and name not in _options(ruleset, {}):
        raise _unknown(name, ruleset, "SET")
    value = "" if value.lower() == "nothing" else value
    change: object = {inner: value} if inner else value
    present = _BEFORE_THE_SETTING | settings.rules | settings.options
    return _checked(_merged(present, {name: change}), ruleset, "SET")


def _checked(given: dict[str, Any], ruleset: Ruleset, source: str) -> Settings:
    theirs = _options(ruleset, {})
    for key in given:
        # Diplomacy's keys do no harm to another game, so that the shipped sets serve them all.
        if key not in theirs and key not in _defaults() and key != "neutral_orders":
            raise _unknown(key, ruleset, source)
    try:
        options = _options(ruleset, {key: given[key] for key in theirs if key in given})
    except pydantic.ValidationError as error:
        raise mistake_from(error, source=source) from None
    ours = _merged(_judges_defaults(), {k: given[k] for k in HouseRules.model_fields if k in given})
    return Settings(validated(HouseRules, ours, source=source).model_dump(mode="json"), options)


def _options(ruleset: Ruleset, given: Mapping[str, Any]) -> dict[str, Any]:
    return ruleset.check_options(given) if isinstance(ruleset, Configurable) else {}


def _unknown(key: str, ruleset: Ruleset, source: str) -> Mistake:
    known = [*HouseRules.model_fields, *_options(ruleset, {})]
    return Mistake(f'{source}: there is no setting "{key}". The settings are {", ".join(known)}.')


def _read(path: Path, extending: tuple[Path, ...] = ()) -> dict[str, Any]:
    if path.resolve() in extending:
        raise Mistake(f"{path}: extends leads back to this file.")
    given = read_toml(path, secret=False)
    if "extends" not in given:
        return given
    try:
        base = _find(str(given.pop("extends")), path.parent)
    except Mistake as mistake:
        raise Mistake(f"{path}: extends: {mistake}") from None
    return _merged(_read(base, (*extending, path.resolve())), given)


def _find(name_or_path: str, folder: Path) -> Path:
    path = shipped().get(name_or_path.lower(), folder / name_or_path)
    if not path.exists():
        raise Mistake(
            f'There are no house rules "{name_or_path}". '
            f"Give the path of a file, or one of: {', '.join(shipped())}."
        )
    return path


def _merged(base: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    tables = {
        key: base[key] | value
        for key, value in given.items()
        if isinstance(value, dict) and isinstance(base.get(key), dict)
    }
    return {**base, **given, **tables}


@cache
def _defaults() -> Mapping[str, Any]:
    return read_toml(shipped()[DEFAULT])


def _judges_defaults() -> dict[str, Any]:
    return {key: _defaults()[key] for key in HouseRules.model_fields}


@lru_cache(maxsize=256)
def _stored(text: str) -> HouseRules:
    """A setting that is newer than the game has its default."""
    return HouseRules.model_validate(
        _merged(_judges_defaults() | _BEFORE_THE_SETTING, json.loads(text))
    )
