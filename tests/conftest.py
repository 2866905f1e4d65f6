import contextlib
import functools
import gc
import os
import secrets
import shutil
import zlib
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest
from sqlalchemy import create_engine, make_url

import pbem.store.database
from pbem.demo.servers import MailServers
from pbem.store import games, schema
from pbem.store.database import Database
from tests.shared import require
from tests.world import JUDGE, PEOPLE, Batch, World, address

# A server on which tests may create databases. With it, the judge's tests use both kinds.
POSTGRESQL = os.environ.get("PBEM_TEST_POSTGRESQL")
SQLITE = "sqlite:///pbem.db"
STORAGE = ("test_store", "test_releases")


class CompiledSql(dict):
    """One cache for the engines of all tests, each of which would compile every query anew."""

    def get(self, key):
        return super().get((type(key[0]), *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((type(key[0]), *key[1:]), compiled)


def pytest_configure():
    shared = {"compiled_cache": CompiledSql()}
    pbem.store.database.create_engine = functools.partial(create_engine, execution_options=shared)
    gc.set_threshold(50_000)  # or a sixth of the run is spent searching modules and test cases


def pytest_addoption(parser):
    parser.addoption("--both-databases", action="store_true", help="run every test on each kind")


def pytest_collection_modifyitems(config, items):
    """To keep CI short, only tests of storage run twice. The rest are dealt out by their names."""

    def runs(item):
        database = item.callspec.params.get("database") if hasattr(item, "callspec") else None
        if database not in ("sqlite", "postgresql") or item.path.stem in STORAGE:
            return True
        return (database == "postgresql") == (zlib.crc32(item.originalname.encode()) % 3 == 0)

    if POSTGRESQL and not config.getoption("both_databases"):
        config.hook.pytest_deselected(items=[item for item in items if not runs(item)])
        items[:] = filter(runs, items)


def pytest_collection_finish():
    gc.freeze()


@contextlib.contextmanager
def new_postgresql_database(template="template1"):
    require(POSTGRESQL, "needs PostgreSQL: set PBEM_TEST_POSTGRESQL to a server's URL")
    server = make_url(POSTGRESQL).set(drivername="postgresql+psycopg")
    name = f"pbem_test_{secrets.token_hex(6)}"
    engine = create_engine(server, isolation_level="AUTOCOMMIT")
    with engine.connect() as admin:
        admin.exec_driver_sql(f"CREATE DATABASE {name} TEMPLATE {template} STRATEGY FILE_COPY")
        try:
            yield server.set(database=name).render_as_string(hide_password=False)
        finally:
            admin.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()


@pytest.fixture
def postgresql():
    """An empty database."""
    with new_postgresql_database() as url:
        yield url


def no_picture(*_):
    return b"", ""


def is_copy(request):
    """Whether a test's game can be the template's, whose welcomes have no pictures."""
    return "game" in request.fixturenames and not request.node.get_closest_marker("pictures")


class Template(NamedTuple):
    folder: Path
    database: str
    world: World | None  # as it was once its game's welcomes had come


def new_servers():
    """Their folders are numbered alike, so that a copied judge knows its mailbox again."""
    with mock.patch("pymap.mailbox.MailboxSnapshot.new_uid_validity", return_value=7):
        return MailServers([JUDGE, *map(address, PEOPLE)], "pw-of-the-judge")


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    """Makes each kind of database once, migrated and perhaps with a game, for tests to copy."""

    @functools.cache
    def made(kind, with_game):
        folder = tmp_path_factory.mktemp("template")
        url = make_url(f"sqlite:///{folder}/pbem.db")
        if kind == "postgresql":
            url = make_url(stack.enter_context(new_postgresql_database()))
        with contextlib.closing(Database(url)) as database:
            schema.migrate(database, "head")
        world = None
        if with_game:
            with (
                new_servers() as servers,
                mock.patch("pbem.judge.drawing._draw", no_picture),
                contextlib.closing(World(folder, servers, url.render_as_string(False))) as world,
            ):
                world.start()
            world.config.unlink()
        return Template(folder, url.database, world)

    with contextlib.ExitStack() as stack:
        yield made


@pytest.fixture(params=["sqlite", "postgresql"] if POSTGRESQL else ["sqlite"])
def database(request, tmp_path, template):
    made = template(request.param, is_copy(request))
    shutil.copytree(made.folder, tmp_path, dirs_exist_ok=True)
    if request.param == "sqlite":
        yield SQLITE
    else:
        with new_postgresql_database(made.database) as url:
            yield url


@pytest.fixture
def mail_servers():
    with new_servers() as servers:
        yield servers


@pytest.fixture
def world(tmp_path, mail_servers, database, template, request, monkeypatch):
    """A judge with no game yet. Drawing is slow, so only a test marked `pictures` gets any."""
    if not request.node.get_closest_marker("pictures"):
        monkeypatch.setattr("pbem.judge.drawing._draw", no_picture)
    if database == SQLITE and not (tmp_path / "pbem.db").exists():  # the test has named it itself
        made = template("sqlite", is_copy(request))
        shutil.copytree(made.folder, tmp_path, dirs_exist_ok=True)
    with contextlib.closing(World(tmp_path, mail_servers, database)) as world:
        yield world


@pytest.fixture
def game(world, template):
    """A judge with 1978IM in Spring 1901, under the default house rules."""
    with world.app.transaction() as tx:
        copied = games.all_games(tx.db)
    if not copied:
        return world.start()
    first = template("sqlite" if world.app.database.file else "postgresql", True).world
    world.game, world.now, world.codes = first.game, first.now, dict(first.codes)
    world.welcomes, world.mail = Batch(first.welcomes), Batch(first.mail)
    return world
