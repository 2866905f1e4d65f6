"""One database transaction at one moment, in which mail is worded (`say`) and queued."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from datetime import datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy.orm import Session

from pbem.config.host import OpponentsConfig, PracticeConfig, ZineConfig
from pbem.judge.codes import Key, mask
from pbem.judge.frozen import freeze
from pbem.judge.rulesets import Rulesets
from pbem.mail.reference import Seal, new_reference
from pbem.store.database import Database
from pbem.store.games import COMPUTER, NOBODY, Role
from pbem.store.judge_state import HostAlert
from pbem.store.outbox import WITH_CODE, MailKind, OutgoingMail, SendPriority, SendStatus
from pbem.text import marks
from pbem.text.times import roughly, show_duration, show_time
from pbem.text.wording import Templates

log = logging.getLogger(__name__)


def say(phrase: str, /, *args: Any, **values: Any) -> str:
    """Word a phrase such as "press.sent": the macro `sent` in `templates/press.txt`.

    A package above the judge puts its name first, as in "zine:issue.masthead".
    The macro gets frozen copies of the values: see `frozen`.
    """
    package, _, name = phrase.rpartition(":")
    template, macro = name.split(".")
    args, values = freeze(args), freeze(values)
    return _templates(package or "judge").say(f"{template}.txt", macro, *args, **values)


def subject_and_body(mail: str) -> tuple[str, str]:
    return mail.partition("\n")[0], marks.edited(mail, lambda it: it.partition("\n")[2].strip("\n"))


@cache
def _templates(package: str) -> Templates:
    return Templates(f"pbem.{package}", duration=show_duration, roughly=roughly, utc=_in_utc)


def _in_utc(moment: datetime) -> str:
    return show_time(moment, ZoneInfo("UTC"))


@dataclass(frozen=True, kw_only=True)
class _Setup:
    """How the host has set the judge up."""

    address: str  # the judge's own
    key: Key
    rulesets: Rulesets
    gms: tuple[str, ...]  # patterns of the addresses that may create a game
    aliases: tuple[str, ...]  # other addresses that reach the judge
    mail_server: str | None  # whose word on a sender is believed
    zine: ZineConfig
    practice: PracticeConfig
    opponents: OpponentsConfig


@dataclass(frozen=True)
class Transaction(_Setup):
    db: Session
    now: datetime
    posted: list[OutgoingMail] = field(default_factory=list)
    rereading: bool = False  # after a restore, so `now` is long past

    def post(self, kind: MailKind, to: str, mail: str, **columns: Any) -> OutgoingMail:
        """Queue a mail, given as its subject and then, from the next line on, its body."""
        subject, body = subject_and_body(mail)
        post = OutgoingMail(
            reference=new_reference(self.seal(to, subject)),
            kind=kind,
            recipient=to,
            subject=subject,
            body=body + "\n",
            queued_at=self.now,
            **{"not_before": self.now, "links": ()} | columns,
        )
        role = self.db.get(Role, post.role_id) if post.role_id else None
        if role and role.game_id and role.game.is_practice:
            post.rank = SendPriority.PRACTICE.value
        if to not in (COMPUTER, NOBODY):
            self.db.add(post)
            self.posted.append(post)
        return post

    def seal(self, to: str, subject: str) -> Seal:
        return lambda start: self.key.sign(f"{start}\n{to}\n{subject}")

    def trouble(self, key: str, text: str, patience: timedelta = timedelta()) -> None:
        """Have the host told, once, if this is still wrong when patience runs out."""
        if known := self.db.get(HostAlert, key):
            known.text = text
        else:
            log.warning("%s", text)
            self.db.add(HostAlert(key=key, text=text, since=self.now, tell_at=self.now + patience))

    def mended(self, key: str) -> bool:
        if known := self.db.get(HostAlert, key):
            self.db.delete(known)
        return known is not None


@dataclass(frozen=True)
class Judge(_Setup):
    """What lasts from one transaction to the next."""

    database: Database
    clock: Callable[[], datetime]

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        setup = {each.name: getattr(self, each.name) for each in fields(_Setup)}
        with self.database.transaction() as db:
            yield Transaction(db, self.clock(), **setup)


def close_mail(post: OutgoingMail, progress: SendStatus) -> None:
    """Take a mail out of the queue. From here on the database holds no code of it."""
    post.progress = progress
    post.claimed_until = None
    if post.kind in WITH_CODE:
        masked = marks.edited(post.marked_body, mask)  # it may be sent again, with a new code
        post.body = masked if masked == mask(post.body) else mask(post.body)
