"""One game, loaded and locked for a transaction: its row, ruleset, roles and open turn."""

import logging
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from pbem import ruleset
from pbem.errors import Mistake
from pbem.judge import calendar_entry, houserules, schedule
from pbem.judge.frozen import freeze
from pbem.judge.game_facts import GameFacts, Holder, OpenTurn, view_for
from pbem.judge.houserules import HouseRules
from pbem.judge.transaction import Transaction, say
from pbem.ruleset import Audience, Filing, Outcome, Picture, Reading, State, View
from pbem.store import games, outbox, submissions
from pbem.store.games import Event, Game, Role, RoleKind, Status, Turn
from pbem.store.outbox import MailKind, OutgoingMail
from pbem.store.submissions import Submission, SubmissionStatus

log = logging.getLogger(__name__)

TIME_TO_CORRECT = timedelta(minutes=30)


class OpenGame:
    def __init__(self, tx: Transaction, game_id: int | None, *, lock: bool = True) -> None:
        assert game_id is not None
        self.tx = tx
        self.db = tx.db
        self.row = games.lock(tx.db, game_id) if lock else tx.db.get_one(Game, game_id)
        self.name = self.row.name
        self.ruleset = tx.rulesets.ruleset(tx.db, self.row.variant)
        self._tried: dict[tuple[Turn, str, str], tuple[State, Reading]] = {}
        self._turn_info: tuple[State, ruleset.Turn] | None = None
        self._calendar: int | None = None
        self.deadline_moved = False
        self.reload()

    def reload(self) -> None:
        """After a turn or a role has been added or ended."""
        self._turns = games.latest_turns(self.db, self.row, 2)
        self.all_roles = games.roles_in(self.db, self.row)
        # A seat keeps its last player until it has another, even if he has left.
        in_order = sorted(self.all_roles, key=lambda role: role.until is None)
        self.roles = {r.seat: r for r in in_order if r.duty in (RoleKind.PLAYER, RoleKind.GM)}
        self.commanders = [r for r in self.all_roles if r.is_commander and not r.until]
        self.standbys = {r.seat: r for r in self.all_roles if r.is_standby and not r.until}

    def add_turn(self, state: State) -> None:
        """It becomes the open turn."""
        info, now = self.ruleset.turn(state), self.tx.now
        turn = Turn(
            game_id=self.row.id, title=info.title, kind=info.kind, state=state, opened_at=now
        )
        self.db.add(turn)
        self.reload()

    @property
    def rules(self) -> HouseRules:
        return houserules.stored(self.row.rules)

    # Who is playing

    @property
    def gm(self) -> Role:
        return self.roles[None]

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(self.ruleset.seats(self.state)) if self.started else ()

    @property
    def fills_itself(self) -> bool:
        """Whether a forming game starts once so many have joined, and not at the GM's START."""
        wanted = self.ruleset.seating(self.row.options)
        return wanted.least == wanted.most or bool(self.rules.players)

    @property
    def players(self) -> list[Role]:
        """The people among them."""
        seated = (self.roles[seat] for seat in self.seats)
        return [role for role in seated if not (role.until or role.is_computer)]

    @property
    def everyone(self) -> list[Role]:
        gm = [] if self.gm.is_computer else [self.gm]  # a practice game has none
        return [*self.players, *self.commanders, *self.standbys.values(), *gm]

    def team(self, seat: str | None) -> list[Role]:
        """Who gets a seat's mail: its player, if it has one, and then its commanders."""
        side = [self.roles[seat], *self.commanders]
        return [role for role in side if role.seat == seat and not role.until]

    def title(self, seat: str | None) -> str:
        return self.ruleset.seats(self.state)[seat] if seat else say("words.gm")

    def titles(self, seats: Iterable[str | None]) -> list[str]:
        return [self.title(seat) for seat in seats]

    def seat_named(self, word: str) -> str | None:
        return self.ruleset.seat_named(self.state, word)

    def survivors(self) -> list[str]:
        tallies = self.ruleset.tallies(self.state)
        return [seat for seat in self.seats if tallies[seat].out_in is None]

    def empty_seats(self) -> list[str]:
        """Those that a player has left, and that are still worth having."""
        in_play = self.started and self.row.status is not Status.ENDED
        return [seat for seat in self.survivors() if self.roles[seat].until] if in_play else []

    def in_disorder(self, seat: str) -> bool:
        """The seat is empty, or its player has missed too many moves since he last ordered."""
        role, limit = self.roles[seat], self.rules.disorder_after
        if role.until or not limit:
            return role.until is not None
        missed = [m.turn_id for m in games.misses_of(self.db, role) if not self.is_minor(m.turn)]
        if len(missed) < limit:
            return False
        return missed[-limit] > submissions.last_turn_ordered(self.db, self.row, seat)

    # How the turn stands

    @property
    def started(self) -> bool:
        return bool(self._turns)

    @property
    def turn(self) -> Turn:
        if not self._turns:
            raise Mistake(say("forming.not_started", self))
        return self._turns[0]

    @property
    def turn_id(self) -> int | None:
        return self.turn.id if self.started else None

    @property
    def last_played(self) -> Turn | None:
        return self._turns[1] if len(self._turns) > 1 else None

    @property
    def was_played(self) -> bool:
        return self.last_played is not None and games.was_played(self.db, self.last_played)

    @property
    def state(self) -> State:
        return self.turn.state

    @property
    def status(self) -> str:
        return self.row.status.name.lower()

    @property
    def turn_info(self) -> ruleset.Turn:
        """What the ruleset says of the open turn, such as who owes orders. `turn` is its row."""
        if self._turn_info is None or self._turn_info[0] is not self.state:
            self._turn_info = self.state, self.ruleset.turn(self.state)
        return self._turn_info[1]

    @property
    def outcome(self) -> Outcome | None:
        return self.ruleset.outcome(self.state) if self.started else None

    def is_minor(self, turn: Turn | None = None) -> bool:
        kind = (turn or self.turn).kind
        return isinstance(self.ruleset, ruleset.Phased) and kind in self.ruleset.minor_kinds

    def names_turn(self, text: str, turn: Turn | None = None) -> bool:
        state = (turn or self.turn).state
        return isinstance(self.ruleset, ruleset.NamedTurns) and self.ruleset.names_turn(state, text)

    def later_turn(self, name: str) -> str | None:
        named = self.ruleset
        return named.later_turn(self.state, name) if isinstance(named, ruleset.NamedTurns) else None

    def picture(self, turn: Turn | None = None) -> Picture | None:
        """As the public sees it."""
        if not isinstance(self.ruleset, ruleset.Pictured):
            return None
        return self.ruleset.picture((turn or self.turn).state, Audience.PUBLIC)

    def view(self, role: Role | None = None, turn: Turn | None = None) -> View:
        return view_for(self.ruleset, (turn or self.turn).state, role)

    def filed(
        self, seat: str | None = None, standby: bool = False, turn: Turn | None = None
    ) -> Sequence[Submission]:
        """In order of arrival. With no seat, those of all seats and their standbys."""
        turn = turn or self.turn
        return submissions.submissions(self.db, turn, SubmissionStatus.FILED, seat, standby)

    def held(self, seat: str | None = None, turn: Turn | None = None) -> Sequence[Submission]:
        return submissions.submissions(self.db, turn or self.turn, SubmissionStatus.HELD, seat)

    def filing(self, seat: str, standby: bool = False) -> Filing | None:
        filed = self.filed(seat, standby)
        return filed[-1].filing if filed else None

    def on_file(self, seat: str, standby: bool = False) -> Reading:
        return self.ruleset.read(self.state, seat, self.filing(seat, standby), "")

    def owed_by(self, role: Role) -> Reading | None:
        """What he has on file, if the turn is under way and asks for his orders."""
        under_way = self.row.status in (Status.RUNNING, Status.PAUSED)
        if under_way and role.seat and role.seat in self.turn_info.owing:
            return self.on_file(role.seat, role.is_standby)
        return None

    def try_out(self, seat: str, text: str, turn: Turn | None = None) -> Reading:
        """How a text reads by itself, with nothing on file."""
        turn = turn or self.turn
        key = turn, seat, text
        if key not in self._tried or self._tried[key][0] is not turn.state:
            self._tried[key] = turn.state, self.ruleset.read(turn.state, seat, None, text)
        return self._tried[key][1]

    def read_as_commander(self, role_id: int, text: str, on_file: Filing | None) -> Reading | None:
        """None unless that role is a commander's, who may do less than his chief."""
        for role in self.commanders:
            if role.id == role_id and role.seat and isinstance(self.ruleset, ruleset.Teamed):
                return self.ruleset.read_commanders(self.state, role.seat, on_file, text)
        return None

    def has_ordered(self, seat: str) -> bool:
        filing = self.filing(seat)
        return filing is not None and (
            not isinstance(self.ruleset, ruleset.MissRules) or self.ruleset.holds_orders(filing)
        )

    def awaited(self) -> list[str]:
        """The seats from which a person should order. The computer never misses a turn."""
        owing = (seat for seat in self.turn_info.owing if not self.roles[seat].is_computer)
        return [seat for seat in owing if not self.in_disorder(seat)]

    def missing(self) -> list[str]:
        return [seat for seat in self.awaited() if not self.has_ordered(seat)]

    def is_closed(self, at: datetime) -> bool:
        """Whether the turn took no more orders from players by then."""
        if self.turn.closed_at is not None:
            return at >= self.turn.closed_at or self.row.status is Status.ROLLED_BACK
        ticking = self.row.status is Status.RUNNING and not self.row.unannounced_since
        if not ticking or self.row.deadline is None or at <= self.row.deadline:
            return False
        # Grace may be due although the judge has yet to notice.
        grace = None if self.row.in_grace else self.rules.grace
        return not (grace and at <= self.row.deadline + grace and self.missing())

    @property
    def awaits_replay(self) -> bool:
        """Whether the turn had closed before a restore. Any other pause leaves a turn open."""
        return self.row.status is Status.PAUSED and self.turn.closed_at is not None

    # The clock

    def set_deadline(self, deadline: datetime) -> None:
        self.row.deadline, self.row.in_grace = deadline, False
        self.row.remind_at = schedule.first_reminder(self.rules.reminders, deadline, self.tx.now)
        self._calendar = None
        self.deadline_moved = True
        for role in self.all_roles:
            self.plan_reminder(role)

    def plan_reminder(self, role: Role) -> None:
        """For one who has chosen his own. If all are past already, he gets one half-way."""
        deadline, now = self.row.deadline, self.tx.now
        role.remind_at = None
        if role.reminders and deadline:
            halfway = now + (deadline - now) / 2
            role.remind_at = schedule.own_reminder(role.reminders, deadline, now) or halfway

    def calendar(self) -> list[int]:
        """The enclosure with the deadline as a calendar entry, if one is running."""
        if self.row.status is not Status.RUNNING or self.turn_info.runs_on_receipt:
            return []
        if self._calendar is None:
            self._calendar = calendar_entry.enclose(self.tx, self.row, self.turn_info)
        return [self._calendar]

    def run_until(self, deadline: datetime | None = None) -> None:
        """Let the clock run, for a full period unless a deadline is given."""
        self.row.status = Status.RUNNING
        self.row.paused_at = self.row.ready_at = self.turn.closed_at = None
        now, turn_info = self.tx.now, self.turn_info
        if deadline is None and turn_info.period:
            deadline = (now + turn_info.period).replace(microsecond=0)
        if deadline is None:
            absences = submissions.absences(self.db, self.everyone, now)
            away = [(each.start, each.end) for each in absences]
            deadline = schedule.next_deadline(self.rules, turn_info.kind, now, away)
        self.set_deadline(deadline)

    # Telling people

    def facts(self, reader: Role | None = None) -> GameFacts:
        """What templates may know. It takes a query only if grace is due and has yet to begin."""
        open_turn = None
        if self.started:
            titles, closed = self.ruleset.seats(self.state), self.is_closed(self.tx.now)
            open_turn = OpenTurn(freeze(self.turn), self.state, self.turn_info, titles, closed)
        return GameFacts(
            name=self.name,
            status=self.status,
            now=self.tx.now,
            judge_address=self.tx.address,
            row=freeze(self.row),
            rules=self.rules,
            ruleset=self.ruleset,
            roles={seat: Holder(role.address, role.until) for seat, role in self.roles.items()},
            fills_itself=self.fills_itself,
            last_played=freeze(self.last_played),
            outcome=self.outcome,
            open_turn=open_turn,
            zone=ZoneInfo(reader.zone) if reader and reader.zone else self.rules.zone,
            reader_is_ready=bool(reader and reader.ready_in and reader.ready_in == self.turn_id),
        )

    def post(
        self, kind: MailKind, role: Role, phrase: str, /, *args: Any, **values: Any
    ) -> OutgoingMail:
        mail = say(phrase, self.facts(role), role, *args, **values)
        return self.tx.post(kind, role.address, mail, role_id=role.id, turn_id=self.turn_id)

    def notify(self, role: Role, headline: str, text: str) -> OutgoingMail | None:
        if role.until:
            return None
        subject = say(f"headlines.{headline}", self.facts(role))
        post = self.post(MailKind.NOTICE, role, "mails.notice", subject, text, self.owed_by(role))
        if self.deadline_moved:
            post.enclosures = self.calendar() or None
        return post

    def announce(self, headline: str, text: str, but: Collection[Role] = ()) -> None:
        for role in self.everyone:
            if role not in but:
                self.notify(role, headline, text)

    def hold_back(self, notice: OutgoingMail) -> None:
        """Let it wait, as corrected results would make it needless."""
        notice.not_before = self.tx.now + TIME_TO_CORRECT

    def held_back(self) -> list[OutgoingMail]:
        queued = (post for role in self.everyone for post in outbox.queued(self.db, role))
        untried = (post for post in queued if post.kind is MailKind.NOTICE and not post.tried_at)
        return [post for post in untried if post.not_before == post.queued_at + TIME_TO_CORRECT]

    def record(self, phrase: str, /, *args: Any) -> str:
        """Add a line to the game's record, and give it back for use in a mail."""
        text = say(phrase, self, *args)
        self.db.add(Event(game_id=self.row.id, at=self.tx.now, text=text))
        log.info("%s: %s", self.name, text)
        # Whatever can give the computer work is recorded: a turn, a seat, a rule.
        stands_in = self.started and self.rules.computer_stands_in
        if stands_in or any(r.is_computer for r in self.roles.values()):
            self.row.to_think = True
        return text


freeze.register(OpenGame, OpenGame.facts)
freeze.register(GameFacts, lambda facts: facts)  # made of frozen copies already
