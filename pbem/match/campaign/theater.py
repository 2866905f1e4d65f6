"""What the ledger comes to. It is worked out afresh, so that the GM can strike any entry."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Self

from pbem.errors import Mistake
from pbem.match import say
from pbem.match.campaign.link import AFRICA, ALLIES, AXIS, GAMES, RUSSIA, Corps, Link, Turn, attack
from pbem.match.lines import Declaration
from pbem.match.standing import LedgerEntry

_CROSSING = 2  # months, from the fall of the Sinai to the Caucasus


@dataclass(frozen=True)
class Sent:
    corps: Corps
    month: int
    lands: Turn


@dataclass(frozen=True)
class Count:
    """The Axis has counted its factors in Africa, and landed what there was room for."""

    turn: Turn
    arrived: int  # corps, so far
    landed: Counter[str]
    factors: int  # with those


@dataclass(frozen=True)
class Breakthrough:
    turn: Turn
    factors: int  # of AK, that go on to the Caucasus
    enters: Turn


@dataclass(frozen=True)
class Theater:
    link: Link
    aided: bool | None = None
    sent: tuple[Sent, ...] = ()
    count: Count | None = None
    left_italy: Counter[str] = field(default_factory=Counter)
    alexandria: Turn | None = None
    sinai: Breakthrough | None = None
    winners: Mapping[str, str] = field(default_factory=dict)  # by game

    @property
    def victor(self) -> str | None:
        if ALLIES in self.winners.values():
            return ALLIES
        return AXIS if len(self.winners) == len(GAMES) else None

    def skips(self, turn: Turn) -> bool:
        """A game that is won leaves the calendar, but the Sinai is played on AK's board."""
        return turn.game in self.winners and not (turn.plays(AFRICA) and self.sinai is None)

    def arrived(self, turn: Turn) -> list[Sent]:
        return [each for each in self.sent if each.lands.number <= turn.number]

    def in_italy(self, turn: Turn) -> Counter[str]:
        units = sum((Counter(each.corps.becomes) for each in self.arrived(turn)), Counter[str]())
        return units - self.left_italy

    def must_count(self, turn: Turn) -> bool:
        is_new = len(self.arrived(turn)) > (self.count.arrived if self.count else 0)
        return is_new and turn.plays(AFRICA) and bool(self.in_italy(turn))

    def replacements(self, turn: Turn) -> int:
        """The AK factors that may come to this turn of SG."""
        if self.sinai is None:
            return 0
        before = self.link.turns[self.sinai.turn.number + 1 : turn.number]
        last = max((each.number for each in before if each.plays(RUSSIA)), default=0)
        return self.link.replacements * sum(e.plays(AFRICA) and e.number > last for e in before)

    def may_send(self, turn: Turn) -> list[str]:
        """The ratings of the corps that could leave now."""
        allowed = []
        for rating in self.link.corps:
            with suppress(Mistake):
                self._send(Declaration("corps", "", (rating,), port=self.link.ports[0]), turn)
                allowed.append(rating)
        return allowed

    def after(self, entry: LedgerEntry) -> Self:
        """Raises Mistake, with the rule, if the link does not allow it."""
        said, turn = entry.said, self.link.turn_at(entry.move)
        if said.kind in ("unreadable", "which_game"):
            raise Mistake(say(f"link.{said.kind}", entry.side))
        if said.kind in ("won", "lost"):
            if said.game in self.winners:
                raise Mistake(say("link.decided", self.link, said.game, self.winners[said.game]))
            winner = AXIS if (entry.side == AXIS) == (said.kind == "won") else ALLIES
            return replace(self, winners={**self.winners, said.game: winner})
        if said.kind in ("aid", "no_aid"):
            if entry.side != ALLIES or self.aided is not None:
                raise Mistake(say("link.greece", self.aided))
            return replace(self, aided=said.kind == "aid")
        if entry.side != AXIS or entry.move % 2 == 0:
            raise Mistake(say("link.axis_only"))
        if said.kind == "corps":
            return self._send(said, turn)
        if said.kind == "russia":
            if not (units := self.in_italy(turn)):
                raise Mistake(say("link.italy_empty"))
            return replace(self, left_italy=self.left_italy + units)
        if not turn.plays(AFRICA):
            raise Mistake(say("link.in_africa_only", turn))
        if said.factors > self.link.ceiling:
            raise Mistake(say("link.ceiling", self.link, said.factors))
        return self._land(said, turn) if said.kind == "africa" else self._take(said, turn)

    def _send(self, said: Declaration, turn: Turn) -> Self:
        is_early = self.aided is False and turn.name in self.link.early
        month = self.link.named(self.link.early[0]).month if is_early else turn.month
        corps = self.link.corps.get((said.units or ("",))[0])
        lands = self.link.first(AFRICA, month + 1)
        if not (is_early or turn.plays(RUSSIA)):
            raise Mistake(say("link.not_now", self.link, self.aided))
        if lands is None or self.skips(lands):
            raise Mistake(say("link.no_landing"))
        if any(each.month == month for each in self.sent):
            raise Mistake(say("link.one_a_month"))
        if said.port not in self.link.ports:
            raise Mistake(say("link.port", self.link))
        if said.nation and said.nation not in self.link.nations:
            raise Mistake(say("link.nation", self.link))
        if corps is None:
            raise Mistake(say("link.no_such_corps", self.link))
        mobile = [each.corps.arm for each in self.sent if each.corps.arm != "infantry"]
        if mobile[-1:] == [corps.arm]:
            raise Mistake(say("link.alternation", corps.arm))
        return replace(self, sent=(*self.sent, Sent(corps, month, lands)))

    def _land(self, said: Declaration, turn: Turn) -> Self:
        if self.count and self.count.turn == turn and not self.must_count(turn):
            raise Mistake(say("link.counted", self.count))
        waiting = self.in_italy(turn)
        room = self.link.ceiling - said.factors
        landed = _fullest(waiting, room) if said.units is None else Counter(said.units)
        if landed - waiting:
            raise Mistake(say("link.not_in_italy", waiting))
        total = said.factors + sum(map(attack, landed.elements()))
        if total > self.link.ceiling:
            raise Mistake(say("link.ceiling", self.link, total))
        count = Count(turn, len(self.arrived(turn)), landed, total)
        return replace(self, count=count, left_italy=self.left_italy + landed)

    def _take(self, said: Declaration, turn: Turn) -> Self:
        if self.sinai or (self.alexandria and said.kind == "alexandria"):
            raise Mistake(say("link.fallen", said.kind))
        if said.kind == "alexandria":
            return replace(self, alexandria=turn)
        if self.alexandria is None:
            raise Mistake(say("link.alexandria_first"))
        factors = max(0, said.factors - said.escaped - self.link.garrison)
        enters = next(
            t for t in self.link.turns if t.plays(RUSSIA) and t.month >= turn.month + _CROSSING
        )
        return replace(self, sinai=Breakthrough(turn, factors, enters))


@dataclass(frozen=True)
class LedgerLine:
    number: int
    turn: Turn
    entry: LedgerEntry
    theater: Theater  # after it
    stands: bool  # it is not struck, nor does it lean on one that is


def ledger_lines(link: Link, ledger: Iterable[LedgerEntry]) -> Iterator[LedgerLine]:
    theater = Theater(link)
    for number, entry in enumerate(ledger, 1):
        try:
            theater, stands = (theater, False) if entry.struck else (theater.after(entry), True)
        except Mistake:
            stands = False
        yield LedgerLine(number, link.turn_at(entry.move), entry, theater, stands)


def theater_of(link: Link, ledger: Iterable[LedgerEntry]) -> Theater:
    return [Theater(link), *(line.theater for line in ledger_lines(link, ledger))][-1]


def _fullest(units: Counter[str], room: int) -> Counter[str]:
    """Those of the units that come nearest to filling the room."""
    loads: dict[int, tuple[str, ...]] = {0: ()}
    for unit in units.elements():
        more = {total + attack(unit): (*load, unit) for total, load in loads.items()}
        loads = {total: load for total, load in more.items() if total <= room} | loads
    return Counter(loads[max(loads)])
