import contextlib
import os
import secrets

import pytest
from sqlalchemy import create_engine, make_url

from pbem.demo.servers import MailServers
from tests.shared import require
from tests.world import JUDGE, PEOPLE, World, address

# A server on which tests may create databases. With it, the judge's tests run on both kinds.
POSTGRESQL = os.environ.get("PBEM_TEST_POSTGRESQL")


@contextlib.contextmanager
def new_postgresql_database():
    require(POSTGRESQL, "needs PostgreSQL: set PBEM_TEST_POSTGRESQL to a server's URL")
    server = make_url(POSTGRESQL).set(drivername="postgresql+psycopg")
    name = f"pbem_test_{secrets.token_hex(6)}"
    engine = create_engine(server, isolation_level="AUTOCOMMIT")
    with engine.connect() as admin:
        admin.exec_driver_sql(f"CREATE DATABASE {name} STRATEGY FILE_COPY")
        try:
            yield server.set(database=name).render_as_string(hide_password=False)
        finally:
            admin.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()


@pytest.fixture
def postgresql():
    with new_postgresql_database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"] if POSTGRESQL else ["sqlite"])
def database(request):
    return (
        "sqlite:///pbem.db" if request.param == "sqlite" else request.getfixturevalue("postgresql")
    )


@pytest.fixture
def mail_servers():
    with MailServers([JUDGE, *map(address, PEOPLE)], "pw-of-the-judge") as servers:
        yield servers


@pytest.fixture
def world(tmp_path, mail_servers, database, request, monkeypatch):
    """A judge with no game yet. Drawing is slow, so only a test marked `pictures` gets any."""
    if not request.node.get_closest_marker("pictures"):
        monkeypatch.setattr("pbem.service.bindery.Bindery._draw", lambda *_: (b"", ""))
    with contextlib.closing(World(tmp_path, mail_servers, database)) as world:
        yield world


@pytest.fixture
def game(world):
    """A judge with 1978IM in Spring 1901, under the default house rules."""
    return world.start()
