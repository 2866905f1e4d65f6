"""A game's public record."""

from itertools import pairwise
from typing import Any

from pbem.judge import endgame
from pbem.judge.desk import say
from pbem.judge.table import Table
from pbem.store import games, papers
from pbem.store.games import Turn


def as_text(table: Table) -> str:
    turns = _oldest_first(table)
    played = [
        (table.view(None, after).report, papers.printed_with(table.db, turn))
        for turn, after in pairwise(turns)
        if games.was_played(table.db, turn)
    ]
    opening = table.view(None, turns[0]).position
    summary = endgame.summary(table, for_players=False)
    return say("results.export", table, turns[0], opening, played, summary)


def as_data(table: Table) -> dict[str, Any]:
    return {"id": table.name} | table.ruleset.export([turn.state for turn in _oldest_first(table)])


def _oldest_first(table: Table) -> list[Turn]:
    return games.latest_turns(table.db, table.game)[::-1] or [table.turn]
