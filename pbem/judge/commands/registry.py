"""Declaring a mail command. HELP and the command reference come from these declarations."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, Flag, auto
from functools import cached_property
from typing import Any, TypeAlias

Handler: TypeAlias = Callable[..., None]


class Who(Flag):
    PLAYER = auto()
    STANDBY = auto()
    COMMANDER = auto()
    GM = auto()
    FOUNDER = auto()  # further down in the mail that has created a game
    EDITOR = auto()
    DIRECTOR = auto()
    COMMENTATOR = auto()
    STRANGER = auto()  # anyone who gave no code
    SEAT = PLAYER | STANDBY | COMMANDER
    ROLE = SEAT | GM
    ANYONE = ROLE | FOUNDER | EDITOR | DIRECTOR | COMMENTATOR | STRANGER


class Takes(Enum):
    """What a command takes from below it, and its handler gets as `below`."""

    NOTHING = auto()
    LINES = auto()  # up to its END or, if it has none, the next command
    TEXT = auto()  # free text up to END, in which nothing is obeyed


@dataclass(frozen=True)
class Command:
    """`syntax` is words, `<arguments>` and `[optional parts]`, as HELP shows it."""

    syntax: str
    who: Who
    help: str  # empty for one that HELP does not list
    handler: Handler | None  # None for what `script` cuts out, such as press
    also: tuple[str, ...] = ()  # other ways to write it, which may use (?:a|b)
    takes: Takes = Takes.NOTHING
    takes_file: bool = False  # an attached text belongs to it, whatever stands below it
    basic: bool = False  # HELP ALL lists it first
    common_word: bool = False  # so often the start of chat that a near miss is not reported
    after_restore: bool = False  # it is obeyed again then, as whatever decides what is played is
    in_letter: bool = False  # it only marks out orders, so it counts in mail to someone else too
    leads: bool = False  # it sets the game or turn for the commands below, which stop if it fails
    final: bool = False  # it is hard to undo, so it stops if anything above it has failed
    as_written: bool = False  # its arguments stay text, as when they are not of the writer's game
    only_shows: bool = False  # it changes nothing, so no failure stops it

    @cached_property
    def name(self) -> str:
        return re.split(r" ?[<\[(]", self.syntax)[0]

    @cached_property
    def first_word(self) -> str:
        return self.name.partition(" ")[0]

    @cached_property
    def _patterns(self) -> list[re.Pattern[str]]:
        return [_compile(syntax) for syntax in (self.syntax, *self.also)]

    @cached_property
    def initials(self) -> frozenset[str]:
        """The letters that it can start with, to spare most lines most patterns."""
        starts = (
            re.findall(r"(?:^|^\(\?(?:-i)?:|\||\)\?)(\w)", each)
            for each in (self.syntax, *self.also)
        )
        return frozenset(letter.lower() for start in starts for letter in start)

    def fit(self, line: str) -> dict[str, str] | None:
        """The arguments as written, if all of the line fits."""
        fits = []
        for pattern in self._patterns:
            if found := pattern.fullmatch(line):
                fits.append({name: text for name, text in found.groupdict().items() if text})
        return min(fits, key=looseness) if fits else None

    def opens(self, line: str) -> bool:
        """Whether a line, in capitals, starts with its name as whole words."""
        return line.startswith(self.name) and not re.match(r"[\w']", line[len(self.name) :])


def looseness(arguments: dict[str, str]) -> int:
    """The closest fit has most of the line in fixed words: SET WAIT is not SET with a setting."""
    return sum(map(len, arguments.values()))


COMMANDS: list[Command] = []


def command(syntax: str, who: Who, help: str, **traits: Any) -> Callable[[Handler], Handler]:
    """Declare a handler. It gets the call, and each argument by name as `arguments` reads it."""

    def declare(handler: Handler) -> Handler:
        COMMANDS.append(Command(syntax, who, help, handler, **traits))
        return handler

    return declare


def describe(syntax: str, who: Who, help: str, *, basic: bool = False) -> None:
    """List in HELP something that `script` deals with."""
    COMMANDS.append(Command(syntax, who, help, None, basic=basic))


_ONE_WORD = "power|name|setting|number|variant|rules|word|signon"
_SHAPES = {
    "game": r"\[?\??[\w.-]+?\]?",
    "turn": r"(?=.*\d)\S.*?",
    "nickname": r"(?-i:[^\Wa-z\d]).*?",  # not "Call me if there is a problem"
}


def _compile(syntax: str) -> re.Pattern[str]:
    pattern = re.sub(r"(?<!\?): ", r"\\s*:\\s*", syntax).replace(" [", "(?: ").replace("]", ")?")
    pattern = pattern.replace(" ", r"\s+")
    for name, shape in _SHAPES.items():
        pattern = pattern.replace(f"<{name}>", f"(?P<{name}>{shape})")
    pattern = re.sub(rf"(?<!P)<({_ONE_WORD})>", r"(?P<\1>[^\\s:=]+?)", pattern)
    pattern = re.sub(r"(?<!P)<(\w+)>", r"(?P<\1>\\S.*?)", pattern)
    # A full stop ends a sentence of free text, but is no part of any other argument.
    return re.compile(pattern if syntax.endswith("<text>") else rf"{pattern} ?[.!:]?", re.I)
