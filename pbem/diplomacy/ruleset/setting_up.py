"""Options and seats, and the position that a game starts from or that its GM edits."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pbem.diplomacy import exchange
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.ruleset.base import OnBoard
from pbem.diplomacy.sheets import editing
from pbem.diplomacy.sheets.sheet import Sheet
from pbem.diplomacy.turns.amendments import has_choice
from pbem.diplomacy.turns.game import Game, ending, years_counted
from pbem.diplomacy.turns.options import Options
from pbem.diplomacy.turns.table import Table
from pbem.diplomacy.wording import templates
from pbem.ruleset import Compared, Editable, Seating, State

_CAPITALS = {
    "AUSTRIA": "VIE",
    "ENGLAND": "LON",
    "FRANCE": "PAR",
    "GERMANY": "BER",
    "ITALY": "ROM",
    "RUSSIA": "STP MOS",  # the one in 1901, and the one that players think of
    "TURKEY": "CON ANK",
}


class SettingUp(OnBoard, Editable, Compared):
    def check_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        return Options.checked(self._board, options).model_dump()

    def explain_options(self, options: Mapping[str, Any]) -> str:
        checked = Options.checked(self._board, options)
        return templates(self._board).render("options.txt", options=checked, board=self._board)

    def with_options(self, state: State, options: Mapping[str, Any]) -> State:
        game, new = self._open(state), Options.checked(self._board, options)
        if new.last_year != game.options.last_year:
            if game.ending:
                raise self._mistake("game_over")
            if ending(game.position, new):
                raise self._mistake("year_is_past", new.last_year)
        # Orders on file were written for this turn's phases, so it keeps them.
        begun = game.played or not game.outlook.moves_first
        seasons = (game.seasons or game.options.seasons) if begun else None
        return replace(game, options=new, seasons=seasons).to_state()

    def seating(self, options: Mapping[str, Any]) -> Seating:
        names = tuple(self._seats.values())
        return Seating(names, len(names), len(names))

    def start(self, seats: Sequence[str], options: Mapping[str, Any], seed: int) -> State:
        self._check_seats(seats)
        opening = Position.opening_on(self._board)
        table = Table(unplayed=self._board.neutrals)
        return Game(Options.checked(self._board, options), opening, table=table).to_state()

    def _check_seats(self, seats: Sequence[str]) -> None:
        waiting = list(self._seats)
        for seat in seats:
            if (power := self._board.power_named(seat)) is None:
                raise self._mistake("no_such_power", seat, self._board)
            if power not in self._seats:
                raise self._mistake("neutral_seated", power)
            if power not in waiting:
                raise self._mistake("seated_twice", power)
            waiting.remove(power)
        if waiting:
            raise self._mistake("unseated", waiting)

    def move_in(self, state: State, position: str) -> State:
        theirs, options = exchange.imported(self._board, position), self._open(state).options
        at = theirs.position if theirs else Sheet(self._board, position).to_move_in()
        if not any(map(at.orders_due, at.board.powers)):
            raise self._mistake("nothing_to_order", at.phase)
        if ending(at, options):
            raise self._mistake("already_over", at, options)
        # Nothing says when a power went out, so it counts as the latest year that it can be.
        out = {
            power: years_counted(at)
            for power in at.board.powers
            if not (at.centres_of(power) or has_choice(at, power))
        }
        return Game(options, at, out=out).to_state()

    def remarks_on(self, position: str) -> tuple[str, ...]:
        if theirs := exchange.imported(self._board, position):
            return theirs.remarks(to_play=False)
        titles = Sheet(self._board, position).titles
        return tuple(self._say("phrases.txt", "title_unused", line.text) for line in titles)

    def edit(self, state: State, text: str) -> State:
        return editing.edit(self._open(state), text).to_state()

    def differences(self, before: State, after: State) -> str:
        return editing.differences(self._open(before), self._open(after))

    def seats(self, state: State) -> Mapping[str, str]:
        return self._seats

    def seat_named(self, state: State, word: str) -> str | None:
        return self._board.power_named(word)

    def datelines(self, state: State, seat: str) -> tuple[str, ...]:
        power, homes = self._board.powers[seat], self._board.home_centres(seat)
        capitals = [at for at in _CAPITALS.get(seat, "").split() if at in homes]
        cities = (self._board.provinces[at].name for at in capitals or homes)
        return tuple(dict.fromkeys((power.name, power.adjective, *cities)))
