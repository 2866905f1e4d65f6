"""Alembic migrations, applied by the program itself."""

from collections.abc import Callable
from pathlib import Path

from sqlalchemy import Connection, inspect

from pbem.errors import Mistake
from pbem.resources import resource
from pbem.store.database import Database

_MIGRATING = 0x7062656D  # "pbem", as the number of a PostgreSQL lock


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def bring_up_to_date(
    database: Database, back_up: Callable[[str], object], scripts: Path | None = None
) -> None:
    """Migrate, calling `back_up` with the old revision first if there is anything to lose."""
    scripts = scripts or resource("migrations")
    with database.engine.connect() as connection:
        revision = revision_of(connection)
    known = revisions(scripts)
    if revision == known[-1]:
        return
    if revision is not None:
        if revision not in known:
            raise Mistake(
                f"The database was written by a newer pbem (schema {revision}), "
                "so it was left untouched. Upgrade pbem."
            )
        back_up(revision)
    migrate(database, "head", scripts)


def migrate(database: Database, revision: str, scripts: Path | None = None) -> None:
    """All in one transaction, so that a crash leaves the old schema whole."""
    # Here, since importing Alembic would be a fifth of each start from cron.
    from alembic import command
    from alembic.config import Config

    config = Config()
    location = str(scripts or resource("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    with database.engine.connect() as connection:
        if database.file:
            # Altering a column copies its table, which must not touch the rows that refer to it.
            connection.connection.cursor().execute("PRAGMA foreign_keys = OFF")
        try:
            with connection.begin():
                if not database.file:
                    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATING})")
                config.attributes["connection"] = connection
                command.upgrade(config, revision)
                if database.file and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                    raise Mistake("A migration would have broken the database, and was undone.")
        finally:
            connection.invalidate()  # not to be used again without foreign keys


def revisions(scripts: Path) -> list[str]:
    """Oldest first. Each file's name starts with its revision."""
    return sorted(path.name.partition("_")[0] for path in scripts.glob("versions/[0-9]*.py"))
