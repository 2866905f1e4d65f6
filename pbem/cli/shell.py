"""What the shell commands share."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pbem.errors import Mistake

if TYPE_CHECKING:
    from pbem.app import App
    from pbem.judge.open_game import OpenGame
    from pbem.judge.transaction import Transaction
    from pbem.ruleset import Picture

FILE = click.Path(path_type=Path)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--config",
    type=FILE,
    envvar="PBEM_CONFIG",
    default="config.toml",
    metavar="FILE",
    help="The config file; otherwise $PBEM_CONFIG, or ./config.toml.",
)
@click.version_option(package_name="pbem")
@click.pass_context
def pbem(context: click.Context, config: Path) -> None:
    """A gamemaster in a mailbox. "pbem demo" shows it at work."""
    context.obj = config


def open_app() -> App:
    """The judge that --config names, closed again when the command ends."""
    from pbem.app import App

    context = click.get_current_context()
    return context.with_resource(App.from_file(context.obj))


def table_named(tx: Transaction, name: str) -> OpenGame:
    from pbem.judge.open_game import OpenGame
    from pbem.store import games

    if game := games.game_named(tx.db, name):
        return OpenGame(tx, game.id)
    names = [game.name for game in games.all_games(tx.db)]
    others = f"The games are {', '.join(names[:20])}." if names else '"pbem new" starts one.'
    raise Mistake(f'There is no game "{name}". {others}')


def name_ignored(file: Path, headings: list[str]) -> None:
    """Said before anything is imported, so that a person at a terminal can stop it."""
    if headings:
        names = ", ".join(f'"{heading}"' for heading in headings)
        click.echo(f"{file}: these columns are ignored: {names}.")
        if sys.stdin.isatty() and sys.stdout.isatty():
            click.confirm("Import the rest?", default=True, abort=True)


def save_picture(picture: Picture, path: Path) -> None:
    from pbem import raster

    match path.suffix.lower():
        case ".png":
            path.write_bytes(raster.png(picture))
        case ".svg":
            path.write_text(raster.svg(picture), "utf-8")
        case _:
            raise Mistake(f"{path}: the name of the map should end in .png or .svg.")


def explain(error: Exception) -> str:
    """What a person is told of an error that they can put right. Any other is raised again."""
    import sqlite3

    from sqlalchemy.exc import DBAPIError

    from pbem.config.transport_error import TransportError

    match error:
        case Mistake():
            return str(error)
        case TransportError():
            return f"{error}. {error.remedy}"
        case OSError():
            return f"{error.filename}: {error.strerror}." if error.filename else str(error)
        case DBAPIError() | sqlite3.Error():
            from pbem.service.alarm import database_trouble

            return database_trouble(error)
    raise error
