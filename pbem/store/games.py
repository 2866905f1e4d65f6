"""Games and their record. Rows are marked void or ended, never deleted."""

from collections.abc import Collection, Sequence
from datetime import datetime
from enum import Enum, auto
from typing import Any

from sqlalchemy import ForeignKey, Index, bindparam, exists, false, or_, orm, select, union
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from pbem.store.columns import Base
from pbem.store.memo import forget, remembered

# In place of an address. No mail goes to either, and none can come from them.
COMPUTER, NOBODY = "computer", "nobody"


class Status(Enum):
    FORMING = auto()
    RUNNING = auto()
    PAUSED = auto()
    WAITING = auto()  # past its deadline, for the GM to decide
    ROLLED_BACK = auto()
    ENDED = auto()


class Variant(Base):
    """What a ruleset is made from, kept so that a game does not change with a file."""

    __tablename__ = "variants"

    digest: Mapped[str] = mapped_column(primary_key=True)
    definition: Mapped[dict[str, Any]]


class Game(Base):
    __tablename__ = "games"
    __table_args__ = (
        Index(None, "status", "deadline"),
        Index(None, "status", "remind_at"),
        Index(None, "status", "ready_at"),
        Index(None, "status", "unannounced_since"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    key: Mapped[str] = mapped_column(unique=True)  # the name in lower case
    variant: Mapped[str] = mapped_column(ForeignKey("variants.digest"))
    rules: Mapped[dict[str, Any]]  # the judge's part of the house rules
    options: Mapped[dict[str, Any]]  # the game's part
    position: Mapped[str | None]  # as its GM wrote it, if the game was moved here
    created_at: Mapped[datetime]
    status: Mapped[Status]
    deadline: Mapped[datetime | None]
    remind_at: Mapped[datetime | None]
    ready_at: Mapped[datetime | None]  # since when there has been nobody left to wait for
    in_grace: Mapped[bool] = mapped_column(default=False)  # the deadline is the end of grace
    paused_at: Mapped[datetime | None]
    unannounced_since: Mapped[datetime | None]  # the mail that opens the turn has yet to leave
    unread: Mapped[list[int] | None]  # the mail that waits, after a restore, for a turn's replay
    is_practice: Mapped[bool] = mapped_column(default=False, server_default=false())
    # The computer may have orders to give.
    to_think: Mapped[bool] = mapped_column(default=False, server_default=false(), index=True)


class RoleKind(Enum):
    PLAYER = auto()
    STANDBY = auto()  # called to order beside a seat's player
    COMMANDER = auto()  # in a seat's team, under its player
    GM = auto()
    EDITOR = auto()  # this and the rest belong to no game
    DIRECTOR = auto()
    COMMENTATOR = auto()


class LeaveReason(Enum):
    RESIGNED = auto()
    DROPPED = auto()  # by missing turns
    REMOVED = auto()  # by the GM
    RELEASED = auto()  # a standby who was not needed, or a GM who handed over


class Role(Base):
    """One person's time in a seat or another role. A code names one of these."""

    __tablename__ = "roles"

    id: Mapped[int] = mapped_column(primary_key=True)
    duty: Mapped[RoleKind]
    game_id: Mapped[int | None] = mapped_column(ForeignKey("games.id"), index=True)
    seat: Mapped[str | None]  # a player's or standby's
    address: Mapped[str] = mapped_column(index=True)  # in lower case
    # He has moved to it, and until it replies it only receives.
    address_unconfirmed: Mapped[bool] = mapped_column(default=False, server_default=false())
    person_id: Mapped[int] = mapped_column(ForeignKey("persons.id"), index=True)
    since: Mapped[datetime]
    first_turn_id: Mapped[int | None] = mapped_column(ForeignKey("turns.id"))  # None: the start
    until: Mapped[datetime | None]
    last_turn_id: Mapped[int | None] = mapped_column(ForeignKey("turns.id"))
    parting: Mapped[LeaveReason | None]
    waits_in: Mapped[int | None] = mapped_column(ForeignKey("turns.id"))  # he has said WAIT
    unreachable_at: Mapped[datetime | None]
    ready_in: Mapped[int | None]  # the turn in which he has said READY
    zone: Mapped[str | None]  # his own, in place of the game's
    reminders: Mapped[list[int] | None]  # likewise, in seconds before a deadline
    remind_at: Mapped[datetime | None] = mapped_column(index=True)  # the next of those

    game: Mapped[Game] = relationship()

    def is_at(self, address: str | None) -> bool:
        return self.address == address and not self.address_unconfirmed

    @property
    def is_standby(self) -> bool:
        return self.duty is RoleKind.STANDBY

    @property
    def is_commander(self) -> bool:
        return self.duty is RoleKind.COMMANDER

    @property
    def is_computer(self) -> bool:
        return self.address == COMPUTER


class Code(Base):
    __tablename__ = "codes"

    id: Mapped[int] = mapped_column(primary_key=True)
    role_id: Mapped[int] = mapped_column(ForeignKey("roles.id"), index=True)
    digest: Mapped[str] = mapped_column(unique=True)
    issued_at: Mapped[datetime]
    retired_at: Mapped[datetime | None]

    role: Mapped[Role] = relationship()
    has_older: Mapped[bool | None] = orm.query_expression()  # that still works; None if not asked


class Turn(Base):
    __tablename__ = "turns"

    id: Mapped[int] = mapped_column(primary_key=True)
    game_id: Mapped[int] = mapped_column(ForeignKey("games.id"), index=True)
    title: Mapped[str]
    kind: Mapped[str]
    state: Mapped[dict[str, Any]]
    opened_at: Mapped[datetime]
    closed_at: Mapped[datetime | None]
    due_at: Mapped[datetime | None]  # its deadline when it was played, which may have been sooner
    voided_at: Mapped[datetime | None]  # the turn before it was rolled back
    void_reason: Mapped[str | None]  # the GM's, for that
    play_at: Mapped[datetime | None]  # the GM had it played then, and it waits for the computer
    hint_wanted: Mapped[bool] = mapped_column(default=False, server_default=false())


class Edit(Base):
    """A change that the GM made to a turn's state."""

    __tablename__ = "edits"

    id: Mapped[int] = mapped_column(primary_key=True)
    turn_id: Mapped[int] = mapped_column(ForeignKey("turns.id"), index=True)
    before: Mapped[dict[str, Any]]
    after: Mapped[dict[str, Any]]
    at: Mapped[datetime]
    voided_at: Mapped[datetime | None]


class Adjudication(Base):
    """One playing of a turn. A turn that was rolled back has several."""

    __tablename__ = "adjudications"

    id: Mapped[int] = mapped_column(primary_key=True)
    turn_id: Mapped[int] = mapped_column(ForeignKey("turns.id"), index=True)
    next_turn_id: Mapped[int] = mapped_column(ForeignKey("turns.id"))  # its state has the results
    filings: Mapped[dict[str, Any] | None]  # None if a vote or the GM ended the turn instead
    at: Mapped[datetime]


class Miss(Base):
    __tablename__ = "misses"

    id: Mapped[int] = mapped_column(primary_key=True)
    turn_id: Mapped[int] = mapped_column(ForeignKey("turns.id"), index=True)
    role_id: Mapped[int] = mapped_column(ForeignKey("roles.id"), index=True)
    excused_at: Mapped[datetime | None]
    voided_at: Mapped[datetime | None]

    turn: Mapped[Turn] = relationship()


class Event(Base):
    """A line in the game's record. It holds no secret."""

    __tablename__ = "events"

    id: Mapped[int] = mapped_column(primary_key=True)
    game_id: Mapped[int] = mapped_column(ForeignKey("games.id"), index=True)
    at: Mapped[datetime]
    text: Mapped[str]


# A query that every mail needs is built once: building it costs more than running it.
_NAMED = select(Game).where(Game.key.in_(bindparam("keys", expanding=True)))
_LOCKED = (
    select(Game)
    .where(Game.id == bindparam("id"))
    .with_for_update()
    .execution_options(populate_existing=True)
)
_ROLES = (
    select(Role)
    .where(Role.game_id == bindparam("id"))
    .order_by(Role.id)
    .execution_options(populate_existing=True)
)
_OLDER = orm.aliased(Code)
_HAS_OLDER = exists().where(
    _OLDER.role_id == Code.role_id, _OLDER.id < Code.id, _OLDER.retired_at.is_(None)
)
_CODE = (
    select(Code)
    .where(Code.digest == bindparam("digest"))
    .options(orm.joinedload(Code.role), orm.with_expression(Code.has_older, _HAS_OLDER))
)
_LIVE_CODES = (
    select(Code).where(Code.role_id == bindparam("id"), Code.retired_at.is_(None)).order_by(Code.id)
)
_TURNS = (
    select(Turn)
    .where(Turn.game_id == bindparam("id"), Turn.voided_at.is_(None))
    .order_by(Turn.id.desc())
    .limit(bindparam("limit"))
)
_RUNNING = select(Game.id).where(Game.status == Status.RUNNING)
_DUE = union(
    _RUNNING.join(Role).where(Role.remind_at < bindparam("by")),
    *(
        _RUNNING.where(at < bindparam("by"))
        for at in (Game.deadline, Game.remind_at, Game.ready_at)
    ),
)


def game_named(db: Session, name: str) -> Game | None:
    return next(iter(remembered(db, Game, _NAMED, keys=(name.lower(),))), None)


def games_of(db: Session, address: str, keys: Collection[str]) -> Sequence[Game]:
    """Those of these games in which an address has a part."""
    named = remembered(db, Game, _NAMED, keys=tuple(sorted(keys))) if keys else []
    return [g for g in named if any(r.is_at(address) and not r.until for r in roles_in(db, g))]


def all_games(db: Session) -> Sequence[Game]:
    return db.scalars(select(Game).order_by(Game.key)).all()


def lock(db: Session, game_id: int) -> Game:
    """The game, which no other judge can change until this transaction ends."""
    locked: dict[int, Game] = db.info.setdefault("locked", {})
    if game_id not in locked:
        locked[game_id] = db.scalars(_LOCKED, {"id": game_id}).one()
        if db.get_bind().dialect.name != "sqlite":  # where no other judge can have been at work
            forget(db)
    return locked[game_id]


def games_due(db: Session, by: datetime) -> Sequence[int]:
    """The running games with a deadline or a reminder before this time."""
    return sorted(db.scalars(_DUE, {"by": by}))


def games_unannounced(db: Session) -> Sequence[int]:
    return db.scalars(_RUNNING.where(Game.unannounced_since.is_not(None))).all()


def games_with_unread(db: Session) -> Sequence[Game]:
    return db.scalars(select(Game).where(Game.unread.is_not(None))).all()


def games_to_think_in(db: Session) -> Sequence[int]:
    query = select(Game.id).where(Game.to_think.is_(True))
    return db.scalars(query.order_by(Game.is_practice, Game.deadline)).all()


def practice_games(db: Session) -> Sequence[Game]:
    return db.scalars(select(Game).where(Game.is_practice.is_(True))).all()


def roles_in(db: Session, game: Game) -> Sequence[Role]:
    """All who have had a part in a game, in the order they came."""
    return remembered(db, Role, _ROLES, id=game.id)


def roles_at(db: Session, address: str) -> Sequence[Role]:
    """The parts that an address has now, in games."""
    query = select(Role).where(Role.address == address, Role.until.is_(None))
    query = query.where(~Role.address_unconfirmed)
    in_games = query.join(Role.game).options(orm.contains_eager(Role.game))
    return db.scalars(in_games.order_by(Role.id)).all()


def officers(db: Session) -> Sequence[Role]:
    """Those who hold a code that belongs to no game."""
    return db.scalars(select(Role).where(Role.game_id.is_(None), Role.until.is_(None))).all()


def code_with(db: Session, digest: str) -> Code | None:
    return next(iter(remembered(db, Code, _CODE, digest=digest)), None)


def live_codes(db: Session, role: Role) -> Sequence[Code]:
    return db.scalars(_LIVE_CODES, {"id": role.id}).all()


def latest_turns(db: Session, game: Game, limit: int = 1_000_000) -> list[Turn]:
    """The turns that stand, newest first: the open one, then those played."""
    return list(remembered(db, Turn, _TURNS, id=game.id, limit=limit))


def adjudications(db: Session, turn: Turn) -> Sequence[Adjudication]:
    query = select(Adjudication).where(Adjudication.turn_id == turn.id)
    return db.scalars(query.order_by(Adjudication.id)).all()


def successors(db: Session, turn: Turn) -> list[Turn]:
    """The turn that came of each playing of this one, oldest first."""
    return [db.get_one(Turn, each.next_turn_id) for each in adjudications(db, turn)]


def edits(db: Session, game: Game) -> Sequence[Edit]:
    return db.scalars(select(Edit).join(Turn).where(Turn.game_id == game.id)).all()


def last_edit(db: Session, turn: Turn) -> Edit | None:
    query = select(Edit).where(Edit.turn_id == turn.id, Edit.voided_at.is_(None))
    return db.scalar(query.order_by(Edit.id.desc()).limit(1))


def was_played(db: Session, turn: Turn) -> bool:
    """Whether a turn that is over ended by being played, and not by a vote or the GM's word."""
    return adjudications(db, turn)[-1].filings is not None


def misses_of(db: Session, role: Role) -> Sequence[Miss]:
    """The misses that count against a player, oldest first."""
    struck = or_(Miss.excused_at.is_not(None), Miss.voided_at.is_not(None))
    return db.scalars(select(Miss).where(Miss.role_id == role.id, ~struck).order_by(Miss.id)).all()


def misses_in(db: Session, turn: Turn) -> Sequence[Miss]:
    return db.scalars(select(Miss).where(Miss.turn_id == turn.id)).all()


def events(db: Session, game: Game) -> Sequence[Event]:
    return db.scalars(select(Event).where(Event.game_id == game.id).order_by(Event.id)).all()
