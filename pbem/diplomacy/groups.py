"""Diplomacy for any number: a seat may have several powers, and a power may have no seat.

A seat's id is its first power. A seat of several keeps each power's filing under that power.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from pbem import ruleset
from pbem.diplomacy.model.board import load_board
from pbem.diplomacy.model.phase import PhaseKind
from pbem.diplomacy.ruleset import Diplomacy
from pbem.diplomacy.turns.game import VERSION, open_filing, years_counted
from pbem.diplomacy.turns.intake import take_in
from pbem.diplomacy.turns.joint import shared_out, texts_for
from pbem.diplomacy.turns.table import Neutral, Table, joint_victory
from pbem.ruleset import AND, Audience, Filing, Reading, SheetLine, State, opened
from pbem.text import marks

# The rulebook's seats, by the number of players.
_FEWER = {
    2: "England+France+Russia Austria+Germany+Turkey",
    3: "England+Germany+Austria Russia+Italy France+Turkey",
    4: "England Austria+France Germany+Turkey Italy+Russia",
    5: "Austria England France Russia Turkey",
    6: "Austria England France Germany Russia Turkey",
}
_ITALY = ("APU", "NAP", "PIE", "ROM", "TUS", "VEN")
_YEAR_FOR_TWO = 1914


class GroupedDiplomacy(Diplomacy, ruleset.Grouped):
    def seats_for_fewer(self) -> Mapping[int, tuple[str, ...]]:
        standard = load_board("standard")
        alike = list(self._seats.values()) == [each.name for each in standard.powers.values()]
        return {count: tuple(seats.split()) for count, seats in _FEWER.items()} if alike else {}

    def start_grouped(
        self, seats: Sequence[str], unplayed: Sequence[str], options: Mapping[str, Any], seed: int
    ) -> State:
        names = [name for seat in seats for name in seat.split(AND)]
        game = self._open(self.start([*names, *unplayed], options, seed))
        groups = tuple(self._powers(seat.split(AND)) for seat in seats if AND in seat)
        table = Table(groups, (*self._powers(unplayed), *self._board.neutrals))
        position = game.position
        for_two = (self._powers(seat.split(AND)) for seat in self.seats_for_fewer().get(2, ()))
        if (
            len(seats) == 2
            and groups
            and set(map(frozenset, groups)) == set(map(frozenset, for_two))
        ):
            # A game that is to end before 1914 starts in the usual year.
            if not 0 < game.options.last_year < _YEAR_FOR_TWO:
                position = replace(position, phase=position.phase._replace(year=_YEAR_FOR_TWO))
            winner = Random(seed).choice(groups)[0]
            table = replace(table, neutral=Neutral("ITALY", _ITALY, position.phase.year, winner))
        return replace(game, position=position, table=table).to_state()

    def with_seat(self, state: State, name: str) -> State:
        table, power = self._table(state), self._board.power_named(name)
        by_rule = (*self._board.neutrals, table.neutral and table.neutral.power)
        if power not in table.unplayed or power in by_rule:
            return state
        table = replace(table, unplayed=tuple(each for each in table.unplayed if each != power))
        return replace(self._open(state), table=table).to_state()

    def _powers(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(filter(None, map(self._board.power_named, names)))

    def move_in(self, state: State, position: str) -> State:
        game, table = self._open(super().move_in(state, position)), self._table(state)
        return replace(game, table=table.after(years_counted(game.position))).to_state()

    # Seats

    def _table(self, state: State) -> Table:
        return self._open(state).table if "table" in state else Table()

    def seats(self, state: State) -> Mapping[str, str]:
        if not (table := self._table(state)):
            return self._seats
        return {
            seat: AND.join(self._seats[power] for power in table.group_of(seat))
            for seat in self._seats_of(state, self._seats)
        }

    def _seats_of(self, state: State, powers: Iterable[str]) -> tuple[str, ...]:
        table = self._table(state)
        return tuple(dict.fromkeys(table.seat_of(p) for p in powers if p not in table.unplayed))

    def seat_named(self, state: State, word: str) -> str | None:
        names = word.split(AND)
        powers = self._powers(names)
        seats = self._seats_of(state, powers)
        return seats[0] if len(seats) == 1 and len(powers) == len(names) else None

    def datelines(self, state: State, seat: str) -> tuple[str, ...]:
        own, powers = super().datelines, self._table(state).group_of(seat)
        return tuple(name for power in powers for name in own(state, power))

    # Turns

    def turn(self, state: State) -> ruleset.Turn:
        turn = super().turn(state)
        if not self._table(state):
            return turn
        owing, may_file = (self._seats_of(state, each) for each in (turn.owing, turn.may_file))
        return replace(turn, owing=owing, may_file=may_file)

    def _read(
        self, state: State, seat: str, on_file: Filing | None, text: str, *, sure: bool
    ) -> Reading:
        game = self._open(state)
        outlook, group = game.outlook, game.table.group_of(seat)
        if len(group) == 1:
            return super()._read(state, seat, on_file, text, sure=sure)
        old = {power: open_filing(_part(on_file, power)) for power in group}
        active = [power for power in group if outlook.may_file(power)] or [seat]
        strict = outlook.may_file(active[0]) and game.options.reading == "strict"
        texts = texts_for(game.position, group, text)
        idle = any(texts[power] != text for power in group if power not in active)
        readers = group if idle else active  # so that orders under its name get an answer
        intakes = shared_out(
            {
                power: take_in(outlook, power, old[power], texts[power], strict=strict, quick=False)
                for power in readers
            }
        )
        receipts = {
            power: self._receipt(game, power, old[power], intake if sure else intake.all_unsure())
            for power, intake in intakes.items()
        }
        parts = {power: self._reading(game, *receipts[power]) for power in readers}
        each = list(parts.values())

        def headed(field: str) -> str:
            texts = {power: getattr(part, field) for power, part in parts.items()}
            return self._say("groups.txt", "headed", texts)

        due = sum(receipt.count_due for receipt, _ in receipts.values())
        lacking = sum(receipt.still_due for receipt, _ in receipts.values())
        remarks = [headed("remarks")]
        if game.table.neutral and any(part.refused for part in each):
            remarks.append(self._say("groups.txt", "closed", game.table.neutral))
        reading = Reading(
            filing=_whole({power: part.filing for power, part in parts.items()}),
            taken=sum(part.taken for part in each),
            refused=sum(part.refused for part in each),
            botched=sum(part.botched for part in each),
            swept=sum(part.swept for part in each),
            bare=any(part.bare for part in each),
            complete=all(part.complete for part in each),
            summary=self._say("receipt.txt", "summary", due - lacking, due),
            listing=headed("listing"),
            orders=headed("orders"),
            echo=headed("echo"),
            remarks=marks.joined(remarks),
            unsure=sum(part.unsure for part in each),
            unused=each[0].unused,
        )
        return each[0] if game.ending else reading

    def settle(self, state: State, seat: str, on_file: Filing, *, yes: bool) -> Filing | None:
        one = super().settle
        if "powers" not in on_file:
            return one(state, seat, on_file, yes=yes)
        return _whole({p: one(state, p, part, yes=yes) for p, part in on_file["powers"].items()})

    def order_sheet(self, state: State, seat: str, on_file: Filing | None) -> Sequence[SheetLine]:
        group, one = self._table(state).group_of(seat), super().order_sheet
        if len(group) == 1:
            return one(state, seat, on_file)
        # In Winter a line need name no unit, so it names its power.
        named = self._open(state).outlook.phase(PhaseKind.ADJUSTMENT) is not None
        return [
            replace(line, text=f"{self._seats[power]}: {line.text}") if named else line
            for power in filter(self._open(state).outlook.may_file, group)
            for line in one(state, power, _part(on_file, power))
        ]

    def holds_orders(self, filing: Filing) -> bool:
        return any(map(super().holds_orders, _parts("", filing).values()))

    def neutral_orders(self, state: State, seat: str) -> str:
        own = super().neutral_orders
        return "\n".join(own(state, power) for power in self._table(state).group_of(seat))

    def resolve(self, state: State, filings: Mapping[str, Filing]) -> State:
        by_power = {p: part for each in filings.items() for p, part in _parts(*each).items()}
        return super().resolve(state, by_power)

    def carried_over(self, state: State, seat: str) -> Filing | None:
        carried, group = self._open(state).carried, self._table(state).group_of(seat)
        return _whole({p: carried.get(p) for p in group}) if group[1:] else carried.get(seat)

    # What is seen

    def view(self, state: State, viewer: str | Audience) -> ruleset.View:
        view, table, one = super().view(state, viewer), self._table(state), super().view
        if not table:
            return view
        group = table.group_of(viewer) if isinstance(viewer, str) else ()
        target = joint_victory(self._board)
        briefing = self._say("groups.txt", "briefing", table, group, self._board, target)
        view = replace(view, briefing=f"{briefing}\n\n{view.briefing}".strip())
        if len(group) < 2:
            return view
        views = {power: one(state, power) for power in group}
        return replace(
            view,
            task=self._say("groups.txt", "tasks", {p: each.task for p, each in views.items()}),
            example=self._say("groups.txt", "headed", {p: it.example for p, it in views.items()}),
            alert="\n".join(each.alert for each in views.values() if each.alert),
        )

    def picture(
        self, state: State, viewer: str | Audience, filing: Filing | None = None
    ) -> ruleset.Picture | None:
        if not (filing and "powers" in filing):
            return super().picture(state, viewer, filing)
        from pbem.diplomacy import picture  # most mail needs none

        return picture.draw_orders(*self._planned(self._open(state), filing["powers"]))

    # The end

    def tallies(self, state: State) -> Mapping[str, ruleset.Tally]:
        by_power, table = super().tallies(state), self._table(state)
        tallies = {}
        for seat in self.seats(state):
            own = [by_power[power] for power in table.group_of(seat)]
            years = [each.out_in for each in own if each.out_in is not None]
            out_in = max(years) if len(years) == len(own) else None
            tallies[seat] = ruleset.Tally(sum(each.count for each in own), out_in)
        return tallies

    def progress(self, state: State) -> ruleset.Progress:
        progress, units = super().progress(state), Counter[str]()
        for power, count in progress.units.items():
            units[self._table(state).seat_of(power)] += count
        return replace(progress, units=units)

    def conclude(self, state: State, winners: Sequence[str]) -> State:
        game = self._open(state)
        powers = (power for seat in winners for power in game.table.group_of(seat))
        return super().conclude(state, [p for p in powers if not game.table or p not in game.out])

    def outcome(self, state: State) -> ruleset.Outcome | None:
        outcome = super().outcome(state)
        return outcome and replace(outcome, winners=self._seats_of(state, outcome.winners))


def _part(filing: Filing | None, power: str) -> Filing | None:
    return _parts(power, filing).get(power) if filing else None


def _parts(seat: str, filing: Filing) -> dict[str, Filing]:
    parts: dict[str, Filing] = opened(filing, VERSION).get("powers", {seat: filing})
    return parts


def _whole(parts: Mapping[str, Filing | None]) -> Filing | None:
    powers = {power: part for power, part in parts.items() if part}
    return {"version": VERSION, "powers": powers} if powers else None
