"""What players send in: orders and press."""

from collections.abc import Sequence
from datetime import datetime
from enum import Enum, auto
from typing import Any

from sqlalchemy import ForeignKey, Index, func, or_, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from pbem.store.columns import Base
from pbem.store.games import Game, Role, Turn


class Letter(Base):
    """One piece of press."""

    __tablename__ = "letters"
    __table_args__ = (Index(None, "role_id", "sent_at"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    game_id: Mapped[int] = mapped_column(ForeignKey("games.id"), index=True)
    role_id: Mapped[int] = mapped_column(ForeignKey("roles.id"))
    recipients: Mapped[list[str] | None]  # seats, "" being the GM; None for public press
    text: Mapped[str]
    sent_at: Mapped[datetime | None]  # None while it is held
    printed_in: Mapped[int | None] = mapped_column(ForeignKey("turns.id"))

    writer: Mapped[Role] = relationship()


class Standing(Enum):
    FILED = auto()
    HELD = auto()
    SPENT = auto()  # it was held, and has since been filed anew, sent as press or set aside


class Doubt(Enum):
    """Why orders were held."""

    NO_CODE = auto()
    LATE = auto()
    OVERTAKEN = auto()
    MAYBE_PRESS = auto()


class Submission(Base):
    """One text of orders for a seat. Those filed, in order of arrival, make up its filing."""

    __tablename__ = "submissions"
    __table_args__ = (Index(None, "turn_id", "seat"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    turn_id: Mapped[int] = mapped_column(ForeignKey("turns.id"))
    seat: Mapped[str]
    role_id: Mapped[int] = mapped_column(ForeignKey("roles.id"))  # the player or the GM
    mail_id: Mapped[int] = mapped_column(ForeignKey("inbox.id"), index=True)
    text: Mapped[str | None]  # None clears what was on file
    received_at: Mapped[datetime]
    written_at: Mapped[datetime | None]  # the mail's Date
    vouched: Mapped[bool]  # its mail had the code
    standing: Mapped[Standing]
    doubt: Mapped[Doubt | None]
    after_results: Mapped[bool] = mapped_column(default=False)
    filing: Mapped[dict[str, Any] | None]  # the seat's filing once this was filed
    letter_id: Mapped[int | None] = mapped_column(ForeignKey("letters.id"))

    turn: Mapped[Turn] = relationship()
    writer: Mapped[Role] = relationship()
    letter: Mapped[Letter | None] = relationship()


_ARRIVAL = (Submission.received_at, Submission.mail_id, Submission.id)


def submissions(
    db: Session, turn: Turn, standing: Standing, seat: str | None = None
) -> Sequence[Submission]:
    query = select(Submission).where(Submission.turn_id == turn.id, Submission.standing == standing)
    if seat is not None:
        query = query.where(Submission.seat == seat)
    return db.scalars(query.order_by(*_ARRIVAL)).all()


def held_from(db: Session, writer: Role) -> Sequence[Submission]:
    """All that is held from one writer, in order of arrival."""
    query = select(Submission).join(Turn).where(Turn.game_id == writer.game_id)
    held = query.where(Submission.role_id == writer.id, Submission.standing == Standing.HELD)
    return db.scalars(held.order_by(*_ARRIVAL)).all()


def public_press(db: Session, game: Game, turn: Turn) -> Sequence[Letter]:
    """What to print with a turn's results, which may be printed again after a rollback."""
    query = select(Letter).where(
        Letter.game_id == game.id,
        Letter.recipients.is_(None),
        Letter.sent_at.is_not(None),
        or_(Letter.printed_in.is_(None), Letter.printed_in >= turn.id),
    )
    return db.scalars(query.order_by(Letter.id)).all()


def letters_since(db: Session, writer: Role, since: datetime) -> int:
    query = select(func.count()).where(Letter.role_id == writer.id, Letter.sent_at > since)
    return db.scalar(query) or 0
