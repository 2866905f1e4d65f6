"""Who speaks in each part of a mail. The code authenticates, never the From line alone."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from pbem.judge import codes, houserules, limits
from pbem.judge.open_game import OpenGame
from pbem.judge.request.arrival import Arrival, games_named
from pbem.judge.request.copies import Copies
from pbem.judge.text.script import CodeLine, ScriptItem, TextLine
from pbem.judge.transaction import Transaction
from pbem.mail.reading.incoming import LineKind
from pbem.mail.reading.vouching import Verdict
from pbem.store import games
from pbem.store.games import Code, Game, Role, Status


@dataclass(frozen=True)
class Sender:
    """Who is writing, as far as the mail shows."""

    address: str | None  # from the From line
    holder: Role | None  # whose code was given, or who needed none
    role: Role | None  # his place in a game. Without a code, only a guess from the address
    possible_roles: tuple[Role, ...]  # without a code, all that the address may stand for
    typed_code: bool  # the code was written for this mail, not quoted
    copies: Copies
    by_reply: bool = False  # he needed none, since the mail server vouches for his reply

    @property
    def has_code(self) -> bool:
        return self.holder is not None

    @property
    def is_gm(self) -> bool:
        return self.role is not None and self.role.seat is None

    @property
    def officer(self) -> Role | None:
        """Whose code it was, if that belongs to no game."""
        return self.holder if self.holder and not self.holder.game_id else None

    @property
    def from_elsewhere(self) -> bool:
        """The code came from another address than the registered one."""
        return self.holder is not None and self.holder.address != self.address

    def role_in(self, game: OpenGame) -> Role | None:
        """His part in this game, if he gave its code."""
        return self.holder if self.holder and self.holder.game_id == game.row.id else None


@dataclass
class Section:
    """The text that one code governs, or that none does."""

    code: Code | None
    items: list[ScriptItem] = field(default_factory=list)
    typed: bool = False  # the code was written for this mail, not quoted
    wrong: bool = False  # something was offered as a code, and is none
    retired: bool = False  # what was offered used to be one
    above: list[ScriptItem] = field(default_factory=list)  # text over the first of several codes
    other_game: Game | None = None  # the mail names this game, and the code is for another
    replier: Role | None = None  # who wrote it, if that is sure without a code
    acts_as: Role | None = None  # the GM for whom an officer speaks

    @property
    def holder(self) -> Role | None:
        return self.acts_as or (self.code.role if self.code else self.replier)


def parts(tx: Transaction, arrival: Arrival, items: Sequence[ScriptItem]) -> list[Section]:
    top, sections = _sections(tx, items)
    roles = {part.code.role for part in sections if part.code}
    if len(roles) > 1 or (roles and any(part.wrong and _speaks(part) for part in sections)):
        sections[0].above = top
        return _merged(sections)

    part = Section(next((part.code for part in sections if part.code), None), typed=bool(sections))
    part.items = [*top, *(item for section in sections for item in section.items)]
    part.code = part.code or _code_elsewhere(tx, arrival)
    if part.code is None:
        part.wrong = any(section.wrong for section in sections)
        part.retired = any(section.retired for section in sections)
        part.replier = None if part.wrong else _replier(tx, arrival)
    if (role := part.holder) and role.game_id:
        named = games_named(tx, arrival, None if role.address_unconfirmed else role.address)
        part.other_game = _conflict(role, named, arrival) or _signed_on(tx, part, role)
    return [part]


def _replier(tx: Transaction, arrival: Arrival) -> Role | None:
    """He who answers the judge alone, from his own address, as the mail server confirms."""
    envelope, thread = arrival.incoming.envelope, arrival.own_thread
    if not (tx.mail_server and envelope.verdict == Verdict(tx.mail_server, passed=True)):
        return None
    if not (thread and thread.role_id) or envelope.is_forward:
        return None
    # Not by Delivered-To, which a rival can add to a signed mail that was written to him.
    readers = {*envelope.to, *envelope.cc}
    if not envelope.to or not readers <= {tx.address, *tx.aliases}:
        return None
    role = tx.db.get_one(Role, thread.role_id)
    if role.until or not role.game_id or not role.is_at(arrival.sender):
        return None
    return None if houserules.stored(role.game.rules).code == "always" else role


def possible_roles(tx: Transaction, arrival: Arrival) -> list[Role]:
    """The roles that a mail without a code may be from, going by its forgeable From line."""
    roles = list(games.roles_at(tx.db, arrival.sender)) if arrival.sender else []
    if arrival.thread and (answered := [r for r in roles if r.id == arrival.thread.role_id]):
        return answered
    if named := games_named(tx, arrival, arrival.sender):
        return [role for role in roles if role.game in named]
    return [role for role in roles if role.game.status is not Status.ENDED] or roles


def right_codes(tx: Transaction, text: str) -> list[Code]:
    return [code for code in _known(tx, codes.codes_in(text)) if _works(code)]


def _works(code: Code) -> bool:
    return not (code.retired_at or code.role.until)


def _known(tx: Transaction, offered: Iterable[str]) -> list[Code]:
    digests = [tx.key.digest(code) for code in list(offered)[: limits.CODES_IN_A_MAIL]]
    return [code for digest in digests if (code := games.code_with(tx.db, digest))]


def _sections(
    tx: Transaction, items: Sequence[ScriptItem]
) -> tuple[list[ScriptItem], list[Section]]:
    """The text above the first code, and that under each."""
    top: list[ScriptItem] = []
    sections: list[Section] = []
    for item in items:
        if not isinstance(item, CodeLine):
            (sections[-1].items if sections else top).append(item)
            continue
        known = _known(tx, item.offered) if len(sections) < limits.CODES_IN_A_MAIL else []
        code = next((code for code in known if _works(code)), None)
        sections.append(Section(code, typed=True, wrong=not code, retired=bool(known) and not code))
    return top, sections


def _speaks(part: Section) -> bool:
    return any(not isinstance(item, TextLine) or item.line for item in part.items)


def _merged(sections: list[Section]) -> list[Section]:
    """One part, and so one answer, for each role."""
    by_role: dict[Role | None, Section] = {}
    for part in sections:
        first = by_role.setdefault(part.code.role if part.code else None, part)
        if first is not part:
            first.items += part.items
    return list(by_role.values())


def _code_elsewhere(tx: Transaction, arrival: Arrival) -> Code | None:
    """A code in the subject, one wrapped over two lines, or the writer's own in a quotation."""
    envelope = arrival.incoming.envelope
    own, quoted = arrival.text(LineKind.OWN, LineKind.SIGNATURE), arrival.text(LineKind.QUOTED)
    copied = envelope.is_reply or envelope.is_forward
    if found := right_codes(tx, own if copied else f"{envelope.subject}\n\n{own}"):
        return found[0]
    in_quotes = right_codes(tx, f"{envelope.subject}\n\n{quoted}")
    mine = [code for code in in_quotes if code.role.address == arrival.sender]
    answered = [code for code in mine if arrival.thread and code.role_id == arrival.thread.role_id]
    return next(iter(answered or mine), None)


def _signed_on(tx: Transaction, part: Section, role: Role) -> Game | None:
    """Another game than the code's, if "SIGNON Fgame" or "SIGNON france@game" names one."""
    for item in part.items:
        if isinstance(item, TextLine) and (
            on := re.match(r"sign ?on +(?:\S*@|\w)(\S+)", item.line, re.I)
        ):
            named = games.game_named(tx.db, on[1])
            return named if named is not role.game else None
    return None


def _conflict(role: Role, named: list[Game], arrival: Arrival) -> Game | None:
    if not named or (role.game in named and not arrival.thread):
        return None
    return next((other for other in named if other is not role.game), None)
