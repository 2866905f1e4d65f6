"""The one place that wires config, store, mail, rulesets and commands together."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import datetime
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Self

from pbem import zine
from pbem.club import commands as club_commands
from pbem.config.host import Config, load_config
from pbem.diplomacy import variants
from pbem.diplomacy.variants import hosted
from pbem.errors import Mistake
from pbem.judge import houserules
from pbem.judge.codes import Key
from pbem.judge.commands import families
from pbem.judge.open_game import OpenGame
from pbem.judge.rulesets import Rulesets
from pbem.judge.seats import seating
from pbem.judge.transaction import Judge, Transaction, say
from pbem.ruleset import Ruleset
from pbem.service.clock import Clock, utc_now
from pbem.service.jobs import Jobs
from pbem.store import backup, games, schema
from pbem.store.database import Database
from pbem.store.games import Status
from pbem.store.judge_state import HostAlert, station

log = logging.getLogger(__name__)


# Games other than Diplomacy, each imported only if it is played.
_OTHER_GAMES = {
    "nuclear": "pbem.nuclear.ruleset:NuclearDestruction",
    "match": "pbem.match.ruleset:Match",
    "mediterranean": "pbem.match.campaign.ruleset:Mediterranean",
}


def build(definition: dict[str, Any]) -> Ruleset:
    """At the top of its module, so that the computer player's process can find it."""
    if "game" not in definition:
        return variants.ruleset_for(definition)
    ruleset: Ruleset = resolve_name(_OTHER_GAMES[definition["game"]])(**definition.get("files", {}))
    return ruleset


def rulesets(folder: Path | None = None) -> Rulesets:
    def names() -> list[str]:
        return [*variants.shipped(), *_OTHER_GAMES]

    def own() -> dict[str, Path]:
        taken = {*names(), *houserules.shipped()}
        return {name: path for name, path in hosted.files(folder).items() if name not in taken}

    def define(name: str) -> dict[str, Any]:
        if folder and (path := own().get(name.lower())):
            return hosted.define(name, path)
        if name.lower() not in _OTHER_GAMES:
            return variants.define(name)
        files = resolve_name(_OTHER_GAMES[name.lower()]).files()
        return {"game": name.lower()} | ({"files": files} if files else {})

    return Rulesets(names, define, build, own)


def declare_commands() -> None:
    families.declare_all()
    club_commands.declare_all()
    zine.install()


class App:
    """A judge with its database open and up to date."""

    def __init__(self, config: Config, clock: Callable[[], datetime] = utc_now) -> None:
        self.config = config
        self.clock = Clock(clock)
        self.database = Database(config.judge.database)
        try:
            schema.bring_up_to_date(self.database, self.back_up_before_migrating)
        except BaseException:
            self.close()
            raise

    @classmethod
    def from_file(cls, path: Path) -> Self:
        return cls(load_config(path), utc_now)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    @cached_property
    def judge(self) -> Judge:
        return self._judge_with(self._key())

    def transaction(self) -> AbstractContextManager[Transaction]:
        return self.judge.transaction()

    def jobs(self) -> Jobs:
        return Jobs(self.config, self.judge, self.clock)

    def reissue_all_codes(self) -> int:
        """Start afresh with a new key. Returns how many codes are to be mailed."""
        key = Key.create(self.config.judge.key_file)
        judge = self._judge_with(key)
        with judge.transaction() as tx:
            station(tx.db, lock=True).key_fingerprint = key.fingerprint
            in_play = [game for game in games.all_games(tx.db) if game.status is not Status.ENDED]
            roles = [role for game in in_play for role in OpenGame(tx, game.id).everyone]
            for role in (everyone := [*roles, *games.officers(tx.db)]):
                seating.send_new_code(tx, role, at_once=True)
            return len(everyone)

    def _judge_with(self, key: Key) -> Judge:
        declare_commands()
        judge = self.config.judge
        return Judge(
            self.database,
            self.clock,
            address=judge.address,
            key=key,
            rulesets=rulesets(judge.variants),
            gms=judge.gms,
            aliases=judge.aliases,
            mail_server=judge.mail_server,
            zine=self.config.zine,
            practice=self.config.practice,
            opponents=self.config.opponents,
        )

    def _key(self) -> Key:
        path = self.config.judge.key_file
        with self.database.transaction() as db:
            here = station(db, lock=True)
            if here.key_fingerprint is None:
                if path.exists():  # as when the path of the database is mistyped
                    text, now = say("host.new_database", path), self.clock()
                    log.warning("%s", text)
                    db.add(HostAlert(key="new database", text=text, since=now, tell_at=now))
                key = Key.read(path) if path.exists() else Key.create(path)
                here.key_fingerprint = key.fingerprint
                return key
        try:
            if (key := Key.read(path)).fingerprint == here.key_fingerprint:
                return key
            what = "is not the key that this database was made with"
        except FileNotFoundError:
            what = "is missing"
        except Mistake:
            what = "is damaged"
        raise Mistake(
            f"The key file {path} {what}, so no code can be checked. "
            'Put it back from a backup, or have all codes reissued with "pbem newcode --all".'
        )

    def back_up_before_migrating(self, revision: str) -> None:
        beside = self.database.file or self.config.judge.key_file.with_suffix(".db")
        path = beside.with_name(f"{beside.name}.{revision}-{self.clock():%Y%m%dT%H%M%S}.bak")
        backup.snapshot(self.database, path)
        log.info("upgrading the database; a copy of it as it was is in %s", path)
