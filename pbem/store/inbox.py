"""Mail that has come in, and how far each folder has been read."""

from collections.abc import Collection, Sequence
from datetime import datetime
from enum import Enum, auto
from itertools import accumulate

from sqlalchemy import BigInteger, ForeignKey, Index, bindparam, func, select, update
from sqlalchemy.orm import Mapped, Session, mapped_column

from pbem.store.columns import Base
from pbem.store.games import Turn


class InboxStatus(Enum):
    FETCHED = auto()  # by a look that is not yet complete, and may find earlier mail
    WAITING = auto()
    HANDLED = auto()
    IGNORED = auto()
    SET_ASIDE = auto()


class IncomingMail(Base):
    __tablename__ = "inbox"
    __table_args__ = (Index(None, "fate", "received_at"), Index(None, "sender", "received_at"))

    id: Mapped[int] = mapped_column(primary_key=True)
    digest: Mapped[str] = mapped_column(unique=True)
    received_at: Mapped[datetime]  # by the mail server
    fetched_at: Mapped[datetime]
    junk: Mapped[bool]
    size: Mapped[int]
    raw: Mapped[bytes | None]  # dropped once handled, as it may hold a code
    fate: Mapped[InboxStatus]
    sender: Mapped[str | None]
    text: Mapped[str | None]  # what a player or GM wrote, with codes masked
    wrong_code: Mapped[bool] = mapped_column(default=False)
    fault: Mapped[str | None]  # why it was set aside


class Holdup(Base):
    """A mail that was set aside and may hold orders for this turn."""

    __tablename__ = "holdups"

    turn_id: Mapped[int] = mapped_column(ForeignKey("turns.id"), primary_key=True)
    mail_id: Mapped[int] = mapped_column(ForeignKey("inbox.id"), primary_key=True)


class Bookmark(Base):
    __tablename__ = "bookmarks"

    folder: Mapped[str] = mapped_column(primary_key=True)
    validity: Mapped[int] = mapped_column(BigInteger)
    last_uid: Mapped[int] = mapped_column(BigInteger)


class WithheldMail(Base):
    """A mail that the server lists, but has not handed over."""

    __tablename__ = "withheld"

    folder: Mapped[str] = mapped_column(primary_key=True)
    uid: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    validity: Mapped[int] = mapped_column(BigInteger)
    came_after: Mapped[datetime]
    since: Mapped[datetime]
    asked_at: Mapped[datetime]
    mail_id: Mapped[int | None] = mapped_column(ForeignKey("inbox.id"))  # once it is set aside


def withheld(db: Session) -> Sequence[WithheldMail]:
    return db.scalars(select(WithheldMail)).all()


def may_hold_orders(db: Session, turn: Turn, deadline: datetime) -> bool:
    """Whether a mail came during a turn of which not even the sender could be read."""
    query = select(IncomingMail.id).where(
        IncomingMail.fate == InboxStatus.SET_ASIDE,
        IncomingMail.raw.is_(None),
        IncomingMail.sender.is_(None),
        IncomingMail.received_at <= deadline,
        IncomingMail.fetched_at >= turn.opened_at,
    )
    return db.scalar(query.limit(1)) is not None


def known(db: Session, digests: Collection[str]) -> dict[str, IncomingMail]:
    query = select(IncomingMail).where(IncomingMail.digest.in_(digests))
    return {mail.digest: mail for mail in db.scalars(query)}


def release_fetched(db: Session) -> None:
    fetched = update(IncomingMail).filter_by(fate=InboxStatus.FETCHED)
    db.execute(fetched.values(fate=InboxStatus.WAITING))


_WAITING = (
    select(IncomingMail)
    .where(IncomingMail.fate == InboxStatus.WAITING)
    .order_by(IncomingMail.received_at, IncomingMail.id)
    .limit(bindparam("most"))
)
_SIZES = _WAITING.with_only_columns(IncomingMail.size)
_BYTES_AT_ONCE = 20_000_000


def waiting(db: Session, most: int) -> Sequence[IncomingMail]:
    """The oldest, in the order in which they are to take effect. Of big ones, only a few."""
    sizes = db.scalars(_SIZES, {"most": most})
    fitting = sum(total <= _BYTES_AT_ONCE for total in accumulate(sizes))
    return db.scalars(_WAITING, {"most": fitting or 1}).all()


def count_waiting(db: Session) -> int:
    return db.scalar(select(func.count()).where(IncomingMail.fate == InboxStatus.WAITING)) or 0


_SET_ASIDE = select(IncomingMail).filter_by(fate=InboxStatus.SET_ASIDE).order_by(IncomingMail.id)


def set_aside(db: Session) -> Sequence[IncomingMail]:
    return db.scalars(_SET_ASIDE).all()


def holdups(db: Session, turn: Turn) -> Sequence[IncomingMail]:
    return db.scalars(_SET_ASIDE.join(Holdup).where(Holdup.turn_id == turn.id)).all()


def wrong_codes_since(db: Session, sender: str, since: datetime) -> int:
    query = select(func.count()).where(
        IncomingMail.sender == sender, IncomingMail.received_at > since
    )
    return db.scalar(query.where(IncomingMail.wrong_code)) or 0


def holdups_by(db: Session, mail: IncomingMail) -> Sequence[Holdup]:
    return db.scalars(select(Holdup).where(Holdup.mail_id == mail.id)).all()
