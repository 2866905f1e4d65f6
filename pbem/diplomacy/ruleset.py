"""Diplomacy as the judge sees it: a turn is one phase.

A state holds the position and, after the first turn, the position and orders that led to it.
A filing is a power's orders. Both are JSON with a version.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, field_validator

from pbem.diplomacy import report
from pbem.diplomacy.adjudication import adjudicate
from pbem.diplomacy.board import load_board
from pbem.diplomacy.codec import decode, encode
from pbem.diplomacy.example import example_orders
from pbem.diplomacy.filing import amend, units_to_order
from pbem.diplomacy.headings import names_phase
from pbem.diplomacy.notation import short_order
from pbem.diplomacy.orders import Order
from pbem.diplomacy.position import Position
from pbem.diplomacy.reading import read_orders
from pbem.diplomacy.receipt import Receipt
from pbem.diplomacy.speech import templates
from pbem.errors import Mistake
from pbem.ruleset import Audience, Filing, Outcome, Reading, State, Turn, View
from pbem.wording import series

VERSION = 1


class Options(BaseModel):
    """The game's part of the house rules."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    reading: Literal["fair", "strict"] = "fair"

    @field_validator("reading", mode="before")
    @classmethod
    def _in_any_case(cls, value: object) -> object:
        return value.strip().lower() if isinstance(value, str) else value


class Diplomacy:
    def __init__(self, variant: str = "standard") -> None:
        self._board = load_board(variant)

    @property
    def title(self) -> str:
        return "Diplomacy"

    def guide(self) -> str:
        return templates(self._board).say("phrases.txt", "guide")

    def check_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        return Options.model_validate(dict(options)).model_dump()

    def start(self, seats: Sequence[str], options: Mapping[str, Any], seed: int) -> State:
        self._check_seats(seats)
        return {
            "version": VERSION,
            "options": self.check_options(options),
            "position": Position.opening(self._board.name).to_dict(),
            "played": None,
        }

    def _check_seats(self, seats: Sequence[str]) -> None:
        names = {power.id: power.name for power in self._board.powers.values()}
        waiting = dict(names)
        for seat in seats:
            power = self._board.power_named(seat)
            if power is None:
                raise Mistake(f'"{seat}" is not a power. The powers are {series(names.values())}.')
            if waiting.pop(power, None) is None:
                raise Mistake(f"{names[power]} is given twice; each power takes one player.")
        if waiting:
            raise Mistake(f"No player is given for {series(waiting.values())}.")

    def seats(self, state: State) -> tuple[str, ...]:
        return tuple(self._board.powers)

    def seat_title(self, state: State, seat: str) -> str:
        return self._board.powers[seat].name

    def seat_named(self, state: State, word: str) -> str | None:
        return self._board.power_named(word)

    def turn(self, state: State) -> Turn:
        position = _position(state)
        phase, owing = position.phase, _owing(position)
        return Turn(str(phase), phase.title, phase.kind.name.lower(), owing, may_file=owing)

    def names_turn(self, state: State, text: str) -> bool:
        return names_phase(self._board, _position(state).phase, text)

    def read(self, state: State, seat: str, on_file: Filing | None, text: str) -> Reading:
        position = _position(state)
        owes = seat in _owing(position)
        strict = owes and state["options"]["reading"] == "strict"
        read = read_orders(position, seat, text, strict=strict)
        change = amend(position, seat, _orders(on_file), read.orders if owes else ())
        receipt = Receipt(position, seat, change, read.problems, read.notes)
        reading = Reading(
            filing=_filing(change.orders) if change.orders else None,
            taken=len(change.taken),
            refused=len(read.problems) + len(read.orders) - len(change.taken),
            bare=read.bare,
            complete=not receipt.still_due,
            summary=receipt.summary(),
            listing=receipt.listing(),
            echo=receipt.echo(),
            remarks=receipt.remarks(),
        )
        if position.winner is None:
            return reading
        say = templates(position.board).say
        summary, listing = say("receipt.txt", "summary", 0, 0), say("receipt.txt", "game_over")
        return replace(reading, complete=True, summary=summary, listing=listing, remarks="")

    def resolve(self, state: State, filings: Mapping[str, Filing]) -> State:
        position = _position(state)
        owing = _owing(position)
        orders = [order for seat in owing for order in _orders(filings.get(seat))]
        return state | {
            "position": adjudicate(position, orders).position.to_dict(),
            "played": {
                "position": position.to_dict(),
                "orders": [encode(order) for order in orders],
                "missed": [seat for seat in owing if not filings.get(seat)],
            },
        }

    def view(self, state: State, viewer: str | Audience) -> View:
        position = _position(state)
        task = example = ""
        if isinstance(viewer, str) and viewer in _owing(position):
            units = units_to_order(position, viewer)
            task = templates(position.board).say("phrases.txt", "task", position, viewer, units)
            orders = example_orders(position, viewer)
            example = "\n".join(short_order(position.board, order) for order in orders)
        return View(_report(state), report.standing(position), task, example, position.to_dict())

    def outcome(self, state: State) -> Outcome | None:
        position = _position(state)
        if position.winner is None:
            return None
        summary = templates(position.board).say("phrases.txt", "win", position)
        return Outcome((position.winner,), summary)


def _owing(position: Position) -> tuple[str, ...]:
    if position.winner:
        return ()
    return tuple(power for power in position.board.powers if position.orders_due(power))


def _report(state: State) -> str:
    if (played := state["played"]) is None:
        return ""
    before = Position.from_dict(played["position"])
    return report.results(adjudicate(before, map(decode, played["orders"])), played["missed"])


def _position(state: State) -> Position:
    return Position.from_dict(_opened(state)["position"])


def _orders(filing: Filing | None) -> list[Order]:
    return [decode(order) for order in _opened(filing)["orders"]] if filing else []


def _filing(orders: Iterable[Order]) -> Filing:
    return {"version": VERSION, "orders": [encode(order) for order in orders]}


def _opened(data: dict[str, Any]) -> dict[str, Any]:
    if data["version"] != VERSION:
        raise Mistake("This game was saved by a newer version of pbem. Upgrade to go on with it.")
    return data
