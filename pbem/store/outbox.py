"""Mail to be sent, and what was sent: a reply is placed by the row that it answers."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import ForeignKey, Index, bindparam, func, select, update
from sqlalchemy.orm import Mapped, Session, mapped_column, validates

from pbem.mail.link import Link
from pbem.store import enclosures  # noqa: F401 (its tables are referred to)
from pbem.store.columns import Base, Links
from pbem.store.games import Role, Turn
from pbem.store.submissions import Letter
from pbem.text.marks import marks_of, with_marks


class MailKind(Enum):
    WELCOME = auto()
    RESULTS = auto()
    NOTICE = auto()
    QUESTION = auto()  # asks the GM what to do at a deadline
    NEW_CODE = auto()
    RECEIPT = auto()  # answers a mail with a right code or reference
    LETTER = auto()
    REMINDER = auto()
    BULLETIN = auto()  # to observers and subscribers
    ECHO = auto()  # answers orders that came from a seat's address without its code
    COURTESY = auto()  # answers anything else


WITH_CODE = (MailKind.WELCOME, MailKind.NEW_CODE)


class SendPriority(Enum):
    """Who goes first, and who may spend how much of a sending quota."""

    RESULTS = 0  # and the news of deadlines
    PLAY = 1
    UNPROVEN = 2  # for a role, but anyone could have caused it with a forged sender
    STRANGERS = 3
    READERS = 4  # so that a long mailing list delays no answer
    PRACTICE = 5  # all mail of games against the computer


class Share(NamedTuple):
    """A part of the sending quota."""

    rank: SendPriority
    cause_id: int | None


_RANKS = {
    **dict.fromkeys(
        (MailKind.WELCOME, MailKind.RESULTS, MailKind.NOTICE, MailKind.QUESTION),
        SendPriority.RESULTS,
    ),
    MailKind.REMINDER: SendPriority.RESULTS,
    **dict.fromkeys((MailKind.RECEIPT, MailKind.LETTER), SendPriority.PLAY),
    **dict.fromkeys((MailKind.NEW_CODE, MailKind.ECHO), SendPriority.UNPROVEN),
    MailKind.COURTESY: SendPriority.STRANGERS,
    MailKind.BULLETIN: SendPriority.READERS,
}


class SendStatus(Enum):
    QUEUED = auto()
    SENT = auto()
    FAILED = auto()
    VOID = auto()


class OutgoingMail(Base):
    """One mail to one recipient."""

    __tablename__ = "outbox"
    __table_args__ = (
        Index(None, "progress", "rank", "id"),
        Index(None, "recipient", "kind", "queued_at"),
        Index(None, "kind", "queued_at"),
        Index(None, "turn_id", "kind"),
        Index(None, "cause_id", "kind", "queued_at"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    reference: Mapped[str] = mapped_column(unique=True)
    kind: Mapped[MailKind]
    rank: Mapped[int] = mapped_column(
        default=lambda at: _RANKS[at.current_parameters["kind"]].value
    )
    recipient: Mapped[str]
    sender_name: Mapped[str | None]  # in place of the judge's own
    subject: Mapped[str]
    body: Mapped[str]
    marks: Mapped[str | None]  # the structure that the body's template declared
    short_body: Mapped[str | None]  # goes instead, with no files, if a server refuses the whole
    sheet_id: Mapped[int | None] = mapped_column(ForeignKey("sheets.id"))  # goes above the body
    enclosures: Mapped[list[int] | None]
    links: Mapped[tuple[Link, ...]] = mapped_column(Links, nullable=True)
    list_name: Mapped[str | None]  # for mail to subscribers, which says how to stop it
    in_reply_to: Mapped[str | None]
    role_id: Mapped[int | None] = mapped_column(ForeignKey("roles.id"), index=True)
    cause_id: Mapped[int | None]  # the role whose allowances it is charged to
    turn_id: Mapped[int | None] = mapped_column(ForeignKey("turns.id"))  # then open
    mail_id: Mapped[int | None] = mapped_column(ForeignKey("inbox.id"))  # that it answers
    letter_id: Mapped[int | None] = mapped_column(ForeignKey("letters.id"))  # that it carries
    vote_number: Mapped[int | None]  # of the proposal that it asks for a vote on
    asks_about: Mapped[list[int] | None]  # the submissions whose unsure orders it shows
    progress: Mapped[SendStatus] = mapped_column(default=SendStatus.QUEUED)
    queued_at: Mapped[datetime]
    not_before: Mapped[datetime]
    claimed_until: Mapped[datetime | None]  # a judge is sending it now
    deferrals: Mapped[int] = mapped_column(default=0)
    failures: Mapped[int] = mapped_column(default=0)  # the connection broke while sending it
    tried_at: Mapped[datetime | None]  # from when it may have arrived, whatever we heard
    sent_at: Mapped[datetime | None] = mapped_column(index=True)
    problem: Mapped[str | None]
    deferred_at: Mapped[datetime | None]  # for the first time
    returned_at: Mapped[datetime | None]  # it has bounced since it was last sent
    returns: Mapped[int] = mapped_column(server_default="0")  # how often it was queued again so

    @property
    def marked_body(self) -> str:
        return with_marks(self.body, self.marks)

    @validates("body")
    def _keep_marks(self, _: str, body: str) -> str:
        self.marks = marks_of(body)
        return body

    reports_on: Mapped[int | None]  # the mail whose failure it tells of


def rank_for(answer: MailKind, cause_id: int | None) -> int:
    """Of whatever a mail has caused, by the kind of answer that it has earned."""
    proven = SendPriority.PLAY if answer is MailKind.RECEIPT else SendPriority.UNPROVEN
    return (proven if cause_id else SendPriority.STRANGERS).value


def with_reference(db: Session, references: Sequence[str]) -> OutgoingMail | None:
    """The mail of the first reference that is ours."""
    if not references:
        return None
    query = select(OutgoingMail).where(OutgoingMail.reference.in_(references))
    found = {post.reference: post for post in db.scalars(query)}
    return next((found[reference] for reference in references if reference in found), None)


def with_subject(db: Session, role: Role, subject: str) -> OutgoingMail | None:
    query = select(OutgoingMail).filter_by(role_id=role.id, subject=subject)
    return db.scalar(query.order_by(OutgoingMail.id.desc()).limit(1))


def latest_to(db: Session, address: str, most: int) -> Sequence[OutgoingMail]:
    query = select(OutgoingMail).where(OutgoingMail.recipient == address)
    return db.scalars(query.order_by(OutgoingMail.id.desc()).limit(most)).all()


def openers(db: Session, turn: Turn, role: Role | None = None) -> Sequence[OutgoingMail]:
    """The results or welcomes that told people of a turn."""
    query = select(OutgoingMail).where(
        OutgoingMail.turn_id == turn.id, OutgoingMail.kind.in_((MailKind.WELCOME, MailKind.RESULTS))
    )
    return db.scalars(query.where(OutgoingMail.role_id == role.id) if role else query).all()


def queued(db: Session, role: Role | None = None) -> Sequence[OutgoingMail]:
    query = select(OutgoingMail).filter_by(progress=SendStatus.QUEUED).order_by(OutgoingMail.id)
    return db.scalars(query.where(OutgoingMail.role_id == role.id) if role else query).all()


def of_turn(
    db: Session, turn: Turn, kinds: Collection[MailKind], *progress: SendStatus
) -> Sequence[OutgoingMail]:
    query = select(OutgoingMail).filter_by(turn_id=turn.id).where(OutgoingMail.kind.in_(kinds))
    return db.scalars(query.where(OutgoingMail.progress.in_(progress))).all()


def unsent_like(db: Session, post: OutgoingMail) -> Sequence[OutgoingMail]:
    """It, and those not yet tried that have its reader, subject and share, oldest first."""
    same = ("recipient", "kind", "subject", "role_id", "cause_id", "rank")
    query = select(OutgoingMail).filter_by(**{name: getattr(post, name) for name in same})
    unsent = query.filter_by(progress=SendStatus.QUEUED, tried_at=None).with_for_update()
    return db.scalars(unsent.order_by(OutgoingMail.id)).all()


_NEXT = (
    select(OutgoingMail)
    .where(
        OutgoingMail.progress == SendStatus.QUEUED,
        OutgoingMail.rank.in_(bindparam("ranks", expanding=True)),
        OutgoingMail.not_before <= bindparam("now"),
        OutgoingMail.claimed_until.is_(None) | (OutgoingMail.claimed_until <= bindparam("now")),
    )
    .order_by(OutgoingMail.rank, OutgoingMail.id)
    .limit(1)
    .with_for_update(skip_locked=True)
)
# Every mail is changed twice as it is sent, and this costs half of what a flush would.
_CHANGE = update(Base.metadata.tables[OutgoingMail.__tablename__]).where(
    OutgoingMail.id == bindparam("post")
)


def claim_next(
    db: Session,
    now: datetime,
    ranks: Collection[SendPriority],
    until: datetime,
    but: Collection[Share] = (),
) -> OutgoingMail | None:
    query = _NEXT
    for share in but:
        cause = func.coalesce(OutgoingMail.cause_id, 0)
        query = query.where((OutgoingMail.rank != share.rank.value) | (cause != share.cause_id))
    post = db.scalar(query, {"ranks": [rank.value for rank in ranks], "now": now})
    if post:
        claim = {"claimed_until": until, "tried_at": post.tried_at or now}
        db.connection().execute(_CHANGE, claim | {"post": post.id})
    return post


def note_sent(db: Session, post: OutgoingMail, now: datetime) -> None:
    """Of a closed post, which is in no session."""
    sent = {"progress": post.progress, "body": post.body, "marks": post.marks, "sent_at": now}
    db.connection().execute(
        _CHANGE, sent | {"post": post.id, "claimed_until": None, "problem": None}
    )


def due(db: Session, now: datetime, most: int) -> Sequence[OutgoingMail]:
    """The next to be claimed."""
    ranks = [rank.value for rank in SendPriority]
    return db.scalars(_NEXT.limit(most), {"ranks": ranks, "now": now}).all()


def claimed(db: Session) -> Sequence[OutgoingMail]:
    query = select(OutgoingMail).where(OutgoingMail.progress == SendStatus.QUEUED)
    return db.scalars(query.where(OutgoingMail.claimed_until.is_not(None))).all()


def sent_since(db: Session, since: datetime) -> Counter[Share]:
    share = OutgoingMail.rank, OutgoingMail.cause_id
    rows = db.execute(
        select(*share, func.count()).where(OutgoingMail.sent_at > since).group_by(*share)
    )
    return Counter({Share(SendPriority(rank), cause): count for rank, cause, count in rows})


_OF_KIND = OutgoingMail.kind == bindparam("kind"), OutgoingMail.queued_at > bindparam("long")
_COUNTS = select(
    func.count().filter(OutgoingMail.queued_at > bindparam("short")), func.count()
).where(*_OF_KIND)
_TO_ONE = _COUNTS.where(OutgoingMail.recipient == bindparam("to"))
_TO_STRANGER = _TO_ONE.where(OutgoingMail.cause_id.is_(None))
_CAUSED = _COUNTS.where(OutgoingMail.cause_id == bindparam("to"))
_TO_STRANGERS = select(func.count()).where(*_OF_KIND, OutgoingMail.cause_id.is_(None))


def queued_to(
    db: Session, to: str, kind: MailKind, short: datetime, long: datetime
) -> tuple[int, int]:
    """How many of a kind were queued for an address since each of two times."""
    values = {"to": to, "kind": kind, "short": short, "long": long}
    lately, in_all = db.execute(_TO_ONE, values).one()
    return lately, in_all


def charged_to(
    db: Session, cause: Role | str, kind: MailKind, short: datetime, long: datetime
) -> tuple[int, int]:
    """The same for what a role has caused, or for an address, what no role has."""
    query, to = (_CAUSED, cause.id) if isinstance(cause, Role) else (_TO_STRANGER, cause)
    # Mail for others can wait, to be written together.
    if any(to in (it.cause_id, it.recipient) for it in db.new if type(it) is OutgoingMail):
        db.flush()
    values = {"to": to, "kind": kind, "short": short, "long": long}
    lately, in_all = db.connection().execute(query, values).one()
    return lately, in_all


def queued_to_strangers(db: Session, kind: MailKind, since: datetime) -> int:
    return db.scalar(_TO_STRANGERS, {"kind": kind, "long": since}) or 0


def questions_to(db: Session, role: Role, turn_id: int | None) -> Sequence[OutgoingMail]:
    """The mails that asked about unsure orders in a turn, newest first."""
    query = select(OutgoingMail).filter_by(role_id=role.id, turn_id=turn_id)
    asking = query.where(OutgoingMail.asks_about.is_not(None))
    return db.scalars(asking.order_by(OutgoingMail.id.desc())).all()


def correspondence(db: Session, role_ids: Collection[int]) -> Sequence[Letter]:
    """The letters that these roles have sent or been sent, oldest first."""
    received = select(OutgoingMail.letter_id).where(OutgoingMail.role_id.in_(role_ids))
    query = select(Letter).where(
        Letter.role_id.in_(role_ids) | Letter.id.in_(received),
        Letter.recipients.is_not(None),
        Letter.sent_at.is_not(None),
    )
    return db.scalars(query.order_by(Letter.sent_at, Letter.id)).all()
