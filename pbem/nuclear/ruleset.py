"""Nuclear Destruction as the judge sees it. A seat is its country's name.

A state holds the world and the annals, a record of each turn played. A filing is a player's orders.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from pbem import ruleset
from pbem.errors import Mistake
from pbem.nuclear import say, views
from pbem.nuclear.chart import war_picture
from pbem.nuclear.opening import LEAST_PLAYERS, MOST_PLAYERS, Options, opening
from pbem.nuclear.orders import Order
from pbem.nuclear.play import play
from pbem.nuclear.reading import atlas_of
from pbem.nuclear.reading.messages import blocks
from pbem.nuclear.receipt import OnFile, amend
from pbem.nuclear.record import TurnRecord
from pbem.nuclear.world import World
from pbem.ruleset import Audience, Filing, State

VERSION = 1

_WORLD, _RECORD, _ORDERS = TypeAdapter(World), TypeAdapter(TurnRecord), TypeAdapter(list[Order])
# A heading, unlike "Turn 2 was a shock".
_HEADING = re.compile(r"\bturn ?#?(\d{1,4}) ?(?:$|[:(\],-]|orders\b|battle\b|normal\b)", re.I)


class NuclearDestruction(
    ruleset.Configurable,
    ruleset.NamedTurns,
    ruleset.UnsureOrders,
    ruleset.FreeText,
    ruleset.Replayable,
    ruleset.Pictured,
    ruleset.Chronicled,
    ruleset.Exported,
):
    title = "Nuclear Destruction"
    picture_is_public = True  # there is none until the war is over

    def guide(self) -> str:
        return say("rules.guide")

    def goal(self) -> str:
        return say("rules.goal")

    def check_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        return Options.model_validate(dict(options)).model_dump(mode="json")

    def explain_options(self, options: Mapping[str, Any]) -> str:
        return say("setup.options", Options.model_validate(dict(options)))

    def seating(self, options: Mapping[str, Any]) -> ruleset.Seating:
        return ruleset.Seating((), LEAST_PLAYERS, MOST_PLAYERS)

    def start(self, seats: Sequence[str], options: Mapping[str, Any], seed: int) -> State:
        world = opening(seats, Options.model_validate(dict(options)), seed)
        state = {"version": VERSION, "options": self.check_options(options), "annals": []}
        return with_world(state, world)

    def with_options(self, state: State, options: Mapping[str, Any]) -> State:
        new = self.check_options(options)
        if state["options"] | {"round_up": new["round_up"]} != new:
            raise Mistake(say("setup.fixed"))
        world = replace(world_of(state), round_up=new["round_up"])
        return with_world(state | {"options": new}, world)

    def seats(self, state: State) -> Mapping[str, str]:
        return {
            each["name"]: each["name"]
            for each in ruleset.opened(state, VERSION)["world"]["players"]
        }

    def seat_named(self, state: State, word: str) -> str | None:
        # Minors are looked up too, or press for Niger would go to Nigeria.
        name = atlas_of(tuple(world_of(state).countries)).named(word)
        return name if name in self.seats(state) else None

    def turn(self, state: State) -> ruleset.Turn:
        world = world_of(state)
        owing = () if world.is_over else tuple(world.survivors)
        title = say("report.title", world.turn, world.is_battle)
        kind = "battle" if world.is_battle else "normal"
        return ruleset.Turn(f"T{world.turn}", title, kind, owing, owing)

    def names_turn(self, state: State, text: str) -> bool:
        lines = text.splitlines()
        quoted, turn = self.verbatim(lines), _turn_number(state)
        own = (line.strip() for at, line in enumerate(lines) if at not in quoted)
        return any(int(number) == turn for line in own for number in _HEADING.findall(line))

    def later_turn(self, state: State, name: str) -> str | None:
        named = re.fullmatch(r"(?:turn ?)?(\d{1,4})", name.strip(), re.I)
        is_later = named and int(named[1]) > _turn_number(state)
        return say("report.title", int(named[1]), False) if named and is_later else None

    def verbatim(self, lines: Sequence[str]) -> set[int]:
        """The lines that belong to messages, and so are no commands."""
        return {at for block in blocks(lines) for at in block.lines}

    def read(self, state: State, seat: str, on_file: Filing | None, text: str) -> ruleset.Reading:
        world = world_of(state)
        if world.is_over or seat not in world.survivors:
            summary, listing = say("receipt.summary", ()), say("receipt.idle", world.is_over)
            return ruleset.Reading(None, 0, 0, False, True, summary, listing, "", "", "")
        receipt = amend(world, world.survivors[seat], _opened(on_file), text)
        return ruleset.Reading(
            filing=_filing(receipt.on_file),
            taken=len(receipt.taken),
            refused=len(receipt.problems),
            bare=receipt.bare,
            complete=receipt.is_complete and not receipt.on_file.unsure,
            summary=say("receipt.summary", receipt.orders),
            listing=receipt.listing(),
            orders=say("receipt.echo", [*receipt.on_file.sure, *receipt.on_file.unsure]),
            echo=say("receipt.echo", receipt.taken),
            remarks=receipt.remarks(),
            unsure=len(receipt.on_file.unsure),
            unused=tuple(receipt.unused),
        )

    def settle(self, state: State, seat: str, on_file: Filing, *, yes: bool) -> Filing | None:
        orders = _opened(on_file)
        return _filing(OnFile(orders.confirmed() if yes else orders.sure))

    def resolve(self, state: State, filings: Mapping[str, Filing]) -> State:
        if (world := world_of(state)).is_over:
            return state
        orders = {seat: _opened(filing).played() for seat, filing in filings.items()}
        world, record = play(world, orders)
        annals = [*state["annals"], _RECORD.dump_python(record, mode="json", exclude_defaults=True)]
        return with_world(state | {"annals": annals}, world)

    def view(self, state: State, viewer: str | Audience) -> ruleset.View:
        world = world_of(state)
        if world.is_over:
            return _final_view(to_json(state))
        last = _RECORD.validate_python(state["annals"][-1]) if state["annals"] else None
        if isinstance(viewer, Audience):
            return views.public_view(world, last)
        return views.player_view(world, last, viewer)

    def picture(
        self, state: State, viewer: str | Audience, filing: Filing | None = None
    ) -> ruleset.Picture | None:
        world = world_of(state)
        return war_picture(world, _annals(state)) if world.is_over else None

    def chronicle(self, states: Sequence[State]) -> str:
        return views.war_chart(world_of(states[-1]), _annals(states[-1]))

    def export(self, states: Sequence[State]) -> dict[str, Any]:
        revealed = {"annals": states[-1]["annals"]} if self.outcome(states[-1]) else {}
        return ruleset.public_steps(self, states) | revealed

    def tallies(self, state: State) -> Mapping[str, ruleset.Tally]:
        """Only survival scores, and populations are secret at first."""
        return {p.name: ruleset.Tally(int(p.people > 0), p.out_in) for p in world_of(state).players}

    def conclude(self, state: State, winners: Sequence[str]) -> State:
        world = world_of(state)
        if dead := [name for name in winners if name not in world.survivors]:
            raise Mistake(say("ending.cannot_win", dead))
        in_order = tuple(name for name in world.survivors if name in winners)
        return with_world(state, replace(world, winners=in_order))

    def outcome(self, state: State) -> ruleset.Outcome | None:
        world = world_of(state)
        if world.winners is None:
            return None
        return ruleset.Outcome(world.winners, say("ending.summary", world))


def world_of(state: State) -> World:
    return _WORLD.validate_python(ruleset.opened(state, VERSION)["world"])


def _turn_number(state: State) -> int:
    return int(ruleset.opened(state, VERSION)["world"]["turn"])


def with_world(state: State, world: World) -> State:
    return state | {"world": _WORLD.dump_python(world, mode="json")}


@lru_cache(maxsize=1)
def _final_view(stored: bytes) -> ruleset.View:
    """It is long, and every player gets the same."""
    state = from_json(stored)
    return views.final_view(world_of(state), _annals(state))


def _annals(state: State) -> list[TurnRecord]:
    return [_RECORD.validate_python(record) for record in state["annals"]]


def _opened(filing: Filing | None) -> OnFile:
    if not filing:
        return OnFile()
    sure = _ORDERS.validate_python(ruleset.opened(filing, VERSION)["orders"])
    unsure = _ORDERS.validate_python(filing.get("unsure", []))
    return OnFile(sure, unsure, filing.get("unsure_adds", False))


def _filing(orders: OnFile) -> Filing | None:
    def written(some: Sequence[Order]) -> Any:
        return _ORDERS.dump_python(list(some), mode="json", exclude_defaults=True)

    filing = {"version": VERSION, "orders": written(orders.sure)}
    if orders.unsure:
        return filing | {"unsure": written(orders.unsure), "unsure_adds": orders.unsure_adds}
    return filing if orders.sure else None
