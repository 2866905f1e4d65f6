"""A match as the judge sees it: a turn is one mailing, and a seat is its name.

A state holds the standing, the events that led to it and the secret of the dice. The judge keeps
every state, and so every move.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction
from types import MappingProxyType
from typing import Any

from pydantic import TypeAdapter

from pbem import ruleset
from pbem.errors import Mistake
from pbem.match import say
from pbem.match.dice import DICE, secret_from
from pbem.match.lines import Decree, read_decree, read_line
from pbem.match.mailing import Mailing, Problem, move_lines, read_mailing, unrolled
from pbem.match.play import MatchEvent, Referee, sheet_of
from pbem.match.standing import MatchEnding, MatchStanding, Options, Side
from pbem.ruleset import Audience, Filing, State

VERSION = 1

_STANDING = TypeAdapter(MatchStanding)
_EVENTS = TypeAdapter(list[MatchEvent])
_MAILING = TypeAdapter(Mailing)
_NAME = re.compile(r"[^\W_](?:[^\W_]|[ '.-]){0,31}")
_RESERVED = ("gm", "all")  # press can be addressed to these
_MOST_PROBLEMS = 5  # that are explained; one wrong cell puts out all those after it


class BaseMatch(
    ruleset.Configurable, ruleset.Clocked, ruleset.FreeText, ruleset.Chronicled, ruleset.Teamed
):
    """Not NamedTurns: "move 3" in a mail is by the count of the players' own game.

    A campaign replaces these attributes, and the methods from `opening` to `record`.
    """

    options = Options
    referee: Callable[[MatchStanding, str, timedelta], Referee] = Referee
    read_line = staticmethod(read_line)
    read_decree = staticmethod(read_decree)

    def opening(self, names: Sequence[str], options: Options) -> MatchStanding:
        return MatchStanding(options, (Side(names[0]), Side(names[1])), mover=names[0])

    def mailing(
        self, now: MatchStanding, seat: str, text: str
    ) -> tuple[Mailing | None, list[Problem]]:
        return read_mailing(now, seat, text, self.read_line)

    def turn_title(self, now: MatchStanding) -> str:
        named = now.named_turn
        return say("report.named", now, named.name) if named else say("report.title", now)

    def task(self, now: MatchStanding, seat: str, *, is_chief: bool) -> str:
        return say("report.task", now, seat, is_chief)

    def prompt(self, now: MatchStanding, viewer: str | Audience, *, is_chief: bool) -> str:
        return say("report.prompt", now, viewer, is_chief)

    def example(self, now: MatchStanding, seat: str, *, is_chief: bool) -> str:
        return say("report.example", DICE[now.options.dice], seat == now.mover, is_chief)

    def agenda(self, now: MatchStanding, *, in_full: bool) -> str:
        """Which turn is next and, in full, its reminders."""
        return say("report.agenda", now, now.named_turn, in_full) if now.named_turn else ""

    def record(self, now: MatchStanding) -> str:
        """What is kept beside the moves."""
        return ""

    def guide(self) -> str:
        return say("rules.guide")

    def goal(self) -> str:
        return say("rules.goal")

    def check_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        return self.options.model_validate(dict(options)).model_dump(mode="json")

    def explain_options(self, options: Mapping[str, Any]) -> str:
        return say("setup.options", Options.model_validate(dict(options)))

    def seating(self, options: Mapping[str, Any]) -> ruleset.Seating:
        return ruleset.Seating((), 2, 2)

    def start(self, seats: Sequence[str], options: Mapping[str, Any], seed: int) -> State:
        names = [" ".join(seat.split()) for seat in seats]
        if len(names) != 2 or names[0].casefold() == names[1].casefold():
            raise Mistake(say("setup.bad_seating"))
        for name in names:
            if not _NAME.fullmatch(name) or name.casefold() in _RESERVED:
                raise Mistake(say("setup.bad_name", name[:60]))
        standing = self.opening(names, Options.model_validate(dict(options)))
        return _with({"version": VERSION, "secret": secret_from(seed)}, standing, [])

    def with_options(self, state: State, options: Mapping[str, Any]) -> State:
        standing, new = _standing(state), Options.model_validate(dict(options))
        if new.dice != standing.options.dice or new.games <= len(standing.results):
            raise Mistake(say("setup.fixed"))
        return _with(state, replace(standing, options=new), _events(state))

    def seats(self, state: State) -> Mapping[str, str]:
        return {name: name for name in _standing(state).names}

    def seat_named(self, state: State, word: str) -> str | None:
        word, names = " ".join(word.casefold().split()), self.seats(state)
        for written in (word, word.removeprefix("the ")):
            exact = [name for name in names if name.casefold() == written]
            fits = exact or [name for name in names if name.casefold().startswith(written)]
            if len(fits) == 1 and written not in _RESERVED:
                return fits[0]
        return None

    def turn(self, state: State) -> ruleset.Turn:
        now = _standing(state)
        owing = () if now.ending or now.disputed else (now.mover,)
        return ruleset.Turn(
            id=f"G{now.game}M{now.move}",
            title=self.turn_title(now),
            kind="move",
            owing=owing,
            may_file=() if now.ending else now.names,
            runs_on_receipt=not now.ending,
            period=now.period,
            attachment_bytes=now.options.attachment_mb * 1_000_000,
        )

    def verbatim(self, lines: Sequence[str]) -> set[int]:
        """The lines that belong to the move, and so are no commands."""
        return move_lines(lines, self.read_line)

    def read(
        self, state: State, seat: str, on_file: Filing | None, text: str, *, is_chief: bool = True
    ) -> ruleset.Reading:
        now = _standing(state)
        new, problems = (None, []) if now.ending else self.mailing(now, seat, text)
        # Only what a chief alone may write can be against a campaign's rules.
        needs_chief = new.needs_chief if new else any(p.fault == "against_rules" for p in problems)
        if not is_chief and needs_chief:
            new, problems = None, [Problem("", "chief_only")]
        elif not is_chief and problems == [Problem("", "unsigned")]:
            problems = [Problem("", "commander_unsigned")]
        mailing = new or (_mailing(on_file) if on_file else None)
        prose = unrolled(text, self.read_line)[:_MOST_PROBLEMS] if new else []
        unused = [] if new or problems else [line.strip() for line in text.splitlines()]
        listing = say("receipt.listing", now, seat, mailing)
        return ruleset.Reading(
            filing=_filing(mailing) if mailing else None,
            taken=int(new is not None),
            refused=len(problems),
            bare=bool(new and (new.rolls or new.declarations or "over" in new.signals)),
            complete=mailing is not None,
            summary=say("receipt.summary", mailing),
            listing=listing,
            orders=listing if mailing and not now.ending else "",
            echo=say("receipt.listing", now, seat, new) if new else "",
            remarks=say("receipt.remarks", problems[:_MOST_PROBLEMS], prose),
            ends_turn=mailing is not None,
            unused=tuple(filter(None, unused)),
        )

    def read_commanders(
        self, state: State, seat: str, on_file: Filing | None, text: str
    ) -> ruleset.Reading:
        return self.read(state, seat, on_file, text, is_chief=False)

    def resolve(self, state: State, filings: Mapping[str, Filing]) -> State:
        """With no word of the time, a mailing took none, and silence took all that there was."""
        left = _standing(state).period if filings else timedelta()
        return self.resolve_timed(state, filings, left)

    def resolve_timed(self, state: State, filings: Mapping[str, Filing], left: timedelta) -> State:
        if (now := _standing(state)).ending:
            return state
        referee = self.referee(now, state["secret"], left)
        referee.play({seat: _mailing(filing) for seat, filing in filings.items()})
        return _with(state, referee.standing, referee.events)

    def rule(self, state: State, ruling: str, left: timedelta) -> State:
        if (now := _standing(state)).ending or not ruling.strip():
            raise Mistake(say("problems.no_ruling", now))
        decrees = filter(None, map(self.read_decree, ruling.splitlines()))
        referee = self.referee(now, state["secret"], left)
        referee.rule(ruling.strip(), [self._settled(state, decree) for decree in decrees])
        return _with(state, referee.standing, referee.events)

    def _settled(self, state: State, decree: Decree) -> Decree:
        seat = decree.side and self.seat_named(state, decree.side)
        if decree.side and not seat:
            raise Mistake(say("problems.no_such_side", decree.side, _standing(state).names))
        return replace(decree, side=seat)

    def view(self, state: State, viewer: str | Audience, *, is_chief: bool = True) -> ruleset.View:
        now = _standing(state)
        sheets = {
            (side.name, number): sheet_of(now, state["secret"], side.name, number)
            for side in now.sides
            for number in range(1, side.usage.promised + 1)
        }
        hashes = {key: sheet.digest() for key, sheet in sheets.items()}
        texts = {key: sheet.text() for key, sheet in sheets.items()} if now.ending else {}
        seat = viewer if isinstance(viewer, str) and not now.ending else None
        data = {
            "standing": state["standing"],
            "events": state["events"],
            "promptness": {side.name: side.promptness for side in now.sides},
            "sheets": [
                {"side": name, "number": n, "sha256": digest, "text": texts.get((name, n))}
                for (name, n), digest in hashes.items()
            ],
        }
        agenda = in_full = prompt = ""
        if not now.ending:
            in_full = self.agenda(now, in_full=True)
            agenda = self.agenda(now, in_full=False) if now.clock else in_full  # once in a move
            prompt = self.prompt(now, viewer, is_chief=is_chief)
        title, record = self.turn_title(now), self.record(now)
        return ruleset.View(
            report=say("report.report", now, _events(state), agenda, prompt, record, hashes, texts),
            position=say("report.position", now, title, in_full, prompt, record, hashes),
            task=self.task(now, seat, is_chief=is_chief) if seat else "",
            example=self.example(now, seat, is_chief=is_chief) if seat else "",
            data=data,
            briefing=say("rules.briefing", now, self.guide()) if seat else "",
        )

    def commanders_view(self, state: State, seat: str) -> ruleset.View:
        return self.view(state, seat, is_chief=False)

    def chronicle(self, states: Sequence[State]) -> str:
        rulings = [
            event.text for each in states for event in _events(each) if event.kind == "ruling"
        ]
        now = _standing(states[-1])
        return say("report.chronicle", now, self.record(now), rulings)

    def tallies(self, state: State) -> Mapping[str, ruleset.Tally]:
        now = _standing(state)
        return {name: ruleset.Tally(now.wins(name)) for name in now.names}

    def conclude(self, state: State, winners: Sequence[str]) -> State:
        now = _standing(state)
        ending = MatchEnding(tuple(name for name in now.names if name in winners), "called")
        return _with(state, replace(now, ending=ending), [])

    def outcome(self, state: State) -> ruleset.Outcome | None:
        now = _standing(state)
        if now.ending is None:
            return None
        return ruleset.Outcome(now.ending.winners, say("report.summary", now))


class Match(BaseMatch, ruleset.Duel):
    title = "postal wargaming"
    knockout_options = MappingProxyType({"games": 2, "forfeit": True})

    def promptness(self, state: State) -> Mapping[str, Fraction]:
        """A move that was left unfinished counts too, if it was late."""
        now = _standing(state)
        is_open = now.is_late and (now.ending is None or now.ending.how == "called")
        made = {s.name: s.moves + (is_open and s.name == now.mover) for s in now.sides}
        return {
            side.name: Fraction(side.moves - side.late_moves, made[side.name])
            if made[side.name]
            else Fraction(1)
            for side in now.sides
        }


def _with(state: State, standing: MatchStanding, events: list[MatchEvent]) -> State:
    return state | {
        "standing": _STANDING.dump_python(standing, mode="json"),
        "events": _EVENTS.dump_python(events, mode="json", exclude_defaults=True),
    }


def _standing(state: State) -> MatchStanding:
    return _STANDING.validate_python(ruleset.opened(state, VERSION)["standing"])


def _events(state: State) -> list[MatchEvent]:
    return _EVENTS.validate_python(state["events"])


def _mailing(filing: Filing) -> Mailing:
    return _MAILING.validate_python(ruleset.opened(filing, VERSION)["mailing"])


def _filing(mailing: Mailing) -> Filing:
    return {"version": VERSION, "mailing": _MAILING.dump_python(mailing, mode="json")}
