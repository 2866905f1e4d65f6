"""What a command's handler is given: who is writing, the reply to him, and how far his mail is."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pbem.judge import codes, limits
from pbem.judge.game_facts import GameFacts
from pbem.judge.open_game import OpenGame
from pbem.judge.request.arrival import Arrival
from pbem.judge.request.identity import Sender
from pbem.judge.request.reply import Reply
from pbem.judge.text.script import TextLine
from pbem.judge.transaction import Transaction, say
from pbem.store.games import Role


@dataclass
class CommandBlock:
    """The lines under a command that takes some."""

    command: str
    then: Callable[[str], None]
    is_trial: bool  # nothing in it is to take effect, not even under a heading of its own
    lines: list[str] = field(default_factory=list)

    def is_closed_by(self, line: str) -> bool:
        return bool(re.fullmatch(rf"END(?: ?{self.command})?[.!]?", line.strip(), re.I))


@dataclass
class ScriptState:
    """What the interpreter carries from one line of a mail to the next."""

    order_seat: str | None  # whose orders the lines that are no commands would be
    order_lines: list[str] = field(default_factory=list)  # not yet read as orders
    block: CommandBlock | None = None
    command: TextLine = field(default=TextLine(""))  # the one being obeyed
    failed: bool = False  # something above was not done, so what cannot be undone must wait
    stopped_by: str = ""  # the failed command that set the scene for those below it
    hedged: bool = False  # beside its YES or NO, the mail says something that may qualify it
    replays: bool = False  # the GM has asked for a turn that was lost in a restore
    answers_request: bool = False
    confirmed: bool = False  # the command comes from a request that this mail confirms
    unconfirmed: list[str] = field(default_factory=list)  # commands that wait for a reply
    offered: bool = False  # those were not written, but are a guess at what he wants
    for_gm_of: OpenGame | None = None  # they are no commands, but a question to be passed on
    signed_on: bool = False  # as to an old judge, whose LIST is then about that game
    named: bool = False  # he has chosen his name
    founded: OpenGame | None = None  # by this mail
    tried_to_start: list[OpenGame] = field(default_factory=list)
    joining: OpenGame | None = None
    # What a SET does, if this mail has founded something other than a game.
    sets: Callable[[str, str], None] | None = None
    reason: str = ""  # the GM's, for a correction
    invited: list[tuple[OpenGame, str]] = field(default_factory=list)  # and not yet written to
    letters: int = 0
    new_address: str | None = None  # that the writer moves to, once all has been read
    rule_changes: list[str] = field(default_factory=list)  # to be announced in one mail
    deferred: list[Callable[[], None]] = field(default_factory=list)  # until all has been read

    def add_line(self, line: str) -> None:
        """Keep a line that is no command, for the command above it or else as orders."""
        if self.block and self.block.is_closed_by(line):
            self.close_block()
        else:
            (self.block.lines if self.block else self.order_lines).append(line)

    def close_block(self) -> None:
        if block := self.block:
            self.block = None
            block.then(codes.mask("\n".join(block.lines)).strip("\n"))


@dataclass
class Call:
    tx: Transaction
    arrival: Arrival
    sender: Sender
    reply: Reply
    state: ScriptState

    @cached_property
    def game(self) -> OpenGame:
        return OpenGame(self.tx, self.writer.game_id)

    @property
    def writer(self) -> Role:
        """The sender's role, where he is known to have one."""
        assert self.sender.role is not None
        return self.sender.role

    @property
    def seat(self) -> str:
        assert self.writer.seat is not None
        return self.writer.seat

    @property
    def cause(self) -> Role | None:
        """Whose allowances the mail draws on."""
        sender = self.sender
        return sender.holder or sender.role or next(iter(sender.possible_roles), None)

    def as_seen(self, game: OpenGame | None) -> GameFacts | None:
        """A game for the reply's templates, with times in the writer's own zone."""
        role = self.sender.role
        is_his = game and role and role.game_id == game.row.id
        return game.facts(role if is_his else None) if game else None

    def within_limit(self, text: str) -> str:
        """As much of a text as may be read as orders. The writer is told of the rest."""
        if self.game.turn_info.runs_on_receipt:  # where a move is prose, and is not parsed
            return text
        read, rest = self.arrival.effort.orders.take(text)
        if rest:
            self.cut_short(rest)
        return read

    def cut_short(self, rest: str) -> None:
        """Say where the reading stopped. A stranger's words are not repeated."""
        if not self.reply.cut_short:
            self.reply.cut_short = self.state.failed = True
            self.tell(say("fairness.cut", limits.ORDER_CHARACTERS, rest if self.cause else ""))

    @property
    def topic(self) -> OpenGame | None:
        return self.reply.listed or (self.game if self.sender.role else None)

    def needs_confirming(self, what: str) -> bool:
        """Unless this mail is the confirmation, ask for one, and keep the command until then."""
        if not self.state.confirmed:
            self.state.unconfirmed.append(self.state.command.line)
            self.tell(what, "please_confirm")
        return not self.state.confirmed

    def tell(self, text: str, headline: str = "", /, *args: Any) -> None:
        """Add a paragraph to the reply. Its subject is the first bad news, else the last news."""
        self.reply.notes.append(text)
        self.reply.understood = True
        self.state.failed |= headline == "not_sent"
        self.reply.wants_yes |= headline in ("confirm", "please_confirm")
        if headline and not self.reply.bad_news:
            phrase = headline if "." in headline else f"headlines.{headline}"
            self.reply.headline = say(phrase, self.as_seen(self.topic), *args)
            self.reply.bad_news = headline in Reply.BAD_NEWS

    def retell(self, when: Callable[[], bool], text: Callable[[], str]) -> None:
        """Reword the latest paragraph, should the rest of the mail have overtaken it."""
        at = len(self.reply.notes) - 1

        def check() -> None:
            if when():
                self.reply.notes[at] = text()

        self.state.deferred.append(check)
