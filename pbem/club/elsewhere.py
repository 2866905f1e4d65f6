"""Games played elsewhere, and who their players are here."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pydantic import TypeAdapter
from sqlalchemy.orm import Session

from pbem.club.ledger import player_id
from pbem.scoring.records import GameRecord
from pbem.store import club, people
from pbem.store.club import ImportedGame

_RECORD = TypeAdapter(GameRecord)


def keep(db: Session, games: Sequence[GameRecord]) -> int:
    """Returns how many are new. The others replace what was imported before."""
    known, new = _Names(db), 0
    for game in games:
        old = db.get(ImportedGame, game.key)
        new += old is None
        # Tied to the person now, a player keeps his games if he changes his name.
        found = {name.casefold(): id for name in _players(game) if (id := known.person(name))}
        persons = (old.persons if old else {}) | found
        record = _RECORD.dump_python(game, mode="json")
        db.merge(ImportedGame(key=game.key, record=record, persons=persons))
    return new


def forget(db: Session, name: str) -> int:
    """Returns how many games had that name."""
    named = [g for g in club.imported_games(db) if g.record["name"].casefold() == name.casefold()]
    for game in named:
        db.delete(game)
    return len(named)


def records(db: Session) -> tuple[list[GameRecord], dict[str, str]]:
    """The games, and the names to show for those of their players who are no person here."""
    known = _Names(db)
    guests: dict[str, str] = {}

    def read(game: ImportedGame) -> GameRecord:
        def identify(name: str) -> str:
            if person := game.persons.get(name.casefold()) or known.person(name):
                return player_id(person)
            guest = f"guest {name.casefold()}"
            if "@" not in name:
                guests.setdefault(guest, name)
            return guest

        return _renamed(_RECORD.validate_python(game.record), identify)

    return [read(game) for game in club.imported_games(db)], guests


class _Names:
    """Finds a person by his chosen name or, as some spreadsheets have it, by an address."""

    def __init__(self, db: Session) -> None:
        self._db = db
        self._named = {each.name.casefold(): each for each in club.persons(db) if each.name}

    def person(self, name: str) -> int | None:
        by_address = people.person_at(self._db, name.lower()) if "@" in name else None
        person = by_address or self._named.get(name.casefold())
        return person.id if person else None


def _players(game: GameRecord) -> set[str]:
    players = {player for seat in game.seats for player, _, _ in seat.players()}
    return players | {game.gm} if game.gm else players


def _renamed(game: GameRecord, rename: Callable[[str], str]) -> GameRecord:
    seats = tuple(
        replace(
            seat,
            player=rename(seat.player),
            standbys=tuple(replace(each, player=rename(each.player)) for each in seat.standbys),
        )
        for seat in game.seats
    )
    return replace(game, seats=seats, gm=game.gm and rename(game.gm))
