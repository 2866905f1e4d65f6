"""Games played elsewhere, from a spreadsheet with one row for each player of a game."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from pbem.errors import Mistake
from pbem.scoring.records import (
    Drop,
    Ending,
    GameRecord,
    Resignation,
    Season,
    SeatRecord,
    Standby,
    When,
)
from pbem.text.spreadsheet import Column, Row, read_rows

COLUMNS = (
    Column("Game", ("game name", "game id", "game number", "Boardman number", "board")),
    Column("Date", ("end date", "date ended", "ended", "date finished", "finished", "completed")),
    Column("Country", ("power", "nation")),
    Column("Player", ("player name", "name")),
    Column("Centres", ("centers", "supply centres", "supply centers", "SCs", "SC", "dots")),
    Column("Result", ("outcome", "finish")),
    Column("Year", ("year out", "out", "year eliminated", "elimination year", "eliminated"), False),
    Column("Units", required=False),
    Column("Last year", ("final year", "end year"), required=False),
    Column("GM", ("gamemaster",), required=False),
    Column("Variant", ("map",), required=False),
    Column("Unrated", ("not rated",), required=False),
)

_COUNTRIES = {
    "Austria": "a|aus|austrian?|austria.hungary",
    "England": "e|eng|england|english|(great )?britain",
    "France": "f|fra|france|french",
    "Germany": "g|ger|germany?",
    "Italy": "i|ita|italy|italian",
    "Russia": "r|rus|russian?",
    "Turkey": "t|tur|turkey|turkish",
}
_RESULTS = {
    "won": "w|won|win|winner|solo|victory",
    "drew": r"d|(\d.?way )?(drew|draw|drawn)",
    "survived": "s|surv|survived|survivor|survival",
    "eliminated": "e|elim|eliminated|out",
    "dropped": "drop(ped)?(.?out)?|abandoned",
    "resigned": "res|resigned|resignation",
    "resigned losing": r"resigned\W+losing\W?",
}
_SEASONS = {"s": Season.SPRING, "f": Season.FALL, "a": Season.FALL, "w": Season.WINTER}
_NO = (None, "no", "n", "none", "false", "0", "-", "n/a")
_BOARD, _VICTORY = 34, 18

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class _PlayerRow:
    row: Row
    player: str
    result: str
    centres: int
    left: Drop | Resignation | None


def read_games(data: bytes | str) -> tuple[GameRecord, ...]:
    """Every game in a CSV file, or else a Mistake that names the first bad line.

    A player's id is his name as the file first spells it. A game's key is its date and name.
    """
    rows = read_rows(data, COLUMNS)
    if not rows:
        raise Mistake("there are no games under the headings")
    games: dict[str, list[Row]] = {}
    names: dict[str, str] = {}
    game = ""
    for row in rows:
        # Merged cells name a game on its first row alone.
        game = row.text("Game").casefold() if row["Game"] or not game else game
        games.setdefault(game, []).append(row)
        for name in (row.text("Player"), row["GM"] and row.text("GM")):
            names.setdefault(name.casefold(), name)
    return tuple(_game(rows, names) for rows in games.values())


def _game(rows: list[Row], names: dict[str, str]) -> GameRecord:
    first, name = rows[0], rows[0].text("Game")
    ended_on = _agreed(rows, "Date", Row.day) or first.day("Date")
    last_year = _agreed(rows, "Last year", _when)
    stopped_at = last_year and When(last_year.year + 1)
    variant = _agreed(rows, "Variant", _word) not in (*_NO, "standard", "classic")
    unrated = _agreed(rows, "Unrated", _word) not in _NO

    countries: dict[str, list[_PlayerRow]] = {}
    for row in rows:
        country = row.text("Country").title() if variant else _one_of(row, "Country", _COUNTRIES)
        countries.setdefault(country, []).append(_entry(row, names))
    seats = tuple(_seat(country, countries[country], stopped_at) for country in sorted(countries))
    stayed = {country: e for country, each in countries.items() for e in each if not e.left}
    winners = _winners(first, stayed)
    if not variant:
        _check_standard(first, seats, stayed)
    won_outright = len(winners) == 1 and max(stayed[each].centres for each in winners) >= _VICTORY
    return GameRecord(
        key=f"{ended_on} {name.casefold()}",
        name=name,
        ended_on=ended_on,
        seats=seats,
        winners=winners,
        ending=Ending.VICTORY if won_outright else Ending.VOTE,
        stopped_at=stopped_at,
        gm=names.get(_agreed(rows, "GM", _word) or "") or None,
        variant=variant,
        rated=False if unrated else None,
    )


def _agreed(rows: list[Row], column: str, read: Callable[[Row, str], _Value]) -> _Value | None:
    """A fact about the whole game, which may stand on one of its rows or on all."""
    filled = [row for row in rows if row[column]]
    for row in filled[1:]:
        if read(row, column) != read(filled[0], column):
            raise row.mistake(
                f'{column} is "{row[column]}", but "{filled[0][column]}" on line {filled[0].line} '
                "of the same game; make them agree, or give the games different names"
            )
    return read(filled[0], column) if filled else None


def _word(row: Row, column: str) -> str:
    return row.text(column).casefold()


def _one_of(row: Row, column: str, spellings: dict[str, str]) -> str:
    for name, pattern in spellings.items():
        if re.fullmatch(pattern, _word(row, column).rstrip(".")):
            return name
    raise row.mistake(f'{column} is "{row[column]}"; write one of {", ".join(spellings)}')


def _when(row: Row, column: str) -> When:
    """A year alone is its Fall."""
    pattern = r"'?(spring|fall|autumn|winter|[sfw])? ?'?(?:19)?(\d\d)(?:[.,]0+)?"
    found = re.fullmatch(pattern, _word(row, column))
    if not found or found[2] == "00":
        raise row.mistake(f'{column} is "{row[column]}"; write it like 1904 or Spring 1904')
    return When(1900 + int(found[2]), _SEASONS[(found[1] or "f")[0]])


def _entry(row: Row, names: dict[str, str]) -> _PlayerRow:
    result = _one_of(row, "Result", _RESULTS) if row["Result"] else ""
    playing_on = result in ("", "won", "drew", "survived")
    centres = row.number("Centres") if playing_on or row["Centres"] else 0
    result = result or ("survived" if centres else "eliminated")
    left = _leaving(row, result)
    if centres < 0 or (not left and (centres == 0) != (result == "eliminated")):
        raise row.mistake(f'Result "{result}" does not go with {centres} centres; correct one')
    return _PlayerRow(row, names[_word(row, "Player")], result, centres, left)


def _leaving(row: Row, result: str) -> Drop | Resignation | None:
    if result in ("won", "drew", "survived", "eliminated"):
        return None
    _need(row, "Year", f"the year in which he {result}")
    when = _when(row, "Year")
    if result == "dropped":
        return Drop(when)
    if result == "resigned losing":
        return Resignation(when, row.number("Units") if row["Units"] else 0, penalised=True)
    _need(row, "Units", "the number of units that he had when he resigned")
    return Resignation(when, row.number("Units"))


def _need(row: Row, column: str, what: str) -> None:
    if not row[column]:
        raise row.mistake(f"give {what}, in a column headed {column}")


def _seat(country: str, entries: list[_PlayerRow], stopped_at: When | None) -> SeatRecord:
    """Whoever left first had started the country, and the others were its standbys."""
    entries = sorted(entries, key=lambda entry: (not entry.left, entry.left and entry.left.when))
    standbys = []
    for before, after in pairwise(entries):
        if not before.left or (before.player, before.left) == (after.player, after.left):
            raise after.row.mistake(
                f"{country} is also on line {before.row.line} of this game; a country has a "
                "second row only for a standby, after a player who dropped or resigned"
            )
        standbys.append(Standby(after.player, before.left.when, after.left))
    starter, last = entries[0], entries[-1]
    by_year = {}
    if last.result == "eliminated" and (last is starter or last.row["Year"]):
        _need(last.row, "Year", "the year in which he was eliminated")
        by_year[_when(last.row, "Year").year] = 0
    for entry in entries:
        exited = entry.row["Year"] and (entry.left or entry.result == "eliminated")
        if exited and stopped_at and _when(entry.row, "Year") >= stopped_at:
            raise entry.row.mistake(f'Year "{entry.row["Year"]}" is after Last year; correct one')
    return SeatRecord(country, starter.player, last.centres, by_year, starter.left, tuple(standbys))


def _winners(first: Row, stayed: dict[str, _PlayerRow]) -> frozenset[str]:
    winners = {country: each for country, each in stayed.items() if each.result in ("won", "drew")}
    results = [each.result for each in winners.values()]
    if results == ["won"] or (len(results) > 1 and "won" not in results):
        return frozenset(winners)
    row = next((each.row for each in reversed(winners.values())), first)
    raise row.mistake(
        f'{first["Game"]} needs one Result of "won", or else two or more of "drew"; correct it'
    )


def _check_standard(
    first: Row, seats: tuple[SeatRecord, ...], stayed: dict[str, _PlayerRow]
) -> None:
    game, or_variant = first["Game"], "or name the variant in a column headed Variant"
    if missing := sorted(_COUNTRIES.keys() - {seat.power for seat in seats}):
        raise first.mistake(f"{game} has no row for {', '.join(missing)}; add it, {or_variant}")
    for each in stayed.values():
        if each.centres > _BOARD or (each.centres >= _VICTORY and each.result != "won"):
            raise each.row.mistake(
                f'Result "{each.result}" does not go with {each.centres} centres; correct one'
            )
    if (total := sum(each.centres for each in stayed.values())) > _BOARD:
        raise first.mistake(f"{game} has {total} centres, not {_BOARD}; correct it, {or_variant}")
