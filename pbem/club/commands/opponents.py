"""Members find each other for a match. A From line can be forged, so both confirm by reply."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from pbem.club import seated
from pbem.errors import Mistake
from pbem.judge import hooks
from pbem.judge.commands.common import sender_of
from pbem.judge.commands.registry import Who, command
from pbem.judge.play import founding
from pbem.judge.request.call import Call
from pbem.judge.transaction import Transaction, say
from pbem.store import club, people
from pbem.store.club import OpponentWanted
from pbem.store.games import Game
from pbem.store.outbox import MailKind

_VARIANT = "match"
_TITLE = re.compile(r"[^\W_][\w '’:&,!-]{0,39}")  # no dot, and so no link, in a list that all see
_MOST_EACH, _MOST = 3, 100


@command(
    "OPPONENT WANTED <title>",
    Who.ANYONE,
    "Lists you as wanting a match at that board game, if the host has a referee for such matches.",
    also=("OPPONENTS? WANTED(?: FOR| AT| IN|:) <title>",),
)
def ask(call: Call, title: str) -> None:
    tx, sender, title = call.tx, _member(call), " ".join(title.split())
    if not _TITLE.fullmatch(title):
        raise Mistake(say("club:opponents.bad_title"))
    listed = club.opponents_wanted(tx.db)
    his = [each for each in listed if each.person is people.person_at(tx.db, sender)]
    if same := [each for each in his if each.title.casefold() == title.casefold()]:
        raise Mistake(say("club:opponents.already", same[0]))
    if len(his) >= _MOST_EACH or len(listed) >= _MOST:
        raise Mistake(say("club:opponents.too_many", _MOST_EACH, _MOST))
    if not call.needs_confirming(say("club:opponents.confirm_ask")):
        person = people.ensure_person(tx.db, sender)
        wanted = OpponentWanted(title=title, person=person, address=sender, since=tx.now)
        tx.db.add(wanted)
        tx.db.flush()
        call.tell(say("club:opponents.asked", wanted), "club:headlines.wanted")


@command("TAKE REQUEST <number>", Who.ANYONE, "Starts a match with someone who wants an opponent.")
def take(call: Call, number: str) -> None:
    sender, wanted = _member(call), _numbered(call, number)
    if wanted.person is people.person_at(call.tx.db, sender):
        raise Mistake(say("club:opponents.own"))
    if not call.needs_confirming(say("club:opponents.confirm_take", wanted)):
        wanted.until = call.tx.now
        call.state.deferred.append(lambda: _start(call, wanted, sender))  # after any CALL ME


@command("CANCEL REQUEST <number>", Who.ANYONE, "Takes your request for an opponent off the list.")
def cancel(call: Call, number: str) -> None:
    tx, sender, wanted = call.tx, sender_of(call), _numbered(call, number)
    is_his = wanted.person is people.person_at(tx.db, sender)
    if not (is_his or sender == tx.opponents.referee):
        raise Mistake(say("club:opponents.not_his"))
    if not call.needs_confirming(say("club:opponents.confirm_cancel", wanted)):
        wanted.until = tx.now
        call.tell(say("club:opponents.cancelled", wanted), "club:headlines.wanted")
        if not is_his:
            tx.post(MailKind.NOTICE, wanted.address, say("club:opponents.struck", wanted))


def listing(tx: Transaction) -> Iterator[str]:
    if tx.opponents.referee:
        yield say("club:opponents.listed", list(club.opponents_wanted(tx.db)))


def _member(call: Call) -> str:
    rules, sender = call.tx.opponents, sender_of(call)
    if not rules.referee:
        raise Mistake(say("club:opponents.off"))
    if sender == rules.referee:
        raise Mistake(say("club:opponents.referee"))
    if not any(fnmatchcase(sender, pattern) for pattern in rules.members):
        raise Mistake(say("club:opponents.members_only"))
    return sender


def _numbered(call: Call, number: str) -> OpponentWanted:
    for wanted in club.opponents_wanted(call.tx.db, lock=True):
        if str(wanted.id) == number.lstrip("#"):
            return wanted
    raise Mistake(say("club:opponents.gone"))


def _start(call: Call, wanted: OpponentWanted, taker: str) -> None:
    tx, word = call.tx, re.sub(r"[^A-Za-z0-9]", "", wanted.title)[:20] or _VARIANT
    game = seated.create(tx, f"{word}-{wanted.id}", tx.opponents.referee or "", _VARIANT)
    founding.change_setting(game, "title", wanted.title)
    founding.change_setting(game, "scoring", "none")
    wanted.game_id = game.row.id
    plain = [say("club:opponents.side", first) for first in (True, False)]
    persons = wanted.person, people.ensure_person(tx.db, taker)
    own = [person.name or name for person, name in zip(persons, plain, strict=True)]
    sides = seated.side_names(game, own, plain)
    seated.start(game, list(zip(sides, (wanted.address, taker), strict=True)))
    call.reply.listed = game
    call.tell(say("club:opponents.started", game), "started")


def billing(tx: Transaction, game: Game) -> Iterator[str]:
    for wanted in club.requests_behind(tx.db, game):
        yield say("club:opponents.billing", wanted)


hooks.LISTINGS.append(listing)
hooks.BILLINGS.append(billing)
