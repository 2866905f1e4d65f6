"""One game, locked and laid out on the desk. Templates know it as `t`."""

import logging
from collections.abc import Collection, Iterable
from datetime import datetime
from functools import cached_property
from typing import Any

from pbem import ruleset
from pbem.judge import schedule
from pbem.judge.desk import Desk, say
from pbem.judge.houserules import HouseRules
from pbem.ruleset import Audience, Filing, Outcome, Reading, View
from pbem.store import games, papers
from pbem.store.games import Event, Game, Role, Status, Turn
from pbem.store.outbox import Kind, Post
from pbem.store.papers import Standing
from pbem.times import show_time

log = logging.getLogger(__name__)


class Table:
    def __init__(self, desk: Desk, game_id: int, *, lock: bool = True) -> None:
        self.desk = desk
        self.db = desk.db
        self.game = games.lock(desk.db, game_id) if lock else desk.db.get_one(Game, game_id)
        self.name = self.game.name
        self.ruleset = desk.rulesets[self.game.variant]
        self.turn, *before = games.latest_turns(self.db, self.game, 2)
        self.last_played = before[0] if before else None
        self.roles = {role.seat: role for role in games.roles_in(self.db, self.game)}

    @cached_property
    def rules(self) -> HouseRules:
        return HouseRules.model_validate(self.game.rules)

    # Who is playing

    @property
    def gm(self) -> Role:
        return self.roles[None]

    @property
    def seats(self) -> tuple[str, ...]:
        return self.ruleset.seats(self.turn.state)

    @property
    def everyone(self) -> list[Role]:
        return [*(self.roles[seat] for seat in self.seats), self.gm]

    def title(self, seat: str | None) -> str:
        return self.ruleset.seat_title(self.turn.state, seat) if seat else say("words.gm")

    def titles(self, seats: Iterable[str | None]) -> list[str]:
        return [self.title(seat) for seat in seats]

    # How the turn stands

    @property
    def status(self) -> str:
        return self.game.status.name.lower()

    @property
    def agenda(self) -> ruleset.Turn:
        return self.ruleset.turn(self.turn.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.ruleset.outcome(self.turn.state)

    def view(self, role: Role | None = None) -> View:
        viewer = Audience.PUBLIC if role is None else role.seat or Audience.GM
        return self.ruleset.view(self.turn.state, viewer)

    def filing(self, seat: str) -> Filing | None:
        filed = papers.submissions(self.db, self.turn, Standing.FILED, seat)
        return filed[-1].filing if filed else None

    def on_file(self, seat: str) -> Reading:
        return self.ruleset.read(self.turn.state, seat, self.filing(seat), "")

    def try_out(self, seat: str, text: str, turn: Turn | None = None) -> Reading:
        """How a text reads by itself, with nothing on file."""
        return self.ruleset.read((turn or self.turn).state, seat, None, text)

    def missing(self) -> list[str]:
        return [seat for seat in self.agenda.owing if self.filing(seat) is None]

    def is_closed(self, at: datetime) -> bool:
        """Whether the turn took no more orders from players by then."""
        if self.turn.closed_at is not None:
            return at >= self.turn.closed_at or self.game.status is Status.ROLLED_BACK
        ticking = self.game.status is Status.RUNNING and not self.game.unannounced_since
        return ticking and self.game.deadline is not None and at > self.game.deadline

    # The clock

    def when(self, moment: datetime) -> str:
        return show_time(moment, self.rules.zone)

    @property
    def due(self) -> str:
        assert self.game.deadline is not None
        return show_time(self.game.deadline, self.rules.zone, now=self.desk.now)

    @property
    def due_day(self) -> str:
        """Short enough for a subject: "Friday 15 January"."""
        return " ".join(self.due.split()[:3])

    def set_deadline(self, deadline: datetime) -> None:
        self.game.deadline = deadline
        self.game.remind_at = schedule.first_reminder(self.rules, deadline, self.desk.now)

    def run_until(self, deadline: datetime | None = None) -> None:
        """Let the clock run, for a full period unless a deadline is given."""
        self.game.status = Status.RUNNING
        self.game.paused_at = self.turn.closed_at = None
        full = schedule.next_deadline(self.rules, self.agenda.kind, self.desk.now)
        self.set_deadline(deadline or full)

    # Telling people

    def post(self, kind: Kind, role: Role, phrase: str, /, *args: Any, **values: Any) -> Post:
        mail = say(phrase, self, role, *args, **values)
        return self.desk.post(kind, role.address, mail, role_id=role.id, turn_id=self.turn.id)

    def record(self, phrase: str, /, *args: Any) -> str:
        """Add a line to the game's record, and give it back for use in a mail."""
        text = say(phrase, self, *args)
        self.db.add(Event(game_id=self.game.id, at=self.desk.now, text=text))
        log.info("%s: %s", self.name, text)
        return text

    def announce(self, headline: str, text: str, but: Collection[Role] = ()) -> None:
        for role in self.everyone:
            if role not in but:
                self.post(
                    Kind.NOTICE, role, "mails.notice", say(f"headlines.{headline}", self), text
                )
