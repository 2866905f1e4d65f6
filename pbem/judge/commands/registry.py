"""Declaring a mail command. HELP and the command reference come from these declarations."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, auto
from functools import cached_property
from typing import TypeAlias

Handler: TypeAlias = Callable[..., None]


class Who(Flag):
    PLAYER = auto()
    GM = auto()
    STRANGER = auto()  # anyone who gave no code
    ROLE = PLAYER | GM
    ANYONE = ROLE | STRANGER


@dataclass(frozen=True)
class Command:
    """`syntax` is words, `<arguments>` and `[optional parts]`, as HELP shows it."""

    syntax: str
    who: Who
    help: str
    handler: Handler | None  # None for what is cut out before lines are read, such as press
    also: tuple[str, ...] = ()  # other ways to write it
    common_word: bool = False  # so often the start of chat that a near miss is not reported
    about_orders: bool = False  # obeyed when mail is read again after a restore

    @cached_property
    def name(self) -> str:
        return re.split(r" ?[<\[]", self.syntax)[0]

    @cached_property
    def _patterns(self) -> list[re.Pattern[str]]:
        return [_compile(syntax) for syntax in (self.syntax, *self.also)]

    def fit(self, line: str) -> dict[str, str] | None:
        """The arguments as written, if all of the line fits."""
        for pattern in self._patterns:
            if match := pattern.fullmatch(line):
                return {name: text for name, text in match.groupdict().items() if text}
        return None

    def opens(self, line: str) -> bool:
        return re.match(rf"{self.name}\b(?!')", line, re.I) is not None


COMMANDS: list[Command] = []


def command(
    syntax: str,
    who: Who,
    help: str,
    *,
    also: tuple[str, ...] = (),
    common_word: bool = False,
    about_orders: bool = False,
) -> Callable[[Handler], Handler]:
    """Declare a handler. It gets the call, and each argument by name as `arguments` reads it."""

    def declare(handler: Handler) -> Handler:
        COMMANDS.append(Command(syntax, who, help, handler, also, common_word, about_orders))
        return handler

    return declare


def describe(syntax: str, who: Who, help: str) -> None:
    """List in HELP something that `script` deals with."""
    COMMANDS.append(Command(syntax, who, help, None))


def _compile(syntax: str) -> re.Pattern[str]:
    pattern = syntax.replace(": ", r"\s*:\s*").replace(" [", "(?: ").replace("]", ")?")
    pattern = pattern.replace(" ", r"\s+")
    pattern = re.sub(r"<(power|game)>", r"(?P<\1>[^\\s:]+?)", pattern)
    pattern = re.sub(r"(?<!P)<(\w+)>", r"(?P<\1>\\S.*?)", pattern)
    return re.compile(rf"{pattern} ?[.!:]?", re.I)
