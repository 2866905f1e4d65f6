"""Priority as the judge sees it: a wrapper round the standard game, which plays every turn.

A state is that game's state and a `Ledger`; a filing is that game's filing and some `Wishes`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from pbem import ruleset
from pbem.diplomacy.model.board import Board
from pbem.diplomacy.priority import lines, progress, reports
from pbem.diplomacy.priority.catalogue import Catalogue
from pbem.diplomacy.priority.choices import Clerk
from pbem.diplomacy.priority.ledger import Ledger, News, Wishes
from pbem.diplomacy.priority.terms import Terms
from pbem.diplomacy.priority.wording import templates
from pbem.diplomacy.ruleset import Diplomacy, DiplomacyRuleset
from pbem.errors import Mistake
from pbem.ruleset import Audience, Filing, Query, Reading, SheetLine, State, opened
from pbem.text import marks

VERSION = 1

_MOST_ITEMS = 40  # that are read from one mail; the last ones count


class Priority(DiplomacyRuleset, ruleset.FreeText):
    def __init__(self, board: Board, objectives: Mapping[str, Any]) -> None:
        self._board, self._say = board, templates(board).say
        self._standard = Diplomacy(board)
        # Until it reverts, centres win nothing.
        self._endless = Diplomacy(replace(board, victory=0))
        self._catalogues = {on: Catalogue(board, objectives, baltic=on) for on in (False, True)}
        self.title, self.is_variant = self._standard.title, self._standard.is_variant
        self.queries = [
            replace(it, answer=partial(self._answer, it)) for it in self._standard.queries
        ]

    def guide(self) -> str:
        return f"{self._standard.guide()}\n\n{self._say('rules.txt', 'guide')}"

    def tutor(self, state: State | None) -> ruleset.Tutor:
        usual = self._rules(state).tutor(state["game"]) if state else self._standard.tutor(None)
        reverted = state and self._ledger(state).reverted
        return usual if reverted else replace(usual, own_goal=self._say("rules.txt", "goal"))

    # Before the game

    def check_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        terms, usual = self._split(options)
        return usual | terms.model_dump()

    def _split(self, options: Mapping[str, Any]) -> tuple[Terms, dict[str, Any]]:
        """Priority's options, and those of the game inside, which has no last year of its own."""
        given = {key.lower(): value for key, value in options.items()}
        own = {key: given.pop(key) for key in Terms.model_fields.keys() - {"last_year"} & {*given}}
        usual = self._standard.check_options(given)
        terms = Terms.model_validate(own | {"last_year": usual["last_year"]}, context=self._board)
        return terms, usual | {"last_year": 0}

    def explain_options(self, options: Mapping[str, Any]) -> str:
        terms, usual = self._split(options)
        own = self._say("rules.txt", "options", terms, terms.calendar(self._board))
        return f"{self._endless.explain_options(usual)}\n{own}"

    def seating(self, options: Mapping[str, Any]) -> ruleset.Seating:
        return self._standard.seating(self._split(options)[1])

    def start(self, seats: Sequence[str], options: Mapping[str, Any], seed: int) -> State:
        terms, usual = self._split(options)
        ledger = progress.begin(self._catalogues[terms.baltic], terms, seed)
        return _state(self._endless.start(seats, usual, seed), ledger)

    # Seats

    def seats(self, state: State) -> Mapping[str, str]:
        return self._standard.seats(state["game"])

    def seat_named(self, state: State, word: str) -> str | None:
        return self._standard.seat_named(state["game"], word)

    def datelines(self, state: State, seat: str) -> tuple[str, ...]:
        return self._standard.datelines(state["game"], seat)

    # Turns

    def turn(self, state: State) -> ruleset.Turn:
        return self._rules(state).turn(state["game"])

    def names_turn(self, state: State, text: str) -> bool:
        return self._rules(state).names_turn(state["game"], text)

    def later_turn(self, state: State, name: str) -> str | None:
        return self._rules(state).later_turn(state["game"], name)

    def read(self, state: State, seat: str, on_file: Filing | None, text: str) -> Reading:
        rules, game = self._rules(state), state["game"]
        items, rest = self._cut(state, seat, text)
        usual = rules.read(game, seat, _orders(on_file), rest)
        most = _MOST_ITEMS if seat in rules.turn(game).may_file else 0
        return self._reading(state, seat, on_file, usual, items, most)

    def read_as_unsure(self, state: State, seat: str, on_file: Filing | None, text: str) -> Reading:
        """Priority's own lines cannot be unsure, so they are left unused."""
        items, rest = self._cut(state, seat, text)
        usual = self._rules(state).read_as_unsure(state["game"], seat, _orders(on_file), rest)
        return self._reading(state, seat, on_file, usual, items, 0)

    def settle(self, state: State, seat: str, on_file: Filing, *, yes: bool) -> Filing | None:
        orders = _orders(on_file)
        settled = orders and self._rules(state).settle(state["game"], seat, orders, yes=yes)
        return _filing(settled, _wishes(on_file))

    def order_sheet(self, state: State, seat: str, on_file: Filing | None) -> Sequence[SheetLine]:
        return self._rules(state).order_sheet(state["game"], seat, _orders(on_file))

    def _cut(self, state: State, seat: str, text: str) -> tuple[list[lines.Item], str]:
        read = partial(self._rules(state).read, state["game"], seat, None)
        return lines.cut(self._board, text, lambda words: read(words).bare)

    def _reading(
        self,
        state: State,
        seat: str,
        on_file: Filing | None,
        usual: Reading,
        found: list[lines.Item],
        most: int,
    ) -> Reading:
        """The reading of the orders, with that many of Priority's lines added."""
        first = max(len(found) - most, 0)
        passed_over, items = [item.text for item in found[:first]], found[first:]
        garbled = [item.text for item in found if item.kind == "garbled"]
        unused = [it for it in usual.unused if not any(it.strip(" .!") in g for g in garbled)]
        clerk = self._clerk(state, seat)
        change = clerk.amend(_wishes(on_file), items)
        listing, echo, remarks = reports.receipt(clerk, change)
        wishes = self._say("receipt.txt", "echo", clerk, change.wishes)
        return replace(
            usual,
            filing=_filing(usual.filing, change.wishes),
            taken=usual.taken + len(change.taken),
            refused=usual.refused + len(change.refusals),
            bare=usual.bare or bool(change.taken),
            complete=usual.complete and not clerk.lacks_main(change.wishes),
            listing=marks.joined([usual.listing, listing]),
            orders=marks.joined([usual.orders, wishes]),
            echo=marks.joined([usual.echo, echo]),
            remarks=marks.joined([remarks, usual.remarks]),
            unused=(*dict.fromkeys(passed_over), *unused),
        )

    def holds_orders(self, filing: Filing) -> bool:
        """A seat that has filed only objectives has missed the turn."""
        return _orders(filing) is not None

    def verbatim(self, lines: Sequence[str]) -> set[int]:
        """From a player this is his vote to stop, and not the GM's command."""
        return {at for at, line in enumerate(lines) if line.upper().rstrip(".!") == "END GAME"}

    def preview(self, state: State, filings: Mapping[str, Filing]) -> str:
        """Of the moves alone: a last turn would open everyone's objectives."""
        orders = {seat: own for seat, filing in filings.items() if (own := _orders(filing))}
        return self._rules(state).preview(state["game"], orders)

    def neutral_orders(self, state: State, seat: str) -> str:
        return self._rules(state).neutral_orders(state["game"], seat)

    def computer_orders(self, state: State, seat: str, seed: str, *, easy: bool) -> str:
        """It plays for centres, and chooses no objectives."""
        return self._rules(state).computer_orders(state["game"], seat, seed, easy=easy)

    def holding_orders(self, state: State, seat: str) -> str:
        return self._rules(state).holding_orders(state["game"], seat)

    def resolve(self, state: State, filings: Mapping[str, Filing]) -> State:
        rules, game = self._rules(state), state["game"]
        ledger = self._ledger(state).but(news=News(), carried={})
        orders = {seat: own for seat, filing in filings.items() if (own := _orders(filing))}
        if ledger.reverted:
            return _state(rules.resolve(game, orders), ledger)
        wishes = {seat: _wishes(filing) for seat, filing in filings.items()}
        given_up = [at for each in wishes.values() for at in each.neutralise]
        after = rules.resolve(rules.renouncing(game, given_up), orders)
        ledger = progress.follow(self._catalogue(ledger), ledger, rules.played(after), wishes)
        if ledger.carried:  # the moves were put off, and what came with them stays secret
            after = rules.resolve(game, orders)
        return _state(self._closing(after, ledger), ledger)

    def _closing(self, game: State, ledger: Ledger) -> State:
        """End the game inside when it is over; and play no Spring along with the last Winter."""
        if ledger.winners is not None:
            return self._endless.conclude(game, ledger.winners)
        moves, last = self._endless.moves(game), ledger.terms.calendar(self._board).last
        if moves and last and moves.year > last:
            return self._endless.with_separate_seasons(game)
        return game

    def carried_over(self, state: State, seat: str) -> Filing | None:
        orders = self._rules(state).carried_over(state["game"], seat)
        return _filing(orders, self._ledger(state).carried.get(seat, Wishes()))

    def with_options(self, state: State, options: Mapping[str, Any]) -> State:
        """Players chose by the terms as they stood, so those are fixed once anything is chosen."""
        (terms, usual), ledger = self._split(options), self._ledger(state)
        if ledger.reverted:
            if terms.last_year != ledger.terms.last_year:
                usual["last_year"] = terms.last_year
            return _state(self._standard.with_options(state["game"], usual), ledger)
        if terms != ledger.terms and (ledger.choices or terms.by_lot):
            raise Mistake(self._say("rules.txt", "terms_fixed"))
        return _state(self._endless.with_options(state["game"], usual), ledger.but(terms=terms))

    # What is seen

    def view(self, state: State, viewer: str | Audience) -> ruleset.View:
        usual, ledger = self._rules(state).view(state["game"], viewer), self._ledger(state)
        catalogue, outcome = self._catalogue(ledger), self.outcome(state)
        report = [usual.report, reports.news(catalogue, ledger, outcome)]
        position = [usual.position, reports.land(catalogue, ledger)]
        task = briefing = ""
        if outcome:
            report.append(self._say("report.txt", "revelation", catalogue, ledger))
        elif isinstance(viewer, str) and not ledger.reverted:
            clerk = self._clerk(state, viewer)
            task = self._say("rules.txt", "task", clerk) if usual.task else ""
            briefing = templates(self._board).render("briefing.txt", clerk=clerk)
            position.append(standing := reports.standing(clerk))
            report.append(standing if ledger.news.filed or ledger.news.checkpoint else "")
        return replace(
            usual,
            report=marks.joined(report),
            position=marks.joined(position),
            task=f"{usual.task} {task}".strip(),
            briefing=marks.joined([usual.briefing, briefing]),
        )

    def picture(
        self, state: State, viewer: str | Audience, filing: Filing | None = None
    ) -> ruleset.Picture | None:
        return self._rules(state).picture(state["game"], viewer, _orders(filing))

    def colours(self, state: State) -> Mapping[str, str]:
        return self._standard.colours(state["game"])

    def page_fragment(self, state: State, game: str, seat: str) -> str:
        return self._rules(state).page_fragment(state["game"], game, seat)

    def chronicle(self, states: Sequence[State]) -> str:
        return self._rules(states[-1]).chronicle([state["game"] for state in states])

    def export(self, states: Sequence[State]) -> dict[str, Any]:
        record = self._rules(states[-1]).export([state["game"] for state in states])
        if self.outcome(states[-1]):
            choices = self._ledger(states[-1]).choices
            record["objectives"] = [it.model_dump(mode="json", exclude={"lacks"}) for it in choices]
        return record

    def export_as(
        self, format: str, game: str, states: Sequence[tuple[State, datetime]]
    ) -> ruleset.RecordFile:
        inner = [(state["game"], at) for state, at in states]
        return self._rules(states[-1][0]).export_as(format, game, inner)

    def _answer(
        self, query: Query, state: State, viewer: str | Audience, filing: Filing | None, text: str
    ) -> str:
        (own,) = (each for each in self._rules(state).queries if each.word == query.word)
        return own.answer(state["game"], viewer, _orders(filing), text)

    # The end

    def tallies(self, state: State) -> Mapping[str, ruleset.Tally]:
        return self._rules(state).tallies(state["game"])

    def progress(self, state: State) -> ruleset.Progress:
        return self._rules(state).progress(state["game"])

    def conclude(self, state: State, winners: Sequence[str]) -> State:
        game = self._rules(state).conclude(state["game"], winners)
        return _state(game, self._ledger(state).but(carried={}, winners=None))

    def outcome(self, state: State) -> ruleset.Outcome | None:
        if state["ledger"]["winners"] is None:
            return self._rules(state).outcome(state["game"])
        return reports.outcome(self._board, self._ledger(state))

    def _rules(self, state: State) -> Diplomacy:
        opened(state, VERSION)
        return self._standard if state["ledger"]["reverted"] else self._endless

    def _ledger(self, state: State) -> Ledger:
        opened(state, VERSION)
        return Ledger.model_validate(state["ledger"])

    def _catalogue(self, ledger: Ledger) -> Catalogue:
        return self._catalogues[ledger.terms.baltic]

    def _clerk(self, state: State, seat: str) -> Clerk:
        rules, game, ledger = self._rules(state), state["game"], self._ledger(state)
        return Clerk(self._catalogue(ledger), ledger, seat, rules.year(game), rules.moves(game))


def _state(game: State, ledger: Ledger) -> State:
    return {"version": VERSION, "game": game, "ledger": ledger.model_dump(mode="json")}


def _filing(orders: Filing | None, wishes: Wishes) -> Filing | None:
    own = wishes.model_dump(mode="json", exclude_defaults=True)
    return {"version": VERSION, "orders": orders, "wishes": own} if orders or own else None


def _orders(filing: Filing | None) -> Filing | None:
    return filing["orders"] if filing else None


def _wishes(filing: Filing | None) -> Wishes:
    return Wishes.model_validate(filing["wishes"] if filing else {})
