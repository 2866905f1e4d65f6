"""Writes python-diplomacy's saved game, as the research data sets have it: a game on one line."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from pbem.diplomacy.exchange.history import History, Result
from pbem.diplomacy.exchange.zobrist import Zobrist
from pbem.diplomacy.model.board import BuildIn, load_board
from pbem.diplomacy.model.orders import Disband, Move, Waive
from pbem.diplomacy.model.phase import PhaseKind
from pbem.diplomacy.model.position import Position
from pbem.ruleset import RecordFile


def write(history: History) -> RecordFile:
    shown_on = load_board("standard") if history.is_standard else history.board
    powers, hashes = list(shown_on.powers), Zobrist(shown_on)
    times = [history.began, *(step.at for step in history.steps)]
    positions = [*(step.played.before for step in history.steps), history.now]
    *states, last = (
        _state(position, powers, at) | {"zobrist_hash": hashes.of(position)}
        for position, at in zip(positions, times, strict=True)
    )
    phases = [_phase(at, powers, it.results) for at, it in zip(states, history.steps, strict=True)]
    phases.append(_phase(last | {"name": "COMPLETED"} if history.is_over else last, powers, None))
    saved = {
        "id": history.name,
        "map": shown_on.name,
        "rules": [] if history.board.build_in is BuildIn.HOME else ["BUILD_ANY"],
        "phases": phases,
    }
    return RecordFile(f"{history.name}.json", "application/json", f"{json.dumps(saved)}\n")


def _state(position: Position, powers: Sequence[str], at: datetime) -> dict[str, Any]:
    data, board = position.to_dict(), position.board
    retreats = {power: data["dislodged"].get(power, {}) for power in powers}

    def builds(power: str) -> dict[str, Any]:
        in_winter = position.phase.kind is PhaseKind.ADJUSTMENT and power in board.powers
        count = position.adjustment(power) if in_winter else 0
        return {"count": count, "homes": sorted(position.build_sites(power)) if count > 0 else []}

    return {
        "name": data["phase"],
        "timestamp": round(at.timestamp() * 1e6),
        "note": "",
        "units": {
            power: [*data["units"].get(power, ()), *(f"*{unit}" for unit in retreats[power])]
            for power in powers
        },
        "retreats": retreats,
        "centers": {power: data["centers"].get(power, []) for power in powers},
        "homes": {power: board.home_centres(power) for power in powers},
        "builds": {power: builds(power) for power in powers},
    }


def _phase(
    state: dict[str, Any], powers: Sequence[str], results: Sequence[Result] | None
) -> dict[str, Any]:
    """The open phase has no results, and shows no orders."""
    orders: dict[str, list[str]] = {power: [] for power in powers}
    tags = {}
    for result in results or ():
        order = result.order
        if isinstance(order, Move) and result.seas:
            order = replace(order, via_convoy=True)
        if not isinstance(order, Waive):  # which that program leaves out of its own files
            orders[order.power].append(str(order))
            is_given_up = isinstance(order, Disband) and state["name"].endswith("R")
            own = ["disband" if tag == "destroyed" else tag for tag in result.tags]
            tags[str(order.unit)] = ["disband"] if is_given_up else own
    return {
        "name": state["name"],
        "state": state,
        "orders": dict.fromkeys(powers) if results is None else orders,
        "results": tags,
        "messages": [],
    }
