"""The host's config file. `config.example.toml` explains every key."""

from datetime import timedelta
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, AwareDatetime, Field, PlainValidator, ValidationInfo
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from pbem.config.account import ConfigPath, ImapAccount, Line, SafeUrl, Section, SmtpAccount
from pbem.config.settings import validated
from pbem.config.tomlfile import read_toml
from pbem.errors import Mistake
from pbem.text.address import check_address
from pbem.text.times import parse_duration

Address = Annotated[str, AfterValidator(lambda text: check_address(text).lower())]


def _pattern(text: str) -> str:
    if text.strip() != "*":
        check_address(text.replace("*", "x"))
    return text.strip().lower()


def _database(text: object, info: ValidationInfo) -> URL:
    allowed = 'must be a URL such as "sqlite:///pbem.db" or "postgresql://user@host/pbem"'
    try:
        url = make_url(str(text))
    except (ArgumentError, ValueError):
        raise ValueError(allowed) from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise ValueError(allowed)
    folder: Path = (info.context or {}).get("folder", Path())
    return URL.create("sqlite", database=str(folder / str(url.database)))


def _span(text: object) -> timedelta:
    if (span := parse_duration(str(text))) < timedelta(minutes=1):
        raise ValueError('must be a length of time, such as "2 weeks" or "3 hours"')
    return span


class JudgeConfig(Section):
    address: Address
    aliases: tuple[Address, ...] = ()
    name: Line = "pbem judge"
    mail_server: Annotated[Line, AfterValidator(lambda name: name.strip().lower())] | None = None
    host_address: Address | None = None
    gms: tuple[Annotated[str, AfterValidator(_pattern)], ...] = ()
    database: Annotated[URL, PlainValidator(_database)] = Field(
        default="sqlite:///pbem.db", validate_default=True
    )
    key_file: ConfigPath = Field(default=Path("pbem.key"), validate_default=True)
    variants: ConfigPath | None = None
    poll_seconds: float = Field(default=30, ge=1, le=3600)


class ZineConfig(Section):
    title: Line = Field(default="The Gazette", min_length=1, max_length=60)
    editor: Address | None = None
    every: Annotated[timedelta, PlainValidator(_span)] | None = None
    starting: AwareDatetime | None = None
    after_deadline: Annotated[timedelta, PlainValidator(_span)] | None = None
    archive_url: SafeUrl | None = None
    archive_folder: ConfigPath | None = None
    paper: Literal["a4", "letter"] = "a4"
    books: bool = False
    how_to_pay: Line | None = None
    least_marks: int = Field(default=3, ge=1)


class PracticeConfig(Section):
    games: int = Field(default=5, ge=0)
    games_each: int = Field(default=1, ge=0)
    level: Literal["strong", "easy"] = "strong"


class OpponentsConfig(Section):
    referee: Address | None = None
    members: tuple[Annotated[str, AfterValidator(_pattern)], ...] = ("*",)


class Config(Section):
    judge: JudgeConfig
    imap: ImapAccount
    smtp: SmtpAccount
    zine: ZineConfig = ZineConfig()
    practice: PracticeConfig = PracticeConfig()
    opponents: OpponentsConfig = OpponentsConfig()


def load_config(path: Path) -> Config:
    if not path.exists():
        raise Mistake(f'There is no config file {path}. "pbem init" writes one.')
    context = {"folder": path.resolve().parent}
    return validated(Config, read_toml(path), source=str(path), context=context)
